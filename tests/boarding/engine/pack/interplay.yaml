# Where one rule meets another.
kind: boarding/mission
id: wrecking
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - {when: start-of-battle, do: [{breach: panel}, {remove: [1, 2]}]}
scoring:
  - {when: end-of-battle, to: attacker, for_each: {gap: {wall: any, is: breached}}, vp: 10}
  - {when: end-of-battle, to: defender, for_each: {wreck: {marker: any, is: removed}}, vp: 3}
  - {when: end-of-battle, to: defender, for_each: {left: {marker: any}}, vp: 1}
---
kind: boarding/situation
id: what-is-gone-is-found-when-asked-for
mission: wrecking
models: [{id: A, side: attacker, at: [0.5, 0.5]}]
steps:
  - {go_to: end, expect: {vp: {attacker: 10, defender: 7}}}
---
kind: boarding/mission
id: dread
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - when: start-of-your-turn
    if: {round: 1}
    do: {give: {grant: hold-steady}, to: you, until: your-next-command-phase}
  - {when: start-of-turn, if: [{round: 1}, {turn: attacker}], do: {shock_test: l}}
---
kind: boarding/situation
id: what-begins-with-a-turn-outlasts-its-command-phase
mission: dread
models: [{id: A, side: attacker, at: [0.5, 3.5]}]
battle: {first: attacker}
steps:
  - {go_to: movement, dice: [1, 1], expect: {is: {A: battle-shocked}, has: {A: hold-steady}}}
  - go_to: command
    turn: attacker
    expect: {is_not: {A: battle-shocked}, lacks: {A: hold-steady}}
---
kind: boarding/mission
id: long-haul
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - {when: end-of-round, if: {round: 1}, do: {shock_test: l}}
scoring: {completed: haul, vp: 5}
---
kind: boarding/manoeuvre
id: haul
mission: long-haul
action: true
completes: end-of-your-next-command-phase
do: {cp: 1}
---
kind: boarding/situation
id: x6-a-shock-between-turns-fails-an-action
mission: long-haul
models:
  - {id: A, side: attacker, at: [0.5, 3.5]}
  - {id: B, side: attacker, at: [1.5, 3.5]}
battle: {phase: shooting, first: attacker}
steps:
  - {manoeuvre: haul, unit: A}
  - {manoeuvre: haul, unit: B}
  - {go_to: movement, turn: attacker, dice: [1, 1], expect: {vp: {attacker: 5}}}
---
kind: boarding/stratagem
id: dash
cost: 0
when: your-shooting-phase
choose: {runner: {unit: friendly}}
do: {move: 3, unit: runner}
---
kind: boarding/stratagem
id: trip
cost: 0
when: enemy-unit-moves
do: {mortal_wounds: 1, to: unit}
---
kind: boarding/situation
id: x4-overwatch-answers-a-move-that-a-rule-allows
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 3.5]}
  - {id: X, side: defender, at: [4, 4]}
battle: {phase: shooting}
steps:
  - {manoeuvre: set-overwatch, unit: A}
  - {go_to: shooting, turn: defender}
  - {stratagem: dash}
  - {overwatch: A, target: X, refused: rule-set-overwatch}
  - {move: X, to: [3.5, 4]}
  - {stratagem: trip, side: attacker, refused: rule-using-stratagems}
  - {overwatch: A, target: X, slain: X}
---
kind: boarding/mission
id: sludge
layout: range
entry_zones: {attacker: a, defender: d}
rules: {apply: {modify: move, by: -4}}
---
kind: boarding/situation
id: m3-a-penalty-comes-off-the-nine-inches
mission: sludge
models: [{id: A, side: attacker, at: [0.5, 5.5]}]
battle: {phase: movement, units: {A: {datasheet: jumpers}}}
steps:
  - {move: A, to: [2.4, 5.5], refused: rule-fly}
  - {move: A, to: [2.3, 5.5]}
---
kind: boarding/situation
id: m5-a-hatchway-shuts-on-a-base-in-its-frame
layout: range
models:
  - {id: A, side: attacker, at: [2.7, 1.5]}
battle: {phase: movement}
steps:
  - {operate: A, hatchway: door}
  - {go_to: movement, turn: attacker}
  - {move: A, to: [2.83, 1.5]}
  - {operate: A, hatchway: door}
  - {go_to: movement, turn: attacker}
  - {move: A, to: [3.5, 1.5], refused: rule-moving}
  - {move: A, to: [2, 1.5]}
---
kind: boarding/mission
id: last-stand
layout: range
entry_zones: {attacker: a, defender: d}
scoring:
  - {when: enemy-unit-destroyed, if: {unit: unit, in: n}, vp: 5}
  - {when: enemy-unit-destroyed, if: {unit: unit, in_range_of: 1}, vp: 2}
  - {when: enemy-unit-destroyed, if: {unit: unit, in: l}, vp: 40}
---
kind: boarding/stratagem
id: last-grenade
cost: 0
when: your-unit-destroyed
for_each: {foe: {unit: enemy, within: {inches: 3, of: unit}}}
do: {mortal_wounds: 1, to: foe}
---
kind: boarding/situation
id: a-destroyed-unit-is-measured-from-where-it-fell
mission: last-stand
models:
  - {id: A, side: attacker, at: [2.6, 3.5]}
  - {id: B, side: attacker, at: [1.5, 4]}
  - {id: X, side: defender, at: [3.5, 3.5]}
  - {id: Y, side: defender, at: [1.5, 2.5]}
battle: {phase: shooting}
steps:
  - {shoot: B, target: Y, slain: Y, expect: {vp: {attacker: 2}}}
  - {shoot: A, target: X, slain: X, expect: {vp: {attacker: 7}}}
  - {stratagem: last-grenade, side: defender, expect: {wounds: {A: 0, B: 1}}}
---
kind: boarding/mission
id: drop-pods
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - for_each: {squad: {unit: any, keyword: battleline}}
    apply: {grant: deep-strike}
---
kind: boarding/stratagem
id: beam-in
cost: 0
when: your-movement-phase
choose: {squad: {unit: friendly, is: in-reserve}}
do: {grant: deep-strike, to: squad, until: end-of-phase}
---
kind: boarding/situation
id: g5-rules-give-deep-strike-to-units-in-reserve
mission: drop-pods
models: [{id: A, side: attacker, at: [0.5, 0.5]}]
battle:
  phase: movement
  units: {B: {side: attacker, keywords: battleline}, C: {side: attacker}}
steps:
  - {deep_strike: B, at: [[1.5, 4]]}
  - {deep_strike: C, at: [[4, 4]], refused: rule-deep-strike}
  - {stratagem: beam-in, choose: {squad: A}, refused: rule-using-stratagems}
  - {stratagem: beam-in, expect: {is: {C: in-reserve}}}
  - {deep_strike: C, at: [[4, 4]], expect: {is_not: {C: in-reserve}}}
