# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# The units that a faction's patrol may take. A faction and two units follow, to start you off.
kind: boarding/mustering-list
id: boarding-mustering-list
name: boarding mustering-list
faction: boarding-mustering-list-faction
units:
  - {unit: boarding-mustering-list-officer, points: {1: 70}}
  - {unit: boarding-mustering-list-troopers, points: {5: 60, 10: 120}, most: 3}   # each size with its points
---
kind: boarding/faction
id: boarding-mustering-list-faction
name: My faction
---
kind: boarding/unit
id: boarding-mustering-list-officer
name: Officer
faction: boarding-mustering-list-faction
keywords: [infantry, character]
models:
  officer: {count: 1, move: 6, toughness: 4, save: 3+, wounds: 4}
weapons:
  sword: {attacks: 4, skill: 3+, strength: 5, ap: -2}
---
kind: boarding/unit
id: boarding-mustering-list-troopers
name: Troopers
faction: boarding-mustering-list-faction
keywords: [infantry, battleline]
models:
  trooper: {move: 6, toughness: 3, save: 4+, control: 2, base: 25}
weapons:
  rifle: {range: 24, skill: 4+, strength: 3}
  flamer: {range: 12, attacks: D6, strength: 4, abilities: [Torrent]}
options:
  - {take: flamer, instead_of: rifle, for_every: 5}
