"""Where a line may run: the boards, less the solids."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from deckwright.boarding.board.geometry.box_index import BoxIndex
from deckwright.boarding.board.geometry.shapes import (
    TOLERANCE,
    Shape,
    bounds,
    corners_of,
    nearest,
    uncovered,
)
from deckwright.boarding.board.grid import Box, Point

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indexes = NDArray[np.intp]
Block = tuple[float, float, float, float]  # a box's centre and half sizes, less the tolerance
Wall = tuple[float, float, float]  # its middle line: where on one axis, and its ends on the other
Corner = tuple[float, float, float]  # where it is, and its slant

RIM = 50.0  # how much of the table round the boards is filled in as solid
_JOINT = 1e-3  # half the thickness of the box that seals two touching solids
_PROBE = 1e-2  # how far from a corner to look for solid; further than a joint reaches
_STRIP = 300.0
_THICKEST_WALL = 50.0
_PAIRS_AT_ONCE = 150_000  # pairs of points considered in one go, which bounds memory
_AT_ONCE = 24_000  # pairs of a segment and a box tested in one go, to stay in the CPU's cache


class Floor:
    """Everything off the boards is solid, solids that touch are one, and a line may graze them."""

    def __init__(self, boards: Sequence[Box], solids: Iterable[Box]) -> None:
        self.extent = bounds(corner for board in boards for corner in corners_of(board))
        self.solids = merged([*solids, *uncovered(self.extent.grown(RIM), boards)])
        self.boxes = as_array([*self.solids, *_joints(self.solids)])

    def is_clear(self, start: Point, end: Point) -> bool:
        (x0, y0), (x1, y1) = start, end
        near = self.blocks.meeting(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
        return not (near and enters_any(x0, y0, x1, y1, near))

    def parts(self, first: Box, second: Box) -> bool:
        """Whether one wall stops every line between two boxes."""
        return any(
            _is_across(self._walls[axis], axis, one, other)
            for axis in (0, 1)
            for one, other in ((first, second), (second, first))
            if one[axis + 2] < other[axis]
        )

    @cached_property
    def _walls(self) -> tuple[list[Wall], list[Wall]]:
        """Those that lines along each axis meet. Solids that lie end to end are one wall."""
        found: tuple[list[Wall], list[Wall]] = [], []
        for axis, walls in enumerate(found):
            thin = (box for box in self.solids if box[axis + 2] - box[axis] < _THICKEST_WALL)
            for at in {round(box.centre[axis], 3) for box in thin}:
                met = (box for box in self.solids if box[axis] + 1 < at < box[axis + 2] - 1)
                lines = merged(Box(box[1 - axis], at, box[3 - axis], at) for box in met)
                walls += ((at, line.left, line.right) for line in lines)
        return found

    @cached_property
    def blocks(self) -> BoxIndex[Block]:
        low, high = self.boxes[:, :2], self.boxes[:, 2:]
        blocks = np.concatenate([(low + high) / 2, (high - low) / 2 - TOLERANCE], axis=1)
        pairs = zip(self.boxes.tolist(), blocks.tolist(), strict=True)
        return BoxIndex((box, tuple(block)) for box, block in pairs)

    @cached_property
    def corners_by_place(self) -> BoxIndex[Corner]:
        corners = np.column_stack(self.corners).tolist()
        return BoxIndex((Box(x, y, x, y), (x, y, slant)) for x, y, slant in corners)

    def clear(self, starts: Floats, ends: Floats) -> Flags:
        """Which segments enter no solid."""
        if not len(starts):
            return np.zeros(0, bool)
        boxes = self.boxes
        if len(starts) * len(boxes) > _AT_ONCE:
            # Long solids near the starts stop most segments, which then need no more tests.
            away = np.maximum(boxes[:, :2] - starts.max(0), starts.min(0) - boxes[:, 2:])
            inside = np.minimum(boxes[:, 2:], self.extent[2:]) - np.maximum(
                boxes[:, :2], self.extent[:2]
            )
            size = np.where(inside.min(1) > 0, inside.max(1), 0)
            boxes = boxes[np.argsort(2 * away.max(1).clip(0) - size, kind="stable")]
        return misses(starts, ends, boxes)

    @cached_property
    def corners(self) -> tuple[Floats, Floats]:
        """The corners that jut out, where a taut string bends; and each one's slant.

        The slant is 1 where the solid lies towards the top left or bottom right, else -1.
        """
        boxes = as_array(self.solids)
        spots = distinct(boxes[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 2))
        spots = spots[((spots >= self.extent[:2]) & (spots <= self.extent[2:])).all(1)]
        filled = self.quarters(spots)
        juts = filled.sum(0) == 1
        return spots[juts], np.where(filled[0] | filled[3], 1.0, -1.0)[juts]

    def facing(self, points: Floats, slants: Floats) -> tuple[Indexes, Indexes]:
        """The pairs of points with a clear line between them that suits both their slants.

        A slanting line can only graze a corner of the other slant. One along the grid suits any.
        """
        found = [np.zeros((2, 0), np.intp)]
        count = len(points)
        step = max(1, _PAIRS_AT_ONCE // max(count, 1))
        x, y = points.T
        # Neighbours go together, since the same few solids stop most of their lines.
        order = np.lexsort((y, x // _STRIP))
        for top in range(0, count, step):
            rows = order[top : top + step, None]
            lean = (x[rows] - x) * (y[rows] - y)
            suits = (lean * slants[rows] <= TOLERANCE) & (lean * slants <= TOLERANCE)
            first, second = np.nonzero(suits & (rows < np.arange(count)))
            first = rows[first, 0]
            clear = self.clear(points[first], points[second])
            found.append(np.array([first[clear], second[clear]]))
        first, second = np.concatenate(found, axis=1)
        return first, second

    def quarters(self, points: Floats) -> Flags:
        """Whether there is solid to the top left, top right, bottom left and bottom right."""
        left, top, right, bottom = self.boxes.T
        x, y = points[:, :1], points[:, 1:]
        across = [(left < x + step) & (x + step < right) for step in (-_PROBE, _PROBE)]
        down = [(top < y + step) & (y + step < bottom) for step in (-_PROBE, _PROBE)]
        return np.array([(row & column).any(1) for row in down for column in across])

    def near(self, box: Box) -> list[Box]:
        """The solids that touch or overlap a box."""
        return list(self._solids_by_place.meeting(*box.grown(TOLERANCE)))

    @cached_property
    def _solids_by_place(self) -> BoxIndex[Box]:
        return BoxIndex((box, box) for box in self.solids)

    def anchors(self, shape: Shape) -> list[Point]:
        """Where a shape's outline goes into a solid: a path to the shape may have to end there."""
        if isinstance(shape, Box):
            overlapped = [box for box in self.near(shape) if shape.overlaps(box)]
            return sorted({nearest(shape, at) for box in overlapped for at in corners_of(box)})
        return [
            point
            for box in self.near(shape.square)
            if shape.overlaps(box)
            for point in _on_circle(box, *shape)
        ]


def as_array(boxes: Sequence[Box]) -> Floats:
    return np.array(boxes, float).reshape(-1, 4)


def distinct(points: Floats) -> Floats:
    """Each point once, from left to right."""
    return np.unique(np.ascontiguousarray(points).view(complex)).view(float).reshape(-1, 2)


def touching(boxes: Floats, box: Box) -> Flags:
    reach = box.grown(TOLERANCE)
    return np.asarray(((boxes[:, :2] <= reach[2:]) & (boxes[:, 2:] >= reach[:2])).all(1))


def _is_across(walls: Iterable[Wall], axis: int, before: Box, after: Box) -> bool:
    """Whether every line from one box to the other crosses one of the walls, clear of its ends."""
    low, high = 1 - axis, 3 - axis
    for at, start, end in walls:
        if before[axis + 2] < at < after[axis]:
            # How far along a line the wall can come: at least, and at most.
            shares = [
                (at - before[side]) / (after[side] - before[side]) for side in (axis + 2, axis)
            ]
            if all(
                start + 1 < before[low] + (after[low] - before[low]) * share
                and before[high] + (after[high] - before[high]) * share < end - 1
                for share in shares
            ):
                return True
    return False


def enters_any(x0: float, y0: float, x1: float, y1: float, blocks: Iterable[Block]) -> bool:
    """The test of `misses`, for one segment."""
    x, y, dx, dy = (x0 + x1) / 2, (y0 + y1) / 2, (x1 - x0) / 2, (y1 - y0) / 2
    run, rise = abs(dx), abs(dy)
    is_point = run + rise < TOLERANCE
    for cx, cy, wide, high in blocks:
        cx, cy = cx - x, cy - y
        if (
            abs(cx) < wide + run
            and abs(cy) < high + rise
            and (is_point or abs(cx * dy - cy * dx) < wide * rise + high * run)
        ):
            return True
    return False


def misses(starts: Floats, ends: Floats, boxes: Floats) -> Flags:
    """Which segments enter none of the boxes: one of three axes separates them from each."""
    x, y = ((starts + ends) / 2).T
    dx, dy = ((ends - starts) / 2).T
    half = np.hypot(dx, dy)
    is_point = half < TOLERANCE
    half[is_point] = 1.0
    ux, uy = np.where(is_point, 1.0, dx / half), dy / half
    rows = np.array([x, y, abs(dx), abs(dy), ux, uy, abs(ux), abs(uy)])
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    sizes = (boxes[:, 2:] - boxes[:, :2]) / 2 - TOLERANCE
    columns = np.concatenate([centres, sizes], axis=1).T[:, :, None]
    alive = np.arange(len(starts))
    done = 0
    while done < len(boxes) and len(alive):
        count = max(4, _AT_ONCE // len(alive))
        cx, cy, wide, high = columns[:, done : done + count]
        x, y, dx, dy, ux, uy, run, rise = rows
        cx, cy = cx - x, cy - y
        enters = abs(cx * uy - cy * ux) < wide * rise + high * run
        enters &= abs(cx) < wide + dx
        enters &= abs(cy) < high + dy
        kept = np.flatnonzero(~enters.any(0))
        alive, rows = alive[kept], rows[:, kept]
        done += count
    result = np.zeros(len(starts), bool)
    result[alive] = True
    return result


def merged(boxes: Iterable[Box]) -> list[Box]:
    """The same solid in fewer boxes: those in line that touch become one."""
    result = list(boxes)
    for _ in "across", "down":
        lines: dict[Point, list[list[float]]] = defaultdict(list)
        for left, top, right, bottom in sorted(result):
            line = lines[top, bottom]
            if line and left <= line[-1][1] + TOLERANCE:
                line[-1][1] = max(line[-1][1], right)
            else:
                line.append([left, right])
        # Turned over, so that the second pass merges the other way and turns them back.
        result = [
            Box(top, left, bottom, right)
            for (top, bottom), line in lines.items()
            for left, right in line
        ]
    return result


def gaps(
    solids: Sequence[Box], narrower_than: float, wider_than: float = -TOLERANCE
) -> Iterator[Box]:
    """The box between each two solids that are this close; by default, those that touch too."""
    boxes = as_array(solids)
    left, top, right, bottom = boxes.T
    x0, x1 = np.maximum.outer(left, left), np.minimum.outer(right, right)
    y0, y1 = np.maximum.outer(top, top), np.minimum.outer(bottom, bottom)
    across, down = x0 - x1, y0 - y1
    close = np.maximum(across, down)
    for pair in zip(
        *np.nonzero(np.triu((wider_than < close) & (close < narrower_than), 1)), strict=True
    ):
        apart = sqrt(max(across[pair], 0) ** 2 + max(down[pair], 0) ** 2)
        if apart < narrower_than:
            yield bounds([(x0.item(pair), y0.item(pair)), (x1.item(pair), y1.item(pair))])


def _joints(solids: Sequence[Box]) -> Iterator[Box]:
    """A box over each edge or corner that two solids share, so that no line slips through."""
    for left, top, right, bottom in gaps(solids, TOLERANCE):
        across = _JOINT if right - left <= TOLERANCE else 0
        down = _JOINT if bottom - top <= TOLERANCE else 0
        yield Box(left - across, top - down, right + across, bottom + down)


def _on_circle(box: Box, centre: Point, radius: float) -> Iterator[Point]:
    cx, cy = centre
    for sign in (-1, 1):
        for x in (box.left, box.right):
            y = cy + sign * sqrt(max(radius**2 - (x - cx) ** 2, 0))
            if abs(x - cx) <= radius and box.top <= y <= box.bottom:
                yield x, y
        for y in (box.top, box.bottom):
            x = cx + sign * sqrt(max(radius**2 - (y - cy) ** 2, 0))
            if abs(y - cy) <= radius and box.left <= x <= box.right:
                yield x, y
