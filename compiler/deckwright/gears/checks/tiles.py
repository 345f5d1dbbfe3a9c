"""Checks a tile's drawing, and a Location against its tile."""

from collections.abc import Iterator

from deckwright.core import codes as core_codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic
from deckwright.gears.board.grid import Barrier
from deckwright.gears.board.marks import Marks, read_marks
from deckwright.gears.board.shapes import FAR, Shape, shape_of
from deckwright.gears.checks import codes
from deckwright.gears.checks.rules import check_steps
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.tile import Tile
from deckwright.gears.vocabulary.timings import Holder


def check_tile(tile: Tile, context: Context) -> None:
    if tile.plan is None:
        return
    shape, marks = shape_of(tile, context), read_marks(tile.plan)
    context.report(*_cut_off(shape, marks), *_unused_cover(shape, marks))
    holes = shape.grid.holes
    if len(holes) not in (1, 2):
        span = marks.square_span(holes[2], "@") if holes else tile.key_at("plan")
        context.report(codes.HOLE_COUNT.at(span, count=len(holes) or "none"))


def check_location(location: Location, context: Context) -> None:
    tile = context.get(location.tile, Tile)
    if location.equipment and tile.plan and shape_of(tile, context).equipment is None:
        context.report(codes.NO_EQUIPMENT_SPACE.at(location.at("equipment"), tile=tile.id))
    if not location.equipment and (location.use or location.text):
        span = location.key_at("use" if location.use else "text")
        about = "this says what equipment does, so add `equipment: special`"
        context.report(core_codes.MISSING_KEY.at(span, key="equipment", about=about))
    if location.use:
        check_steps(location.use, "use-equipment", Holder("location"), context)


def _cut_off(shape: Shape, marks: Marks) -> Iterator[Diagnostic]:
    """Areas that join each other are reported together, since one mistake cuts them all off."""
    moves = shape.moves
    if moves[shape.entrance][shape.exit] == FAR:
        yield codes.EXIT_CUT_OFF.at(marks.edge_span(shape.grid.exit.edges[0]))
        return
    reported: list[int] = []
    for area, letter in enumerate(shape.letters):
        if moves[shape.entrance][area] == FAR:
            problem = f"no figure can move from the entrance to area `{letter}`"
        elif moves[area][shape.exit] == FAR:
            problem = f"a figure in area `{letter}` can never get to the exit"
        else:
            continue
        if all(moves[other][area] == FAR for other in reported):
            reported.append(area)
            span = marks.square_span(shape.grid.squares_of(letter)[0], letter)
            yield codes.AREA_CUT_OFF.at(span, problem=problem)


def _unused_cover(shape: Shape, marks: Marks) -> Iterator[Diagnostic]:
    """A long stretch of cover needs only one space."""
    cover = [edge for edge, barrier in shape.grid.barriers.items() if barrier is Barrier.COVER]
    while cover:
        stretch = [cover.pop(0)]
        for edge in stretch:
            joined = [other for other in cover if {*edge.ends} & {*other.ends}]
            stretch += joined
            cover = [other for other in cover if other not in joined]
        if not any(square in shape.spaces for edge in stretch for square in edge.squares):
            yield codes.COVER_WITHOUT_SPACE.at(marks.edge_span(stretch[0]))
