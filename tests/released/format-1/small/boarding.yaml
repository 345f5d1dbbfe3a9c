kind: boarding/enhancement
id: grit
flavour: Some do not fall.
text: The bearer may re-roll **Battle-shock** tests, *once*. See [[secure-site]].
---
kind: boarding/stratagem
id: brace
type: battle-tactic
cost: 1
when: your-command-phase
choose: {squad: {unit: friendly}}
do: {give: {reroll: hit}, to: squad, until: end-of-turn}
---
kind: boarding/mission
id: hold
layout: hold-layout
entry_zones: {attacker: a, defender: d}
scoring: [standard]
---
kind: boarding/layout
id: hold-layout
boards: {across: 1, down: 1}
plan: |
  .   .   .   .   .   .   .   .
    a
  .   .   .   .   .   .   .   .

  +---+---+-H-+   +---+---+---+

  .   .   .   .   .   .   .   .
            1
  .   .   .   .   .   .   .   .

  .   .   .   .   .   .   .   .
                            d
  .   .   .   .   .   .   .   .
