"""Fits an author's words into a sentence: a name's article is not doubled, and a state agrees."""

import re

from deckwright.core.rich import Rich, Run, plain
from deckwright.core.text import Text
from deckwright.core.words import Noun, Words

_FIRST_WORD = re.compile(r"\w+[ '’](?=\w)")
# "plein(e)" anywhere; or a first word that can only be a French participle, such as "inondée".
_ENDING = re.compile(r"(?<=\w)\(e\)(\(s\)|s\b)?|^(\w\w+é)e?s?\b")


def agreed(state: Text, it: Noun, words: Words) -> Rich:
    """A state's words, with the endings that the language gives an adjective."""
    text = words.text(state)
    if not (words.language.startswith("fr") and state.serves(words.language)):
        return text
    ending = plain(words.form(it, "ending").text)
    first, *others = text or (Run(""),)
    said = _ENDING.sub(lambda match: (match[2] or "") + ending, first.text)
    return (first.saying(said), *others)


def without_article(name: Noun, words: Words) -> tuple[Noun, bool]:
    """The bare name, and whether its article told how it agrees, as "la" does and "l’" does not."""
    start = _FIRST_WORD.match(name.text[0].text) if name.text else None
    if start is None:
        return name, False
    first, *others = name.text
    text = (first.saying(first.text[start.end() :]), *others)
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
