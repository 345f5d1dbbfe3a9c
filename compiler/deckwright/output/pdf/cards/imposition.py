"""Where cards lie on a sheet of paper, and where their backs must lie to meet them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from deckwright.core.scene import Line, Point, Style
from deckwright.output.options import PAPER_SIZES, PrintOptions

MARGIN = 5.0  # that a home printer cannot reach, in millimetres
_FOLD_GAP = 2.5  # on each side of the fold
_MARK_GAP, _MARK_LENGTH = 0.8, 5.0
_MARK = Style(stroke="#000000", width=0.15)
_CROSS, _ON_CARDS = 0.8, Style(stroke="#999999", width=0.12)
_FOLD = Style(stroke="#000000", width=0.15, dash=(2, 1.5))


class Place(NamedTuple):
    x: float
    y: float
    upside_down: bool = False


@dataclass(frozen=True)
class Grid:
    """Cards edge to edge, so that one cut parts two."""

    page: tuple[float, float]
    card: tuple[float, float]
    corner: Point
    across: int
    down: int
    # How the back lies: the sheet is turned or folded like a book's page, or like a calendar's.
    turn: Literal["book", "calendar"]

    def __len__(self) -> int:
        return self.across * self.down

    def front(self, index: int) -> Place:
        row, column = divmod(index, self.across)
        return Place(self.corner[0] + column * self.card[0], self.corner[1] + row * self.card[1])

    def back(self, index: int) -> Place:
        x, y, _ = self.front(index)
        if self.turn == "book":
            return Place(self.page[0] - x - self.card[0], y)
        return Place(x, self.page[1] - y - self.card[1], upside_down=True)

    def crop_marks(self, count: int, *, folded: bool) -> Iterator[Line]:
        """Outside the cards, in line with each cut that the first `count` of them need."""
        across, down = min(count, self.across), -(-count // self.across)
        xs = [self.corner[0] + column * self.card[0] for column in range(across + 1)]
        ys = [self.corner[1] + row * self.card[1] for row in range(down + 1)]
        (width, height), is_book = self.page, self.turn == "book"
        right, bottom = (width / 2, height) if is_book else (width, height / 2)
        if not folded:
            right, bottom = width, height
        for start, end in _beyond(ys[0], ys[-1], bottom):
            yield from (Line(((x, start), (x, end)), _MARK) for x in xs)
        for start, end in _beyond(xs[0], xs[-1], right):
            yield from (Line(((start, y), (end, y)), _MARK) for y in ys)
        for x, y in product(xs, ys):  # for scissors, once the margins are gone
            yield Line(((x - _CROSS, y), (x + _CROSS, y)), _ON_CARDS)
            yield Line(((x, y - _CROSS), (x, y + _CROSS)), _ON_CARDS)
        if folded:
            start_of_fold = (right, 0.0) if is_book else (0.0, bottom)
            yield Line((start_of_fold, (right, bottom)), _FOLD)


def _beyond(low: float, high: float, limit: float) -> list[tuple[float, float]]:
    return [
        (max(0.0, low - _MARK_GAP - _MARK_LENGTH), low - _MARK_GAP),
        (high + _MARK_GAP, min(limit, high + _MARK_GAP + _MARK_LENGTH)),
    ]


def best_grid(card: tuple[float, float], options: PrintOptions) -> Grid:
    """The way round that holds the most cards; upright paper on a tie. It may hold none."""
    upright = PAPER_SIZES[options.paper]
    grids = []
    for page in (upright, (upright[1], upright[0])):
        if options.backs == "fold":
            grids += [_grid(page, card, turn, folded=True) for turn in ("book", "calendar")]
        else:
            is_book = (page == upright) == (options.backs != "short-edge")
            grids.append(_grid(page, card, "book" if is_book else "calendar", folded=False))
    return max(grids, key=len)


def _grid(
    page: tuple[float, float],
    card: tuple[float, float],
    turn: Literal["book", "calendar"],
    *,
    folded: bool,
) -> Grid:
    across, x = _row(page[0], card[0], folded=folded and turn == "book")
    down, y = _row(page[1], card[1], folded=folded and turn == "calendar")
    return Grid(page, card, (x, y), across, down, turn)


def _row(length: float, card: float, *, folded: bool) -> tuple[int, float]:
    """How many cards fit one way, and where the first starts: centred, or against the fold."""
    room = length / 2 - _FOLD_GAP - MARGIN if folded else length - 2 * MARGIN
    count = int((room + 1e-6) // card)
    spare = room - count * card
    return count, MARGIN + (spare if folded else spare / 2)
