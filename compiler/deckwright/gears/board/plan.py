"""Reads a tile's plan into a grid, and refuses one that could not be played."""

from collections.abc import Iterator

from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.fields import Verbatim
from deckwright.gears.board import codes
from deckwright.gears.board.grid import (
    EAST,
    HEADINGS,
    NORTH,
    SOUTH,
    WEST,
    Barrier,
    Doorway,
    Edge,
    Grid,
    Square,
    beside,
)
from deckwright.gears.board.marks import Marks, read_marks

_ARROWS = {"^": NORTH, ">": EAST, "v": SOUTH, "<": WEST}
_BARRIERS = {"|": Barrier.WALL, "=": Barrier.COVER} | dict.fromkeys("~^>v<", Barrier.ELEVATION)


def read_plan(plan: Verbatim) -> Grid:
    """Raises `ContentError` with every problem, each at its character."""
    marks = read_marks(plan)
    problems: list[Diagnostic] = []
    entrance = _doorway(marks, "e", "entrance", problems)
    way_out = _doorway(marks, "x", "exit", problems)
    if entrance is None or way_out is None:
        raise ContentError(*problems)
    equipment = _squares_with(marks, "$")
    grid = Grid(
        across=marks.across,
        down=marks.down,
        floor={square: _letter(drawn) for square, drawn in marks.squares.items()},
        barriers={edge: _BARRIERS[m] for edge, m in marks.edges.items() if m in _BARRIERS},
        arrows={edge: _ARROWS[m] for edge, m in marks.edges.items() if m in _ARROWS},
        cover_spaces=_squares_with(marks, "*"),
        holes=_squares_with(marks, "@"),
        equipment=equipment[0] if equipment else None,
        entrance=entrance,
        exit=way_out,
        square_spans={square: marks.square_span(square) for square in marks.squares},
        edge_spans={edge: marks.edge_span(edge) for edge in marks.edges},
    )
    problems += [*_split_areas(grid, marks), *_misplaced(grid, marks)]
    if problems:
        raise ContentError(*problems)
    return grid


def _letter(drawn: str) -> str:
    return next(filter(str.isalpha, drawn))


def _squares_with(marks: Marks, mark: str) -> tuple[Square, ...]:
    return tuple(square for square, drawn in marks.squares.items() if mark in drawn)


def _doorway(marks: Marks, mark: str, name: str, problems: list[Diagnostic]) -> Doorway | None:
    def refuse(edge: Edge | None, problem: str) -> None:
        span = marks.edge_span(edge) if edge else marks.span(0, 0, 4 * marks.across + 1)
        problems.append(codes.BAD_DOORWAY.at(span, problem=problem, name=name, mark=mark.upper()))

    edges = [edge for edge, drawn in marks.edges.items() if drawn == mark]
    if not edges:
        refuse(None, f"this tile has no {name}")
        return None
    squares: list[Square] = []
    for before, edge in zip([None, *edges], edges, strict=False):
        if edge.x not in (0, 2 * marks.across) and edge.y not in (0, 2 * marks.down):
            refuse(edge, f"this {name} is not on the tile's rim")
            return None
        square = next((square for square in edge.squares if square in marks.squares), None)
        if square is None:
            refuse(edge, f"this {name} opens onto a solid square")
            return None
        if before and edge != beside(before, (2, 0) if before.is_across else (0, 2)):
            refuse(edge, f"this is a second {name}")
            return None
        if squares and _letter(marks.squares[square]) != _letter(marks.squares[squares[0]]):
            refuse(edge, f"this {name} opens onto two areas")
            return None
        squares.append(square)
    outwards = next(heading for heading in HEADINGS if Edge.of(squares[0], heading) == edges[0])
    return Doorway(tuple(squares), outwards)


def _split_areas(grid: Grid, marks: Marks) -> Iterator[Diagnostic]:
    for letter in sorted(set(grid.floor.values())):
        squares = grid.squares_of(letter)
        parts: list[list[Square]] = []
        while squares:
            parts.append(_joined(grid, squares[0]))
            squares = [square for square in squares if square not in parts[-1]]
        if len(parts) > 1:
            stray = min(reversed(parts), key=len)[0]
            yield codes.SPLIT_AREA.at(marks.square_span(stray, letter), letter=letter)


def _joined(grid: Grid, start: Square) -> list[Square]:
    squares = [start]
    for square in squares:
        for heading in HEADINGS:
            other = beside(square, heading)
            same_area = grid.floor.get(other) == grid.floor[start]
            if same_area and grid.barrier(square, heading) is not Barrier.WALL:
                squares += [other] if other not in squares else []
    return squares


def _misplaced(grid: Grid, marks: Marks) -> Iterator[Diagnostic]:
    for edge, barrier in grid.barriers.items():
        one, other = (grid.floor.get(square) for square in edge.squares)
        if barrier is not Barrier.WALL and not (one and other):
            problem = f"this {barrier.value} does not have floor on both sides"
            repair = "move it between two squares of floor, or draw a wall"
            yield codes.MISPLACED_MARK.at(marks.edge_span(edge), problem=problem, repair=repair)
        elif barrier is Barrier.ELEVATION and one == other:
            problem = f"this elevation border is inside area `{one}`"
            repair = "give the squares on one side another letter"
            yield codes.MISPLACED_MARK.at(marks.edge_span(edge), problem=problem, repair=repair)
    for space in grid.cover_spaces:
        if all(grid.barriers.get(Edge.of(space, way)) is not Barrier.COVER for way in HEADINGS):
            problem = "this cover space has no cover to stand behind"
            repair = "draw `===` above or below its square, or `=` beside it"
            span = marks.square_span(space, "*")
            yield codes.MISPLACED_MARK.at(span, problem=problem, repair=repair)
    for square in _squares_with(marks, "$")[1:]:
        problem, repair = "a tile has one place for equipment, and this is a second", "remove one"
        yield codes.MISPLACED_MARK.at(
            marks.square_span(square, "$"), problem=problem, repair=repair
        )
