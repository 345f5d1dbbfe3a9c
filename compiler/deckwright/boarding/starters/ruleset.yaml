# House rules that the referee follows. What you leave out is as in the 2023 rules.
# For the 2024 book you need none of this: put `boarding-2024` under `uses` in deckwright.yaml.
kind: boarding/ruleset
id: $id
name: $name # printed on cards, sheets and pages
replaces: boarding-core:ruleset
most_move: 9
deep_strike: {rounds: 2-4, units_a_round: 1}
hatchways: {may_split_units: false}
