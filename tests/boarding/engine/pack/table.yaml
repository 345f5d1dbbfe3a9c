# A zone is 3.82 inches, an inch is 0.262 of a zone, and a 32 mm base is 0.33 across.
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
