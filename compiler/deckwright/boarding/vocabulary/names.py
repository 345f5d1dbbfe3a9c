"""The names that every rule may use, and the types of field that terms share."""

from typing import Annotated, Any, ClassVar, cast

from pydantic import AfterValidator, Field, ValidationInfo, WrapValidator

from deckwright.boarding.documents.characteristics import Inches
from deckwright.core.fields import Word
from deckwright.core.located import NOWHERE
from deckwright.core.model import Model, walk
from deckwright.core.reading import Reading, wrong_value
from deckwright.core.rules.checking import with_article
from deckwright.core.rules.terms import AnySelector, Name, Selector, Typed

ATTACK = "@attack"  # the key under which the referee binds the attack being made
ABILITIES = ("deep-strike", "hold-steady", "benefit-of-cover", "fights-first")
BANNED_ABILITIES = ("scouts", "fly", "indirect-fire")
GIVEN = {
    **dict.fromkeys(("you", "opponent", "attacker", "defender"), "side"),
    **dict.fromkeys((*ABILITIES, *BANNED_ABILITIES), "ability"),
    "all": "hatchway",
}

# Missions that were written before these came may have a state of the same name, which then wins.
NEWER_STATUSES = (
    "on-battlefield",
    "below-starting-strength",
    "picked-to-move",
    "picked-to-shoot",
    "picked-to-charge",
    "picked-to-fight",
    "fired-overwatch",
    "stationary",
    "advanced",
    "fell-back",
    "set-up",
    "deep-struck",
    "opened-hatchway",
    "blooded",
)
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
        *NEWER_STATUSES,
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
# A region stands for the units in it, and a state for the units in the regions that have it.
Victims = Annotated[Name, Typed("unit", "region", "state")]
HatchwayName = Annotated[Name, Typed("hatchway", "region")]

_DEEPEST = 3  # each level of selectors multiplies the work by the number of units


def _name_or_selector(*types: str) -> WrapValidator:
    """Only the form that the author meant is tried, so that only its problems are reported."""

    def read(value: Any, _handler: object, info: ValidationInfo) -> Name | Selector:
        reading = Reading.of(info)
        if isinstance(value, str):
            name = Name.read(value, reading)
            name.types = types
            return name
        assert reading.game
        selector = cast("Selector", reading.game.vocabulary.read("selector", value, reading))
        if selector.type not in types:
            problem = f"this picks {with_article(selector.type)}"
            raise wrong_value(value, problem, f"name or pick {with_article(types[0])}")
        if _depth(selector) > _DEEPEST:
            problem = f"selectors are nested more than {_DEEPEST} deep here"
            raise wrong_value(value, problem, "pick one of them under `choose`")
        return selector

    return WrapValidator(read)


def _depth(selector: Selector) -> int:
    return 1 + max(map(_depth, walk(list(vars(selector).values()), Selector)), default=0)


# A name; or a selector, which stands for any of the things that it finds.
Whom = Name | AnySelector
WhichUnit = Annotated[Whom, _name_or_selector("unit")]
WhichMarker = Annotated[Whom, _name_or_selector("marker")]
WhichThing = Annotated[Whom, _name_or_selector("unit", "marker", "hatchway", "wall")]
WhichHolder = Annotated[Whom, _name_or_selector("unit", "side")]

Is = Annotated[
    tuple[Word, ...],
    Field(alias="is", description="States or statuses that it must have, all of them."),
]
IsNot = Annotated[
    tuple[Word, ...], Field(description="States or statuses that it must not have, any of them.")
]


def _only_true(flag: bool) -> bool:
    if not flag:
        raise ValueError("it is never false; leave it out instead")
    return flag


Always = Annotated[bool, AfterValidator(_only_true), Field(description="Always true.")]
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
    of: WhichThing = Field(description="What it is measured from. One end must be a unit.")
    straight: bool = Field(default=False, description="Measured through walls and hatchways.")


class Across(Model):
    """On the far side of a hatchway: the shortest line would cross it, were it open."""

    hatchway: Annotated[Name, Typed("hatchway")] | None = Field(
        default=None, description="The hatchway; by default, any."
    )
    from_: UnitName | None = Field(
        default=None,
        alias="from",
        description="The unit on the near side; under `only_target`, the attacking model.",
    )
    wholly: bool = Field(default=False, description="Every model must be, not just one.")
