# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A position for the engine to play and answer questions on: `deckwright ask`.
kind: gears/situation
id: gears-situation
name: gears situation
plan: | # or `tiles: [...]`
  +---+---+---+
  E a   b   c X
  +   .   .   +
  | a   b = c*|
  +---+---+---+
cogs:
  - id: A
    at: a
    weapons: {rifle: {range: 2, normal: 3, overkill: 5, omen: 1}} # or `{rifle: CARD-ID}`
enemies:
  - {id: X, at: c1, health: 3, wounded: 1, defence: 1} # or `card: ENEMY-ID`
steps:
  - {attack: A, target: X, rolls: [1, 1, omen], shields: [blank, 1, blank]}
  - {move: A, to: c1, refused: rule-taking-cover}
questions: # with `is`, a question is a claim that must be true
  - {cover: [A, X], is: full}
  - {state: X, is: wounded}
  - wounds: {attack: 3, defence: 3, omen: 1}
