# Weapons that several units share. Give a unit `armoury: $id`, then name these
# weapons in its models' `carries` and in its `options`. Its `abilities`, if you add
# some, go to the units that name them in `shared_abilities`.
kind: boarding/armoury
id: $id
name: $name
weapons:
  rifle: {range: 24, attacks: 2, skill: 3+, strength: 4, ap: -1, damage: 1}
  coil-gun:
    profiles:   # a model picks one each time it shoots
      low: {range: 24, skill: 3+, strength: 6, ap: -1}
      high: {range: 24, skill: 3+, strength: 8, ap: -2, damage: 2, abilities: [Hazardous]}
