"""How one half of a table follows from the other."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from deckwright.boarding.board.grid import Edge, Grid, Vertex, Zone

N = TypeVar("N", int, float)
Turn = Literal["mirror", "half-turn"]


@dataclass(frozen=True)
class Symmetry:
    """A map of the grid onto itself, and the names that change places under it."""

    by: Turn
    flips_x: bool
    flips_y: bool
    last: Vertex
    swaps: tuple[tuple[str, str], ...] = ()  # each pair both ways round

    @classmethod
    def of(cls, by: Turn, grid: Grid) -> "Symmetry":
        """A mirror lies between top and bottom, or between the boards of a single row."""
        sideways = grid.down == 1 and grid.across > 1
        half_turn = by == "half-turn"
        return cls(by, half_turn or sideways, half_turn or not sideways, grid.last)

    def point(self, point: tuple[N, N]) -> tuple[N, N]:
        """The image of a point of the grid."""
        x, y = point
        return self.last[0] - x if self.flips_x else x, self.last[1] - y if self.flips_y else y

    def edge(self, edge: Edge) -> Edge:
        first, second = edge.ends
        return Edge.between(self.point(first), self.point(second))

    def zone(self, zone: Zone) -> Zone:
        x, y = self.point(zone)
        return x - self.flips_x, y - self.flips_y

    def twin(self, name: str) -> str:
        """The name of the image of a marker, region, hatchway or wall."""
        return dict(self.swaps).get(name, name)
