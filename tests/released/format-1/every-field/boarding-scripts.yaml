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
  - {shoot: A, target: Z, weapon: pistol}
  - {shoot: B, target: Y, weapon: rifle, refused: rule-shooting}
  - {shoot: B, target: X, refused: rule-shooting}
  - {shoot: B, target: Y, weapon: pistol}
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
battle: {phase: shooting, units: {crew: {datasheet: troopers, wargear: {scanner: 1}}}}
steps:
  - expect: {odds: {attacker: Y, target: A, weapon: rifle, hit: 7/9}}
  - {shoot: A, target: crew, slain: X, expect: {odds: {attacker: Y, target: A, weapon: rifle, hit: 2/3}}}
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
---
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
kind: boarding/stratagem
id: beam-in
cost: 0
when: your-movement-phase
choose: {squad: {unit: friendly, is: in-reserve}}
do: {grant: deep-strike, to: squad, until: end-of-phase}
---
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
id: haunting
layout: range
entry_zones: {attacker: a, defender: d}
rules:
  - when: end-of-your-movement-phase
    choose: {victim: {unit: friendly, random: true}}
    do: {shock_test: victim}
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
id: odd-names
layout: range
entry_zones: {attacker: a, defender: d}
states: {jammed: jammed}
rules:
  - {when: start-of-battle, do: {set: jammed, of: c}}
  - when: start-of-your-movement-phase
    choose: {unit: {unit: friendly}, hatch: {hatchway: any, of: jammed}}
    do: [{open: hatch}, {mortal_wounds: 1, to: unit}, {shock_test: unit}]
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
id: mechanic-7-all-open-for-good
mission: power-cut
models: [{id: A, side: attacker, at: [2.6, 1.5]}]
steps:
  - {go_to: movement, round: 2, expect: {open: [door, vault], closed: panel}}
  - {operate: A, hatchway: door, refused: rule-mission-rules}
  - {go_to: end, expect: {open: [door, vault]}}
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
id: core-a-unit-stays-one-group
layout: range
battle: {units: {squad: {side: defender, size: 4}}}
steps:
  - {deploy: squad, at: [[1, 5], [1.4, 5], [3, 5], [3.4, 5]], refused: rule-coherency}
  - {deploy: squad, at: [[1, 5], [1.4, 5], [2.2, 5], [2.6, 5]]}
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
kind: boarding/layout
id: range
terrain: {boarding-set: 2}
hatchways: {door: [3, 1.5], vault: [5.5, 5]}
walls: {panel: [3, 2.5]}
plan: |
  .   .   .   +   .   .   .   .
    a   a     |         d   d
  .   .   .   +   .   .   .   .
    u         H             r
  .   .   .   +   .   .   .   .
        1     |         2
  .   .   .   +   .   .   .   .
    l   m       n
  .   .   .   .   .   .   .   .
    p       x           3   q
  .   .   .   .   .   +-H-+   .
                      | c |
  .   .   .   .   .   +   +   .
---
kind: boarding/faction
id: marines
---
kind: boarding/unit
id: troopers
faction: marines
keywords: [infantry, battleline]
models: {trooper: {move: 6, toughness: 4, save: 3+, wounds: 2, leadership: 6+, control: 2}}
weapons:
  rifle: {range: 24, attacks: 2, skill: 3+, strength: 4}
  pistol: {range: 12, skill: 3+, strength: 4, abilities: [Pistol]}
  knife: {attacks: 3, skill: 4+, strength: 4}
wargear:
  scanner: {apply: {reroll: hit, only_ones: true}}
options: [{take: scanner, most: 1}]
---
kind: boarding/unit
id: captain
faction: marines
keywords: [infantry, character]
models: {captain: {move: 6, toughness: 4, save: 3+, wounds: 5, leadership: 6+}}
weapons:
  carbine: {range: 18, attacks: 2, skill: 2+, strength: 4, abilities: [Assault]}
  pistol: {range: 12, skill: 2+, strength: 4, abilities: [Pistol]}
  sword: {attacks: 5, skill: 2+, strength: 4}
leads: [troopers]
leader_abilities:
  aim: {apply: {modify: hit, by: 1, attacks: ranged}}
  steady: {apply: {grant: hold-steady}}
---
kind: boarding/unit
id: jumpers
faction: marines
keywords: [infantry, fly]
core: [Deep Strike, Scouts 6]
models: {jumper: {move: 12, toughness: 8, save: 3+}}
weapons:
  mortar: {range: 48, skill: 4+, strength: 5, abilities: [Indirect Fire]}
abilities:
  boosters: {apply: [{modify: move, by: 2}, {reroll: charge}]}
---
kind: boarding/situation
id: salvage-rights-played-out
mission: salvage-rights
battle:
  rosters: {attacker: third-night-watch, defender: barons-welcome}
  painted: defender
steps:
  - {deploy: bilge-baron, at: [6.5, 2.6]}
  - deploy: watch-troopers
    at: [[0.3, 10.15], [0.6, 10.15], [0.3, 10.45], [0.6, 10.45], [0.3, 10.75]]
  - {deploy: mother-rust, at: [6.5, 0.5]}
  - {deploy: watch-captain, at: [0.5, 12.5]}
  - {deploy: doorbreaker, at: [6.5, 9.5]}
  - {deploy: lockwright, at: [0.5, 5.5], refused: rule-deployment} # nobody is the Underdog
  - {deploy: lockwright, at: [0.6, 0.6]}
  - {deploy: spark-moths, at: [[6.3, 12.3], [6.7, 12.3], [6.5, 12.7]]}
  - {go_to: next, refused: rule-deployment}
  - {deploy: bulwarks, at: [[0.25, 3.25], [0.7, 3.25], [0.5, 3.7]]}

  # Round 1
  - {go_to: movement, dice: [5, 2], expect: {round: 1, turn: attacker, cp: {attacker: 1}}}
  - move: watch-troopers
    routes:
      watch-troopers.2: [[0.7, 9.72], [1.55, 9.75]]
      watch-troopers.1: [[0.55, 9.65], [1.15, 9.6]]
      watch-troopers.4: [[0.6, 9.95]]
    expect: {control: {5: attacker}}
  - {move: lockwright, to: [1.7, 1.5]}
  - {deploy: watch-troopers-2, at: [[0.2, 0.2], [0.5, 0.2], [0.8, 0.2], [0.2, 0.5], [0.5, 0.5]]}
  - {go_to: shooting}
  - {manoeuvre: secure-site, unit: watch-troopers}
  - {go_to: movement}
  - {advance: bilge-baron, via: [6.4, 3.4], to: [5.4, 3.35], dice: 2}
  - deep_strike: hull-crawlers
    at: [[4.3, 11.3], [4.3, 10.9], [4.6, 11.1]]
    expect: {control: {1: defender, 4: defender}}

  # Round 2
  - {go_to: movement, expect: {is: {5: secured}, vp: {attacker: 5, defender: 0}}}
  - move: watch-troopers
    routes:
      watch-troopers.2: [[2.4, 9.35]]
      watch-troopers.1: [[2, 9.35]]
      watch-troopers.4: [[0.7, 9.7], [1.5, 9.4]]
      watch-troopers.3: [[0.5, 9.7], [1, 9.55]]
      watch-troopers.5: [[0.5, 9.7]]
  - {move: lockwright, via: [2.3, 1.5], to: [2.7, 1.7]}
  - {move: watch-captain, to: [2, 12.5]}
  - operate: watch-troopers
    hatchway: [2.5, 9]
    expect: {open: [[2.5, 9]], control: {2: attacker, 5: attacker}}
  - {go_to: movement, expect: {vp: {attacker: 5, defender: 10}}}

  # Round 3
  - {go_to: movement, expect: {vp: {attacker: 15}, cp: {attacker: 5}}}
  - {move: watch-captain, to: [3.4, 12.4]}
  - {go_to: shooting}
  - {shoot: watch-captain, target: hull-crawlers, slain: hull-crawlers.1}
  - {go_to: charge}
  - {declare_charge: watch-captain, target: hull-crawlers}
  - {roll: charge, unit: watch-captain, dice: [1, 2]}
  - {stratagem: command-re-roll, dice: [3, 3], expect: {cp: {attacker: 4}}}
  - {charge: watch-captain, to: [4.25, 11.4]}
  - {go_to: fight}
  - {fight: watch-captain, slain: hull-crawlers.2}
  - {fight: hull-crawlers, wounded: {watch-captain.1: 2}, expect: {control: {4: nobody}}}
  - go_to: movement
    dice: [1, 2]
    expect: {is: {hull-crawlers: battle-shocked}, control: {4: attacker}, vp: {defender: 15}}
  - {go_to: fight}
  - {fight: watch-captain, slain: hull-crawlers.3}

  # Rounds 4 and 5: the Attacker holds three markers, and the Defender one.
  - {go_to: command, round: 5, expect: {vp: {attacker: 30, defender: 20}}}
  - {go_to: fight, turn: defender, expect: {vp: {attacker: 45, defender: 20}}}
  # The assessor gives 10 VP a marker, and the Defender's army is painted.
  - {go_to: end, expect: {vp: {attacker: 75, defender: 45}, winner: attacker}}
