kind: boarding/situation
id: x1-who-can-make-a-manoeuvre
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 3.5]}
  - {id: B, side: attacker, at: [0.5, 4.5]}
  - {id: C, side: attacker, at: [4, 5.5]}
  - {id: D, side: attacker, at: [4, 1]}
  - {id: E, side: attacker, at: [0.5, 5.5]}
  - {id: F, side: attacker, at: [1.5, 4]}
  - {id: X, side: defender, at: [3, 4]}
  - {id: Y, side: defender, at: [4.5, 5.5]}
  - {id: Z, side: defender, at: [4.5, 1]}
battle: {phase: movement, units: {E: {battle_shocked: true}}}
steps:
  - {manoeuvre: set-to-defend, unit: A, refused: rule-manoeuvres}
  - {advance: B, to: [0.6, 4.5], dice: 1}
  - {fall_back: D, to: [3.5, 0.5]}
  - {go_to: shooting}
  - {shoot: F, target: X}
  - {manoeuvre: set-to-defend, unit: B, refused: rule-manoeuvres}
  - {manoeuvre: set-to-defend, unit: C, refused: rule-manoeuvres}
  - {manoeuvre: set-to-defend, unit: D, refused: rule-manoeuvres}
  - {manoeuvre: set-to-defend, unit: E, refused: rule-manoeuvres}
  - {manoeuvre: set-to-defend, unit: F, refused: rule-manoeuvres}
  - {manoeuvre: set-to-defend, unit: X, refused: rule-manoeuvres}
  - {manoeuvre: set-to-defend, unit: A}
  - {manoeuvre: set-overwatch, unit: A, refused: rule-manoeuvres}
  - {shoot: A, target: X, refused: rule-manoeuvres}
  - {go_to: charge}
  - {declare_charge: A, target: X, refused: rule-manoeuvres}
---
kind: boarding/situation
id: x2-a-secured-marker-stays-until-a-movement-phase-ends
layout: range
models:
  - {id: A, side: attacker, at: [1.5, 2.5]}
  - {id: B, side: attacker, at: [5.5, 2.5]}
  - {id: C, side: attacker, at: [0.5, 0.5]}
  - {id: X, side: defender, at: [1.5, 4.3]}
battle: {phase: shooting, units: {A: {keywords: battleline}, C: {keywords: battleline}}}
steps:
  - {manoeuvre: secure-site, unit: B, refused: rule-secure-site}
  - {manoeuvre: secure-site, unit: C, refused: rule-secure-site}
  - {manoeuvre: secure-site, unit: A, expect: {is_not: {1: secured}}}
  - {go_to: command, turn: attacker, expect: {is: {1: secured}}}
  - {go_to: movement}
  - {move: A, to: [1.5, 1]}
  - {move: B, to: [5.5, 1], expect: {control: {1: attacker, 2: nobody}}}
  - {go_to: movement}
  - {move: X, to: [1.5, 2.8], expect: {control: {1: attacker}}}
  - {go_to: shooting, expect: {control: {1: defender}, is_not: {1: secured}}}
---
kind: boarding/situation
id: x2-securing-fails-if-the-marker-is-lost-first
layout: range
models:
  - {id: A, side: attacker, at: [1.5, 2]}
  - {id: X, side: defender, at: [1.5, 4.3]}
battle: {phase: shooting, units: {A: {keywords: battleline}}}
steps:
  - {manoeuvre: secure-site, unit: A, choose: {site: 1}}
  - {go_to: movement}
  - {move: X, to: [1.5, 3]}
  - {go_to: command, expect: {is_not: {1: secured}, control: {1: nobody}}}
---
kind: boarding/situation
id: x3-set-to-defend
layout: range
models:
  - {id: A, side: attacker, at: [1.5, 3.5]}
  - {id: X, side: defender, at: [1.5, 5]}
battle: {phase: shooting}
steps:
  - expect: {odds: {attacker: A, target: X, weapon: blade, hit: 1/2}}
  - {manoeuvre: set-to-defend, unit: A}
  - go_to: fight
    turn: defender
    expect:
      odds:
        - {attacker: A, target: X, weapon: blade, hit: 2/3}
        - {attacker: A, target: X, weapon: gun, hit: 1/2}
        - {attacker: X, target: A, weapon: blade, hit: 1/2}
  - {go_to: command, expect: {odds: {attacker: A, target: X, weapon: blade, hit: 1/2}}}
---
kind: boarding/situation
id: x4-overwatch-answers-a-move-once-a-turn
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 3.5]}
  - {id: B, side: attacker, at: [0.5, 5.5]}
  - {id: X, side: defender, at: [4, 3.6]}
  - {id: Y, side: defender, at: [4, 4.5]}
  - {id: Z, side: defender, at: [4, 1]}
battle: {phase: shooting, units: {A: {datasheet: troopers}}}
steps:
  - {manoeuvre: set-overwatch, unit: A}
  - {go_to: movement}
  - {overwatch: A, target: X, refused: rule-set-overwatch}
  - {move: Z, to: [4, 1.2]}
  - {overwatch: A, target: Z, refused: rule-visibility}
  - {move: X, to: [3.5, 3.6]}
  - {overwatch: B, target: X, refused: rule-set-overwatch}
  - {overwatch: A, target: Y, refused: rule-set-overwatch}
  - overwatch: A
    target: X
    expect: {odds: [{attacker: A, target: X, overwatch: true, hit: 1/6}, {attacker: A, target: X, hit: 2/3}]}
  - {move: Y, to: [3.5, 4.5]}
  - {overwatch: A, target: Y, refused: rule-set-overwatch}
  - {go_to: movement, turn: defender}
  - {move: Y, to: [3, 4.5]}
  - {overwatch: A, target: Y, refused: rule-set-overwatch}
---
kind: boarding/situation
id: x4-overwatch-answers-a-hatchway-an-arrival-and-a-charge
layout: range
models:
  - {id: A, side: attacker, at: [1, 1.5]}
  - {id: B, side: attacker, at: [0.5, 3.7]}
  - {id: C, side: attacker, at: [0.5, 5.5]}
  - {id: X, side: defender, at: [3.4, 1.5]}
  - {id: Y, side: defender, at: [2.5, 5.5]}
battle: {phase: shooting, units: {jumpers: {datasheet: jumpers, side: defender}}}
steps:
  - {manoeuvre: set-overwatch, unit: A}
  - {manoeuvre: set-overwatch, unit: B}
  - {manoeuvre: set-overwatch, unit: C}
  - {go_to: movement}
  - {operate: X, hatchway: door}
  - {overwatch: A, target: X}
  - {deep_strike: jumpers, at: [5, 3.7]}
  - {overwatch: B, target: jumpers}
  - {go_to: charge}
  - {declare_charge: Y, target: C}
  - {overwatch: C, target: Y, slain: Y}
  - {charge: Y, refused: rule-attack-sequence}
---
kind: boarding/situation
id: x5-hold-steady
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 3.5]}
  - {id: L, side: attacker, at: [0.5, 2.5]}
  - {id: X, side: defender, at: [4, 3.6]}
battle: {phase: command, cp: {attacker: 1}, units: {A: {datasheet: troopers}, L: {datasheet: captain}}}
steps:
  - expect: {odds: {attacker: A, target: X, overwatch: true, hit: 1/6}}
  - stratagem: battlefield-command
    choose: {order: steady}
    expect: {has: {A: hold-steady}, odds: {attacker: A, target: X, overwatch: true, hit: 1/3}}
---
kind: boarding/manoeuvre
id: hack
action: true
when: your-movement-phase
completes: end-of-your-next-command-phase
do: {cp: 1}
---
kind: boarding/situation
id: x6-an-action-keeps-a-unit-busy
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 3.5]}
  - {id: B, side: attacker, at: [0.5, 4.5]}
  - {id: C, side: attacker, at: [0.5, 5.5]}
  - {id: X, side: defender, at: [2, 3.5]}
battle: {phase: movement, units: {C: {battle_shocked: true}}}
steps:
  - {advance: B, to: [0.6, 4.5], dice: 1}
  - {manoeuvre: hack, unit: B, refused: rule-actions}
  - {manoeuvre: hack, unit: C, refused: rule-actions}
  - {manoeuvre: hack, unit: A}
  - {move: A, to: [0.6, 3.5], refused: rule-actions}
  - {go_to: shooting}
  - {shoot: A, target: X, refused: rule-actions}
  - {go_to: charge}
  - {declare_charge: A, target: X, refused: rule-actions}
  - {go_to: command, turn: attacker, expect: {cp: {attacker: 2}}}
  - {go_to: movement, expect: {cp: {attacker: 3}}}
  - {move: A, to: [0.6, 3.5]}
---
kind: boarding/situation
id: x6-battle-shock-fails-an-action
layout: range
models: [{id: A, side: attacker, at: [0.5, 3.5]}]
battle: {phase: movement, units: {A: {size: 3}}}
steps:
  - {manoeuvre: hack, unit: A}
  - {go_to: movement, turn: attacker, dice: [1, 1], expect: {cp: {attacker: 2}}}
  - {move: A, to: [0.6, 3.5]}
