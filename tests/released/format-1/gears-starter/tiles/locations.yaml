kind: gears/location
id: checkpoint-location
name:
  en: Checkpoint
  fr: Poste de contrôle
tile: checkpoint
spawns: [none, A, AA, AAB]
equipment: ammo
---
kind: gears/location
id: courtyard-location
name:
  en: Courtyard
  fr: Cour intérieure
tile: courtyard
spawns: [A, AA, AB, AAB]
---
kind: gears/location
id: pump-house-location
name:
  en: Pump house
  fr: Station de pompage
tile: pump-house
spawns: [B, AB, AC, ABC]
equipment: special
---
kind: gears/location
id: overpass-location
name:
  en: Overpass
  fr: Passerelle
tile: overpass
spawns: [B, AB, BB, ABB]
equipment: grenade
---
kind: gears/location
id: depot-location
name:
  en: Depot
  fr: Dépôt
tile: depot
spawns: [A, C, AC, ABC]
equipment: weapon
---
kind: gears/location
id: chapel-location
name:
  en: Chapel
  fr: Chapelle
tile: chapel
spawns: [B, AB, BC, ABC]
equipment: special
---
kind: gears/location
id: trench-location
name:
  en: Trench
  fr: Tranchée
tile: trench
spawns: [A, AB, AAB, AABB]
equipment: ammo
---
kind: gears/location
id: crater-location
name:
  en: Crater
  fr: Cratère
tile: crater
spawns: [B, AB, AC, ABC]
equipment: grenade
