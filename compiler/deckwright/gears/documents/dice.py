"""The two dice."""

from typing import Literal

from pydantic import Field

from deckwright.core.context import Context
from deckwright.core.model import Document

OMEN = "omen"


class Dice(Document):
    """The faces of the attack die and the defence die. Replace `gears-core:dice` to change them."""

    attack: tuple[Literal["blank", "omen", 1, 2, 3], ...] = Field(
        min_length=2, max_length=20, description="Each face: `blank`, `omen`, or its wounds."
    )
    defence: tuple[Literal["blank", 1, 2, 3], ...] = Field(
        min_length=2, max_length=20, description="Each face: `blank`, or its shields."
    )


def dice_of(context: Context) -> Dice:
    """The dice that a pack plays with."""
    return context.get("gears-core:dice", Dice)
