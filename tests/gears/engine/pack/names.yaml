# Figures that a rule names as it goes, and the descriptions that find them.
kind: gears/ai
id: cull
enemy: bloat
for_each: {hunter: {enemy: rat}}
if: {cog: {health_at_most: 3, within: {movement: 1, of: hunter}}, called: prey}
do: [{move: 1, towards: prey}, {attack: prey, range: 0}]
---
kind: gears/situation
id: the-cog-that-a-test-found-is-the-prey
tiles: hall
cogs: [{id: A, at: a, hand: 3}, {id: B, at: e, hand: 1}]
enemies: [{id: X, at: b, card: rat}]
steps:
  - {ai: cull, rolls: [1, 1], shields: [0]}
questions: [{where: X, is: a}, {health: A, is: 1}]
---
kind: gears/situation
id: of-several-found-the-nearest-or-the-most-wounded-is-named
tiles: hall
cogs: [{id: A, at: a, hand: 2}, {id: B, at: e, hand: 5}]
enemies: [{id: X, at: d}]
steps:
  - activate: X
    do: {if: {cog: any, called: prey}, do: {deal_wounds: 1, to: prey}}
  - claim: [{health: A, is: 2}, {health: B, is: 4}]
  - activate: X
    do:
      - if: {cog: any, called: prey, prefer: most-wounded}
        do: {move: 1, away_from: prey}
questions: [{where: X, is: e}]
---
kind: gears/situation
id: an-enemy-that-a-test-found-does-not-take-the-steps
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: b}, {id: Y, at: e, markers: 1}]
steps:
  - activate: X
    do:
      - if: {enemy: {state: wounded}, called: patient}
        do: [{move: 2, towards: patient}, {heal: patient}]
questions: [{where: X, is: d}, {where: Y, is: e}, {state: Y, is: unwounded}]
---
kind: gears/situation
id: the-figure-just-spawned-takes-the-steps
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: g}]
steps:
  - activate: X
    do:
      - {spawn: rat, at: exit, called: pup}
      - {move: 1, towards: nearest-cog}
      - {move: 1, towards: pup, who: self}
questions: [{enemies: d, is: 1}, {where: X, is: f}]
---
kind: gears/situation
id: with-no-figure-to-spawn-nobody-takes-its-steps
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: e, card: brute}]
steps:
  - activate: X
    do:
      - {spawn: brute, at: exit, called: twin}
      - {move: 1, towards: nearest-cog}
questions: [{enemies: map, is: 1}, {where: X, is: e}]
---
kind: gears/situation
id: several-types-act-together
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: e, card: rat}, {id: Y, at: e, card: brute}, {id: Z, at: e, card: bloat}]
steps:
  - activate: Z
    do: {for_each: {foe: {enemy: [rat, brute]}}, do: {move: 1, towards: nearest-cog}}
questions: [{where: X, is: d}, {where: Y, is: d}, {where: Z, is: e}]
---
kind: gears/situation
id: those-that-did-not-attack-move
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: a, card: rat}, {id: Y, at: e, card: rat}]
steps:
  - activate: X
    do:
      - {attack: nearest-cog, range: 0}
      - for_each: {idle: {enemy: {has_not: attacked, since: this-card}}}
        do: {move: 1, towards: nearest-hole}
  - claim: [{where: X, is: a}, {where: Y, is: d}]
  - activate: Y
    do: {for_each: {idle: {enemy: {has_not: attacked}}}, do: {move: 1, towards: exit}}
  - claim: [{where: X, is: a}, {where: Y, is: e}]
  - activate: Y
    do:
      - for_each: {idle: {enemy: {has_not: attacked, since: this-card}}}
        do: {move: 1, towards: exit}
  - claim: {where: X, is: b}
  - end_turn: A
  - activate: Y
    do: {for_each: {runner: {enemy: {has: moved}}}, do: {remove: runner}}
questions: [{enemies: map, is: 2}]
---
kind: gears/situation
id: those-just-spawned-are-told-from-the-rest
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: e}]
steps:
  - activate: X
    do:
      - {spawn: rat, count: 2, at: exit}
      - {for_each: {pup: {enemy: {has: spawned}}}, do: {move: 1, towards: nearest-cog}}
questions: [{enemies: d, is: 2}, {where: X, is: e}]
---
kind: gears/situation
id: seen-by-any-cog
tiles: hall
cogs: [{id: A, at: a, bleeding_out: true}, {id: B, at: g}]
enemies: [{id: X, at: f}, {id: Y, at: a}]
steps:
  - activate: X
    do:
      - {for_each: {foe: {enemy: {seen_by: any-cog}}}, do: {deal_wounds: 1, to: foe}}
      - {for_each: {foe: {enemy: {unseen_by: any-cog}}}, do: {remove: foe}}
questions: [{state: X, is: wounded}, {state: Y, is: dead}]
