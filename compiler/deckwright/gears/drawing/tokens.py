"""Stand-ups and tokens to cut out, at true size."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from deckwright.core.rich import Asset, Rich, rich, styled
from deckwright.core.scene import Circle, Group, Label, Line, Picture, Rect, Scene, Shape, Style
from deckwright.gears.drawing import palette
from deckwright.gears.drawing.features import regular_polygon
from deckwright.gears.drawing.labels import fitted, stacked

# All is cut on one grid of tokens, which is as large as both A4 and Letter can hold.
_COLUMNS, _ROWS = 13, 16
_TOKEN = 14.2
_FOOT = 7.0
_FACE = _TOKEN, 2 * _TOKEN - _FOOT
_CUT = Style(stroke=palette.MUTED, width=0.2)
_FOLD = Style(stroke=palette.MUTED, width=0.25, dash=(1.2, 1.0))

_Cell = tuple[int, int]  # row and column


@dataclass(frozen=True)
class CutOut:
    across: int  # in tokens
    down: int
    shapes: tuple[Shape, ...]


def emblem(icon: Asset | None, sides: int) -> tuple[Shape, ...]:
    """A stand-up's picture where it has no art. Its number of `sides` tells figures apart in
    grey; 0 makes it round."""
    middle, style = _TOKEN / 2, Style(fill=palette.PAPER)
    centre = middle, middle + 0.6
    badge = regular_polygon(centre, 6.4, sides, style) if sides else Circle(centre, 5.7, style)
    return (badge, Picture(icon, middle - 3.5, middle - 2.9, 7, 7)) if icon else (badge,)


def portrait(art: Asset) -> tuple[Shape, ...]:
    return (Picture(art, 0, 0, _TOKEN, _TOKEN),)


def stand_up(name: Rich, picture: tuple[Shape, ...], colour: str, number: str = "") -> CutOut:
    """Two faces to fold back to back, each with a foot to fold outwards."""
    width, height = _FACE
    face: list[Shape] = [
        Rect(0, 0, width, width, Style(fill=colour)),
        *picture,
        *stacked((width / 2, (width + height) / 2), styled(name, bold=True), 3.0, width - 1.4),
        Label((0.9, 2.4), rich(number, bold=True), 3.4, palette.PAPER, "start", halo=colour),
        Rect(0, height, width, _FOOT, Style(fill=colour, opacity=0.25)),
    ]
    shapes: tuple[Shape, ...] = (
        *(Group(tuple(face), offset=(left, 0)) for left in (0, width)),
        Line(((width, 0), (width, height)), _FOLD),
        Line(((0, height), (2 * width, height)), _FOLD),
        Line(((width, height), (width, height + _FOOT)), _CUT),
        Rect(0, 0, 2 * width, height + _FOOT, _CUT),
    )
    return CutOut(2, 2, shapes)


def token(picture: Asset | None, text: Rich, colour: str, figure: str = "") -> CutOut:
    """A square token: a picture, perhaps with a number beside it, above a word."""
    middle = _TOKEN / 2
    shapes: list[Shape] = [
        Rect(0, 0, _TOKEN, _TOKEN, _CUT),
        Rect(0.7, 0.7, _TOKEN - 1.4, _TOKEN - 1.4, Style(stroke=colour, width=0.7), 1.3),
        *stacked((middle, 10.3), text, 2.5, _TOKEN - 2.6),
    ]
    if picture:
        shapes.append(Picture(picture, middle - (5.4 if figure else 3), 1.6, 6, 6))
    if figure:
        shapes.append(fitted((middle + 2.8, 4.8), rich(figure, bold=True), 6.5, 5))
    return CutOut(1, 1, tuple(shapes))


def door(picture: Asset | None, text: Rich) -> CutOut:
    """A bar to lay across a doorway."""
    width, height = 2 * _TOKEN, _TOKEN
    shapes: list[Shape] = [
        Rect(0, 0, width, height, Style(fill=palette.CRATE)),
        Rect(0, 0, width, height, Style(fill=palette.INK, pattern="hatch", pattern_size=3)),
        Rect(1.8, 2.8, width - 3.6, height - 5.6, Style(fill=palette.PAPER), 1.2),
        *stacked((width / 2 + 3.3, height / 2), styled(text, bold=True), 3.4, width - 12.4),
        Rect(0, 0, width, height, _CUT),
    ]
    if picture:
        shapes.append(Picture(picture, 2.6, height / 2 - 3.2, 6.4, 6.4))
    return CutOut(2, 1, tuple(shapes))


def packed(cut_outs: Iterable[CutOut], description: Rich) -> Iterator[Scene]:
    """A scene for each page. Each goes in the first gap, edge to edge, so one cut parts two."""
    groups: list[Shape] = []
    taken: set[_Cell] = set()
    for cut_out in cut_outs:
        cells = _first_gap(cut_out, taken)
        if not cells:
            yield _scene(groups, taken, description)
            groups, taken = [], set()
            cells = _first_gap(cut_out, taken)
        taken |= cells
        row, column = min(cells)
        groups.append(Group(cut_out.shapes, offset=(column * _TOKEN, row * _TOKEN)))
    if groups:
        yield _scene(groups, taken, description)


def _first_gap(cut_out: CutOut, taken: set[_Cell]) -> set[_Cell]:
    """Empty if the page has none."""
    down, across = cut_out.down, cut_out.across
    for row, column in product(range(_ROWS - down + 1), range(_COLUMNS - across + 1)):
        if (row, column) not in taken:
            cells = set(product(range(row, row + down), range(column, column + across)))
            if cells.isdisjoint(taken):
                return cells
    return set()


def _scene(groups: list[Shape], taken: set[_Cell], description: Rich) -> Scene:
    last_row, _ = max(taken)
    return Scene(
        width=_COLUMNS * _TOKEN + 0.4,
        height=(last_row + 1) * _TOKEN + 0.4,
        origin=(-0.2, -0.2),
        shapes=tuple(groups),
        description=description,
    )
