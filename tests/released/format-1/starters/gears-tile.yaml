# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A tile, and the Location card that brings it into a level.
kind: gears/tile
id: gears-tile
name: gears tile
# Each square holds its area's letter, or # if it is solid.
# In a square:  * cover space   @ emergence hole   $ equipment
# On an edge:   --- or | wall   === or = cover     ~~~ or ~ elevation, with an arrow ~^~ ~v~ < >
# On the rim:   -E- or E entrance                  -X- or X exit
plan: |
  +---+---+-X-+---+---+
  | c@  c   c   c | # |
  +   .   .   .   +---+
  | c   c*  c > d   d$|
  +---+===.   .   .   +
  | b   b   b ~ d   d |
  +   .   .===.~~~.   +
  | b   a   a*  a   d |
  +   .   .   .   +---+
  | a   a   a   a | # |
  +---+---+-E-+---+---+
---
kind: gears/location
id: gears-tile-location
name: gears tile
tile: gears-tile
spawns: [A, B, AB, AAB] # for 1, 2, 3 and 4 players
equipment: ammo # or grenade, weapon, special
