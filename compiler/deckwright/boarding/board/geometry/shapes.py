"""Boxes and discs on the table, in millimetres, with y growing downwards."""

from collections.abc import Iterable
from itertools import pairwise
from math import dist, hypot, sqrt
from typing import NamedTuple

from deckwright.boarding.board.grid import Box, Point

INCH = 25.4
# Lengths closer than this are equal: far above rounding error, far below anything on a table.
TOLERANCE = 1e-6


class Disc(NamedTuple):
    """A round base, or a marker."""

    centre: Point
    radius: float

    @property
    def square(self) -> Box:
        return Box.around(self.centre, 2 * self.radius, 2 * self.radius)

    def overlaps(self, other: "Shape") -> bool:
        """Whether they do more than touch."""
        return self.overlap(other) > TOLERANCE

    def overlap(self, other: "Shape") -> float:
        """How far its edge reaches into the other shape; negative where it falls short."""
        return self.radius - dist(self.centre, nearest(other, self.centre))


Shape = Box | Disc


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def corners_of(box: Box) -> tuple[Point, Point, Point, Point]:
    left, top, right, bottom = box
    return (left, top), (right, top), (right, bottom), (left, bottom)


def nearest(shape: Shape, point: Point) -> Point:
    """The point of a shape that is nearest to another."""
    if isinstance(shape, Disc):
        centre, radius = shape
        away = dist(point, centre)
        return point if away <= radius else between(centre, point, radius / away)
    return min(max(point[0], shape.left), shape.right), min(max(point[1], shape.top), shape.bottom)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def from_segment(x: float, y: float, x0: float, y0: float, dx: float, dy: float) -> float:
    """From a point to the segment that starts at (x0, y0) and runs (dx, dy)."""
    x, y = x - x0, y - y0
    ahead, square = x * dx + y * dy, dx * dx + dy * dy
    if ahead <= 0:
        return hypot(x, y)
    return hypot(x - dx, y - dy) if ahead >= square else abs(x * dy - y * dx) / sqrt(square)


def length(points: Iterable[Point]) -> float:
    return sum(dist(start, end) for start, end in pairwise(points))


def nearest_points(first: Shape, second: Shape) -> tuple[Point, Point]:
    """Where two shapes come closest, whatever lies between them."""
    if isinstance(first, Disc):
        end = nearest(second, first.centre)
        return nearest(first, end), end
    if isinstance(second, Disc):
        start = nearest(first, second.centre)
        return start, nearest(second, start)
    start = nearest(first, nearest(second, first.centre))
    return start, nearest(second, start)


def straight_gap(first: Shape, second: Shape) -> float:
    return dist(*nearest_points(first, second))


def is_within(base: Disc, boxes: Iterable[Box]) -> bool:
    """Whether any part of a base is over the boxes."""
    (x, y), radius = base
    return any(
        base.overlaps(box)
        for box in boxes
        if box.left - radius < x < box.right + radius and box.top - radius < y < box.bottom + radius
    )


def is_wholly_within(base: Disc, boxes: Iterable[Box]) -> bool:
    """Whether all of a base is over the boxes, taken together."""
    return not is_within(base, uncovered(base.square, boxes))


def uncovered(whole: Box, boxes: Iterable[Box]) -> list[Box]:
    """What is left of `whole` when the boxes are cut out of it."""
    left_over = [whole]
    for box in boxes:
        left_over = [part for piece in left_over for part in _cut(piece, box)]
    return left_over


def _cut(piece: Box, hole: Box) -> list[Box]:
    if not piece.overlaps(hole.grown(-TOLERANCE)):
        return [piece]
    top, bottom = max(piece.top, hole.top), min(piece.bottom, hole.bottom)
    parts = (
        Box(piece.left, piece.top, piece.right, top),
        Box(piece.left, bottom, piece.right, piece.bottom),
        Box(piece.left, top, hole.left, bottom),
        Box(hole.right, top, piece.right, bottom),
    )
    return [part for part in parts if min(part.width, part.height) > TOLERANCE]
