kind: boarding/situation
id: l1-an-order-reaches-a-unit-only-by-battlefield-command
layout: range
models:
  - {id: L, side: attacker, at: [0.5, 3.5]}
  - {id: A, side: attacker, at: [1.5, 3.5]}
  - {id: B, side: attacker, at: [2.6, 3.8]}
  - {id: C, side: attacker, at: [0.5, 4.2]}
  - {id: X, side: defender, at: [4, 5]}
battle:
  phase: command
  cp: {attacker: 3}
  units: {L: {datasheet: captain}, A: {datasheet: troopers}, B: {datasheet: troopers}}
steps:
  - expect: {lacks: {A: aim, L: aim}, odds: {attacker: A, target: X, hit: 2/3}}
  - {stratagem: battlefield-command, choose: {squad: B, order: aim}, refused: rule-leaders}
  - {stratagem: battlefield-command, choose: {squad: C, order: aim}, refused: rule-leaders}
  - {stratagem: battlefield-command, choose: {squad: L, order: aim}, refused: rule-leaders}
  - stratagem: battlefield-command
    choose: {officer: L, squad: A, order: aim}
    expect: {cp: {attacker: 2}, has: {A: aim}, lacks: {L: aim}, odds: {attacker: A, target: X, hit: 5/6}}
  - {stratagem: battlefield-command, choose: {order: steady}, refused: rule-using-stratagems}
  - {go_to: movement}
  - {move: L, to: [0.5, 2], expect: {has: {A: aim}}}
  - {go_to: fight, turn: defender, expect: {has: {A: aim}}}
  - {go_to: command, expect: {lacks: {A: aim}}}
---
kind: boarding/stratagem
id: brace
faction: marines
side: defender
once_a: battle
when: opponents-shooting-phase
choose: {squad: {unit: friendly}}
do: {give: {modify: wound, by: -1, against: true}, to: squad, until: end-of-phase}
---
kind: boarding/situation
id: l2-only-boarding-stratagems-and-shocked-units-may-be-targets
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 3.5]}
  - {id: X, side: defender, at: [4, 5]}
battle:
  phase: shooting
  cp: {attacker: 3, defender: 3}
  units: {A: {datasheet: troopers}, X: {datasheet: troopers, battle_shocked: true}}
steps:
  - {stratagem: fire-overwatch, refused: rule-stratagems}
  - {stratagem: brace, side: attacker, refused: rule-stratagems}
  - stratagem: brace
    side: defender
    expect: {odds: [{attacker: A, target: X, wound: 1/3}, {attacker: X, target: A, wound: 1/2}]}
  - {go_to: charge, expect: {odds: {attacker: A, target: X, wound: 1/2}}}
  - {stratagem: brace, side: defender, refused: rule-using-stratagems}
  - {go_to: shooting, turn: attacker}
  - {stratagem: brace, side: defender, refused: rule-using-stratagems}
---
kind: boarding/situation
id: l2-a-faction-stratagem-needs-the-faction
layout: range
models: [{id: X, side: defender, at: [4, 5]}]
battle: {phase: shooting, cp: {defender: 3}}
steps:
  - {stratagem: brace, side: defender, refused: rule-stratagems}
---
kind: boarding/situation
id: using-command-re-roll
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 3.5]}
  - {id: B, side: attacker, at: [0.5, 5.5]}
  - {id: J, side: attacker, at: [4, 4.3]}
  - {id: X, side: defender, at: [2.5, 3.5]}
battle: {phase: movement, cp: {attacker: 2, defender: 1}, units: {J: {datasheet: jumpers}}}
steps:
  - {stratagem: command-re-roll, refused: rule-using-stratagems}
  - {roll: advance, unit: B, dice: 1}
  - {stratagem: command-re-roll, side: defender, refused: rule-using-stratagems}
  - {reroll: B, refused: rule-re-rolls}
  - {stratagem: command-re-roll, dice: 6, expect: {cp: {attacker: 1}}}
  - {advance: B, to: [3.6, 5.5]}
  - {go_to: charge}
  - {declare_charge: J, target: X}
  - {roll: charge, unit: J, dice: [1, 1]}
  - {reroll: J, dice: [1, 2]}
  - {stratagem: command-re-roll, dice: [6, 6], refused: rule-re-rolls}
  - {charge: J, expect: {cp: {attacker: 1}, is_not: {J: charged}}}
  - {declare_charge: A, target: X}
  - {roll: charge, unit: A, dice: [1, 2]}
  - {stratagem: command-re-roll, dice: [3, 3]}
  - {charge: A, to: [2, 3.5]}
  - {go_to: fight}
  - {roll: hit, unit: A, dice: 1}
  - {stratagem: command-re-roll, refused: rule-command-points}
---
kind: boarding/situation
id: insane-bravery-and-battle-shock
layout: range
models:
  - {id: A, side: attacker, at: [1.5, 2.5]}
  - {id: B, side: attacker, at: [5.5, 2.5]}
  - {id: C, side: attacker, at: [5.5, 4.3]}
battle: {phase: command, cp: {attacker: 2}, units: {A: {size: 3}, B: {size: 3}, C: {size: 2}}}
steps:
  - {battle_shock: C, refused: rule-battle-shock}
  - {stratagem: insane-bravery, refused: rule-using-stratagems}
  - {battle_shock: A, dice: [3, 3], expect: {is: {A: battle-shocked}, control: {1: nobody}}}
  - {stratagem: insane-bravery, expect: {is_not: {A: battle-shocked}, control: {1: attacker}}}
  - {battle_shock: A, refused: rule-battle-shock}
  - {battle_shock: B, dice: [3, 3]}
  - {stratagem: insane-bravery, refused: rule-using-stratagems}
  - {go_to: command, expect: {is: {B: battle-shocked}, cp: {attacker: 2, defender: 1}}}
  - {go_to: movement, turn: attacker, dice: [3, 4, 3, 4], expect: {is_not: {B: battle-shocked}}}
---
kind: boarding/situation
id: using-counter-offensive
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 3.5]}
  - {id: B, side: attacker, at: [0.5, 5.5]}
  - {id: X, side: defender, at: [1.5, 3.5]}
  - {id: Y, side: defender, at: [1.5, 5.5]}
  - {id: Z, side: defender, at: [5, 3.5]}
battle: {phase: charge, cp: {defender: 2}}
steps:
  - {charge: A, target: X, to: [1.16, 3.5], dice: [2, 2]}
  - {charge: B, target: Y, to: [1.16, 5.5], dice: [2, 2]}
  - {go_to: fight}
  - {stratagem: counter-offensive, side: defender, choose: {squad: Y}, refused: rule-using-stratagems}
  - {fight: A, target: X}
  - {fight: Y, target: B, refused: rule-fighting}
  - {stratagem: counter-offensive, side: defender, choose: {squad: Z}, refused: rule-using-stratagems}
  - {stratagem: counter-offensive, side: defender, choose: {squad: Y}, expect: {cp: {defender: 0}}}
  - {fight: B, target: Y, refused: rule-fighting}
  - {fight: Y, target: B}
  - {fight: X, target: A, refused: rule-fighting}
  - {fight: B, target: Y}
  - {fight: X, target: A}
