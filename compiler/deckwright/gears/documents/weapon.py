"""Weapon cards."""

from pydantic import Field

from deckwright.gears.documents.abilities import AbleCard


class Weapon(AbleCard):
    """A Weapon card. Without its range and dice it can be named, but not played."""

    range: int | None = Field(
        default=None, ge=0, le=20, description="Each area beyond it adds a defence die."
    )
    normal: int | None = Field(
        default=None, ge=0, le=20, description="Dice of a normal attack; 0 if it only overkills."
    )
    overkill: int | None = Field(
        default=None, ge=0, le=20, description="Dice of an attack that spends one ammo; 0 for none."
    )
    ammo: int = Field(default=2, ge=0, le=20, description="Its ammo tokens when it is picked up.")
    grenade: bool = Field(
        default=False,
        description="It fills the grenade slot and attacks an area; its ammo is grenade tokens.",
    )
    special: bool = Field(
        default=False, description="It is in the deck that `weapon` equipment draws from."
    )

    @property
    def has_statistics(self) -> bool:
        return self.range is not None and bool(self.normal or self.overkill)
