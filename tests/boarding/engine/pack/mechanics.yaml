# Each kind of mission mechanic, used in two different ways. The scripts are in `missions.yaml`.
kind: boarding/mission
id: entries
layout: range
entry_zones:
  attacker: [a, {region: u, underdog: true}]
  defender: [{region: d, only: deployment}, {region: r, only: reserves}]
must_start: [{side: defender, in: n, keyword: warlord}]
---
kind: boarding/mission
id: no-go
layout: range
entry_zones: {attacker: a, defender: d}
states: {burning: on fire}
rules:
  - apply: {inaccessible: x}
  - {when: start-of-round, if: {round: 2}, do: {set: burning, of: l}}
  - {side: attacker, apply: {inaccessible: burning}}
---
kind: boarding/mission
id: blackout
layout: range
entry_zones: {attacker: a, defender: d}
states: {dark: in darkness, weightless: without gravity}
rules:
  - when: start-of-turn
    for_each: {room: {region: [l, m]}}
    if: {d6: 4+}
    do: [{set: dark, of: room, until: end-of-turn}]
  - while: {attack: ranged, target_in: dark}
    apply: [{limit_range: {inches: 9}}, {modify: hit, by: -1}]
---
kind: boarding/mission
id: adrift
layout: range
entry_zones: {attacker: a, defender: d}
states: {weightless: without gravity}
rules:
  - when: start-of-round
    if: {d6: 1-2}
    do: {set: weightless, of: p}
    otherwise: {clear: weightless, of: p}
  - for_each: {floater: {unit: any, in: weightless}}
    apply: [{modify: move, by: -3}, {cannot: advance}]
---
kind: boarding/mission
id: venting
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - when: end-of-round
    choose: {room: {region: [l, c], random: true}}
    do: [{close: room}, {mortal_wounds: D3, to: room}]
---
kind: boarding/mission
id: haunting
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - when: end-of-your-movement-phase
    choose: {victim: {unit: friendly, random: true}}
    do: {shock_test: victim}
---
kind: boarding/mission
id: radiation
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - when: end-of-round
    for_each: {room: {by_round: {2: l, 3+: [l, m]}}}
    do: {mortal_wounds: 1, to: room}
---
kind: boarding/mission
id: rolling-smoke
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - for_each: {cloud: {by_round: {1: l, 2: m}}, hidden: {unit: any, in: cloud}}
    apply: {grant: benefit-of-cover}
---
kind: boarding/mission
id: consoles
layout: range
entry_zones: {attacker: a, defender: d}
states: {armed: rigged to blow}
scoring:
  - {completed: arm, vp: 10, most: 15}
  - {when: end-of-battle, for_each: {site: {marker: any, is: armed}}, vp: 20, to: attacker}
---
kind: boarding/manoeuvre
id: purge
mission: consoles
by: {unit: friendly, in: l}
do: [{open: c}, {mortal_wounds: 2, to: c}]
---
kind: boarding/manoeuvre
id: arm
mission: consoles
side: attacker
action: true
choose: {site: {marker: any, in_range_of: unit, is_not: armed}}
completes: end-of-turn
do: {set: armed, of: site}
---
kind: boarding/stratagem
id: defuse
mission: consoles
side: defender
when: your-command-phase
choose: {site: {marker: any, is: armed}}
do: {clear: armed, of: site}
---
kind: boarding/mission
id: locks
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - apply: {hatchways: door, operated_by: defender}
  - apply: {hatchways: c, test: 4+}
---
kind: boarding/mission
id: power-cut
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - apply: {hatchways: all, stay: open}
  - {when: start-of-round, if: {round: 2}, do: {open: all}}
  - {when: end-of-round, do: {close: all}}
---
kind: boarding/mission
id: cutting
layout: range
entry_zones: {attacker: a, defender: d}
---
kind: boarding/manoeuvre
id: cut-through
mission: cutting
choose: {section: {wall: any, within: {inches: 1, of: unit}}}
if: {d6: 3+}
do: {breach: section}
---
kind: boarding/mission
id: collapse
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - when: end-of-round
    do:
      - {breach: panel}
      - for_each: {near: {unit: any, within: {inches: 2, of: panel}}}
        do: {mortal_wounds: 1, to: near}
---
kind: boarding/layout
id: two-ships
boards: {across: 1, down: 2, apart: true}
pieces: []
markers: {1: [3.5, 3.5]}
regions: {a: [[0, 0]], d: [[6, 12]], p: [[3, 5]], q: [[3, 7]], s: [[6, 7]]}
---
kind: boarding/mission
id: tubes
layout: two-ships
entry_zones: {attacker: a, defender: d}
rules:
  - apply: {link: [p, q]}
  - {side: defender, while: {round: 2+}, apply: {link: [s, a], one_way: true}}
---
kind: boarding/mission
id: relays
layout: range
entry_zones: {attacker: a, defender: d}
marker_pairs: [[1, 2]]
rules:
  - apply: {securable: 1, only_by: {unit: any, keyword: character}}
  - {when: start-of-round, if: {round: 2}, do: {remove: 3}}
---
kind: boarding/manoeuvre
id: overload
mission: relays
choose:
  near: {marker: any, in_range_of: unit}
  far: {marker: any, paired_with: near}
do: {remove: far}
---
kind: boarding/mission
id: bridge
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - when: end-of-your-command-phase
    if: {control: 1}
    do:
      pick: {doors: {open: all}, sabotage: {cp: -1, to: opponent}}
      once: true
  - {when: start-of-your-command-phase, if: [{control: 2}, {d6: 4+}], do: {cp: 1}}
  - {side: underdog, when: start-of-battle, choose: {scout: {unit: friendly}}, do: {move: 6, unit: scout}}
---
kind: boarding/mission
id: ambush
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - side: defender
    when: start-of-battle
    for_each: {lurker: {unit: friendly}}
    do: {move: 2, unit: lurker}
  - {when: your-unit-destroyed, if: {d6: 9+, dice: 2}, do: {cp: 2}}
---
kind: boarding/mission
id: headhunt
layout: range
rounds: 1
entry_zones: {attacker: a, defender: d}
scoring:
  - {when: enemy-unit-destroyed, vp: 2}
  - {when: end-of-battle, if: {warlord_slain: opponent}, vp: 10}
  - when: end-of-battle
    outcomes:
      - {if: {points_lost: 200+}, vp: 40}
      - {if: {points_lost: 100+}, vp: 20}
      - {vp: 1}
---
kind: boarding/mission
id: foothold
layout: range
entry_zones: {attacker: a, defender: d}
most_vp: 70
scoring:
  - standard
  - {when: end-of-round, for_each: {site: {marker: any, held_by: you}}, vp: 1}
  - {when: end-of-battle, if: {open: door}, vp: 20, to: attacker}
  - {when: end-of-battle, if: {count: {unit: friendly, in: l}, is: 2+}, vp: 7}
---
kind: boarding/mission
id: siphon
layout: range
entry_zones: {attacker: a, defender: d}
starting_vp: {defender: 25}
scoring:
  - {when: end-of-round, for_each: {tap: {marker: any, held_by: you}}, vp: 10, to: attacker, drain: true}
---
kind: boarding/mission
id: blood-price
layout: range
entry_zones: {attacker: a, defender: d}
starting_vp: {attacker: 45, defender: 45}
scoring:
  - {when: enemy-unit-destroyed, vp: 15, drain: true}
---
kind: boarding/mission
id: odd-names
layout: range
entry_zones: {attacker: a, defender: d}
states: {jammed: jammed}
rules:
  - {when: start-of-battle, do: {set: jammed, of: c}}
  - when: start-of-your-movement-phase
    choose: {unit: {unit: friendly}, hatch: {hatchway: any, of: jammed}}
    do: [{open: hatch}, {mortal_wounds: 1, to: unit}, {shock_test: unit}]
