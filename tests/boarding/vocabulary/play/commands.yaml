case: one-die-with-several-outcomes
stratagem:
  when: your-shooting-phase
  choose: {foe: {unit: enemy}}
  do:
    roll: {<2-7|2-6>: {mortal_wounds: <2|1>, to: foe}, 8+: {mortal_wounds: 3, to: foe}}
    dice: <2|3>
    plus: <1|2>
battle: {units: {X: {datasheet: captain}}}
steps: [{stratagem: CARD, dice: [3, 3], expect: {wounds: {X: 3}}}]
---
case: a-leadership-test
stratagem:
  when: your-shooting-phase
  choose: {foe: {unit: enemy}}
  do:
    leadership_test: foe
    plus: <-1|1>
    failed: {mortal_wounds: <1|2>, to: foe}
    passed: {mortal_wounds: <2|3>, to: foe}
battle: {units: {X: {datasheet: captain}}}
steps:
  - {stratagem: CARD, dice: [3, 3], expect: {wounds: {X: 4}}}
  - {go_to: shooting, turn: attacker}
  - {stratagem: CARD, dice: [3, 4], expect: {wounds: {X: 2}}}
---
case: one-test-in-a-phase
enhancement:
  when: <opponents-battle-shock-step|your-battle-shock-step>
  for_each: {foe: {unit: enemy, is: below-starting-strength}}
  do:
    shock_test: foe
    plus: {by: <-1|1>, if: {unit: foe, is: <below-half-strength|engaged>}}
    once: <true|false>
    failed: {give: {has: <Stealth|Infiltrators>}, to: foe, until: <your-next-movement-phase|end-of-phase>}
at: {Y: [3, 4.6]}
battle: {phase: command, turn: defender, units: {X: {size: 3}}}
steps: [{go_to: next, dice: [3, 4], expect: {is: {X: battle-shocked}, has: {X: stealth}}}]
---
case: steadier-nerves
enhancement: {apply: [{modify: <battle-shock|leadership>, by: 1}, {reroll: <battle-shock|leadership>}]}
battle: {phase: command, units: {A: {size: 3}}}
steps: [{battle_shock: A, dice: [1, 1, 3, 3], expect: {is_not: {A: battle-shocked}}}]
---
case: first-aid
stratagem:
  when: enemy-unit-has-shot
  choose: {squad: {unit: friendly}}
  do: [{heal: <2|1>, to: squad}, {rally: <squad|unit>}]
  not_again_until: <end-of-opponents-next-shooting-phase|opponents-next-shooting-phase>
battle: {units: {X: {datasheet: captain, battle_shocked: true}, A: {datasheet: captain}}}
steps:
  - {shoot: A, target: X, wounded: {X: 2}}
  - {stratagem: CARD, side: defender, expect: {wounds: {X: 5}, is_not: {X: battle-shocked}}}
  - {go_to: shooting, turn: attacker}
  - {shoot: A, target: X}
  - {stratagem: CARD, side: defender, refused: rule-using-stratagems}
---
case: jamming
enhancement:
  when: <enemy-unit-gets-stratagem|your-unit-gets-stratagem>
  do: {first_time: <battle|phase>, do: cancel}
at: {Y: [3, 4.5]}
battle: {phase: command, turn: defender, units: {X: {datasheet: captain}, Y: {datasheet: troopers}}}
steps:
  - {stratagem: battlefield-command, choose: {order: aim}, expect: {lacks: {Y: aim}, cp: {defender: 2}}}
  - {go_to: command, turn: defender}
  - {stratagem: battlefield-command, choose: {order: aim}, expect: {has: {Y: aim}}}
---
case: a-stuck-hatchway
rules: {when: <unit-tries-hatchway|unit-tries-manoeuvre>, if: {d6_over: toughness, of: unit, or_equal: <true|false>}, do: cancel}
at: {A: [2.7, 1.5]}
battle: {phase: movement}
steps: [{operate: A, hatchway: door, dice: [4], expect: {closed: [door]}}]
---
case: a-roll-against-a-characteristic
rules:
  when: end-of-shooting-phase
  for_each: {squad: {unit: defender}}
  if: {d6_over: <leadership|models>, of: squad, dice: <2|1>}
  do: {destroy: squad}
steps: [{go_to: next, dice: [3, 4], expect: {wounds: {X: 1}}}]
---
case: sabotage
stratagem:
  side: defender
  when: <opponents-securing|your-securing>
  do: cancel
at: {A: [1.5, 2.5]}
battle: {units: {A: {keywords: battleline}}}
steps:
  - {manoeuvre: secure-site, unit: A}
  - {go_to: command, turn: attacker, choose: {in-answer: CARD}, expect: {is_not: {1: secured}}}
---
case: once-secured
enhancement:
  also: {apply: {can_make: <secure-site|set-to-defend>}}
  when: this-unit-secures
  if: {secured: that-marker, by: <you|opponent>}
  for_each: {site: {marker: any, secured_by: <you|opponent>, within: {inches: 3, of: unit}, visible_to: unit}}
  do: {remove: site}
at: {A: [1.5, 2.9]}
steps:
  - {manoeuvre: secure-site, unit: A}
  - {go_to: command, turn: attacker, expect: {is: {1: removed}}}
---
case: any-unit-secures
rules: {apply: {securable: <1|2>, only_by: {unit: <any|attacker>}}}
at: {A: [1.5, 2.5], B: [5.5, 4.5]}
steps:
  - {manoeuvre: secure-site, unit: B, refused: rule-secure-site}
  - {manoeuvre: secure-site, unit: A}
---
case: more-units-secure
rules: {apply: {securable: 1, also_by: {unit: any, keyword: <infantry|beast>}}}
at: {A: [1.5, 2.5]}
steps: [{manoeuvre: secure-site, unit: A}]
---
case: once-a-turn
manoeuvre: {once_a: <turn|battle>, do: {grant: fights-first, to: unit, until: end-of-turn}}
at: {B: [1, 4.6]}
steps:
  - {manoeuvre: CARD, unit: A}
  - {manoeuvre: CARD, unit: B, refused: rule-manoeuvres}
  - {go_to: shooting, turn: attacker}
  - {manoeuvre: CARD, unit: B}
---
case: a-die-for-each-model-in-a-region
rules:
  when: end-of-shooting-phase
  do: {mortal_wounds: {on: 6, in: <n|x>}, to: n}
at: {X: [3.3, 3.7], X2: [3.3, 4.3]}
steps: [{go_to: next, dice: [6], expect: {wounds: {X: 1}}}]
---
case: one-for-each-thing
stratagem:
  when: your-shooting-phase
  choose:
    squad: {unit: friendly, keyword: beast}
    foe: {unit: enemy<, closest_to: squad|>}
  do: {mortal_wounds: {per: {unit: friendly<, except: squad|>}}, to: foe}
at: {B: [1, 4.6], Y: [5, 4]}
battle: {units: {A: {keywords: beast}, X: {datasheet: captain}}}
steps: [{stratagem: CARD, expect: {wounds: {X: 4}}}]
---
case: any-of-and-none-of
stratagem:
  when: your-shooting-phase
  choose: {squad: {unit: friendly, or_in_reserve: <true|false>, <no_keyword|any_keyword>: [character, battleline]}}
  do: {grant: fights-first, to: squad, until: end-of-turn}
battle: {units: {A: {keywords: battleline}, B: {side: attacker}}}
steps: [{stratagem: CARD, expect: {lacks: {A: fights-first}, has: {B: fights-first}}}]
---
case: two-friendly-units
stratagem:
  when: your-shooting-phase
  choose: {one: {unit: friendly}, two: {unit: friendly<|, is_not: engaged>}}
  do: [{grant: fights-first, to: one, until: end-of-turn}, {grant: hold-steady, to: two, until: end-of-turn}]
at: {B: [1, 4.6]}
steps:
  - {stratagem: CARD, choose: {one: A, two: A}, refused: rule-using-stratagems}
  - {stratagem: CARD, choose: {one: A}, expect: {has: {B: hold-steady}}}
---
case: whichever-units-are-near
enhancement:
  when: this-unit-picked-to-shoot
  do:
    give: {has: Stealth}
    to: {unit: friendly, in_range_of: {marker: any<|, is: secured>}, within: {inches: <9|1>, of: {unit: enemy}}}
    until: end-of-turn
at: {B: [1.5, 2.5]}
steps: [{shoot: A, target: X, expect: {has: {B: stealth}, lacks: {A: stealth}}}]
