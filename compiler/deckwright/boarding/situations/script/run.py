"""Plays a script."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from deckwright.boarding.board.grid import Point
from deckwright.boarding.checks.mission.rules import check_rules
from deckwright.boarding.documents.cards import Stratagem
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.documents.script import Setup, Step
from deckwright.boarding.documents.situation import Situation
from deckwright.boarding.engine import log
from deckwright.boarding.engine.actions.sequence import assume_first, join_at, start_battle
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.decisions import Picks
from deckwright.boarding.engine.errors import Refused, Undecided
from deckwright.boarding.engine.positions import on_table
from deckwright.boarding.situations.position import Position, Standing
from deckwright.boarding.situations.script import codes
from deckwright.boarding.situations.script.actions import action_of, misshapen
from deckwright.boarding.situations.script.armies import battle_for
from deckwright.boarding.situations.script.claims import Finding, as_typed, findings
from deckwright.core.codes import FALSE_CLAIM
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError
from deckwright.core.located import Span
from deckwright.core.rules.codes import ILLEGAL_STEP


@dataclass(frozen=True)
class Taken:
    """A step, and the battle's clock and its findings just after it."""

    step: Step
    round: int
    active: str | None
    phase: str
    failed: bool  # it was allowed, and a roll went against it
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Played:
    battle: Battle  # as it ends
    position: Position
    moves: tuple[tuple[Standing, tuple[Point, ...]], ...]  # of the models that live, in millimetres
    steps: tuple[Taken, ...]


def play(situation: Situation, start: Position, context: Context) -> Played:
    """Reports false claims and goes on. Raises at the first step that cannot be taken."""
    if problems := [problem for step in situation.steps for problem in misshapen(step)]:
        raise ContentError(*problems)
    setup = situation.battle or Setup()
    mission = context.get(situation.mission, Mission) if situation.mission else None
    if mission and not context.derive(check_rules, mission):
        raise ContentError  # claims about rules that cannot work would only add false errors
    cards = [card for step in situation.steps if (card := step.stratagem or step.manoeuvre)]
    battle = battle_for(setup, start, mission, cards, context)
    with _reported_at(
        situation.key_at("battle") if situation.battle else situation.key_at("steps")
    ):
        _start(battle, setup, is_deployed=bool(start.models))
    taken = tuple(_take(step, battle, context) for step in situation.steps)
    models = {
        model.id: Standing(model.id, unit.side, unit.id, model.base)
        for unit in on_table(battle)
        for model in unit.models
    }
    moved = (entry for entry in battle.state.log if isinstance(entry, log.Moved))
    moves = tuple((models[one.model], one.route) for one in moved if one.model in models)
    end = Position(start.battlefield, battle.state.open_edges, tuple(models.values()))
    return Played(battle, end, moves, taken)


def _start(battle: Battle, setup: Setup, *, is_deployed: bool) -> None:
    phase = setup.phase or ("start-of-battle" if is_deployed else "deployment")
    if setup.round > battle.kit.rounds:
        raise Undecided(f"the battle has only {battle.kit.rounds} rounds", "lower `round`")
    if phase in ("deployment", "start-of-battle") and {"round", "turn"} & setup.model_fields_set:
        raise Undecided("`round` and `turn` say when a phase is", "add `phase`, such as `command`")
    with battle.acting(setup.dice, _picks(setup, battle)):
        if phase == "start-of-battle":
            assume_first(battle)
            start_battle(battle)
        elif phase != "deployment":
            join_at(battle, setup.round, setup.turn, phase)


def _take(step: Step, battle: Battle, context: Context) -> Taken:
    logged = len(battle.state.log)
    if step.verb:
        with _reported_at(step.at(step.verb)):
            _act(step, battle, context)
    found: tuple[Finding, ...] = ()
    if step.expect:
        with _reported_at(step.key_at("expect")):
            found = tuple(findings(step.expect, battle))
    for one in found:
        if not one.is_true:
            answer, claimed = as_typed(one.answer), as_typed(one.claimed)
            why = f"it is {battle.clock.moment}"
            context.report(FALSE_CLAIM.at(one.span, answer=answer, claimed=claimed, why=why))
    failed = any(isinstance(entry, log.Failed) for entry in battle.state.log[logged:])
    return Taken(step, battle.round, battle.active, battle.phase, failed, found)


def _act(step: Step, battle: Battle, context: Context) -> None:
    if step.stratagem:
        context.find(step.stratagem, Stratagem)  # a broken card stops the script, and is no refusal
    action, picks = action_of(step, battle), _picks(step, battle)
    if step.refused is None:
        battle.take(action, dice=step.dice, choose=picks)
        return
    refused = battle.refusal(action, dice=step.dice, choose=picks)
    claimed = step.refused.rpartition(":")[2]
    if refused is None or refused.rule != claimed:
        answer, why = (refused.rule, refused.reason) if refused else ("allowed", "remove `refused`")
        context.report(FALSE_CLAIM.at(step.at("refused"), answer=answer, claimed=claimed, why=why))


def _picks(source: Setup | Step, battle: Battle) -> Picks:
    """A model stands for its unit, and two numbers for the hatchway with that middle."""
    units = {model.id: u.id for u in battle.units.values() for model in u.muster.models}
    units |= {name: name for name in battle.units}
    picks: dict[str, list[str]] = {}
    for name, picked in source.choose.items():
        door = battle.table.named.get(f"[{', '.join(picked)}]")
        picks[name] = [door.id] if door else [units.get(one, one.lower()) for one in picked]
    return picks


@contextmanager
def _reported_at(span: Span) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        problem = ILLEGAL_STEP.at(span, reason=refused.reason, rule=refused.rule)
        raise ContentError(problem) from refused
    except Undecided as open_question:
        problem = codes.INCOMPLETE_STEP.at(
            span, problem=open_question.reason, repair=open_question.hint
        )
        raise ContentError(problem) from open_question
