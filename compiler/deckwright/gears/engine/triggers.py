"""Runs the rules that a moment triggers, and ends the game."""

from typing import TYPE_CHECKING

from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Bound
from deckwright.gears.engine import happenings
from deckwright.gears.engine.happenings import Result
from deckwright.gears.engine.kit import NO_RULES, Cause, Kit, Rules
from deckwright.gears.engine.log import Because, note
from deckwright.gears.engine.pieces import Figure
from deckwright.gears.engine.state import Running, State

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

# Rules that feed one another stall the game instead of hanging it.
_MOST_STEPS_IN_A_TURN = 3000
_DEEPEST_TRIGGER = 25


class GameOver(Exception):
    """Unwinds whatever was being resolved when the game ended."""


def end(state: State, result: Result) -> None:
    state.result = result
    note(state, happenings.GameEnded(result))
    raise GameOver


def tick(state: State) -> None:
    state.steps += 1
    if state.steps > _MOST_STEPS_IN_A_TURN or len(state.running) > _DEEPEST_TRIGGER:
        end(state, "stalled")


def in_force(kit: Kit, state: State) -> Rules:
    """The mission's rules, with those of a stage whose card is not turned over yet."""
    if state.stage_side == "front":
        return kit.stage_rules[state.stage]
    return kit.mission_rules if state.stage_side else NO_RULES


def trigger(game: "Game", timing: str, bound: Bound, owner: Figure | None, *sources: Rules) -> None:
    for rules in sources:
        for rule in rules.triggers.get(timing, ()):
            run(game, rule, bound, owner, cause_of(game.kit, rules, rule))


def announce(game: "Game", timing: str, bound: Bound, owner: Figure | None = None) -> None:
    """Triggers the rules of a figure's own card, then those of the mission."""
    own = owner.card.rules if owner else NO_RULES
    trigger(game, timing, bound, owner, own, in_force(game.kit, game.state))


def run(game: "Game", rule: Rule, bound: Bound, owner: Figure | None, cause: Cause) -> None:
    """A rule is not triggered again by its own steps."""
    state, whose = game.state, owner.id if owner else None
    outer = state.running
    if any(one.rule is rule and one.owner == whose for one in outer):
        return
    tick(state)
    state.running = (*outer, Running(rule, whose))
    try:
        with Because(state, cause):
            rule.run(game.world, bound)
    finally:
        state.running = outer


def cause_of(kit: Kit, rules: Rules, rule: Rule) -> Cause:
    """A stage's rules include those of every stage."""
    stage = rules.cause.stage
    if stage and not any(rule is one for one in kit.stages[stage - 1].rules):
        return kit.mission_rules.cause
    return rules.cause
