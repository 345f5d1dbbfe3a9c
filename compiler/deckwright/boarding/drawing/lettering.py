"""Finds room on a map for its labels."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

from deckwright.boarding.board.grid import Box, Point
from deckwright.core.fonts import CAP_HEIGHT, rich_width
from deckwright.core.rich import Rich, Run
from deckwright.core.scene import Label

_CELL = 100.0
_LEADING = 1.05
_PADDING = 1.5
_DESCENT = 0.12  # of the size, above the capitals for accents and below them for tails


class Room:
    """What is taken so far, indexed by cell so that a large table stays quick."""

    def __init__(self, window: Box) -> None:
        self._window = window
        self._taken: dict[tuple[int, int], list[Box]] = defaultdict(list)
        self._spared: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def take(self, box: Box) -> None:
        for cell in _cells(box):
            self._taken[cell].append(box)

    def spare(self, box: Box) -> None:
        """Marks a place that a label may cover, but had better not."""
        for cell in _cells(box):
            self._spared[cell].append(box)

    def is_spared(self, point: Point) -> bool:
        cell = int(point[0] // _CELL), int(point[1] // _CELL)
        return any(box.holds(point) for box in self._spared.get(cell, ()))

    def shows(self, point: Point) -> bool:
        return self._window.holds(point)

    def is_free(self, box: Box) -> bool:
        (left, top, right, bottom), window = box, self._window
        if left < window.left or top < window.top or right > window.right or bottom > window.bottom:
            return False
        for cell in _cells(box):
            for other in self._taken.get(cell, ()):
                if left < other[2] and other[0] < right and top < other[3] and other[1] < bottom:
                    return False
        return True

    def claim(self, width: float, height: float, centres: Iterable[Point]) -> Point | None:
        """Takes the first of these places that is free."""
        for centre in centres:
            if self.is_free(box := Box.around(centre, width, height)):
                self.take(box)
                return centre
        return None


@dataclass(frozen=True)
class Lettering:
    """Centred lines of text, not placed yet."""

    lines: tuple[Rich, ...]
    size: float
    colour: str
    halo: str | None = None
    turned: bool = False  # one line, read upwards

    @property
    def width(self) -> float:
        return self._extent[self.turned]

    @property
    def height(self) -> float:
        return self._extent[not self.turned]

    @cached_property
    def _extent(self) -> tuple[float, float]:
        length = max(rich_width(line, self.size) for line in self.lines)
        lines = CAP_HEIGHT + 2 * _DESCENT + _LEADING * (len(self.lines) - 1)
        return length + 2 * _PADDING, lines * self.size + _PADDING

    def at(self, centre: Point) -> tuple[Label, ...]:
        x, top = centre[0], centre[1] - _LEADING * self.size * (len(self.lines) - 1) / 2
        return tuple(
            Label(
                (x, top + index * _LEADING * self.size),
                line,
                self.size,
                self.colour,
                angle=-90.0 if self.turned else 0.0,
                halo=self.halo,
            )
            for index, line in enumerate(self.lines)
        )

    def place(self, room: Room, centres: Iterable[Point]) -> tuple[Label, ...]:
        """Nothing if there is no room."""
        centre = room.claim(self.width, self.height, centres)
        return self.at(centre) if centre else ()


def wrapped(text: Rich, size: float, width: float) -> tuple[Rich, ...]:
    """Lines no wider than `width`, but for a word that is wider by itself."""
    lines: list[Rich] = []
    for word in _words(text):
        longer = (*lines[-1], Run(" "), *word) if lines else word
        if lines and rich_width(longer, size) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return tuple(map(_merged, lines)) or ((),)


def _words(text: Rich) -> Iterator[Rich]:
    word: list[Run] = []
    for run in text:
        parts = [run.text] if run.icon else run.text.replace("\n", " ").split(" ")
        for index, part in enumerate(parts):
            if index and word:
                yield tuple(word)
                word = []
            if part:
                word.append(run.saying(part))
    if word:
        yield tuple(word)


def _merged(line: Rich) -> Rich:
    """Joins the runs of one style, and gives each space the style before it."""
    runs: list[Run] = []
    for run in line:
        last = runs[-1] if runs and not (runs[-1].icon or run.icon) else None
        if last and (run.text == " " or run.saying(last.text) == last):
            runs[-1] = last.saying(last.text + run.text)
        else:
            runs.append(run)
    return tuple(runs)


def _cells(box: Box) -> list[tuple[int, int]]:
    left, top, right, bottom = box
    return _cells_between(left // _CELL, top // _CELL, right // _CELL, bottom // _CELL)


@lru_cache(maxsize=4096)
def _cells_between(left: float, top: float, right: float, bottom: float) -> list[tuple[int, int]]:
    return list(product(range(int(left), int(right) + 1), range(int(top), int(bottom) + 1)))
