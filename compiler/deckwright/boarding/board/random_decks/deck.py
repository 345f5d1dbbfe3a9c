"""Draws many decks from a seed, and keeps the best that the box can build."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import inf
from random import Random

from deckwright.boarding.board import codes
from deckwright.boarding.board.fitting.assembly import Walls, choose_pieces
from deckwright.boarding.board.grid import ZONES_ACROSS, ZONES_DOWN, Edge, Grid, Vertex
from deckwright.boarding.board.pieces import (
    PILLAR_HALF,
    WALL_END,
    Piece,
    PieceType,
    TerrainKit,
    bill_of,
)
from deckwright.boarding.board.plans.plan_text import ZONE_WIDTH
from deckwright.boarding.board.random_decks.places import CENTRE, Places, choose_places
from deckwright.boarding.board.random_decks.walls import lay_pieces, shape_faults
from deckwright.boarding.board.random_decks.ways import Ways
from deckwright.boarding.board.symmetry import Symmetry, Turn
from deckwright.boarding.board.terrain_kit import sets_of, terrain_kit_of
from deckwright.boarding.documents.layout import Layout
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError
from deckwright.core.edits import Edit, Set

_SHAPES = 500
_FINALISTS = 5
_DOOR_TRIES = 60
_MOST_EDGES = 28  # on one board, however large the box
_TURNS: tuple[Turn, ...] = ("half-turn", "half-turn", "half-turn", "mirror")
_SWAPS = {"a": "d", 1: 5, 2: 4}


@dataclass(frozen=True)
class Deck:
    """The first of two boards."""

    symmetry: Symmetry
    doors: dict[Edge, bool]  # for each wall, whether it has a hatchway
    wall_ends: tuple[Vertex, ...]
    places: Places
    faults: float


def random_layout(layout: Layout, context: Context, seed: int) -> list[Edit]:
    """Gives a new layout a plan that its terrain sets can build."""
    deck = random_deck(terrain_kit_of(sets_of(layout), context), seed)
    if deck is None:
        lack = "more walls, hatchways or pillars"
        repair = "a random deck takes about as much as one `boarding-set` holds"
        span = layout.at("id")
        raise ContentError(codes.SHORT_OF_PIECES.at(span, form="deck", lack=lack, repair=repair))
    return [
        Set(("symmetry",), {"by": deck.symmetry.by, "swap": _SWAPS}),
        Set(("plan",), _plan(deck)),
    ]


def random_deck(kit: TerrainKit, seed: int) -> Deck | None:
    random = Random(seed)
    board, table = Grid(1, 1, kit.sizes), Grid(1, 2, kit.sizes)
    symmetry = Symmetry.of(random.choice(_TURNS), table)
    shapes = []
    for _ in range(_SHAPES):
        pieces = lay_pieces(_bag(kit, random), random)
        edges = {edge for piece in pieces for edge in piece.edges}
        shapes.append((shape_faults(edges, board, symmetry), pieces))
    shapes.sort(key=lambda shape: shape[0])
    decks = _furnished(shapes, kit, table, symmetry, random)
    return min(islice(decks, _FINALISTS), key=lambda deck: deck.faults, default=None)


def _bag(kit: TerrainKit, random: Random) -> list[PieceType]:
    """One board's share of the walls."""
    bag = [one for one in kit.types for _ in range(min(kit.count(one.code) // 2, _MOST_EDGES))]
    while sum(one.length for one in bag) > _MOST_EDGES:
        bag.pop(random.randrange(len(bag)))
    return bag


def _furnished(
    shapes: Sequence[tuple[float, list[Piece]]],
    kit: TerrainKit,
    table: Grid,
    symmetry: Symmetry,
    random: Random,
) -> Iterator[Deck]:
    for faults, pieces in shapes:
        meeting = Counter(
            vertex for piece in pieces for edge in piece.edges for vertex in edge.ends
        )
        free = [at for at, count in meeting.items() if count == 1 and table.is_inner(at)]
        ends = tuple(free[: kit.count(WALL_END) // 2])
        if not pieces or not _has_pillars_enough(pieces, ends, kit):
            continue
        ways = Ways((edge for piece in pieces for edge in piece.edges), table, symmetry)
        doors = _best_doors(pieces, ways, random)
        if ways.door_faults(doors) < inf and _fits(doors, ends, kit, symmetry):
            places = choose_places(ways, doors, random)
            faults += ways.door_faults(doors) + 4 * ways.bottlenecks(doors) + places.faults
            yield Deck(symmetry, doors, ends, places, faults)


def _has_pillars_enough(pieces: list[Piece], ends: Sequence[Vertex], kit: TerrainKit) -> bool:
    """A quick count, which spares the solver most shapes that cannot fit."""
    pillars = {at for piece in pieces for at in (piece.start, piece.end)}
    pillars -= {*ends, *(at for piece in pieces for at in piece.middles)}
    loose = 2 * (len(pillars) - sum(piece.type.pillared for piece in pieces))
    return 2 * loose <= kit.count(PILLAR_HALF)


def _best_doors(pieces: list[Piece], ways: Ways, random: Random) -> dict[Edge, bool]:
    """Lets pieces of one length change places, and turn round, while that does no harm."""

    def doors_of(hatchways: list[tuple[bool, ...]]) -> dict[Edge, bool]:
        pairs = zip(pieces, hatchways, strict=True)
        return {e: has for piece, own in pairs for e, has in zip(piece.edges, own, strict=True)}

    best = [piece.type.hatchways for piece in pieces]
    least = ways.door_faults(doors_of(best))
    for _ in range(_DOOR_TRIES):
        first = random.randrange(len(best))
        second = random.choice([i for i, own in enumerate(best) if len(own) == len(best[first])])
        tried = list(best)
        tried[first], tried[second] = best[second], best[first][:: random.choice((1, -1))]
        if tried != best and (faults := ways.door_faults(doors_of(tried))) <= least:
            best, least = tried, faults
    return doors_of(best)


def _fits(
    doors: dict[Edge, bool], ends: Sequence[Vertex], kit: TerrainKit, symmetry: Symmetry
) -> bool:
    edges = doors | {symmetry.edge(edge): has_one for edge, has_one in doors.items()}
    wall_ends = frozenset((*ends, *map(symmetry.point, ends)))
    pieces = choose_pieces(Walls(tuple(sorted(edges.items())), wall_ends, symmetry), kit)
    return pieces is not None and not kit.lacks(bill_of(pieces, wall_ends))


def _plan(deck: Deck) -> str:
    width = ZONE_WIDTH * ZONES_ACROSS + 1
    rows = [[" "] * width for _ in range(2 * ZONES_DOWN + 1)] + [["~"] * width]

    def put(x: float, y: float, mark: str) -> None:
        start = round(ZONE_WIDTH * x) - len(mark) // 2
        rows[round(2 * y)][start : start + len(mark)] = mark

    for y in range(ZONES_DOWN + 1):
        for x in range(ZONES_ACROSS + 1):
            put(x, y, ".")
    for edge, has_hatchway in deck.doors.items():
        door = "O" if edge in deck.places.opened else "H"
        mark = door if has_hatchway else "|" if edge.down else "-"
        put(*edge.middle, mark if edge.down else f"-{mark}-")
        for vertex in edge.ends:
            put(*vertex, "x" if vertex in deck.wall_ends else "+")
    for x, y in deck.places.entries:
        put(x + 0.5, y + 0.5, "a")
    for number, (x, y) in enumerate((*deck.places.markers, CENTRE), 1):
        put(x + 0.5, y + 0.5, str(number))
    return "".join("".join(row).rstrip() + "\n" for row in rows)
