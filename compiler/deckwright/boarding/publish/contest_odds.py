"""The odds of a contested hatchway, as a look-up for the site and a table for paper."""

from itertools import product

from deckwright.boarding.engine.odds import MOST_TOUGHNESS_ADDED, contest_odds
from deckwright.core.blocks import Choice, LookUp, Table
from deckwright.core.rich import rich, styled
from deckwright.core.words import Words

_TOUGHNESS = range(1, MOST_TOUGHNESS_ADDED + 1)
_USUAL = _TOUGHNESS.index(4)
_ON_PAPER = _TOUGHNESS[2:]


def contest_calculator(words: Words) -> LookUp:
    names = {toughness: rich(words.number(toughness)) for toughness in _TOUGHNESS}
    names[MOST_TOUGHNESS_ADDED] = words.say("boarding.contest.or-more", toughness=_TOUGHNESS[-1])
    odds = {pair: contest_odds(*pair) for pair in product(_TOUGHNESS, repeat=2)}
    table = Table(
        header=(words.say("boarding.contest.corner"), *(names[theirs] for theirs in _ON_PAPER)),
        rows=tuple(
            (
                styled(names[ours], bold=True),
                *(rich(words.percent(odds[ours, theirs])) for theirs in _ON_PAPER),
            )
            for ours in _ON_PAPER
        ),
        caption=words.say("boarding.contest.caption"),
        align=("left", "right", "right", "right", "right"),
    )
    return LookUp(
        id="contest",
        choices=tuple(
            Choice(words.say(f"boarding.contest.{who}"), tuple(names.values()), _USUAL)
            for who in ("operator", "opponent")
        ),
        results=(words.say("boarding.contest.chance"), words.say("boarding.contest.exact")),
        answers=tuple((words.percent(chance, 1), str(chance)) for chance in odds.values()),
        fallback=table,
    )
