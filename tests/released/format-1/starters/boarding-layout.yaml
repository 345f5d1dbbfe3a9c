# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# Draw the walls, and Deckwright picks the pieces: see them with `deckwright pieces`.
kind: boarding/layout
id: boarding-layout
name: boarding layout
# This grid is one board. The one below it is made from it.
# To draw both boards yourself, remove `symmetry` and add the second below the line of `~`.
symmetry: half-turn # or mirror. With regions: {by: half-turn, swap: {a: d}}
# Between two dots:  --- or |  wall     -H- or H  closed hatchway     -O- or O  open hatchway
# On a dot:          x  wall end        1 to 9  objective marker (also on an edge or in a zone)
# Inside a zone:     a to z  the zone is in that region
# For example:       +---+-H-+
#                    | a   1 O
#                    +---x   +
plan: |
  .   .   .   .   .   .   .   .

  .   .   .   .   .   .   .   .

  .   .   .   .   .   .   .   .

  .   .   .   .   .   .   .   .

  .   .   .   .   .   .   .   .

  .   .   .   .   .   .   .   .

  .   .   .   .   .   .   .   .
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
# Rules can name a hatchway or a wall, given by its middle as [x, y]:
# hatchways:
#   airlock: [1.5, 2]
