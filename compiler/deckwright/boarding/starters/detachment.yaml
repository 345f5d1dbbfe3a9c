# A detachment: a rule, some cards and changes to datasheets. A roster takes it with
# `detachment: $id`. Put `boarding-2024` in the pack's `uses` to play by the book that has them.
kind: boarding/detachment
id: $id
name: $name
faction: $id-faction   # if you have a faction already, name it and delete the last document
rules:
  close-order:
    apply: {reroll: charge}   # for all your units; or `text:` for your own words
# list: my-mustering-list
changes:
  - gains: {keywords: [grenades]}   # add `units: [...]` to change only some
---
kind: boarding/stratagem
id: $id-stratagem
name: Heads Down
detachment: $id   # an enhancement joins it in the same way
when: start-of-opponents-shooting-phase
choose:
  squad: {unit: friendly}
do: {give: {grant: benefit-of-cover}, to: squad, until: end-of-phase}
---
kind: boarding/faction
id: $id-faction
name: My faction
