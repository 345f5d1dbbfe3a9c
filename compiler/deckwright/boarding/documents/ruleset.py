"""The points on which editions of Boarding Actions differ. Each default is the 2023 rule."""

from typing import Annotated, Literal

from pydantic import Field

from deckwright.boarding.documents.characteristics import Inches, WeaponAbility
from deckwright.boarding.documents.ranges import Range
from deckwright.core.context import Context
from deckwright.core.model import Document, Model

STANDARD_RULESET = "boarding-core:ruleset"
Limit = Annotated[int, Field(ge=1, le=40)]


class MusteringRules(Model):
    """What a Boarding Patrol may take."""

    detachment: bool = Field(default=False, description="Whether a patrol must take a detachment.")
    enhancements: int = Field(
        default=1, ge=0, le=9, description="How many enhancements it may take, each different."
    )
    bearers: Literal["warlord", "characters"] = Field(
        default="warlord",
        description="Who may bear one: the Warlord if a CHARACTER, or any CHARACTER.",
    )
    enhanced_weapon_lacks: tuple[WeaponAbility, ...] = Field(
        default=(), description="Abilities that the weapon noted for an enhancement cannot have."
    )


class DeepStrikeRules(Model):
    """Limits on arriving by Deep Strike."""

    rounds: Range | None = Field(
        default=None,
        description="The battle rounds, such as `2-3`. A unit that still waits after the last is "
        "destroyed.",
    )
    units_a_round: Limit | None = Field(
        default=None, description="How many of a player's units may arrive in one battle round."
    )
    half_at_most: bool = Field(
        default=False, description="No more than half of a player's units may wait for it."
    )


class HatchwayRules(Model):
    """How hatchways are operated."""

    a_turn: Limit | None = Field(
        default=None, description="How many a unit may operate in one turn."
    )
    resisted_by: Literal["any-model", "opposite-unit"] = Field(
        default="any-model",
        description="Each player adds the Toughness of any of their models in range; or one unit "
        "on the opposite side resists, and each adds that of a model of its own unit.",
    )
    may_split_units: bool = Field(
        default=True, description="Whether one may close between models of one unit."
    )


class ManoeuvreRules(Model):
    """When Tactical Manoeuvres are made, and how long a site stays secured."""

    when: Literal["your-shooting-phase", "start-of-your-shooting-phase"] = Field(
        default="your-shooting-phase", description="When a unit may start one."
    )
    after_set_up: bool = Field(
        default=True, description="Whether a unit may in the turn in which it was set up."
    )
    secured_until: Literal["end-of-movement-phase", "start-or-end-of-turn"] = Field(
        default="end-of-movement-phase",
        description="When a secured marker is lost, if the opponent controls it then.",
    )


class Ruleset(Document):
    """The edition that a pack plays by. Yours counts if it `replaces: boarding-core:ruleset`."""

    mustering: MusteringRules = Field(default=MusteringRules(), description="Mustering.")
    deep_strike: DeepStrikeRules = Field(default=DeepStrikeRules(), description="Deep Strike.")
    hatchways: HatchwayRules = Field(default=HatchwayRules(), description="Hatchways.")
    manoeuvres: ManoeuvreRules = Field(default=ManoeuvreRules(), description="Manoeuvres.")
    most_move: Inches | None = Field(
        default=None, ge=1, le=30, description="The highest Move of any model, in inches."
    )
    blast_counts: Literal["all", "seen"] = Field(
        default="all", description="Which of the target's models Blast counts."
    )
    pile_in_needs_sight: bool = Field(
        default=False, description="Piling in engages only models that the unit saw as it began."
    )
    models_returned_a_round: Limit | None = Field(
        default=None, description="How many destroyed models a unit gets back in a battle round."
    )


def ruleset_of(context: Context) -> Ruleset:
    return context.get(STANDARD_RULESET, Ruleset)
