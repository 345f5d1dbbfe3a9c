"""The table as a fine lattice of points, on which a set of points is one integer.

Shifting that integer moves every point of the set at once, so finding all that a base can reach
takes a few hundred operations. A mask of clear points leaves enough room that the straight step
between two neighbours is clear too.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from math import ceil, dist, floor, hypot, sqrt

import numpy as np

from deckwright.boarding.board.battlefield import Battlefield, Hatchway
from deckwright.boarding.board.geometry.doorways import threshold
from deckwright.boarding.board.geometry.floor import Flags, Floats
from deckwright.boarding.board.geometry.shapes import corners_of, uncovered
from deckwright.boarding.board.geometry.space import space_of
from deckwright.boarding.board.grid import ZONES_ACROSS, ZONES_DOWN, Box, Edge, Grid, Point

Cell = int  # a point of the lattice, counted in reading order
Mask = int  # a set of cells, with one bit for each

STEPS = 8  # to a zone's side; even, so that a row of points runs through each hatchway
STRAIGHT, DIAGONAL = 2, 3  # what a step costs, in half steps: never less than its length
NEARBY = 170.0  # millimetres
_USUAL_RADIUS = 16.0
DECIMALS = 3  # of a point on the grid, as a script writes it


class Lattice:
    def __init__(self, field: Battlefield) -> None:
        self.field, grid = field, field.grid
        self.step = grid.sizes.zone / STEPS
        self.xs = [grid.to_mm((x, 0))[0] for x in _lines(grid, grid.last[0], ZONES_ACROSS)]
        self.ys = [grid.to_mm((0, y))[1] for y in _lines(grid, grid.last[1], ZONES_DOWN)]
        self.width = len(self.xs) + 1  # a spare column, so that no step wraps round
        self.size = self.width * len(self.ys)
        self._x, self._y = np.meshgrid(self.xs, self.ys, sparse=True)
        self._shape = len(self.ys), len(self.xs)
        self._solids = space_of(field, (door.edge for door in field.hatchways)).floor.solids
        self.everywhere = self.mask_of(np.ones(self._shape, bool))
        self.disc = lru_cache(8192)(self._disc)
        self.passable = lru_cache(2048)(self._passable)
        self.standable = lru_cache(256)(self._standable)
        self.touching = lru_cache(256)(self._touching)
        self.inside = lru_cache(256)(self._inside)
        self.in_file = cache(self._in_file)
        self.doors_near = cache(self._doors_near)
        self.lane = cache(self._lane)
        self.doorways = cache(self._doorways)
        self._fixed = cache(self._clear_of_solids)
        self._line = cache(self._cover)

    # Cells and points

    def point(self, cell: Cell) -> Point:
        return self.xs[cell % self.width], self.ys[cell // self.width]

    def cell(self, point: Point) -> Cell:
        """The nearest."""
        return _nearest(self.ys, point[1]) * self.width + _nearest(self.xs, point[0])

    def written(self, point: Point) -> Point:
        """A point in millimetres as an action gives it: on the grid, and rounded."""
        x, y = self.field.grid.to_grid(point)
        return round(x, DECIMALS), round(y, DECIMALS)

    def snapped(self, point: Point) -> Point:
        """Where a base really stands when it is sent to a point."""
        return self.field.grid.to_mm(self.written(point))

    def mask_of(self, flags: Flags) -> Mask:
        padded = np.pad(flags, ((0, 0), (0, 1)))
        return int.from_bytes(np.packbits(padded, bitorder="little").tobytes(), "little")

    def flags_of(self, mask: Mask) -> Flags:
        """One for each cell."""
        packed = np.frombuffer(mask.to_bytes(self.size // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, bitorder="little").view(bool)

    # Masks

    def _disc(self, centre: Point, radius: float) -> Mask:
        (x, y), xs, ys = centre, self.xs, self.ys
        first, mask = bisect_left(ys, y - radius), 0
        for row in range(first, bisect_right(ys, y + radius)):
            half = sqrt(max(radius * radius - (ys[row] - y) ** 2, 0))
            run = (1 << bisect_right(xs, x + half)) - (1 << bisect_left(xs, x - half))
            mask |= run << (row - first) * self.width
        return mask << first * self.width

    def padded(self, radius: float) -> float:
        """How far two neighbours must be from a centre for the step between them to clear it."""
        return hypot(radius, 0.73 * self.step)

    def beyond(self, door: Hatchway, point: Point) -> Mask:
        """All that is on the other side of a hatchway's line."""
        axis = 0 if door.edge.down else 1
        side = -1 if point[axis] < door.centre[axis] else 1
        far = [-1e6, -1e6, 1e6, 1e6]
        far[axis + 1 + side] = door.centre[axis]
        return self.touching((Box(*far),), 0)

    def _touching(self, boxes: tuple[Box, ...], radius: float) -> Mask:
        """Where a base overlaps the boxes, or would on a step to a neighbour."""
        hit = np.zeros(self._shape, bool)
        for box in boxes:
            near = box.grown(self.padded(radius))
            rows = slice(bisect_left(self.ys, near.top), bisect_right(self.ys, near.bottom))
            hit[rows] |= self._away(box, rows) <= max(radius - 1e-7, 0)
            for x, y in corners_of(box) if radius else ():
                hit[rows] |= np.hypot(self._x - x, self._y[rows] - y) < self.padded(radius)
        return self.mask_of(hit)

    def _inside(self, boxes: tuple[Box, ...], radius: float) -> Mask:
        """Where a base is wholly within the boxes."""
        outside = uncovered(self.field.grid.table.grown(radius), boxes)
        return self.mask_of(np.all([self._away(box) >= radius for box in outside], axis=0))

    def _away(self, box: Box, rows: slice = slice(None)) -> Floats:
        x, y = self._x, self._y[rows]
        return np.asarray(
            np.hypot(x.clip(box.left, box.right) - x, y.clip(box.top, box.bottom) - y)
        )

    def _clear_of_solids(self, radius: float) -> tuple[Mask, Mapping[Edge, tuple[Mask, Mask]]]:
        """With every hatchway open; and what each takes away when shut, and from standing room."""
        clear = self.everywhere & ~self._touching(tuple(self._solids), radius)
        doors = {
            door.edge: (
                self._touching((door.opening,), radius),
                self.mask_of(self._away(threshold(door)) < radius),
            )
            for door in self.field.hatchways
        }
        return clear, doors

    def _lane(self, door: Hatchway, radius: float) -> Mask:
        """The line through a hatchway, along which a base of any width may squeeze."""
        length = 2 * (radius + self.step)
        size = (length, 1.0) if door.edge.down else (1.0, length)
        lane = self.mask_of(self._away(Box.around(door.centre, *size)) == 0)
        on_boards = self.inside(self.field.grid.boards, radius)
        return lane & on_boards & self._fixed(0)[0]

    def _passable(self, radius: float, open_edges: frozenset[Edge]) -> Mask:
        """Where a base may be in the course of a move. With no radius, where a line may run."""
        mask, doors = self._fixed(radius)
        for door in self.field.hatchways:
            if door.edge in open_edges:
                mask |= self.lane(door, radius) if radius else 0
            else:
                mask &= ~doors[door.edge][0]
        return mask

    def _standable(self, radius: float, open_edges: frozenset[Edge]) -> Mask:
        mask, doors = self._fixed(radius)
        for edge, (shut, astride) in doors.items():
            mask &= ~(astride if edge in open_edges else shut)
        return mask

    def _doorways(self, radius: float) -> Mask:
        """Where a base would stand in the way of others who need a hatchway."""
        width = 2 * self.padded(radius + max(radius, _USUAL_RADIUS))
        doors = (door for door in self.field.hatchways if not door.breach)
        boxes = (self.field.along(door.edge, width, width + 2 * self.step) for door in doors)
        return self.touching(tuple(boxes), 0)

    def _in_file(self, radius: float) -> Mask:
        """Where a base is squarely before a hatchway or behind it, and so can be first through."""
        return union(self.lane(door, 2 * radius) for door in self.field.hatchways)

    def _doors_near(self, cell: Cell) -> frozenset[Edge]:
        """The hatchways that can matter to what is within a few inches of a base."""
        doors, point = self.field.hatchways, self.point(cell)
        return frozenset(door.edge for door in doors if dist(door.centre, point) < NEARBY)

    def grown(self, mask: Mask) -> Mask:
        """With the eight neighbours of each cell."""
        wide = mask | mask << 1 | mask >> 1
        return (wide | wide << self.width | wide >> self.width) & self.everywhere

    # Ways

    def cost(self, millimetres: float) -> int:
        """The most that a way may cost, if it is to be no longer than this."""
        return floor(millimetres * STRAIGHT / self.step)

    def flood(self, seeds: Mapping[int, Mask], free: Mask, most: int) -> list[Mask]:
        """For each cost up to `most`, the cells reached for no more. Seeds go by their cost."""
        width, last_seed = self.width, max(seeds, default=0)
        # The rows that it cannot reach are dropped, for the sake of shorter integers.
        every = union(seeds.values())
        skipped = max(0, (every & -every).bit_length() - (most // STRAIGHT + 2) * width)
        free >>= skipped
        reached, layers = 0, []
        one = two = three = 0  # what the last three costs added
        for cost in range(most + 1):
            aside = three << 1 | three >> 1 | two
            new = (aside << width | aside >> width | two << 1 | two >> 1) & free
            if cost <= last_seed:
                new |= seeds.get(cost, 0) >> skipped
            elif not (new or one or two):
                layers += [reached << skipped] * (most + 1 - cost)
                break
            free ^= free & new
            reached |= new
            layers.append(reached << skipped)
            one, two, three = new, one, two
        return layers

    def way(self, layers: list[Mask], free: Mask, end: Cell) -> list[Cell]:
        """The bends of a short way to a cell of a flood, from the seed at which it starts."""
        width = self.width
        steps = [(move, STRAIGHT) for move in (1, -1, width, -width)]
        steps += [(move, DIAGONAL) for move in (width + 1, width - 1, 1 - width, -1 - width)]
        cost = first_meeting(layers, 1 << end)
        cells = [end]
        while True:
            for index, (move, price) in enumerate(steps):
                cell = cells[-1] + move
                if cost >= price and cell >= 0 and layers[cost - price] >> cell & 1:
                    # Going on in the same direction makes for fewer bends.
                    steps.insert(0, steps.pop(index))
                    cells.append(cell)
                    cost -= price
                    break
            else:
                return self._pulled(cells[::-1], free)

    def _pulled(self, cells: list[Cell], free: Mask) -> list[Cell]:
        """A way pulled taut."""
        bends, start = [cells[0]], 0
        while start < len(cells) - 1:
            end = len(cells) - 1
            while end > start + 1 and not self.is_straight(cells[start], cells[end], free):
                end -= 1
            bends.append(cells[end])
            start = end
        return bends

    def is_straight(self, start: Cell, end: Cell, free: Mask) -> bool:
        """Whether a base can go straight from one cell to another."""
        (top, x0), (bottom, x1) = sorted((divmod(start, self.width), divmod(end, self.width)))
        line = self._line(x1 - x0, bottom - top)
        return (free >> top * self.width + min(x0, x1)) & line == line

    def _cover(self, across: int, down: int) -> Mask:
        """The cells on either side of a line, from the top left of the box round it."""
        count, left, mask = max(abs(across), down, 1), min(across, 0), 0
        for index in range(count + 1):
            x, y = across * index / count - left, down * index / count
            for column, row in ((floor(x), floor(y)), (ceil(x), ceil(y))):
                mask |= 1 << row * self.width + column
        return mask


def first_meeting(layers: list[Mask], mask: Mask) -> int:
    """The least cost at which a flood reaches a cell of a mask; its length if it never does."""
    return bisect_left(layers, True, key=lambda layer: bool(layer & mask))


def cells_of(mask: Mask) -> Iterator[Cell]:
    while mask:
        cell = mask.bit_length() - 1
        yield cell
        mask ^= 1 << cell


def union(masks: Iterable[Mask]) -> Mask:
    whole = 0
    for mask in masks:
        whole |= mask
    return whole


def _lines(grid: Grid, last: int, zones: int) -> list[float]:
    """Where the lattice's rows or columns lie on the grid. A seam gets as many as fit."""
    seam = grid.to_mm((ZONES_ACROSS + 1, 0))[0] - grid.to_mm((ZONES_ACROSS, 0))[0]
    in_seam = max(1, round(seam * STEPS / grid.sizes.zone))
    counts = (in_seam if square % (zones + 1) == zones else STEPS for square in range(last))
    lines = [n + index / count for n, count in enumerate(counts) for index in range(count)]
    return [round(line, DECIMALS) for line in (*lines, last)]


def _nearest(values: list[float], value: float) -> int:
    index = bisect_left(values, value, 1, len(values) - 1)
    return index - (value - values[index - 1] < values[index] - value)
