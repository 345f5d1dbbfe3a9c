"""COG cards."""

from typing import Annotated

from pydantic import Field

from deckwright.gears.documents.abilities import AbleCard
from deckwright.gears.documents.fields import WeaponRef


class Cog(AbleCard):
    """A soldier that one player plays. Without weapons it can be named, but not played."""

    hand_limit: int = Field(
        default=6, ge=1, le=20, description="The most Order cards held, and so its full health."
    )
    defence: int = Field(default=1, ge=0, le=20, description="Its defence dice.")
    weapons: dict[WeaponRef, Annotated[int, Field(ge=0, le=20)]] = Field(
        default={}, description="Its starting weapons, each with its ammo or grenade tokens."
    )
