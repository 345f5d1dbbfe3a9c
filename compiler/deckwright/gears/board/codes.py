"""Why a tile's plan cannot be read."""

from deckwright.core.diagnostics import Code

TILE_PLAN_SHAPE = Code("tile-plan-shape", "this plan {problem}", "{repair}")
UNKNOWN_TILE_MARK = Code("unknown-tile-mark", "{mark} means nothing {place}", "{repair}")
SQUARE_WITHOUT_AREA = Code(
    "square-without-area",
    "this square has {count}",
    "write the letter of its area, or `#` if it is solid",
)
BAD_DOORWAY = Code(
    "bad-doorway",
    "{problem}",
    "a tile has one {name}: `-{mark}-` or `{mark}` on its rim, or several in a row along one area",
)
SPLIT_AREA = Code(
    "split-area",
    "this square is cut off from the rest of area `{letter}`",
    "an area is in one piece: give this part another letter",
)
MISPLACED_MARK = Code("misplaced-tile-mark", "{problem}", "{repair}")
TILE_NOT_DRAWN = Code(
    "tile-not-drawn",
    "the tile `{tile}` has no plan, so the engine cannot use it",
    "draw it in a tile of your own that `replaces` this one",
)
