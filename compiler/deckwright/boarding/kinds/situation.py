"""`boarding/situation`: models on a layout, and questions for the engine."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from deckwright.boarding.documents.situation import Situation
from deckwright.boarding.situations.solution import solve
from deckwright.core.context import Context
from deckwright.core.game import Kind

if TYPE_CHECKING:
    from deckwright.core.parts import Part
    from deckwright.core.words import Words


def check(situation: Situation, context: Context) -> None:
    context.derive(solve, situation)


def ask(situation: Situation, context: Context) -> list[Any]:
    return [answer.as_json for answer in context.derive(solve, situation).answers]


def publish(situation: Situation, context: Context, words: "Words") -> "Iterable[Part]":
    from deckwright.boarding.publish.situation import publish

    return publish(situation, context, words)


KIND = Kind(Situation, check=check, publish=publish, ask=ask)
