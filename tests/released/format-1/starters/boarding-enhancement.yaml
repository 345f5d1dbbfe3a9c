# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# The card is worded from this data, which the referee also runs.
# If no term fits your rule, write `text:` in place of `apply`.
kind: boarding/enhancement
id: boarding-enhancement
name: boarding enhancement
flavour: A line of story.
# What `apply` lists holds for the bearer. For something that happens once, use `when` and `do`.
apply:
  - {modify: toughness, by: 1}
  - {reroll: hit, attacks: melee, only_ones: true}
