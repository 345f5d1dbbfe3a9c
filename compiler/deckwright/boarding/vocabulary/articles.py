"""Reads the article of a printed name such as "the cure", so that a sentence does not double it."""

import re
from dataclasses import replace

from deckwright.core.rich import plain
from deckwright.core.words import Noun, Words

_FIRST_WORD = re.compile(r"\w+[ '’](?=\w)")


def without_article(name: Noun, words: Words) -> tuple[Noun, bool]:
    """The bare name, and whether its article told how it agrees, as "la" does and "l’" does not."""
    start = _FIRST_WORD.match(name.text[0].text) if name.text else None
    if start is None:
        return name, False
    first, *others = name.text
    text = (replace(first, text=first.text[start.end() :]), *others)
    readings = [
        Noun(text, text, gender, name.elision, count)
        for count in (1, 2)
        for gender in dict.fromkeys((name.gender, "m", "f"))
    ]
    fitting = [one for one in readings if _folded(words.form(one, "the")) == _folded(name)]
    if not fitting:
        return name, False
    return fitting[0], len(fitting) == 1


def _folded(noun: Noun) -> str:
    return plain(noun.text).casefold().replace("'", "’")
