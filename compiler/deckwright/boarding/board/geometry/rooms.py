"""The parts of a floor that solids cut off from one another."""

from collections.abc import Iterable

import numpy as np

from deckwright.boarding.board.geometry.floor import Floor, as_array
from deckwright.boarding.board.geometry.shapes import TOLERANCE, Disc, Shape
from deckwright.boarding.board.grid import Box


class Rooms:
    """The free floor as boxes, each with the number of its room."""

    def __init__(self, floor: Floor) -> None:
        # Between the lines on which solids begin and end, a cell is wholly free or wholly solid.
        solids = as_array(floor.solids).round(6)
        xs, columns = np.unique(solids[:, ::2], return_inverse=True)
        ys, rows = np.unique(solids[:, 1::2], return_inverse=True)
        free = np.ones((len(ys) - 1, len(xs) - 1), bool)
        spans = zip(columns.reshape(-1, 2).tolist(), rows.reshape(-1, 2).tolist(), strict=True)
        for (left, right), (top, bottom) in spans:
            free[top:bottom, left:right] = False
        row, changes = np.nonzero(np.diff(free, axis=1, prepend=False, append=False))
        row, first, last = row[::2], changes[::2], changes[1::2]
        self._boxes = np.column_stack([xs[first], ys[row], xs[last], ys[row + 1]])
        runs = np.cumsum(np.diff(free, axis=1, prepend=False) & free).reshape(free.shape) - 1
        joined = free[:-1] & free[1:]
        pairs = set(zip(runs[:-1][joined].tolist(), runs[1:][joined].tolist(), strict=True))
        self._numbers = np.array(_components(len(row), pairs), int)

    def under(self, *shapes: Shape) -> frozenset[int]:
        """The rooms that the shapes lie over, if only in part."""
        found: set[int] = set()
        low, high = self._boxes[:, :2], self._boxes[:, 2:]
        for shape in shapes:
            if isinstance(shape, Disc):
                away = np.hypot(*(np.clip(shape.centre, low, high) - shape.centre).T)
                over = away < max(shape.radius - TOLERANCE, TOLERANCE)
            else:
                inside = shape.grown(-TOLERANCE)
                over = ((low < inside[2:]) & (high > inside[:2])).all(1)
            found.update(self._numbers[over].tolist())
        return frozenset(found)

    def boxes(self, room: int) -> list[Box]:
        return [Box(*box) for box in self._boxes[self._numbers == room].tolist()]


def _components(count: int, pairs: Iterable[tuple[int, int]]) -> list[int]:
    """For each of so many things, the first one that a chain of pairs joins it to."""
    parents = list(range(count))

    def root(thing: int) -> int:
        while parents[thing] != thing:
            parents[thing] = parents[parents[thing]]
            thing = parents[thing]
        return thing

    for pair in pairs:
        low, high = sorted(map(root, pair))
        parents[high] = low
    return [root(thing) for thing in range(count)]
