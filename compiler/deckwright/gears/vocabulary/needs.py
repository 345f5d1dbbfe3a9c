"""What must be so for a Gears test to hold. Provers ask whether it can be, and bots how.

An enemy type is given by its reference, its letter or `any`; a count is one number, or one for
each number of players.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from deckwright.core.fields import Ref
from deckwright.core.model import walk
from deckwright.core.rules.rule import Either, Not
from deckwright.core.rules.terms import Condition
from deckwright.gears.documents.location import Equipment
from deckwright.gears.vocabulary.filters import EnemyFilter
from deckwright.gears.vocabulary.places import Place


@dataclass(frozen=True)
class Need:
    is_undone_by_leaving: ClassVar[bool] = False

    @property
    def whereabouts(self) -> list[Ref | int]:
        """The Locations and the levels that it names."""
        values = tuple(vars(self).values())
        named = [ref for ref in walk(values, Ref) if ref.kinds == ("gears/location",)]
        inner = [one for need in walk(values, Need) for one in need.whereabouts]
        return [*named, *inner, *filter(None, [getattr(self, "level", None)])]


N = TypeVar("N", bound=Need)


@dataclass(frozen=True)
class Unstated(Need):
    """What a test that declares nothing needs. It may always be met, perhaps at these places."""

    places: tuple[Place, ...]


class Test(Condition):
    """A condition of this game."""

    reads_the_attack: ClassVar[bool] = False  # its weapon, or whether it is an overkill

    def need(self) -> Need:
        """What makes it hold."""
        return Unstated(places_in(self))

    def need_to_fail(self) -> Need:
        """What makes it fail, for `not`."""
        return Unstated(places_in(self))


def need_of(test: Condition) -> Need:
    """Of any test, the grammar's `not` and `either` included."""
    if isinstance(test, Test):
        return test.need()
    if isinstance(test, Either):
        return AnyOf(tuple(map(need_of, test.either)))
    if isinstance(test, Not) and isinstance(test.not_, Test):
        return test.not_.need_to_fail()
    return Unstated(places_in(test))


def needs_in(value: object, wanted: type[N]) -> Iterator[tuple[Condition, N]]:
    """The needs of one sort among the tests in a value, at any depth, each with its test."""
    for test in walk(value, Test):
        if isinstance(need := test.need(), wanted):
            yield test, need


def places_in(value: object) -> tuple[Place, ...]:
    return tuple(walk(value, Place))


@dataclass(frozen=True)
class AnyOf(Need):
    needs: tuple[Need, ...]


@dataclass(frozen=True)
class CogThatFits(Unstated):
    is_undone_by_leaving = True


@dataclass(frozen=True)
class CogsIn(Need):
    is_undone_by_leaving = True

    place: Place


@dataclass(frozen=True)
class EnemyIn(Need):
    is_undone_by_leaving = True

    enemy: str
    place: Place


@dataclass(frozen=True)
class EscortIn(Need):
    place: Place


@dataclass(frozen=True)
class NoEnemyLeft(Need):
    enemy: str
    description: EnemyFilter | None = None  # where only some of that type count


@dataclass(frozen=True)
class Kills(Need):
    enemy: str
    count: tuple[int, ...]


@dataclass(frozen=True)
class NoHoleLeft(Need):
    place: Place | None = None  # None for the whole map


@dataclass(frozen=True)
class Seals(Need):
    count: tuple[int, ...]


@dataclass(frozen=True)
class Uses(Need):
    equipment: Equipment
    location: Ref | None
    count: tuple[int, ...]


@dataclass(frozen=True)
class DoorExplored(Need):
    level: int


@dataclass(frozen=True)
class LevelBuilt(Need):
    level: int


@dataclass(frozen=True)
class Tokens(Need):
    count: tuple[int, ...]


@dataclass(frozen=True)
class Time(Need):
    """Nothing but that the game goes on."""


@dataclass(frozen=True)
class PlayerCount(Need):
    counts: frozenset[int]


@dataclass(frozen=True)
class OfType(Need):
    name: str
    enemies: tuple[str, ...]  # any of them


@dataclass(frozen=True)
class OverkillAttack(Need):
    pass
