"""The colours and type sizes of maps. Nothing is told by colour alone."""

from typing import NamedTuple

from deckwright.core.scene import Pattern

PAPER = "#ffffff"
INK = "#1f252d"
SOFT_INK = "#525b66"
RIM = "#d9dcdf"
FLOOR = "#f7f6f3"
GRID_LINE = "#b9bec4"
PILLAR_FACE = "#7c8591"
DOOR = "#f5b52e"
WAY_THROUGH = "#1c7a4a"
BREACH = "#c8400e"
SIDE_COLOURS = {"attacker": "#b3261e", "defender": "#1b5aa6"}
SIDE_TINTS = {"attacker": "#f6d3ce", "defender": "#d3e2f5"}

# In millimetres on the table. Two boards on A4 are about a fifth of that.
CODE_SIZE = 20.0
NAME_SIZE = 18.0
NOTE_SIZE = 15.0


class Look(NamedTuple):
    """How one region is told from the others."""

    colour: str
    tint: str
    pattern: Pattern | None
    dash: tuple[float, ...]


REGION_LOOKS = (
    Look("#17695f", "#8fd0c4", "hatch", ()),
    Look("#6a3d9a", "#c6aee3", "dots", (9, 5)),
    Look("#85560a", "#e6c37c", "backhatch", (2.5, 4)),
    Look("#9c2a67", "#eaaacb", "rows", (12, 4, 2.5, 4)),
    Look("#44661a", "#b3d386", "columns", (18, 5)),
    Look("#3d566e", "#aebfd0", None, (5, 5)),
)
CLOSED_OFF = Look(INK, "#7c8591", "crosshatch", ())
