"""A layout read and completed, before any piece is chosen."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import dist

from deckwright.boarding.board import codes
from deckwright.boarding.board.grid import Edge, Grid, Point, Sizes, written
from deckwright.boarding.board.pieces import TerrainKit
from deckwright.boarding.board.plans import halves
from deckwright.boarding.board.plans.marks import mark_span
from deckwright.boarding.board.plans.piece_list import read_pieces
from deckwright.boarding.board.plans.plan import read_plan
from deckwright.boarding.board.plans.plan_text import PlanText, read_text
from deckwright.boarding.board.plans.sketch import Sketch
from deckwright.boarding.board.symmetry import Symmetry
from deckwright.boarding.board.terrain_kit import sets_of, terrain_kit_of
from deckwright.boarding.documents.layout import Boards, DeclaredSymmetry, Layout
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.located import Span


@dataclass(frozen=True)
class Draft:
    grid: Grid
    kit: TerrainKit
    sketch: Sketch
    symmetry: Symmetry | None
    is_half_drawn: bool  # the symmetry made the second half
    pinned: frozenset[Edge]
    text: PlanText | None  # of a plan

    def is_twin(self, at: Point) -> bool:
        """Whether the symmetry, and not the author, draws that place."""
        return self.is_half_drawn and not halves.is_in_first_half(at, self.grid)

    def span_at(self, at: Point) -> Span:
        """Where a vertex or the edge with that middle is written, or its twin."""
        if self.symmetry and self.is_twin(at):
            at = self.symmetry.point(at)
        vertex = round(at[0]), round(at[1])
        if vertex == at and vertex in self.sketch.wall_ends:
            return self.sketch.wall_ends[vertex]
        if self.text:
            return mark_span(self.text, at)
        nearest = min(self.sketch.walls, key=lambda edge: dist(edge.middle, at))
        return self.sketch.walls[nearest][1]


def draft_of(layout: Layout, context: Context) -> Draft:
    """For `Context.derive`."""
    _need_one_form(layout)
    kit = terrain_kit_of(sets_of(layout), context)
    text = None
    if layout.plan is None:
        boards = layout.boards or Boards()
        grid = Grid(boards.across or 1, boards.down or 2, kit.sizes, boards.apart)
        sketch = read_pieces(layout, grid, context)
    else:
        text = read_text(layout.plan, layout.key_at("plan"))
        sketch = read_plan(text)
        grid = _grid_of_plan(layout, text, kit.sizes)
    for index, vertex in enumerate(layout.wall_ends):
        sketch.wall_ends[vertex] = layout.at("wall_ends", index)
    if problems := [*_misplaced_wall_ends(sketch, grid), *_misplaced_pins(layout, grid)]:
        raise ContentError(*problems)
    symmetry = _symmetry(layout.symmetry, grid) if layout.symmetry else None
    is_half_drawn = symmetry is not None and halves.is_half_drawn(sketch, grid)
    if symmetry and is_half_drawn:
        placed = {name for name, marker in layout.markers.items() if marker.at_}
        halves.complete(sketch, symmetry, placed | set(dict(symmetry.swaps)))
    elif symmetry and (difference := next(halves.differences(sketch, symmetry), None)):
        # Only the first: a wall that is out of place unmatches its twin too.
        raise ContentError(difference)
    pinned = frozenset(filter(None, map(Edge.with_middle, layout.pinned)))
    return Draft(grid, kit, sketch, symmetry, is_half_drawn, pinned, text)


def _need_one_form(layout: Layout) -> None:
    if layout.plan is None and layout.pieces is None:
        problem, repair = "no `plan` and no `pieces`", "draw its walls below `plan: |`"
        raise ContentError(codes.PLAN_OR_PIECES.at(layout.at("id"), problem=problem, repair=repair))
    if layout.plan is not None and layout.pieces is not None:
        problem, repair = "both a `plan` and `pieces`", "keep one of the two"
        span = layout.key_at("pieces")
        raise ContentError(codes.PLAN_OR_PIECES.at(span, problem=problem, repair=repair))


def _grid_of_plan(layout: Layout, text: PlanText, sizes: Sizes) -> Grid:
    boards = layout.boards or Boards()
    drawn = text.across, text.down
    across = boards.across or text.across
    is_doubled = layout.symmetry is not None and drawn == (1, 1) and across == 1
    grid = Grid(across, boards.down or (2 if is_doubled else text.down), sizes, boards.apart)
    if drawn != (grid.across, grid.down) and not (
        layout.symmetry and drawn == halves.first_half(grid)
    ):
        problem = (
            f"`boards` says {grid.across} across and {grid.down} down, "
            f"but the plan has {text.across} across and {text.down} down"
        )
        repair = "remove `across` and `down`: the boards are counted from the plan"
        raise ContentError(codes.PLAN_SIZE.at(layout.at("boards"), problem=problem, repair=repair))
    return grid


def _symmetry(declared: DeclaredSymmetry, grid: Grid) -> Symmetry:
    twins: dict[str, str] = {}
    for first, second in declared.swap.items():
        for name, twin in ((first, second), (second, first)):
            if twins.setdefault(str(name), str(twin)) != twin:
                problem = f"`{name}` is swapped with both `{twins[name]}` and `{twin}`"
                repair = "a name has one twin, and each pair is written once"
                raise ContentError(codes.NAME_TAKEN.at(name.span, problem=problem, repair=repair))
    return replace(Symmetry.of(declared.by, grid), swaps=tuple(sorted(twins.items())))


def _misplaced_pins(layout: Layout, grid: Grid) -> Iterator[Diagnostic]:
    for index, point in enumerate(layout.pinned):
        span, edge = layout.at("pinned", index), Edge.with_middle(point)
        if not grid.holds(point):
            yield codes.OFF_THE_GRID.at(span, point=written(point), last=written(grid.last))
        elif edge is None or not grid.has_edge(edge):
            repair = "give the middle of one side of a zone, such as [3.5, 1] or [2, 0.5]"
            yield codes.NOTHING_THERE.at(span, what="edge", point=written(point), repair=repair)


def _misplaced_wall_ends(sketch: Sketch, grid: Grid) -> Iterator[Diagnostic]:
    meeting = Counter(vertex for edge in sketch.walls for vertex in edge.ends)
    pillared = {
        vertex: piece.code
        for piece in sketch.pieces
        if piece.type.pillared
        for vertex in (piece.start, piece.end)
    }
    for vertex, span in sketch.wall_ends.items():
        if not grid.holds(vertex):
            yield codes.OFF_THE_GRID.at(span, point=written(vertex), last=written(grid.last))
            continue
        if meeting[vertex] != 1:
            reason = "the wall goes on from there" if meeting[vertex] else "no wall ends there"
        elif vertex in pillared:
            reason = f"the {pillared[vertex]} has its own half pillar there"
        else:
            continue
        yield codes.MISPLACED_WALL_END.at(span, point=written(vertex), reason=reason)
