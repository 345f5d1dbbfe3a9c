"""Plays a script."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from deckwright.boarding.board.grid import Point
from deckwright.boarding.checks.mission.rules import check_rules
from deckwright.boarding.documents.cards import Phase, Stratagem
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.documents.script import Setup, Step
from deckwright.boarding.documents.situation import Situation
from deckwright.boarding.engine import log
from deckwright.boarding.engine.actions.sequence import assume_first, join_at, start_battle
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.decisions import MODEL_PICKS, PAUSES, Picks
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
    entries: tuple[log.Entry, ...]  # what it added to the log
    findings: tuple[Finding, ...]

    @property
    def failed(self) -> bool:
        """It was allowed, and a roll went against it."""
        return any(isinstance(entry, log.Failed) for entry in self.entries)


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
    cards: list[str] = [
        card for step in situation.steps if (card := step.stratagem or step.manoeuvre)
    ]
    cards += (
        picked
        for step in situation.steps
        for name, picks in step.choose.items()
        for picked in (picks if name.startswith(PAUSES) else ())
    )
    battle = battle_for(setup, start, mission, list(dict.fromkeys(cards)), context)
    span = situation.key_at("battle") if situation.battle else situation.key_at("steps")
    with _reported_at(span):
        _start(battle, setup, is_deployed=bool(start.models))
    _report_doubts(battle.state.log, span, context)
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
    battle.take(_Start(setup, phase), dice=setup.dice, choose=_picks(setup, battle))


@dataclass(frozen=True)
class _Start(Action):
    setup: Setup
    phase: Literal["deployment", "start-of-battle"] | Phase

    def perform(self, battle: Battle) -> None:
        if self.phase == "start-of-battle":
            assume_first(battle)
            start_battle(battle)
        elif self.phase != "deployment":
            join_at(battle, self.setup.round, self.setup.turn, self.phase)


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
        if _ignores_cp_limit(one, battle):
            reason = f"it is {one.answer} CP, since rules give a player at most 1 CP a battle round"
            context.report(
                codes.DOUBTFUL_STEP.at(one.span, reason=reason, rule="rule-command-points")
            )
        elif not one.is_true:
            answer, claimed = as_typed(one.answer), as_typed(one.claimed)
            why = f"it is {battle.clock.moment}"
            context.report(FALSE_CLAIM.at(one.span, answer=answer, claimed=claimed, why=why))
    entries = tuple(battle.state.log[logged:])
    _report_doubts(entries, step.at(step.verb) if step.verb else step.at(), context)
    return Taken(step, battle.round, battle.active, battle.phase, entries, found)


def _ignores_cp_limit(claim: Finding, battle: Battle) -> bool:
    """Whether a false claim was true in release 1, which had no such limit."""
    if claim.is_true or claim.topic != "cp":
        return False
    (side,) = claim.about
    withheld = (one for one in battle.state.log if isinstance(one, log.CpWithheld))
    return claim.claimed == battle.cp(side) + sum(one.cp for one in withheld if one.side == side)


def _report_doubts(entries: Iterable[log.Entry], span: Span, context: Context) -> None:
    for entry in entries:
        if isinstance(entry, log.Doubt):
            context.report(codes.DOUBTFUL_STEP.at(span, reason=entry.reason, rule=entry.rule))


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
    """A model stands for its unit, unless a model is asked for; and two numbers stand for the
    hatchway with that middle."""
    units = {**battle.kit.owners, **{name: name for name in battle.units}}
    picks: dict[str, Sequence[str]] = {}
    for name, picked in source.choose.items():
        if name in MODEL_PICKS:
            picks[name] = picked
        elif door := battle.table.named.get(f"[{', '.join(picked)}]"):
            picks[name] = [door.id]
        else:
            picks[name] = [units.get(one, one.lower()) for one in picked]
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
