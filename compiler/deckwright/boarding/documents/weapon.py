"""Weapons: one profile, or several to choose from."""

from typing import Annotated, Any

from pydantic import Field, ValidationInfo, WrapValidator

from deckwright.boarding.documents.characteristics import Dice, Skill, WeaponAbility, WeaponRange
from deckwright.core.fields import Id
from deckwright.core.model import Model
from deckwright.core.spelling import fold
from deckwright.core.text import Text


class Weapon(Model):
    """A ranged weapon, or a melee weapon if it has no range."""

    name: Text | None = Field(default=None, description="Its printed name; its key by default.")
    range: WeaponRange = Field(
        default=None, description="Range in inches; none, or `Melee`, for a melee weapon."
    )
    attacks: Dice = Field(default=Dice.of(1), description="Attacks, such as `2` or `D6`.")
    skill: Skill = Field(
        default=None,
        description="Ballistic or Weapon Skill, such as `3+`. Only a Torrent weapon has none.",
    )
    strength: int = Field(ge=1, le=30, description="Strength.")
    ap: int = Field(default=0, ge=-6, le=0, description="Armour Penetration, such as `-1`.")
    damage: Dice = Field(default=Dice.of(1), description="Damage, such as `1` or `D3`.")
    abilities: tuple[WeaponAbility, ...] = Field(
        default=(), description="Such as `[Assault, Sustained Hits 1, Anti-Infantry 4+]`."
    )
    other_abilities: tuple[Text, ...] = Field(
        default=(),
        max_length=20,
        description="Abilities that the core game lacks. They are printed, and never run.",
    )

    @property
    def is_ranged(self) -> bool:
        return self.range is not None

    def ability(self, name: str) -> WeaponAbility | None:
        """The ability as the datasheet has it, before this ruleset takes any away."""
        return next((ability for ability in self.abilities if ability.name == name), None)


class WeaponProfiles(Model):
    """A weapon with several profiles. A model uses one of them each time it shoots or fights."""

    name: Text | None = Field(default=None, description="Its printed name; its key by default.")
    profiles: dict[Id, Weapon] = Field(
        min_length=1,
        max_length=12,
        description="Its profiles. Scripts call one `WEAPON-PROFILE`, by the two keys.",
    )


def _by_shape(value: Any, _handler: object, info: ValidationInfo) -> Any:
    """Only the form that the author meant is tried, so that only its problems are reported."""
    has_profiles = isinstance(value, dict) and "profiles" in (fold(str(key)) for key in value)
    return (WeaponProfiles if has_profiles else Weapon).model_validate(value, context=info.context)


AnyWeapon = Annotated[Weapon | WeaponProfiles, WrapValidator(_by_shape)]


def profiles_of(key: str, weapon: Weapon | WeaponProfiles) -> dict[str, Weapon]:
    """Each profile under the name that scripts call it."""
    if isinstance(weapon, Weapon):
        return {key: weapon}
    return {f"{key}-{mode}": profile for mode, profile in weapon.profiles.items()}
