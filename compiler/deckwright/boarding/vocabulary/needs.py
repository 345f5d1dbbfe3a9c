"""What must be so for a test to hold, for a selector to find a thing, or for a step to run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeVar

from deckwright.boarding.documents.ranges import Range
from deckwright.core.fields import Word
from deckwright.core.model import walk
from deckwright.core.rules.rule import Either, Not
from deckwright.core.rules.terms import Condition, Name, Selector, Term


@dataclass(frozen=True)
class Need:
    """One thing that a term cannot do without. A prover passes over a sort that is new to it."""


N = TypeVar("N", bound=Need)


@dataclass(frozen=True)
class Unknown(Need):
    """The need of a term that declares none. It may hold at any time, and may roll dice."""


@dataclass(frozen=True)
class Chance(Need):
    """A die is rolled."""


@dataclass(frozen=True)
class Player(Need):
    """The rule must be one player's, though the term names neither `you` nor `opponent`."""


@dataclass(frozen=True)
class InRounds(Need):
    rounds: Sequence[Range]  # any of them


@dataclass(frozen=True)
class InPhases(Need):
    phases: Sequence[str]  # any of them


@dataclass(frozen=True)
class InTurn(Need):
    side: Name


@dataclass(frozen=True)
class InState(Need):
    state: Word  # one of the mission's, or a status


@dataclass(frozen=True)
class InRegions(Need):
    regions: Sequence[Name]  # any of them; a state stands for those that have it
    is_unit: bool  # so it must have entered


@dataclass(frozen=True)
class OfSide(Need):
    whose: Literal["friendly", "enemy", "any", "attacker", "defender"]


@dataclass(frozen=True)
class OfLayout(Need):
    """A selector finds only the layout's things of its type, and none of them twice."""

    among: Sequence[str] = ()  # none for any


@dataclass(frozen=True)
class AllOpen(Need):
    hatchways: Sequence[Name]


@dataclass(frozen=True)
class Control(Need):
    side: Name
    markers: Sequence[Name]  # all of them


@dataclass(frozen=True)
class MarkersHeld(Need):
    side: Name
    count: Range


@dataclass(frozen=True)
class MoreMarkers(Need):
    side: Name


@dataclass(frozen=True)
class Losses(Need):
    side: Name
    points: Range


@dataclass(frozen=True)
class Found(Need):
    selector: Selector
    count: Range


@dataclass(frozen=True)
class AnAttack(Need):
    sort: Literal["ranged", "melee", "any"]


@dataclass(frozen=True)
class AnyOf(Need):
    tests: Sequence[Condition]


@dataclass(frozen=True)
class Failure(Need):
    test: Condition


class WithNeeds(Term):
    """A term that says what it needs."""

    exact_fields: ClassVar[frozenset[str]] = frozenset()
    """The fields that its needs say all of. Written with no other, it means just its needs."""

    def needs(self) -> Iterable[Need]:
        """Its own, not those of terms inside it. Only `Chance` and `Player` must be said."""
        return (Unknown(),)


def needs_of(term: Term) -> Iterable[Need]:
    match term:
        case WithNeeds():
            return term.needs()
        case Either():
            return (AnyOf(term.either),)
        case Not():
            return (Failure(term.not_),)
    return (Unknown(),)


def needed(term: Term, wanted: type[N]) -> list[N]:
    """A term's own needs of one sort."""
    return [need for need in needs_of(term) if isinstance(need, wanted)]


def meaning_of(term: Term) -> list[Need] | None:
    """A term's needs, if meeting them is enough too."""
    is_exact = isinstance(term, WithNeeds) and term.model_fields_set <= term.exact_fields
    return list(needs_of(term)) if is_exact else None


def rounds_meant(test: Condition) -> Sequence[Range]:
    """The rounds in which a test holds, if it asks nothing else."""
    match meaning_of(test):
        case [InRounds(rounds)]:
            return rounds
    return ()


def turn_meant(test: Condition) -> Literal["your", "opponents"] | None:
    """The turn that a test asks for, as timings call it."""
    sides = [need.side for need in needed(test, InTurn)]
    return "your" if "you" in sides else "opponents" if "opponent" in sides else None


def is_left_to_chance(tests: object) -> bool:
    """Whether testing may roll a die, so that the answer may differ from one time to the next."""
    terms: Iterable[Term] = walk(tests, (Condition, Selector))
    return any(isinstance(need, Chance | Unknown) for term in terms for need in needs_of(term))
