"""Runs the rules and the scoring that an event sets off."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckwright.boarding.board.features import Feature
from deckwright.boarding.engine import log
from deckwright.boarding.engine.errors import Undecided
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import Held, in_play
from deckwright.boarding.engine.scoring import score_event, score_manoeuvre
from deckwright.boarding.engine.state import Event, Task
from deckwright.boarding.vocabulary.needs import is_left_to_chance
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.core.model import walk
from deckwright.core.rules.rule import Rule, all_hold, bindings
from deckwright.core.rules.terms import Bound, Condition, Name

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

MOST_NESTED = 20  # rules that set each other off


def announce(
    battle: Battle, name: str, unit: BattleUnit, by: str | None = None, place: Feature | None = None
) -> None:
    """Runs the rules that a unit's deed triggers, and lets the players answer it."""
    event = Event(name, unit.side, unit.id, by, place)
    battle.state.events.append(event)
    fire(battle, event)


def mention(
    battle: Battle, name: str, unit: BattleUnit, by: str | None = None, place: Feature | None = None
) -> None:
    """Announces a deed that the core rules do not answer, if anything else does."""
    if is_heard(battle, name):
        announce(battle, name, unit, by, place)


def is_heard(battle: Battle, event: str) -> bool:
    kit = battle.kit
    if event in kit.triggered or event in kit.stratagems_at or event in kit.scored_at:
        return True
    return any(event in held.events for held in battle.state.lasting)


def settle(battle: Battle) -> None:
    """The moment to answer what has just happened is past."""
    state = battle.state
    state.events, state.last_roll, state.free_moves, state.free_returns = [], None, {}, {}
    state.move_terms = {}
    for unit in battle.units.values():
        unit.fell_at = None
    fail_shocked_actions(battle)


def fail_shocked_actions(battle: Battle) -> None:
    for task in list(battle.state.tasks):
        if task.card.action and battle.units[task.unit].shocked:
            battle.state.tasks.remove(task)
            battle.state.log.append(log.Failed(task.unit))


def rules_at(battle: Battle, event: str, about: str | None = None) -> list[Held]:
    """The rules in force that an event may trigger. A unit's own may answer its destruction."""
    lasting = (held for held in battle.state.lasting if event in held.events)
    every = (*battle.kit.triggered.get(event, ()), *lasting)
    is_a_loss = event in ("unit-destroyed", "unit-loses-model")
    return [
        held
        for held in every
        if held.is_in_force(battle.units) or (is_a_loss and _is_last_word(battle, held, about))
    ]


def _is_last_word(battle: Battle, held: Held, about: str | None) -> bool:
    is_its_own = any(MOMENTS[timing].whose == "this" for timing in held.rule.when)
    return (
        is_its_own and about is not None and held.unit == about and battle.units[about].is_destroyed
    )


def fire(battle: Battle, event: Event) -> None:
    """The mission's rules in their order, then the units', then the scoring.

    Where both players have a rule, the one whose turn it is, or was last, goes first.
    """
    first = battle.clock.side_at(max(battle.clock.time.turn, 0))
    held_rules = rules_at(battle, event.name, event.unit)
    order = {id(held.rule): index for index, held in reversed(list(enumerate(held_rules)))}
    for held in sorted(held_rules, key=lambda held: (order[id(held.rule)], held.side != first)):
        if any(event.matches(MOMENTS[timing], held.side, held.unit) for timing in held.rule.when):
            _run(battle, held, event)
    if event.name in battle.kit.scored_at:
        score_event(battle, event)


def _run(battle: Battle, held: Held, event: Event) -> None:
    if held.once:
        if held not in battle.state.lasting:
            return
        battle.state.lasting.remove(held)
    if battle.world.depth > MOST_NESTED:
        raise Undecided("rules keep setting each other off", "give one of them a `first_time`")
    # `unit` stays the unit that has the rule, if there is one; the other names are the event's.
    given = {
        name: one
        for name, one in event.names(held.rule).items()
        if name not in battle.table.named or name == "unit"
    }
    own = {name: one for name, one in held.names.items() if name == "unit" or name not in given}
    bound = in_play({**given, **own}, battle.units)
    if not failing_test(battle, held.rule, bound):
        is_ours = held.unit is not None and battle.units[held.unit].side == held.side
        with battle.world.running(held.rule, held.source, held.unit if is_ours else None) as world:
            held.rule.run(world, bound)


def failing_test(battle: Battle, rule: Rule, bound: Bound) -> Condition | None:
    """A test that already shows that a rule will do nothing, before any pick or roll."""
    if rule.otherwise or not rule.if_:
        return None
    unknown = {*rule.choose, *rule.for_each} - set(bound)
    for test in rule.if_:
        is_open = is_left_to_chance(test) or (unknown and not unknown.isdisjoint(walk(test, Name)))
        if not is_open and not test.holds(battle.world, bound):
            return test
    return None


def complete(battle: Battle, task: Task) -> None:
    """A manoeuvre counts as completed when its tests hold, and `do` happens."""
    card = task.card
    outcomes = []
    with battle.world.running(card, log.Source("manoeuvre", str(card.id))) as world:
        for each in bindings(card.for_each, world, in_play(task.names, battle.units)):
            outcomes.append(all_hold(card.if_, world, each))
            for action in card.do if outcomes[-1] else card.otherwise:
                action.run(world, each)
    if any(outcomes):
        battle.state.log.append(log.CompletedManoeuvre(task.unit, card.id))
        score_manoeuvre(battle, card, battle.units[task.unit])
    else:
        battle.state.log.append(log.Failed(task.unit))
