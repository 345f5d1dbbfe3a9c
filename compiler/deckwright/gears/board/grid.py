"""The squares of a tile and the edges between them."""

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from deckwright.core.located import Span

Square = tuple[int, int]  # across and down from the tile's top-left corner
Heading = tuple[int, int]

NORTH, EAST, SOUTH, WEST = HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Edge(NamedTuple):
    """The side of a square, by its middle in half squares: so both neighbours name it alike."""

    x: int
    y: int

    @classmethod
    def of(cls, square: Square, heading: Heading) -> "Edge":
        return cls(2 * square[0] + 1 + heading[0], 2 * square[1] + 1 + heading[1])

    @property
    def is_across(self) -> bool:
        return self.y % 2 == 0

    @property
    def ends(self) -> tuple[Square, Square]:
        """Its two corners, in squares."""
        return (self.x // 2, self.y // 2), ((self.x + 1) // 2, (self.y + 1) // 2)

    @property
    def squares(self) -> tuple[Square, Square]:
        """The squares above and below it, or left and right of it."""
        return ((self.x - 1) // 2, (self.y - 1) // 2), (self.x // 2, self.y // 2)


class Barrier(Enum):
    WALL = "wall"
    COVER = "cover"
    ELEVATION = "elevation"


@dataclass(frozen=True)
class Doorway:
    """A tile's entrance or exit: a row of squares that open through its rim."""

    squares: tuple[Square, ...]
    outwards: Heading

    @property
    def edges(self) -> list[Edge]:
        return [Edge.of(square, self.outwards) for square in self.squares]

    @cached_property
    def middle(self) -> tuple[int, int]:
        """In half squares."""
        first, last = self.edges[0], self.edges[-1]
        return (first.x + last.x) // 2, (first.y + last.y) // 2


@dataclass(frozen=True, kw_only=True)
class Grid:
    """A tile's plan as read. A square that is not `floor` is solid."""

    across: int
    down: int
    floor: dict[Square, str]  # each square's area, by letter
    barriers: dict[Edge, Barrier]
    arrows: dict[Edge, Heading]  # the way across an elevation border
    cover_spaces: tuple[Square, ...]
    holes: tuple[Square, ...]
    equipment: Square | None
    entrance: Doorway
    exit: Doorway
    # Where each was drawn.
    square_spans: dict[Square, Span] = field(default_factory=dict, compare=False, repr=False)
    edge_spans: dict[Edge, Span] = field(default_factory=dict, compare=False, repr=False)

    def barrier(self, square: Square, heading: Heading) -> Barrier | None:
        """What lies between a square and its neighbour. Solid squares and the rim are walls."""
        if beside(square, heading) not in self.floor:
            return Barrier.WALL
        return self.barriers.get(Edge.of(square, heading))

    def can_step(self, square: Square, heading: Heading) -> bool:
        barrier = self.barrier(square, heading)
        if barrier is Barrier.ELEVATION:
            return self.arrows.get(Edge.of(square, heading)) == heading
        return barrier is not Barrier.WALL

    def squares_of(self, letter: str) -> list[Square]:
        return [square for square, area in self.floor.items() if area == letter]


def beside(square: Square, heading: Heading) -> Square:
    return square[0] + heading[0], square[1] + heading[1]


def opposite(heading: Heading) -> Heading:
    return -heading[0], -heading[1]


def turned(point: tuple[int, int], turns: int) -> tuple[int, int]:
    """`point` after so many quarter turns clockwise about the origin."""
    x, y = point
    return ((x, y), (-y, x), (-x, -y), (y, -x))[turns % 4]
