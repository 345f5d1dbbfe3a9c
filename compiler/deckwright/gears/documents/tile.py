"""A map tile: drawn by its author, or one of a retail box and known by its number only."""

from typing import Literal, Self

from pydantic import Field, model_validator

from deckwright.core import codes
from deckwright.core.fields import Verbatim
from deckwright.core.model import Document, Model
from deckwright.core.reading import refusal


class TileSize(Model):
    """The size of a tile that is not drawn, counted in the box's smallest tiles."""

    across: int = Field(default=1, ge=1, le=4, description="Its width.")
    down: int = Field(default=1, ge=1, le=4, description="Its height.")


class Tile(Document):
    """A piece of the map. Adjacency, distances and sight all follow from its `plan`."""

    plan: Verbatim | None = Field(
        default=None,
        description=(
            "The drawing, below `plan: |`. Each square holds its area's letter, with `*` for a "
            "cover space, `@` for an emergence hole and `$` for equipment; `#` is solid. Edges "
            "are `---` or `|` for a wall, `===` or `=` for cover, `~~~` or `~` for an elevation "
            "border, `~^~`, `~v~`, `<` or `>` for one with an arrow, `-E-` or `E` for the "
            "entrance and `-X-` or `X` for the exit."
        ),
    )
    number: int | None = Field(default=None, ge=1, le=999, description="The number printed on it.")
    side: Literal["a", "b"] | None = Field(
        default=None,
        description="Which face of that numbered tile it is. Only one can be on the table.",
    )
    size: TileSize = Field(
        default_factory=TileSize, description="Its size in the level map, if it has no `plan`."
    )

    @property
    def label(self) -> str:
        """What is printed in its corner, such as `12A`."""
        return f"{self.number or ''}{(self.side or '').upper()}"

    @model_validator(mode="after")
    def _is_drawn_or_numbered(self) -> Self:
        if self.number is None and (self.plan is None or self.side):
            key, about = "plan", "draw the tile, or give the `number` of a printed one"
            if self.side:
                key, about = "number", "a `side` belongs to a numbered tile"
            raise refusal(codes.MISSING_KEY.at(self.id.span, key=key, about=about))
        return self
