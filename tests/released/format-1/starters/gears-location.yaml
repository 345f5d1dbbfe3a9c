# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A Location card of your own for a tile of the retail box. To draw a tile, start from `gears/tile`.
kind: gears/location
id: gears-location
name: gears location
tile: tile-12b
spawns: [A, AB, AC, ABC] # the mission's enemies, for 1, 2, 3 and 4 players
equipment: special # or ammo, grenade, weapon
use: {gain_ammo: 3} # leave this out for the usual effect
