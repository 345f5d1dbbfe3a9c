"""A layout: the boards, the terrain on them, and the places that rules name."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from deckwright.boarding.documents.terrain import Boxes, PieceRef
from deckwright.core import limits
from deckwright.core.fields import Id, Verbatim
from deckwright.core.model import Document, Model
from deckwright.core.text import Text

MOST_NAMES = 200
MOST_PIECES = 2000

_Whole = Annotated[int, Field(ge=-999, le=999)]
_Number = Annotated[float, Field(ge=-999, le=999)]
GridVertex = tuple[_Whole, _Whole]
GridPoint = tuple[_Number, _Number]


class Boards(Model):
    """How the boards lie on the table."""

    across: int | None = Field(
        default=None,
        ge=1,
        le=limits.BOARDS_EACH_WAY,
        description="Boards from left to right: as many as the plan has, or else 1.",
    )
    down: int | None = Field(
        default=None,
        ge=1,
        le=limits.BOARDS_EACH_WAY,
        description="Boards from top to bottom: as many as the plan has, or else 2.",
    )
    apart: bool = Field(default=False, description="Whether the boards do not touch.")


class PlacedPiece(Model):
    """One wall piece on the grid."""

    code: PieceRef = Field(description="Which piece it is, such as `A3`.")
    start: GridVertex = Field(
        alias="from", description="One end. A long wall's hatchway is in this half."
    )
    end: GridVertex = Field(alias="to", description="The other end.")
    open: bool = Field(default=False, description="Whether its hatchway is open at the start.")


class Spot(Model):
    """A marker, a hatchway or a wall that has a name. `[x, y]` alone stands for `at`."""

    shorthand: ClassVar[str] = "at"

    at_: GridPoint | None = Field(
        default=None,
        alias="at",
        description="Its middle. Leave it out if the plan or the symmetry places it.",
    )
    name: Text | None = Field(default=None, description="Its printed name.")


class Area(Model):
    """A region: some zones. A list alone stands for `zones`."""

    shorthand: ClassVar[str] = "zones"

    zones: tuple[GridPoint, ...] = Field(
        default=(),
        max_length=MOST_PIECES,
        description="Its zones, each by its top-left vertex or by any point inside it.",
    )
    start: GridVertex | None = Field(
        default=None, alias="from", description="One corner of a rectangle of its zones."
    )
    end: GridVertex | None = Field(default=None, alias="to", description="The opposite corner.")
    name: Text | None = Field(default=None, description="Its printed name.")


class DeclaredSymmetry(Model):
    """Makes the second half of the table from the first. A word alone stands for `by`."""

    shorthand: ClassVar[str] = "by"

    by: Literal["mirror", "half-turn"] = Field(
        description="`mirror` reflects the table in its middle seam; `half-turn` turns it round."
    )
    swap: dict[Id, Id] = Field(
        default={},
        max_length=MOST_NAMES,
        description="What each region, marker, hatchway or wall is called in the other half.",
    )


class Layout(Document):
    """Terrain on one or more boards, drawn as a `plan` or listed as `pieces`."""

    terrain: Boxes = Field(
        default={},
        description="The terrain sets to build it from, and how many; one `boarding-set` if empty.",
    )
    boards: Boards | None = Field(
        default=None, description="How many boards there are, and whether they touch."
    )
    plan: Verbatim | None = Field(
        default=None, description="A drawing below `plan: |`, for which pieces are then chosen."
    )
    pieces: tuple[PlacedPiece, ...] | None = Field(
        default=None, max_length=MOST_PIECES, description="The wall pieces, instead of a plan."
    )
    wall_ends: tuple[GridVertex, ...] = Field(
        default=(),
        max_length=MOST_PIECES,
        description="Free ends that take a wall end instead of a pillar.",
    )
    pinned: tuple[GridPoint, ...] = Field(
        default=(),
        max_length=MOST_PIECES,
        description="Edges that `fit` leaves as they are, walled or not, by their middle.",
    )
    symmetry: DeclaredSymmetry | None = Field(
        default=None, description="Makes the second board from the first, mirrored or turned."
    )
    markers: dict[Id, Spot] = Field(
        default={},
        max_length=MOST_NAMES,
        description="Objective markers by coordinates, and printed names for those of the plan.",
    )
    regions: dict[Id, Area] = Field(
        default={},
        max_length=MOST_NAMES,
        description="Regions by coordinates, and printed names for those of the plan.",
    )
    hatchways: dict[Id, Spot] = Field(
        default={}, max_length=MOST_NAMES, description="Names for hatchways, by their middle."
    )
    walls: dict[Id, Spot] = Field(
        default={},
        max_length=MOST_NAMES,
        description="Names for stretches of wall one zone long, such as those to be breached.",
    )
    text: Text | None = Field(default=None, description="A few words on the place.")
