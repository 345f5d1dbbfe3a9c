"""The names that every rule may use, and the types of field that terms share."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from deckwright.boarding.documents.characteristics import Inches
from deckwright.core.fields import Word
from deckwright.core.located import NOWHERE
from deckwright.core.model import Model
from deckwright.core.rules.terms import Name, Typed

ABILITIES = ("deep-strike", "hold-steady", "benefit-of-cover", "fights-first")
BANNED_ABILITIES = ("scouts", "fly", "indirect-fire")
GIVEN = {
    **dict.fromkeys(("you", "opponent", "attacker", "defender"), "side"),
    **dict.fromkeys((*ABILITIES, *BANNED_ABILITIES), "ability"),
    "all": "hatchway",
}

# Conditions that the referee keeps itself. They are tested as a mission's states are.
STATUSES = {
    "unit": (
        "leader",
        "warlord",
        "engaged",
        "battle-shocked",
        "below-half-strength",
        "charged",
        "yet-to-shoot",
        "yet-to-fight",
        "commanded",
        "in-reserve",
    ),
    "marker": ("secured", "removed"),
    "hatchway": ("open", "closed"),
    "wall": ("breached",),
    "region": (),
}

SideName = Annotated[Name, Typed("side")]
UnitName = Annotated[Name, Typed("unit")]
MarkerName = Annotated[Name, Typed("marker")]
StateName = Annotated[Name, Typed("state")]
AbilityName = Annotated[Name, Typed("ability")]
ThingName = Annotated[Name, Typed("unit", "region", "marker", "hatchway", "wall")]
# A state stands for the regions that are in it, and a region for the hatchways in or round it.
RegionName = Annotated[Name, Typed("region", "state")]
HatchwayName = Annotated[Name, Typed("hatchway", "region")]

Is = Annotated[
    tuple[Word, ...],
    Field(alias="is", description="States or statuses that it must have, all of them."),
]
IsNot = Annotated[
    tuple[Word, ...], Field(description="States or statuses that it must not have, any of them.")
]
AtRandom = Annotated[bool, Field(description="Under `choose`: a die picks, not the player.")]


def given(name: str, type_: str) -> Any:
    """A name of the game's own, as a field's default."""
    default = Name.at(name, NOWHERE)
    default.types = (type_,)
    return default


YOU = given("you", "side")


class Distance(Model):
    """A distance."""

    shorthand: ClassVar[str] = "inches"

    inches: Inches = Field(ge=1, le=120, description="In inches.")


class Within(Model):
    """A greatest distance from something, measured round walls."""

    inches: Inches = Field(ge=1, le=120, description="In inches.")
    of: Annotated[Name, Typed("unit", "marker", "hatchway", "wall")] = Field(
        description="What it is measured from. One end must be a unit."
    )
