"""Sight between two bases, one line at a time. It gives `View`'s answers, and far sooner.

A battle asks thousands of times, with only a handful of things in the way each time. Arrays cost
more to set up than such a question takes to answer.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations
from math import hypot, sqrt

from deckwright.boarding.board.geometry.floor import Floor, enters_any
from deckwright.boarding.board.geometry.shapes import TOLERANCE, Disc, from_segment
from deckwright.boarding.board.geometry.sight import MODEL_MARGIN
from deckwright.boarding.board.grid import Point

Circle = tuple[float, float, float]  # its centre and radius; a corner has none
Line = tuple[float, float, float]  # a unit normal, and its product with every point of the line
_INSIDE = 0.05  # how far within a base's rim to look for a hidden point


class Glance:
    """From one base to another, past the solids and the blocking models."""

    def __init__(self, floor: Floor, viewer: Disc, target: Disc, blockers: Iterable[Disc]) -> None:
        (x0, y0), (x1, y1) = viewer.centre, target.centre
        self._floor = floor
        self._viewer, self._target = (x0, y0, viewer.radius), (x1, y1, target.radius)
        reach = self._reach = max(viewer.radius, target.radius) + 2 * MODEL_MARGIN
        self._bounds = left, top, right, bottom = (
            min(x0, x1) - reach,
            min(y0, y1) - reach,
            max(x0, x1) + reach,
            max(y0, y1) + reach,
        )
        dx, dy = x1 - x0, y1 - y0
        slack, run, rise = reach * hypot(dx, dy), abs(dx), abs(dy)
        self._blocks = [
            (x, y, wide, high)
            for x, y, wide, high in floor.blocks.meeting(left, top, right, bottom)
            if abs((x - x0) * dy - (y - y0) * dx) <= wide * rise + high * run + slack
        ]
        self._models = [
            (x, y, radius + MODEL_MARGIN)
            for (x, y), radius in blockers
            if left - radius < x < right + radius
            and top - radius < y < bottom + radius
            and from_segment(x, y, x0, y0, dx, dy) < radius + reach
        ]

    def is_visible(self) -> bool:
        viewer, target = self._viewer, self._target
        if self._is_clear(*viewer[:2], *target[:2]):
            return True
        if self._is_walled_off():
            return False
        for first, second in combinations([target, *self._edges()], 2):
            for line in _tangents(first, second):
                start = _foot(viewer, line)
                if start and (end := _foot(target, line)) and self._is_clear(*start, *end):
                    return True
        return False

    def is_fully_visible(self) -> bool | None:
        """None where only a search of every shadow can tell."""
        if not self._blocks and not self._models:
            return True
        edges = self._edges()
        x, y, radius = self._target
        flanks = list(_tangents(self._viewer, (x, y, radius - _INSIDE)))
        for across, down, offset in flanks:
            away = across * x + down * y - offset
            if not self._sees_point(x - across * away, y - down * away, edges):
                return False
        if not self._is_in_a_solid():
            eyes = (self._viewer[:2], *(_foot(self._viewer, line) for line in flanks))
            if any(eye and self._sees_all_from(*eye, edges[1:]) for eye in eyes):
                return True
        return None

    def _is_clear(self, x0: float, y0: float, x1: float, y1: float) -> bool:
        if enters_any(x0, y0, x1, y1, self._blocks):
            return False
        dx, dy = x1 - x0, y1 - y0
        for x, y, radius in self._models:
            if from_segment(x, y, x0, y0, dx, dy) < radius - TOLERANCE:
                return False
        return True

    def _edges(self) -> list[Circle]:
        """What a shadow's edge can touch: the viewer, corners and blockers."""
        x0, y0, _ = self._viewer
        dx, dy = self._target[0] - x0, self._target[1] - y0
        corners = [
            (x, y, 0.0)
            for x, y, _ in self._floor.corners_by_place.meeting(*self._bounds)
            if from_segment(x, y, x0, y0, dx, dy) < self._reach
        ]
        return [self._viewer, *corners, *self._models]

    def _is_walled_off(self) -> bool:
        """Whether one solid lies right across the band between the two bases."""
        blocks = self._blocks
        for line in _tangents(self._viewer, self._target, crossed=False):
            start, end = _foot(self._viewer, line), _foot(self._target, line)
            if not (start and end):
                return False
            blocks = [block for block in blocks if enters_any(*start, *end, (block,))]
        return bool(blocks) and blocks is not self._blocks and not self._is_in_a_solid()

    def _is_in_a_solid(self) -> bool:
        """As a base is when a hatchway has shut on its rim."""
        return any(
            hypot(max(abs(x - cx) - wide, 0), max(abs(y - cy) - high, 0)) < radius - TOLERANCE
            for x, y, radius in (self._viewer, self._target)
            for cx, cy, wide, high in self._blocks
            if abs(x - cx) < wide + radius and abs(y - cy) < high + radius
        )

    def _sees_point(self, x: float, y: float, edges: list[Circle]) -> bool:
        for edge in edges:
            for line in _tangents((x, y, 0.0), edge):
                if (start := _foot(self._viewer, line)) and self._is_clear(*start, x, y):
                    return True
        return False

    def _sees_all_from(self, x: float, y: float, obstacles: list[Circle]) -> bool:
        """Whether nothing at all is in the cone from one point to the target."""
        cx, cy, radius = self._target
        span = hypot(cx - x, cy - y)
        if span <= radius + TOLERANCE or not self._is_clear(x, y, cx, cy):
            return False
        ux, uy, sine = (cx - x) / span, (cy - y) / span, radius / span
        cosine = sqrt(1 - sine * sine)
        for ox, oy, size in obstacles:
            ahead, aside = (ox - x) * ux + (oy - y) * uy, abs((ox - x) * uy - (oy - y) * ux)
            if -size < ahead < span + size and aside * cosine - ahead * sine < size + TOLERANCE:
                return False
        ends = (_foot(self._target, line) for line in _tangents((x, y, 0.0), self._target))
        return all(end and self._is_clear(x, y, *end) for end in ends)


def _tangents(first: Circle, second: Circle, crossed: bool = True) -> Iterator[Line]:
    """The lines that touch both: the outer ones, and those that cross between them."""
    x, y, radius = first
    dx, dy, other = second[0] - x, second[1] - y, second[2]
    span = hypot(dx, dy)
    if span < TOLERANCE:
        return
    dx, dy = dx / span, dy / span
    for reach in (other, -other) if crossed and radius and other else (other,):
        cosine = (reach - radius) / span
        if abs(cosine) > 1:  # they overlap, if only by a model's margin
            cosine = 1.0 if cosine > 0 else -1.0
        sine = sqrt(1 - cosine * cosine)
        for turn in (sine, -sine) if radius or other else (sine,):
            across, down = dx * cosine - dy * turn, dy * cosine + dx * turn
            yield across, down, across * x + down * y - radius


def _foot(base: Circle, line: Line) -> Point | None:
    """The point of a line nearest to a base's centre, if it is on the base."""
    x, y, radius = base
    across, down, offset = line
    away = across * x + down * y - offset
    return (x - across * away, y - down * away) if abs(away) <= radius + TOLERANCE else None
