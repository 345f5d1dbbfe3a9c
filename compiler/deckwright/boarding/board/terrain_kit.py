"""Adds terrain sets up into the kit that a layout is built from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from deckwright.boarding.board import codes
from deckwright.boarding.board.grid import Sizes
from deckwright.boarding.board.pieces import PILLAR_HALF, WALL_END, PieceType, TerrainKit
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.terrain import TerrainPiece, TerrainSet
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError
from deckwright.core.located import span_of

STANDARD_SET = "boarding-set"
SMALL_PARTS = (PILLAR_HALF, WALL_END)
_MOST_OF_A_PIECE = 1_000_000  # sets within sets multiply


@dataclass
class Contents:
    """What some terrain sets hold, by code."""

    pieces: dict[str, TerrainPiece] = field(default_factory=dict)
    stock: Counter[str] = field(default_factory=Counter)
    sizes: Sizes | None = None
    sized_by: str = ""

    def add(self, other: "Contents", count: int, named: str) -> None:
        if self.sizes and other.sizes and self.sizes != other.sizes:
            clash = codes.DIFFERENT_KITS.at(
                span_of(named), first=self.sized_by, second=other.sized_by
            )
            raise ContentError(clash)
        if other.sizes:
            self.sizes, self.sized_by = other.sizes, other.sized_by
        for code, piece in other.pieces.items():
            self.add_piece(piece, count * other.stock[code], named)

    def add_piece(self, piece: TerrainPiece, count: int, named: str) -> None:
        code = code_of(piece)
        if (other := self.pieces.setdefault(code, piece)).address != piece.address:
            problem = f"`{other.address}` and `{piece.address}` both have the code {code}"
            repair = "give one of them another `code`, or let it replace the other"
            raise ContentError(codes.NAME_TAKEN.at(span_of(named), problem=problem, repair=repair))
        self.stock[code] = min(self.stock[code] + count, _MOST_OF_A_PIECE)


def code_of(piece: TerrainPiece) -> str:
    """A piece that replaces another goes by that one's code, unless it has its own."""
    name = piece.replaces.rpartition(":")[2] if piece.replaces else str(piece.id)
    return name if name in SMALL_PARTS else (piece.code or name).upper()


def type_of(piece: TerrainPiece) -> PieceType | None:
    """None for a small part."""
    if piece.length is None or code_of(piece) in SMALL_PARTS:
        return None
    hatchways = tuple(zone + 1 in piece.hatchways for zone in range(piece.length))
    return PieceType(code_of(piece), hatchways, piece.pillars, str(piece.id))


def contents_of(terrain_set: TerrainSet, context: Context) -> Contents:
    """For `Context.derive`."""
    contents = Contents()
    if terrain_set.sizes:
        contents.sizes = Sizes(**dict(terrain_set.sizes))
        contents.sized_by = str(terrain_set.id)
    _add_sets(contents, terrain_set.includes.items(), context)
    for ref, count in terrain_set.stock.items():
        contents.add_piece(context.get(ref, TerrainPiece), count, ref)
    return contents


def sets_of(layout: Layout) -> Mapping[str, int]:
    """The terrain sets that a layout is meant for, and how many of each."""
    given: dict[str, int] = dict(layout.terrain.items())
    return given or {STANDARD_SET: 1}


def all_contents(sets: Mapping[str, int], context: Context) -> Contents:
    """What the sets hold. The standard set's pieces are among them, even with none in stock."""
    own = Contents()
    _add_sets(own, sets.items(), context)
    standard = context.derive(contents_of, context.get(f"boarding-core:{STANDARD_SET}", TerrainSet))
    return Contents(standard.pieces | own.pieces, own.stock, own.sizes or standard.sizes)


def terrain_kit_of(sets: Mapping[str, int], context: Context) -> TerrainKit:
    contents = all_contents(sets, context)
    if contents.sizes is None:
        raise ContentError  # The standard set was replaced, and its own check says what it lacks.
    types = filter(None, map(type_of, contents.pieces.values()))
    return TerrainKit(contents.sizes, tuple(types), tuple(contents.stock.items()))


def _add_sets(contents: Contents, sets: Iterable[tuple[str, int]], context: Context) -> None:
    for ref, count in sets:
        contents.add(context.derive(contents_of, context.get(ref, TerrainSet)), count, ref)
