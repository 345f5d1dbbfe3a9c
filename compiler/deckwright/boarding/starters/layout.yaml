# Draw the walls, and Deckwright picks the pieces: see them with `deckwright pieces`.
kind: boarding/layout
id: $id
name: $name
# This grid is one board. The one below it is made from it.
# To draw both boards yourself, remove `symmetry` and add the second below the line of `~`.
# `swap` names a region or a marker in the other half: {by: half-turn, swap: {a: d}}
symmetry: half-turn # `half-turn` or `mirror`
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
