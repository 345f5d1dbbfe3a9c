# A datasheet. Copy the figures as they are printed: FLY, Scouts and Indirect Fire are taken
# away for you. Sizes and points go in a mustering list.
kind: boarding/unit
id: $id
name: $name
# faction: my-faction
keywords: [infantry, battleline]
models:
  sergeant: {count: 1, move: 6, toughness: 4, save: 3+, wounds: 2, leadership: 6+, base: 32}
  trooper: {move: 6, toughness: 4, save: 3+, wounds: 2, leadership: 7+, base: 32}   # all the rest
weapons:
  rifle: {range: 24, attacks: 2, skill: 3+, strength: 4, ap: -1, damage: 1}
  flamer: {range: 12, attacks: D6, strength: 4, abilities: [Torrent, Ignores Cover]}
  knife: {attacks: 3, skill: 3+, strength: 4}   # no range: a melee weapon
  # coil-gun: {profiles: {low: {range: 24, skill: 3+, strength: 6}, high: {range: 12, skill: 3+, strength: 8}}}
options:
  - {take: flamer, instead_of: rifle, model: trooper, for_every: 5}
abilities:
  close-drill:
    apply: {reroll: hit, attacks: ranged, only_ones: true}   # or `text:` for your own words
# A Leader also has `leads: [some-unit]`, and `leader_abilities` written like `abilities`.
