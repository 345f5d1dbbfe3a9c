"""Battlefields and bases for the geometry's tests, built without reading a document."""

from dataclasses import replace

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.geometry.space import Space
from deckwright.boarding.board.grid import Edge, Grid, Sizes
from deckwright.boarding.board.pieces import Piece, PieceType, TerrainKit

SIZES = Sizes(97, 12.5, 5.5, 25, 33, 14, 25, 40)
WALL = PieceType("B1", (False,), False)
DOOR = PieceType("B2", (True,), False)
LONG_WALL = PieceType("A1", (False, False), False)


def table(*pieces, across=1, down=1, apart=False, **fields):
    """Each piece is its type and its two ends."""
    return Battlefield(
        grid=Grid(across, down, SIZES, apart),
        kit=TerrainKit(SIZES, (WALL, DOOR, LONG_WALL), ()),
        pieces=tuple(Piece(*piece) for piece in pieces),
        **fields,
    )


def opened(battlefield):
    return Space(battlefield, frozenset(door.edge for door in battlefield.hatchways))


def as_built(battlefield):
    return Space(battlefield, battlefield.open_edges)


def base_at(battlefield, x, y, across=32):
    return Disc(battlefield.grid.to_mm((x, y)), across / 2)


def random_table(random, across=1, down=1, pieces=14):
    """Long and short walls and hatchways, some open, on the rim and the seams too."""
    empty = table(across=across, down=down)
    width, height = empty.grid.last
    placed, taken, middles = [], set(), set()
    while len(placed) < pieces:
        kind = random.choice([WALL, DOOR, DOOR, LONG_WALL, LONG_WALL])
        dx, dy = random.choice([(1, 0), (0, 1)])
        x, y = random.randint(0, width), random.randint(0, height)
        piece = Piece(kind, (x, y), (x + dx * kind.length, y + dy * kind.length))
        is_free = taken.isdisjoint(piece.edges) and middles.isdisjoint(piece.middles)
        if is_free and all(map(empty.grid.has_edge, piece.edges)):
            placed.append(piece)
            taken.update(piece.edges)
            middles.update(piece.middles)
    ends = [end for piece in placed for end in (piece.start, piece.end)]
    free = [end for end in ends if ends.count(end) == 1 and end not in middles]
    doors = [edge for piece in placed for edge in piece.hatchways]
    return replace(
        empty,
        pieces=tuple(placed),
        wall_ends=tuple(end for end in free if random.random() < 0.3),
        open_edges=frozenset(edge for edge in doors if random.random() < 0.5),
    )


def random_bases(random, battlefield, count, within=None):
    """Bases that can stand where they are, whichever hatchways are open."""
    shut = Space(battlefield, frozenset())
    left, top, right, bottom = within or battlefield.grid.table
    bases = {}
    while len(bases) < count:
        centre = random.uniform(left, right), random.uniform(top, bottom)
        base = Disc(centre, random.choice([25, 32, 32, 40, 60]) / 2)
        if not shut.obstruction(base, bases):
            bases[str(len(bases) + 1)] = base
    return list(bases.values())


def mirrored(battlefield):
    """The table with left and right swapped, and the function that carries a base over."""

    def flip(vertex):
        return battlefield.grid.last[0] - vertex[0], vertex[1]

    def carry(base):
        return Disc((battlefield.grid.table.right - base.centre[0], base.centre[1]), base.radius)

    image = replace(
        battlefield,
        pieces=tuple(Piece(p.type, flip(p.start), flip(p.end)) for p in battlefield.pieces),
        wall_ends=tuple(map(flip, battlefield.wall_ends)),
        open_edges=frozenset(Edge.between(*map(flip, e.ends)) for e in battlefield.open_edges),
    )
    return image, carry
