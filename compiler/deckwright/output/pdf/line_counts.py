"""Counts the lines that text needs, never too few, much faster than Typst can lay it out."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from deckwright.core import fonts
from deckwright.core.rich import Rich, Run

POINT = 25.4 / 72  # in millimetres
FLOOR = 7.0  # the smallest text, in points

# Only spaces at which Unicode's rules let every line break.
BREAK = re.compile(r" (?<![(\[{«“‘„‹¿¡ ] )(?![!?:;,.%/)\]}»”’›— ])")
_LINE_FEED = re.compile("[\n\u2028\u2029]")
_KERNING = 1.012  # it mostly narrows a word, but may widen one
_SPACE = 0.21


class Wrapped(NamedTuple):
    lines: int
    widest_word: float
    widest_gap: float  # left at the end of a line that is not a paragraph's last


class _WordWidths(dict[str, float]):
    """At size 1. A character of another font counts as wider than any of ours."""

    def __init__(self, bold: bool, italic: bool, tracking: float) -> None:
        advances = fonts.advances(bold=bold, italic=italic)
        self._advances = advances | dict.fromkeys("\xad\u200b\u2060", 0.0)
        for mark in ":;!?«»":  # French may add a space
            self._advances[mark] += _SPACE
        self._tracking = tracking

    def __missing__(self, word: str) -> float:
        width = sum([self._advances.get(character, 1.3) for character in word])
        self[word] = width = width * _KERNING + len(word) * self._tracking
        return width


_word_widths = cache(_WordWidths)


def word_widths(text: Rich, tracking: float = 0.0) -> list[list[float]]:
    """For each stretch between line feeds, the widths of its words at size 1."""
    stretches = [[0.0]]
    for run in text:
        if run.icon:
            stretches[-1][-1] += fonts.ICON_WIDTH + tracking
            continue
        first, *others = _run_widths(run.text, run.bold, run.italic, tracking)
        stretches[-1][-1] += first[0]
        stretches[-1] += first[1:]
        stretches += map(list, others)
    return stretches


@lru_cache(maxsize=4096)
def _run_widths(text: str, bold: bool, italic: bool, tracking: float) -> list[tuple[float, ...]]:
    width_of = _word_widths(bold, italic, tracking).__getitem__
    return [tuple(map(width_of, BREAK.split(line))) for line in _LINE_FEED.split(text)]


def wrap(stretches: Iterable[list[float]], width: float, tracking: float = 0.0) -> Wrapped:
    """Fills lines greedily and hyphenates nothing. Typst has more places to break, not fewer."""
    lines, widest_word, widest_gap, space = 0, 0.0, 0.0, _SPACE + tracking
    for words in stretches:
        lines += 1
        widest_word = max(widest_word, *words)
        room = width + space
        for word in words:
            if word + space > room:
                lines += 1
                widest_gap = max(widest_gap, room)
                room = width - word
            else:
                room -= word + space
    return Wrapped(lines, widest_word, widest_gap)


def natural_width(text: Rich, tracking: float = 0.0) -> float:
    """The width at size 1 at which no line wraps."""
    space = _SPACE + tracking
    return (
        max(sum(words) + space * (len(words) - 1) for words in word_widths(text, tracking)) + 0.01
    )


def widest_word(text: Rich) -> float:
    return max(map(max, word_widths(text)))


def words_of(text: Rich) -> Iterator[Rich]:
    """The text cut after each space or line feed at which a line may break."""
    word: list[Run] = []
    for run in text:
        if run.icon:
            word.append(run)
            continue
        start = 0
        for gap in re.finditer(f"{BREAK.pattern}|\n+", run.text):
            yield (*word, run.saying(run.text[start : gap.end()]))
            word, start = [], gap.end()
        if run.text[start:]:
            word.append(run.saying(run.text[start:]))
    if word:
        yield tuple(word)


def capitals(text: Rich) -> Rich:
    """Bold capitals, for labels. The mark of a missing translation stays as it is."""
    return tuple(
        run
        if run.text == f"\xa0[{run.language}]"
        else Run(run.text.upper(), True, run.italic, None, run.icon, run.language, run.origin)
        for run in text
    )
