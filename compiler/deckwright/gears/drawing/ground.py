"""A tile's floor, and what runs along its edges: borders, ledges, cover and walls."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from deckwright.core.scene import Line, Polygon, Shape, Style, written_at
from deckwright.gears.board.grid import HEADINGS, Barrier, Doorway, Edge, Grid, Heading
from deckwright.gears.drawing import palette
from deckwright.gears.drawing.frame import SQUARE, Axes, Frame, strips

RIM = 4.4  # the thickness of the outer wall, which bears the tile's name
_WALL = 1.9  # half the thickness of an inner one
_HALF = SQUARE / 2


def floor(frame: Frame) -> Iterator[Shape]:
    grid = frame.grid
    whole = 0, 0, grid.across * SQUARE, grid.down * SQUARE
    yield frame.rectangle(whole, Style(fill=palette.ROOF))
    for index, letter in enumerate(sorted(set(grid.floor.values()))):
        style = Style(fill=palette.FLOORS[index % len(palette.FLOORS)])
        squares = grid.squares_of(letter)
        for left, top, right, bottom in strips(squares):
            # A hair of overlap keeps screens from showing a seam between two rows.
            strip = frame.rectangle((left, top - 0.2, right, bottom + 0.2), style)
            yield replace(strip, span=grid.square_spans.get(squares[0]))


def texture(frame: Frame, seed: str) -> Iterator[Shape]:
    """Flagstones, cracks and rubble. They are faint, and never in line with the squares."""
    grid, random = frame.grid, Random(seed)
    width, height = grid.across * SQUARE, grid.down * SQUARE
    joint = Style(stroke=palette.JOINT, width=0.25, opacity=0.4)
    course = SQUARE / 3
    for row in range(3 * grid.down + 1):
        top, bottom = max((row - 0.5) * course, 0), min((row + 0.5) * course, height)
        yield Line((frame.point(0, bottom), frame.point(width, bottom)), joint)
        x = 0.0
        while x < width:
            left, x = x, x + 12 + 12 * random.random()
            if x < width:
                yield Line((frame.point(x, top), frame.point(x, bottom)), joint)
            if random.random() < 0.3:
                tone = palette.PAPER if random.random() < 0.6 else palette.JOINT
                yield frame.rectangle((left, top, x, bottom), Style(fill=tone, opacity=0.16))
    for square in grid.floor:
        if random.random() < 0.45:
            yield from _rubble(frame, square, random)


def _rubble(frame: Frame, square: tuple[int, int], random: Random) -> Iterator[Shape]:
    def spread(reach: float) -> float:
        return reach * (2 * random.random() - 1)

    x, y = spread(9), spread(9)
    crack = [(x + 2.4 * step, y + spread(1.6) + step * spread(1)) for step in range(-3, 3)]
    style = Style(stroke=palette.EARTH, width=0.3, opacity=0.55, rounded=True)
    yield Line(tuple(frame.centre(square, *point) for point in crack), style)
    for _ in range(4):
        left, top = x + spread(6), y + spread(6)
        corners = [(left + dx + spread(0.5), top + dy + spread(0.5)) for dx, dy in HEADINGS]
        points = tuple(frame.centre(square, *corner) for corner in corners)
        yield Polygon(points, Style(fill=palette.EARTH, opacity=0.45))


def borders(frame: Frame) -> Iterator[Shape]:
    """The lines between areas, and the ledges and sandbags on edges."""
    grid = frame.grid
    for edge in _edges(grid):
        if _parts_areas(grid, edge) and edge not in grid.barriers:
            yield from border(frame, edge)
    for wanted, draw in ((Barrier.ELEVATION, ledge), (Barrier.COVER, sandbags)):
        for edge, barrier in grid.barriers.items():
            if barrier is wanted:
                yield from written_at(grid.edge_spans.get(edge), draw(frame, edge))
    for edge, heading in grid.arrows.items():
        yield replace(ledge_arrow(frame, edge, heading), span=grid.edge_spans.get(edge))


def border(axes: Axes, edge: Edge) -> Iterator[Shape]:
    line = axes.along(edge, ((-_HALF, 0), (_HALF, 0)))
    yield Line(line, Style(stroke=palette.PAPER, width=2.2))
    yield Line(line, Style(stroke=palette.INK, width=0.9, dash=(2.5, 2.5)))


def ledge_arrow(axes: Axes, edge: Edge, heading: Heading) -> Shape:
    arrow = (9, 0), (1, 6.5), (1, 2.6), (-8, 2.6), (-8, -2.6), (1, -2.6), (1, -6.5)
    style = Style(fill=palette.LEDGE, stroke=palette.PAPER, width=0.9, rounded=True)
    return Polygon(axes.path(edge, heading, arrow), style)


def ledge(axes: Axes, edge: Edge) -> Iterator[Shape]:
    band = (-_HALF, -1.8), (_HALF, -1.8), (_HALF, 1.8), (-_HALF, 1.8)
    style = Style(fill=palette.LEDGE_LIGHT, stroke=palette.LEDGE, width=0.6)
    yield Polygon(axes.along(edge, band), style)
    zigzag = [(-_HALF + step * SQUARE / 14, 1.8 * (-1) ** step) for step in range(15)]
    yield Line(axes.along(edge, zigzag), Style(stroke=palette.LEDGE, width=0.7, rounded=True))


def sandbags(axes: Axes, edge: Edge) -> Iterator[Shape]:
    """Two rows of bags, one covering the joints of the other."""
    pitch, thickness = SQUARE / 4, 4.2
    for count, aside in ((4, -1.5), (3, 1.5)):
        for index in range(count):
            middle, reach = (index - (count - 1) / 2) * pitch, (pitch - thickness) / 2 + 0.2
            bag = axes.along(edge, ((middle - reach, aside), (middle + reach, aside)))
            yield Line(bag, Style(stroke=palette.SANDBAG_SEAM, width=thickness, rounded=True))
            yield Line(bag, Style(stroke=palette.SANDBAG, width=thickness - 0.9, rounded=True))


def walls(frame: Frame, *, detailed: bool) -> Iterator[Shape]:
    grid = frame.grid
    squares = [(x, y) for x in range(grid.across) for y in range(grid.down)]
    for bounds in strips(square for square in squares if square not in grid.floor):
        yield frame.rectangle(bounds, Style(fill=palette.ROOF))
        if detailed:
            hatching = Style(fill=palette.WALL, pattern="hatch", pattern_size=3.5)
            yield frame.rectangle(bounds, hatching, RIM)
    doorways = {*grid.entrance.edges, *grid.exit.edges}
    for edge in _edges(grid):
        on_rim = edge.x in (0, 2 * grid.across) or edge.y in (0, 2 * grid.down)
        floors = sum(square in grid.floor for square in edge.squares)
        is_wall = floors == 1 or (floors == 2 and grid.barriers.get(edge) is Barrier.WALL)
        if edge not in doorways and (on_rim or is_wall):
            (left, top), (right, bottom) = ((x * SQUARE, y * SQUARE) for x, y in edge.ends)
            aside = RIM if on_rim else _WALL
            dx, dy = (_WALL, aside) if edge.is_across else (aside, _WALL)
            bounds = left - dx, top - dy, right + dx, bottom + dy
            wall = frame.rectangle(bounds, Style(fill=palette.WALL))
            yield replace(wall, span=grid.edge_spans.get(edge))


def doorways(frame: Frame) -> Iterator[Shape]:
    entrance, way_out = frame.grid.entrance, frame.grid.exit
    yield _threshold(frame, entrance)
    yield _threshold(frame, way_out)
    for doorway, draw in ((entrance, entrance_arrow), (way_out, exit_arrow)):
        arrow = draw(frame, doorway.middle, doorway.outwards)
        yield replace(arrow, span=frame.grid.edge_spans.get(doorway.edges[0]))


def entrance_arrow(axes: Axes, at: tuple[int, int], outwards: Heading) -> Shape:
    hollow = Style(fill=palette.PAPER, stroke=palette.WAY, width=1.0, rounded=True)
    return Polygon(axes.path(at, outwards, ((-1.2, -6), (-1.2, 6), (-7, 0))), hollow)


def exit_arrow(axes: Axes, at: tuple[int, int], outwards: Heading) -> Shape:
    solid = Style(fill=palette.WAY, stroke=palette.WAY, width=1.0, rounded=True)
    return Polygon(axes.path(at, outwards, ((-7, -6), (-7, 6), (-1.2, 0))), solid)


def _threshold(frame: Frame, doorway: Doorway) -> Shape:
    """Two tiles' areas part here too."""
    reach = len(doorway.squares) * _HALF - _WALL
    line = frame.path(doorway.middle, doorway.outwards, ((-0.3, -reach), (-0.3, reach)))
    return Line(line, Style(stroke=palette.INK, width=0.6, dash=(2.5, 2.5)))


def _edges(grid: Grid) -> list[Edge]:
    return [
        Edge(x, y)
        for y in range(2 * grid.down + 1)
        for x in range(2 * grid.across + 1)
        if (x + y) % 2
    ]


def _parts_areas(grid: Grid, edge: Edge) -> bool:
    one, other = (grid.floor.get(square) for square in edge.squares)
    return bool(one and other and one != other)
