"""Wall pieces, in the box and on the table, and the pillars that follow from them."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from deckwright.boarding.board.grid import Edge, Sizes, Vertex, edges_along, vertices_along

PILLAR_HALF = "pillar-half"
WALL_END = "wall-end"


class PieceType(NamedTuple):
    """A kind of wall piece."""

    code: str
    hatchways: tuple[bool, ...]  # for each zone of its length, from its `from` end
    pillared: bool
    id: str = ""  # of its document

    @property
    def length(self) -> int:
        return len(self.hatchways)


@dataclass(frozen=True)
class TerrainKit:
    """What a layout is built from."""

    sizes: Sizes
    types: tuple[PieceType, ...]  # those that may be chosen, even with none in stock
    stock: tuple[tuple[str, int], ...]

    def count(self, code: str) -> int:
        return dict(self.stock).get(code, 0)

    def lacks(self, bill: dict[str, int]) -> dict[str, int]:
        """The bill less the stock."""
        return dict(Counter(bill) - Counter(dict(self.stock)))


@dataclass(frozen=True)
class Piece:
    """A wall piece on the table."""

    type: PieceType
    start: Vertex
    end: Vertex

    @property
    def code(self) -> str:
        return self.type.code

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        return edges_along(self.start, self.end)

    @cached_property
    def middles(self) -> tuple[Vertex, ...]:
        """The vertices that it passes over."""
        return vertices_along(self.start, self.end)[1:-1]

    @property
    def hatchways(self) -> tuple[Edge, ...]:
        pairs = zip(self.edges, self.type.hatchways, strict=True)
        return tuple(edge for edge, is_hatchway in pairs if is_hatchway)


def loose_halves(pieces: Collection[Piece], wall_ends: Iterable[Vertex]) -> dict[Vertex, int]:
    """Where pillars stand, in reading order, and how many loose halves each one takes."""
    bare = {*wall_ends, *(vertex for piece in pieces for vertex in piece.middles)}
    halves: dict[Vertex, int] = {}
    for piece in pieces:
        for vertex in {piece.start, piece.end} - bare:
            halves[vertex] = halves.get(vertex, 2) - piece.type.pillared
    return {vertex: halves[vertex] for vertex in sorted(halves, key=lambda at: at[::-1])}


def bill_of(pieces: Collection[Piece], wall_ends: Collection[Vertex]) -> dict[str, int]:
    """How many of each part the pieces take from the box: walls by code, then the small parts."""
    parts = Counter(sorted(piece.code for piece in pieces))
    parts[PILLAR_HALF] = sum(loose_halves(pieces, wall_ends).values())
    parts[WALL_END] = len(wall_ends)
    return dict(+parts)
