kind: gears/location
id: checkpoint-location
tile: checkpoint
spawns: [A, B, AB, AAB]
equipment: ammo
---
kind: gears/location
id: courtyard-location
tile: courtyard
spawns: [A, AA, AB, ABB]
---
kind: gears/location
id: pump-house-location
tile: pump-house
spawns: [B, AB, AC, ABC]
equipment: special
---
kind: gears/location
id: overpass-location
tile: overpass
spawns: [B, AB, BB, ABB]
equipment: grenade
---
kind: gears/location
id: depot-location
tile: depot
spawns: [A, C, AC, ABC]
equipment: weapon
---
kind: gears/location
id: chapel-location
tile: chapel
spawns: [B, C, BC, ABC]
equipment: special
---
kind: gears/location
id: trench-location
tile: trench
spawns: [A, AA, AAB, AABB]
equipment: ammo
---
kind: gears/location
id: crater-location
tile: crater
spawns: [B, AB, AC, ABC]
equipment: grenade
