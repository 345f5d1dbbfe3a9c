"""Answers a situation's questions, and tests its claims."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from deckwright.core.codes import FALSE_CLAIM
from deckwright.core.context import Context
from deckwright.gears.documents.dice import dice_of
from deckwright.gears.documents.situation import Question, Roll
from deckwright.gears.engine.odds import Faces, mean_wounds, wound_odds
from deckwright.gears.situations.readings import read
from deckwright.gears.situations.table import Table

_OTHER_SPELLINGS = {"yes": "true", "no": "false", "null": "unreachable"}


@dataclass(frozen=True)
class Answer:
    question: Question
    value: Any  # as JSON
    # For a question about two things: where each stands, as an area and perhaps a cover space.
    ends: tuple[tuple[int, int | None], ...] = ()
    of_a_cog: bool = False  # for a question of health, which is then cards


def answer(question: Question, table: Table | None, context: Context) -> Answer:
    """Reports a false claim. The odds need no table."""
    if roll := question.wounds or question.mean_wounds:
        found = Answer(question, _odds(roll, question.verb, context))
    else:
        assert table is not None
        value, ends = read(question, table)
        is_a_cog = question.health is not None and table.figure(question.health).is_cog
        found = Answer(question, value, ends, is_a_cog)
    if question.is_ is not None:
        actual = _as_words(found.value)
        if [_tidied(word) for word in question.is_] != actual:
            said = {"answer": _shown(actual), "claimed": _shown(question.is_), "why": ""}
            context.report(FALSE_CLAIM.at(question.at("is"), **said))
    return found


def _odds(roll: Roll, verb: str, context: Context) -> str | list[str]:
    odds = wound_odds(Faces.of(dice_of(context)), roll.attack, roll.defence, roll.omen)
    return [str(chance) for chance in odds] if verb == "wounds" else str(mean_wounds(odds))


def _as_words(value: object) -> list[str]:
    values = value if isinstance(value, list) else [value]
    return ["unreachable" if one is None else str(one).lower() for one in values]


def _tidied(claim: str) -> str:
    word = claim.strip().lower()
    top, _, bottom = word.partition("/")
    if top.isdecimal() and bottom.isdecimal() and len(word) < 1000 and int(bottom):
        return str(Fraction(int(top), int(bottom)))
    return _OTHER_SPELLINGS.get(word, word)


def _shown(words: "list[str] | tuple[str, ...]") -> str:
    return words[0][:200] if len(words) == 1 else f"[{', '.join(words)[:400]}]"
