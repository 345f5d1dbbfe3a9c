kind: boarding/situation
id: n3-deep-strike-rounds
mission: drill
models: [{id: X, side: defender, at: [6.5, 0.5]}]
battle:
  phase: movement
  units:
    J: {datasheet: jumpers, side: attacker}
    K: {datasheet: jumpers, side: attacker}
    L: {datasheet: jumpers, side: attacker}
steps:
  - {deep_strike: J, at: [1, 4], refused: rule-deep-strike}
  - {go_to: movement, round: 2}
  - {deep_strike: J, at: [1, 4]}
  - {deep_strike: K, at: [2, 4], refused: rule-deep-strike}
  - {go_to: movement, round: 3}
  - {deep_strike: K, at: [2, 4], expect: {wounds: {L: 1}}}
  - {go_to: movement, round: 4, expect: {wounds: {L: 0}}}
  - {deploy: L, at: [0.5, 0.5], refused: rule-reserves}
---
kind: boarding/situation
id: n3-half-may-wait
mission: drill
battle:
  units:
    J: {datasheet: jumpers, side: defender}
    K: {datasheet: jumpers, side: defender}
    L: {datasheet: jumpers, side: defender}
    M: {datasheet: jumpers, side: defender}
    X: {side: defender}
steps:
  - {deploy: X, at: [5.5, 0.5], refused: rule-deep-strike}
  - {deploy: J, at: [5.5, 0.5]}
  - {go_to: command, refused: rule-deployment}
  - {deploy: K, at: [6.5, 0.5]}
  - {go_to: command}
---
kind: boarding/situation
id: n4-every-move-is-held-to-nine
layout: range
models: [{id: W, side: attacker, at: [0.5, 4]}]
battle: {phase: movement, units: {W: {datasheet: walker}}}
steps:
  - {move: W, to: [3, 4], refused: rule-moves}
  - {move: W, to: [2.8, 4]}
---
kind: boarding/situation
id: n5-one-hatchway-a-turn
layout: two-doors
models: [{id: A, side: attacker, at: [1.65, 1.65]}]
battle: {phase: movement}
steps:
  - {operate: A, hatchway: [2, 1.5], expect: {open: [[2, 1.5]]}}
  - {operate: A, hatchway: [1.5, 2], refused: rule-operating-hatchways}
---
kind: boarding/layout
id: two-doors
pieces: [{code: B2, from: [2, 1], to: [2, 2]}, {code: B2, from: [1, 2], to: [2, 2]}]
---
kind: boarding/situation
id: n5-each-adds-its-own-toughness
layout: range
models:
  - {id: A, side: attacker, at: [2.7, 1.3]}
  - {id: B, side: attacker, at: [2.7, 1.7]}
  - {id: X, side: defender, at: [3.3, 1.5]}
battle: {phase: movement, units: {B: {datasheet: walker}}}
steps:
  - {operate: A, hatchway: door, dice: [2, 3], expect: {closed: door}}
  - {operate: B, hatchway: door, dice: [2, 3], expect: {open: door}}
---
kind: boarding/situation
id: n5-only-the-opposite-side-resists
layout: range
models:
  - {id: A, side: attacker, base: 20, at: [2.85, 1.2]}
  - {id: X, side: defender, base: 20, at: [2.85, 1.7]}
battle: {phase: movement}
steps:
  - {operate: A, hatchway: door, expect: {open: door}}
---
kind: boarding/situation
id: n5-no-hatchway-splits-a-unit
mission: drill
open: door
models:
  - {id: A, unit: squad, side: attacker, at: [2.7, 1.5]}
  - {id: B, unit: squad, side: attacker, at: [3.3, 1.5]}
battle: {phase: movement}
steps:
  - {operate: squad, hatchway: door, refused: rule-operating-hatchways}
  - {stratagem: slam, expect: {open: door}}
  - {go_to: movement, turn: attacker}
  - {move: squad, routes: {B: [3.7, 1.5], A: [3.3, 1.5]}}
  - {operate: squad, hatchway: door, expect: {closed: door}}
---
kind: boarding/situation
id: n6-blast-and-explosive-clearance
layout: range
models:
  - {id: A, side: attacker, at: [2, 3.2]}
  - {id: B, side: attacker, at: [2, 4.5]}
  - {id: V, side: defender, unit: crew, at: [3.5, 3.3]}
  - {id: W, side: defender, unit: crew, at: [3.3, 2.6]}
  - {id: X, side: defender, unit: crew, at: [3.3, 2.2]}
  - {id: Y, side: defender, unit: crew, at: [3.3, 1.8]}
  - {id: Z, side: defender, unit: crew, at: [3.3, 1.4]}
battle: {phase: shooting, cp: {attacker: 1}, units: {A: {datasheet: gunners}}}
steps:
  - expect: {odds: {attacker: A, target: crew, weapon: bomb, damage: 25/36}}
  - {shoot: A, target: crew, weapon: bomb, slain: Z, refused: rule-allocating-attacks}
  - {shoot: B, target: crew}
  - {stratagem: explosive-clearance, choose: {squad: B}, refused: rule-using-stratagems}
  - {stratagem: explosive-clearance, choose: {squad: A}}
  - {shoot: A, target: crew, weapon: bomb, rolled: true, dice: [2, 2, 2, 2], choose: {allocate-to: [Z, Y]}, expect: {wounds: {crew: 3}}}
---
kind: boarding/situation
id: n7-manoeuvres-come-first
mission: drill
models:
  - {id: A, side: attacker, at: [0.5, 4]}
  - {id: B, side: attacker, at: [0.5, 5]}
  - {id: C, side: attacker, at: [0.5, 3]}
  - {id: X, side: defender, at: [3, 4.5]}
battle: {phase: movement, units: {R: {side: attacker}}}
steps:
  - {deploy: R, at: [0.5, 0.5]}
  - {go_to: shooting}
  - {manoeuvre: set-overwatch, unit: R, refused: rule-manoeuvres}
  - {manoeuvre: set-overwatch, unit: A}
  - {shoot: B, target: X}
  - {manoeuvre: set-overwatch, unit: C, refused: rule-manoeuvres}
---
kind: boarding/situation
id: n7-a-site-is-lost-as-the-turn-ends
mission: drill
models: [{id: A, side: attacker, at: [2, 2.5]}, {id: X, side: defender, at: [2, 4]}]
battle: {phase: shooting, units: {A: {datasheet: troopers}}}
steps:
  - {manoeuvre: secure-site, unit: A}
  - {go_to: movement, turn: attacker, expect: {is: {1: secured}}}
  - {move: A, to: [2, 1]}
  - {go_to: movement}
  - {move: X, to: [2, 2.6]}
  - {go_to: fight, expect: {control: {1: attacker}}}
  - {go_to: next, expect: {control: {1: defender}}}
---
kind: boarding/situation
id: n8-piling-in-needs-sight
layout: range
models:
  - {id: A, side: attacker, base: 20, at: [1, 4]}
  - {id: F, side: attacker, base: 22, at: [1.24, 4]}
  - {id: X, side: defender, base: 20, at: [1.46, 4]}
battle: {phase: fight, turn: defender}
steps:
  - {pile_in: A, via: [[1, 4.3]], to: [1.35, 4.3], refused: rule-consolidation}
  - {pile_in: F, to: [1.2425, 4]}
---
kind: boarding/situation
id: n9-battlefield-command
layout: range
models: [{id: A, side: attacker, at: [0.5, 3.5]}, {id: L, side: attacker, at: [0.5, 2.5]}]
battle: {phase: charge, turn: defender, cp: {attacker: 3}, units: {A: {datasheet: troopers}, L: {datasheet: captain}}}
steps:
  - {stratagem: battlefield-command, side: attacker, choose: {order: steady}, expect: {has: {A: hold-steady}}}
  - {go_to: fight}
  - {stratagem: battlefield-command, side: attacker, choose: {order: aim}, refused: rule-leaders}
  - {go_to: movement, expect: {lacks: {A: hold-steady}}}
  - {move: A, to: [0.6, 3.5]}
  # In the middle of a phase, it can only be used by ending that phase.
  - {stratagem: battlefield-command, choose: {order: aim}}
  - {move: L, to: [0.6, 2.5], refused: rule-battle-round}
---
kind: boarding/situation
id: n10-one-model-back-a-round
layout: range
models: [{id: A, unit: squad, side: attacker, at: [1, 4]}]
battle: {phase: command, units: {squad: {size: 3}}}
steps:
  - {bring_back: squad, at: [1.4, 4], refused: rule-mission-rules}
  - {stratagem: revive}
  - {bring_back: squad, at: [[1.4, 4], [1.8, 4]], refused: rule-returned-models}
  - {bring_back: squad, at: [3, 4], refused: rule-coherency}
  - {bring_back: squad, at: [1.4, 4], expect: {wounds: {squad: 2}}}
  - {go_to: movement}
  - {stratagem: revive}
  - {bring_back: squad, at: [1.8, 4], refused: rule-returned-models}
  - {go_to: command, round: 2}
  - {stratagem: revive}
  - {bring_back: squad, at: [1.8, 4], expect: {wounds: {squad: 3}}}
