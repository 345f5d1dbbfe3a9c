"""A playtest as three charts: win rates, how games end, and how long they take."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil

from deckwright.core.rich import Rich, rich, styled
from deckwright.core.scene import Label, Line, Pattern, Rect, Scene, Shape, Style
from deckwright.core.words import Words
from deckwright.gears.bots.results import Results
from deckwright.gears.drawing import palette
from deckwright.gears.drawing.labels import fitted

_WIDTH = 170.0
_LEFT, _RIGHT = 24.0, 140.0  # of the plot
_TOP = 19.0
_ROW, _BAR = 11.0, 6.5
_TEXT = 3.4
_LOSSES = ("#f3c9a5", "#e08a4b", "#b3412a", "#6e1a14")
_PATTERNS: tuple[Pattern | None, ...] = (None, "hatch", "dots", "backhatch", "rows")


def charts(
    mission: Rich, results: Sequence[Results], notice: Rich, words: Words
) -> dict[str, Scene]:
    """Each chart bears the `notice`, since it may be shared without the report."""

    def chart(key: str, ticks: Sequence[str], shapes: Iterable[Shape], below: float = 0) -> Scene:
        title = words.say(f"gears.playtest.{key}", mission=mission)
        return Scene(
            width=_WIDTH,
            height=_bottom(results) + 9 + below,
            shapes=(
                Rect(0, 0, _WIDTH, _bottom(results) + 9 + below, Style(fill=palette.PAPER)),
                _flush_left(6, styled(title, bold=True), 5, palette.INK),
                _flush_left(12, notice, _TEXT, palette.MUTED),
                *_axes(results, ticks, words),
                *shapes,
            ),
            description=title,
        )

    shares = [words.percent(tick / 5) for tick in range(6)]
    step = 5 * ceil(max(one.length(90) or 1 for one in results) / 25)
    key = list(_key(results, words))
    return {
        "win-rate": chart("win-rate", shares, _win_rates(results, words)),
        "endings": chart("endings", shares, [*_endings(results), *key], 6 * _key_rows(results) + 1),
        "length": chart(
            "length", [str(step * tick) for tick in range(6)], _lengths(results, 5 * step, words)
        ),
    }


def _x(share: float) -> float:
    return _LEFT + share * (_RIGHT - _LEFT)


def _y(row: int) -> float:
    return _TOP + (row + 0.5) * _ROW


def _bottom(results: Sequence[Results]) -> float:
    return _TOP + len(results) * _ROW


def _flush_left(y: float, text: Rich, size: float, colour: str) -> Label:
    return replace(fitted((3, y), text, size, _WIDTH - 6, colour), anchor="start")


def _bar(row: int, start: float, end: float, style: Style) -> Rect:
    return Rect(_x(start), _y(row) - _BAR / 2, _x(end) - _x(start), _BAR, style)


def _figure(row: int, text: Rich) -> Label:
    return Label((_RIGHT + 3, _y(row)), text, _TEXT, palette.INK, "start")


def _axes(results: Sequence[Results], ticks: Sequence[str], words: Words) -> Iterator[Shape]:
    bottom = _bottom(results)
    for index, tick in enumerate(ticks):
        x = _x(index / (len(ticks) - 1))
        yield Line(((x, _TOP), (x, bottom)), Style(stroke=palette.FLOORS[1], width=0.25))
        yield Label((x, bottom + 3.5), rich(tick), _TEXT, palette.MUTED)
    for row, one in enumerate(results):
        name = words.say("gears.setup.players", players=one.players)
        yield Label((_LEFT - 3, _y(row)), name, _TEXT, palette.INK, "end")


def _win_rates(results: Sequence[Results], words: Words) -> Iterator[Shape]:
    whisker = Style(stroke=palette.INK, width=0.5)
    for row, one in enumerate(results):
        low, high = one.interval
        yield _bar(row, 0, one.win_rate, Style(fill=palette.LEDGE_LIGHT))
        yield Line(((_x(low), _y(row)), (_x(high), _y(row))), whisker)
        for x, reach in ((_x(low), 1.4), (_x(high), 1.4), (_x(one.win_rate), _BAR / 2)):
            yield Line(((x, _y(row) - reach), (x, _y(row) + reach)), whisker)
        spread = f" ({round(100 * low)}–{round(100 * high)})"
        yield _figure(row, rich(words.percent(one.win_rate), bold=True) + rich(spread))


def _lengths(results: Sequence[Results], longest: int, words: Words) -> Iterator[Shape]:
    for row, one in enumerate(results):
        short, median, long = (one.length(percentile) for percentile in (10, 50, 90))
        if short is not None and median is not None and long is not None:
            x = _x(median / longest)
            yield _bar(row, short / longest, long / longest, Style(fill=palette.LEDGE_LIGHT))
            mark = (x, _y(row) - _BAR / 2), (x, _y(row) + _BAR / 2)
            yield Line(mark, Style(stroke=palette.INK, width=0.7))
            yield _figure(row, rich(words.number(median), bold=True) + rich(f" ({short}–{long})"))


def _fills(stages: int) -> list[list[Style]]:
    """For games won, lost in each stage, and stalled. Neighbours differ in grey too."""
    fills = [[Style(fill=palette.LEDGE)]]
    for stage in range(stages):
        fills.append([Style(fill=_LOSSES[stage % len(_LOSSES)])])
        if pattern := _PATTERNS[stage // len(_LOSSES)]:
            fills[-1].append(Style(fill=palette.PAPER, pattern=pattern, pattern_size=1.5))
    return [*fills, [Style(fill=palette.MUTED, pattern="crosshatch", pattern_size=1.5)]]


def _endings(results: Sequence[Results]) -> Iterator[Shape]:
    for row, one in enumerate(results):
        falls = (one.falls[stage] for stage in range(one.stages))
        counts, start = (one.ends["won"], *falls, one.ends["stalled"]), 0.0
        for games, styles in zip(counts, _fills(one.stages), strict=True):
            end = start + games / one.games
            yield from (_bar(row, start, end, style) for style in styles if games)
            start = end


def _key_rows(results: Sequence[Results]) -> int:
    return ceil((results[0].stages + 2) / 4)


def _key(results: Sequence[Results], words: Words) -> Iterator[Shape]:
    stages = results[0].stages
    losses = (words.say("gears.playtest.lost-in", stage=stage + 1) for stage in range(stages))
    names = words.say("gears.playtest.won"), *losses, words.say("gears.playtest.stalled")
    for index, (name, styles) in enumerate(zip(names, _fills(stages), strict=True)):
        x, y = _LEFT + 36 * (index % 4), _bottom(results) + 11 + 6 * (index // 4)
        yield from (Rect(x, y - 1.8, 3.6, 3.6, style) for style in styles)
        yield replace(fitted((x + 5, y), name, _TEXT, 30), anchor="start")
