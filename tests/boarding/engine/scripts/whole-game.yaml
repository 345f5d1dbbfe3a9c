# A step must use exactly its dice, so each list also claims which rolls are made.
kind: boarding/situation
id: targets-are-declared-model-by-model
layout: range
models:
  - {id: A, side: attacker, unit: squad, at: [2.4, 2.6]}
  - {id: B, side: attacker, unit: squad, at: [2.4, 3.4]}
  - {id: X, side: defender, at: [3.6, 2.6]}
  - {id: Y, side: defender, at: [1, 2.6]}
battle: {phase: shooting, units: {squad: {datasheet: gunners}}}
steps:
  - {shoot: squad, attacks: {models: A, weapon: rocket, target: X}, refused: rule-visibility}
  - {shoot: squad, attacks: {weapon: club, target: Y, models: A}, refused: rule-shooting}
  - shoot: squad
    attacks: [{models: A, weapon: plasma-low, target: Y}, {models: A, weapon: plasma-high, target: Y}]
    refused: rule-shooting
  - shoot: squad
    attacks: [{models: A, weapon: pistol, target: Y}, {models: A, weapon: rocket, target: Y}]
    refused: rule-shooting
  - shoot: squad
    attacks: [{models: A, weapon: pistol, target: Y}, {models: B, weapon: rocket, target: Y}]
    dice: [3, 4, 3]
    expect: {wounds: {Y: 0}}
  - {shoot: squad, target: X, rolled: true, refused: rule-shooting}
---
kind: boarding/situation
id: the-target-allocates-among-visible-models
layout: range
models:
  - {id: A, side: attacker, at: [2, 3.2]}
  - {id: B, side: attacker, at: [5, 2.6]}
  - {id: C, side: attacker, at: [5, 3.4]}
  - {id: X, side: defender, unit: crew, at: [3.5, 3.3]}
  - {id: Y, side: defender, unit: crew, at: [3.3, 2.6]}
battle: {phase: shooting, units: {A: {datasheet: gunners}}}
steps:
  - {shoot: A, target: crew, weapon: bomb, rolled: true, dice: [2, 2], choose: {allocate-to: Y}, refused: rule-mission-rules}
  # Y saves, so the next attack in this phase must go to it as well.
  - {shoot: B, target: crew, rolled: true, dice: [4, 4, 4], choose: {allocate-to: Y}}
  - {shoot: C, target: crew, rolled: true, dice: [4, 4, 1]}
  # With X slain, the other two attacks have nowhere to go.
  - {shoot: A, target: crew, weapon: flamer, rolled: true, dice: [3, 4, 1], expect: {wounds: {crew: 0}}}
---
kind: boarding/situation
id: criticals
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 3.5]}
  - {id: B, side: attacker, at: [0.5, 4.5]}
  - {id: X, side: defender, unit: crew, at: [3, 3.7]}
  - {id: Y, side: defender, unit: crew, at: [3, 4.3]}
battle:
  phase: shooting
  units: {A: {datasheet: gunners}, B: {datasheet: gunners}, crew: {datasheet: troopers}}
steps:
  # A 6 to hit and 2 more hits. The first goes straight to its save, and the others fail to wound.
  - {shoot: A, target: crew, weapon: needler, rolled: true, dice: [6, 2, 1, 5, 5], expect: {wounds: {crew: 3}}}
  # A 4 is critical. It waits for the bomb to slay the wounded model, and then allows no save.
  - shoot: B
    attacks: [{weapon: ripper, target: crew}, {weapon: bomb, target: crew}]
    dice: [3, 4, 3, 3, 2, 2]
    expect: {wounds: {crew: 0}}
---
kind: boarding/situation
id: half-range-torrent-hazards-and-one-shot
layout: range
models:
  - {id: A, side: attacker, at: [1, 4]}
  - {id: X, side: defender, unit: crew, at: [2.5, 4]}
  - {id: Y, side: defender, unit: crew, at: [3, 4]}
battle: {phase: shooting, units: {A: {datasheet: gunners}, crew: {datasheet: gunners}}}
steps:
  - shoot: A
    attacks:
      - {weapon: plasma-high, target: crew}
      - {weapon: fuser, target: crew}
      - {weapon: rocket, target: crew}
    # The plasma misses. The fuser hits twice on 3s, for 3 and 1 of 3. The rocket misses. A hazard.
    dice: [1, 3, 2, 3, 2, 1, 1]
    expect: {wounds: {crew: 4, A: 1}}
  - {go_to: shooting, turn: attacker, dice: [6, 6]}
  - {shoot: A, target: crew, weapon: rocket, rolled: true, refused: rule-weapon-abilities}
  # One attack, which wounds on its re-roll.
  - {shoot: A, target: crew, weapon: flamer, rolled: true, dice: [1, 1, 4, 3], expect: {wounds: {crew: 3}}}
---
kind: boarding/situation
id: stealth-invulnerable-saves-and-feel-no-pain
layout: range
models:
  - {id: A, side: attacker, at: [4, 4]}
  - {id: B, side: attacker, at: [0.5, 3.5]}
  - {id: X, side: defender, at: [5, 4.4]}
battle: {phase: shooting, units: {A: {datasheet: gunners}, X: {datasheet: ghost}}}
steps:
  - {shoot: B, target: X, rolled: true, refused: rule-core-abilities}
  - expect: {odds: {attacker: A, target: X, weapon: fuser, hit: 1/2, unsaved: 1/2, damage: 5/6}}
  - {shoot: A, target: X, weapon: fuser, rolled: true, dice: [3, 4, 2, 3, 5, 6, 4], expect: {wounds: {X: 2}}}
  - {stratagem: scald, dice: [5, 1], expect: {wounds: {X: 1}}}
---
kind: boarding/situation
id: a-vehicle-in-a-fight
silence: {doubtful-step: the fight is left out}
layout: range
models:
  - {id: W, side: attacker, at: [2, 4]}
  - {id: A, side: attacker, at: [0.5, 5.5]}
  - {id: X, side: defender, at: [2.5, 4]}
  - {id: Y, side: defender, at: [2, 5.7]}
battle: {phase: shooting, units: {W: {datasheet: walker}, X: {datasheet: troopers}}}
steps:
  - expect:
      odds:
        - {attacker: W, target: Y, weapon: cannon, hit: 1/2}
        - {attacker: W, target: Y, weapon: pistol, hit: 2/3}
        - {attacker: Y, target: W, hit: 1/3}
  - {shoot: A, target: X, rolled: true, refused: rule-shooting}
  - {shoot: W, target: X, weapon: bomb, rolled: true, refused: rule-shooting}
  - {shoot: W, attacks: [{weapon: cannon, target: Y}, {weapon: pistol, target: X}], dice: [3, 2]}
  - {go_to: shooting}
  # It explodes on a 6: 1 wound to X, and Y is just within 6 inches.
  - {shoot: Y, target: W, rolled: true, dice: [5, 6, 6, 1, 3], expect: {wounds: {W: 0, X: 1, Y: 0, A: 1}}}
---
kind: boarding/situation
id: reactions-in-the-middle-of-an-attack
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 4]}
  - {id: B, side: attacker, at: [0.5, 5]}
  - {id: X, side: defender, at: [3, 4.5]}
battle: {phase: shooting, cp: {attacker: 2, defender: 2}, units: {X: {datasheet: troopers}}}
steps:
  # The 4 misses a target that ducks, and is re-rolled. So is the failed save, in vain.
  - shoot: A
    target: X
    rolled: true
    dice: [4, 5, 4, 2, 1]
    choose: {when-targeted: duck, after-die-1: command-re-roll, after-die-4: command-re-roll}
    expect: {wounds: {X: 1}, cp: {attacker: 1, defender: 0}}
  - {stratagem: command-re-roll, refused: rule-using-stratagems}
---
kind: boarding/situation
id: a-success-may-be-re-rolled-for-a-critical
layout: range
models: [{id: A, side: attacker, at: [0.5, 4]}, {id: X, side: defender, at: [2, 4]}]
battle: {phase: shooting, units: {A: {datasheet: gunners}}}
steps:
  - {shoot: A, target: X, weapon: flamer, rolled: true, dice: [1, 4, 1], choose: {re-roll-die-2: re-roll}, expect: {wounds: {X: 1}}}
---
kind: boarding/situation
id: overwatch-a-charge-and-a-fight
layout: range
models:
  - {id: A, side: attacker, unit: squad, at: [1, 4]}
  - {id: B, side: attacker, unit: squad, at: [0.5, 4]}
  - {id: C, side: attacker, unit: squad, at: [0.2, 4.3]}
  - {id: X, side: defender, at: [2.5, 4]}
battle: {phase: shooting, turn: defender, first: defender, units: {squad: {datasheet: gunners}, X: {datasheet: gunners}}}
silence: {doubtful-step: the models stop short to show who fights}
steps:
  - {manoeuvre: set-overwatch, unit: X}
  - {go_to: charge, turn: attacker}
  - {declare_charge: squad, target: X}
  - {overwatch: X, attacks: [{weapon: plasma-low, target: squad}, {weapon: flamer, target: squad}], dice: [5, 1, 4, 1], expect: {wounds: {squad: 11}}}
  - {overwatch: X, target: squad, rolled: true, refused: rule-set-overwatch}
  - {charge: squad, to: [[2.05, 4], [1.6, 4], [1.15, 4.2]], dice: [3, 3]}
  - {go_to: fight}
  - {fight: X, rolled: true, refused: rule-fighting}
  - {fight: squad, attacks: {models: [A, B], weapon: club, target: X}, refused: rule-engagement-range}
  - {pile_in: squad, routes: {A: [2.165, 4], B: [1.83, 4]}}
  - {fight: squad, attacks: {models: A, weapon: club, target: X}, refused: rule-fighting}
  - {fight: squad, attacks: [{weapon: club, target: X}, {weapon: pike, target: X}], refused: rule-fighting}
  # A and B each have a pike, which wounds on 3s after a charge, and a boot.
  - {fight: squad, attacks: [{weapon: pike, target: X}, {weapon: boot, target: X}], dice: [3, 3, 3, 2, 1, 1], expect: {wounds: {X: 3}}}
  - {fight: X, rolled: true, dice: [1, 1]}
---
kind: boarding/situation
id: a-charge-keeps-clear-of-other-units
layout: range
models:
  - {id: A, side: attacker, at: [0.5, 4]}
  - {id: Y, side: defender, at: [1.5, 4.4]}
  - {id: X, side: defender, at: [3, 4]}
battle: {phase: charge}
steps:
  - {declare_charge: A, target: X}
  - {charge: A, to: [2.665, 4], dice: [6, 6], refused: rule-charging}
  - {charge: A, via: [[1.5, 3.7]], to: [2.665, 4], dice: [6, 6], expect: {is: {A: charged}}}
---
kind: boarding/situation
id: consolidation-shuns-an-unseen-enemy-that-was-engaged
layout: range
models:
  - {id: A, side: attacker, base: 20, at: [1, 4]}
  - {id: F, side: attacker, base: 22, at: [1.24, 4]}
  - {id: X, side: defender, base: 20, at: [1.46, 4]}
battle: {phase: fight, turn: defender}
steps:
  - {fight: A}
  - {consolidate: A, via: [[1, 4.3]], to: [1.35, 4.3], refused: rule-consolidation}
---
kind: boarding/situation
id: a-friend-lends-its-toughness-and-resisting-is-a-choice
layout: range
models:
  - {id: A, side: attacker, at: [2.7, 1.3]}
  - {id: B, side: attacker, at: [2.7, 1.7]}
  - {id: X, side: defender, at: [3.3, 1.5]}
battle: {phase: movement, units: {B: {datasheet: walker}}}
steps:
  - {operate: B, hatchway: door, dice: [1, 6], expect: {closed: door}}
  - {operate: A, hatchway: door, dice: [2, 3], expect: {open: door}}
---
kind: boarding/situation
id: an-enemy-need-not-resist
layout: range
models: [{id: A, side: attacker, at: [2.7, 1.5]}, {id: X, side: defender, at: [3.3, 1.5]}]
battle: {phase: movement}
steps:
  - {operate: A, hatchway: door, choose: {resisted-by: pass}, expect: {open: door}}
---
kind: boarding/situation
id: a-flyer-is-never-faster-and-a-shooter-starts-no-action
layout: range
models: [{id: A, side: attacker, at: [0.5, 4]}, {id: B, side: attacker, at: [0.5, 5]}, {id: X, side: defender, at: [4, 5]}]
battle: {phase: movement, units: {A: {datasheet: slow-flyer}}}
steps:
  - {move: A, to: [2.2, 4], refused: rule-fly}
  - {move: A, to: [2, 4]}
  - {go_to: shooting}
  - {shoot: B, target: X}
  - {manoeuvre: hack, unit: B, refused: rule-actions}
  - {manoeuvre: hack, unit: A}
---
kind: boarding/situation
id: a-split-unit-loses-models-and-late-reserves-are-lost
mission: drill
open: door
models:
  - {id: A, unit: squad, side: attacker, at: [2.7, 1.5]}
  - {id: B, unit: squad, side: attacker, at: [3.3, 1.5]}
  - {id: C, unit: squad, side: attacker, at: [3.7, 1.5]}
battle: {phase: movement, units: {late: {side: defender}}}
steps:
  - {operate: squad, hatchway: door, expect: {wounds: {squad: 3}}}
  - {go_to: command, expect: {wounds: {squad: 2}}}
  - {go_to: fight, turn: defender, round: 4, expect: {wounds: {late: 1}}}
  - {go_to: end, expect: {wounds: {late: 0}}}
questions:
  - {distance: [B, C], is: 0.27}
---
kind: boarding/situation
id: desperate-escape-and-the-limit-on-cp
layout: range
models:
  - {id: A, unit: squad, side: attacker, at: [2, 4]}
  - {id: B, unit: squad, side: attacker, at: [2, 4.5]}
  - {id: X, side: defender, at: [2.5, 4]}
battle: {phase: movement, units: {squad: {battle_shocked: true}}}
steps:
  - {fall_back: squad, to: [[1, 4], [1, 4.5]], dice: [2, 3], choose: {lose-model: A}, expect: {wounds: {squad: 1}}}
  - {stratagem: scrounge, expect: {cp: {attacker: 1}}}
  - {go_to: shooting}
  - {stratagem: scrounge, expect: {cp: {attacker: 1}}}
  - {go_to: command, round: 2}
  - {stratagem: scrounge, expect: {cp: {attacker: 4}}}
questions:
  - {engaged: [B, X], is: false}
---
kind: boarding/situation
id: infiltrators
mission: drill
battle: {units: {G: {datasheet: ghost, side: defender}, A: {side: attacker}}}
steps:
  - {deploy: G, at: [1, 3], refused: rule-core-abilities}
  - {deploy: G, at: [1, 4]}
  - {deploy: A, at: [5, 4], refused: rule-deployment}
  - {deploy: A, at: [0.5, 0.5]}
  - {go_to: command}
---
kind: boarding/situation
id: a-unit-too-large-for-its-zone-may-wait
mission: drill
battle: {units: {horde: {side: defender, size: 10}}}
steps:
  - {go_to: command, expect: {is: {horde: in-reserve}}}
---
kind: boarding/detachment
id: marksmen
faction: marines
units: [{unit: troopers, points: {5: 100}}]
rules: {aim: {apply: {modify: hit, by: 1}}}
changes: [{gains: {core: Stealth}}]
---
kind: boarding/situation
id: a-script-gives-a-side-a-detachment
layout: range
models: [{id: A, side: attacker, at: [1, 4]}, {id: X, side: defender, at: [3, 4]}]
battle: {phase: shooting, detachments: {attacker: marksmen}}
steps:
  - expect: {odds: [{attacker: A, target: X, hit: 2/3}, {attacker: X, target: A, hit: 1/3}]}
