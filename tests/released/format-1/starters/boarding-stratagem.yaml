# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# The card's When, Target and Effect are worded from this data, which the referee also runs.
# If no term fits your rule, write `text:` in place of `choose` and `do`.
kind: boarding/stratagem
id: boarding-stratagem
name: boarding stratagem
type: battle-tactic # or epic-deed, strategic-ploy, wargear
cost: 1
when: opponents-shooting-phase
choose:
  squad: {unit: friendly, keyword: infantry} # `squad` is a name of your own
do:
  give: {modify: hit, by: -1, attacks: ranged, against: true}
  to: squad
  until: end-of-phase
# To limit it, add `mission: ID`, `side: defender`, `faction: ID` or `once_a: battle`.
