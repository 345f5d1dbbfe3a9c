"""A unit's datasheet: its models, weapons, wargear and abilities."""

import re
from typing import Annotated, Self

from pydantic import Field

from deckwright.boarding.documents.characteristics import CoreAbility, Inches, Millimetres, Needed
from deckwright.boarding.documents.weapon import AnyWeapon, profiles_of
from deckwright.boarding.documents.weapon import Weapon as Weapon
from deckwright.core.context import Context
from deckwright.core.fields import ID_PATTERN, Id, Ref, To, Verbatim, Word, as_id
from deckwright.core.located import span_of
from deckwright.core.model import Document, Model
from deckwright.core.reading import Reading
from deckwright.core.rich import Address
from deckwright.core.rules.rule import Rule
from deckwright.core.spelling import fold
from deckwright.core.text import Text

MOST_MODELS = 40
FLYERS_MOVE = 9


class ModelProfile(Model):
    """One type of model in a unit."""

    name: Text | None = Field(default=None, description="Its printed name; the unit's by default.")
    count: int | None = Field(
        default=None,
        ge=0,
        le=MOST_MODELS,
        description="How many the unit always has. Leave it out for the one type of model that "
        "makes up the rest of the unit.",
    )
    move: Inches = Field(ge=0, le=30, description="Move, in inches.")
    toughness: int = Field(ge=1, le=20, description="Toughness.")
    save: Needed = Field(ge=2, le=7, description="Save, such as `3+`; `7+` for none.")
    invulnerable: Needed | None = Field(
        default=None, ge=2, le=6, description="Its invulnerable save, such as `5+`."
    )
    wounds: int = Field(default=1, ge=1, le=40, description="Wounds.")
    leadership: Needed = Field(default=7, ge=2, le=12, description="Leadership, such as `7+`.")
    control: int = Field(default=1, ge=0, le=20, description="Objective Control.")
    base: Millimetres = Field(default=32, ge=20, le=170, description="Its base's width in mm.")
    carries: tuple[Id, ...] | None = Field(
        default=None,
        max_length=100,
        description="Its weapons and wargear; by default, all that no option hands out.",
    )


class Ability(Rule):
    """A named rule of a datasheet. In it, `unit` is the unit that has the ability."""

    name: Text | None = Field(default=None, description="Its printed name; its key by default.")


class Armoury(Document):
    """Weapons and abilities that several units share. A unit has only those that it names."""

    weapons: dict[Id, AnyWeapon] = Field(
        default={}, max_length=500, description="For units' `carries` and `options` to name."
    )
    abilities: dict[Id, Ability] = Field(
        default={}, max_length=500, description="For units' `shared_abilities` to name."
    )


class WargearOption(Model):
    """Something that a roster may give to some of the unit's models."""

    take: tuple[Id, ...] = Field(
        min_length=1, description="The weapons or wargear of which such a model takes one."
    )
    instead_of: tuple[Id, ...] = Field(default=(), description="What the model gives up for it.")
    model: Id | None = Field(
        default=None, description="The type of model that may; by default, the last listed."
    )
    most: int | None = Field(
        default=None, ge=1, le=MOST_MODELS, description="How many models may; all by default."
    )
    for_every: int | None = Field(
        default=None,
        ge=1,
        le=MOST_MODELS,
        description="Allows `most` (1 by default) for every so many models in the unit.",
    )


class LedUnit(Verbatim):
    """A unit's id, or its printed name. It need not be in the pack."""

    __slots__ = ("is_name", "ref")
    ref: Ref
    is_name: bool

    @classmethod
    def read(cls, value: str, reading: Reading) -> Self:
        typed = value.strip()
        is_id = re.fullmatch(f"({ID_PATTERN}:)?{ID_PATTERN}", typed.lower())
        led = cls.like(value, typed.lower() if is_id else typed)
        led.ref = Ref.written(typed if is_id else as_id(typed), span_of(value), reading.home)
        led.ref.kinds = ("boarding/unit",)
        led.is_name = not (is_id and typed.islower())
        return led


class Unit(Document):
    """A datasheet. Its sizes and points are in its faction's mustering list."""

    faction: tuple[Annotated[Ref, To("boarding/faction")], ...] = Field(
        default=(), description="Its faction keyword: the id of a faction, or several."
    )
    keywords: tuple[Word, ...] = Field(
        default=(), description="Such as `[infantry, battleline, character, epic-hero, fly]`."
    )
    models: dict[Id, ModelProfile] = Field(
        min_length=1,
        max_length=20,
        description="Its types of model, each under a name of your own.",
    )
    weapons: dict[Id, AnyWeapon] = Field(
        default={}, max_length=100, description="Its ranged and melee weapons."
    )
    armoury: tuple[Annotated[Ref, To("boarding/armoury")], ...] = Field(
        default=(),
        max_length=10,
        description="Where to find the weapons that its `carries` and `options` name, and that "
        "are not among its own; and its `shared_abilities`.",
    )
    wargear: dict[Id, Ability] = Field(
        default={},
        max_length=100,
        description="Other equipment: abilities that it has while it carries them.",
    )
    options: tuple[WargearOption, ...] = Field(
        default=(), max_length=100, description="Its wargear options."
    )
    core: tuple[CoreAbility, ...] = Field(
        default=(), description="Core abilities, such as `[Deep Strike, Scouts 6]`."
    )
    abilities: dict[Id, Ability] = Field(default={}, description="Rules that it always has.")
    shared_abilities: tuple[Id, ...] = Field(
        default=(), max_length=100, description="Abilities of its `armoury` that it has too."
    )
    leads: tuple[LedUnit, ...] = Field(
        default=(),
        description="The units that it could normally join, by id or by name, in the pack or "
        "not. They make it a Leader.",
    )
    leader_abilities: dict[Id, Ability] = Field(
        default={},
        description="Its “while leading” abilities, which reach a unit only by Battlefield "
        "Command. In them, `unit` is that unit.",
    )
    flavour: Text | None = Field(default=None, description="A line of story, printed in italics.")

    @property
    def is_leader(self) -> bool:
        return bool(self.leads or self.core_ability("leader"))

    def profiles(self, key: str) -> dict[str, Weapon]:
        """The profiles of something that a model carries, by name; none if it is no weapon."""
        weapon = self.weapons.get(Id(key))
        return profiles_of(key, weapon) if weapon else {}

    def profile(self, name: str) -> Weapon:
        """By one of the names that `profiles` gives."""
        return next(found[name] for found in map(self.profiles, self.weapons) if name in found)

    def has_keyword(self, keyword: str) -> bool:
        """By the datasheet, before this ruleset takes FLY away."""
        return any(fold(own) == fold(keyword) for own in self.keywords)

    def core_ability(self, name: str) -> CoreAbility | None:
        """By the datasheet, before this ruleset takes Scouts away."""
        return next((ability for ability in self.core if ability.name == name), None)


def armed(unit: Unit, context: Context) -> Unit:
    """The datasheet with what it takes from armouries among its own weapons and abilities."""
    if not unit.armoury:
        return unit
    named = [
        *(item for profile in unit.models.values() for item in profile.carries or ()),
        *(item for option in unit.options for item in (*option.take, *option.instead_of)),
    ]
    weapons, abilities = dict(unit.weapons), dict(unit.abilities)
    for ref in unit.armoury:
        armoury = context.get(ref, Armoury)
        for key in named:
            if key in armoury.weapons and key not in unit.wargear:
                weapons.setdefault(key, armoury.weapons[key])
        for key in unit.shared_abilities:
            if key in armoury.abilities:
                abilities.setdefault(key, armoury.abilities[key])
    # With no armoury left to draw on, arming it again cannot undo a detachment's changes.
    return unit.but(weapons=weapons, abilities=abilities, armoury=())


def units_called(led: LedUnit, context: Context) -> list[Unit]:
    """Two imported lists may each bring a datasheet of one name."""
    found = context.find(led.ref, Unit)
    namesakes = [
        unit
        for unit in (context.all("boarding/unit", Unit) if led.is_name else ())
        if unit is not found
        and unit.name
        and any(as_id(version.source) == led.ref for version in unit.name.versions)
    ]
    return [found, *namesakes] if found else namesakes


def led_by(leader: Unit, context: Context) -> frozenset[Address]:
    return frozenset(unit.address for led in leader.leads for unit in units_called(led, context))
