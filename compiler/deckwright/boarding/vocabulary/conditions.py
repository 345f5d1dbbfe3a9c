"""Tests of the dice, the clock, the battlefield and the attack being made."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field

from deckwright.boarding.documents.cards import Phase, RollKind, Side
from deckwright.boarding.documents.mission import other
from deckwright.boarding.documents.ranges import Range
from deckwright.boarding.vocabulary.filters import Filter, check_states
from deckwright.boarding.vocabulary.lookup import (
    feature_named,
    hatchways_named,
    side_named,
    things_named,
    unit_named,
)
from deckwright.boarding.vocabulary.names import (
    YOU,
    MarkerName,
    SideName,
    ThingName,
    UnitName,
    given,
)
from deckwright.boarding.vocabulary.needs import (
    AllOpen,
    Chance,
    Control,
    Found,
    InPhases,
    InRounds,
    InState,
    InTurn,
    Losses,
    MarkersHeld,
    MoreMarkers,
    Need,
    WithNeeds,
)
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.boarding.vocabulary.world import BoardingWorld
from deckwright.core.diagnostics import one_of
from deckwright.core.fields import Word
from deckwright.core.reading import Reading
from deckwright.core.rich import Rich
from deckwright.core.rules import codes
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.terms import AnySelector, Bound, Condition, Name, Typed
from deckwright.core.spelling import fold

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords


class DiceShow(WithNeeds, Condition):
    """Rolls a D6, or several, and holds when the total is as given."""

    d6: Range = Field(description="The total needed, such as `4+`, `1` or `1-2`.")
    dice: int = Field(default=1, ge=1, le=10, description="How many D6 are rolled.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        return self.d6.has(world.roll_test(self.dice))

    def needs(self) -> Iterable[Need]:
        yield Chance()

    def check(self, scope: Scope) -> None:
        _check_may_roll(self, scope)
        if scope.timings and not any(
            self.d6.has(total) for total in range(self.dice, 6 * self.dice + 1)
        ):
            problem = f"{self.dice}D6 can never give `{self.d6}`"
            scope.malformed(self.d6.span, problem, f"ask for {self.dice} to {6 * self.dice}")

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("condition.d6", dice=self.dice, **words.numbers(self.d6))


class DiceBeat(WithNeeds, Condition):
    """Rolls a D6, or several, and holds when the total is over a unit's characteristic."""

    d6_over: Literal["toughness", "leadership", "models"] = Field(
        description="The highest Toughness, the best Leadership, or the number of models."
    )
    of: UnitName = Field(description="The unit.")
    or_equal: bool = Field(default=False, description="An equal total is enough.")
    dice: int = Field(default=1, ge=1, le=10, description="How many D6 are rolled.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        figure = world.characteristic(unit_named(self.of, bound), self.d6_over)
        return world.roll_test(self.dice) + self.or_equal > figure

    def needs(self) -> Iterable[Need]:
        yield Chance()

    def check(self, scope: Scope) -> None:
        _check_may_roll(self, scope)


def _check_may_roll(test: Condition, scope: Scope) -> None:
    if not scope.timings:
        verb, repair = (
            test.verb(),
            "roll under `if` in a triggered rule, and `set` a state to test here",
        )
        scope.context.report(
            codes.WRONG_TIMING.at(test.key_at(verb), term=verb, timing="while", repair=repair)
        )


class RollIs(WithNeeds, Condition):
    """Holds when the roll just made is of one of these kinds."""

    timings = frozenset({"your-roll"})

    roll: tuple[RollKind, ...] = Field(min_length=1, description="The kinds of roll.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        return world.roll_just_made in self.roll

    def needs(self) -> Iterable[Need]:
        return ()

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("condition.roll", kinds=[words.say(f"roll.{kind}") for kind in self.roll])


class RoundIs(WithNeeds, Condition):
    """Holds in some battle rounds."""

    exact_fields = frozenset({"round"})

    round: tuple[Range, ...] = Field(min_length=1, description="Such as `3`, `2+` or `[2, 4]`.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        return any(rounds.has(world.round) for rounds in self.round)

    def needs(self) -> Iterable[Need]:
        yield InRounds(self.round)

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("condition.round", rounds=words.rounds(self.round, "or"))


class PhaseIs(WithNeeds, Condition):
    """Holds in some phases."""

    phase: tuple[Phase, ...] = Field(min_length=1, description="The phases.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        return world.phase in self.phase

    def needs(self) -> Iterable[Need]:
        yield InPhases(self.phase)

    def check(self, scope: Scope) -> None:
        if not scope.timings or any(
            {*MOMENTS[one].phases} & {*self.phase} for one in scope.timings
        ):
            return
        timing = scope.timings[0]
        phases = MOMENTS[timing].phases
        comes = f"in the {one_of(phases)} phase" if phases else "between phases"
        term, repair = f"phase: {self.phase[0]}", f"`{timing}` only comes {comes}"
        scope.context.report(
            codes.WRONG_TIMING.at(self.at("phase"), term=term, timing=timing, repair=repair)
        )

    def phrase(self, words: "BoardingWords") -> Rich:
        phases = [
            words.say("period.phase", whose="the", phase=words.say(f"phase.{phase}"))
            for phase in self.phase
        ]
        return words.say("condition.phase", phases=phases)


class TurnIs(WithNeeds, Condition):
    """Holds in one player's turn."""

    turn: SideName = Field(description="Whose turn.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        return world.active == side_named(self.turn, bound)

    def needs(self) -> Iterable[Need]:
        yield InTurn(self.turn)

    def check(self, scope: Scope) -> None:
        never = {"you": "opponents", "opponent": "your"}.get(self.turn)
        if scope.timings and all(MOMENTS[timing].turn == never for timing in scope.timings):
            timing, term = scope.timings[0], f"turn: {self.turn}"
            whose = "your" if never == "your" else "your opponent's"
            repair = f"`{timing}` only comes in {whose} turn"
            scope.context.report(
                codes.WRONG_TIMING.at(self.at("turn"), term=term, timing=timing, repair=repair)
            )

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("condition.turn", **words.side(self.turn))


class IsOpen(WithNeeds, Condition):
    """Holds when hatchways are all open."""

    exact_fields = frozenset({"open"})

    open: tuple[Annotated[Name, Typed("hatchway")], ...] = Field(
        min_length=1, description="The hatchways, or `all`."
    )

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        return all(world.has_state(one, "open") for one in hatchways_named(world, self.open, bound))

    def needs(self) -> Iterable[Need]:
        yield AllOpen(self.open)

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.things(self.open)
        if self.open == ("all",) and words.negated:
            it = words.as_noun(words.say("name.the-hatchways"), it)
        return words.say("condition.open", it=it)


class HasState(WithNeeds, Condition):
    """Holds when a thing has a declared state, or a status such as `breached`."""

    state: Word = Field(description="The state or status.")
    of: ThingName | None = Field(default=None, description="The thing; else the battlefield.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        if self.of is None:
            return world.has_state(None, self.state)
        things = things_named(world, [self.of], bound)
        return all(world.has_state(thing, self.state) for thing in things)

    def needs(self) -> Iterable[Need]:
        yield InState(self.state)

    def check(self, scope: Scope) -> None:
        type_ = scope.names.get(self.of) if self.of else "battlefield"
        if type_:
            check_states([self.state], type_, scope)

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.things([self.of]) if self.of else words.named("battlefield")
        predicate = words.status(it, self.state, negated=words.negated)
        return words.say("condition.unit", it=it, predicates=[predicate])


class Controls(WithNeeds, Condition):
    """Holds when a player controls all these objective markers."""

    exact_fields = frozenset({"control", "by"})

    control: tuple[MarkerName, ...] = Field(min_length=1, description="The markers.")
    by: SideName = Field(default=YOU, description="The player.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        side = side_named(self.by, bound)
        return all(
            world.controller(feature_named(world, name, bound)) == side for name in self.control
        )

    def needs(self) -> Iterable[Need]:
        yield Control(self.by, self.control)

    def phrase(self, words: "BoardingWords") -> Rich:
        markers = words.things(self.control)
        return words.say("condition.control", markers=markers, **words.side(self.by))


class HasSecured(WithNeeds, Condition):
    """Holds when a player has secured an objective marker, and has not lost it since."""

    secured: MarkerName = Field(description="The marker.")
    by: SideName = Field(default=YOU, description="The player.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        marker = feature_named(world, self.secured, bound)
        return world.securer(marker) == side_named(self.by, bound)

    def needs(self) -> Iterable[Need]:
        return ()

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.named(self.secured)
        what = words.say("selector.secured-by", it=it, **words.side(self.by))
        predicate = words.say("status.is", it=it, what=what)
        return words.say("condition.unit", it=it, predicates=[predicate])


class RangeOrMore(Range):
    """A run of numbers, or the word `more`."""

    __slots__ = ()

    @classmethod
    def read(cls, value: str, reading: Reading) -> Self:
        if fold(value) != "more":
            return super().read(value, reading)
        more = cls.like(value, "more")
        more.low, more.high = 1, None
        return more


class HoldsMarkers(WithNeeds, Condition):
    """Holds when a player controls so many objective markers."""

    exact_fields = frozenset({"markers_held", "by"})

    markers_held: RangeOrMore = Field(
        description="How many, such as `2+`; or `more`, for more than the other player."
    )
    by: SideName = Field(default=YOU, description="The player.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        side = side_named(self.by, bound)
        held = _markers_held(world, side)
        if self.markers_held == "more":
            return held > _markers_held(world, other(side))
        return self.markers_held.has(held)

    def needs(self) -> Iterable[Need]:
        if self.markers_held == "more":
            return MarkersHeld(self.by, Range.of("1+")), MoreMarkers(self.by)
        return (MarkersHeld(self.by, self.markers_held),)

    def phrase(self, words: "BoardingWords") -> Rich:
        if self.markers_held == "more":
            return words.say("condition.more-markers", **words.side(self.by))
        amount = words.amount(self.markers_held, words.noun("marker"))
        return words.say("condition.markers-held", amount=amount, **words.side(self.by))


def _markers_held(world: BoardingWorld, side: Side) -> int:
    return sum(world.controller(marker) == side for marker in world.table.markers)


class ThereAre(WithNeeds, Condition):
    """Holds when a selector finds so many things."""

    exact_fields = frozenset({"count", "is_"})

    count: AnySelector = Field(description="The things, such as `{unit: enemy, in: c}`.")
    is_: Range = Field(default=Range.of("1+"), alias="is", description="How many, such as `2+`.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        return self.is_.has(len(self.count.select(world, bound)))

    def needs(self) -> Iterable[Need]:
        yield Found(self.count, self.is_)

    def phrase(self, words: "BoardingWords") -> Rich:
        count = max(1, self.is_.high or self.is_.low)
        things = (
            self.count.described(words, count)
            if isinstance(self.count, Filter)
            else words.described(self.count)
        )
        if words.negated and (self.is_.low, self.is_.high) == (1, None):
            return words.say("condition.none", things=things, negated=False)
        if self.is_.high == 0:
            return words.say("condition.none", things=things)
        return words.say("condition.count", amount=words.amount(self.is_, things))


class PointsLost(WithNeeds, Condition):
    """Holds when a player's destroyed units add up to so many points."""

    exact_fields = frozenset({"points_lost", "by"})

    points_lost: Range = Field(description="The points, such as `250+`.")
    by: SideName = Field(default=given("opponent", "side"), description="Whose units.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        units = (unit for unit in world.units if unit.side == side_named(self.by, bound))
        return self.points_lost.has(sum(unit.points for unit in units if unit.is_destroyed))

    def needs(self) -> Iterable[Need]:
        yield Losses(self.by, self.points_lost)

    def phrase(self, words: "BoardingWords") -> Rich:
        amount = words.amount(self.points_lost, words.noun("point"))
        return words.say("condition.points-lost", amount=amount, **words.side(self.by))


class WarlordSlain(WithNeeds, Condition):
    """Holds when a player's Warlord has been destroyed."""

    warlord_slain: SideName = Field(description="Whose Warlord.")

    def holds(self, world: BoardingWorld, bound: Bound) -> bool:
        side = side_named(self.warlord_slain, bound)
        units = (unit for unit in world.units if unit.side == side)
        return any(unit.warlord and not unit.has_first_model for unit in units)

    def needs(self) -> Iterable[Need]:
        return ()

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("condition.warlord-slain", **words.side(self.warlord_slain))
