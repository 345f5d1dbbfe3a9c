"""The grid that covers the table, and where its points lie in millimetres."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

ZONES_ACROSS = 7
ZONES_DOWN = 6
GAP_APART = 70.0  # between boards that are set apart; any gap plays the same

Point = tuple[float, float]  # on the grid or in millimetres, as its name says
Ring = tuple[Point, ...]  # a closed outline
Vertex = tuple[int, int]
Zone = tuple[int, int]  # its top-left vertex


class Edge(NamedTuple):
    """One side of a zone, from its top or left vertex. Edges sort in reading order."""

    y: int
    x: int
    down: bool

    @classmethod
    def between(cls, first: Vertex, second: Vertex) -> "Edge":
        x, y = min(first, second)
        return cls(y, x, first[0] == second[0])

    @classmethod
    def with_middle(cls, point: Point) -> "Edge | None":
        """The edge whose middle is at this point of the grid, if there is one."""
        x, y = point
        if (x % 1, y % 1) not in ((0.5, 0), (0, 0.5)):
            return None
        return cls(math.floor(y), math.floor(x), down=x % 1 == 0)

    @property
    def ends(self) -> tuple[Vertex, Vertex]:
        return (self.x, self.y), (self.x + (not self.down), self.y + self.down)

    @property
    def middle(self) -> Point:
        return (self.x, self.y + 0.5) if self.down else (self.x + 0.5, self.y)

    @property
    def sides(self) -> tuple[Zone, Zone]:
        """The squares to its left and right, or above and below. One may be no zone."""
        return (self.x - self.down, self.y - (not self.down)), (self.x, self.y)


class Box(NamedTuple):
    """A rectangle in millimetres."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )


class Sizes(NamedTuple):
    """The kit's measurements in millimetres."""

    zone: float
    margin: float
    wall: float
    pillar: float
    opening: float
    wall_end_along: float
    wall_end_across: float
    marker: float


@dataclass(frozen=True)
class Grid:
    """Boards in rows and columns. Millimetres count from the first board's top-left corner."""

    across: int
    down: int
    sizes: Sizes
    apart: bool = False

    @property
    def last(self) -> Vertex:
        """The bottom-right vertex."""
        return self.across * (ZONES_ACROSS + 1) - 1, self.down * (ZONES_DOWN + 1) - 1

    @cached_property
    def boards(self) -> tuple[Box, ...]:
        """Each board with its margin, in reading order."""
        corners = (
            (column * (ZONES_ACROSS + 1), row * (ZONES_DOWN + 1))
            for row in range(self.down)
            for column in range(self.across)
        )
        return tuple(
            self.box((x, y), (x + ZONES_ACROSS, y + ZONES_DOWN)).grown(self.sizes.margin)
            for x, y in corners
        )

    @property
    def table(self) -> Box:
        """The rectangle round all the boards."""
        return Box(0.0, 0.0, self.boards[-1].right, self.boards[-1].bottom)

    def to_mm(self, point: Point) -> Point:
        return self._to_mm(point[0], ZONES_ACROSS), self._to_mm(point[1], ZONES_DOWN)

    def to_grid(self, point: Point) -> Point:
        x, y = point
        return self._to_grid(x, ZONES_ACROSS, self.across), self._to_grid(y, ZONES_DOWN, self.down)

    def box(self, top_left: Point, bottom_right: Point) -> Box:
        return Box(*self.to_mm(top_left), *self.to_mm(bottom_right))

    def zone_box(self, zone: Zone) -> Box:
        return self.box(zone, (zone[0] + 1, zone[1] + 1))

    def zones(self) -> Iterator[Zone]:
        width, height = self.last
        squares = ((x, y) for y in range(height) for x in range(width))
        return filter(self.is_zone, squares)

    def is_zone(self, square: Zone) -> bool:
        """False for a square of a seam, or one off the grid."""
        x, y = square
        return (
            0 <= x < self.last[0]
            and 0 <= y < self.last[1]
            and x % (ZONES_ACROSS + 1) != ZONES_ACROSS
            and y % (ZONES_DOWN + 1) != ZONES_DOWN
        )

    def zone_at(self, point: Point) -> Zone | None:
        """The zone that holds a point of the grid; on a line, the one right of it or below."""
        square = math.floor(point[0]), math.floor(point[1])
        return square if self.is_zone(square) else None

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.last[0] and 0 <= point[1] <= self.last[1]

    def is_inner(self, vertex: Vertex) -> bool:
        """Whether a vertex has zones all round it."""
        return self.is_zone(vertex) and self.is_zone((vertex[0] - 1, vertex[1] - 1))

    def has_edge(self, edge: Edge) -> bool:
        """Whether a wall can stand there: it is on the grid and crosses no seam."""
        return any(map(self.is_zone, edge.sides))

    def board_at(self, point: Point) -> int | None:
        """The index in `boards` of the one under a point of the grid."""
        at = self.to_mm(point)
        return next((index for index, board in enumerate(self.boards) if board.holds(at)), None)

    @cached_property
    def _seam(self) -> float:
        return 2 * self.sizes.margin + (GAP_APART if self.apart else 0.0)

    def _to_mm(self, value: float, zones: int) -> float:
        board, zone = value // (zones + 1) if value > 0 else 0, self.sizes.zone
        within = value - board * (zones + 1)
        start = self.sizes.margin + board * (zones * zone + self._seam)
        if within <= zones:
            return start + within * zone
        return start + zones * zone + (within - zones) * self._seam

    def _to_grid(self, value: float, zones: int, boards: int) -> float:
        length = zones * self.sizes.zone
        pitch = length + self._seam
        board = min(boards - 1, max(0, math.floor((value - self.sizes.margin) / pitch)))
        within = value - self.sizes.margin - board * pitch
        beyond = max(0.0, within - length)
        return board * (zones + 1) + (within - beyond) / self.sizes.zone + beyond / self._seam


def edges_along(start: Vertex, end: Vertex) -> tuple[Edge, ...]:
    """The edges of a straight run, in order from `start`."""
    path = vertices_along(start, end)
    return tuple(map(Edge.between, path, path[1:]))


def vertices_along(start: Vertex, end: Vertex) -> tuple[Vertex, ...]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = abs(dx) + abs(dy)
    return tuple(
        (start[0] + dx * step // length, start[1] + dy * step // length)
        for step in range(length + 1)
    )


def written(point: Point) -> str:
    """A point of the grid as an author types it."""
    return f"[{point[0]:g}, {point[1]:g}]"
