"""What Gears steps and effects can change. Provers, bots and publishers ask for these.

A figure is given by its name in the rule, and an enemy type by its reference or its letter.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, TypeVar

from deckwright.core.fields import Ref
from deckwright.core.model import walk
from deckwright.core.rules.terms import Bound, Term, touches_in
from deckwright.core.rules.touches import Touch
from deckwright.gears.vocabulary.places import Place
from deckwright.gears.vocabulary.world import (
    Assault,
    Crowd,
    Figure,
    Route,
    Stat,
    Until,
    View,
    cogs_for,
)

T = TypeVar("T", bound=Touch)


def declared(value: object, wanted: type[T]) -> Iterator[tuple[Term, T]]:
    """As `touches_in`, each with its term, which knows where it was written."""
    for term in walk(value, Term):
        yield from ((term, touch) for touch in term.touches() if isinstance(touch, wanted))


def declares(value: object, *wanted: type[Touch]) -> bool:
    """Whether a term in a value, at any depth, declares a change of one of these sorts."""
    return any(isinstance(touch, wanted) for touch in touches_in(value, Touch))


def wounds_added(steps: Iterable[Term]) -> int:
    """What these steps add to an attack for certain: those inside a branch do not count."""
    touches = (touch for step in steps for touch in step.touches())
    return sum(touch.wounds for touch in touches if isinstance(touch, AddsWounds))


@dataclass(frozen=True)
class MovesCog(Touch):
    who: str
    areas: int


@dataclass(frozen=True)
class MovesEnemy(Touch):
    route: Route


@dataclass(frozen=True)
class CogAttacks(Touch):
    who: str
    extra_dice: int
    range: int | None


@dataclass(frozen=True)
class EnemyAttacks(Touch):
    assault: Assault


@dataclass(frozen=True)
class AddsWounds(Touch):
    """To those of the attack being made."""

    wounds: int


@dataclass(frozen=True)
class Wounds(Touch):
    who: str
    wounds: int


@dataclass(frozen=True)
class WoundsAll(Touch):
    crowd: Crowd
    place: Place
    spared: str | None
    wounds: int

    def victims(self, world: View, bound: Bound, areas: Collection[int]) -> list[Figure]:
        cogs = () if self.crowd == "every-enemy" else cogs_for(world, bound)
        enemies = () if self.crowd == "every-cog" else world.enemies("any")
        spared = bound[self.spared] if self.spared else None
        there = (one for one in (*enemies, *cogs) if one.area in areas)
        return [one for one in there if one is not spared and not one.bleeding]


@dataclass(frozen=True)
class TriggersOmen(Touch):
    """An enemy's omen ability runs, with whatever that declares."""


@dataclass(frozen=True)
class HealsEnemy(Touch):
    who: str


@dataclass(frozen=True)
class RemovesEnemy(Touch):
    who: str


@dataclass(frozen=True)
class RevivesCog(Touch):
    who: str


@dataclass(frozen=True)
class RaisesEnemy(Touch):
    """One of a type that has been killed comes back."""


@dataclass(frozen=True)
class Grants(Touch):
    """A figure gets the effects inside the term, for a time."""

    who: str


@dataclass(frozen=True)
class Modifies(Touch):
    """With no amount, the stat is switched on."""

    stat: Stat
    amount: int | None = None
    only: str | None = None  # the one enemy type whose spawns it forbids
    unless: tuple[Ref, ...] = ()  # the weapons against which it does not count


@dataclass(frozen=True)
class Lasts(Touch):
    """How long the effects that the same term declares go on."""

    until: Until


@dataclass(frozen=True)
class DrawsOrders(Touch):
    who: str
    cards: int


@dataclass(frozen=True)
class ChangesAmmo(Touch):
    tokens: int  # negative for a loss


@dataclass(frozen=True)
class GivesGrenades(Touch):
    tokens: int


@dataclass(frozen=True)
class GivesWeapon(Touch):
    weapon: Ref | None  # None for any special one


@dataclass(frozen=True)
class Puts(Touch):
    """Something is put on the map, and is lost if its place is not on the table."""

    place: Place


@dataclass(frozen=True)
class Spawns(Puts):
    enemy: str
    count: tuple[int, ...]  # in each area of the place at most, or in all if they are spread


@dataclass(frozen=True)
class PlacesFigure(Puts):
    who: str


@dataclass(frozen=True)
class OpensHole(Puts):
    pass


@dataclass(frozen=True)
class PlacesTokens(Puts):
    count: tuple[int, ...]  # in each area of the place


@dataclass(frozen=True)
class PlacesEscort(Puts):
    pass


@dataclass(frozen=True)
class SealsHoles(Touch):
    place: Place


@dataclass(frozen=True)
class RemovesWeapons(Touch):
    place: Place


@dataclass(frozen=True)
class RefreshesEquipment(Touch):
    place: Place


@dataclass(frozen=True)
class PlacesTile(Touch):
    location: Ref
    spawns: bool = True


@dataclass(frozen=True)
class GainsTokens(Touch):
    tokens: int


@dataclass(frozen=True)
class DrawsAiCard(Touch):
    pass


@dataclass(frozen=True)
class Unlocks(Touch):
    level: int


@dataclass(frozen=True)
class BuildsLevel(Unlocks):
    """At once, with no COG at its door."""


@dataclass(frozen=True)
class SwapsEnemy(Touch):
    letter: Literal["a", "b", "c"]
    enemy: Ref


@dataclass(frozen=True)
class RebuildsAiDeck(Touch):
    general: tuple[int, ...] = ()  # the general cards from then on, if they change


@dataclass(frozen=True)
class GoesTo(Touch):
    stage: str  # its id


@dataclass(frozen=True)
class LosesGame(Touch):
    pass
