kind: gears/situation
id: diagram-guard
name:
  en: Guarding a corner
  fr: Guetter un angle
text:
  en: >-
    X starts out of sight. A holds its Guard until X comes round the corner, and kills it before it
    can attack.
  fr: >-
    X part hors de vue. A attend qu’il passe l’angle pour utiliser Observation, et l’abat avant
    qu’il n’attaque.
plan: |
  +---+---+---+---+---+
  E a   a   b   b   b |
  +   .   +---+   .   +
  | a   a | # | c   c |
  +---+---+---+   .   +
  X d   d   d   c   c |
  +---+---+---+---+---+
cogs:
  - id: A
    at: a
    hand: [guard, dodge, follow]
    weapons: {rifle: {range: 2, normal: 3}}
enemies:
  - {id: X, at: d, health: 3}
steps:
  - claim: {sight: [A, X], is: false}
  - activate: X
    do: [{move: 2, towards: nearest-cog}, {attack: nearest-cog}]
    guard: A
    rolls: [1, 1, 2]
    shields: [1]
questions:
  - {state: X, is: dead}
  - {health: A, is: 2}
---
kind: gears/situation
id: diagram-dodge
name:
  en: Dodging an attack
  fr: Esquiver une attaque
text:
  en: The Dodge costs A one card, and its two extra dice save two.
  fr: L’Esquive coûte une carte à A, et ses deux dés supplémentaires lui en épargnent deux.
plan: |
  +---+---+---+---+---+
  E a   a   b   c   c X
  +   .   .   .   .   +
  | a   a   b   c   c |
  +---+---+---+---+---+
cogs:
  - {id: A, at: a, hand: [dodge, guard, follow, follow]}
enemies:
  - {id: X, at: c, attack: 3}
steps:
  - {attack: X, target: A, dodge: A, rolls: [1, 1, 1], shields: [blank, 1, 1]}
questions:
  - {health: A, is: 2}
