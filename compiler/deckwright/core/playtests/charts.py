"""Bar charts with a row for each series of games."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from deckwright.core.fonts import rich_width
from deckwright.core.playtests.statistics import wilson_interval
from deckwright.core.rich import Rich, rich, styled
from deckwright.core.scene import Label, Line, Point, Rect, Scene, Shape, Style
from deckwright.core.words import Words

_WIDTH = 170.0
_LEFT, _RIGHT = 24.0, 140.0  # of the plot
_TOP = 19.0
_ROW, _BAR = 11.0, 6.5
_TEXT = 3.4
_KEY_COLUMNS = 4
_LONGEST_NAME = 75.0


class Colours(NamedTuple):
    paper: str
    ink: str
    muted: str
    grid: str
    bar: str


class Spread(NamedTuple):
    low: int
    median: int
    high: int


class Outcome(NamedTuple):
    """One way for a game to end."""

    name: Rich
    styles: Sequence[Style]  # drawn one over another


@dataclass(frozen=True)
class BarCharts:
    """Each chart bears the `notice`, since it may be shared without its report."""

    rows: Sequence[Rich]  # their names
    notice: Rich
    colours: Colours
    words: Words

    def rates(self, title: Rich, scores: Sequence[tuple[int, int]]) -> Scene:
        """Each row's wins among its games, with the 95% interval."""
        shapes: list[Shape] = []
        whisker = Style(stroke=self.colours.ink, width=0.5)
        for row, (wins, games) in enumerate(scores):
            rate, (low, high) = wins / games, wilson_interval(wins, games)
            shapes.append(_bar(row, 0, rate, Style(fill=self.colours.bar)))
            shapes.append(Line(((_x(low), _y(row)), (_x(high), _y(row))), whisker))
            for share, reach in ((low, 1.4), (high, 1.4), (rate, _BAR / 2)):
                shapes.append(_upright(row, share, reach, whisker))
            spread = f" ({round(100 * low)}–{round(100 * high)})"
            shapes.append(self._figure(row, self.words.percent(rate), spread))
        return self._chart(title, self._percentages(), shapes)

    def shares(
        self, title: Rich, outcomes: Sequence[Outcome], counts: Sequence[Sequence[int]]
    ) -> Scene:
        """Each row's games, divided among the outcomes."""
        shapes: list[Shape] = []
        for row, of_row in enumerate(counts):
            start = 0.0
            for games, outcome in zip(of_row, outcomes, strict=True):
                end = start + games / sum(of_row)
                shapes += (_bar(row, start, end, style) for style in outcome.styles if games)
                start = end
        below = 6 * ceil(len(outcomes) / _KEY_COLUMNS) + 1
        return self._chart(title, self._percentages(), [*shapes, *self._key(outcomes)], below)

    def amounts(
        self, title: Rich, parts: Sequence[Outcome], amounts: Sequence[Sequence[float]]
    ) -> Scene:
        """In each row, a thin bar for each part. One below zero has only its figure."""
        step = ceil(max(1, *(amount for of_row in amounts for amount in of_row)) / 5)
        height = (_ROW - 3) / len(parts)
        shapes: list[Shape] = []
        for row, of_row in enumerate(amounts):
            for index, (amount, part) in enumerate(zip(of_row, parts, strict=True)):
                top = _y(row) + (index - len(parts) / 2) * height
                end = _x(max(amount, 0) / (5 * step))
                shapes += (Rect(_LEFT, top, end - _LEFT, height, style) for style in part.styles)
                figure = rich(self.words.number(amount, 1))
                at = end + 1.5, top + height / 2
                shapes.append(Label(at, figure, _TEXT, self.colours.ink, "start"))
        ticks = [str(step * tick) for tick in range(6)]
        return self._chart(title, ticks, [*shapes, *self._key(parts)], 7)

    def spreads(self, title: Rich, spreads: Sequence[Spread | None]) -> Scene:
        """Each row's median within its range, where it has one."""
        step = 5 * ceil(max((spread and spread.high) or 1 for spread in spreads) / 25)
        shapes: list[Shape] = []
        for row, spread in enumerate(spreads):
            if spread:
                low, median, high = (value / (5 * step) for value in spread)
                shapes += (
                    _bar(row, low, high, Style(fill=self.colours.bar)),
                    _upright(row, median, _BAR / 2, Style(stroke=self.colours.ink, width=0.7)),
                    self._figure(
                        row, self.words.number(spread.median), f" ({spread.low}–{spread.high})"
                    ),
                )
        return self._chart(title, [str(step * tick) for tick in range(6)], shapes)

    @property
    def _bottom(self) -> float:
        return _TOP + len(self.rows) * _ROW

    def _percentages(self) -> list[str]:
        return [self.words.percent(tick / 5) for tick in range(6)]

    def _chart(
        self, title: Rich, ticks: Sequence[str], shapes: Iterable[Shape], below: float = 0
    ) -> Scene:
        height = self._bottom + 9 + below
        # Long names widen the chart to the left.
        widest = min(max(rich_width(name, _TEXT) for name in self.rows), _LONGEST_NAME)
        left = min(0, _LEFT - widest - 6)
        width, paper, ink = _WIDTH - left, self.colours.paper, self.colours.ink
        return Scene(
            width=width,
            height=height,
            origin=(left, 0),
            shapes=(
                Rect(left, 0, width, height, Style(fill=paper)),
                _flush_left((left + 3, 6), styled(title, bold=True), 5, width - 6, ink),
                _flush_left((left + 3, 12), self.notice, _TEXT, width - 6, self.colours.muted),
                *self._axes(ticks),
                *shapes,
            ),
            description=title,
        )

    def _axes(self, ticks: Sequence[str]) -> Iterator[Shape]:
        for index, tick in enumerate(ticks):
            x = _x(index / (len(ticks) - 1))
            yield Line(((x, _TOP), (x, self._bottom)), Style(stroke=self.colours.grid, width=0.25))
            yield Label((x, self._bottom + 3.5), rich(tick), _TEXT, self.colours.muted)
        for row, name in enumerate(self.rows):
            size = min(_TEXT, _LONGEST_NAME / (rich_width(name, 1) or 1))
            yield Label((_LEFT - 3, _y(row)), name, size, self.colours.ink, "end")

    def _figure(self, row: int, figure: str, beside: str) -> Label:
        text = rich(figure, bold=True) + rich(beside)
        return Label((_RIGHT + 3, _y(row)), text, _TEXT, self.colours.ink, "start")

    def _key(self, outcomes: Sequence[Outcome]) -> Iterator[Shape]:
        for index, (name, styles) in enumerate(outcomes):
            line, column = divmod(index, _KEY_COLUMNS)
            x, y = _LEFT + 36 * column, self._bottom + 11 + 6 * line
            yield from (Rect(x, y - 1.8, 3.6, 3.6, style) for style in styles)
            yield _flush_left((x + 5, y), name, _TEXT, 30, self.colours.ink)


def _x(share: float) -> float:
    return _LEFT + share * (_RIGHT - _LEFT)


def _y(row: int) -> float:
    return _TOP + (row + 0.5) * _ROW


def _bar(row: int, start: float, end: float, style: Style) -> Rect:
    return Rect(_x(start), _y(row) - _BAR / 2, _x(end) - _x(start), _BAR, style)


def _upright(row: int, share: float, reach: float, style: Style) -> Line:
    return Line(((_x(share), _y(row) - reach), (_x(share), _y(row) + reach)), style)


def _flush_left(at: Point, text: Rich, size: float, width: float, colour: str) -> Label:
    """Made smaller if it would be wider than `width`."""
    return Label(at, text, min(size, width / (rich_width(text, 1) or 1)), colour, "start")
