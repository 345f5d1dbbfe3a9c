"""Proves that a way to score can never happen. What it cannot prove, it lets be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckwright.boarding.board.grid import Edge
from deckwright.boarding.checks.mission.logic import are_rivals, exclude, implies
from deckwright.boarding.checks.mission.ways import ways_of
from deckwright.boarding.documents.cards import Manoeuvre, Side
from deckwright.boarding.documents.forces import PATROL_POINTS
from deckwright.boarding.documents.mission import SIDES, Mission, Outcome, Score, other
from deckwright.boarding.documents.ranges import Range
from deckwright.boarding.vocabulary.in_force import InForce, in_force
from deckwright.boarding.vocabulary.needs import (
    AllOpen,
    AnyOf,
    Found,
    InRegions,
    InRounds,
    InState,
    Losses,
    MarkersHeld,
    Need,
    OfLayout,
    needed,
    needs_of,
)
from deckwright.boarding.vocabulary.scores import rounds_of
from deckwright.boarding.vocabulary.setting import Setting, setting_of
from deckwright.boarding.vocabulary.touches import Breaches, RemovesMarkers, SetsState
from deckwright.core.context import Context
from deckwright.core.located import Span
from deckwright.core.rules.terms import Condition, Name, Selector, Term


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
        if self.in_force.has_unknown:
            return None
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
        if self.in_force.has_unknown:
            return None
        for earlier in score.outcomes:
            if earlier is row:
                break
            if all(any(implies(mine, test) for mine in row.if_) for test in earlier.if_):
                reason = "whenever this row holds, so does one above it, and the first counts"
                return Never(row.at(), reason, "put the hardest outcome first")
        return self._fails(row.if_, rounds_of(score, self.mission))

    def most_things(self, score: Score) -> int | None:
        """How many times a line can be scored at one moment; None for no known limit."""
        return next(map(self._most_found, score.for_each.values()), 1)

    def _most_found(self, selector: Selector) -> int | None:
        of_layout = needed(selector, OfLayout)
        if not of_layout or self.in_force.has_unknown:
            return None
        if of_layout[0].among:
            return len(of_layout[0].among)
        if selector.type == "hatchway":
            return len(self.setting.battlefield.hatchways)
        return list(self.setting.names.values()).count(selector.type)

    def _nothing_to_drain(self, score: Score) -> Never | None:
        if not score.drain or self.in_force.is_uncertain:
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

    def _finds_nothing(self, term: Term) -> Never | None:
        reasons = [self._never_in(need.state, need.state.span) for need in needed(term, InState)]
        reasons += map(self._in_none, needed(term, InRegions))
        return next(filter(None, reasons), None)

    def _in_none(self, need: InRegions) -> Never | None:
        # Where regions are wanted, a state stands for those that have it.
        reasons = [
            self._never_in(name, name.span) or (self._never_entered(name) if need.is_unit else None)
            for name in need.regions
        ]
        return next(iter(reasons), None) if all(reasons) else None

    def _never_entered(self, region: Name) -> Never | None:
        if region not in self.shut or self.in_force.is_uncertain:
            return None
        return Never(region.span, f"no unit can enter `{region}`", "name another region")

    def _never_in(self, state: str, span: Span) -> Never | None:
        if self.in_force.is_uncertain:
            return None
        if state in self.mission.states:
            if not any(touch.state == state for touch, _ in self.in_force.touches(SetsState)):
                return Never(span, f"no rule sets `{state}`", f"add a rule with `set: {state}`")
        elif state == "breached" and not self.in_force.touches(Breaches):
            return Never(span, "no rule breaches a wall", "add a manoeuvre with `breach`")
        elif state == "removed" and not self.in_force.touches(RemovesMarkers):
            return Never(span, "no rule removes a marker", "add a rule with `remove`")
        return None

    def _fails(self, tests: Sequence[Condition], rounds: Sequence[int]) -> Never | None:
        for index, test in enumerate(tests):
            if any(exclude(test, one) or self._outnumber(test, one) for one in tests[:index]):
                reason = "this test and an earlier one cannot both hold"
                return Never(test.at(), reason, "remove one, or put them under `either`")
            if never := self._never_holds(test, rounds):
                return never
        return None

    def _outnumber(self, first: Condition, second: Condition) -> bool:
        """Whether two tests give the two players more markers than there are."""
        markers = len(self.setting.battlefield.markers)
        return not self.in_force.is_uncertain and any(
            are_rivals(ours.side, theirs.side) and ours.count.low + theirs.count.low > markers
            for ours in needed(first, MarkersHeld)
            for theirs in needed(second, MarkersHeld)
        )

    def _never_holds(self, test: Condition, rounds: Sequence[int]) -> Never | None:
        reasons = (self._never_met(need, test, rounds) for need in needs_of(test))
        return self._finds_nothing(test) or next(filter(None, reasons), None)

    def _never_met(self, need: Need, test: Condition, rounds: Sequence[int]) -> Never | None:
        match need:
            case AnyOf():
                reasons = [self._never_holds(inner, rounds) for inner in need.tests]
                return reasons[0] if all(reasons) else None
            case InRounds() if not any(some.has(n) for some in need.rounds for n in rounds):
                return Never(test.at(), "its moment never comes in that round", "change the round")
            case MarkersHeld():
                most = len(self.setting.battlefield.markers)
                return self._too_many(need.count, most, "objective markers", test.at())
            case Found() if need.count.low:
                found = self._most_found(need.selector)
                return self._finds_nothing(need.selector) or self._too_many(
                    need.count, found, f"such {need.selector.type}s", test.at()
                )
            case Losses() if need.points.low > PATROL_POINTS and not self.in_force.is_uncertain:
                reason = f"a patrol has at most {PATROL_POINTS} points"
                return Never(test.at(test.verb()), reason, "ask for fewer")
            case AllOpen() if not self.in_force.is_uncertain:
                for name in need.hatchways:
                    hatchway = self.setting.battlefield.hatchway(name)
                    if hatchway and hatchway.edge in self.sealed:
                        repair = "let a side operate it, or add a rule that opens it"
                        return Never(name.span, f"nothing can open `{name}`", repair)
        return None

    def _too_many(self, wanted: Range, most: int | None, what: str, span: Span) -> Never | None:
        if most is None or wanted.low <= most or self.in_force.is_uncertain:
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
