"""The pieces of the kit, and the boxes that they come in."""

from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from deckwright.core import codes
from deckwright.core.fields import Ref, To, Word
from deckwright.core.model import Document, Model
from deckwright.core.reading import refusal, wrong_value
from deckwright.core.text import Text

LONGEST_PIECE = 4
LONGEST_CODE = 4
MOST_SETS = 99

PieceRef = Annotated[Ref, To("boarding/piece")]
Boxes = dict[Annotated[Ref, To("boarding/terrain-set")], Annotated[int, Field(ge=1, le=MOST_SETS)]]


class TerrainPiece(Document):
    """A part of the terrain kit. Layouts and terrain sets name it by its id.

    The two small parts are the pieces with the ids `pillar-half` and `wall-end`.
    """

    code: Word | None = Field(
        default=None, description="What maps call a wall: up to 4 characters. Its id by default."
    )
    length: int | None = Field(
        default=None, ge=1, le=LONGEST_PIECE, description="How many zones long a wall is."
    )
    hatchways: tuple[Annotated[int, Field(ge=1, le=LONGEST_PIECE)], ...] = Field(
        default=(), description="Which zones of its length have a hatchway, from 1 at `from`."
    )
    pillars: bool = Field(default=False, description="Whether each end brings half a pillar.")
    text: Text | None = Field(default=None, description="How to know it, or how it is used.")

    @field_validator("code")
    @classmethod
    def _fits_on_a_map(cls, code: Word | None) -> Word | None:
        if code is not None and not (code.isalnum() and len(code) <= LONGEST_CODE):
            problem = f"a code is at most {LONGEST_CODE} letters and digits"
            raise wrong_value(code, problem, "use one such as `C1`")
        return code


class Measurements(Model):
    """The sizes of a kit, in millimetres."""

    zone: float = Field(ge=50, le=300, description="The side of a zone.")
    margin: float = Field(ge=1, le=50, description="The floor between the grid and a board's rim.")
    wall: float = Field(ge=1, le=50, description="A wall's thickness.")
    pillar: float = Field(ge=1, le=100, description="The side of a pillar.")
    opening: float = Field(ge=10, le=200, description="The width of an open hatchway.")
    wall_end_along: float = Field(ge=1, le=100, description="A wall end, along its wall.")
    wall_end_across: float = Field(ge=1, le=100, description="A wall end, across its wall.")
    marker: float = Field(ge=10, le=100, description="An objective marker's diameter.")

    @model_validator(mode="after")
    def _leave_room_for_a_hatchway(self) -> Self:
        if self.opening + max(self.pillar, self.wall_end_along, self.wall) > self.zone:
            problem = "a hatchway this wide does not fit between the pillars of one zone"
            repair = "make `opening` or `pillar` smaller, or `zone` larger"
            raise refusal(codes.wrong_at(self.at("opening"), problem, repair))
        return self


class TerrainSet(Document):
    """A box of terrain, or a whole collection: how many of each piece it holds."""

    stock: dict[PieceRef, Annotated[int, Field(ge=0, le=9999)]] = Field(
        default={}, description="How many of each piece it holds, by code."
    )
    includes: Boxes = Field(default={}, description="Other sets that it holds, and how many.")
    sizes: Measurements | None = Field(
        default=None, description="The kit's sizes; by default those of `boarding-set`."
    )
    text: Text | None = Field(default=None, description="What the set is.")
