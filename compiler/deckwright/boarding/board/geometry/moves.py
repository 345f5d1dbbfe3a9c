"""What a base meets as it is pushed along waypoints."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import dist, inf, sqrt

from deckwright.boarding.board.geometry.shapes import TOLERANCE, Disc, Shape, between, corners_of
from deckwright.boarding.board.grid import Box, Point

Stretch = tuple[float, float]  # of a route, in millimetres from its start


def contact(route: Sequence[Point], radius: float, shape: Shape) -> list[Stretch]:
    """The stretches of a route along which a base overlaps a shape, in order."""
    stretches: list[Stretch] = []
    travelled = 0.0
    for start, end in pairwise(route):
        leg = dist(start, end)
        if leg <= TOLERANCE:
            continue
        heading = (end[0] - start[0]) / leg, (end[1] - start[1]) / leg
        if _passes_wide(start, heading, leg, radius - TOLERANCE, shape):
            travelled += leg
            continue
        spans = [span for span in _spans(start, heading, radius - TOLERANCE, shape) if span]
        # The grown shape is convex, so its parts make one span between them.
        enters = max(min((span[0] for span in spans), default=inf), 0)
        leaves = min(max((span[1] for span in spans), default=-inf), leg)
        if enters < leaves:
            joined = stretches and travelled + enters <= stretches[-1][1] + TOLERANCE
            first = stretches.pop()[0] if joined else travelled + enters
            stretches.append((first, travelled + leaves))
        travelled += leg
    return stretches


def outside(stretches: Iterable[Stretch], excused: Sequence[Stretch]) -> list[Stretch]:
    """The stretches that are not wholly excused, each from the first place where it is not."""
    left = []
    for start, end in stretches:
        for excuse in sorted(excused):
            if excuse[0] - TOLERANCE <= start:
                start = max(start, excuse[1])
        if start < end - TOLERANCE:
            left.append((start, end))
    return left


def point_along(route: Sequence[Point], far: float) -> Point:
    for start, end in pairwise(route):
        leg = dist(start, end)
        if 0 < leg >= far:
            return between(start, end, far / leg)
        far -= leg
    return route[-1]


def _passes_wide(start: Point, heading: Point, leg: float, reach: float, shape: Shape) -> bool:
    """A quick test that settles most legs: the shape is well to one side, behind or beyond."""
    (x, y), (ux, uy) = start, heading
    if isinstance(shape, Disc):
        (cx, cy), along = shape
        across = along
    else:
        left, top, right, bottom = shape
        x1, y1 = x + ux * leg, y + uy * leg
        if (
            max(left - max(x, x1), min(x, x1) - right, top - max(y, y1), min(y, y1) - bottom)
            > reach
        ):
            return True
        cx, cy = (left + right) / 2, (top + bottom) / 2
        along = (right - cx) * abs(ux) + (bottom - cy) * abs(uy)
        across = (right - cx) * abs(uy) + (bottom - cy) * abs(ux)
    ahead, aside = (cx - x) * ux + (cy - y) * uy, (cx - x) * uy - (cy - y) * ux
    return abs(aside) > across + reach or abs(ahead - leg / 2) > leg / 2 + along + reach


def _spans(start: Point, heading: Point, reach: float, shape: Shape) -> Iterator[Stretch | None]:
    """Where a ray is inside each part of a shape that has grown by `reach`."""
    if isinstance(shape, Disc):
        yield _through_circle(start, heading, shape.centre, shape.radius + reach)
    else:
        grown = shape.grown(reach)
        yield _through_box(start, heading, shape._replace(left=grown.left, right=grown.right))
        yield _through_box(start, heading, shape._replace(top=grown.top, bottom=grown.bottom))
        yield from (_through_circle(start, heading, at, reach) for at in corners_of(shape))


def _through_circle(start: Point, heading: Point, centre: Point, radius: float) -> Stretch | None:
    dx, dy = centre[0] - start[0], centre[1] - start[1]
    ahead, aside = dx * heading[0] + dy * heading[1], dx * heading[1] - dy * heading[0]
    if abs(aside) >= radius:
        return None
    half = sqrt(radius**2 - aside**2)
    return ahead - half, ahead + half


def _through_box(start: Point, heading: Point, box: Box) -> Stretch | None:
    enters, leaves = -inf, inf
    for at, speed, low, high in zip(start, heading, box[:2], box[2:], strict=True):
        if speed:
            first, last = sorted(((low - at) / speed, (high - at) / speed))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not low < at < high:
            return None
    return (enters, leaves) if enters < leaves else None
