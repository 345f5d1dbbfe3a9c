kind: gears/ai
id: cull
number: 301
for_each: {g: {enemy: gnawer}}
if: {cog: {health_at_most: 3, within: {movement: 2, of: g}}, called: prey}
do: [{move: all, towards: prey}, {attack: prey, range: 0}]
otherwise: {move: 3, towards: nearest-cog, until_movement: 1}
---
kind: gears/ai
id: ambush
number: 302
do: [{spawn: b, at: nearest-hole, called: n}, {move: 1, towards: nearest-cog}, {attack: nearest-cog-in-sight}]
---
kind: gears/ai
id: boom
number: 303
for_each: {t: {enemy: popper}}
if: {cog: {within: {movement: 1, of: t}}}
do: [{move: 1, towards: nearest-cog}, {attack: every-figure-in-area}, {remove: t}]
otherwise: {move: 3, towards: nearest-cog}
if_none: draw_again
---
kind: gears/ai
id: charge
number: 304
for_each: {b: {enemy: breaker}}
if: {this_turn: cog-attacked}
do:
  - move: 3
    towards: active-cog
    in_each_area: [{deal_wounds: 2, to: every-figure, in: {of: b}, other_than: b}, {remove_weapons: {of: b}}]
  - {attack: nearest-cog, range: 0}
otherwise: {move: 1, towards: nearest-cog}
---
kind: gears/ai
id: all-fire
number: 305
do:
  - for_each: {f: {enemy: {type: [b, c], seen_by: any-cog}}}
    do: {attack: nearest-cog-in-sight, range: 2}
  - for_each: {i: {enemy: {type: [stalker, mender], has_not: attacked, since: this-card}}}
    do: {move: 2, towards: nearest-cog}
---
kind: gears/ai
id: scream
number: 306
for_each: {k: {enemy: mender}}
if: {enemy: {state: wounded, other_than: k, within: {movement: 3, of: k}}, called: patient}
do: [{move: all, towards: patient}, {heal: patient}]
otherwise: [{trigger_omen: true, target: you}, {spawn: a, at: {spot: each-hole, within: {movement: 2, of: k}}}]
---
kind: gears/ai
id: shell
number: 307
for_each: {s: {enemy: stalker}}
if: [{figure: s, is: {has_not: moved}}, {cog: {seen_by: s}, called: prey, prefer: most-wounded}]
do: {attack: prey, whole_area: true, extra_dice: -1}
otherwise: {move: all, away_from: nearest-cog, until_range: 3}
---
kind: gears/ai
id: pack-hunt
number: 308
enemy: gnawer
if: {this_turn: cog-attacked}
do:
  - for_each: {g: {enemy: gnawer}}
    do: {move: 1, towards: nearest-cog}
  - {spawn: gnawer, at: exit}
otherwise: draw_again
---
kind: gears/ai
id: slink
number: 309
for_each: {g: {enemy: gnawer}}
do:
  - {attack: nearest-cog-in-sight}
  - if: {figure: g, is: wounded}
    do: {move: 1, away_from: nearest-cog}
  - {if: {hole: {within: {range: 1, of: g}}}, do: {heal: g}}
---
kind: gears/ai
id: hunt-her
number: 310
for_each: {g: {enemy: a}}
do: [{move: 2, towards: the-escort}, {attack: the-escort, range: 0}]
---
{kind: gears/enemy, id: popper, name: {en: Popper, fr: Éclateur}, health: 1, defence: 1, attack: 3, range: 0}
---
kind: gears/weapon
id: sky-lance
name: {en: Sky Lance, fr: {text: Lance céleste, gender: f}}
range: 3
overkill: 7
ammo: 3
copies: 4
abilities:
  - apply: area_attack
  - {while: {figure: target, is: {type: [breaker, mender]}}, apply: {attack_dice: 2}}
---
{kind: gears/location, id: armoury, name: {en: Armoury, fr: Armurerie}, tile: depot, equipment: weapon, use: {gain_weapon: sky-lance}}
