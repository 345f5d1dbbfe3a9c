"""Works a situation through: sets it up, plays its steps, answers its questions."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from deckwright.boarding.documents.situation import Situation
from deckwright.boarding.situations.answers import ON_DICE, Answer, answer
from deckwright.boarding.situations.claims import dispute
from deckwright.boarding.situations.position import Position
from deckwright.boarding.situations.script.run import play
from deckwright.boarding.situations.set_up import set_up
from deckwright.core.codes import MISSING_KEY
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, Diagnostic

if TYPE_CHECKING:
    from deckwright.boarding.situations.script.run import Played


@dataclass(frozen=True)
class Solution:
    start: Position | None
    answers: tuple[Answer, ...]
    played: "Played | None" = None


def solve(situation: Situation, context: Context) -> Solution:
    """Reports false claims and goes on. Raises where a question has no answer."""
    start = set_up(situation, context)
    if start is None and _needs_a_map(situation):
        about = "models need a map to stand on: give `layout` or `mission`"
        raise ContentError(MISSING_KEY.at(situation.at("id"), key="layout", about=about))
    played = None
    if start and (situation.steps or situation.battle):
        played = play(situation, start, context)
    answers = []
    problems: list[Diagnostic] = []
    for question in situation.questions:
        try:
            answers.append(answer(question, played.position if played else start))
        except ContentError as error:
            problems += error.diagnostics
            continue
        if problem := dispute(answers[-1]):
            context.report(problem)
    if problems:
        raise ContentError(*problems)
    return Solution(start, tuple(answers), played)


def _needs_a_map(situation: Situation) -> bool:
    on_the_table = any(question.topic not in ON_DICE for question in situation.questions)
    return on_the_table or bool(
        situation.models or situation.open or situation.closed or situation.steps
    )
