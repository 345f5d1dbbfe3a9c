"""Runs the rules and the scoring that an event sets off."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from deckwright.boarding.documents.cards import Manoeuvre, Side
from deckwright.boarding.documents.mission import Score, other
from deckwright.boarding.engine.holding import sides
from deckwright.boarding.engine.state import Event, Task
from deckwright.boarding.vocabulary.needs import is_left_to_chance
from deckwright.boarding.vocabulary.scores import scores_of
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.core.model import walk
from deckwright.core.rules.rule import Rule, all_hold, bindings
from deckwright.core.rules.terms import Bound, Condition, Name

if TYPE_CHECKING:
    from deckwright.boarding.engine.world import World


def fire(battle: "World", event: Event) -> None:
    """The mission's rules in their order, then the units', then the scoring.

    Where both players have a rule, the one whose turn it is, or was last, goes first.
    """
    first = battle.side_at(max(battle.state.time.turn, 0))
    held_rules = battle.rules_in_force()
    order = {id(held.rule): index for index, held in reversed(list(enumerate(held_rules)))}
    for held in sorted(held_rules, key=lambda held: (order[id(held.rule)], held.side != first)):
        if any(event.matches(MOMENTS[timing], held.side) for timing in held.rule.when):
            bound = {**event.names(held.rule), **held.bound}
            if not failing_test(battle, held.rule, bound):
                held.rule.run(battle, bound)
    for number, score, side in _lines(battle):
        if _is_due(battle, score, side, event):
            _score(battle, number, score, {**sides(side), **event.names()})


def failing_test(battle: "World", rule: Rule, bound: Bound) -> Condition | None:
    """A test that already shows that a rule will do nothing, before any pick or roll."""
    unknown = {*rule.choose, *rule.for_each} - set(bound)
    for test in () if rule.otherwise else rule.if_:
        is_open = is_left_to_chance(test) or not unknown.isdisjoint(walk(test, Name))
        if not is_open and not test.holds(battle, bound):
            return test
    return None


def complete(battle: "World", task: Task) -> None:
    """A manoeuvre counts as completed when its tests hold, and `do` happens."""
    card, bound = task.card, task.bound
    outcomes = []
    for each in bindings(card.for_each, battle, bound):
        outcomes.append(all_hold(card.if_, battle, each))
        for action in card.do if outcomes[-1] else card.otherwise:
            action.run(battle, each)
    battle.note("completes" if any(outcomes) else "fails", task.unit)
    for number, score, side in _lines(battle) if any(outcomes) else ():
        wanted = battle.context.get(score.completed, Manoeuvre) if score.completed else None
        if wanted and wanted.address == card.address and side == task.unit.side:
            _score(battle, number, score, {**sides(side), "unit": task.unit})


def _lines(battle: "World") -> Iterator[tuple[int, Score, Side]]:
    for number, score in enumerate(scores_of(battle.mission) if battle.mission else ()):
        if not score.rounds or any(rounds.has(battle.round) for rounds in score.rounds):
            yield from ((number, score, side) for side in score.sides)


def _is_due(battle: "World", score: Score, side: Side, event: Event) -> bool:
    is_last = battle.round == battle.rounds and side != battle.state.first
    timing = "end-of-your-turn" if score.second_player_last and is_last else score.when
    return timing is not None and event.matches(MOMENTS[timing], side)


def _score(battle: "World", number: int, score: Score, bound: Bound) -> None:
    state, side = battle.state, bound["you"]
    for each in bindings(score.for_each, battle, bound):
        if not all_hold(score.if_, battle, each):
            continue
        rows = (row.vp for row in score.outcomes if all_hold(row.if_, battle, each))
        vp = next(rows, score.vp or 0)
        if score.most is not None:
            vp = min(vp, score.most - state.scored.get((number, side), 0))
        if score.drain:
            vp = min(vp, state.vp.get(other(side), 0))
            state.vp[other(side)] = state.vp.get(other(side), 0) - vp
        if vp:
            state.vp[side] = state.vp.get(side, 0) + vp
            state.scored[number, side] = state.scored.get((number, side), 0) + vp
            battle.note("scores", side, vp)
