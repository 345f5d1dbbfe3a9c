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
---
kind: gears/mission
id: maze
enemies: {a: rat, b: grunt, c: none}
escort_health: 3
levels:
  - hall-card
  - {locations: annex-card, spawns: false}
  - {locations: vault-card, after: 1}
  - {locations: cellar-card, door: {location: hall-card, area: g}, locked: true}
difficulties:
  - {id: calm}
  - {id: grim, rules: {apply: {attack_dice: -1}}}
rules: {when: use-equipment, do: {explore: 4}}
stages: {objective: {built: 3}}
---
kind: gears/situation
id: one-way-of-a-choice-is-built
tiles: hall-card
mission: maze
cogs: [{id: A, at: e}]
steps:
  - {explore: A, level: 4, refused: rule-levels}
  - {explore: A, level: 2}
  - end_turn: A
  - {explore: A, refused: rule-levels}
questions: [{movement: [A, annex.c], is: 3}, {enemies: map, is: 0}, {result: game, is: playing}]
---
kind: gears/situation
id: the-other-way-of-a-choice
tiles: hall-card
mission: maze
cogs: [{id: A, at: e}]
steps:
  - {explore: A, level: 3}
questions: [{enemies: vault.b, is: 1}, {result: game, is: won}]
---
kind: gears/situation
id: a-step-explores-a-locked-side-door
tiles: hall-card
mission: maze
cogs: [{id: A, at: c}]
steps:
  - use: A
  - claim:
      - {movement: [g, cellar.b], is: 2}
      - {range: [cellar.a, g], is: 1}
      - {sight: [g, cellar.a], is: true}
      - {sight: [g, cellar.b], is: false}
  - {move: A, to: e}
  - {explore: A, level: 2}
questions: [{movement: [annex.a, cellar.a], is: 5}, {sight: [d, annex.b], is: true}]
---
kind: gears/situation
id: an-escort-with-health-counts-as-a-cog
tiles: hall-card
mission: maze
escort: d
cogs: [{id: A, at: a}]
enemies: [{id: X, at: e, card: rat}]
steps:
  - {ai: rats-swarm, rolls: [1, 1], shields: [0]}
  - claim: [{where: X, is: d}, {health: escort, is: 1}]
  - activate: X
    do: {attack: the-escort}
    rolls: [1, 0]
    shields: [0]
questions: [{result: game, is: lost}]
---
kind: gears/situation
id: an-escort-goes-along-with-a-cog-that-passes
tiles: hall-card
mission: maze
escort: b
cogs: [{id: A, at: a}]
steps:
  - {move: A, to: c}
questions: [{where: escort, is: c}]
---
kind: gears/situation
id: a-difficulty-adds-its-rules
tiles: hall-card
mission: maze
difficulty: grim
cogs: [{id: A, at: a, card: one}]
enemies: [{id: X, at: b, card: rat}]
steps:
  - {activate: X, do: {move: 0, to_cover: true}}
questions: [{dice: {by: A, target: X}, is: [2, 0]}]
