kind: boarding/situation
id: g3-own-squadmates-block-and-the-targets-do-not
layout: range
models:
  - {id: A, side: attacker, base: 25, at: [0.5, 4]}
  - {id: W, side: attacker, base: 60, at: [1.2, 4]}
  - {id: X, side: defender, unit: crew, base: 60, at: [3.6, 4]}
  - {id: Y, side: defender, unit: crew, base: 25, at: [4.2, 4]}
battle: {phase: shooting}
steps:
  - {shoot: A, target: crew, refused: rule-visibility}
  - {shoot: W, target: crew, slain: Y}
---
kind: boarding/situation
id: g4-s3-cover-unless-fully-seen
layout: range
models:
  - {id: A, side: attacker, at: [2, 3.15]}
  - {id: B, side: attacker, at: [4, 4.5]}
  - {id: X, side: defender, at: [4, 2.9]}
battle: {phase: shooting, units: {X: {datasheet: troopers}}}
steps:
  - expect:
      odds:
        # A 3+ Save gains from cover even against AP 0.
        - {attacker: A, target: X, cover: true, unsaved: 1/6}
        - {attacker: B, target: X, cover: false, unsaved: 1/3}
        - {attacker: A, target: X, weapon: blade, cover: false, unsaved: 1/3}
---
kind: boarding/situation
id: s3-one-full-view-denies-cover-against-the-whole-unit
layout: range
models:
  - {id: A, side: attacker, unit: squad, at: [2.6, 3.15]}
  - {id: B, side: attacker, unit: squad, at: [3.1, 3.7]}
  - {id: X, side: defender, at: [4, 2.8]}
battle: {phase: shooting}
steps:
  - expect: {odds: {attacker: A, target: X, cover: false}}
questions:
  - {sight: [A, X], is: partial}
---
kind: boarding/situation
id: s1-indirect-fire-is-lost
layout: range
models:
  - {id: A, side: attacker, at: [2, 0.5]}
  - {id: X, side: defender, at: [4, 0.5]}
  - {id: Y, side: defender, at: [2, 4]}
battle: {phase: shooting, units: {A: {datasheet: jumpers}}}
steps:
  - {shoot: A, target: X, refused: rule-indirect-fire}
  - {shoot: A, target: Y}
  - {shoot: A, target: Y, refused: rule-shooting}
---
kind: boarding/situation
id: s2-attacks-go-to-visible-models-or-the-wounded-one
layout: range
models:
  - {id: A, side: attacker, at: [2, 3.2]}
  - {id: B, side: attacker, at: [4.5, 2.6]}
  - {id: C, side: attacker, at: [1, 2.9]}
  - {id: X, side: defender, unit: crew, at: [3.5, 3.3]}
  - {id: Y, side: defender, unit: crew, at: [3.3, 2.6]}
battle: {phase: shooting, units: {crew: {datasheet: troopers}}}
silence: {doubtful-step: it shows where casualties fall and not how many}
steps:
  - {shoot: A, target: crew, slain: Y, refused: rule-allocating-attacks}
  - {shoot: A, target: crew, slain: [X, Y], refused: rule-allocating-attacks}
  - {shoot: B, target: crew, wounded: {Y: 1}, expect: {wounds: {crew: 3}}}
  - {shoot: A, target: crew, slain: X, refused: rule-allocating-attacks}
  - {shoot: A, target: crew, slain: [X, Y], expect: {wounds: {crew: 0}}}
---
kind: boarding/situation
id: core-shooting
layout: range
models:
  - {id: A, side: attacker, at: [0.3, 3.6]}
  - {id: B, side: attacker, at: [3, 5.5]}
  - {id: X, side: defender, at: [5, 3.6]}
  - {id: Y, side: defender, at: [3.5, 5.5]}
  - {id: Z, side: defender, at: [0.3, 5]}
battle: {phase: shooting, units: {A: {datasheet: troopers}, B: {datasheet: troopers}}}
steps:
  - {shoot: A, target: X, weapon: pistol, refused: rule-shooting}
  - {shoot: A, target: Y, refused: rule-shooting}
  - {shoot: A, target: B, refused: rule-shooting}
  - {shoot: A, target: X, weapon: rifle}
  - {shoot: A, target: Z, weapon: rifle, refused: rule-shooting}
  - {shoot: A, target: Z, weapon: pistol, refused: rule-shooting}
  - {shoot: B, target: Y, weapon: rifle, refused: rule-shooting}
  - {shoot: B, target: X, refused: rule-shooting}
  - {shoot: B, target: Y, weapon: pistol}
---
kind: boarding/situation
id: c1-a-charge-needs-sight
layout: range
models:
  - {id: A, side: attacker, at: [2.5, 2.5]}
  - {id: X, side: defender, at: [3.5, 2.5]}
  - {id: Y, side: defender, at: [2.5, 4.5]}
  - {id: Z, side: defender, at: [1.9, 4.3]}
  - {id: W, side: defender, at: [0.2, 5.8]}
battle: {phase: charge}
steps:
  - {declare_charge: A, target: X, refused: rule-charge-targets}
  - {declare_charge: A, target: W, refused: rule-charging}
  - {charge: A, to: [2.6, 4], dice: [6, 6], refused: rule-charging}
  - {declare_charge: A, target: Y}
  - {charge: A, to: [2.6, 4], dice: [2, 3], refused: rule-charging}
  - {charge: A, to: [2.6, 3.6], dice: [3, 3], refused: rule-charging}
  - {charge: A, to: [2.35, 4], dice: [3, 3], refused: rule-charging}
  - {charge: A, to: [2.6, 4], dice: [3, 3], expect: {is: {A: [charged, engaged]}}}
  - {go_to: fight}
  - {fight: Y, target: A, refused: rule-fighting}
  - {fight: A, target: Y, to: [2.6, 3.95], refused: rule-fighting}
  - {fight: A, target: Y, to: [2.55, 4.15]}
  - {fight: A, target: Y, refused: rule-fighting}
  - {fight: X, refused: rule-fighting}
  - {fight: Y, target: A}
---
kind: boarding/situation
id: f1-consolidation-engages-only-what-was-seen
layout: range
models:
  - {id: A, side: attacker, base: 25, at: [1, 4]}
  - {id: X, side: defender, at: [1, 4.4]}
  - {id: V, side: defender, at: [1, 5.2]}
  # W hides H from A.
  - {id: W, side: attacker, base: 40, at: [1.4, 4]}
  - {id: H, side: defender, base: 25, at: [1.8, 4]}
battle: {phase: charge, turn: defender}
steps:
  - {go_to: fight}
  - {consolidate: A, to: [1, 4.7], refused: rule-fighting}
  - {fight: A, slain: X}
  - {consolidate: A, via: [1.1, 3.67], to: [1.5, 3.63], refused: rule-consolidation}
  - {consolidate: A, to: [1, 4.85], refused: rule-fighting}
  - {consolidate: A, to: [1, 4.7], expect: {is: {V: engaged}}}
---
kind: boarding/situation
id: f2-no-consolidating-towards-a-marker
layout: range
models:
  - {id: A, side: attacker, at: [1.5, 3.3]}
  - {id: X, side: defender, at: [1.5, 3.8]}
battle: {phase: fight, turn: defender}
steps:
  - {fight: A, slain: X}
  - {consolidate: A, to: [1.5, 2.8], refused: rule-no-marker-consolidation}
  - {consolidate: A, expect: {control: {1: nobody}}}
---
kind: boarding/situation
id: core-wargear-is-lost-with-its-model
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 4]}
  - {id: X, side: defender, unit: crew, at: [3, 4]}
  - {id: Y, side: defender, unit: crew, at: [3, 4.5]}
battle: {phase: shooting, units: {A: {datasheet: troopers}, crew: {datasheet: troopers, wargear: {scanner: 1}}}}
steps:
  - expect: {odds: {attacker: Y, target: A, weapon: rifle, hit: 7/9}}
  - {shoot: A, target: crew, slain: X, expect: {odds: {attacker: Y, target: A, weapon: rifle, hit: 2/3}}}
