"""Draws the boards, their grid, and the pieces with their codes."""

from collections.abc import Collection, Iterator
from itertools import product

from deckwright.boarding.board.battlefield import Battlefield, Hatchway
from deckwright.boarding.board.grid import ZONES_ACROSS, ZONES_DOWN, Box, Edge, Grid, Point, Vertex
from deckwright.boarding.board.pieces import Piece
from deckwright.boarding.drawing import palette, symbols
from deckwright.boarding.drawing.lettering import Lettering, Room
from deckwright.core.rich import rich
from deckwright.core.scene import Group, Label, Line, Shape, Style, written_at

_CODE_SIZES = (palette.CODE_SIZE, 17.0, 14.0, 11.0, 8.0)
_COORDINATE_GAP = 16.0
_STEP = 6.0
_END_CLEARANCE = 18.0
_GAPS = (2.0, 7.2)  # from a plain wall, and from a door


def piece_id(piece: Piece) -> str:
    """The id of the group that holds a piece's shapes."""
    edge = min(piece.edges)
    return f"piece-{edge.x}-{edge.y}-{'down' if edge.down else 'across'}"


def vertex_id(vertex: Vertex) -> str:
    """The id of the group of a pillar or a wall end."""
    return f"vertex-{vertex[0]}-{vertex[1]}"


def boards(grid: Grid, window: Box) -> Iterator[Shape]:
    line = Style(stroke=palette.GRID_LINE, width=0.9)
    side = grid.sizes.zone
    for board in filter(window.overlaps, grid.boards):
        floor = board.grown(-grid.sizes.margin)
        yield symbols.rect(board, Style(fill=palette.RIM, stroke=palette.SOFT_INK, width=1.4))
        yield symbols.rect(floor, Style(fill=palette.FLOOR, stroke=line.stroke, width=line.width))
        for x in (floor.left + side * column for column in range(1, ZONES_ACROSS)):
            yield Line(((x, floor.top), (x, floor.bottom)), line)
        for y in (floor.top + side * row for row in range(1, ZONES_DOWN)):
            yield Line(((floor.left, y), (floor.right, y)), line)


def coordinates(grid: Grid, window: Box) -> Iterator[Label]:
    """The numbers of the grid's lines, along the top and the left of a part of the table."""
    size, colour = palette.NAME_SIZE, palette.SOFT_INK
    for number in range(max(grid.last) + 1):
        x, y = grid.to_mm((number, number))
        if window.left <= x <= window.right:
            yield Label((x, window.top - _COORDINATE_GAP), rich(str(number)), size, colour)
        if window.top <= y <= window.bottom:
            yield Label(
                (window.left - _COORDINATE_GAP / 2, y), rich(str(number)), size, colour, "end"
            )


def pieces(
    battlefield: Battlefield, open_edges: Collection[Edge], window: Box, *, arrows: bool
) -> Iterator[Group]:
    """The terrain that shows in a window, a group for each part."""
    on_edge: dict[Edge, list[Shape]] = {edge: [] for edge in battlefield.walls}
    standing = []
    for solid in battlefield.solids:
        if solid.edge is not None:
            on_edge[solid.edge].append(symbols.rect(solid.box, symbols.SOLID))
        elif solid.vertex is not None and solid.box.overlaps(window):
            draw = symbols.pillar if solid.kind == "pillar" else symbols.wall_end
            span = battlefield.wall_end_spans.get(solid.vertex)
            standing.append(Group(tuple(draw(solid.box)), id=vertex_id(solid.vertex), span=span))
    width = battlefield.grid.sizes.opening
    breaches = {wall.edge: wall.span for wall in battlefield.named_walls}
    for hatchway in battlefield.hatchways:
        edge, door = hatchway.edge, symbols.breach if hatchway.breach else symbols.hatchway
        symbol = door(hatchway.centre, width, down=edge.down, is_open=edge in open_edges)
        on_edge[edge] += written_at(breaches.get(edge), symbol)
        if arrows and edge in open_edges:
            on_edge[edge] += symbols.way_through(hatchway.centre, down=edge.down)
    for piece in battlefield.pieces:
        if _box_of(piece, battlefield).grown(symbols.DOOR_FRAME / 2).overlaps(window):
            shapes = (
                shape
                for edge in piece.edges
                for shape in written_at(battlefield.wall_spans.get(edge), on_edge[edge])
            )
            yield Group(tuple(shapes), id=piece_id(piece))
    yield from standing


def door_box(hatchway: Hatchway, battlefield: Battlefield) -> Box:
    """All that a hatchway's symbol covers, open or closed."""
    length = battlefield.grid.sizes.opening + 8
    return battlefield.along(hatchway.edge, length, symbols.DOOR_FRAME + 4)


def code(piece: Piece, battlefield: Battlefield, room: Room) -> tuple[Label, ...]:
    """A piece's code, as near to its middle as there is room: turned or smaller if need be."""
    wall, down = _box_of(piece, battlefield), piece.edges[0].down
    if not room.shows(wall.centre):
        return ()
    text = rich(piece.code, bold=True)
    for size in _CODE_SIZES:
        for turned in (False, True) if down and size < palette.CODE_SIZE else (False,):
            lettering = Lettering((text,), size, palette.INK, palette.FLOOR, turned)
            if labels := lettering.place(room, beside(wall, lettering, room, down=down)):
                return labels
    return ()


def beside(wall: Box, lettering: Lettering, room: Room, *, down: bool) -> Iterator[Point]:
    """Places along both sides of a wall: the nearest to its middle first, and on bare floor."""
    (x, y), length = wall.centre, max(wall.width, wall.height)
    clearance = (min(wall.width, wall.height) + (lettering.width if down else lettering.height)) / 2
    reach = int((length / 2 - _END_CLEARANCE) // _STEP)
    for step, gap in product(sorted(range(-reach, reach + 1), key=abs), _GAPS):
        along, sides = step * _STEP, (clearance + gap, -clearance - gap)
        points = [(x + across, y + along) if down else (x + along, y - across) for across in sides]
        yield from sorted(points, key=room.is_spared)


def _box_of(piece: Piece, battlefield: Battlefield) -> Box:
    line = battlefield.grid.box(min(piece.start, piece.end), max(piece.start, piece.end))
    return line.grown(battlefield.grid.sizes.wall / 2)
