"""Stand-ups and tokens to cut out, at true size."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from deckwright.core.rich import Asset, Rich, rich, styled
from deckwright.core.scene import (
    Circle,
    Group,
    Label,
    Line,
    Picture,
    Rect,
    Scene,
    Shape,
    Style,
)
from deckwright.gears.drawing import palette
from deckwright.gears.drawing.features import regular_polygon
from deckwright.gears.drawing.labels import fitted, stacked

WIDTH = 177.0
_BAND_HEIGHT = 206.0  # of one scene, so that none is ever cut by the end of a page
_TOKEN = 17.6
# A stand-up takes the room of four tokens, so the two are cut on one grid.
_FOOT = 8.0
_FACE = _TOKEN, 2 * _TOKEN - _FOOT
_CUT = Style(stroke=palette.MUTED, width=0.2)
_FOLD = Style(stroke=palette.MUTED, width=0.25, dash=(1.2, 1.0))


@dataclass(frozen=True)
class CutOut:
    width: float
    height: float
    shapes: tuple[Shape, ...]


def emblem(icon: Asset | None, sides: int) -> tuple[Shape, ...]:
    """A stand-up's picture where it has no art. Its number of `sides` tells figures apart in
    grey; 0 makes it round."""
    centre, style = (_FACE[0] / 2, 10), Style(fill=palette.PAPER)
    badge = regular_polygon(centre, 8.2, sides, style) if sides else Circle(centre, 7.1, style)
    return (badge, Picture(icon, centre[0] - 4.5, 5.5, 9, 9)) if icon else (badge,)


def portrait(art: Asset) -> tuple[Shape, ...]:
    return (Picture(art, 0, 0, _FACE[0], _FACE[0]),)


def stand_up(name: Rich, picture: tuple[Shape, ...], colour: str, number: str = "") -> CutOut:
    """Two faces to fold back to back, each with a foot to fold outwards."""
    width, height = _FACE
    face: list[Shape] = [
        Rect(0, 0, width, height - 8.5, Style(fill=colour)),
        *picture,
        *stacked((width / 2, height - 4.3), styled(name, bold=True), 3.2, width - 1.6),
        Label((1.2, 2.8), rich(number, bold=True), 3.6, palette.PAPER, "start", halo=colour),
        Rect(0, height, width, _FOOT, Style(fill=colour, opacity=0.25)),
    ]
    shapes: tuple[Shape, ...] = (
        *(Group(tuple(face), offset=(left, 0)) for left in (0, width)),
        Line(((width, 0), (width, height)), _FOLD),
        Line(((0, height), (2 * width, height)), _FOLD),
        Line(((width, height), (width, height + _FOOT)), _CUT),
        Rect(0, 0, 2 * width, height + _FOOT, _CUT),
    )
    return CutOut(2 * width, height + _FOOT, shapes)


def token(picture: Asset | None, text: Rich, colour: str, figure: str = "") -> CutOut:
    """A square token: a picture, perhaps with a number beside it, above a word."""
    middle = _TOKEN / 2
    shapes: list[Shape] = [
        Rect(0, 0, _TOKEN, _TOKEN, _CUT),
        Rect(0.9, 0.9, _TOKEN - 1.8, _TOKEN - 1.8, Style(stroke=colour, width=0.9), 1.6),
        *stacked((middle, 13.3), text, 2.6, _TOKEN - 3.4),
    ]
    if picture:
        shapes.append(Picture(picture, middle - (6.6 if figure else 3.8), 2.4, 7.6, 7.6))
    if figure:
        shapes.append(fitted((middle + 3.6, 6.4), rich(figure, bold=True), 8, 6))
    return CutOut(_TOKEN, _TOKEN, tuple(shapes))


def door(picture: Asset | None, text: Rich) -> CutOut:
    """A bar as long as a doorway is wide, to lay across it."""
    width, height = 2 * _TOKEN, _TOKEN
    shapes: list[Shape] = [
        Rect(0, 0, width, height, Style(fill=palette.CRATE)),
        Rect(0, 0, width, height, Style(fill=palette.INK, pattern="hatch", pattern_size=3)),
        Rect(2.4, 3.4, width - 4.8, height - 6.8, Style(fill=palette.PAPER), 1.2),
        *stacked((width / 2 + 4.2, height / 2), styled(text, bold=True), 3.6, width - 16),
        Rect(0, 0, width, height, _CUT),
    ]
    if picture:
        shapes.append(Picture(picture, 3.8, height / 2 - 4, 8, 8))
    return CutOut(width, height, tuple(shapes))


def packed(cut_outs: Iterable[CutOut], description: Rich) -> Iterator[Scene]:
    """Edge to edge, so that one cut parts two. A row holds cut-outs of one height."""
    groups: list[Shape] = []
    x = y = height = 0.0
    for cut_out in cut_outs:
        if x + cut_out.width > WIDTH or cut_out.height != height:
            x, y = 0.0, y + height
        height = cut_out.height
        if y + height > _BAND_HEIGHT:
            yield _scene(groups, y, description)
            groups, y = [], 0.0
        groups.append(Group(cut_out.shapes, offset=(x, y)))
        x += cut_out.width
    if groups:
        yield _scene(groups, y + height, description)


def _scene(groups: list[Shape], height: float, description: Rich) -> Scene:
    return Scene(
        width=WIDTH,
        height=height + 0.4,
        origin=(-0.2, -0.2),
        shapes=tuple(groups),
        description=description,
    )
