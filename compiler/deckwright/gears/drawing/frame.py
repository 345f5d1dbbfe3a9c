"""From a tile's squares to millimetres, wherever and however the tile lies."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from deckwright.core.scene import Point, Polygon, Style
from deckwright.gears.board.grid import Edge, Grid, Heading, Square, turned
from deckwright.gears.board.placement import UNMOVED, Placement

SQUARE = 35.0  # millimetres: five squares fit across A4 and Letter

Bounds = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass(frozen=True)
class Axes:
    """A tile's own millimetres, from its top-left corner, as the scene's."""

    placement: Placement = UNMOVED

    def point(self, x: float, y: float) -> Point:
        (xx, xy), (yx, yy) = (turned(axis, self.placement.turns) for axis in ((1, 0), (0, 1)))
        left, top = self.placement.x * SQUARE / 2, self.placement.y * SQUARE / 2
        return left + x * xx + y * yx, top + x * xy + y * yy

    def centre(self, square: Square, dx: float = 0, dy: float = 0) -> Point:
        return self.point((square[0] + 0.5) * SQUARE + dx, (square[1] + 0.5) * SQUARE + dy)

    def path(
        self, at: tuple[int, int], heading: Heading, points: Iterable[Point]
    ) -> tuple[Point, ...]:
        """Points given as (ahead, aside) from a place in half squares, facing one way."""
        (hx, hy), x, y = heading, at[0] * SQUARE / 2, at[1] * SQUARE / 2
        return tuple(
            self.point(x + ahead * hx - aside * hy, y + ahead * hy + aside * hx)
            for ahead, aside in points
        )

    def along(self, edge: Edge, points: Iterable[Point]) -> tuple[Point, ...]:
        """Points given as (along, aside) from the middle of an edge."""
        return self.path(edge, (1, 0) if edge.is_across else (0, 1), points)


@dataclass(frozen=True, kw_only=True)
class Frame(Axes):
    """The axes of one tile."""

    grid: Grid

    def rectangle(self, bounds: Bounds, style: Style, margin: float = 0) -> Polygon:
        """The part of a rectangle that lies on the tile, and inside its `margin`."""
        left, top = max(bounds[0], margin), max(bounds[1], margin)
        right = min(bounds[2], self.grid.across * SQUARE - margin)
        bottom = min(bounds[3], self.grid.down * SQUARE - margin)
        corners = (left, top), (right, top), (right, bottom), (left, bottom)
        return Polygon(tuple(self.point(*corner) for corner in corners), style)

    @property
    def bounds(self) -> Bounds:
        left, top, right, bottom = (half * SQUARE / 2 for half in self.placement.box(self.grid))
        return left, top, right, bottom


def around(frames: Iterable[Frame]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*(frame.bounds for frame in frames), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def strips(squares: Iterable[Square]) -> Iterator[Bounds]:
    """Squares as few rectangles: one for each run along a row."""
    wanted = set(squares)
    for x, y in sorted(wanted):
        if (x - 1, y) not in wanted:
            end = x + 1
            while (end, y) in wanted:
                end += 1
            yield x * SQUARE, y * SQUARE, end * SQUARE, (y + 1) * SQUARE
