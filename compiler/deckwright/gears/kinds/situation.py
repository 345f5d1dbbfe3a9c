"""`gears/situation`: figures on tiles, scripted steps, and questions for the engine."""

from typing import Any

from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.gears.documents.situation import Situation
from deckwright.gears.situations.playing import played


def check(situation: Situation, context: Context) -> None:
    context.derive(played, situation)


def ask(situation: Situation, context: Context) -> list[Any]:
    return [answer.value for answer in context.derive(played, situation).answers]


KIND = Kind(Situation, check=check, ask=ask)
