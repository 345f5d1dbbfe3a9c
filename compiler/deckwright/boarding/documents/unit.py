"""A unit's datasheet: its models, weapons, wargear and abilities."""

from typing import Annotated

from pydantic import Field

from deckwright.boarding.documents.characteristics import (
    CoreAbility,
    Dice,
    Inches,
    Millimetres,
    Needed,
    Skill,
    WeaponAbility,
    WeaponRange,
)
from deckwright.core.fields import Id, Ref, To, Word
from deckwright.core.model import Document, Model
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
        ge=1,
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

    @property
    def is_ranged(self) -> bool:
        return self.range is not None

    def ability(self, name: str) -> WeaponAbility | None:
        """The ability as the datasheet has it, before this ruleset takes any away."""
        return next((ability for ability in self.abilities if ability.name == name), None)


class Ability(Rule):
    """A named rule of a datasheet. In it, `unit` is the unit that has the ability."""

    name: Text | None = Field(default=None, description="Its printed name; its key by default.")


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
    weapons: dict[Id, Weapon] = Field(
        default={}, max_length=100, description="Its ranged and melee weapons."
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
    leads: tuple[Annotated[Ref, To("boarding/unit")], ...] = Field(
        default=(), description="The units that it could normally join. They make it a Leader."
    )
    leader_abilities: dict[Id, Ability] = Field(
        default={},
        description="Its “while leading” abilities, which reach a unit only by Battlefield "
        "Command. In them, `unit` is that unit.",
    )
    flavour: Text | None = Field(default=None, description="A line of story, printed in italics.")

    @property
    def is_leader(self) -> bool:
        return bool(self.leads)

    def has_keyword(self, keyword: str) -> bool:
        """By the datasheet, before this ruleset takes FLY away."""
        return any(fold(own) == fold(keyword) for own in self.keywords)

    def core_ability(self, name: str) -> CoreAbility | None:
        """By the datasheet, before this ruleset takes Scouts away."""
        return next((ability for ability in self.core if ability.name == name), None)
