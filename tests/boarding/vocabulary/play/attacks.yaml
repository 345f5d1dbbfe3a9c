# Plain troops hit, wound and fail a save on half their dice.
case: weapons-have
enhancement:
  apply:
    weapons_have: <Twin-linked|Lance>
    attacks: <ranged|any>
    against: <false|true>
    weapons: {except: <pistol|rifle>}
battle: {units: {A: {datasheet: troopers}}}
steps:
  - expect:
      odds:
        - {attacker: A, target: X, weapon: rifle, wound: 3/4}
        - {attacker: A, target: X, weapon: pistol, wound: 1/2}
        - {attacker: A, target: X, weapon: knife, wound: 1/2}
---
case: which-weapons
enhancement:
  apply:
    - {modify: strength, by: 1, weapons: <knife|rifle>}
    - {modify: ap, by: 1, weapons: {with: <Pistol|Blast>}}
    - {modify: skill, by: <1|-1>, weapons: {without: <Pistol|Blast>}}
battle: {units: {A: {datasheet: troopers}}}
steps:
  - expect:
      odds:
        - {attacker: A, target: X, weapon: rifle, hit: 5/6, wound: 1/2, unsaved: 1/2}
        - {attacker: A, target: X, weapon: pistol, hit: 2/3, unsaved: 2/3}
        - {attacker: A, target: X, weapon: knife, wound: 2/3}
---
case: weapons-lose
enhancement: {apply: {weapons_lose: <Twin-linked|Blast>}}
battle: {units: {A: {datasheet: gunners}}}
steps: [{expect: {odds: {attacker: A, target: X, weapon: flamer, wound: 1/2}}}]
---
case: defences
enhancement:
  apply: [{invulnerable: <3+|4+>}, {has: <Feel No Pain 4+|Feel No Pain 5+>}, {has: <Stealth|Infiltrators>}]
battle: {turn: defender}
steps:
  - expect: {odds: {attacker: X, target: A, hit: 1/3, unsaved: 1/3, damage: 1/36}}
  - {shoot: X, target: A, rolled: true, dice: [5, 4, 2, 4], expect: {wounds: {A: 1}}}
---
case: armour
enhancement: {apply: [{modify: <armour-save|save>, by: 1}, {invulnerable: 5+}, {reroll: <save|charge>}]}
at: {Y: [3, 3.5]}
battle: {units: {Y: {datasheet: gunners}}}
steps:
  - expect:
      odds:
        - {attacker: X, target: A, unsaved: 1/9}
        - {attacker: Y, target: A, weapon: fuser, unsaved: 4/9}
---
case: loses
rules: {apply: {loses: <stealth|deep-strike>}}
battle: {units: {X: {datasheet: ghost}}}
steps: [{expect: {odds: {attacker: A, target: X, hit: 1/2}}}]
---
case: a-charger-loses-fights-first
enhancement: {apply: {loses: <fights-first|stealth>}}
at: {X: [2, 4]}
battle: {phase: charge}
steps:
  - {charge: A, target: X, to: [[1.66, 4]], dice: [3, 3]}
  - {go_to: fight}
  - {fight: A, refused: rule-fighting}
---
case: fixed-figures
enhancement:
  apply: [{fix: <attacks|damage>, at: <3|2>}, {fix: strength, at: <8|5>}]
steps:
  - expect: {odds: {attacker: A, target: X, wound: 5/6, damage: 5/8}}
  - {shoot: A, target: X, rolled: true, dice: [1, 1, 1]}
---
case: fixed-range
enhancement: {apply: {fix: range, at: <6|7>}}
steps: [{shoot: A, target: X, refused: rule-shooting}]
---
case: criticals
enhancement:
  apply:
    - {critical: <wound|hit>, on: <5+|4+>}
    - {modify: ap, by: 2, on_critical_wound: <true|false>}
steps:
  - expect: {odds: {attacker: A, target: X, damage: 13/72}}
  - {shoot: A, target: X, rolled: true, dice: [4, 5, 5], expect: {wounds: {X: 0}}}
---
case: damage-is-rolled-again
enhancement: {apply: {reroll: <damage|hit>, only_ones: <true|false>}}
battle: {units: {A: {datasheet: sapper}, X: {datasheet: captain}}}
steps:
  - expect: {odds: {attacker: A, target: X, damage: 47/48}}
  - {shoot: A, target: X, rolled: true, dice: [4, 1, 1, 3], expect: {wounds: {X: 2}}}
---
case: penalties
enhancement: {apply: [{ignore_penalties: <hit|wound>}, {modify: hit, by: -1}]}
battle: {units: {X: {datasheet: ghost}}}
steps: [{expect: {odds: {attacker: A, target: X, hit: 1/2}}}]
---
case: range-of-an-attack
enhancement:
  while: {attack: <ranged|melee>, within: <7|6>, beyond: <3|1>}
  apply: {modify: hit, by: 1}
at: {Y: [1, 4.8], Z: [4, 3.5]}
steps:
  - expect:
      odds:
        - {attacker: A, target: X, hit: 2/3}
        - {attacker: A, target: Y, hit: 1/2}
        - {attacker: A, target: Z, hit: 1/2}
---
case: strength-of-an-attack
enhancement:
  while: {attack: any, strength: <higher|not-lower>, by: {unit: enemy, no_keyword: <beast|swarm>}}
  apply: {modify: wound, by: -1, against: true}
at: {Y: [3, 3.5], Z: [3, 4.5]}
battle: {units: {Y: {datasheet: walker}, Z: {datasheet: walker, keywords: beast}}}
steps:
  - expect:
      odds:
        - {attacker: X, target: A, wound: 1/2}
        - {attacker: Y, target: A, wound: 2/3}
        - {attacker: Z, target: A, wound: 5/6}
---
case: strength-counts-other-tested-effects
enhancement:
  while: {attack: any, strength: <higher|lower>}
  apply: {modify: hit, by: 1}
  also: {while: {attack: any, target: {unit: enemy, is_not: engaged}}, apply: {modify: strength, by: <1|-1>}}
steps: [{expect: {odds: {attacker: A, target: X, hit: 2/3}}}]
---
case: on-overwatch
enhancement:
  while: {attack: any, overwatch: <true|false>}
  apply: {modify: wound, by: 1}
steps:
  - expect: {odds: [{attacker: A, target: X, wound: 1/2}, {attacker: A, target: X, overwatch: true, wound: 2/3}]}
---
case: just-after-being-targeted
stratagem:
  when: your-unit-targeted
  if: [{phase: <shooting|fight>}, {unit: unit, any_keyword: [<infantry|psyker>, beast]}]
  do:
    - {give: {modify: hit, by: -1, against: true}, to: unit, until: end-of-phase}
    - {mortal_wounds: 1, to: <attacking-unit|unit>}
battle: {units: {A: {datasheet: captain}}}
steps:
  - shoot: A
    attacks: {weapon: pistol, target: X}
    choose: {when-targeted: CARD}
    dice: [2]
    expect: {wounds: {A: 4, X: 1}}
---
case: fights-on-death
enhancement:
  apply:
    fights_on_death: <4+|5+>
    plus: {by: <1|0>, if: {unit: unit, keyword: <infantry|beast>}}
    killed_by: <melee|ranged>
at: {X: [1.5, 4]}
battle: {phase: fight}
steps:
  - {fight: X, rolled: true, dice: [4, 4, 1, 3, 4, 4, 1], expect: {wounds: {A: 0, X: 0}}}
---
case: a-dying-model-piles-in
rules: {side: attacker, apply: {fights_on_death: <1|2+>}}
at: {A: [1.5, 4], A2: [1.6, 4.65], X: [1.9, 4]}
battle: {phase: fight}
steps:
  - fight: X
    rolled: true
    choose: {allocate-to: A2}
    dice: [4, 4, 1, 4, 4, 1]
    expect: {wounds: {A: 1, X: 0}}
---
case: a-dying-model-piles-in-round-a-friend
rules: {side: attacker, apply: {fights_on_death: <1|2+>}}
at: {A: [1.5, 4], A2: [0.95, 4], X: [1.9, 4]}
battle: {phase: fight}
steps:
  - fight: X
    rolled: true
    choose: {allocate-to: A2}
    dice: [4, 4, 1, 4, 4, 1]
    expect: {wounds: {A: 1, X: 0}}
---
case: shoots-on-death
enhancement: {apply: {fights_on_death: 2+, or_shoots: <true|false>}}
battle: {turn: defender}
steps: [{shoot: X, target: A, slain: A, dice: [2, 4, 4, 1], expect: {wounds: {A: 0, X: 0}}}]
---
case: the-unit-that-made-the-kill
stratagem:
  when: <your-unit-destroys|enemy-unit-destroyed>
  if: {unit: that-unit, is: blooded}
  do: {move: 3, unit: that-unit}
steps:
  - {shoot: A, target: X, slain: X}
  - {stratagem: CARD}
  - {move: A, to: [[1.5, 4]]}
---
case: last-words
enhancement:
  when: <this-unit-loses-model|this-unit-has-shot>
  for_each: {foe: {unit: enemy, within: {inches: <7|6>, of: unit}}}
  do: {mortal_wounds: 1, to: foe}
battle: {turn: defender}
steps: [{shoot: X, target: A, slain: A, expect: {wounds: {X: 0}}}]
---
case: what-was-done-to-whom
stratagem:
  when: your-unit-has-shot
  do:
    - {for_each: {u: {unit: enemy, <targeted_by|hit_by>: unit}}, do: {grant: hold-steady, to: u, until: end-of-turn}}
    - {for_each: {u: {unit: enemy, <hit_by|lost_models_to>: unit}}, do: {grant: fights-first, to: u, until: end-of-turn}}
    - {for_each: {u: {unit: enemy, <lost_models_to|hit_by>: unit}}, do: {grant: deep-strike, to: u, until: end-of-turn}}
at: {A2: [1, 4.5], A3: [1, 3.5], X2: [3.4, 4], Y: [3, 4.6], Z: [3, 3.4]}
steps:
  - shoot: A
    attacks:
      - {models: A, weapon: gun, target: X}
      - {models: A2, weapon: gun, target: Y}
      - {models: A3, weapon: gun, target: Z}
    dice: [4, 4, 1, 4, 1, 1]
  - stratagem: CARD
    expect:
      has: {X: deep-strike, Y: fights-first, Z: hold-steady}
      lacks: {Y: deep-strike, Z: fights-first}
---
case: shooting-into-a-fight
enhancement: {apply: {shoot_at: {unit: enemy, keyword: <infantry|beast>}, despite: <their-fight|its-fight>}}
at: {B: [3, 4.5]}
steps: [{shoot: A, target: X}]
---
case: shooting-out-of-a-fight
enhancement: {apply: {shoot_at: {unit: enemy}, despite: <its-fight|their-fight>}}
at: {Y: [1, 4.5]}
battle: {units: {A: {datasheet: troopers}}}
steps: [{shoot: A, target: X, weapon: rifle, refused: rule-shooting}, {shoot: A, target: X, weapon: pistol}]
---
case: forbidden-targets
enhancement: {apply: {cannot_target: {unit: enemy, keyword: <beast|swarm>}, with: <ranged|melee>}}
battle: {units: {X: {keywords: beast}}}
steps: [{shoot: A, target: X, refused: rule-mission-rules}]
---
case: some-models-fight-through-a-hatchway
stratagem:
  when: fight-phase
  choose: {squad: {unit: friendly, is_not: picked-to-fight}}
  do:
    give: [{modify: hit, by: 1}, {only_target: {unit: enemy, <across: {wholly: true}|is: engaged>}, with: melee}]
    to: squad
    models: <some|one>
    until: end-of-phase
at: {A2: [1, 4.4], A3: [1, 3.6], X: [1.4, 4]}
battle: {phase: fight, turn: defender}
steps:
  - stratagem: CARD
    side: attacker
    choose: {for-models: [A, A2]}
    expect: {odds: [{attacker: A2, target: X, hit: 2/3}, {attacker: A3, target: X, hit: 1/2}]}
  - {fight: A, attacks: {models: [A, A2, A3], weapon: blade, target: X}, refused: rule-mission-rules}
  - {fight: A, rolled: true, dice: [1]}
---
case: past-squadmates
rules: {apply: {sees_through: <squadmates|walls>}}
at: {A2: [1.4, 4]}
steps: [{shoot: A, attacks: {models: A, weapon: gun, target: X}, dice: [1]}]
---
case: through-walls-when-picked
enhancement:
  when: <this-unit-picked-to-shoot|this-unit-picked-to-fight>
  do: {may: {give: {sees_through: <walls|models>}, to: bearer, until: end-of-phase}, once_a: <battle|turn>}
at: {A: [2.6, 2.2], X: [3.4, 2.2]}
steps:
  - {shoot: A, target: X, choose: {may: no}, refused: rule-visibility}
  - {shoot: A, target: X, rolled: true, choose: {may: yes}, dice: [1]}
  - {go_to: shooting, round: 2, turn: attacker}
  - {shoot: A, target: X, refused: rule-visibility}
---
case: unseen-victims
enhancement: {apply: <{allocate_unseen: true}|{has: Stealth}>}
at: {A: [2, 3.2], X: [3.5, 3.3], X2: [3.3, 2.6]}
steps: [{shoot: A, target: X, slain: X2}]
---
case: an-attack-out-of-turn
stratagem:
  when: enemy-unit-has-shot
  choose: {squad: {unit: friendly, targeted_by: unit}}
  do: {attack_with: squad, attacks: <ranged|melee>, target: <unit|squad>}
at: {B: [1, 4.6]}
steps:
  - {shoot: B, target: X}
  - {stratagem: CARD, side: defender, dice: [4, 4, 1], expect: {wounds: {A: 1, B: 0}}}
---
case: fighting-between-levels
rules: {apply: {fight_across: [l, <n|x>]}}
at: {A: [0.5, 3.5], X: [3.5, 3.5]}
battle: {phase: fight}
steps:
  - {fight: X, rolled: true, dice: [1]}
  - {fight: A, target: X, slain: X}
---
case: sustained-hits-while-a-marker-is-held
rules:
  side: attacker
  while: {either: [{markers_held: <1+|2+>}, {state: removed, of: 1}]}
  apply: {sustained_hits: <1|2>}
at: {B: [1.5, 2.5]}
steps: [{expect: {odds: {attacker: A, target: X, damage: 1/6}}}]
---
case: a-longer-reach-and-a-steadier-hand
enhancement: {apply: [{fix: range, at: 4}, {modify: range, by: <3|2>}, {fix: overwatch, at: <4|5>}]}
steps: [{shoot: A, target: X, expect: {odds: {attacker: A, target: X, overwatch: true, hit: 1/2}}}]
---
case: state-of-a-card
enhancement:
  states: {quarry: {en: your quarry, fr: votre proie}, spared: {en: spared, fr: épargné}}
  when: this-unit-has-shot
  for_each: {foe: {unit: enemy, targeted_by: unit}}
  do: {set: <quarry|spared>, of: foe}
  also: {apply: {charge_unseen: {unit: enemy, is: quarry}}}
steps:
  - {shoot: A, target: X, expect: {is: {X: quarry}, is_not: {A: quarry}}}
