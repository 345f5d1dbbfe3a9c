"""Holds what an author claims against the engine's answer."""

import re
from fractions import Fraction

from deckwright.boarding.board.grid import Point, written
from deckwright.boarding.situations.answers import Answer, Value
from deckwright.boarding.situations.volleys import mean_of
from deckwright.core.codes import FALSE_CLAIM, wrong_at
from deckwright.core.diagnostics import Diagnostic, one_of
from deckwright.core.spelling import fold, plain_typing

INCHES_OFF = Fraction(5, 100)  # how far a claimed distance may be from the true one

_NUMBER = re.compile(r"(\d{1,9}(?:\.(\d{1,9}))?|\.(\d{1,9}))\s*(%|\"|″|”|''|in|inch|inches)?")
_FRACTION = re.compile(r"(\d{1,40})\s*/\s*(0*[1-9]\d{0,39})")
_FLAGS: dict[str, Value] = {
    **dict.fromkeys(("true", "yes", "vrai", "oui"), True),
    **dict.fromkeys(("false", "no", "faux", "non"), False),
}
_WORDS: dict[str, dict[str, Value]] = {
    "distance": {"unreachable": None, "null": None},
    "move": {"blocked": None, "legal": "legal", "null": None},
    "sight": {"none": "none", "partial": "partial", "full": "full"},
    "contest": {},
    "attack": {},
    "casualties": {},
}
_HOW_TO_CLAIM = {
    "distance": "write inches, such as `4.5`, or `unreachable`",
    "move": "write inches, such as `4.5`, or `legal` or `blocked`",
    "sight": f"write {one_of(_WORDS['sight'])}",
    "contest": "write a fraction such as `10/31`, or `32%`",
    "attack": "write a fraction such as `2/3`, or `0.67`",
    "casualties": "write the mean, such as `2.5`, or list the chance of each number of wounds",
}


def dispute(answer: Answer) -> Diagnostic | None:
    """The problem with a question's claim, if it makes a false one."""
    question = answer.question
    if question.claim is None:
        return None
    holds = _holds(question.topic, question.claim, answer.value)
    if holds is None:
        problem = f"`{question.claim[:40]}` cannot be the answer to `{question.topic}`"
        repair = _HOW_TO_CLAIM.get(question.topic, "write `true` or `false`")
        return wrong_at(question.at("is"), problem, repair)
    if holds:
        return None
    return FALSE_CLAIM.at(
        question.at("is"), claimed=question.claim, answer=_as_claim(answer), why=_why(answer)
    )


def _holds(topic: str, claim: str, value: Value) -> bool | None:
    """None for a claim that is no answer to such a question."""
    if isinstance(value, tuple):
        claims = claim.split("; ")
        answers = (mean_of(value),) if len(claims) == 1 else value
        each = [_holds(topic, *pair) for pair in zip(claims, answers, strict=False)]
        return None if None in each or len(claims) != len(answers) else all(each)
    words = _WORDS.get(topic, _FLAGS)
    if fold(claim) in words:
        claimed = words[fold(claim)]
        return value is not None if claimed == "legal" else value == claimed
    typed = plain_typing(claim).replace(",", ".")
    number, fraction = _NUMBER.fullmatch(typed), _FRACTION.fullmatch(typed)
    if topic in ("distance", "move") and number and number[4] != "%":
        return isinstance(value, float) and abs(value - Fraction(number[1])) <= INCHES_OFF + 1e-9
    if isinstance(value, Fraction) and fraction:
        return value == Fraction(int(fraction[1]), int(fraction[2]))
    if isinstance(value, Fraction) and number and number[4] in (None, "%"):
        # A rounded figure holds to the places that it gives. A bare whole number is exact.
        places = len(number[2] or number[3] or "")
        leeway = Fraction(1, 2 * 10**places) if places or number[4] else 0
        return abs(value * (100 if number[4] else 1) - Fraction(number[1])) <= leeway
    return None


def _as_claim(answer: Answer) -> str:
    if answer.value is None:
        return "blocked" if answer.obstruction else "unreachable"
    if isinstance(answer.value, tuple):
        is_list = "; " in (answer.question.claim or "")
        figures = answer.value if is_list else (mean_of(answer.value),)
        return "; ".join(f"{float(figure):.4f}" for figure in figures)
    return str(answer.as_json).lower()


def _why(answer: Answer) -> str:
    """What the engine saw, for the author who expected otherwise."""
    position = answer.position
    if isinstance(answer.value, tuple):
        return "`ask` gives the exact fractions"
    if position is None:
        return f"that is about {float(answer.value or 0):.3f}"

    def place(point: Point) -> str:
        x, y = position.battlefield.grid.to_grid(point)
        return written((round(x, 2), round(y, 2)))

    if answer.obstruction:
        if answer.obstruction.obstacle == "astride":
            return "it would end astride a hatchway"
        return f"at {place(answer.obstruction.at)} it meets {answer.obstruction}"
    if answer.views:
        view = min(
            answer.views, key=lambda view: ("full", "partial", "none").index(view.visibility)
        )
        if view.line is None:
            return "every line between the bases is blocked"
        if view.hidden_point is None:
            return f"all of the base is seen from the model at {place(view.viewer.centre)}"
        start, end = map(place, view.line)
        return f"the line from {start} to {end} is clear, but {place(view.hidden_point)} is hidden"
    if answer.question.engaged and len({getattr(m, "side", "") for m in answer.things}) == 1:
        return "models of one side are never engaged"
    if answer.inches is None:
        return (
            "there is no enemy to keep from" if answer.question.deep_strike else "no path is open"
        )
    way = " to ".join(map(place, answer.line))
    return f'it is {answer.inches:.2f}" from {way}'
