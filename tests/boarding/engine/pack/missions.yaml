kind: boarding/situation
id: mechanic-1-entry-zones-and-a-garrison
mission: entries
battle:
  units:
    boss: {side: defender, warlord: true, points: 100}
    x: {side: defender}
    y: {side: defender}
    z: {side: defender}
    w: {side: defender}
    a: {side: attacker}
    b: {side: attacker}
    c: {side: attacker, points: 71}
steps:
  - {deploy: a, at: [0.5, 0.5], refused: rule-deployment}
  - {deploy: x, at: [6.5, 1.5], refused: rule-deployment}
  - {deploy: x, at: [3.5, 3.5], refused: rule-deployment}
  - {deploy: x, at: [6, 0.5], refused: rule-deployment}
  - {deploy: boss, at: [5.5, 0.5], refused: rule-deployment}
  - {deploy: x, at: [5.5, 0.5]}
  - {deploy: y, at: [6.5, 0.5], refused: rule-deployment}
  - {deploy: a, at: [0.5, 0.3]}
  - {deploy: y, at: [6.5, 0.5]}
  - {deploy: b, at: [0.5, 0.7], refused: rule-deployment}
  - {deploy: b, at: [0.5, 1.5], refused: rule-deployment}
  - {deploy: b, at: [1.5, 0.5]}
  - {go_to: next, refused: rule-deployment}
  - {deploy: boss, at: [3.5, 3.5]}
  - {go_to: movement, dice: [3, 3, 2, 5], expect: {turn: defender, cp: {attacker: 1}}}
  - {move: x, to: [5, 1.5]}
  - {deploy: c, at: [0.5, 0.7], refused: rule-reserves}
  - {deploy: z, at: [5.5, 0.5], refused: rule-reserves}
  - {deploy: z, at: [6.5, 1.3]}
  - {deploy: w, at: [6.5, 1.7], refused: rule-reserves}
---
kind: boarding/situation
id: mechanic-1-a-zone-for-the-underdog
mission: entries
battle: {units: {boss: {side: defender, warlord: true, points: 100}, a: {side: attacker, points: 70}}}
steps:
  - {deploy: boss, at: [3.5, 3.5]}
  - {deploy: a, at: [0.5, 1.5]}
  - {go_to: next, dice: [6, 1], expect: {cp: {attacker: 1, defender: 0}}}
---
kind: boarding/situation
id: mechanic-2-a-region-that-nobody-enters
mission: no-go
models: [{id: A, side: attacker, at: [1.8, 4.5]}]
battle: {phase: movement, units: {J: {datasheet: jumpers, side: attacker}}}
steps:
  - {move: A, to: [2.5, 4.5], refused: rule-mission-rules}
  - {move: A, to: [3.3, 4.5], refused: rule-mission-rules}
  - {move: A, via: [1.8, 5.2], to: [2.5, 5.2]}
  - {deep_strike: J, at: [2.5, 4.5], refused: rule-mission-rules}
---
kind: boarding/situation
id: mechanic-2-a-fire-that-stops-one-side
mission: no-go
models: [{id: A, side: attacker, at: [0.5, 3.5]}, {id: X, side: defender, at: [1.5, 3.5]}]
battle: {phase: movement}
steps:
  - {move: A, to: [0.5, 3.4]}
  - {go_to: movement, round: 2}
  - {move: A, to: [0.5, 3.6], refused: rule-mission-rules}
  - {move: A, to: [0.5, 2.5]}
  - {go_to: movement}
  - {move: X, to: [0.5, 3.5]}
---
kind: boarding/situation
id: mechanic-3-lights-out
mission: blackout
models:
  - {id: A, side: attacker, at: [4.5, 3.8]}
  - {id: X, side: defender, at: [0.5, 3.8]}
  - {id: Y, side: defender, at: [1.5, 3.2]}
steps:
  - {go_to: shooting, dice: [4, 3], expect: {is: {l: dark}, is_not: {m: dark}}}
  - {shoot: A, target: X, refused: rule-mission-rules}
  - shoot: A
    target: Y
    expect:
      odds:
        - {attacker: A, target: X, hit: 1/3}
        - {attacker: A, target: X, weapon: blade, hit: 1/2}
        - {attacker: A, target: Y, hit: 1/2}
  - {go_to: command, dice: [1, 6], expect: {is: {m: dark}, is_not: {l: dark}}}
---
kind: boarding/situation
id: mechanic-3-gravity-fails
mission: adrift
models: [{id: A, side: attacker, at: [0.5, 4.5]}]
steps:
  - {go_to: movement, dice: 2}
  - {move: A, to: [0.5, 3.6], refused: rule-moves}
  - {advance: A, to: [0.5, 3.6], refused: rule-mission-rules}
  - {go_to: movement, round: 2, dice: 3}
  - {move: A, to: [0.5, 3.6]}
---
kind: boarding/situation
id: mechanic-4-venting
mission: venting
open: [vault, door]
models: [{id: A, side: attacker, at: [5.5, 5.5]}, {id: X, side: defender, at: [0.5, 3.5]}]
battle: {units: {A: {datasheet: captain}}}
steps:
  - {go_to: command, round: 2, dice: [2, 3], expect: {closed: vault, open: door, wounds: {A: 2, X: 1}}}
  - {go_to: command, round: 3, dice: [6, 6, 1, 1], expect: {wounds: {A: 2, X: 0}}}
---
kind: boarding/situation
id: mechanic-4-a-random-unit-is-haunted
mission: haunting
models: [{id: A, side: attacker, at: [0.5, 3.5]}, {id: B, side: attacker, at: [1.5, 3.5]}]
steps:
  - {go_to: shooting, dice: [2, 1, 1], expect: {is: {B: battle-shocked}, is_not: {A: battle-shocked}}}
---
kind: boarding/situation
id: mechanic-5-radiation-spreads
mission: radiation
models: [{id: A, side: attacker, at: [0.5, 3.5]}, {id: B, side: attacker, at: [1.5, 3.5]}]
battle: {units: {A: {datasheet: captain}, B: {datasheet: captain}}}
steps:
  - {go_to: command, round: 2, expect: {wounds: {A: 5, B: 5}}}
  - {go_to: command, round: 3, expect: {wounds: {A: 4, B: 5}}}
  - {go_to: command, round: 5, expect: {wounds: {A: 2, B: 3}}}
---
kind: boarding/situation
id: mechanic-5-smoke-rolls-on
mission: rolling-smoke
models: [{id: A, side: attacker, at: [0.5, 5.5]}, {id: X, side: defender, at: [0.5, 3.5]}]
steps:
  - {go_to: shooting, expect: {odds: {attacker: A, target: X, cover: true}}}
  - {go_to: shooting, round: 2, expect: {odds: {attacker: A, target: X, cover: false}}}
---
kind: boarding/situation
id: mechanic-6-a-console-acts-on-another-region
mission: consoles
models:
  - {id: A, side: attacker, at: [0.5, 3.5]}
  - {id: B, side: attacker, at: [1.5, 3.5]}
  - {id: X, side: defender, at: [5.5, 5.5]}
battle: {phase: shooting, units: {X: {datasheet: captain}}}
steps:
  - {manoeuvre: purge, unit: B, refused: rule-mission-rules}
  - {manoeuvre: cut-through, unit: A, refused: rule-mission-rules}
  - {manoeuvre: purge, unit: A, expect: {open: vault, wounds: {X: 3}}}
---
kind: boarding/situation
id: mechanic-6-an-action-arms-a-marker-and-a-stratagem-clears-it
mission: consoles
models: [{id: A, side: attacker, at: [1.5, 2.5]}, {id: X, side: defender, at: [5.5, 2.5]}]
battle: {phase: shooting}
steps:
  - {manoeuvre: arm, unit: A, expect: {is_not: {1: armed}}}
  - {go_to: command, expect: {is: {1: armed}, vp: {attacker: 10}}}
  - {stratagem: defuse, expect: {is_not: {1: armed}}}
  - {go_to: shooting}
  - {manoeuvre: arm, unit: X, refused: rule-mission-rules}
  - {go_to: shooting}
  - {manoeuvre: arm, unit: A}
  - {go_to: end, expect: {vp: {attacker: 35, defender: 0}, winner: attacker}}
---
kind: boarding/situation
id: mechanic-7-one-sided-and-stiff-hatchways
silence: {doubtful-step: the fights are left out}
mission: locks
models:
  - {id: A, side: attacker, at: [2.6, 1.5]}
  - {id: B, side: attacker, at: [5.5, 4.6]}
  - {id: X, side: defender, at: [3.4, 1.5]}
battle: {phase: movement}
steps:
  - {operate: A, hatchway: door, refused: rule-mission-rules}
  - {operate: B, hatchway: vault, dice: 3, expect: {closed: vault}}
  - {go_to: movement}
  - {operate: X, hatchway: door, dice: [6, 1], expect: {open: door}}
  - {go_to: movement}
  - {operate: B, hatchway: vault, dice: 4, expect: {open: vault}}
---
kind: boarding/situation
id: mechanic-7-all-open-for-good
mission: power-cut
models: [{id: A, side: attacker, at: [2.6, 1.5]}]
steps:
  - {go_to: movement, round: 2, expect: {open: [door, vault], closed: panel}}
  - {operate: A, hatchway: door, refused: rule-mission-rules}
  - {go_to: end, expect: {open: [door, vault]}}
---
kind: boarding/situation
id: mechanic-8-cutting-through-a-wall
mission: cutting
models: [{id: A, side: attacker, at: [2.6, 2.5]}, {id: B, side: attacker, at: [1, 3.5]}]
battle: {phase: movement}
steps:
  - {move: A, to: [3.5, 2.5], refused: rule-moving}
  - {operate: A, hatchway: panel, refused: rule-mission-rules}
  - {go_to: shooting}
  - {manoeuvre: cut-through, unit: B, refused: rule-mission-rules}
  - {manoeuvre: cut-through, unit: A, dice: 3, expect: {is: {panel: breached}}}
  - {go_to: movement, turn: attacker}
  - {move: A, to: [3.4, 2.5]}
  - {operate: A, hatchway: panel, refused: rule-mission-rules}
---
kind: boarding/situation
id: mechanic-8-a-wall-collapses
mission: collapse
models:
  - {id: A, side: attacker, at: [2.6, 2.5]}
  - {id: B, side: attacker, at: [2, 2.5]}
  - {id: X, side: defender, at: [4.5, 2.5]}
steps:
  - {go_to: shooting, round: 2, expect: {wounds: {A: 0, B: 1}}}
  - {shoot: B, target: X}
---
kind: boarding/situation
id: mechanic-9-a-link-both-ways
mission: tubes
models: [{id: A, side: attacker, at: [3.5, 5.5]}, {id: B, side: attacker, at: [3, 5.3]}]
battle: {phase: movement}
steps:
  - {move: A, to: [3.5, 7], refused: rule-moving}
  - {cross: B, at: [3.5, 7.5], refused: rule-mission-rules}
  - {cross: A, at: [3.5, 8.5], refused: rule-mission-rules}
  - {cross: A, at: [3.5, 7.5]}
  - {cross: A, at: [3.5, 5.5], refused: rule-moves}
  - {go_to: movement, turn: attacker}
  - {cross: A, at: [3.5, 5.5]}
---
kind: boarding/situation
id: mechanic-9-a-one-way-chute-for-one-side
mission: tubes
models: [{id: X, side: defender, at: [6.5, 7.5]}]
battle: {phase: movement, turn: defender}
steps:
  - {cross: X, at: [0.5, 0.5], refused: rule-mission-rules}
  - {go_to: movement, turn: defender}
  - {cross: X, at: [0.5, 0.5]}
  - {go_to: movement, turn: defender}
  - {cross: X, at: [6.5, 7.5], refused: rule-mission-rules}
---
kind: boarding/situation
id: mechanic-10-securable-by-some-and-removed-in-time
mission: relays
models:
  - {id: A, side: attacker, at: [1.2, 2.5]}
  - {id: L, side: attacker, at: [1.8, 2.5]}
  - {id: X, side: defender, at: [5.5, 4.3]}
battle: {phase: shooting, units: {A: {keywords: battleline}, L: {keywords: [battleline, character]}}}
steps:
  - {manoeuvre: secure-site, unit: A, refused: rule-mission-rules}
  - {manoeuvre: secure-site, unit: L, expect: {control: {3: defender}}}
  - {go_to: command, round: 2, expect: {is: {1: secured, 3: removed}, control: {3: nobody}}}
---
kind: boarding/situation
id: mechanic-10-paired-markers
mission: relays
models: [{id: A, side: attacker, at: [1.5, 2.5]}, {id: B, side: attacker, at: [5.5, 4.3]}]
battle: {phase: shooting}
steps:
  - {manoeuvre: overload, unit: B, refused: rule-mission-rules}
  - {manoeuvre: overload, unit: A, expect: {is: {2: removed}, is_not: {1: removed}}}
---
kind: boarding/situation
id: mechanic-11-choose-once-roll-for-cp-and-scout
mission: bridge
models:
  - {id: A, side: attacker, at: [1.5, 1]}
  - {id: B, side: attacker, at: [0.5, 0.5]}
  - {id: X, side: defender, at: [5.5, 2.5]}
battle: {underdog: attacker, choose: {scout: A}}
steps:
  - {move: B, to: [0.5, 1], refused: rule-battle-round}
  - {move: A, to: [1.5, 2.6], refused: rule-moves}
  - {move: A, to: [1.5, 2.5]}
  - {go_to: movement, choose: {pick: sabotage}, expect: {cp: {attacker: 2, defender: 0}}}
  - {go_to: command, dice: 4, expect: {cp: {defender: 2}}}
  - {go_to: command, expect: {closed: door}}
  - {go_to: movement, choose: {pick: sabotage}, refused: rule-mission-rules}
  - {go_to: movement, expect: {open: door, cp: {defender: 3}}}
---
kind: boarding/situation
id: mechanic-11-everyone-creeps-and-losses-earn-cp
mission: ambush
models:
  - {id: A, side: attacker, at: [0.5, 4]}
  - {id: X, side: defender, at: [4, 4]}
  - {id: Y, side: defender, at: [5, 3]}
steps:
  - {move: X, to: [3.5, 4]}
  - {move: Y, to: [4.5, 3]}
  - {move: Y, to: [4.4, 3], refused: rule-battle-round}
  - {go_to: shooting}
  - {shoot: A, target: X, slain: X, dice: [4, 5], expect: {cp: {attacker: 1, defender: 2}}}
---
kind: boarding/situation
id: mechanic-12-kills-the-warlord-and-a-table
mission: headhunt
models:
  - {id: A, side: attacker, at: [0.5, 4]}
  - {id: X, side: defender, unit: guard, at: [4, 4]}
  - {id: Y, side: defender, unit: guard, at: [4, 4.5]}
  - {id: Z, side: defender, at: [0.5, 5.5]}
  - {id: B, side: attacker, at: [2, 5.5]}
battle: {phase: shooting, painted: defender, units: {guard: {warlord: true, points: 150}, Z: {points: 100}}}
steps:
  - {shoot: A, target: guard, slain: X, expect: {vp: {attacker: 0}}}
  - {shoot: B, target: Z, slain: Z, expect: {vp: {attacker: 2, defender: 0}}}
  - {go_to: end, expect: {vp: {attacker: 32, defender: 11}, winner: attacker}}
  - {go_to: next, refused: rule-battle-round}
---
kind: boarding/situation
id: mechanic-12-the-standard-frame-markers-and-conditions
mission: foothold
open: [door]
models:
  - {id: A, side: attacker, at: [1.5, 2.5]}
  - {id: B, side: attacker, at: [5.5, 2.5]}
  - {id: X, side: defender, at: [5.5, 4.3]}
  - {id: Y, side: defender, at: [0.3, 3.5]}
  - {id: Z, side: defender, at: [0.7, 3.5]}
steps:
  - {go_to: command, round: 2, expect: {vp: {attacker: 2, defender: 1}}}
  - {go_to: movement, expect: {vp: {attacker: 17, defender: 1}}}
  - {go_to: movement, expect: {vp: {attacker: 17, defender: 6}}}
  # In the last round, the second player scores only at the end of the turn.
  - {go_to: fight, round: 5, turn: defender, expect: {vp: {attacker: 68, defender: 19}}}
  - {go_to: end, expect: {vp: {attacker: 70, defender: 32}}}
---
kind: boarding/situation
id: mechanic-13-vp-drain-until-none-are-left
mission: siphon
models: [{id: A, side: attacker, at: [1.5, 2.5]}]
steps:
  - {go_to: command, round: 2, expect: {vp: {attacker: 10, defender: 15}}}
  - {go_to: end, expect: {vp: {attacker: 25, defender: 0}}}
---
kind: boarding/situation
id: mechanic-13-vp-change-hands-with-each-kill
mission: blood-price
models: [{id: A, side: attacker, at: [0.5, 4]}, {id: X, side: defender, at: [4, 4]}]
battle: {phase: shooting, turn: defender}
steps:
  - {shoot: X, target: A, slain: A, expect: {vp: {attacker: 30, defender: 60}}}
---
kind: boarding/situation
id: a-rule-may-pick-a-unit-of-its-own-and-name-regions-by-state
mission: odd-names
models: [{id: A, side: attacker, at: [0.5, 4]}]
steps:
  - {go_to: movement, expect: {open: vault, closed: door, wounds: {A: 0}}}
