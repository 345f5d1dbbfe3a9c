"""Shortest paths between shapes. A taut string bends only at corners that jut out."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from heapq import heapify, heappop, heappush
from itertools import product
from math import dist, inf
from typing import NamedTuple

import numpy as np

from deckwright.boarding.board.geometry.floor import Corner, Flags, Floats, Floor, Indexes
from deckwright.boarding.board.geometry.shapes import (
    INCH,
    TOLERANCE,
    Shape,
    length,
    nearest,
    nearest_points,
    straight_gap,
)
from deckwright.boarding.board.grid import Box, Point

_SHAPES_KEPT = 512


class Path(NamedTuple):
    """From the edge of one shape to the edge of another."""

    points: tuple[Point, ...]

    @property
    def inches(self) -> float:
        return length(self.points) / INCH


@dataclass(frozen=True)
class Legs:
    """The shortest straight leg from a shape to each corner: its length, and where it starts."""

    lengths: Floats  # infinite where there is none
    starts: Floats


class Paths:
    """Answers from one floor. Each part of the work is done when it is first needed, and kept."""

    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self.legs = lru_cache(_SHAPES_KEPT)(self._legs)
        self._anchors = lru_cache(_SHAPES_KEPT)(floor.anchors)
        self._tree = lru_cache(_SHAPES_KEPT)(self._spread)

    def between(self, first: Shape, second: Shape) -> Path | None:
        """The shortest path that enters no solid, if there is one."""
        direct = nearest_points(first, second)
        if self.floor.is_clear(*direct):
            return Path(direct)
        options = list(self._by_anchors(first, {0: second}).values())
        reach, before = self._tree(first)
        last = self.legs(second)
        totals = reach + last.lengths
        if len(totals) and totals[corner := int(totals.argmin())] < inf:
            corners = self.floor.corners[0]
            points = [last.starts[corner], corners[corner]]
            while before[corner] >= 0:
                corner = before[corner]
                points.append(corners[corner])
            points.append(self.legs(first).starts[corner])
            options.append(Path(tuple((x, y) for x, y in np.array(points[::-1]).tolist())))
        return min(options, key=lambda path: path.inches, default=None)

    def short(self, first: Shape, second: Shape, most: float) -> Path | None:
        """The shortest path, if it is no longer than `most` millimetres.

        It looks only at the corners that such a path could reach, so it is quick when that is few.
        """
        direct = nearest_points(first, second)
        if dist(*direct) > most:
            return None
        if self.floor.is_clear(*direct):
            return Path(direct)
        starts, ends = self._anchors(first), self._anchors(second)
        # Each way begun: the least that it can come to, its length, its points, and the corner at
        # which it has got to, if it is not complete. Its last leg is tested only when it is taken.
        ways: list[tuple[float, float, tuple[Point, ...], Corner | None]] = []
        if starts or ends:
            for path in self._by_anchors(first, {0: second}).values():
                ways.append((length(path.points), 0, path.points, None))
        left: dict[Corner, float] = {}  # from each corner straight to the end
        middles, longest = (first.centre, second.centre), most + _girth(first) + _girth(second)
        for corner in self.floor.corners_by_place.meeting(*_overlap(first, second, most)):
            at = corner[:2]
            if dist(at, middles[0]) + dist(at, middles[1]) > longest:
                continue
            start, rest = nearest(first, at), dist(at, nearest(second, at))
            if dist(start, at) + rest <= most:
                left[corner] = rest
                for point in (start, *starts):
                    if _grazes(corner, point):
                        ways.append((dist(point, at) + rest, dist(point, at), (point, at), corner))
        queue = [(way[0], number) for number, way in enumerate(ways)]
        heapify(queue)
        while queue and queue[0][0] <= most:
            _, far, points, bend = ways[heappop(queue)[1]]
            if (bend and bend not in left) or not self.floor.is_clear(*points[-2:]):
                continue
            if bend is None:
                return Path(points)
            del left[bend]
            at = points[-1]
            onward: list[tuple[Point, float, Corner | None]]
            onward = [(end, 0, None) for end in (nearest(second, at), *ends)]
            onward += [(one[:2], rest, one) for one, rest in left.items() if _grazes(one, at)]
            for point, rest, reached in onward:
                further = far + dist(at, point)
                if further + rest <= most and _grazes(bend, point):
                    heappush(queue, (further + rest, len(ways)))
                    ways.append((further + rest, further, (*points, point), reached))
        return None

    def between_any(self, firsts: Sequence[Shape], seconds: Sequence[Shape]) -> Path | None:
        """The shortest path from any of some shapes to any of some others."""
        best = None
        for pair in sorted(product(firsts, seconds), key=lambda pair: straight_gap(*pair)):
            if best and best.inches * INCH <= straight_gap(*pair):
                break
            path = self.between(*pair)
            if path and (best is None or path.inches < best.inches):
                best = path
        return best

    def straight(self, first: Shape, seconds: Sequence[Shape]) -> dict[int, Path]:
        """The shortest clear straight path to each of some shapes that has one, by its index."""
        direct = [nearest_points(first, second) for second in seconds]
        found = {index: Path(direct[index]) for index in self._clear(direct)}
        blocked = {index: second for index, second in enumerate(seconds) if index not in found}
        return found | self._by_anchors(first, blocked)

    def _by_anchors(self, first: Shape, seconds: dict[int, Shape]) -> dict[int, Path]:
        """Straight paths that start or end where a shape's outline goes into a solid."""
        starts = self._anchors(first)
        indexes: list[int] = []
        pairs: list[tuple[Point, Point]] = []
        for index, second in seconds.items():
            ends = self._anchors(second)
            pairs += ((start, nearest(second, start)) for start in starts)
            pairs += ((nearest(first, end), end) for end in ends)
            pairs += product(starts, ends)
            indexes += [index] * (len(pairs) - len(indexes))
        longest_first = sorted(self._clear(pairs), key=lambda pair: -dist(*pairs[pair]))
        return {indexes[pair]: Path(pairs[pair]) for pair in longest_first}

    def _clear(self, pairs: list[tuple[Point, Point]]) -> list[int]:
        ends = np.array(pairs).reshape(-1, 2, 2)
        clear: list[int] = np.flatnonzero(self.floor.clear(ends[:, 0], ends[:, 1])).tolist()
        return clear

    @cached_property
    def edges(self) -> tuple[Indexes, Indexes]:
        """The pairs of corners that a taut string can run straight between."""
        return self.floor.facing(*self.floor.corners)

    @cached_property
    def _neighbours(self) -> list[list[tuple[int, float]]]:
        corners = self.floor.corners[0].tolist()
        neighbours: list[list[tuple[int, float]]] = [[] for _ in corners]
        for first, second in zip(*(side.tolist() for side in self.edges), strict=True):
            apart = dist(corners[first], corners[second])
            neighbours[first].append((second, apart))
            neighbours[second].append((first, apart))
        return neighbours

    def _legs(self, shape: Shape) -> Legs:
        corners, slants = self.floor.corners
        anchors = (np.broadcast_to(anchor, corners.shape) for anchor in self._anchors(shape))
        starts = np.array([_nearest(shape, corners), *anchors])
        ends = np.broadcast_to(corners, starts.shape)
        dx, dy = (ends - starts).transpose(2, 0, 1)
        usable: Flags = dx * dy * slants <= TOLERANCE
        usable[usable] = self.floor.clear(starts[usable], ends[usable])
        lengths = np.where(usable, np.hypot(dx, dy), inf)
        best, each = lengths.argmin(0), np.arange(len(corners))
        return Legs(lengths[best, each], starts[best, each])

    def _spread(self, shape: Shape) -> tuple[Floats, list[int]]:
        """Dijkstra's search: how far each corner is from a shape, and the corner before it."""
        reach = self.legs(shape).lengths.tolist()
        before = [-1] * len(reach)
        queue = [(far, corner) for corner, far in enumerate(reach) if far < inf]
        heapify(queue)
        neighbours = self._neighbours
        while queue:
            far, corner = heappop(queue)
            if far > reach[corner]:
                continue
            for neighbour, apart in neighbours[corner]:
                if far + apart < reach[neighbour]:
                    reach[neighbour] = far + apart
                    before[neighbour] = corner
                    heappush(queue, (far + apart, neighbour))
        return np.array(reach), before


def _grazes(corner: Corner, point: Point) -> bool:
    """Whether a line from a point could bend round a corner."""
    x, y, slant = corner
    return (x - point[0]) * (y - point[1]) * slant <= TOLERANCE


def _girth(shape: Shape) -> float:
    """No point of a shape is further from its centre."""
    return shape.width + shape.height if isinstance(shape, Box) else shape.radius + TOLERANCE


def _overlap(first: Shape, second: Shape, reach: float) -> Box:
    """A box round all that is within reach of both shapes."""
    one, other = (shape if isinstance(shape, Box) else shape.square for shape in (first, second))
    return Box(*map(max, one[:2], other[:2]), *map(min, one[2:], other[2:])).grown(reach)


def _nearest(shape: Shape, points: Floats) -> Floats:
    if isinstance(shape, Box):
        return points.clip(shape[:2], shape[2:])
    offsets = points - shape.centre
    away = np.maximum(np.hypot(*offsets.T), max(shape.radius, TOLERANCE))
    return np.asarray(offsets * (shape.radius / away)[:, None] + shape.centre)
