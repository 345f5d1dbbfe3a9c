"""A tile's floor, and what runs along its edges: borders, ledges, cover and walls."""

from collections.abc import Iterator
from random import Random

from deckwright.core.scene import Line, Polygon, Shape, Style
from deckwright.gears.board.grid import HEADINGS, Barrier, Doorway, Edge, Grid, opposite
from deckwright.gears.drawing import palette
from deckwright.gears.drawing.frame import SQUARE, Frame, strips

RIM = 4.4  # the thickness of the outer wall, which bears the tile's name
_WALL = 1.9  # half the thickness of an inner one
_HALF = SQUARE / 2


def floor(frame: Frame) -> Iterator[Shape]:
    grid = frame.grid
    whole = 0, 0, grid.across * SQUARE, grid.down * SQUARE
    yield frame.rectangle(whole, Style(fill=palette.ROOF))
    for index, letter in enumerate(sorted(set(grid.floor.values()))):
        style = Style(fill=palette.FLOORS[index % len(palette.FLOORS)])
        for left, top, right, bottom in strips(grid.squares_of(letter)):
            # A hair of overlap keeps screens from showing a seam between two rows.
            yield frame.rectangle((left, top - 0.2, right, bottom + 0.2), style)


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
    ends = (-_HALF, 0), (_HALF, 0)
    parting = [edge for edge in _edges(grid) if _parts_areas(grid, edge)]
    for edge in parting:
        if edge not in grid.barriers:
            line = frame.along(edge, ends)
            yield Line(line, Style(stroke=palette.PAPER, width=2.2))
            yield Line(line, Style(stroke=palette.INK, width=0.9, dash=(2.5, 2.5)))
    for edge, barrier in grid.barriers.items():
        if barrier is Barrier.ELEVATION:
            yield from _ledge(frame, edge)
    for edge, barrier in grid.barriers.items():
        if barrier is Barrier.COVER:
            yield from _sandbags(frame, edge)
    for edge, heading in grid.arrows.items():
        arrow = (9, 0), (1, 6.5), (1, 2.6), (-8, 2.6), (-8, -2.6), (1, -2.6), (1, -6.5)
        style = Style(fill=palette.LEDGE, stroke=palette.PAPER, width=0.9, rounded=True)
        yield Polygon(frame.path(edge, heading, arrow), style)


def _ledge(frame: Frame, edge: Edge) -> Iterator[Shape]:
    band = (-_HALF, -1.8), (_HALF, -1.8), (_HALF, 1.8), (-_HALF, 1.8)
    style = Style(fill=palette.LEDGE_LIGHT, stroke=palette.LEDGE, width=0.6)
    yield Polygon(frame.along(edge, band), style)
    zigzag = [(-_HALF + step * SQUARE / 14, 1.8 * (-1) ** step) for step in range(15)]
    yield Line(frame.along(edge, zigzag), Style(stroke=palette.LEDGE, width=0.7, rounded=True))


def _sandbags(frame: Frame, edge: Edge) -> Iterator[Shape]:
    """Two courses of bags, the upper one laid over the joints of the lower."""
    pitch = SQUARE / 4
    for count, thickness in ((4, 6.6), (3, 4.2)):
        for index in range(count):
            middle, reach = (index - (count - 1) / 2) * pitch, (pitch - thickness) / 2
            bag = frame.along(edge, ((middle - reach, 0), (middle + reach, 0)))
            yield Line(bag, Style(stroke=palette.SANDBAG_SEAM, width=thickness, rounded=True))
            yield Line(bag, Style(stroke=palette.SANDBAG, width=thickness - 1, rounded=True))


def walls(frame: Frame, *, detailed: bool) -> Iterator[Shape]:
    grid = frame.grid
    squares = [(x, y) for x in range(grid.across) for y in range(grid.down)]
    for bounds in strips(square for square in squares if square not in grid.floor):
        yield frame.rectangle(bounds, Style(fill=palette.ROOF))
        if detailed:
            hatching = Style(fill=palette.WALL, pattern="hatch", pattern_size=3.5)
            yield frame.rectangle(bounds, hatching)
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
            yield frame.rectangle(bounds, Style(fill=palette.WALL))


def doorways(frame: Frame) -> Iterator[Shape]:
    """An open arrow leads in at the entrance, and a solid one out at the exit."""
    grid = frame.grid
    yield _threshold(frame, grid.entrance)
    yield _threshold(frame, grid.exit)
    inwards = opposite(grid.entrance.outwards)
    hollow = Style(fill=palette.PAPER, stroke=palette.WAY, width=1.0, rounded=True)
    yield Polygon(frame.path(grid.entrance.middle, inwards, ((1, -6), (1, 6), (6.5, 0))), hollow)
    solid = Style(fill=palette.WAY, stroke=palette.WAY, width=1.0, rounded=True)
    arrow = (-6.5, -6), (-6.5, 6), (-1, 0)
    yield Polygon(frame.path(grid.exit.middle, grid.exit.outwards, arrow), solid)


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
