kind: gears/mission
id: boss
name: {en: Boss, fr: Boss}
enemies: {a: popper, b: stalker, c: none}
general_ai: [302, 305]
levels: [{locations: [trench-location, armoury], spawns: false}]
set_up:
  - {spawn: breaker, at: exit, called: big}
  - {move: 1, towards: nearest-cog}
  - rebuild_ai_deck
  - {for_each: {m: {cog: any}}, do: {gain_ammo: 1, who: m}}
  - {spawn: a, count: [1, 2, 3, 4], at: each-hole, spread: true}
difficulties:
  - {id: gentle, name: {en: Gentle, fr: Douce}, rules: {apply: {defence_dice: 1}}}
  - {id: normal, name: {en: Normal, fr: Normale}, default: true}
  - id: dire
    name: {en: Dire, fr: Terrible}
    set_up: [{spawn: b, count: 2, at: empty-area, spread: true}, {discard_ammo: 1}]
    rules: {apply: {extra_ai_cards: 1}}
rules:
  - {for_each: {b: {enemy: breaker}}, apply: {wounded_only_by: sky-lance}}
  - {when: end-of-round, do: {refresh_equipment: {location: armoury}}}
  - apply: {forbid: spawns, of: b}
    while: {difficulty: gentle}
stages:
  - objective: {killed: breaker}
---
kind: gears/mission
id: branches
name: {en: Branches, fr: Embranchements}
enemies: {a: gnawer, b: stalker, c: mender}
general_ai: [101, 305]
levels:
  - [pump-house-location]
  - [trench-location]
  - {locations: [depot-location], after: 1}
  - {locations: [courtyard-location], after: [2, 3], locked: true}
  - {locations: [chapel-location], door: {location: pump-house-location, spot: equipment}}
stages:
  - objective: {used: special, location: chapel-location}
    then: [{unlock: 4}, {spawn: a, count: 2, at: one-hole}]
  - objective: {reached: {location: depot-location}}
    then: [{explore: 4}, {place_tile: crater-location, spawns: false}]
  - objective: [{gathered: exit}, {not: {cog: bleeding-out}}]
---
kind: gears/mission
id: two-maps
name: {en: Two Maps, fr: Deux plateaux}
min_players: 2
enemies: {a: gnawer, b: stalker, c: none}
general_ai: [101, 310]
escort: {en: surveyor, fr: {text: géomètre, gender: f}}
escort_health: [6, 6, 8, 8]
escort_defence: 2
levels:
  - [checkpoint-location, trench-location]
  - {locations: [depot-location], apart: true, cogs: [0, 1, 1, 2]}
  - {locations: [courtyard-location], after: [1, 2]}
set_up: {place_escort: entrance}
stages:
  - objective: [{explored: 1}, {explored: 2}]
  - objective: [{escorted: exit}, {either: [{gathered: {location: courtyard-location}}, {cleared: any}]}]
