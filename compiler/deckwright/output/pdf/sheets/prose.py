"""The text of a sheet as data, checked for glyphs and for words wider than their column."""

import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from deckwright.core.diagnostics import Diagnostic
from deckwright.core.located import Span
from deckwright.core.rich import Address, Rich, Run, plain
from deckwright.output.pdf import problems
from deckwright.output.pdf.line_counts import FLOOR, POINT, widest_word, word_widths, words_of, wrap
from deckwright.output.pdf.typesetter import Data, Typesetter

_RAGGED = 0.25  # a gap of this share of a line is worth a hyphen
_CLOSING_QUOTE = re.compile(r"\s?[»”]")
_LINE = 1.2  # in ems
_LONGEST_WORD = 30  # characters; a shorter one is left to hyphenation


def _breakable(word: Rich) -> Rich:
    if len(plain(word)) <= _LONGEST_WORD:
        return word
    return tuple(run if run.icon else run.saying("\u200b".join(run.text)) for run in word)


def _extend(items: list[str | Data | None], runs: list[str | Data | None]) -> None:
    """Where the runs close a quoted title, its page number moves outside the quotes."""
    last, first = items[-1] if items else None, runs[0] if runs else None
    if isinstance(last, dict) and "cite" in last and first:
        words = first if isinstance(first, str) else first.get("text", "")
        if quote := _CLOSING_QUOTE.match(words):
            parts = quote[0], words[quote.end() :]
            mark, rest = (one if isinstance(first, str) else first | {"text": one} for one in parts)
            items.insert(-1, mark)
            runs = [rest, *runs[1:]]
    items += runs


class _LongWord(NamedTuple):
    word: Rich
    width: float  # of its column
    size: float
    span: Span


class Prose:
    """`targets` says where in the same PDF each document is: a link to one gets a page number."""

    def __init__(
        self,
        setter: Typesetter,
        size: float,
        span: Span,
        targets: Mapping[Address, Address] | None = None,
    ) -> None:
        self.setter = setter
        self.size = size  # of plain text, in points
        self.label_size = 0.95 * size  # a drawing is not enlarged past labels of this size
        self.span = span  # blamed for wording that no author wrote
        self.breaks_words = False  # anywhere, rather than report one that is too wide
        self.written: list[Run] = []
        self.problems: list[Diagnostic] = []
        self._targets = targets or {}
        self._own: set[Address] = set()
        self._cited: set[Address] = set()
        self._long_words: list[_LongWord] = []

    def start_document(self, address: Address, span: Span) -> None:
        """A document gives each page number once, and never its own."""
        self.span, self._own = span, {address}
        self.start_entry()

    def start_entry(self) -> None:
        """What is looked up alone gives its page numbers afresh."""
        self._cited = set(self._own)

    def scaled(self, scale: float) -> float:
        return max(FLOOR, self.size * scale)

    def text(
        self,
        text: Rich,
        width: float,
        scale: float = 1.0,
        *,
        links: bool = True,
        ragged: bool = False,
    ) -> Data:
        """Text for a column `width` millimetres wide, as `prose` in paper.typ takes it.
        `ragged` text is hyphenated only where a word would not fit."""
        size = self.scaled(scale)
        if not text:  # as most of a form's cells are
            return {"runs": [], "size": size, "lines": 0}
        self.written += text
        self.problems += self.setter.glyphs.missing(text, self.span)
        ems = width / (size * POINT)
        lines, widest, gap = wrap(word_widths(text), ems)
        doubtful = ems * (0.6 if self.setter.pack_fonts else 1.0)
        if widest > ems and self.breaks_words:
            text = tuple(run for word in words_of(text) for run in _breakable(word))
        if widest > doubtful:
            long = (word for word in words_of(text) if widest_word(word) > doubtful)
            self._long_words += (_LongWord(word, width, size, self.span) for word in long)
        runs = self._linked(text) if links and self._targets else self.setter.runs(text)
        has_gaps = scale <= 1 and gap > _RAGGED * ems
        hyphenate = (has_gaps and not ragged) or widest > doubtful
        return {
            "runs": runs,
            "size": size,
            "hyphenate": hyphenate,
            "has_icons": any(run.icon for run in text),
            "lines": lines,
            "may_be_longer": widest > ems,
        }

    def title(self, text: Rich, width: float, height: float, largest: int) -> Data:
        """Text that cannot run on to another page, and so shrinks to a height."""
        words = word_widths(text)
        for size in range(largest, int(FLOOR) - 1, -1):
            lines, widest, _ = wrap(words, width / (size * POINT))
            needed = lines * _LINE * size * POINT
            if needed <= height and widest * size * POINT <= width:
                break
        if needed > height:
            self.too_long(text, 1 - height / needed, what="this title", repair="shorten it")
        return self.text(text, width, size / self.size, links=False)

    def too_long(self, runs: Iterable[Run], share: float, *, what: str, repair: str) -> None:
        language, span = self.setter.language, self.span
        self.problems.append(
            problems.too_long(runs, share, what=what, repair=repair, language=language, span=span)
        )

    def long_words(self) -> list[Data]:
        """For Typst to measure, since it may find a place to hyphenate them."""
        return [
            {"runs": self.setter.runs(word), "width": width, "size": size}
            for word, width, size, _ in self._long_words
        ]

    def too_wide(self, index: int) -> Diagnostic:
        word, width, size, span = self._long_words[index]
        excess = widest_word(word) * size * POINT - width
        language = self.setter.language
        return problems.too_wide(word, excess, what="its column", language=language, span=span)

    def _linked(self, text: Rich) -> list[str | Data | None]:
        items: list[str | Data | None] = []
        by_run = self.setter.runs_apart(text)
        for link, stretch in groupby(zip(text, by_run, strict=True), lambda pair: pair[0].link):
            runs = [item for _, some in stretch for item in some]
            target = self._targets.get(link) if link else None
            if target is None:
                _extend(items, runs)
                continue
            items.append({"target": str(target), "runs": runs})
            if target not in self._cited:
                self._cited.add(target)
                page = self.setter.runs(self.setter.words.say("print.booklet.page"))
                items.append({"cite": str(target), "runs": page})
        return items
