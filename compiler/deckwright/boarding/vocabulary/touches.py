"""What Boarding's steps and continuous effects can change.

Names are the rule's own, so one may stand for a thing that `choose` or `for_each` picks. A
continuous effect's touches are about whoever has the effect.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from deckwright.boarding.documents.cards import Until
from deckwright.boarding.documents.characteristics import Dice
from deckwright.core.rules.terms import Condition, Modifier, Name, Selector, Term
from deckwright.core.rules.touches import Touch

T = TypeVar("T", bound=Touch)

# The battlefield and the mission's states


@dataclass(frozen=True)
class SetsState(Touch):
    state: Name
    things: Sequence[Name] = ()  # none for the battlefield
    until: Until = "end-of-battle"


@dataclass(frozen=True)
class ClearsState(Touch):
    state: Name
    things: Sequence[Name] = ()


@dataclass(frozen=True)
class Opens(Touch):
    hatchways: Sequence[str] = ("all",)  # a region stands for those in and round it
    surely: bool = False  # every one of them, every time


@dataclass(frozen=True)
class Closes(Touch):
    hatchways: Sequence[str] = ("all",)


@dataclass(frozen=True)
class Breaches(Touch):
    wall: str = "all"


@dataclass(frozen=True)
class Links(Touch):
    """Units can go from one region to another without walking. The way back is another touch."""

    start: Name
    end: Name


@dataclass(frozen=True)
class BarsRegions(Touch):
    """No unit enters them, without exception, while the effect holds."""

    regions: Sequence[Name]


@dataclass(frozen=True)
class LimitsHatchways(Touch):
    """No unit operates them but on these terms, without exception, while the effect holds."""

    hatchways: Sequence[Name]
    operated_by: Literal["attacker", "defender", "nobody"] | None = None
    stay: Literal["open", "closed"] | None = None
    test: int | None = None


@dataclass(frozen=True)
class RemovesMarkers(Touch):
    markers: Sequence[Name]


@dataclass(frozen=True)
class Secures(Touch):
    marker: Name


@dataclass(frozen=True)
class LimitsSecuring(Touch):
    markers: Sequence[Name]
    only_by: Selector | None = None  # None if no unit can


@dataclass(frozen=True)
class PassesWalls(Touch):
    """Units can move through walls and closed hatchways."""


# The armies


@dataclass(frozen=True)
class OfArmies(Touch):
    """A change to how units fare or to what players can spend.

    It makes no new way across the battlefield, and changes no marker, state, points cost or VP.
    So no proof rests on it, and provers need not know its sorts.
    """


@dataclass(frozen=True)
class GainsCp(OfArmies):
    side: Name
    cp: int  # below zero for a loss


@dataclass(frozen=True)
class ChangesCost(OfArmies):
    stratagem: str
    cp: int  # the new cost


@dataclass(frozen=True)
class Wounds(OfArmies):
    victims: Sequence[Name]  # a region or a state stands for each unit there
    mortal_wounds: Dice


@dataclass(frozen=True)
class ReturnsModels(OfArmies):
    """To a unit that is not destroyed."""

    unit: Name
    models: Dice


@dataclass(frozen=True)
class Shocks(OfArmies):
    """Units may become Battle-shocked."""

    victims: Sequence[Name]


@dataclass(frozen=True)
class Rallies(OfArmies):
    """A unit stops being Battle-shocked."""

    unit: Name


@dataclass(frozen=True)
class MovesUnit(OfArmies):
    """An extra move, which walls and closed hatchways stop as they do any other."""

    unit: Name
    inches: float


@dataclass(frozen=True)
class Heals(OfArmies):
    unit: Name
    wounds: Dice


@dataclass(frozen=True)
class Destroys(OfArmies):
    unit: Name


@dataclass(frozen=True)
class Withdraws(OfArmies):
    """A unit goes back into reserve."""

    unit: Name


@dataclass(frozen=True)
class Operates(OfArmies):
    """A unit tries a hatchway at once, within the mission's rules for it."""

    unit: Name
    hatchway: Name


@dataclass(frozen=True)
class Attacks(OfArmies):
    """A unit shoots or fights at once."""

    unit: Name


@dataclass(frozen=True)
class Cancels(OfArmies):
    """What is being tried fails."""


@dataclass(frozen=True)
class ChangesFightOrder(OfArmies):
    next_unit: Name


@dataclass(frozen=True)
class Rerolls(OfArmies):
    """A roll that is no part of an attack, or whichever has just been made."""

    roll: str | None = None  # None for the one just made
    only_ones: bool = False


@dataclass(frozen=True)
class ChangesAttacks(OfArmies):
    what: str  # a roll or a characteristic, such as `hit`, `damage` or `range`
    how: Literal[
        "add",
        "fix",
        "reroll",
        "reroll-ones",
        "critical",
        "more-on-critical",
        "limit",
        "grant",
        "remove",
    ]
    amount: float = 0
    sort: Literal["ranged", "melee", "any"] = "any"
    against: bool = False  # the attacks that target the unit, not those that it makes
    noted_weapon: bool = False


@dataclass(frozen=True)
class ChangesUnit(OfArmies):
    stat: str
    by: int  # above zero is better for the unit


@dataclass(frozen=True)
class LendsAbility(OfArmies):
    """A step gives a unit an ability: one of the game's, or a Leader's that the rule picks."""

    ability: Name
    to: Name
    until: Until


@dataclass(frozen=True)
class GivesAbility(OfArmies):
    ability: str


@dataclass(frozen=True)
class RemovesAbility(OfArmies):
    ability: str


@dataclass(frozen=True)
class GivesKeyword(OfArmies):
    keyword: str


@dataclass(frozen=True)
class GivesEffects(OfArmies):
    """A step starts continuous effects. Each of them declares its own touches."""

    effects: Sequence[Modifier]
    tests: Sequence[Condition]
    to: Name | None  # a unit or a side; None for every unit, or for some that a selector finds
    until: Until


@dataclass(frozen=True)
class Forbids(OfArmies):
    """The unit does none of these, without exception, while the effect holds."""

    deeds: Sequence[str]


@dataclass(frozen=True)
class Permits(OfArmies):
    """The unit may do something at a moment when it otherwise could not."""

    deed: str


# A sort that is not here is as uncertain as `Anything`. List it once the provers allow for it.
_ALLOWED_FOR = (
    SetsState,
    ClearsState,
    Opens,
    Closes,
    Breaches,
    Links,
    BarsRegions,
    LimitsHatchways,
    RemovesMarkers,
    Secures,
    LimitsSecuring,
    PassesWalls,
    OfArmies,
)


_DEFENCES = (
    "toughness",
    "save",
    "armour-save",
    "invulnerable",
    "feel-no-pain",
    "benefit-of-cover",
    "stealth",
    "lone-operative",
)


def own_touches(terms: Iterable[Term], wanted: type[T]) -> list[T]:
    """The changes of one sort that some terms make themselves, not by the terms inside them."""
    return [touch for term in terms for touch in term.touches() if isinstance(touch, wanted)]


def is_unknown(touch: Touch) -> bool:
    """Whether nothing can be proven beside a change."""
    return not isinstance(touch, _ALLOWED_FOR)


def is_outside_attacks(touch: Touch) -> bool:
    """Whether it is known that the referee never asks for a change with an attack in hand."""
    match touch:
        case ChangesAttacks():
            return False
        case ChangesUnit():
            return touch.stat not in _DEFENCES
        case GivesAbility() | RemovesAbility():
            return touch.ability not in _DEFENCES
        case Rerolls():
            return touch.roll != "save"
    return not is_unknown(touch)
