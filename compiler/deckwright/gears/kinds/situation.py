"""`gears/situation`: figures on tiles, scripted steps, and questions for the engine."""

from typing import Any

from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.core.parts import Part
from deckwright.core.words import Words
from deckwright.gears.documents.situation import Situation
from deckwright.gears.situations.outcomes import played


def check(situation: Situation, context: Context) -> None:
    context.derive(played, situation)


def ask(situation: Situation, context: Context) -> list[Any]:
    return [answer.value for answer in context.derive(played, situation).answers]


def publish(situation: Situation, context: Context, words: Words) -> list[Part]:
    from deckwright.gears.publish.situation import situation_page

    return [situation_page(situation, context, words)]


KIND = Kind(Situation, check=check, publish=publish, ask=ask)
