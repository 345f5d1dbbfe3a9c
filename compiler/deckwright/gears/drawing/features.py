"""What stands in a tile's squares: cover spaces, emergence holes, equipment and letters."""

from collections.abc import Container, Iterator
from math import cos, dist, sin, tau

from deckwright.core.rich import rich
from deckwright.core.scene import (
    Circle,
    Label,
    Line,
    Point,
    Polygon,
    Rect,
    Shape,
    Style,
    written_at,
)
from deckwright.gears.board import beams
from deckwright.gears.board.grid import HEADINGS, Barrier, Grid, Heading, Square
from deckwright.gears.board.shapes import Shape as TileShape
from deckwright.gears.drawing import palette
from deckwright.gears.drawing.frame import Axes, Frame

SPACE_RADIUS = 9.0
_RAGGED = (1.0, 0.8, 0.97, 0.86, 1.05, 0.78, 0.93, 0.83, 1.02, 0.76, 0.98, 0.88, 0.95, 0.79)


def features(frame: Frame) -> Iterator[Shape]:
    grid, span_of = frame.grid, frame.grid.square_spans.get
    for square in grid.holes:
        yield from written_at(span_of(square), hole(*place_of(frame, square, "hole")))
    if grid.equipment:
        box = crate(*place_of(frame, grid.equipment, "equipment"))
        yield from written_at(span_of(grid.equipment), box)
    for space in grid.cover_spaces:
        covered = [way for way in HEADINGS if grid.barrier(space, way) is Barrier.COVER]
        yield from written_at(span_of(space), cover_space(frame, space, covered))


def place_of(frame: Frame, square: Square, feature: str) -> tuple[Point, float]:
    """The centre and radius of a hole or of equipment, which makes room if it shares its square."""
    grid = frame.grid
    if square in grid.cover_spaces or (feature == "equipment" and square in grid.holes):
        return frame.centre(square, 8.5, 8.5), 5.5
    return frame.centre(square), 12.0


def hole(centre: Point, radius: float) -> Iterator[Shape]:
    def ring(size: float, shift: int) -> tuple[Point, ...]:
        reaches = _RAGGED[shift:] + _RAGGED[:shift]
        return tuple(
            _polar(centre, size * radius * reach, index / len(reaches))
            for index, reach in enumerate(reaches)
        )

    crack = Style(stroke=palette.SANDBAG_SEAM, width=radius / 26, rounded=True)
    for index in range(7):
        turn = index / 7 + 0.03
        steps = (0.7, turn), (1.0, turn + 0.02), (1.08, turn - 0.005), (1.22, turn + 0.015)
        yield Line(tuple(_polar(centre, radius * reach, way) for reach, way in steps), crack)
    yield Polygon(ring(1.0, 0), Style(fill=palette.EARTH))
    glow = Style(fill=palette.INK, stroke=palette.EMBER, width=radius / 11, rounded=True)
    yield Polygon(ring(0.7, 3), glow)


def crate(centre: Point, radius: float) -> Iterator[Shape]:
    x, y = centre
    wide, high, line = 0.8 * radius, 0.6 * radius, radius / 15
    box = Style(fill=palette.CRATE, stroke=palette.INK, width=line)
    yield Rect(x - wide, y - high, 2 * wide, 2 * high, box, radius / 10)
    wide, high = wide - 2.5 * line, high - 2.5 * line
    brace = Style(stroke=palette.INK, width=line * 0.8, rounded=True)
    yield Rect(x - wide, y - high, 2 * wide, 2 * high, brace)
    yield Line(((x - wide, y - high), (x + wide, y + high)), brace)
    yield Line(((x - wide, y + high), (x + wide, y - high)), brace)


def cover_space(axes: Axes, space: Square, covered: list[Heading]) -> Iterator[Shape]:
    """A ring with a point towards each cover that it has, and a dot where sight is drawn from."""
    centre = axes.centre(space)
    yield Circle(centre, SPACE_RADIUS, Style(fill=palette.PAPER, opacity=0.6))
    yield Circle(centre, SPACE_RADIUS, Style(stroke=palette.SANDBAG_SEAM, width=0.9))
    point = (SPACE_RADIUS - 0.5, -3.6), (SPACE_RADIUS - 0.5, 3.6), (SPACE_RADIUS + 4.4, 0)
    for heading in covered:
        corners = axes.path(beams.centre(space), heading, point)
        yield Polygon(corners, Style(fill=palette.SANDBAG_SEAM))
    yield Circle(centre, 0.9, Style(fill=palette.SANDBAG_SEAM))


def letters(frame: Frame, size: float) -> Iterator[Shape]:
    """Each area's letter, in its most central square that has nothing else in it."""
    for letter in sorted(set(frame.grid.floor.values())):
        square = squares_by_room(frame.grid, letter)[0]
        aside = -10.5 if _is_taken(frame.grid, square) else 0
        at = frame.centre(square, aside, aside)
        yield Circle(at, 0.72 * size, Style(fill=palette.PAPER, stroke=palette.MUTED, width=0.35))
        yield Label(at, rich(letter.upper(), bold=True), size, palette.INK)


def area_names(frame: Frame, occupied: Container[Square]) -> Iterator[Shape]:
    """Each area's letter as a situation writes it, in a corner that no figure covers."""
    for letter in sorted(set(frame.grid.floor.values())):
        square = min(
            frame.grid.squares_of(letter),
            key=lambda square: (square in occupied, _is_taken(frame.grid, square)),
        )
        at = frame.centre(square, *((-10.5, 10) if square in occupied else (-7.5, -7.5)))
        yield Label(at, rich(letter, bold=True), 7.5, palette.MUTED, halo=palette.PAPER)


def space_names(frame: Frame, shape: TileShape, *, as_written: bool = False) -> Iterator[Shape]:
    for index, space in enumerate(shape.spaces):
        x, y = frame.centre(space)
        name = shape.space_name(index)
        text = rich(name if as_written else name.upper(), bold=True)
        yield Label((x, y + 4.4), text, 5.5 if as_written else 4.0, palette.SANDBAG_SEAM)


def squares_by_room(grid: Grid, letter: str) -> list[Square]:
    """An area's squares: the empty ones first, and of those the most central."""
    squares = grid.squares_of(letter)
    middle = [sum(axis) / len(squares) for axis in zip(*squares, strict=True)]
    doorways = {*grid.entrance.squares, *grid.exit.squares}
    return sorted(
        squares,
        key=lambda square: (_is_taken(grid, square), dist(square, middle) + (square in doorways)),
    )


def _is_taken(grid: Grid, square: Square) -> bool:
    return square in (*grid.cover_spaces, *grid.holes, grid.equipment)


def regular_polygon(centre: Point, radius: float, sides: int, style: Style) -> Polygon:
    """With a corner at the top."""
    corners = (_polar(centre, radius, corner / sides - 0.25) for corner in range(sides))
    return Polygon(tuple(corners), style)


def _polar(centre: Point, reach: float, turn: float) -> Point:
    return centre[0] + reach * cos(turn * tau), centre[1] + reach * sin(turn * tau)
