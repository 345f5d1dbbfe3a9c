"""`boarding/situation`: models on a layout, and questions for the engine."""

from typing import Any

from deckwright.boarding.documents.situation import Situation
from deckwright.boarding.situations.solving import solve
from deckwright.core.context import Context
from deckwright.core.game import Kind


def check(situation: Situation, context: Context) -> None:
    context.derive(solve, situation)


def ask(situation: Situation, context: Context) -> list[Any]:
    return [answer.as_json for answer in context.derive(solve, situation).answers]


KIND = Kind(Situation, check=check, ask=ask)
