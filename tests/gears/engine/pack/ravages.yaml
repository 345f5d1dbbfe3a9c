# Moves and attacks that reach further than one figure, and places within a distance.
{kind: gears/weapon, id: mortar, range: 4, normal: 2, overkill: 3, abilities: {while: overkill, apply: area_attack}}
---
kind: gears/weapon
id: rat-gun
range: 4
normal: 2
abilities: {while: {figure: target, is: {type: [rat, grunt]}}, apply: {attack_dice: 2}}
---
{kind: gears/enemy, id: golem, health: 2, defence: 0, attack: 1, abilities: {apply: {wounded_only_by: cannon}}}
---
{kind: gears/enemy, id: lobber, health: 2, defence: 0, attack: 2, abilities: {apply: area_attack}}
---
{kind: gears/enemy, id: leech, health: 3, wounded: 1, defence: 0, attack: 1, omen: [{heal: self}, {deal_wounds: 1, to: target}]}
---
kind: gears/situation
id: one-roll-strikes-every-other-figure-in-the-area
tiles: hall
cogs: [{id: A, at: b}, {id: B, at: a}]
enemies: [{id: X, at: b}, {id: Y, at: b}]
steps:
  - activate: X
    do: {attack: every-figure-in-area}
    rolls: [1, 1, 1]
    shields: [0, 1]
questions: [{state: X, is: unwounded}, {state: Y, is: dead}, {health: A, is: 4}, {health: B, is: 6}]
---
kind: gears/situation
id: an-attack-may-spread-over-its-targets-area
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: a}]
enemies: [{id: X, at: b}, {id: Y, at: a}, {id: Z, at: b, card: lobber}]
steps:
  - activate: X
    do: {attack: active-cog, whole_area: true}
    rolls: [1, 1, 0]
    shields: [0, 0, 1]
  - claim: [{health: A, is: 4}, {state: Y, is: wounded}, {health: B, is: 5}]
  - {attack: Z, target: A, rolls: [1, 0], shields: [1, 0, 0]}
questions: [{health: A, is: 4}, {state: Y, is: dead}, {health: B, is: 4}]
---
kind: gears/situation
id: an-area-weapon-strikes-friends-but-not-its-bearer
tiles: hall
cogs: [{id: A, at: b, weapons: {mortar: mortar}}, {id: B, at: b}]
enemies: [{id: X, at: b, card: brute}, {id: Y, at: b, card: rat}]
steps:
  - {attack: A, target: X, rolls: [1, 0], shields: [0, 1]}
  - claim: {state: Y, is: unwounded}
  - {attack: A, target: X, overkill: true, rolls: [1, 1, 0], shields: [0, 0, 0]}
questions: [{state: X, is: wounded}, {state: Y, is: dead}, {health: A, is: 6}, {health: B, is: 4}]
---
kind: gears/situation
id: a-bonus-against-one-type-counts-for-its-variants
tiles: hall
cogs: [{id: A, at: a, weapons: {gun: rat-gun}}]
enemies: [{id: X, at: b, card: chief}, {id: Y, at: b, card: brute}]
steps:
  - claim: {dice: {by: A, target: X}, is: [4, 1]}
questions: [{dice: {by: A, target: Y}, is: [2, 2]}]
---
kind: gears/situation
id: only-some-weapons-wound-a-boss
tiles: hall
cogs: [{id: A, at: a, weapons: {rifle: rifle, cannon: cannon}}]
enemies: [{id: X, at: b, card: golem}]
steps:
  - {attack: A, target: X, rolls: [2, 2, 2]}
  - {wound: X, wounds: 9}
  - claim: {state: X, is: unwounded}
  - {attack: A, target: X, with: cannon, overkill: true, rolls: [1, 1, 0, 0, 0, 0]}
questions: [{state: X, is: dead}]
---
kind: gears/situation
id: a-charge-wounds-the-areas-entered
tiles: hall
dropped: {weapon: pistol, at: b}
cogs: [{id: A, at: a}, {id: B, at: c1}, {id: C, at: e}]
enemies: [{id: X, at: e}, {id: Y, at: d, card: rat}]
steps:
  - activate: X
    do:
      - move: all
        towards: active-cog
        in_each_area:
          - {deal_wounds: 2, to: every-figure, in: {of: self}, other_than: self}
          - remove_weapons: {of: self}
  - {move: A, to: b}
  - {pick_up: A, refused: rule-special-actions}
questions: [{where: X, is: a}, {state: X, is: unwounded}, {state: Y, is: dead},
  {health: A, is: 4}, {health: B, is: 4}, {health: C, is: 6}]
---
kind: gears/situation
id: wounds-for-all-of-one-side
tiles: hall
cogs: [{id: A, at: a}, {id: B, at: d}]
enemies: [{id: X, at: e}, {id: Y, at: g}]
steps:
  - activate: X
    do: {deal_wounds: 1, to: every-cog, in: {within: {movement: 1, of: self}}}
  - claim: [{health: A, is: 6}, {health: B, is: 5}, {state: X, is: unwounded}]
  - activate: X
    do: {deal_wounds: 1, to: every-enemy}
questions: [{health: B, is: 5}, {state: X, is: wounded}, {state: Y, is: wounded}]
---
kind: gears/situation
id: a-move-may-stop-by-movement-where-range-is-shorter
plan: |
  +---+---+---+
  E a   b   c X
  +~~~+~~~+   +
  | f@  e   d |
  +---+---+---+
cogs: [{id: A, at: a}]
enemies: [{id: X, at: f}, {id: Y, at: f}, {id: Z, at: a}]
steps:
  - {activate: X, do: {move: all, towards: nearest-cog, until_movement: 2}}
  - {activate: Y, do: {move: all, towards: nearest-cog, until_range: 2}}
  - {activate: Z, do: {move: all, away_from: nearest-cog, until_movement: 4}}
questions: [{where: X, is: c}, {where: Y, is: f}, {where: Z, is: e}]
---
kind: gears/situation
id: an-enemy-triggers-its-own-omen
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: e, card: leech, markers: 1}]
steps:
  - activate: X
    do: trigger_omen
  - claim: [{state: X, is: unwounded}, {health: A, is: 6}]
  - activate: X
    do: {trigger_omen: true, target: you}
questions: [{health: A, is: 5}]
---
kind: gears/situation
id: holes-within-a-distance
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: c}]
steps:
  - activate: X
    do:
      - {spawn: rat, at: {spot: each-hole, within: {movement: 1, of: self}}}
      - {spawn: rat, at: {spot: nearest-hole, within: {range: 0, of: self}}}
      - {if: {hole: {within: {range: 0, of: self}}}, do: {deal_wounds: 1, to: you}}
      - {seal_hole: {within: {movement: 2, of: self}}}
questions: [{enemies: b, is: 1}, {enemies: map, is: 2}, {health: A, is: 6}, {holes: b, is: 0}, {holes: g, is: 1}]
---
kind: gears/situation
id: spawns-spread-from-the-nearest-hole
tiles: hall
cogs: [{id: A, at: f}]
enemies: [{id: X, at: e}]
steps:
  - activate: X
    do: {spawn: rat, count: 3, at: each-hole, spread: true}
questions: [{enemies: g, is: 2}, {enemies: b, is: 1}]
---
kind: gears/situation
id: the-players-pick-one-hole-or-an-empty-area
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: e}]
steps:
  - activate: X
    do: {spawn: rat, count: 2, at: one-hole}
    picks: g
  - activate: X
    do: {spawn: rat, at: empty-area}
    picks: a
    refused: rule-spawning
  - activate: X
    do: {spawn: grunt, count: 2, at: empty-area, spread: true}
    picks: [c, d]
  - activate: X
    do: {seal_hole: one-hole}
    picks: g
questions: [{enemies: g, is: 2}, {enemies: c, is: 1}, {enemies: d, is: 1}, {holes: g, is: 0}, {holes: b, is: 1}]
---
kind: gears/situation
id: one-enemys-spawns-are-forbidden
tiles: hall
cogs: [{id: A, at: a}]
enemies: [{id: X, at: g}]
steps:
  - activate: X
    do:
      - {forbid: spawns, of: grunt}
      - {spawn: chief, at: entrance}
      - {spawn: rat, at: exit}
questions: [{enemies: a, is: 0}, {enemies: e, is: 1}]
---
kind: gears/situation
id: spent-equipment-is-refreshed
tiles: ammo-hall
cogs: [{id: A, at: c, card: one}]
enemies: [{id: X, at: g}]
steps:
  - use: A
  - end_turn: A
  - {use: A, refused: rule-special-actions}
  - activate: X
    do: {refresh_equipment: anywhere}
  - use: A
questions: [{ammo: [A, rifle], is: 7}]
---
kind: gears/situation
id: a-figure-is-placed-without-moving
tiles: hall
cogs: [{id: A, at: a1}]
enemies: [{id: X, at: g}]
steps:
  - activate: X
    do:
      - {place_figure: you, at: exit}
      - {if: {cog: {has: moved}}, do: {deal_wounds: 1, to: you}}
questions: [{where: A, is: e}, {health: A, is: 6}]
