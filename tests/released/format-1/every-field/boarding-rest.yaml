kind: boarding/faction
id: wreckers
keywords: {rigger: Rigger}
---
kind: boarding/roster
id: named-units
player: Blue
list: lantern-watch-list
units:
  - {unit: watch-captain, id: skipper, warlord: true}
---
kind: boarding/layout
id: listed
boards: {across: 1, down: 1}
pieces:
  - {code: A3, from: [3, 1], to: [5, 1], open: true}
  - {code: B1, from: [2, 3], to: [3, 3]}
wall_ends: [[2, 3]]
regions:
  a: {from: [0, 0], to: [1, 1]}
  d: {from: [5, 5], to: [6, 6]}
walls: {panel: [2.5, 3]}
markers: {1: [3.5, 5.5]}
---
kind: boarding/mission
id: odd-rules
layout: listed
entry_zones: {attacker: a, defender: d}
states: {flooded: Flooded, lit: Lit}
painted_vp: 5
underdog: {points: 20, cp: 2}
must_start: {side: defender, in: d, units: 1}
rules:
  - when: start-of-your-command-phase
    choose:
      door: {hatchway: any, is_not: open, random: true}
      site: {marker: any, in: d, random: true}
      plate: {wall: any, is_not: breached, random: true}
    do: {cp: 1}
    text: Pick a hatchway, a marker and a wall at random, then gain 1 CP.
  - when: start-of-your-command-phase
    choose:
      squad: {unit: friendly}
      watcher: {unit: enemy, visible_to: squad}
      room: {region: any, holding: squad, is_not: flooded}
    if: [{control: 1, by: opponent}, {markers_held: 1, by: opponent}]
    do: [{set: flooded, of: room}]
  - when: start-of-your-command-phase
    choose:
      room: {by_round: {1: a, 2+: [a, d]}, is: flooded, is_not: lit, random: true}
    do: [{set: lit, of: room}]
  - for_each: {squad: {unit: any}}
    while: {attack: ranged, from: a}
    apply: {reroll: hit}
scoring:
  - {when: end-of-battle, if: {control: 1}, vp: 10, text: Hold the marker at the end for 10 VP.}
---
kind: boarding/stratagem
id: odd-orders
cost: 1
when: your-command-phase
overflow: back
silence: {hash-in-text: It is meant.}
choose:
  squad: {unit: friendly}
do:
  - give:
      - {keyword: rigger}
      - {limit_range: 12, against: true}
      - {reroll: hit, against: true}
      - {sustained_hits: 1, against: true}
    to: squad
    while: {phase: shooting}
    until: end-of-turn
---
kind: boarding/enhancement
id: odd-weapon
while: {attack: ranged}
apply:
  - {reroll: hit, noted_weapon: true}
  - {sustained_hits: 1, noted_weapon: true}
---
kind: boarding/situation
id: odd-questions
layout: listed
closed: [[3.5, 1]]
window: [[2, 0], [6, 3]]
models:
  - {id: A, side: attacker, at: [3.5, 0.7]}
questions:
  - contest: {operator: 4, opponent: 5}
  - hatchway_range: [A, [3.5, 1]]
  - move: {model: A, via: [[3, 0.5]], to: [2, 0.5]}
  - attack:
      attacks: D6
      skill: 3+
      strength: 4
      ap: -1
      damage: D3
      toughness: 4
      save: 3+
      invulnerable: 5+
      cover: true
      melee: false
      overwatch: true
      hold_steady: true
      hit_modifier: -1
      wound_modifier: 1
      reroll_hits: ones
      reroll_wounds: failures
      sustained_hits: 1
---
kind: boarding/situation
id: odd-script
mission: salvage-rights
battle:
  rosters: {attacker: third-night-watch, defender: barons-welcome}
  phase: shooting
  round: 2
  seed: 1
  dice: []
  vp: {attacker: 5}
steps:
  - {go_to: charge, text: Nobody shoots., expect: {phase: charge}}
