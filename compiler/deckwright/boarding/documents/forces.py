"""Factions, their mustering lists, and the rosters made from those."""

from collections.abc import Iterable
from math import pi
from typing import Annotated, ClassVar

from pydantic import Field

from deckwright.boarding.documents.unit import MOST_MODELS
from deckwright.core.fields import Id, Ref, To, Word
from deckwright.core.model import Document, Model
from deckwright.core.text import Text

PATROL_POINTS = 500
_MOST_CROWDED = 0.55  # of a floor; six 32 mm bases in one zone are a little under it

UnitRef = Annotated[Ref, To("boarding/unit")]
Size = Annotated[int, Field(ge=1, le=MOST_MODELS)]
Points = Annotated[int, Field(ge=0, le=5000)]


def leave_room(radii: Iterable[float], floor: float) -> bool:
    """Whether a unit's bases cover so little of an area that they are sure to fit in it."""
    return sum(pi * radius**2 for radius in radii) <= _MOST_CROWDED * floor


class Faction(Document):
    """An army's faction. Its name is the faction keyword of its units."""

    story: Text | None = Field(default=None, description="Who they are, and how they fight.")
    keywords: dict[Word, Text] = Field(
        default={}, description="How keywords of its own are printed in each language."
    )


class Allowance(Model):
    """One unit that a mustering list allows."""

    unit: UnitRef = Field(description="The unit.")
    points: dict[Size, Points] = Field(
        min_length=1, description="Each allowed number of models with its cost: `{5: 90, 10: 180}`."
    )
    most: int = Field(default=1, ge=1, le=20, description="How many such units a patrol may have.")


class SharedLimit(Model):
    """A limit on several units together, or one that depends on what else the patrol has."""

    units: tuple[UnitRef, ...] = Field(min_length=1, description="The units.")
    most: int = Field(default=1, ge=1, le=20, description="How many of them in all.")
    for_each: tuple[UnitRef, ...] = Field(
        default=(), description="Allows `most` for each of these units that the patrol has."
    )


class MusteringList(Document):
    """The units open to a faction's Boarding Patrol, with limits on their size and number."""

    faction: Annotated[Ref, To("boarding/faction")] = Field(description="The faction.")
    units: tuple[Allowance, ...] = Field(min_length=1, description="The units that it allows.")
    limits: tuple[SharedLimit, ...] = Field(
        default=(), description="Limits on several units together, such as one officer in all."
    )


class RosterUnit(Model):
    """One unit of a patrol. A bare id stands for the unit at its smallest size."""

    shorthand: ClassVar[str | None] = "unit"

    unit: UnitRef = Field(description="Its datasheet.")
    id: Id | None = Field(
        default=None,
        description="What scripts call it. By default the datasheet's id, then `ID-2`, `ID-3`.",
    )
    name: Text | None = Field(default=None, description="A name of its own.")
    models: Size | None = Field(
        default=None, description="How many models; by default, the fewest that the list allows."
    )
    wargear: dict[Id, Size] = Field(
        default={}, description="The options taken, each with how many models take it."
    )
    warlord: bool = Field(default=False, description="Whether its first model is the Warlord.")
    enhancement: Annotated[Ref, To("boarding/enhancement")] | None = Field(
        default=None, description="The enhancement that its first model bears."
    )
    enhanced_weapon: Id | None = Field(
        default=None, description="The weapon that the enhancement improves, if it names one."
    )
    extra_points: Points = Field(
        default=0, description="What it costs beyond the list's price, such as for an enhancement."
    )


class Roster(Document):
    """A Boarding Patrol."""

    list: Annotated[Ref, To("boarding/mustering-list")] | None = Field(
        default=None,
        description="The mustering list that it is made from, which gives its faction; by "
        "default, its detachment's.",
    )
    detachment: Annotated[Ref, To("boarding/detachment")] | None = Field(
        default=None, description="Its detachment. The 2024 rules require one."
    )
    player: Text | None = Field(default=None, description="Whose patrol it is.")
    story: Text | None = Field(default=None, description="A few lines about the patrol.")
    units: tuple[RosterUnit, ...] = Field(min_length=1, max_length=50, description="Its units.")


class BlankRoster(Document):
    """A roster to print and fill in by hand."""

    rows: int = Field(default=10, ge=1, le=30, description="How many units it has room for.")
