"""A boxed set, and how many figures of each enemy it holds."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from deckwright.core.context import Context
from deckwright.core.fields import Ref, To
from deckwright.core.model import Document
from deckwright.core.rich import Address
from deckwright.core.text import Text
from deckwright.gears.documents.enemy import Enemy


class Box(Document):
    """The figures that come with a pack. Its page lists the pack's components, and its sheet has
    the stand-ups and tokens to print."""

    text: Text | None = Field(default=None, description="What the box is.")
    credit: Text | None = Field(default=None, description="Where its facts come from.")
    retail: bool = Field(
        default=False,
        description="Players own it already, so its Locations and tokens are not printed.",
    )
    cogs: int = Field(default=4, ge=0, le=20, description="How many COG figures it holds.")
    figures: dict[Annotated[Ref, To("gears/enemy")], Annotated[int, Field(ge=0, le=99)]] = Field(
        default={},
        max_length=50,
        description="How many figures it holds of each enemy. Boxes add up, and an enemy that "
        "is in no box never runs out.",
    )


def figure_stock(context: Context) -> dict[Address, int]:
    """The figures in all the boxes of a pack and of those that it uses, by `base_of` an enemy."""
    stock: Counter[Address] = Counter()
    for box in context.all("gears/box", Box):
        for enemy, count in box.figures.items():
            stock[base_of(enemy, context).address] += count
    return dict(stock)


def base_of(ref: str, context: Context) -> Enemy:
    """The enemy whose figures and AI cards an enemy uses: itself, unless it is a variant."""
    enemy = context.get(ref, Enemy)
    return context.get(enemy.variant_of, Enemy) if enemy.variant_of else enemy


def is_retail(document: Document, context: Context) -> bool:
    """Whether a document stands for a component that players own already."""
    boxes = context.all("gears/box", Box)
    return any(box.retail and box.address.pack == document.address.pack for box in boxes)
