kind: boarding/situation
id: using-superior-boarding-tactics
layout: range
models: [{id: L, side: attacker, at: [0.5, 3.5]}]
battle: {units: {L: {datasheet: captain, enhancement: superior-boarding-tactics}}}
steps:
  - expect: {cp: {attacker: 2, defender: 0}}
  - {go_to: command, expect: {cp: {attacker: 3, defender: 1}}}
---
kind: boarding/situation
id: close-quarters-killer-is-for-the-bearer-alone
layout: range
models:
  - {id: L, side: attacker, unit: squad, at: [0.5, 3.5]}
  - {id: M, side: attacker, unit: squad, at: [0.5, 4]}
  - {id: X, side: defender, at: [2, 3.5]}
battle: {units: {squad: {enhancement: close-quarters-killer}}}
steps:
  - expect:
      odds:
        - {attacker: L, target: X, weapon: blade, wound: 3/4}
        - {attacker: L, target: X, weapon: gun, wound: 1/2}
        - {attacker: M, target: X, weapon: blade, wound: 1/2}
---
kind: boarding/situation
id: using-peerless-leader
layout: range
models:
  - {id: L, side: attacker, at: [0.5, 3.5]}
  - {id: K, side: attacker, at: [0.5, 4.5]}
  - {id: A, side: attacker, at: [1.2, 4]}
battle:
  phase: command
  cp: {attacker: 1}
  units:
    L: {datasheet: captain, enhancement: peerless-leader}
    K: {datasheet: captain}
    A: {datasheet: troopers}
steps:
  - {stratagem: battlefield-command, choose: {officer: K, order: aim}, expect: {cp: {attacker: 0}}}
  - {stratagem: battlefield-command, choose: {officer: L, order: steady}, expect: {has: {A: [aim, steady]}}}
  - {stratagem: battlefield-command, choose: {officer: L, order: aim}, refused: rule-using-stratagems}
  - {go_to: command, turn: attacker}
  - {stratagem: battlefield-command, choose: {officer: L, order: aim}, expect: {cp: {attacker: 2}}}
---
kind: boarding/situation
id: using-expert-breacher
layout: range
models:
  - {id: L, side: attacker, at: [2.6, 1.5]}
  - {id: A, side: attacker, at: [5.5, 4.6]}
battle: {phase: movement, units: {L: {datasheet: captain, enhancement: expert-breacher}}}
steps:
  - {operate: A, hatchway: vault, early: true, refused: rule-operating-hatchways}
  - {operate: L, hatchway: door, early: true}
  - {move: L, to: [3.4, 1.5]}
  - {operate: L, hatchway: door, refused: rule-enhancements}
  - {go_to: movement, turn: attacker}
  - {move: A, to: [5.5, 4.5]}
  - {operate: L, hatchway: door, early: true, refused: rule-operating-hatchways}
  - {operate: L, hatchway: door, expect: {closed: door}}
---
kind: boarding/situation
id: using-personal-teleporter
layout: range
battle:
  phase: movement
  units:
    L: {datasheet: captain, side: attacker, enhancement: personal-teleporter}
    K: {datasheet: captain, side: attacker}
    squad: {side: attacker, size: 2, enhancement: personal-teleporter}
steps:
  - {deep_strike: K, at: [1, 4], refused: rule-deep-strike}
  - {deep_strike: squad, at: [[1, 4], [1.5, 4]], refused: rule-deep-strike}
  - {deep_strike: L, at: [1, 4]}
---
kind: boarding/situation
id: using-trademark-weapon
layout: range
models:
  - {id: L, side: attacker, at: [0.5, 3.5]}
  - {id: X, side: defender, at: [2, 3.5]}
battle: {units: {L: {datasheet: captain, enhancement: trademark-weapon, enhanced_weapon: pistol}}}
steps:
  - expect:
      odds:
        # 5/6 to hit, 2/3 to wound, 1/2 unsaved, 2 damage.
        - {attacker: L, target: X, weapon: pistol, wound: 2/3, damage: 5/9}
        - {attacker: L, target: X, weapon: carbine, wound: 1/2, damage: 5/12}
