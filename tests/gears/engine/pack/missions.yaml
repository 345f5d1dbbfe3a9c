# Levels, spawning, stages and victory.
kind: gears/mission
id: heist
enemies: {a: rat, b: grunt, c: brute}
general_ai: [104]
levels:
  - hall-card
  - {locations: [annex-card, vault-card, cellar-card], fixed: {3: vault-card}, locked: true}
stages:
  - objective: {used: special}
    then: [{unlock: 2}, {spawn: a, count: [1, 2, 3, 3], at: entrance}]
  - objective: {explored: 1}
  - objective: {killed: b}
---
kind: gears/situation
id: a-mission-from-its-lock-to-its-victory
mission: heist
tiles: hall-card
cogs: [{id: A, at: e, card: one}, {id: B, at: a, card: two}]
enemies: [{id: X, at: g, card: grunt}]
steps:
  - {explore: A, refused: rule-levels}
  - {move: A, to: c}
  - use: A
  - claim: [{stage: number, is: 2}, {enemies: a, is: 2}]
  - {explore: A, refused: rule-levels}
  - {move: A, to: e}
  - explore: A
  # The annex wanted two rats and found one: the strongest type left came instead.
  - claim: [{stage: number, is: 3}, {enemies: annex.c, is: 2}, {enemies: vault.b, is: 1}]
  - {wound: X, wounds: 3}
  - {end_turn: A, refused: rule-winning}
questions: {result: game, is: won}
---
kind: gears/situation
id: defeat-comes-before-a-victory-at-the-same-moment
mission: heist
stage: 3
tiles: hall-card
cogs: [{id: A, at: a, card: one, hand: 0}]
enemies: [{id: X, at: a, card: grunt}]
steps: {attack: A, target: a, with: bomb, rolls: [2, 2, 0, 0], shields: [0, 0]}
questions: [{state: X, is: dead}, {result: game, is: lost}]
---
kind: gears/situation
id: a-shortage-spawns-the-strongest-left-then-nothing
mission: heist
tiles: hall-card
cogs: [{id: A, at: a}]
enemies: [{id: X, at: g, card: rat}]
steps:
  - {activate: X, do: {spawn: a, count: 3, at: exit}}
  - activate: X
    do: {if: {enemy: brute}, do: {spawn: a, count: 9, at: entrance}}
questions: [{enemies: e, is: 3}, {enemies: a, is: 3}]
