"""The symbols that maps and their legends share."""

from collections.abc import Iterator

from deckwright.boarding.board.grid import Box, Point
from deckwright.boarding.drawing import palette
from deckwright.core.fonts import text_width
from deckwright.core.rich import rich
from deckwright.core.scene import Circle, Label, Line, Polygon, Rect, Shape, Style

DOOR_FRAME = 15.0  # across the wall: wider than it really is, so that it shows
EMBLEM = 34.0
SOLID = Style(fill=palette.INK)
# Each side's outline, and how far below its centre the letter sits.
_EMBLEMS: dict[str, tuple[tuple[Point, ...], float]] = {
    "attacker": (((0, -16), (16, 15), (-16, 15)), 5.0),
    "defender": (((-13, -15), (13, -15), (13, 4), (8, 11), (0, 16), (-8, 11), (-13, 4)), -1.5),
}


def rect(box: Box, style: Style, radius: float = 0.0) -> Rect:
    return Rect(box.left, box.top, box.width, box.height, style, radius)


def pillar(box: Box) -> Iterator[Shape]:
    yield rect(box, SOLID, 1.5)
    yield rect(box.grown(-0.3 * box.width), Style(fill=palette.PILLAR_FACE), 1)


def wall_end(box: Box) -> Iterator[Shape]:
    yield rect(box.grown(-1.25), Style(fill=palette.PAPER, stroke=palette.INK, width=2.5), 3)


class _Frame:
    """Places points along and across a wall, from a point on it."""

    def __init__(self, centre: Point, down: bool) -> None:
        self.centre, self.down = centre, down

    def point(self, along: float, across: float) -> Point:
        x, y = self.centre
        return (x + across, y + along) if self.down else (x + along, y + across)

    def box(self, along: float, length: float, thickness: float) -> Box:
        size = (thickness, length) if self.down else (length, thickness)
        return Box.around(self.point(along, 0), *size)


def hatchway(centre: Point, width: float, *, down: bool, is_open: bool) -> Iterator[Shape]:
    """Two posts, with a door between them if it is closed."""
    frame = _Frame(centre, down)
    if not is_open:
        door = Style(fill=palette.DOOR, stroke=palette.INK, width=1.6)
        yield rect(frame.box(0, width, DOOR_FRAME - 4), door)
        for along in (-width / 4, 0, width / 4):
            stripe = (frame.point(along - 2.5, 5.5), frame.point(along + 2.5, -5.5))
            yield Line(stripe, Style(stroke=palette.INK, width=1.4))
    for side in (-1, 1):
        yield rect(frame.box(side * (width / 2 + 2), 4, DOOR_FRAME), SOLID, 1)


def breach(centre: Point, width: float, *, down: bool, is_open: bool) -> Iterator[Shape]:
    """A cracked panel in a wall, or the gap that it leaves."""
    frame = _Frame(centre, down)
    crack = Style(stroke=palette.BREACH, width=2.2, rounded=True)
    if is_open:
        for side in (-1, 1):
            steps = ((0, -7), (4, -2.5), (0, 2.5), (4, 7))
            yield Line(tuple(frame.point(side * (width / 2 + a), b) for a, b in steps), crack)
        return
    panel = Style(fill=palette.PAPER, stroke=palette.BREACH, width=1.8)
    yield rect(frame.box(0, width + 8, DOOR_FRAME - 1), panel, 6)
    zigzag = (frame.point(step * width / 7, 3.4 if step % 2 else -3.4) for step in range(-3, 4))
    yield Line(tuple(zigzag), crack)


def way_through(centre: Point, *, down: bool) -> Iterator[Shape]:
    """Arrows in the gap of an open hatchway or a breach."""
    frame = _Frame(centre, down)
    for side in (-1, 1):
        corners = ((-6.5, 1.5 * side), (6.5, 1.5 * side), (0, 9.5 * side))
        yield Polygon(tuple(frame.point(*at) for at in corners), Style(fill=palette.WAY_THROUGH))


def marker(centre: Point, radius: float, tag: str) -> Iterator[Shape]:
    yield Circle(centre, radius - 1, Style(fill=palette.PAPER, stroke=palette.INK, width=2))
    yield Circle(centre, 0.78 * radius, SOLID)
    size = min(1.2 * radius, 1.25 * radius / text_width(tag or "0", 1, bold=True))
    yield Label(centre, rich(tag, bold=True), size, palette.PAPER)


def emblem(centre: Point, side: str, letter: str, *, hollow: bool = False) -> Iterator[Shape]:
    """A side's sign: an arrowhead for the Attacker and a shield for the Defender."""
    outline, middle = _EMBLEMS[side]
    (x, y), colour = centre, palette.SIDE_COLOURS[side]
    style = Style(fill=palette.PAPER if hollow else colour, stroke=colour, width=2.5, rounded=True)
    yield Polygon(tuple((x + dx, y + dy) for dx, dy in outline), style)
    yield Label((x, y + middle), rich(letter, bold=True), 19, colour if hollow else palette.PAPER)


def entry_zone(box: Box, side: str, *, limited: bool = False) -> Iterator[Shape]:
    style = Style(
        fill=palette.SIDE_TINTS[side],
        stroke=palette.SIDE_COLOURS[side],
        width=2,
        dash=(7, 5) if limited else (),
    )
    yield rect(box, style, 7)


def region(
    outline: tuple[Point, ...], holes: tuple[tuple[Point, ...], ...], look: palette.Look
) -> Iterator[Shape]:
    yield Polygon(outline, Style(fill=look.tint, opacity=0.28), holes)
    if look.pattern:
        texture = Style(fill=look.tint, pattern=look.pattern, pattern_size=12, opacity=0.85)
        yield Polygon(outline, texture, holes)
    yield Polygon(outline, Style(stroke=look.colour, width=1.8, dash=look.dash), holes)
