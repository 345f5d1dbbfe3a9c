"""Makes a symmetric layout's second half from its first, or checks that the two agree."""

from collections.abc import Iterator
from itertools import count

from deckwright.boarding.board import codes
from deckwright.boarding.board.grid import Grid, Point, written
from deckwright.boarding.board.pieces import Piece
from deckwright.boarding.board.plans.sketch import Sketch
from deckwright.boarding.board.symmetry import Symmetry
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.located import Span

_STRETCHES = {"wall": "wall", "closed": "closed hatchway", "open": "open hatchway"}


def first_half(grid: Grid) -> tuple[int, int] | None:
    """The boards across and down that an author may draw alone; None if the number is odd."""
    if grid.down > 1:
        return None if grid.down % 2 else (grid.across, grid.down // 2)
    return None if grid.across % 2 else (grid.across // 2, 1)


def is_in_first_half(at: Point, grid: Grid) -> bool:
    axis = int(grid.down > 1)
    return at[axis] <= grid.last[axis] / 2


def is_half_drawn(sketch: Sketch, grid: Grid) -> bool:
    """Whether the boards of the second half are empty."""
    points: list[Point] = [
        *(edge.middle for edge in sketch.walls),
        *sketch.wall_ends,
        *(at for at, _ in sketch.markers.values()),
        *(zone for zones in sketch.regions.values() for zone in zones),
    ]
    return bool(first_half(grid)) and all(is_in_first_half(at, grid) for at in points)


def complete(sketch: Sketch, symmetry: Symmetry, taken: set[str]) -> None:
    """Adds the image of everything. A marker with no swap gets the next number not `taken`."""
    sketch.walls |= {symmetry.edge(edge): wall for edge, wall in sketch.walls.items()}
    sketch.pieces |= {_image(piece, symmetry): span for piece, span in sketch.pieces.items()}
    sketch.wall_ends |= {symmetry.point(at): span for at, span in sketch.wall_ends.items()}
    for name, zones in [(name, dict(zones)) for name, zones in sketch.regions.items()]:
        twin = sketch.regions.setdefault(symmetry.twin(name), {})
        twin |= {symmetry.zone(zone): span for zone, span in zones.items()}
    free = (str(number) for number in count(1) if str(number) not in {*taken, *sketch.markers})
    for name, (at, span) in sorted(sketch.markers.items()):
        if all(symmetry.point(at) != other for other, _ in sketch.markers.values()):
            twin_name = symmetry.twin(name) if symmetry.twin(name) != name else next(free)
            sketch.markers.setdefault(twin_name, (symmetry.point(at), span))


def differences(sketch: Sketch, symmetry: Symmetry) -> Iterator[Diagnostic]:
    """The terrain that has no image, each pair of places once."""
    for piece, span in sketch.pieces.items():
        image = _image(piece, symmetry)
        if not any(_are_alike(image, other) for other in sketch.pieces):
            place = f"from {written(image.start)} to {written(image.end)}"
            yield _unmatched(span, piece.code, place, symmetry)
    for edge, (stretch, span) in sketch.walls.items():
        twin = symmetry.edge(edge)
        other = sketch.walls.get(twin)
        if other is None or (other[0] != stretch and edge < twin):
            yield _unmatched(span, _STRETCHES[stretch], f"at {written(twin.middle)}", symmetry)
    for vertex, span in sketch.wall_ends.items():
        if symmetry.point(vertex) not in sketch.wall_ends:
            yield _unmatched(span, "wall end", f"at {written(symmetry.point(vertex))}", symmetry)


def _image(piece: Piece, symmetry: Symmetry) -> Piece:
    return Piece(piece.type, symmetry.point(piece.start), symmetry.point(piece.end))


def _are_alike(first: Piece, second: Piece) -> bool:
    return first.code == second.code and {first.start, first.end} == {second.start, second.end}


def _unmatched(span: Span, what: str, place: str, symmetry: Symmetry) -> Diagnostic:
    return codes.LAYOUT_NOT_SYMMETRIC.at(
        span,
        problem=f"this {what} has no twin {place}, where the {symmetry.by} takes it",
        repair="make the two halves alike, or draw the first half alone",
    )
