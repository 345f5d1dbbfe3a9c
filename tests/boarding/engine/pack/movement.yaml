kind: boarding/situation
id: g1-distance-goes-round-walls
layout: range
models:
  - {id: A, side: attacker, unit: squad, at: [2.6, 2.2]}
  - {id: B, side: attacker, unit: squad, at: [2.6, 2.6]}
battle: {phase: movement}
steps:
  # An inch apart in a straight line, with the wall between them.
  - {move: B, via: [[2.65, 3.35], [3.35, 3.35]], to: [3.35, 3.3], refused: rule-coherency}
  - {move: B, to: [2.6, 3]}
---
kind: boarding/situation
id: g2-engagement-range-doubles-through-a-hatchway
layout: range
open: [door]
models:
  - {id: A, side: attacker, at: [1.8, 1.5]}
  - {id: F, side: attacker, at: [4.6, 2.5]}
  - {id: X, side: defender, at: [3.4, 1.5]}
battle: {phase: movement}
steps:
  - {move: A, to: [2.65, 1.5], refused: rule-moves}
  - {move: F, to: [4.15, 1.5], expect: {is_not: {F: engaged, X: engaged}}}
  - {go_to: charge}
  - {charge: A, target: X, to: [2.65, 1.5], dice: [2, 2], expect: {is: {A: engaged}}}
  - {go_to: fight}
  - {fight: A, target: X}
  - {fight: X, target: F, refused: rule-engagement-range}
  - {fight: X, target: A}
---
kind: boarding/situation
id: g5-deep-strike-measures-through-walls
layout: range
models: [{id: X, side: defender, at: [3.4, 0.5]}]
battle:
  phase: movement
  units: {jumpers: {datasheet: jumpers, side: attacker}, walkers: {side: attacker}}
steps:
  - {deep_strike: jumpers, at: [2.5, 0.5], refused: rule-deep-strike}
  - {deep_strike: jumpers, at: [0.75, 0.5], refused: rule-deep-strike}
  - {deep_strike: walkers, at: [0.5, 0.5], refused: rule-deep-strike}
  - {deep_strike: jumpers, at: [3, 3], refused: rule-solids}
  - {deep_strike: jumpers, at: [0.7, 0.5]}
  - {deep_strike: jumpers, at: [0.5, 3], refused: rule-reserves}
---
kind: boarding/situation
id: g6-marker-range
layout: range
models:
  - {id: A, side: attacker, at: [0.85, 2.5]}
  - {id: B, side: attacker, at: [5.5, 3.5]}
battle: {phase: movement}
steps:
  - expect: {control: {1: nobody, 2: nobody}}
  - {move: A, to: [0.88, 2.5], expect: {control: {1: attacker}}}
  - {move: B, to: [5.5, 2.5], expect: {control: {2: attacker}}}
---
kind: boarding/situation
id: m1-nothing-moves-through-solids-or-models
layout: range
models:
  - {id: A, side: attacker, at: [2.5, 1.5]}
  - {id: B, side: attacker, at: [2, 1.5]}
battle: {phase: movement}
steps:
  - {move: A, to: [3.5, 1.5], refused: rule-moving}
  - {move: A, via: [2.5, 0.7], to: [3.2, 0.7], refused: rule-moving}
  - {move: A, to: [1.5, 1.5], refused: rule-moving}
  - {move: A, via: [2, 1.95], to: [1.5, 1.5]}
---
kind: boarding/situation
id: m1-squadmates-file-through-in-any-order
layout: range
open: [door]
models:
  - {id: A, side: attacker, unit: squad, at: [2.2, 1.5]}
  - {id: B, side: attacker, unit: squad, at: [2.6, 1.5]}
battle: {phase: movement}
steps:
  - {move: squad, to: [[3.4, 1.5], [3.8, 1.5]]}
questions:
  - {distance: [A, B], is: 0.27}
---
kind: boarding/situation
id: m2-any-base-fits-through-a-hatchway
layout: range
open: [door]
models: [{id: A, side: attacker, base: 60, at: [2.4, 1.5]}]
battle: {phase: movement}
steps:
  - {move: A, to: [3.6, 1.5]}
---
kind: boarding/situation
id: m2-no-base-stops-astride
layout: range
open: [door]
models: [{id: A, side: attacker, base: 25, at: [2.4, 1.5]}]
battle: {phase: movement}
steps:
  - {move: A, to: [3.05, 1.5], refused: rule-moving-through-hatchways}
  - {move: A, to: [3.2, 1.5]}
---
kind: boarding/situation
id: m3-flyers-walk-at-most-nine-inches
layout: range
models:
  - {id: A, side: attacker, at: [2.5, 0.5]}
  - {id: B, side: attacker, at: [0.5, 5.5]}
battle: {phase: movement, units: {A: {datasheet: jumpers}, B: {datasheet: jumpers}}}
steps:
  - {move: A, to: [3.5, 0.5], refused: rule-fly}
  - {move: A, to: [2.5, 2.9], refused: rule-fly}
  - {move: A, to: [2.5, 2.85], expect: {lacks: {A: fly}}}
  - {advance: B, to: [3.7, 5.5], dice: 3, refused: rule-fly}
  - {advance: B, to: [3.6, 5.5], dice: 3}
---
kind: boarding/situation
id: m4-scouts-is-lost
layout: range
models: [{id: A, side: attacker, at: [0.5, 0.5]}]
battle: {units: {A: {datasheet: jumpers}}}
steps:
  - {move: A, to: [1, 0.5], refused: rule-scouts, expect: {lacks: {A: scouts}}}
  - {go_to: movement}
  - {move: A, to: [1, 0.5]}
---
kind: boarding/situation
id: m5-hatchways-are-operated-after-moves
layout: range
models:
  - {id: A, side: attacker, at: [2, 1.5]}
  - {id: B, side: attacker, at: [0.5, 1.5]}
  - {id: C, side: attacker, at: [5.5, 4.65]}
  - {id: X, side: defender, at: [5.5, 4.2]}
silence: {doubtful-step: the fights are left out}
battle: {phase: movement, units: {jumpers: {datasheet: jumpers, side: attacker}}}
steps:
  - {operate: A, hatchway: door, refused: rule-operating-hatchways}
  - {move: A, to: [2.6, 1.5]}
  - {operate: C, hatchway: vault, refused: rule-operating-hatchways}
  - {operate: X, hatchway: vault, refused: rule-battle-round}
  - {operate: A, hatchway: [3, 1.5], expect: {open: door}}
  - {operate: A, hatchway: door, refused: rule-operating-hatchways}
  - {move: B, to: [1, 1.5], refused: rule-operating-hatchways}
  - {go_to: movement, turn: attacker}
  - {operate: A, hatchway: door, expect: {closed: door}}
  - {go_to: movement, turn: attacker}
  - {deep_strike: jumpers, at: [0.5, 0.5]}
  - {operate: A, hatchway: door, refused: rule-operating-hatchways}
---
kind: boarding/situation
id: m6-a-contested-hatchway-needs-a-win
layout: range
models:
  - {id: A, side: attacker, at: [2.6, 1.5]}
  - {id: X, side: defender, at: [3.4, 1.5]}
battle: {phase: movement, units: {X: {datasheet: jumpers}}}
steps:
  - {operate: A, hatchway: door, dice: [2, 1], expect: {closed: door}}
  - {go_to: movement, turn: attacker}
  # Toughness 8 adds only 6, so 4 against 2 is a tie, which is rolled again.
  - {operate: A, hatchway: door, dice: [4, 2, 4, 1], expect: {open: door}}
---
kind: boarding/situation
id: m7-opening-into-combat-is-no-charge
layout: range
models:
  - {id: A, side: attacker, at: [2.6, 1.5]}
  - {id: X, side: defender, at: [3.4, 1.5]}
battle: {phase: movement}
steps:
  - expect: {is_not: {A: engaged}}
  - {operate: A, hatchway: door, resisted: false, expect: {is: {A: engaged}}}
  - {go_to: fight, expect: {is: {A: yet-to-fight, X: yet-to-fight}, is_not: {A: charged}}}
  - {fight: A, target: X, refused: rule-fighting}
  - {fight: X, target: A}
  - {fight: A, slain: X, expect: {wounds: {X: 0}}}
---
kind: boarding/situation
id: core-moves
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 3.5]}
  - {id: B, side: attacker, at: [0.5, 4.5]}
  - {id: C, side: attacker, at: [4, 3.5]}
  - {id: X, side: defender, at: [4.5, 3.5]}
battle: {phase: movement}
steps:
  - {move: A, to: [2.1, 3.5], refused: rule-moves}
  - {move: A, to: [2.05, 3.5]}
  - {move: A, to: [2, 3.5], refused: rule-moves}
  - {fall_back: B, to: [1, 4.5], refused: rule-moves}
  - {advance: B, to: [2.6, 4.5], dice: 2, refused: rule-moves}
  - {advance: B, to: [2.55, 4.5], dice: 2}
  - {move: C, to: [3.2, 3.8], refused: rule-moves}
  - {fall_back: C, to: [3.2, 3.8]}
  - {move: X, to: [5, 3.5], refused: rule-battle-round}
  - {go_to: shooting}
  - {shoot: B, target: X, refused: rule-shooting}
  - {shoot: C, target: X, refused: rule-shooting}
  - {go_to: charge}
  - {declare_charge: B, target: X, refused: rule-charging}
  - {declare_charge: C, target: X, refused: rule-charging}
---
kind: boarding/situation
id: core-a-unit-of-seven-needs-two-neighbours
layout: range
battle: {units: {mob: {side: defender, size: 7}, few: {side: attacker, size: 6}}}
steps:
  - deploy: mob
    at: [[1, 5], [1.6, 5], [2.2, 5], [2.8, 5], [3.4, 5], [4, 5], [4.6, 5]]
    refused: rule-coherency
  - {deploy: mob, at: [[1, 5], [1.4, 5], [1.8, 5], [2.2, 5], [2.6, 5], [3, 5], [3.4, 5]]}
  - {deploy: few, at: [[1, 3.6], [1.6, 3.6], [2.2, 3.6], [2.8, 3.6], [3.4, 3.6], [4, 3.6]]}
---
kind: boarding/situation
id: core-a-unit-stays-one-group
layout: range
battle: {units: {squad: {side: defender, size: 4}}}
steps:
  - {deploy: squad, at: [[1, 5], [1.4, 5], [3, 5], [3.4, 5]], refused: rule-coherency}
  - {deploy: squad, at: [[1, 5], [1.4, 5], [2.2, 5], [2.6, 5]]}
---
kind: boarding/situation
id: core-no-brushing-past-a-guard
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 4]}
  - {id: B, side: attacker, at: [2.7, 0.3]}
  - {id: X, side: defender, at: [1.2, 4.55]}
  - {id: Y, side: defender, at: [3.25, 0.6]}
battle: {phase: movement}
steps:
  - {move: A, to: [2, 4], refused: rule-moves}
  - {move: A, via: [1.2, 3.9], to: [2, 4]}
  # A wall between them keeps them apart.
  - {move: B, to: [2.7, 1.4]}
