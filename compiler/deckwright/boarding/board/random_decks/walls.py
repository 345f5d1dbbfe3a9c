"""Lays pieces at random on one board, and judges the shape of the table that they make."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby, product
from random import Random

from deckwright.boarding.board.fitting.enclosures import enclosures
from deckwright.boarding.board.grid import ZONES_ACROSS, ZONES_DOWN, Edge, Grid, Vertex
from deckwright.boarding.board.pieces import Piece, PieceType
from deckwright.boarding.board.symmetry import Symmetry

_HEADINGS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_TRIES = 70
_FRESH_STARTS = 0.12  # the share of walls that start from the rim, and not from another wall
_LONGEST_LANE = 5  # in zones, as are the rooms
_LARGEST_ROOM = 9
_LARGEST_HALL = 10  # on each board, of a room that spans the seam


def lay_pieces(bag: Sequence[PieceType], random: Random) -> list[Piece]:
    """Each wall runs on until it meets another or the rim, so that the walls make rooms."""
    left = random.sample(bag, len(bag))
    pieces: list[Piece] = []
    edges: set[Edge] = set()
    corners: list[Vertex] = []
    middles: set[Vertex] = set()
    tip = None
    for _ in range(_TRIES):
        if not left:
            break
        is_fresh = not corners or random.random() < _FRESH_STARTS
        start = tip or (_on_the_rim(random) if is_fresh else random.choice(corners))
        (dx, dy), one = random.choice(_HEADINGS), random.choice(left)
        piece = Piece(one, start, (start[0] + dx * one.length, start[1] + dy * one.length))
        if not _is_inside(piece) or not edges.isdisjoint(piece.edges):
            continue
        if any(vertex in middles or vertex in corners for vertex in piece.middles):
            continue
        has_met = piece.end in corners or piece.end in middles or _is_on_the_rim(piece.end)
        tip = None if has_met else piece.end
        left.remove(one)
        pieces.append(piece)
        edges.update(piece.edges)
        corners += (start, piece.end)
        middles.update(piece.middles)
    return pieces


def shape_faults(edges: Collection[Edge], board: Grid, symmetry: Symmetry) -> float:
    """Lower is better: many walls, rooms of a middling size, no open field and no long lane."""
    faults = -1.5 * len(edges)
    for room in set(enclosures(board, edges).values()):
        is_hall = any(y == ZONES_DOWN - 1 for _, y in room)
        faults += max(0, len(room) - (_LARGEST_HALL if is_hall else _LARGEST_ROOM))
        faults += {1: 5, 2: 2}.get(len(room), 0)
    meeting = Counter(vertex for edge in edges for vertex in edge.ends)
    for x, y in product(range(1, ZONES_ACROSS - 1), range(1, ZONES_DOWN)):
        faults += 2 * all((x + dx, y + dy) not in meeting for dx in (0, 1) for dy in (0, 1))
    # The seam is the one lane that both sides must cross, and it is two zones wide.
    faults += 8 * all((x, ZONES_DOWN) not in meeting for x in range(1, ZONES_ACROSS))
    table = {*edges, *map(symmetry.edge, edges)}
    rows = ([Edge(y, x, True) for x in range(1, ZONES_ACROSS)] for y in range(ZONES_DOWN))
    lines = [y for y in range(1, symmetry.last[1]) if y != ZONES_DOWN]  # the seam counts once
    columns = ([Edge(y, x, False) for y in lines] for x in range(ZONES_ACROSS))
    for line in (*rows, *columns):
        for is_wall, run in groupby(line, table.__contains__):
            faults += 0 if is_wall else max(0, len(list(run)) + 1 - _LONGEST_LANE)
    return faults


def _on_the_rim(random: Random) -> Vertex:
    if random.random() < 0.5:
        return random.randrange(1, ZONES_ACROSS), random.choice((0, ZONES_DOWN))
    return random.choice((0, ZONES_ACROSS)), random.randrange(1, ZONES_DOWN)


def _is_on_the_rim(vertex: Vertex) -> bool:
    return vertex[0] in (0, ZONES_ACROSS) or vertex[1] in (0, ZONES_DOWN)


def _is_inside(piece: Piece) -> bool:
    """On the board, and not along its rim."""
    (x, y), (end_x, end_y) = piece.start, piece.end
    is_on_board = 0 <= end_x <= ZONES_ACROSS and 0 <= end_y <= ZONES_DOWN
    return is_on_board and (0 < x < ZONES_ACROSS if x == end_x else 0 < y < ZONES_DOWN)
