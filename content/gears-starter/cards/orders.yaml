kind: gears/order
id: push-up
art: art/orders/push-up.svg
name:
  en: Push Up
  fr: En avant
copies: 4
reaction: follow
do: [{move: 2}, attack]
---
kind: gears/order
id: fire-and-move
art: art/orders/fire-and-move.svg
name:
  en: Fire and Move
  fr: Tir et mouvement
copies: 4
reaction: guard
do: [attack, {move: 2}]
---
kind: gears/order
id: sprint
art: art/orders/sprint.svg
name:
  en: Sprint
  fr: Au pas de course
copies: 3
reaction: dodge
do: [{move: 4}]
---
kind: gears/order
id: steady-aim
art: art/orders/steady-aim.svg
name:
  en: Steady Aim
  fr: Tir ajusté
copies: 3
reaction: guard
do: [{move: 0}, {attack: any, extra_dice: 2}]
---
kind: gears/order
id: point-blank
art: art/orders/point-blank.svg
name:
  en: Point Blank
  fr: À bout portant
copies: 3
reaction: dodge
do: [{move: 3}, {attack: any, range: 0, extra_dice: 1}]
---
kind: gears/order
id: dig-in
art: art/orders/dig-in.svg
name:
  en: Dig In
  fr: Retranchement
copies: 3
reaction: guard
do: [{move: 1}, {grant: {defence_dice: 2}, until: next-turn}, attack]
---
kind: gears/order
id: double-tap
art: art/orders/double-tap.svg
name:
  en: Double Tap
  fr: Coup double
copies: 3
reaction: dodge
do: [attack, {move: 1}, {attack: any, extra_dice: -1}]
---
kind: gears/order
id: second-wind
art: art/orders/second-wind.svg
name:
  en: Second Wind
  fr: Second souffle
copies: 3
reaction: follow
do: [{move: 2}, {draw: 2}]
---
kind: gears/order
id: scavenge
art: art/orders/scavenge.svg
name:
  en: Scavenge
  fr: Récupération
copies: 3
reaction: follow
do: [{move: 2}, {gain_ammo: 2}]
---
kind: gears/order
id: cave-in
art: art/orders/cave-in.svg
name:
  en: Cave-In
  fr: Éboulement
copies: 3
reaction: guard
do: [{move: 2}, {seal_hole: {of: you}}, {move: 1}]
---
kind: gears/order
id: outflank
art: art/orders/outflank.svg
name:
  en: Outflank
  fr: Débordement
copies: 3
reaction: dodge
do: [{move: 2}, {grant: ignore_cover, until: end-of-turn}, attack]
---
kind: gears/order
id: rifle-butt
art: art/orders/rifle-butt.svg
name:
  en: Rifle Butt
  fr: Coup de crosse
copies: 3
reaction: follow
do:
  - move: 2
  - choose: {foe: {enemy: {within: {range: 0, of: you}}}}
    do: {deal_wounds: 2, to: foe}
  - move: 1
---
kind: gears/order
id: covering-fire
art: art/orders/covering-fire.svg
name:
  en: Covering Fire
  fr: Tir de couverture
copies: 3
min_players: 2
reaction: guard
do:
  - attack
  - choose: {mate: {cog: {other_than: you}}}
    do: {move: 2, who: mate}
---
kind: gears/order
id: field-dressing
art: art/orders/field-dressing.svg
name:
  en: Field Dressing
  fr: Premiers secours
copies: 3
min_players: 2
reaction: follow
do:
  - move: 2
  - choose: {mate: {cog: {other_than: you, within: {range: 1, of: you}}}}
    do: {draw: 3, who: mate}
---
kind: gears/order
id: on-my-mark
art: art/orders/on-my-mark.svg
name:
  en: On My Mark
  fr: À mon signal
copies: 2
min_players: 2
reaction: dodge
do:
  - attack
  - choose: {mate: {cog: {other_than: you, seen_by: you}}}
    do: {attack: any, who: mate}
