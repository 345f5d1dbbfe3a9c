# Draw the walls, and Deckwright picks the pieces: see them with `deckwright pieces`.
kind: boarding/layout
id: $id
name: $name
# You draw the top board. The bottom one is its half-turn, with region d in place of region a.
# To draw both boards yourself, remove `symmetry` and add the second below the line of `~`.
symmetry:
  by: half-turn # or mirror
  swap: {a: d}
# --- or |   wall                 -H- or H   hatchway, closed     -O- or O   hatchway, open
# 1 to 9     objective marker     a to z     a zone of a region   x          wall end
plan: |
  .   .   +   .   .   .   .   .
          |
  .   .   +   .   +---+---+   .
    a     O       H a     | a
  +---+-H-+   .   +   .   +   .
                  |       |
  .   .   +---+---+   1   x   .
          H       |
  .   .   +   .   +-H-+---+   .
          |
  +-O-+---+   .   .   .   .   .

  .   .   .   .   .   .   .   .
  ~~~~~~~~~~~~~~2~~~~~~~~~~~~~~
# Rules call things by these names. A hatchway or a wall is given by its middle, as [x, y].
hatchways:
  airlock: [4.5, 4]
