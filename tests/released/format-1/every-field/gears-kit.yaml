# The tiles and cards that the situations beside this file are played with.
kind: gears/tile
id: hall
plan: |
  +---+---+---+---+---+---+
  E a   b@  c$  d   e   e X
  +===.   .===.   .   .===+
  | a*= b   c*  d   e = e*|
  +---+---+---+   +---+---+
  | g@  g   g | f   f   f |
  +   .   .   +---+---+   +
  | g   g   g   g   g   f |
  +---+---+---+---+---+---+
---
kind: gears/tile
id: annex
plan: |
  +---+---+---+
  E a   b$  c@X
  +---+---+---+
---
kind: gears/tile
id: vault
plan: |
  +---+---+
  E a   b@X
  +---+---+
---
kind: gears/tile
id: cellar
plan: |
  +---+---+
  E a@  b X
  +---+---+
---
{kind: gears/location, id: hall-card, tile: hall, equipment: special}
---
{kind: gears/location, id: ammo-hall, tile: hall, equipment: ammo}
---
{kind: gears/location, id: grenade-hall, tile: hall, equipment: grenade}
---
{kind: gears/location, id: weapon-hall, tile: hall, equipment: weapon}
---
{kind: gears/location, id: aid-hall, tile: hall, equipment: special, use: {draw: 3}}
---
{kind: gears/location, id: annex-card, tile: annex, equipment: ammo, spawns: [A, AA, AB, AAB]}
---
{kind: gears/location, id: vault-card, tile: vault, spawns: [B, B, B, B]}
---
{kind: gears/location, id: cellar-card, tile: cellar}
---
{kind: gears/box, id: crate, figures: {rat: 3, grunt: 3, brute: 1}}
---
{kind: gears/weapon, id: rifle, range: 2, normal: 3, overkill: 5, copies: 4, omen: [{add_wounds: 1}]}
---
{kind: gears/weapon, id: pistol, range: 1, normal: 2, overkill: 3, abilities: {apply: fire_when_empty}}
---
{kind: gears/weapon, id: cannon, range: 3, normal: 0, overkill: 6, ammo: 1, special: true}
---
{kind: gears/weapon, id: torch, range: 1, normal: 4, abilities: {apply: [strict_range, ignore_cover]}}
---
{kind: gears/weapon, id: bomb, grenade: true, range: 2, overkill: 4, copies: 4, omen: [{seal_hole: target-area}]}
---
kind: gears/weapon
id: lance
range: 1
normal: 2
overkill: 3
abilities:
  - {while: overkill, apply: {pierce: 1}}
  - {while: {figure: target, is: wounded}, apply: {attack_dice: 2}}
  - {apply: [{extra_range: 1}, {defence_dice: 1}]}
  - {when: after-kill, do: {gain_ammo: 1}}
---
{kind: gears/enemy, id: rat, health: 1, defence: 0, attack: 2, range: 0}
---
{kind: gears/enemy, id: grunt, health: 3, wounded: 1, defence: 1, attack: 3, takes_cover: true, drops: pistol}
---
{kind: gears/enemy, id: brute, health: 5, wounded: [4, 2], defence: 2, attack: 4, omen: [{add_wounds: 2}]}
---
{kind: gears/enemy, id: chief, variant_of: grunt, health: 4, defence: 1, attack: 3}
---
kind: gears/enemy
id: bloat
health: 1
defence: 0
attack: 1
abilities:
  - when: killed
    for_each: {near: {cog: {within: {range: 1, of: self}}}}
    do: {deal_wounds: 2, to: near}
  - for_each: {ward: {enemy: {within: {range: 0, of: self}, other_than: self}}}
    apply: invulnerable
---
{kind: gears/cog, id: one, weapons: {rifle: 3, bomb: 1}}
---
{kind: gears/cog, id: two, weapons: {rifle: 3, bomb: 1}}
---
kind: gears/cog
id: medic
hand_limit: 5
weapons: {rifle: 3, bomb: 1}
abilities:
  - {apply: [{extra_healing: 1}, {extra_move: 1}]}
  - {when: after-revive, do: {draw: 2, who: ally}}
---
{kind: gears/order, id: advance, reaction: follow, copies: 12, do: [{move: 1}, {attack: any, extra_dice: 1}]}
---
{kind: gears/order, id: charge, reaction: dodge, copies: 12, do: [{move: 2}, {attack: any, range: 0}]}
---
{kind: gears/order, id: dig-in, reaction: guard, copies: 6, do: {grant: {defence_dice: 2}, until: next-turn}}
---
{kind: gears/order, id: collapse, reaction: guard, copies: 6, do: [{move: 1}, {seal_hole: {of: you}}]}
---
kind: gears/order
id: rally
reaction: guard
min_players: 2
copies: 2
do: {for_each: {mate: {cog: {within: {range: 0, of: you}}}}, do: {draw: 1, who: mate}}
---
kind: gears/ai
id: grunts-close-in
number: 101
for_each: {hunter: {enemy: grunt}}
if: {cog: {within: {range: 2, of: hunter}, seen_by: hunter}}
do: [{attack: nearest-cog-in-sight, extra_dice: 1}]
otherwise: [{move: 2, towards: nearest-cog}]
if_none: {spawn: grunt, at: nearest-hole}
---
kind: gears/ai
id: rats-swarm
number: 102
for_each: {hunter: {enemy: rat}}
do: [{move: 1, towards: nearest-cog}, {attack: nearest-cog, range: 0}]
if_none: draw_again
---
{kind: gears/ai, id: brutes-plod, number: 103, for_each: {it: {enemy: brute}}, do: {move: 1, towards: nearest-cog}}
---
{kind: gears/ai, id: lull, number: 104, if: {this_turn: cog-attacked}, do: {place_hole: exit}}
---
{kind: gears/ai, id: smoke, number: 105, do: {forbid: guard}}
