"""Proves that a way to score can never happen. What it cannot prove, it lets be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckwright.boarding.board.grid import Edge
from deckwright.boarding.checks.mission.ways import ways_of
from deckwright.boarding.documents.cards import Manoeuvre, Side
from deckwright.boarding.documents.forces import PATROL_POINTS
from deckwright.boarding.documents.mission import SIDES, Mission, Outcome, Score, other
from deckwright.boarding.documents.ranges import Range
from deckwright.boarding.vocabulary.actions import SetState
from deckwright.boarding.vocabulary.conditions import (
    Controls,
    HasState,
    HoldsMarkers,
    IsOpen,
    PointsLost,
    RoundIs,
    ThereAre,
    is_left_to_chance,
)
from deckwright.boarding.vocabulary.filters import Filter
from deckwright.boarding.vocabulary.in_force import InForce, in_force
from deckwright.boarding.vocabulary.scores import rounds_of
from deckwright.boarding.vocabulary.setting import Setting, setting_of
from deckwright.boarding.vocabulary.terrain import Breach, Remove
from deckwright.boarding.vocabulary.units import UnitIs, Units
from deckwright.core.context import Context
from deckwright.core.located import Span
from deckwright.core.rules.rule import Either, Not
from deckwright.core.rules.terms import Condition, Name, Selector


class Never(NamedTuple):
    span: Span
    reason: str
    repair: str


@dataclass(frozen=True)
class Facts:
    """What is certain of every battle of one mission."""

    setting: Setting
    in_force: InForce
    sealed: frozenset[Edge]  # hatchways that nothing opens
    shut: frozenset[str]  # regions that no unit can ever be in
    makers: Mapping[str, Side | None]  # the only side, if any, to make a manoeuvre that scores

    @property
    def mission(self) -> Mission:
        return self.setting.mission

    def scorers(self, score: Score) -> tuple[Side, ...]:
        maker = self.makers.get(score.completed or "")
        return tuple(side for side in score.sides if maker in (None, side))

    def why_never(self, score: Score) -> Never | None:
        rounds = rounds_of(score, self.mission)
        if not rounds:
            reason = (
                f"its moment comes in none of its rounds (the battle has {self.mission.rounds})"
            )
            span = score.at("rounds") if score.rounds else score.at("if")
            return Never(span, reason, "change the rounds, or the moment")
        if not self.scorers(score):
            reason = f"only the other side can make `{score.completed}`"
            return Never(score.at("to"), reason, "remove `to`, or change the manoeuvre's `side`")
        for selector in score.for_each.values():
            if never := self._finds_nothing(selector):
                return never
        return self._nothing_to_drain(score) or self._fails(score.if_, rounds)

    def why_never_reached(self, score: Score, row: Outcome) -> Never | None:
        for earlier in score.outcomes:
            if earlier is row:
                break
            if all(any(_implies(mine, test) for mine in row.if_) for test in earlier.if_):
                reason = "whenever this row holds, so does one above it, and the first counts"
                return Never(row.at(), reason, "put the hardest outcome first")
        return self._fails(row.if_, rounds_of(score, self.mission))

    def most_things(self, score: Score) -> int | None:
        """How many times a line can be scored at one moment; None for no known limit."""
        return next(map(self._most_found, score.for_each.values()), 1)

    def _most_found(self, selector: Selector) -> int | None:
        if not isinstance(selector, Filter) or selector.type == "unit":
            return None
        if selector.listed_names():
            return len(selector.listed_names())
        if selector.type == "hatchway":
            return len(self.setting.battlefield.hatchways)
        return list(self.setting.names.values()).count(selector.type)

    def _nothing_to_drain(self, score: Score) -> Never | None:
        if not score.drain or self.in_force.has_text:
            return None
        mission = self.mission
        holders = {side for side, vp in mission.starting_vp.items() if vp}
        holders.update(side for line in mission.scoring if not line.drain for side in line.sides)
        if holders:
            holders.update(side for line in mission.scoring if line.drain for side in line.sides)
        if any(other(side) in holders for side in score.sides):
            return None
        repair = "give that side `starting_vp`, or remove `drain`"
        return Never(score.key_at("drain"), "the other side never has any VP to take", repair)

    def _finds_nothing(self, selector: Selector | UnitIs) -> Never | None:
        reasons = [self._never_in(state, state.span) for state in getattr(selector, "is_", ())]
        # Where regions are wanted, a state stands for those that have it.
        is_unit = isinstance(selector, Units | UnitIs)
        places = [
            self._never_in(name, name.span) or (self._never_entered(name) if is_unit else None)
            for name in getattr(selector, "in_", ())
        ]
        return next(filter(None, (*reasons, *(places if all(places) else ()))), None)

    def _never_entered(self, region: Name) -> Never | None:
        if region not in self.shut or self.in_force.has_text:
            return None
        return Never(region.span, f"no unit can enter `{region}`", "name another region")

    def _never_in(self, state: str, span: Span) -> Never | None:
        if self.in_force.has_text:
            return None
        if state in self.mission.states:
            if not any(term.set == state for term, _ in self.in_force.terms(SetState)):
                return Never(span, f"no rule sets `{state}`", f"add a rule with `set: {state}`")
        elif state == "breached" and not self.in_force.terms(Breach):
            return Never(span, "no rule breaches a wall", "add a manoeuvre with `breach`")
        elif state == "removed" and not self.in_force.terms(Remove):
            return Never(span, "no rule removes a marker", "add a rule with `remove`")
        return None

    def _fails(self, tests: Sequence[Condition], rounds: Sequence[int]) -> Never | None:
        for index, test in enumerate(tests):
            if any(_exclude(test, one) or self._outnumber(test, one) for one in tests[:index]):
                reason = "this test and an earlier one cannot both hold"
                return Never(test.at(), reason, "remove one, or put them under `either`")
            if never := self._never_holds(test, rounds):
                return never
        return None

    def _outnumber(self, first: Condition, second: Condition) -> bool:
        """Whether two tests give the two players more markers than there are."""
        if not (isinstance(first, HoldsMarkers) and isinstance(second, HoldsMarkers)):
            return False
        needed = first.markers_held.low + second.markers_held.low
        is_short = needed > len(self.setting.battlefield.markers) and not self.in_force.has_text
        return is_short and _are_rivals(first.by, second.by)

    def _never_holds(self, test: Condition, rounds: Sequence[int]) -> Never | None:
        match test:
            case Either():
                reasons = [self._never_holds(inner, rounds) for inner in test.either]
                return reasons[0] if all(reasons) else None
            case RoundIs() if not any(some.has(n) for some in test.round for n in rounds):
                return Never(test.at(), "its moment never comes in that round", "change the round")
            case HasState():
                return self._never_in(test.state, test.state.span)
            case UnitIs():
                return self._finds_nothing(test)
            case HoldsMarkers():
                most = len(self.setting.battlefield.markers)
                return self._too_many(test.markers_held, most, "objective markers", test.at())
            case ThereAre() if test.is_.low:
                found = self._most_found(test.count)
                return self._finds_nothing(test.count) or self._too_many(
                    test.is_, found, f"such {test.count.type}s", test.at()
                )
            case PointsLost() if (
                test.points_lost.low > PATROL_POINTS and not self.in_force.has_text
            ):
                reason = f"a patrol has at most {PATROL_POINTS} points"
                return Never(test.at("points_lost"), reason, "ask for fewer")
            case IsOpen() if not self.in_force.has_text:
                for name in test.open:
                    hatchway = self.setting.battlefield.hatchway(name)
                    if hatchway and hatchway.edge in self.sealed:
                        repair = "let a side operate it, or add a rule that opens it"
                        return Never(name.span, f"nothing can open `{name}`", repair)
        return None

    def _too_many(self, wanted: Range, most: int | None, what: str, span: Span) -> Never | None:
        if most is None or wanted.low <= most or self.in_force.has_text:
            return None
        reason = f"it needs {wanted.low} or more {what}, and the layout has {most}"
        return Never(span, reason, "add some to the layout, or change the scoring")


def facts_of(mission: Mission, context: Context) -> Facts:
    attacker, defender = (ways_of(mission, side, context) for side in SIDES)
    shut = frozenset(str(one.name) for one in attacker.inaccessible if one in defender.inaccessible)
    manoeuvres = (score.completed for score in mission.scoring if score.completed)
    holders = {str(name): context.get(name, Manoeuvre).side for name in manoeuvres}
    makers = {name: None if side == "underdog" else side for name, side in holders.items()}
    rules = context.derive(in_force, mission)
    return Facts(setting_of(mission, context), rules, attacker.sealed, shut, makers)


def _are_rivals(first: str, second: str) -> bool:
    return {first, second} in ({"you", "opponent"}, {"attacker", "defender"})


def _exclude(first: Condition, second: Condition) -> bool:
    if isinstance(first, Controls) and isinstance(second, Controls):
        return _are_rivals(first.by, second.by) and bool(set(first.control) & set(second.control))
    pairs = ((first, second), (second, first))
    return any(isinstance(one, Not) and _implies(test, one.not_) for one, test in pairs)


def _implies(first: Condition, second: Condition) -> bool:
    """Whether the second holds whenever the first does."""
    if isinstance(first, PointsLost) and isinstance(second, PointsLost):
        return first.by == second.by and _is_inside(first.points_lost, second.points_lost)
    if isinstance(first, HoldsMarkers) and isinstance(second, HoldsMarkers):
        wanted = second.markers_held
        inside = _is_inside(first.markers_held, wanted) and wanted != "more"
        return first.by == second.by and (inside or first.markers_held == wanted)
    if isinstance(first, Controls) and isinstance(second, Controls):
        return first.by == second.by and set(first.control) >= set(second.control)
    if isinstance(first, IsOpen) and isinstance(second, IsOpen):
        return set(first.open) >= set(second.open)
    if isinstance(first, ThereAre) and isinstance(second, ThereAre):
        return first.count == second.count and _is_inside(first.is_, second.is_)
    return first == second and not is_left_to_chance(first)


def _is_inside(inner: Range, outer: Range) -> bool:
    if outer.high is None:
        return inner.low >= outer.low
    return inner.high is not None and outer.has(inner.low) and outer.has(inner.high)
