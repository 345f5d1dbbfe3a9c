"""Chooses the pieces that build a plan.

A choice is better if it overdraws the box less, then if it needs fewer loose halves; a fixed order,
edge by edge, breaks ties. Pillars affect distances, so the same plan must always give the same one.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf

from deckwright.boarding.board.fitting.solver import Program
from deckwright.boarding.board.grid import Edge, Vertex
from deckwright.boarding.board.pieces import Piece, PieceType, TerrainKit
from deckwright.boarding.board.symmetry import Symmetry

# The weights of one block of the tie-break stay below this, well within the solver's precision.
_HEAVIEST = 200_000


@dataclass(frozen=True)
class Walls:
    """What is to be built."""

    edges: tuple[tuple[Edge, bool], ...]  # in reading order, with whether each has a hatchway
    wall_ends: frozenset[Vertex] = frozenset()
    symmetry: Symmetry | None = None


@lru_cache(maxsize=256)
def choose_pieces(walls: Walls, kit: TerrainKit) -> tuple[Piece, ...] | None:
    """The best pieces in reading order, or None if the kit lacks the shapes. May be `TooHard`."""
    if not walls.edges:
        return ()
    candidates = list(_exact(placements(walls, kit.types), dict(walls.edges)))
    program = assembly_program(walls, candidates, kit, may_run_short=True)
    extra = dict.fromkeys(range(len(candidates), len(candidates) + len(kit.types)), 1)
    # Each pillared piece, and each vertex passed over, saves two loose halves.
    saved = {
        index: piece.type.pillared + len(piece.middles) for index, piece in enumerate(candidates)
    }
    best = program.minimise(extra)
    if best is None:
        return None
    program.limit(extra, 0, sum(best[index] for index in extra))
    best = program.improve({index: -halves for index, halves in saved.items()}, best)
    program.limit(saved, sum(best[index] * halves for index, halves in saved.items()), inf)
    return _break_ties(program, candidates, best)


def placements(walls: Walls, types: Sequence[PieceType]) -> Iterator[Piece]:
    """Every piece that could stand on these edges, hatchways aside, in the order of preference."""
    edges = dict(walls.edges)
    preferred = sorted(types, key=lambda one: (-one.length, not one.pillared))
    for edge in edges:
        start = edge.ends[0]
        for one in preferred:
            end = (
                (start[0], start[1] + one.length)
                if edge.down
                else (start[0] + one.length, start[1])
            )
            piece = Piece(one, start, end)
            is_capped = one.pillared and not walls.wall_ends.isdisjoint((start, end))
            if not is_capped and all(covered in edges for covered in piece.edges):
                yield piece
                if one.hatchways != one.hatchways[::-1]:
                    yield Piece(one, end, start)


def assembly_program(
    walls: Walls,
    candidates: Sequence[Piece],
    kit: TerrainKit,
    *,
    may_run_short: bool,
    optional: frozenset[Edge] = frozenset(),
) -> Program:
    """One variable for each candidate, then one for each type: how many of it the box lacks.

    Each edge is covered once, but for the `optional` ones, which may stay bare.
    """
    most_short = len(walls.edges) if may_run_short else 0
    program = Program([1] * len(candidates) + [most_short] * len(kit.types))
    covering: dict[Edge, list[int]] = {edge: [] for edge, _ in walls.edges}
    of_type: dict[PieceType, list[int]] = {one: [] for one in kit.types}
    for index, piece in enumerate(candidates):
        of_type[piece.type].append(index)
        for edge in piece.edges:
            covering[edge].append(index)
    for edge, indexes in covering.items():
        program.limit(dict.fromkeys(indexes, 1), edge not in optional, 1)
    for short, (one, indexes) in enumerate(of_type.items(), len(candidates)):
        program.limit(dict.fromkeys(indexes, 1) | {short: -1}, -inf, kit.count(one.code))
    for terms, most in _joints(candidates):
        program.limit(terms, 0, most)
    if walls.symmetry:
        pair_with_images(program, candidates, walls.symmetry)
    return program


def _exact(pieces: Iterable[Piece], hatchways: dict[Edge, bool]) -> Iterator[Piece]:
    for piece in pieces:
        if piece.type.hatchways == tuple(hatchways[edge] for edge in piece.edges):
            yield piece


def _joints(candidates: Sequence[Piece]) -> Iterator[tuple[dict[int, int], int]]:
    """A vertex has room for two half pillars, or for the middle of one long wall."""
    passing: dict[Vertex, list[int]] = defaultdict(list)
    halves: dict[Vertex, dict[Edge, list[int]]] = defaultdict(lambda: defaultdict(list))
    for index, piece in enumerate(candidates):
        for vertex in piece.middles:
            passing[vertex].append(index)
        if piece.type.pillared:
            halves[piece.start][piece.edges[0]].append(index)
            halves[piece.end][piece.edges[-1]].append(index)
    for vertex in sorted({*passing, *halves}):
        over = passing[vertex]
        if len(halves[vertex]) > 2:
            ends = (index for indexes in halves[vertex].values() for index in indexes)
            yield dict.fromkeys(ends, 1) | dict.fromkeys(over, 2), 2
        for indexes in (halves[vertex].values() or [[]]) if over else ():
            yield dict.fromkeys(indexes + over, 1), 1


def pair_with_images(program: Program, candidates: Sequence[Piece], symmetry: Symmetry) -> None:
    def shape(piece: Piece) -> tuple[str, frozenset[Edge], frozenset[Edge]]:
        return piece.code, frozenset(piece.edges), frozenset(piece.hatchways)

    indexes = {shape(piece): index for index, piece in enumerate(candidates)}
    for index, piece in enumerate(candidates):
        image = Piece(piece.type, symmetry.point(piece.start), symmetry.point(piece.end))
        twin = indexes.get(shape(image))
        if twin is None:
            program.fix([index], 0)
        elif index < twin:
            program.limit({index: 1, twin: -1}, 0, 0)


def _break_ties(program: Program, candidates: list[Piece], best: list[int]) -> tuple[Piece, ...]:
    """Settles the edges in reading order, a block at a time."""
    options: dict[Edge, list[int]] = defaultdict(list)
    for index, piece in enumerate(candidates):
        options[min(piece.edges)].append(index)
    edges = list(options)
    covered: set[Edge] = set()
    chosen = []
    settled = 0  # `best` is final for the edges before this one
    for position, edge in enumerate(edges):
        if edge in covered:
            continue
        free = [index for index in options[edge] if covered.isdisjoint(candidates[index].edges)]
        if position >= settled and not best[free[0]]:
            costs, size = _block([options[later] for later in edges[position:]])
            best = program.improve(costs, best)
            settled = position + size
        index = next(index for index in free if best[index])
        program.fix([index], 1)
        chosen.append(candidates[index])
        covered.update(candidates[index].edges)
    return tuple(chosen)


def _block(options: list[list[int]]) -> tuple[dict[int, int], int]:
    """Costs under which the first edges' ranks are the digits of one number; and how many edges."""
    size, product = 0, 1
    while size < len(options) and (size == 0 or product * len(options[size]) <= _HEAVIEST):
        product *= len(options[size])
        size += 1
    costs: dict[int, int] = {}
    for indexes in options[:size]:
        product //= len(indexes)
        costs |= {index: rank * product for rank, index in enumerate(indexes)}
    return costs, size
