Kind: Boarding/Enhancement
ID: as-typed
Name: No
Flavor: Café at 1:30
copies:
text: 010
---
kind: boarding/unit
id: typed-unit
faction: wreckers
keywords: rigger, infantry
models:
  hand: &hand
    move: 5
    base: 28,5
    toughness: 3
    save: 4+
    count: 1
  mate: *hand
weapons:
  hook: {attacks: d3, skill: 4+, strength: 4, ap: –1}
