"""What one round base sees of another, decided exactly.

A clear line between two bases can be slid and turned until it touches two things, each a base or
a corner. So only such common tangents need testing. The clear ones also bound every shadow on the
target: they cut it into cells that are each wholly seen or wholly hidden, and one point of each
cell settles it. Its rim alone would not do, for several blockers can cast a shadow within it.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

import numpy as np

from deckwright.boarding.board.geometry.floor import Flags, Floats, Floor, misses
from deckwright.boarding.board.geometry.shapes import TOLERANCE, Disc, nearest_points
from deckwright.boarding.board.grid import Point

Visibility = Literal["none", "partial", "full"]
# Unlike a solid, a model may not be grazed: no line passes between bases in contact.
MODEL_MARGIN = 4 * TOLERANCE
# A shadow that only touches a base hides none of it, though that margin carries it a hair further.
_SLIVER = 1e-3
_POINTS_AT_ONCE = 256


class View:
    """From one base to another, past the solids and the blocking models."""

    def __init__(self, floor: Floor, viewer: Disc, target: Disc, blockers: Sequence[Disc]) -> None:
        self.viewer, self.target, self.blockers = viewer, target, blockers
        self._floor = floor
        ends = np.array([[viewer.centre], [target.centre]], float)
        self._ends = ends[0], ends[1]
        self._reach = max(viewer.radius, target.radius) + 2 * MODEL_MARGIN
        models = np.array([(*model.centre, model.radius + MODEL_MARGIN) for model in blockers])
        self._models = self._in_the_way(models.reshape(-1, 3))

    @cached_property
    def is_visible(self) -> bool:
        return bool(self.clear(*self._ends)[0]) or len(self.tangents) > 0

    @cached_property
    def visibility(self) -> Visibility:
        if not self.is_visible:
            return "none"
        return "full" if self.hidden_point is None else "partial"

    @cached_property
    def line(self) -> tuple[Point, Point] | None:
        """A clear line from base to base: between their centres, if that one is clear."""
        if self.clear(*self._ends)[0]:
            return nearest_points(self.viewer, self.target)
        if not len(self.tangents):
            return None
        # The mean of the extremes runs down the middle of a gap, if there is only one gap.
        lines = np.concatenate([self.tangents.mean(0, keepdims=True), self.tangents])
        (x0, y0), (x1, y1) = lines[self.clear(lines[:, 0], lines[:, 1]).argmax()].tolist()
        return (x0, y0), (x1, y1)

    @cached_property
    def hidden_point(self) -> Point | None:
        """A point of the target that no point of the viewer sees."""
        points = self._ends[1]
        if self.sees(points)[0]:
            points = _in_each_cell(self.target, self.tangents)
        for start in range(0, len(points), _POINTS_AT_ONCE):
            some = points[start : start + _POINTS_AT_ONCE]
            for x, y in some[~self.sees(some)].tolist():
                return x, y
        return None

    @cached_property
    def tangents(self) -> Floats:
        """The clear common tangents, each as its points nearest to the two centres."""
        circles = np.concatenate([[(*self.target.centre, self.target.radius)], self._edges])
        first, second = np.triu_indices(len(circles), 1)
        normals, offsets = _common_tangents(circles[first], circles[second])
        starts, meets_viewer = _feet(self.viewer, normals, offsets)
        ends, meets_target = _feet(self.target, normals, offsets)
        segments = np.stack([starts, ends], axis=-2)[meets_viewer & meets_target]
        # The tangents of two corners all coincide: keep each line once.
        segments = segments[np.unique(segments.round(7).reshape(-1, 4), True, axis=0)[1]]
        return np.asarray(segments[self.clear(segments[:, 0], segments[:, 1])])

    def sees(self, points: Floats) -> Flags:
        """Which points of the target's base some point of the viewer's base sees."""
        circles = np.column_stack([points, np.zeros(len(points))])
        normals, offsets = _common_tangents(circles[:, None], self._edges[None], sides=(1,))
        starts, usable = _feet(self.viewer, normals, offsets)
        ends = np.broadcast_to(points[:, None], starts.shape)
        usable[usable] = self.clear(starts[usable], ends[usable])
        return np.asarray(usable.any(axis=(0, 2)))

    @cached_property
    def _edges(self) -> Floats:
        """What a shadow's edge can touch, as circles: the viewer, corners and blockers."""
        corners = self._floor.corners[0]
        corners = self._in_the_way(np.column_stack([corners, np.zeros(len(corners))]))
        return np.concatenate([[(*self.viewer.centre, self.viewer.radius)], corners, self._models])

    @cached_property
    def _boxes(self) -> Floats:
        """The solids that could be in the way."""
        (x0, y0), (x1, y1) = self.viewer.centre, self.target.centre
        left, top, right, bottom = self._floor.boxes.T
        near = (left < max(x0, x1) + self._reach) & (right > min(x0, x1) - self._reach)
        near &= (top < max(y0, y1) + self._reach) & (bottom > min(y0, y1) - self._reach)
        return np.asarray(self._floor.boxes[near])

    def _in_the_way(self, circles: Floats) -> Floats:
        away = _distances(*self._ends, circles[:, :2])[0]
        return np.asarray(circles[away < circles[:, 2] + self._reach])

    def clear(self, starts: Floats, ends: Floats) -> Flags:
        """Which segments from the one base to the other meet no solid and no blocker."""
        clear = misses(starts, ends, self._boxes)
        if len(self._models):
            away = _distances(starts[clear], ends[clear], self._models[:, :2])
            clear[clear] = (away >= self._models[:, 2] - TOLERANCE).all(1)
        return clear


def _distances(starts: Floats, ends: Floats, points: Floats) -> Floats:
    """From each segment to each point."""
    dx, dy = (ends - starts).T[:, :, None]
    px, py = points[:, 0] - starts[:, :1], points[:, 1] - starts[:, 1:]
    share = ((px * dx + py * dy) / np.maximum(dx * dx + dy * dy, TOLERANCE**2)).clip(0, 1)
    return np.asarray(np.hypot(px - share * dx, py - share * dy))


def _common_tangents(
    first: Floats, second: Floats, sides: tuple[int, ...] = (1, -1)
) -> tuple[Floats, Floats]:
    """The lines `normal . p = offset` that touch both circles, along a new first axis.

    Where circles overlap and a tangent does not exist, some other line takes its place; that does
    no harm, since every line is tested before it counts.
    """
    apart = second - first
    heading = np.arctan2(apart[..., 1], apart[..., 0])
    span = np.maximum(np.hypot(apart[..., 0], apart[..., 1]), TOLERANCE)
    turns = [
        np.arccos(((side * second[..., 2] - first[..., 2]) / span).clip(-1, 1)) for side in sides
    ]
    angles = np.array([heading + way * turn for turn in turns for way in (1, -1)])
    normals = np.stack([np.cos(angles), np.sin(angles)], axis=-1)
    return normals, (normals * first[..., :2]).sum(-1) - first[..., 2]


def _feet(base: Disc, normals: Floats, offsets: Floats) -> tuple[Floats, Flags]:
    """The point of each line nearest to a base's centre, and whether it is on the base."""
    away = normals[..., 0] * base.centre[0] + normals[..., 1] * base.centre[1] - offsets
    return base.centre - normals * away[..., None], abs(away) <= base.radius + TOLERANCE


def _in_each_cell(base: Disc, tangents: Floats) -> Floats:
    """A point in every cell that the lines cut a base into: beside each piece of each line."""
    radius = base.radius
    # The base is put at the origin.
    feet, along = tangents[:, 1] - base.centre, tangents[:, 1] - tangents[:, 0]
    off_centre, lengths = np.hypot(*feet.T), np.hypot(*along.T)
    cuts = (off_centre < radius - _SLIVER) & (lengths > TOLERANCE)
    feet, along = feet[cuts], along[cuts] / lengths[cuts, None]
    normals = np.column_stack([-along[:, 1], along[:, 0]])
    offsets = (normals * feet).sum(1)
    points = [np.zeros((0, 2))]
    for foot, heading, normal, offset in zip(feet, along, normals, offsets, strict=True):
        half = np.sqrt(radius**2 - offset**2)
        closing = normals @ heading
        crosses = abs(closing) > TOLERANCE**2
        crossings = (offsets - normals @ foot)[crosses] / closing[crosses]
        stops = np.sort([-half, half, *crossings[abs(crossings) < half]])
        middles = foot + heading * ((stops[:-1] + stops[1:]) / 2)[:, None]
        to_lines = abs(middles @ normals.T - offsets)
        to_lines[to_lines < TOLERANCE] = radius
        room = np.minimum(to_lines.min(1), radius - np.hypot(*middles.T))
        step = normal * room[:, None] / 2
        points += [middles + step, middles - step]
    return np.concatenate(points) + base.centre
