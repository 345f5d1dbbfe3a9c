"""Spaces as each language wants them. An author's letters and marks are never changed."""

import re

from deckwright.core.rich import Rich
from deckwright.output.glyphs import STAND_INS

_JOINER, _SPACE, _THIN = "\u2060", "\xa0", "\u202f"
_NEEDS_WORK = re.compile(f"[:;!?«»%{''.join(STAND_INS)}]|\n\n\n")
_STAND_INS = str.maketrans(STAND_INS)
_EVERY_LANGUAGE = ((re.compile(r"\n{3,}"), "\n\n"), (re.compile(r"(?<=\d) (?=%)"), _SPACE))
_CANADIAN_FRENCH = (
    (re.compile(r" (?=[:»])|(?<=[\w)])(?=:(?:\s|$))|(?<=[^\s«])(?=»)"), _SPACE),
    (re.compile(r"(?<=«) |(?<=«)(?=[^\s»])"), _SPACE),
    (re.compile(r" (?=[;!?])"), _THIN),
)
_FRENCH = (*_CANADIAN_FRENCH, (re.compile(r"(?<=[\w)»])(?=[;!?]+(?:[\s»)]|$))"), _THIN))


def punctuated(text: Rich, language: str) -> Rich:
    """French keeps `: ; ! ?` and guillemets a no-break space away from their word. In any
    language, an icon stays on the line of what it touches."""
    runs = list(text)
    for index, run in enumerate(text):
        if run.icon:
            continue
        spaced = run.text
        if _NEEDS_WORK.search(spaced):
            before = text[index - 1].text[-1:] if index else ""
            after = text[index + 1].text[:1] if index + 1 < len(text) else ""
            spaced = _spaced(before, spaced.translate(_STAND_INS), after, run.language or language)
        if index and text[index - 1].icon and spaced[:1].strip():
            spaced = _JOINER + spaced
        if index + 1 < len(text) and text[index + 1].icon and spaced[-1:].strip():
            spaced += _JOINER
        if spaced != run.text:
            runs[index] = run.saying(spaced)
    return tuple(runs)


def _spaced(before: str, text: str, after: str, language: str) -> str:
    """`before` and `after` are the characters beside the text, in runs of another style."""
    is_french = language.partition("-")[0] == "fr"
    rules = _CANADIAN_FRENCH if language == "fr-ca" else _FRENCH if is_french else ()
    # A neighbour stands in as a bare letter, so that no rule changes it.
    start, end = ("a" if beside.strip() else "" for beside in (before, after))
    whole = start + text + end
    for pattern, replacement in (*_EVERY_LANGUAGE, *rules):
        whole = pattern.sub(replacement, whole)
    return whole[len(start) : len(whole) - len(end)]
