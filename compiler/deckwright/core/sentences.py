"""Joins runs of text into a sentence, with a language's contractions and elisions."""

import re

from deckwright.core.phrases import Phrasebook
from deckwright.core.rich import Rich, Run, plain

_LAST_WORD = re.compile(r"(?<![\w’'])(\w+) $")
_FIRST_WORD = re.compile(r"(\w+)(?![\w’'])")


class Sentence:
    """Runs joined the language's way: "de" and "le" make "du", "la" and "unité" "l’unité"."""

    def __init__(self, book: Phrasebook) -> None:
        self._book = book
        self._runs: list[Run] = []
        self.elision: bool | None = None  # of its first word

    def runs(self) -> Rich:
        return tuple(self._runs)

    def append(self, text: Rich, elision: bool | None = None) -> "Sentence":
        if text and not self._runs:
            self.elision = elision
        elif text:
            text = self._join(text, elision)
        for run in text:
            last = self._runs[-1] if self._runs else None
            if (
                last
                and _is_bare(last)
                and _is_bare(run)
                and (last.bold, last.italic) == (run.bold, run.italic)
            ):
                self._runs[-1] = Run(last.text + run.text, run.bold, run.italic)
            elif run.text:
                self._runs.append(run)
        return self

    def _join(self, text: Rich, elision: bool | None) -> Rich:
        before, after = self._runs[-1], text[0]
        may_join = before.origin is None and before.text.endswith(" ")
        last = _LAST_WORD.search(before.text[-20:]) if may_join else None
        if not last:
            return text
        # A name, as in "enemy A": phrases are lower-case until they are capitalised.
        if last[1].isupper():
            return text
        first = _FIRST_WORD.match(after.text) if after.origin is None else None
        word = last[1].lower()
        if elision is None:
            elision = after.text[:1].lower() in set(self._book.vowels)
        if first and (merged := self._book.contractions.get(f"{word} {first[1]}")):
            text = (after.saying(after.text[first.end() :]), *text[1:])
            # "de des unités" makes "de unités", and so "d’unités".
            if merged in self._book.elisions and plain(text)[1:2].lower() in set(self._book.vowels):
                merged = self._book.elisions[merged]
                text = (after.saying(text[0].text[1:]), *text[1:])
        elif not (elision and (merged := self._book.elisions.get(word))):
            return text
        if last[1][0].isupper():
            merged = merged[0].upper() + merged[1:]
        self._runs[-1] = before.saying(before.text[: -len(last[0])] + merged)
        return text


def _is_bare(run: Run) -> bool:
    return not (run.link or run.icon or run.origin or run.language)
