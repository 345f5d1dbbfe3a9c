"""Reads a list of pieces, and checks that they join."""

from collections import Counter
from collections.abc import Iterator

from deckwright.boarding.board import codes
from deckwright.boarding.board.grid import Grid, Vertex, written
from deckwright.boarding.board.pieces import Piece, PieceType
from deckwright.boarding.board.plans.sketch import Sketch, Stretch
from deckwright.boarding.board.terrain_kit import code_of, type_of
from deckwright.boarding.documents.layout import Layout, PlacedPiece
from deckwright.boarding.documents.terrain import TerrainPiece
from deckwright.core import codes as core_codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.english import counted


def read_pieces(layout: Layout, grid: Grid, context: Context) -> Sketch:
    """Raises `ContentError` with every piece that cannot stand where it is."""
    sketch = Sketch()
    problems: list[Diagnostic] = []
    for placed in layout.pieces or ():
        try:
            _add(_piece(placed, grid, context), placed, sketch)
        except ContentError as error:
            if not error.diagnostics:
                raise
            problems += error.diagnostics
    problems += _bad_joints(sketch)
    if problems:
        raise ContentError(*problems)
    return sketch


def _piece(placed: PlacedPiece, grid: Grid, context: Context) -> Piece:
    document = context.get(placed.code, TerrainPiece)
    piece_type = type_of(document)
    if piece_type is None:
        problem = f"`{code_of(document)}` is not a wall"
        repair = "pillars follow from the walls, and wall ends are listed under `wall_ends`"
        wrong = core_codes.wrong_at(placed.at("code"), problem, repair)
        raise ContentError(wrong)
    for key, end in (("from", placed.start), ("to", placed.end)):
        if not grid.holds(end):
            off = codes.OFF_THE_GRID.at(placed.at(key), point=written(end), last=written(grid.last))
            raise ContentError(off)
    _check_length(placed, piece_type)
    piece = Piece(piece_type, placed.start, placed.end)
    if not all(map(grid.has_edge, piece.edges)):
        problem = f"this {piece.code} crosses the seam between two boards"
        repair = "each board has its own outer vertices; keep both ends on one board"
        raise ContentError(codes.ON_THE_SEAM.at(placed.at(), problem=problem, repair=repair))
    if placed.open and not piece.hatchways:
        problem = f"{piece.code} has no hatchway to leave open"
        wrong = core_codes.WRONG_VALUE.at(
            placed.at("open"), problem=problem, repair="remove `open`"
        )
        raise ContentError(wrong)
    return piece


def _check_length(placed: PlacedPiece, piece_type: PieceType) -> None:
    (x, y), length = placed.start, piece_type.length
    dx, dy = placed.end[0] - x, placed.end[1] - y
    if sorted((abs(dx), abs(dy))) == [0, length]:
        return
    if dx and dy:
        problem = f"this {piece_type.code} is not on one line of the grid"
    else:
        zones = counted(length, "zone")
        problem = f"{piece_type.code} is {zones} long, but its ends are {abs(dx + dy)} apart"
    step = -length if max(dx, dy, key=abs) < 0 else length
    end = (x + step, y) if abs(dx) >= abs(dy) else (x, y + step)
    repair = f"from {written(placed.start)} it would reach {written(end)}"
    raise ContentError(codes.PIECE_LENGTH.at(placed.at("to"), problem=problem, repair=repair))


def _add(piece: Piece, placed: PlacedPiece, sketch: Sketch) -> None:
    for edge in piece.edges:
        if edge in sketch.walls:
            overlap = codes.PIECES_OVERLAP.at(
                placed.at(),
                code=piece.code,
                how="shares an edge with",
                point=written(edge.middle),
                repair="move or remove one of the two",
            )
            raise ContentError(overlap.see_also(sketch.walls[edge][1], "the other piece"))
    hatchway: Stretch = "open" if placed.open else "closed"
    for edge in piece.edges:
        sketch.walls[edge] = hatchway if edge in piece.hatchways else "wall", placed.at()
    sketch.pieces[piece] = placed.at()


def _bad_joints(sketch: Sketch) -> Iterator[Diagnostic]:
    passing: dict[Vertex, Piece] = {}
    for piece, span in sketch.pieces.items():
        for vertex in piece.middles:
            if (other := passing.setdefault(vertex, piece)) is not piece:
                repair = "use two shorter pieces, which may end against the other's middle"
                crossing = codes.PIECES_OVERLAP.at(
                    span, code=piece.code, how="crosses", point=written(vertex), repair=repair
                )
                yield crossing.see_also(sketch.pieces[other], "the other piece")
    halves: Counter[Vertex] = Counter()
    for piece, span in sketch.pieces.items():
        for vertex in (piece.start, piece.end) if piece.type.pillared else ():
            halves[vertex] += 1
            if vertex in passing:
                reason = f"the middle of the {passing[vertex].code} is there"
            elif halves[vertex] > 2:
                reason = "two other pieces already bring a half each"
            else:
                continue
            point = written(vertex)
            yield codes.NO_ROOM_FOR_PILLAR.at(span, point=point, code=piece.code, reason=reason)
            break
