"""A situation, played through."""

from dataclasses import dataclass
from typing import NamedTuple

from deckwright.core.codes import FALSE_CLAIM, OVER_LIMIT
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.rules.codes import ILLEGAL_STEP
from deckwright.gears.board.board import Board
from deckwright.gears.checks.rules import problems_in_steps
from deckwright.gears.documents.situation import Situation, Step
from deckwright.gears.engine.happenings import Defended
from deckwright.gears.engine.pieces import Spot
from deckwright.gears.engine.player import Refused
from deckwright.gears.situations.answers import Answer, answer
from deckwright.gears.situations.codes import OUT_OF_TURN
from deckwright.gears.situations.script import play_step
from deckwright.gears.situations.table import Table
from deckwright.gears.situations.turn_order import RULE, out_of_turn

_MOST_CHANCES = 50_000


@dataclass(frozen=True)
class Standing:
    """A figure at one moment. One that the steps spawned is called by its card and a number."""

    id: str
    is_cog: bool
    area: int
    cover: int | None
    health: int
    wounded: bool
    bleeding: bool


@dataclass(frozen=True)
class Snapshot:
    """What is on the board at one moment. Holes and dropped weapons go by their areas."""

    figures: tuple[Standing, ...] = ()
    holes: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()


class Blow(NamedTuple):
    """What an attack's dice did to one figure."""

    attacker: str
    victim: str
    attack: int
    defence: int
    wounds: int  # with those that omens added
    omens: int
    shields: int
    dealt: int
    attacker_at: Spot
    victim_at: Spot


@dataclass(frozen=True)
class Outcome:
    """What came of one step."""

    step: Step
    blows: tuple[Blow, ...]
    claims: tuple[Answer, ...]
    after: Snapshot


@dataclass(frozen=True)
class Played:
    answers: tuple[Answer, ...]
    board: Board | None = None  # None where only odds were asked
    start: Snapshot = Snapshot()
    outcomes: tuple[Outcome, ...] = ()

    @property
    def end(self) -> Snapshot:
        return self.outcomes[-1].after if self.outcomes else self.start


def played(situation: Situation, context: Context) -> Played:
    """Reports false claims. Call it through `context.derive`."""
    _check_size(situation)
    if not (situation.plan or situation.tiles) and all(
        question.wounds or question.mean_wounds for question in situation.questions
    ):
        return Played(tuple(answer(question, None, context) for question in situation.questions))

    _check_rules(situation, context)
    table = Table(situation, context)
    start = _snapshot(table)
    late = {id(step): reason for step, reason in out_of_turn(situation.steps)}
    outcomes = tuple(_outcome(step, late.get(id(step)), table, context) for step in situation.steps)
    answers: list[Answer] = []
    problems: list[Diagnostic] = []
    for question in situation.questions:
        try:
            answers.append(answer(question, table, context))
        except ContentError as error:
            problems += error.diagnostics
    if problems:
        raise ContentError(*problems)
    return Played(tuple(answers), table.game.board, start, outcomes)


def _check_size(situation: Situation) -> None:
    """Each chance is a fraction of up to hundreds of digits."""
    claims = [question for step in situation.steps for question in step.claim or ()]
    rolls = [one.wounds or one.mean_wounds for one in (*situation.questions, *claims)]
    if sum(roll.attack * max(roll.omen, 2) for roll in rolls if roll) > _MOST_CHANCES:
        said = {
            "what": "this situation",
            "limit": f"{_MOST_CHANCES:,} chances",
            "repair": "split it",
        }
        raise ContentError(OVER_LIMIT.at(situation.at("id"), **said))


def _check_rules(situation: Situation, context: Context) -> None:
    steps = tuple(action for step in situation.steps for action in step.do)
    if problems := problems_in_steps(steps, context):
        raise ContentError(*problems)


def _outcome(step: Step, too_late: str | None, table: Table, context: Context) -> Outcome:
    """A step out of turn is played with a warning, unless it claims to be refused for that."""
    before = table.game.state.events
    verdict = "legal"
    try:
        if too_late and step.refused == RULE:
            raise Refused(RULE, too_late)
        if too_late and not step.refused:
            context.report(OUT_OF_TURN.at(step.key_at(step.verb), reason=too_late))
        if step.claim is None:
            play_step(step, table)
    except Refused as refusal:
        verdict = refusal.rule
        if not step.refused:
            span = step.key_at(step.verb)
            problem = ILLEGAL_STEP.at(span, reason=refusal.reason, rule=refusal.rule)
            raise ContentError(problem) from None
    if step.refused and step.refused != verdict:
        claim = FALSE_CLAIM.at(step.refused.span, answer=verdict, claimed=step.refused, why="")
        raise ContentError(claim)
    claims = tuple(answer(question, table, context) for question in step.claim or ())
    return Outcome(step, _blows(table, before), claims, _snapshot(table))


def _blows(table: Table, start: int) -> tuple[Blow, ...]:
    """Those in the log, from one of its events on."""
    figures, log = table.game.state.figures, table.game.log or ()
    blows = []
    for what in (event.what for event in log[start:]):
        if isinstance(what, Defended):
            attacker, victim = figures[what.attacker].name, figures[what.victim].name
            blows.append(Blow(**vars(what))._replace(attacker=attacker, victim=victim))
    return tuple(blows)


def _snapshot(table: Table) -> Snapshot:
    game = table.game
    figures = tuple(
        Standing(one.name, one.is_cog, one.area, one.cover, one.health, one.wounded, one.bleeding)
        for one in (*game.cogs, *game.enemies)
    )
    return Snapshot(
        figures, tuple(game.state.holes), tuple(drop.area for drop in game.state.dropped)
    )
