"""The Location card: a tile, the figures that start on it, and its equipment."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, ValidatorFunctionWrapHandler, field_validator

from deckwright.core.fields import Ref, To, Verbatim
from deckwright.core.model import CardDocument
from deckwright.core.reading import Reading, wrong_value
from deckwright.core.rules.terms import AnyAction
from deckwright.core.spelling import plain_typing
from deckwright.core.text import Text

PLAYER_COUNTS = (1, 2, 3, 4)
Equipment = Literal["ammo", "grenade", "weapon", "special"]
_MOST_FIGURES = 8


class Spawn(Verbatim):
    """One letter for each figure, such as `AAB`, or `none`. It is kept as `aab`, or empty."""

    __slots__ = ()

    @classmethod
    def read(cls, value: str, reading: Reading) -> Self:
        letters = re.sub(r"[\s+]", "", plain_typing(value)).lower()
        if letters in ("none", "-", "0"):
            letters = ""
        if set(letters) - set("abc"):
            repair = "write one `A`, `B` or `C` for each figure, such as `AAB`; or `none`"
            raise wrong_value(value, f"`{value[:40]}` is not a list of figures", repair)
        if len(letters) > _MOST_FIGURES:
            raise wrong_value(value, f"a Location spawns at most {_MOST_FIGURES} figures")
        return cls.like(value, letters)


class Location(CardDocument):
    """The card that brings a tile into a level."""

    tile: Annotated[Ref, To("gears/tile")] = Field(description="The tile that it places.")
    spawns: tuple[Spawn, ...] = Field(
        default=(Spawn(),) * len(PLAYER_COUNTS),
        description=(
            "The mission's enemies that start on the tile with 1, 2, 3 and 4 players, such as "
            "`[A, B, AB, AAB]`. They stand at its emergence holes in turn, the furthest first."
        ),
        json_schema_extra={"default": ["none"] * len(PLAYER_COUNTS)},
    )
    equipment: Equipment | None = Field(
        default=None, description="What a COG can use in the area that the tile marks with `$`."
    )
    use: tuple[AnyAction, ...] = Field(
        default=(), description="What using the equipment does, instead of the usual effect."
    )
    text: Text | None = Field(
        default=None, description="What using the equipment does, in your own words."
    )

    def figures(self, players: int) -> tuple[str, ...]:
        """The enemies to spawn, each as `a`, `b` or `c`."""
        return tuple(self.spawns[players - 1])

    @field_validator("spawns", mode="wrap")
    @classmethod
    def _one_for_each_player_count(
        cls, value: object, validate: ValidatorFunctionWrapHandler
    ) -> tuple[Spawn, ...]:
        spawns: tuple[Spawn, ...] = validate(value)
        if len(spawns) != len(PLAYER_COUNTS):
            problem = f"`spawns` takes four entries, and this has {len(spawns)}"
            repair = "give one each for 1, 2, 3 and 4 players: `[A, B, AB, AAB]`"
            raise wrong_value(value, problem, repair)
        return spawns
