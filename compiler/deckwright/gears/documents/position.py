"""The figures that a situation stands on its tiles."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from deckwright.core.fields import Id, Ref, To, Verbatim, Word
from deckwright.core.model import Model
from deckwright.gears.documents.enemy import Health
from deckwright.gears.documents.fields import EnemyRef, WeaponRef
from deckwright.gears.documents.order import Reaction

Small = Annotated[int, Field(ge=0, le=20)]
OrderRef = Annotated[Ref, To("gears/order")]


class _Figure(Model):
    id: Verbatim = Field(description="Its name in steps and questions: a capital letter or two.")
    at_: Word = Field(
        alias="at",
        description="An area, `b`, or a cover space, `b1`; past the first tile, `depot.b`.",
    )


class HeldWeapon(Model):
    """A weapon: its `card`, or else its figures."""

    shorthand = "card"

    card: WeaponRef | None = Field(default=None, description="Its Weapon card.")
    ammo: Small = Field(default=2, description="Its tokens.")
    range: Small = Field(default=2, description="Without a card: its range.")
    normal: Small = Field(default=0, description="Without a card: its normal dice.")
    overkill: Small = Field(default=0, description="Without a card: its overkill dice.")
    omen: Small = Field(default=0, description="Without a card: the wounds that an omen adds.")
    grenade: bool = Field(
        default=False, description="Without a card: it is a grenade, whose omen seals a hole."
    )
    fire_when_empty: bool = Field(
        default=False, description="Without a card: its normal attacks need no ammo."
    )

    @model_validator(mode="after")
    def _is_told_one_way(self) -> Self:
        if self.card and self.model_fields_set - {"card", "ammo"}:
            raise ValueError("a weapon with a `card` takes only `ammo`")
        if not (self.card or self.normal or self.overkill):
            raise ValueError("a weapon needs its `card`, or `normal` or `overkill` dice")
        return self


class PlacedCog(_Figure):
    """A COG. Without a card it has the usual hand limit and defence, and no ability."""

    card: Annotated[Ref, To("gears/cog")] | None = Field(default=None, description="Its COG card.")
    weapons: dict[Id, HeldWeapon] = Field(
        default={},
        max_length=4,
        description="Its weapons under names of your own; by default its card's, by their ids.",
    )
    orders: tuple[OrderRef, ...] = Field(
        default=(), max_length=20, description="Order cards in its hand."
    )
    hand: tuple[Reaction, ...] | Small | None = Field(
        default=None,
        description="Its other cards, which have no actions: their icons, or how many. "
        "By default they fill its hand.",
    )
    bleeding_out: bool = Field(default=False, description="It is down, with no cards.")


class PlacedEnemy(_Figure):
    """An enemy: its `card`, or else its figures."""

    card: EnemyRef | None = Field(default=None, description="Its Enemy card.")
    markers: int = Field(default=0, ge=0, le=5, description="The wound markers that it has taken.")
    health: Health = Field(default=3, description="Without a card: its health.")
    wounded: tuple[Health, ...] = Field(
        default=(1,), max_length=5, description="Without a card: its health once wounded."
    )
    defence: Small = Field(default=1, description="Without a card: its defence dice.")
    attack: Small = Field(default=3, description="Without a card: its attack dice.")
    takes_cover: bool = Field(default=False, description="Without a card: whether it does.")

    @model_validator(mode="after")
    def _is_told_one_way(self) -> Self:
        if self.card and self.model_fields_set - {"id", "at_", "card", "markers"}:
            raise ValueError("an enemy with a `card` takes its figures from it")
        return self


class LyingWeapon(Model):
    """A dropped weapon."""

    weapon: HeldWeapon = Field(description="The weapon, and the ammo that it comes with.")
    at_: Word = Field(alias="at", description="Its area.")
    enemy: EnemyRef | None = Field(default=None, description="The enemy that dropped it.")


Face = Literal["blank", "omen", 0, 1, 2, 3]
