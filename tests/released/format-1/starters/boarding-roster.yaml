# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A Boarding Patrol of up to 500 points. It is checked, and printed with its datasheets.
kind: boarding/roster
id: boarding-roster
name: boarding roster
list: boarding-roster-list   # if you have a mustering list already, name it and delete all below the first ---
units:
  - {unit: boarding-roster-officer, warlord: true, enhancement: close-quarters-killer}
  - {unit: boarding-roster-troopers, models: 10, wargear: {flamer: 2}}
  - boarding-roster-troopers   # at its smallest size
---
kind: boarding/mustering-list
id: boarding-roster-list
name: My mustering list
faction: boarding-roster-faction
units:
  - {unit: boarding-roster-officer, points: {1: 70}}
  - {unit: boarding-roster-troopers, points: {5: 60, 10: 120}, most: 3}
---
kind: boarding/faction
id: boarding-roster-faction
name: My faction
---
kind: boarding/unit
id: boarding-roster-officer
name: Officer
faction: boarding-roster-faction
keywords: [infantry, character]
models:
  officer: {count: 1, move: 6, toughness: 4, save: 3+, wounds: 4}
weapons:
  sword: {attacks: 4, skill: 3+, strength: 5, ap: -2}
---
kind: boarding/unit
id: boarding-roster-troopers
name: Troopers
faction: boarding-roster-faction
keywords: [infantry, battleline]
models:
  trooper: {move: 6, toughness: 3, save: 4+, control: 2, base: 25}
weapons:
  rifle: {range: 24, skill: 4+, strength: 3}
  flamer: {range: 12, attacks: D6, strength: 4, abilities: [Torrent]}
options:
  - {take: flamer, instead_of: rifle, for_every: 5}
