"""What an author has drawn or listed, with the place in the file of each thing."""

from dataclasses import dataclass, field
from typing import Literal

from deckwright.boarding.board.grid import Edge, Point, Vertex, Zone
from deckwright.boarding.board.pieces import Piece
from deckwright.core.located import Span

Stretch = Literal["wall", "closed", "open"]  # a plain wall, or a hatchway and how it starts


@dataclass
class Sketch:
    walls: dict[Edge, tuple[Stretch, Span]] = field(default_factory=dict)
    pieces: dict[Piece, Span] = field(default_factory=dict)  # none in a plan
    wall_ends: dict[Vertex, Span] = field(default_factory=dict)
    markers: dict[str, tuple[Point, Span]] = field(default_factory=dict)
    regions: dict[str, dict[Zone, Span]] = field(default_factory=dict)

    @property
    def hatchways(self) -> dict[Edge, bool]:
        """For each edge with a wall, whether it has a hatchway."""
        return {edge: stretch != "wall" for edge, (stretch, _) in self.walls.items()}
