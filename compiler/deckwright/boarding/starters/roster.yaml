# A Boarding Patrol of up to 500 points. It is checked, and printed with its datasheets.
kind: boarding/roster
id: $id
name: $name
list: $id-list   # if you have a mustering list already, name it and delete all below the first ---
units:
  - {unit: $id-officer, warlord: true, enhancement: close-quarters-killer}
  - {unit: $id-troopers, models: 10, wargear: {flamer: 2}}
  - $id-troopers   # at its smallest size
---
kind: boarding/mustering-list
id: $id-list
name: My mustering list
faction: $id-faction
units:
  - {unit: $id-officer, points: {1: 70}}
  - {unit: $id-troopers, points: {5: 60, 10: 120}, most: 3}
---
kind: boarding/faction
id: $id-faction
name: My faction
---
kind: boarding/unit
id: $id-officer
name: Officer
faction: $id-faction
keywords: [infantry, character]
models:
  officer: {count: 1, move: 6, toughness: 4, save: 3+, wounds: 4}
weapons:
  sword: {attacks: 4, skill: 3+, strength: 5, ap: -2}
---
kind: boarding/unit
id: $id-troopers
name: Troopers
faction: $id-faction
keywords: [infantry, battleline]
models:
  trooper: {move: 6, toughness: 3, save: 4+, control: 2, base: 25}
weapons:
  rifle: {range: 24, skill: 4+, strength: 3}
  flamer: {range: 12, attacks: D6, strength: 4, abilities: [Torrent]}
options:
  - {take: flamer, instead_of: rifle, for_every: 5}
