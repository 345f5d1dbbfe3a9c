# A zone is 3.82 inches. A wall runs down x = 3 as far as y = 3, with `door` at y = 1.5.
case: after-advancing
enhancement: {apply: {can: [<charge|manoeuvre>, <shoot|manoeuvre>], after: <advance|fall-back>}}
battle: {phase: movement}
steps:
  - {advance: A, to: [[1.2, 4]], dice: [1], expect: {is: {A: [advanced, picked-to-move]}}}
  - {go_to: shooting}
  - {shoot: A, target: X, expect: {is: {A: picked-to-shoot}, is_not: {A: [picked-to-move, stationary]}}}
  - {go_to: charge}
  - {declare_charge: A, target: X, expect: {is: {A: picked-to-charge}}}
---
case: after-falling-back
stratagem:
  when: <your-unit-falls-back|your-unit-advances>
  do: {give: {can: <manoeuvre|shoot>, after: fall-back}, to: unit, until: <end-of-turn|end-of-phase>}
at: {X: [1.5, 4]}
battle: {phase: movement}
steps:
  - {fall_back: A, to: [[0.5, 4]]}
  - {stratagem: CARD, expect: {is: {A: fell-back}}}
  - {go_to: shooting}
  - {manoeuvre: set-to-defend, unit: A}
---
case: through-models
enhancement:
  apply: {moves_through: <models|walls>, during: <normal|charge>}
at: {X: [1.6, 4]}
battle: {phase: movement}
steps:
  - {move: A, to: [[1.7, 4]], refused: rule-moving}
  - {move: A, to: [[2.1, 4]], refused: rule-moves}
  - {move: A, to: [[2.4, 4]]}
---
case: through-some-models
enhancement: {apply: {moves_through: models, only: {unit: <friendly|any>}}}
at: {B: [1, 4.4], X: [1.6, 4]}
battle: {phase: movement}
steps: [{move: A, to: [[2.4, 4]], refused: rule-moving}, {move: A, to: [[1, 4.8]]}]
---
case: through-walls
enhancement: {apply: {moves_through: walls, at_most: <4|5>}}
at: {A: [2.5, 2.5], X: [3.5, 0.5]}
battle: {phase: movement}
steps:
  - {move: A, to: [[3, 2.5]], refused: rule-moving}
  - {move: A, to: [[3.7, 2.5]], refused: rule-moving}
  - {move: A, to: [[3.5, 2.5]]}
---
case: slowed
enhancement: {apply: [{halve: [<move|objective-control>, <charge|advance>]}, {fix: advance, at: <2|3>}]}
battle: {phase: movement}
steps:
  - {move: A, to: [[1.9, 4]], refused: rule-moves}
  - {advance: A, to: [[2.4, 4]], refused: rule-moves}
  - {go_to: charge}
  - {charge: A, target: X, to: [[2.66, 4]], dice: [6, 6], refused: rule-charging}
---
case: never-below
enhancement: {apply: {modify: objective-control, by: -2, least: <1|2>}}
at: {A: [1.5, 2.5], X: [1.1, 2.5]}
battle: {units: {A: {datasheet: troopers}}}
steps: [{expect: {control: {1: nobody}}}]
---
case: desperate-escape
stratagem:
  when: <enemy-unit-picked-to-fall-back|enemy-unit-picked-to-shoot>
  choose: {squad: {unit: friendly, engaged_with: unit}}
  do: {give: [<desperate_escape|{has: Stealth}>, {modify: desperate-escape, by: <-1|1>}], to: unit, until: end-of-phase}
at: {X: [1.5, 4], Y: [3, 4]}
battle: {phase: movement}
steps: [{fall_back: A, to: [[0.5, 4]], choose: {in-answer: CARD}, dice: [3], expect: {wounds: {A: 0}}}]
---
case: passed-without-a-roll
enhancement: {apply: {passes: <desperate-escape|hazardous>}}
at: {X: [1.5, 4]}
battle: {phase: movement, units: {A: {battle_shocked: true}}}
steps: [{fall_back: A, to: [[0.5, 4]]}]
---
case: a-surge
stratagem:
  when: enemy-unit-has-shot
  choose: {squad: {unit: friendly, targeted_by: unit}}
  do: {move: <D6|D3>, unit: squad<, towards: unit|><, into: unit|>}
steps:
  - {shoot: A, target: X}
  - {stratagem: CARD, side: defender, dice: [6]}
  - {move: X, to: [[3.5, 4]], refused: rule-mission-rules}
  - {move: X, to: [[1.5, 4]], refused: rule-mission-rules}
  - {move: X, to: [[1.44, 4]], expect: {is: {A: engaged}}}
---
case: a-surge-round-a-friend
stratagem:
  when: your-shooting-phase
  choose: {squad: {unit: friendly, within: {inches: 7, of: {unit: enemy}}, is_not: battle-shocked}}
  do: {move: <4|6>, unit: squad, towards: {unit: enemy}}
at: {B: [1.6, 4]}
battle: {units: {B: {battle_shocked: true}}}
steps:
  - {stratagem: CARD}
  - {move: A, to: [[1.05, 4]], refused: rule-mission-rules}
  - {move: A, to: [[1.5, 4.34]], refused: rule-mission-rules}
  - {move: A, via: [[1.5, 4.34], [1.66, 4.345]], to: [[1.93, 4.275]]}
---
case: a-surge-round-a-wall
stratagem:
  when: your-shooting-phase
  choose: {squad: {unit: friendly}}
  do: {move: 3, unit: squad<, towards: {unit: enemy}|>}
at: {A: [2.5, 2.5], X: [3.6, 2]}
steps:
  - {stratagem: CARD}
  - {move: A, to: [[2.6, 2.8]], refused: rule-mission-rules}
---
case: a-whole-squad-surges
stratagem:
  when: your-shooting-phase
  choose: {squad: {unit: friendly}}
  do: {move: 4, unit: squad<, towards: {unit: enemy}|>}
at: {A2: [0.2, 4]}
steps:
  - {stratagem: CARD}
  - {move: A, to: [[1.5, 4], [0.7, 4]], refused: rule-mission-rules}
  - {move: A, to: [[2.04, 4], [1.22, 4]]}
---
case: on-through-the-hatchway
stratagem:
  when: your-unit-opens-hatchway
  do: {move: <its-move|3>, unit: unit<, through: that-hatchway|>}
at: {A: [2.7, 1.5]}
battle: {phase: movement}
steps:
  - {operate: A, hatchway: door, expect: {is: {A: opened-hatchway}}}
  - {stratagem: CARD}
  - {move: A, to: [[2.2, 1.5]], refused: rule-mission-rules}
  - {move: A, to: [[4, 1.5]]}
---
case: off-the-ramp
stratagem:
  when: your-unit-set-up
  if: {unit: unit, in_entry_zone: <you|opponent>, is: set-up, is_not: deep-struck}
  do: {move: <advance|its-move>, unit: unit}
battle: {phase: movement, units: {B: {side: attacker}}}
steps:
  - {deploy: B, at: [[0.5, 0.5]]}
  - {stratagem: CARD}
  - {advance: B, to: [[0.5, 2.5]], dice: [2], expect: {is: {B: advanced}}}
---
case: a-close-deep-strike
stratagem:
  when: <your-reinforcements-step|your-movement-phase>
  choose: {squad: {unit: friendly, is: in-reserve}}
  do: {give: [{has: Deep Strike}, {deep_strike_beyond: <6|3>}], to: squad, until: end-of-phase}
battle: {phase: movement, units: {B: {side: attacker}}}
steps:
  - {stratagem: CARD}
  - {move: A, to: [[1, 4.5]], refused: rule-operating-hatchways}
  - {deep_strike: B, at: [[4.6, 4]], refused: rule-deep-strike}
  - {deep_strike: B, at: [[5, 4]], expect: {is: {B: deep-struck}}}
---
case: into-reserve
enhancement:
  when: <end-of-your-shooting-phase|end-of-your-charge-phase>
  if: {round: 1}
  do:
    - {withdraw: bearer}
    - each_time: <end-of-your-movement-phase|end-of-your-fight-phase>
      if: {unit: bearer, is: <in-reserve|on-battlefield>}
      do: {destroy: bearer}
      until: <end-of-your-next-turn|end-of-turn>
steps:
  - {go_to: next, expect: {is: {A: in-reserve}}}
  - {go_to: movement, round: 2, turn: attacker, expect: {wounds: {A: 1}}}
  - {go_to: next, expect: {wounds: {A: 0}}}
---
case: doors-close-behind
stratagem:
  when: your-movement-phase
  choose:
    squad: {unit: friendly, is_not: <picked-to-move|stationary>}
    gate: {hatchway: any, within: {inches: 1, of: squad}}
  do:
    - {operate: gate, unit: squad}
    - each_time: this-unit-ends-normal-move
      of: squad
      do: {choose: {last: {hatchway: any, <crossed_by: squad|is: closed>}}, do: {close: last}}
      until: end-of-phase
at: {A: [2.7, 1.5]}
battle: {phase: movement}
steps:
  - {stratagem: CARD, expect: {open: [door]}}
  - {move: A, to: [[4, 1.5]], expect: {closed: [door]}}
---
case: only-once
stratagem:
  when: your-shooting-phase
  do: {each_time: your-unit-has-shot, do: {mortal_wounds: 1, to: that-unit}, once: <true|false>, until: end-of-turn}
at: {B: [1, 4.6]}
steps:
  - {stratagem: CARD}
  - {shoot: A, target: X}
  - {shoot: B, target: X, expect: {wounds: {A: 0, B: 1}}}
---
case: the-far-side
enhancement:
  when: this-unit-opens-hatchway
  for_each:
    foe:
      unit: enemy
      across: {hatchway: that-hatchway, from: bearer, wholly: <true|false>}
      <sees: that-hatchway|is_not: engaged>
  do: {mortal_wounds: 1, to: foe}
at: {A: [2.7, 1.5], X: [4.2, 1.5], Y: [3.6, 2.2], Y2: [3.3, 2.8], Y3: [2.7, 3.3], Z: [4.6, 1.5]}
battle: {phase: movement, units: {X: {datasheet: troopers}}}
steps: [{operate: A, hatchway: door, expect: {wounds: {X: 1, Y: 3, Z: 1}}}]
---
case: which-hatchway
enhancement:
  when: this-unit-picked-to-shoot
  for_each: {gate: {hatchway: any, <opened_by: unit|is: closed>, beside: unit, visible_to: unit}}
  do: {close: gate}
at: {A: [2.7, 1.5], X: [1, 1.5]}
battle: {phase: movement}
steps:
  - {operate: A, hatchway: door}
  - {go_to: next}
  - {shoot: A, target: X, expect: {closed: [door]}}
---
case: through-the-wall-by-the-tape
stratagem:
  when: your-shooting-phase
  choose: {squad: {unit: friendly}}
  for_each: {foe: {unit: enemy, within: {inches: 3, of: squad, straight: <true|false>}}}
  do: {mortal_wounds: 1, to: foe}
at: {A: [2.6, 0.5], X: [3.4, 0.5]}
steps: [{stratagem: CARD, expect: {wounds: {X: 0}}}]
---
case: a-shove
enhancement: {apply: {contest: <opening|closing>, by: <2|1>, may_reroll: <true|false>}}
at: {A: [2.7, 1.5], X: [3.3, 1.5]}
battle: {phase: movement}
steps: [{operate: A, hatchway: door, dice: [1, 5, 4], expect: {open: [door]}}]
---
case: no-contest
enhancement: {apply: {contest: opening, by: 1, unopposed: <true|false>}}
at: {A: [2.7, 1.5], X: [3.3, 1.5]}
battle: {phase: movement}
steps: [{operate: A, hatchway: door, expect: {open: [door]}}]
---
case: a-charge-in-the-dark
enhancement:
  also: {apply: {charge_unseen: {unit: enemy, keyword: <infantry|beast>}}}
  when: this-unit-declares-charge
  for_each: {foe: {unit: enemy<, charged_by: unit|>}}
  do: {shock_test: foe}
at: {A: [2.5, 2.3], X: [3.5, 2.3], Y: [1, 4]}
battle: {phase: charge}
steps: [{declare_charge: A, target: X, dice: [1, 1], expect: {is: {X: battle-shocked}}}]
---
case: no-charges-into-a-region
rules:
  - apply: {cannot_target: {unit: any, wholly_in: <n|x>}, with: <charge|melee>}
  - for_each: {squad: {unit: any, in: <l|p>}}
    apply: {cannot: be-charged}
at: {X: [3.5, 3.5], Y: [0.5, 3.3], A: [2, 4.5]}
battle: {phase: charge}
steps:
  - {declare_charge: A, target: X, refused: rule-mission-rules}
  - {declare_charge: A, target: Y, refused: rule-mission-rules}
---
case: the-impact
enhancement:
  when: <this-unit-ends-charge|this-unit-declares-charge>
  choose: {foe: {unit: enemy, engaged_with: bearer}}
  do: {mortal_wounds: {on: <4+|5+>, per_model: <unit|foe>, most: <2|3>}, to: foe}
at: {A2: [1, 4.4], A3: [1, 3.6], X: [2, 4]}
battle: {phase: charge, units: {X: {datasheet: captain}}}
steps:
  - charge: A
    target: X
    to: [[1.66, 4], [1.9, 4.33], [1.9, 3.67]]
    dice: [4, 4, 4, 4, 6]
    expect: {wounds: {X: 3}}
---
case: a-long-consolidation
enhancement: {apply: {short_move: <consolidate|pile-in>, up_to: <D3+3|4>, may_end: <anywhere|at-marker>}}
at: {X: [1.5, 4]}
battle: {phase: fight, turn: defender}
steps:
  - {fight: A, target: X, slain: X}
  - {consolidate: A, to: [[2.5, 4]], dice: [3]}
---
case: no-wandering-from-an-enemy-in-reach
enhancement: {apply: {short_move: consolidate, up_to: <4|3>, may_end: anywhere}}
at: {X: [1, 4.4], Y: [2.5, 4]}
battle: {phase: fight, turn: defender}
steps:
  - {fight: A, target: X, slain: X}
  - {consolidate: A, to: [[0.5, 4]], refused: rule-no-marker-consolidation}
  - {consolidate: A, to: [[2, 4]]}
---
case: wandering-when-the-way-is-blocked
enhancement: {apply: {short_move: consolidate, may_end: <anywhere|by-unseen>}}
at: {X: [1, 4.4], B: [1.4, 4.1], Y: [2.35, 4]}
battle: {phase: fight, turn: defender}
steps:
  - {fight: A, target: X, slain: X}
  - {consolidate: A, to: [[0.5, 4]]}
---
case: consolidating-to-a-marker
enhancement: {apply: {short_move: consolidate, may_end: <at-marker|by-unseen>}}
at: {A: [1.5, 3.5], X: [1.5, 4]}
battle: {phase: fight, turn: defender}
steps:
  - {fight: A, target: X, slain: X}
  - {consolidate: A, to: [[2, 3.5]], refused: rule-no-marker-consolidation}
  - {consolidate: A, to: [[1.5, 2.9]]}
---
case: consolidating-round-a-corner
enhancement: {apply: {short_move: consolidate, up_to: 6, may_end: <by-unseen|anywhere>}}
at: {A: [2.7, 2.7], X: [2.2, 2.7], Y: [3.35, 2.7]}
battle: {phase: fight, turn: defender}
steps:
  - {fight: A, target: X, slain: X}
  - {consolidate: A, via: [[2.68, 3.32], [3.32, 3.32]], to: [[3.36, 3.2]]}
---
case: seeing-only-to-consolidate
enhancement: {apply: [{short_move: consolidate, up_to: 6}, {sees_through: walls, during: <consolidate|pile-in>}]}
at: {A: [2.7, 2.7], X: [2.2, 2.7], Y: [3.35, 2.7]}
battle: {phase: fight, turn: defender}
steps:
  - {fight: A, target: X, slain: X}
  - {consolidate: A, via: [[2.68, 3.32], [3.32, 3.32]], to: [[3.36, 3.2]]}
---
case: no-overwatch
enhancement: {apply: {cannot: <be-shot-on-overwatch|overwatch>}}
battle: {turn: defender, first: defender}
steps:
  - {manoeuvre: set-overwatch, unit: X}
  - {go_to: movement}
  - {move: A, to: [[1.2, 4]]}
  - {overwatch: X, target: A, refused: rule-mission-rules}
---
case: overwatch-is-spoilt
enhancement:
  when: enemy-unit-picked-to-overwatch
  do: {roll: {<4+|5+>: {give: {cannot: overwatch}, to: that-unit, until: end-of-turn}}}
battle: {turn: defender, first: defender}
steps:
  - {manoeuvre: set-overwatch, unit: X}
  - {go_to: movement}
  - {move: A, to: [[1.2, 4]]}
  - {overwatch: X, target: A, slain: A, dice: [4], expect: {wounds: {A: 1}, is_not: {X: fired-overwatch}}}
---
case: a-hatchway-from-afar
rules:
  - {side: attacker, apply: {hatchway_reach: <6|3>, to: <operate|resist>}}
  - {side: defender, apply: {hatchway_reach: <6|3>, to: <resist|operate>}}
at: {A: [1.5, 1.5], X: [4.5, 1.5]}
battle: {phase: movement}
steps: [{operate: A, hatchway: door, dice: [2, 1], expect: {open: [door]}}]
---
case: deep-strike-near-a-friend
enhancement:
  apply: {has: Deep Strike}
  also:
    while: {not: {unit: unit, within: {inches: <3|9>, of: {unit: friendly, except: unit}}}}
    apply: {cannot: deep-strike}
at: {A: [], B: [6, 4], X: [1, 4]}
battle: {phase: movement, units: {A: {side: attacker}}}
steps:
  - {deep_strike: A, at: [[4.5, 4]], refused: rule-mission-rules}
  - {deep_strike: A, at: [[5.3, 4]]}
