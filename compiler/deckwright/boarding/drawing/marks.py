"""The marks that diagrams and overlays draw on a map: bases, measures, crosses and tags."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import cos, dist, sin, tau

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.geometry.moves import point_along
from deckwright.boarding.board.geometry.shapes import Disc, length, nearest
from deckwright.boarding.board.grid import Box, Point, Ring
from deckwright.boarding.drawing import palette, symbols
from deckwright.boarding.drawing.lettering import Room
from deckwright.core.fonts import rich_width, text_width
from deckwright.core.rich import Rich, rich
from deckwright.core.scene import Circle, Label, Line, Polygon, Shape, Style, cross

YES = palette.WAY_THROUGH
NO = palette.BREACH
MEASURE = "#6a3d9a"
LIGHT = "#ffd84d"
_ALONG = (0.6, 0.5, 0.7, 0.4, 0.8, 0.3, 0.9, 0.2, 0.1)
_HEADINGS = (12, 4, 0, 8, 14, 10, 2, 6, 13, 11, 3, 5, 15, 9, 1, 7)  # sixteenths of a turn


def room_on(battlefield: Battlefield, window: Box, bases: Iterable[Disc] = ()) -> Room:
    """The room for tags that the terrain, the markers and some bases leave."""
    room = Room(window)
    for solid in battlefield.solids:
        room.take(solid.box)
    for hatchway in battlefield.hatchways:
        room.take(hatchway.opening.grown(5))
    for disc in (*bases, *(Disc(marker.centre, marker.radius) for marker in battlefield.markers)):
        room.take(disc.square)
    return room


def base(
    disc: Disc, name: str, side: str, *, ringed: bool = False, hidden: Sequence[Ring] = ()
) -> Iterator[Shape]:
    """An Attacker's is dark and a Defender's pale, so that the sides differ in greyscale too."""
    colour, tint = palette.SIDE_COLOURS[side], palette.SIDE_TINTS[side]
    fill, ink = (tint, colour) if side == "defender" else (colour, palette.PAPER)
    edge = disc.radius / 9
    yield Circle(disc.centre, disc.radius - edge / 2, Style(fill=fill))
    for outline in hidden:
        yield Polygon(outline, Style(fill=palette.PILLAR_FACE))
        yield Polygon(
            outline, Style(fill=palette.INK, pattern="hatch", pattern_size=2.6, opacity=0.5)
        )
    yield Circle(disc.centre, disc.radius - edge / 2, Style(stroke=colour, width=edge))
    if ringed:
        yield Circle(disc.centre, 0.74 * disc.radius, Style(stroke=ink, width=0.65 * edge))
    size = min(1.15 * disc.radius, 24, 1.25 * disc.radius / text_width(name or "0", 1, bold=True))
    yield Label(disc.centre, rich(name, bold=True), size, ink, halo=fill if hidden else None)


def ghost(disc: Disc, side: str) -> Iterator[Shape]:
    """Where a base was, or would be."""
    colour = palette.SIDE_COLOURS[side]
    yield Circle(disc.centre, disc.radius, Style(fill=colour, opacity=0.12))
    yield Circle(disc.centre, disc.radius - 0.5, Style(stroke=colour, width=1, dash=(3.2, 2.2)))


@dataclass(frozen=True)
class Pen:
    """Draws at a weight that suits the picture's size. `size` is the height of its lettering."""

    size: float
    room: Room

    def line(
        self, points: Sequence[Point], colour: str, *, dashed: bool = False, arrow: bool = False
    ) -> list[Shape]:
        """With a pale edge, so that it shows along a wall."""
        width = self.size / 8
        edge = Style(stroke=palette.PAPER, width=1.9 * width, rounded=True, opacity=0.85)
        dash = (2.2 * width, 2.2 * width) if dashed else ()
        style = Style(stroke=colour, width=width, dash=dash, rounded=True)
        for start, end in pairwise(points):
            steps = min(int(2 * dist(start, end) / self.size), 400) + 1
            for step in range(steps + 1):
                at = point_along((start, end), dist(start, end) * step / steps)
                self.room.take(Box.around(at, 2 * width, 2 * width))
        return [Line(tuple(points), edge), Line(tuple(points), style, arrow)]

    def measure(self, points: Sequence[Point], colour: str, *, dashed: bool = False) -> list[Shape]:
        """A line with a dot at each end."""
        dot = Style(fill=colour, stroke=palette.PAPER, width=self.size / 18)
        ends = (Circle(end, self.size / 5.5, dot) for end in (points[0], points[-1]))
        return [*self.line(points, colour, dashed=dashed), *ends]

    def cross(self, at: Point) -> Iterator[Shape]:
        arm = 0.36 * self.size
        self.room.take(Box.around(at, 2.4 * arm, 2.4 * arm))
        yield from cross(at, arm, palette.PAPER, 0.34 * self.size)
        yield from cross(at, arm, NO, 0.19 * self.size)

    def tag(
        self,
        line: Sequence[Point],
        colour: str,
        text: Rich,
        number: int | None = None,
        *,
        radius: float = 0.0,
    ) -> list[Shape]:
        """A number and some words on a plate, as near to the middle of a line as they fit.

        With a `radius`, the line is the centre of a disc, and the tag points at the disc's edge.
        """
        height = 1.36 * self.size
        badge = height if number else 0.0
        width = badge + (rich_width(text, self.size) + 0.6 * self.size if text else 0.0)
        if not width:
            return []
        anchor, box = self._place(line, width, height)
        anchor = nearest(Disc(anchor, radius), nearest(box, anchor))
        stroke = Style(stroke=colour, width=self.size / 14)
        shapes: list[Shape] = [
            Line((anchor, nearest(box.grown(-height / 4), anchor)), stroke),
            symbols.rect(box, replace(stroke, fill=palette.PAPER), height / 6),
        ]
        y = box.centre[1]
        if number:
            square = box._replace(right=box.left + badge)
            shapes.append(symbols.rect(square, Style(fill=colour), height / 6))
            shapes.append(
                Label(square.centre, rich(str(number), bold=True), self.size, palette.PAPER)
            )
        if text:
            x = (box.left + badge + box.right) / 2
            shapes.append(Label((x, y), text, self.size, palette.INK))
        return shapes

    def _place(self, line: Sequence[Point], width: float, height: float) -> tuple[Point, Box]:
        anchors = list(dict.fromkeys(point_along(line, share * length(line)) for share in _ALONG))
        margin = self.size / 4
        for away in (0.5, 1, 1.6, 2.4, 3.4, 4.6, 6):
            for (x, y), turn in ((anchor, turn) for anchor in anchors for turn in _HEADINGS):
                angle = tau * turn / len(_HEADINGS)
                centre = (
                    x + cos(angle) * (width / 2 + away * self.size),
                    y + sin(angle) * (height / 2 + away * self.size),
                )
                if self.room.claim(width + margin, height + margin, [centre]):
                    return (x, y), Box.around(centre, width, height)
        return anchors[0], Box.around(anchors[0], width, height)
