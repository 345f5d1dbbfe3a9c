"""Where models went and where they fell, over many battles, on a mission's map."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from deckwright.boarding.board.grid import Box, Grid
from deckwright.boarding.bots.playtest.summary import CELLS_ACROSS_A_ZONE, Cell
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.drawing import palette, symbols
from deckwright.core.fonts import rich_width
from deckwright.core.rich import Rich, rich
from deckwright.core.scene import Circle, Group, Label, Point, Scene, Shape, Style
from deckwright.core.words import Words

# The most that each shade stands for, as a share of battles. They differ in grey too.
_BANDS = (0.1, 0.25, 0.5, 0.75, 1.0)
_SHADES = {
    "attacker": ("#fbe9d9", "#f8c9a0", "#f09a66", "#d9603b", "#a32619"),
    "defender": ("#e1edf7", "#b3d3ec", "#79afdb", "#3f84c1", "#174f96"),
}
_LARGEST_DOT = 20.0
_KEY_HEIGHT, _KEY_GAP, _SAMPLE = 64.0, 22.0, 30.0


class Sample(NamedTuple):
    """One item of a map's key, drawn about the origin."""

    shapes: tuple[Shape, ...]
    text: Rich


class Heat(NamedTuple):
    shapes: tuple[Shape, ...]
    key: Sequence[Sample]


def went(shares: Mapping[Cell, float], side: Side, grid: Grid, words: Words) -> Heat:
    """Each cell is shaded by the share of battles in which a model came there."""
    styles = [Style(fill=shade, stroke=shade, width=0.4) for shade in _SHADES[side]]
    cells = (
        symbols.rect(_box(cell, grid), styles[bisect_left(_BANDS, share)])
        for cell, share in sorted(shares.items())
    )
    square = Box.around((0, 0), _SAMPLE, _SAMPLE)
    key = [
        Sample((symbols.rect(square, style),), rich(f"{round(100 * low)}–{words.percent(high)}"))
        for style, low, high in zip(styles, (0, *_BANDS), _BANDS, strict=False)
    ]
    return Heat(tuple(cells), key)


def fell(models: Mapping[Cell, int], most: int, side: Side, grid: Grid, words: Words) -> Heat:
    """A dot's area shows how many fell there; the largest stands for `most`."""
    style = Style(fill=palette.SIDE_COLOURS[side], stroke=palette.PAPER, width=1, opacity=0.8)

    def dot(centre: Point, count: int) -> Circle:
        return Circle(centre, _LARGEST_DOT * sqrt(count / most), style)

    largest_first = sorted(models.items(), key=lambda item: (-item[1], item[0]))
    dots = (dot(_box(cell, grid).centre, count) for cell, count in largest_first)
    counts = sorted({max(1, most // part) for part in (16, 4, 1)}) if most else []
    key = [
        Sample((dot((0, 0), count),), words.say("boarding.playtest.models", count=count))
        for count in counts
    ]
    return Heat(tuple(dots), key)


def with_key(scene: Scene, key: Sequence[Sample]) -> Scene:
    """In one row, below the map."""
    left, top = scene.origin
    strip = Box(left, top + scene.height - 1, left + scene.width, top + scene.height + _KEY_HEIGHT)
    shapes = (symbols.rect(strip, Style(fill=palette.PAPER)), *_row(key, strip))
    return replace(scene, height=scene.height + _KEY_HEIGHT, shapes=(*scene.shapes, *shapes))


def _row(key: Sequence[Sample], strip: Box) -> Iterator[Shape]:
    x, y = strip.left + 2 * _KEY_GAP, strip.centre[1]
    for shapes, text in key:
        yield Group(shapes, offset=(x + _SAMPLE / 2, y))
        x += _SAMPLE + 10
        yield Label((x, y), text, palette.NAME_SIZE, palette.INK, "start")
        x += rich_width(text, palette.NAME_SIZE) + _KEY_GAP


def _box(cell: Cell, grid: Grid) -> Box:
    x, y, across = *cell, CELLS_ACROSS_A_ZONE
    return grid.box((x / across, y / across), ((x + 1) / across, (y + 1) / across))
