"""Where chained tiles lie on the table."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from deckwright.gears.board.grid import HEADINGS, Doorway, Grid, turned

Box = tuple[int, int, int, int]  # left, top, right, bottom


class Placement(NamedTuple):
    """A turn about a tile's top-left corner, then a shift. Lengths are in half squares."""

    turns: int = 0
    x: int = 0
    y: int = 0

    def point(self, point: tuple[int, int]) -> tuple[int, int]:
        x, y = turned(point, self.turns)
        return x + self.x, y + self.y

    def then(self, outer: "Placement") -> "Placement":
        return Placement((self.turns + outer.turns) % 4, *outer.point((self.x, self.y)))

    def box(self, grid: Grid) -> Box:
        x, y = self.point((2 * grid.across, 2 * grid.down))
        return min(x, self.x), min(y, self.y), max(x, self.x), max(y, self.y)


UNMOVED = Placement()


def against(moving: Doorway, fixed: Doorway) -> Placement:
    """Turns and shifts a tile so that its doorway meets another's, middle to middle."""
    turns = (HEADINGS.index(fixed.outwards) + 2 - HEADINGS.index(moving.outwards)) % 4
    x, y = turned(moving.middle, turns)
    return Placement(turns, fixed.middle[0] - x, fixed.middle[1] - y)


def chained(grids: Sequence[Grid], first: Placement = UNMOVED) -> list[Placement]:
    """Each tile's placement when its entrance meets the exit of the tile before."""
    placements = [first]
    for before, grid in pairwise(grids):
        placements.append(against(grid.entrance, before.exit).then(placements[-1]))
    return placements[: len(grids)]


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
