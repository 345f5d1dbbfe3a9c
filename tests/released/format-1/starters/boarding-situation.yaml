# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# Models on a map, and questions for the engine. `deckwright ask` answers them, and a build
# draws them as a diagram.
kind: boarding/situation
id: boarding-situation
name: boarding situation
layout: boarding-situation-layout
open: [[3.5, 1]] # hatchways, by their middle
models:
  # `base` is in millimetres, and `at` counts zones from the top-left corner.
  - {id: A, side: attacker, unit: boarders, base: 32, at: [3.5, 0.7]}
  - {id: B, side: defender, unit: crew, base: 25, at: [3.5, 1.4]}
  - {id: C, side: defender, unit: crew, base: 25, at: [4.3, 1.4]}
questions:
  # With `is`, a question is a claim: `deckwright check` fails if it is false.
  - {engaged: [A, B], is: true}
  - sight: [A, C]
---
kind: boarding/layout
id: boarding-situation-layout
boards: {across: 1, down: 1}
pieces:
  - {code: A3, from: [3, 1], to: [5, 1]}
