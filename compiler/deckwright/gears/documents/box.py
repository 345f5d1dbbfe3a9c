"""A boxed set: what it holds beyond its enemies, tiles and Locations."""

from pydantic import Field

from deckwright.core.model import Document
from deckwright.core.text import Text


class Box(Document):
    """The box that a pack's components come in. Its page lists them."""

    text: Text | None = Field(default=None, description="What the box is, or how to make it.")
    credit: Text | None = Field(default=None, description="Where its figures come from.")
    cogs: int = Field(default=4, ge=1, le=99, description="How many COG figures it holds.")
    general_ai: tuple[int, ...] = Field(
        default=(),
        max_length=200,
        description="The numbers of its general AI cards that have no documents.",
    )
