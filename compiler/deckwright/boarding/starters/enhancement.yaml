# The card is worded from this data, which the referee also runs.
# For a rule that the vocabulary cannot say, write `text:` in place of `apply`.
kind: boarding/enhancement
id: $id
name: $name
flavour: A line of story.
# What `apply` lists holds for the bearer. For something that happens once, use `when` and `do`.
apply:
  - {modify: toughness, by: 1}
  - {reroll: hit, attacks: melee, only_ones: true}
