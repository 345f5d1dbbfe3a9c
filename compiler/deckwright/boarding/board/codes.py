"""Problems with plans, pieces and terrain sets."""

from deckwright.core.diagnostics import Code

PLAN_SIZE = Code("plan-size", "{problem}", "{repair}")
PLAN_TAB = Code(
    "plan-tab",
    "a plan cannot hold a tab, since editors show tabs at different widths",
    "replace every tab of the plan with spaces, so that its vertices are 4 characters apart",
)
PLAN_UNKNOWN_MARK = Code("plan-unknown-mark", "{mark} is not a mark of a plan", "{repair}")
PLAN_MISPLACED_MARK = Code("plan-misplaced-mark", "`{mark}` cannot stand {place}", "{repair}")
PLAN_OR_PIECES = Code("plan-or-pieces", "this layout has {problem}", "{repair}")
OFF_THE_GRID = Code(
    "off-the-grid",
    "{point} is off the boards",
    "the grid runs from [0, 0] to {last}; `boards` sets the size of the table",
)
ON_THE_SEAM = Code("on-the-seam", "{problem}", "{repair}")
PIECE_LENGTH = Code("piece-length", "{problem}", "{repair}")
PIECES_OVERLAP = Code("pieces-overlap", "this {code} {how} another piece, at {point}", "{repair}")
NO_ROOM_FOR_PILLAR = Code(
    "no-room-for-pillar",
    "there is no room at {point} for the half pillar that this {code} brings",
    "{reason}; use a piece without pillars",
)
MISPLACED_WALL_END = Code(
    "misplaced-wall-end",
    "a wall end cannot stand at {point}: {reason}",
    "a wall end goes on the free end of one piece without pillars",
)
NOTHING_THERE = Code("nothing-there", "there is no {what} at {point}", "{repair}")
UNPLACED_NAME = Code("unplaced-name", "the {what} `{name}` is nowhere on the map", "{repair}")
NAME_TAKEN = Code("name-taken", "{problem}", "{repair}")
MARKERS_OVERLAP = Code(
    "markers-overlap",
    "markers `{first}` and `{second}` lie on each other",
    "move one of them",
    "warning",
)
HOLE_IN_REGION = Code(
    "hole-in-region",
    "marker `{marker}` is surrounded by region `{region}`, but its own zone is not in it",
    "write the letter `{region}` beside the digit",
    "warning",
)
LAYOUT_NOT_SYMMETRIC = Code("layout-not-symmetric", "{problem}", "{repair}")
DIFFERENT_KITS = Code(
    "different-kits",
    "`{first}` and `{second}` have different sizes, so their pieces do not join",
    "use one of them, or remove `sizes` from one",
)
NO_SUCH_PIECE = Code(
    "no-such-piece",
    "no choice among the kit's pieces ({codes}) builds these walls",
    "add a short wall and a short hatchway, both without pillars, to the terrain set",
)
SHORT_OF_PIECES = Code("short-of-pieces", "this {form} needs {lack} than the box holds", "{repair}")
SHORT_OF_PILLARS = Code(
    "short-of-pillars",
    "this {form} needs {needed} loose pillar halves, and the box holds {held}: "
    "none is left for {bare}",
    "{repair}",
    "warning",
)
