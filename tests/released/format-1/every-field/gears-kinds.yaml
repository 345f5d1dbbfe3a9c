kind: common/quick-reference
id: player-aid
game: gears
pages: 1
columns: 2
name: Player aid
body:
- {id: turn, heading: Your turn}
---
kind: gears/situation
id: diagram-grenade
name: A grenade at an emergence hole
text: One attack roll serves for both enemies. X’s cover counts for nothing, Y’s own defence saves
  its life, and the omen seals the hole.
plan: |
  +---+---+---+---+---+
  E a   a   b   c   c@X
  +   .   .   .   .   +
  | a   a   b = c*  c |
  +---+---+---+---+---+
cogs:
- id: A
  at: a
  weapons:
    grenade: {grenade: true, overkill: 4}
enemies:
- {id: X, at: c1, health: 3}
- {id: Y, at: c, health: 3}
steps:
- attack: A
  target: c
  rolls: [1, 2, blank, omen]
  shields: [blank, 2]
questions:
- {state: X, is: dead}
- {state: Y, is: wounded}
- {holes: c, is: 0}
---
kind: gears/mission
id: dead-air
name: Dead Air
story: The relay on Harrow Ridge went silent at midnight, and two convoys are driving blind towards
  a bridge that is no longer there. Climb up, get the mast talking, and keep it that way.
enemies: {a: wretch, b: drone, c: boomer}
general_ai: [1, 2, 4, 6]
levels:
- [1a, 5b, 10a, 3b]
- locations: [8b, 13b, 17a]
  fixed: {3: 17a}
  locked: true
stages:
- name: The foot of the ridge
  objective:
    sealed: [1, 1, 2, 2]
  story: Nothing will come up behind you now. You cut the chain on the service gate.
  then:
  - {unlock: 2}
- name: Raise the mast
  objective: {used: special, location: 17a}
  story: Static, then a voice. The lead driver is braking, but the rest must hear it too.
  then:
  - spawn: b
    count: [1, 2, 2, 3]
    at: {location: 17a, spot: entrance}
  - rebuild_ai_deck
- name: Stay on the air
  rules:
  - when: end-of-round
    do:
    - spawn: a
      count: [1, 1, 2, 2]
      at: nearest-hole
  objective:
    survived: [5, 6, 9, 12]
  story: Far below, one after another, the headlights turn away from the river.
---
kind: gears/box
id: retail-box
name: Contents of the retail box
retail: true
text: The components of the 2011 board game, by number and count. Their texts, statistics and shapes
  are not here, so a mission for this box is checked and printed but not played.
credit: Spawns and equipment come from one fan’s transcription, which is unconfirmed.
cogs: 4
figures: {wretch: 6, drone: 6, boomer: 3, berserker: 1, theron-guard: 3, ticker: 6, kantus: 3}
---
kind: gears/tile
id: tile-13a
name: 13A
number: 13
side: a
size: {across: 2, down: 1}
---
kind: common/phrasebook
id: gears-terms-en
language: en
nouns:
  gears.cog: COG
  gears.enemy: {text: enemy, plural: enemies}
contractions: {a other: another, a unwounded: an unwounded}
phrases: {gears.it: it, gears.stressed: it}
