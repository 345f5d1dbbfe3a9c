"""A mission's level map: each level as a chain of its tiles, or as a schematic of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from deckwright.core.fonts import rich_width
from deckwright.core.located import Span
from deckwright.core.rich import Rich, joined, styled
from deckwright.core.scene import Group, Label, Line, Point, Rect, Scene, Shape, Style, written_at
from deckwright.gears.board.grid import EAST, HEADINGS, Grid
from deckwright.gears.board.placement import Placement, chained
from deckwright.gears.drawing import palette
from deckwright.gears.drawing.features import squares_by_room
from deckwright.gears.drawing.frame import SQUARE, Frame, around
from deckwright.gears.drawing.labels import fitted
from deckwright.gears.drawing.tile import plain_tile

WIDTH = 180.0
_WANTED_HEIGHT = 122.0
_SCALES = (0.33, 0.28, 0.24, 0.21, 0.185, 0.165, 0.15, 0.135)
_GAP = 7.0
_TITLE = 6.0
_PLATE = 4.6  # the height of a tile's name
_NAME_SIZE = 3.2
_BLOCK = 100.0  # the side of the smallest undrawn tile, before scaling
_LINK = 5.0
_TAG = 5.0  # the height of a side door's mark
BLOCK = Style(fill=palette.FLOORS[0], stroke=palette.WALL, width=0.8)


class MapDoor(NamedTuple):
    """A side door."""

    text: Rich  # a door, and the level that it leads to
    area: str | None  # None on a tile that is not drawn


@dataclass(frozen=True)
class MapTile:
    name: Rich
    badges: Rich  # its fixed place and its equipment
    grid: Grid | None
    size: tuple[int, int]  # if it is not drawn
    span: Span | None = None  # where the mission lists it
    side_doors: tuple[MapDoor, ...] = ()


@dataclass(frozen=True)
class MapLevel:
    id: str
    title: Rich
    tiles: tuple[MapTile, ...]


@dataclass(frozen=True)
class _Panel:
    width: float
    height: float
    shapes: tuple[Shape, ...]


def level_map(levels: Sequence[MapLevel], door: Rich, description: Rich) -> Scene:
    """The levels side by side, at the largest scale that keeps the map short enough for a sheet."""
    for scale in _SCALES:
        panels = [_panel(level, scale, door, outline_only=True) for level in levels]
        corners = list(_flowed(panels))
        height = max(y + panel.height for (_, y), panel in zip(corners, panels, strict=True))
        if height <= _WANTED_HEIGHT:
            break
    groups = tuple(
        Group(_panel(level, scale, door).shapes, id=level.id, offset=corner)
        for level, corner in zip(levels, corners, strict=True)
    )
    width = max(x + panel.width for (x, _), panel in zip(corners, panels, strict=True))
    return Scene(
        width=width + 2, height=height + 2, origin=(-1, -1), shapes=groups, description=description
    )


def _flowed(panels: Sequence[_Panel]) -> Iterator[Point]:
    x = y = row_height = 0.0
    for panel in panels:
        if x and x + panel.width > WIDTH:
            x, y, row_height = 0.0, y + row_height + _GAP / 2, 0.0
        yield x, y
        x, row_height = x + panel.width + _GAP, max(row_height, panel.height)


def _panel(level: MapLevel, scale: float, door: Rich, *, outline_only: bool = False) -> _Panel:
    grids = [tile.grid for tile in level.tiles if tile.grid]
    if len(grids) == len(level.tiles):
        body = _chain(level.tiles, grids, scale, (lambda _: ()) if outline_only else plain_tile)
    else:
        body = _schematic(level.tiles, scale, door)
    title = Label((0, _TITLE / 2 - 0.5), styled(level.title, bold=True), 3.8, palette.INK, "start")
    shapes = title, Group(body.shapes, offset=(0, _TITLE))
    return _Panel(max(body.width, rich_width(title.text, title.size)), body.height + _TITLE, shapes)


def _chain(
    tiles: Sequence[MapTile],
    grids: Sequence[Grid],
    scale: float,
    draw: Callable[[Frame], Iterable[Shape]],
) -> _Panel:
    frames = _lying_flat(grids)
    left, top, right, bottom = around(frames)
    scale = min(scale, WIDTH / (right - left))
    # In a mission's map, a tile leads to the mission's own line and not to the tile's plan.
    drawn = [
        replace(shape, span=tile.span)
        for tile, frame in zip(tiles, frames, strict=True)
        for shape in draw(frame)
    ]
    shift = -left * scale, _PLATE - top * scale
    shapes: list[Shape] = [Group((*drawn, *_door_bar(frames[-1])), offset=shift, scale=scale)]
    for tile, frame in zip(tiles, frames, strict=True):
        x, y = _beside(frame, frames, (_PLATE / 2 + 0.3) / scale)
        name = joined([styled(tile.name, bold=True), tile.badges])
        room = (frame.bounds[2] - frame.bounds[0]) * scale
        plate = _plate((x * scale + shift[0], y * scale + shift[1]), name, room)
        shapes += written_at(tile.span, plate)
        for area in dict.fromkeys(door.area for door in tile.side_doors if door.area):
            x, y = frame.centre(squares_by_room(frame.grid, area)[0])
            here = joined(door.text for door in tile.side_doors if door.area == area)
            shapes += door_tag((x * scale + shift[0], y * scale + shift[1]), here)
    return _Panel((right - left) * scale, (bottom - top) * scale + 2 * _PLATE, tuple(shapes))


def _beside(frame: Frame, frames: Sequence[Frame], gap: float) -> Point:
    """Where a tile's name goes: above it or below it; on it, if other tiles lie there."""
    left, top, right, bottom = frame.bounds
    x = (left + right) / 2
    boxes = [other.bounds for other in frames]
    for y in (top - gap, bottom + gap):
        if not any(box[0] <= x <= box[2] and box[1] <= y <= box[3] for box in boxes):
            return x, y
    return x, (top + bottom) / 2


def _lying_flat(grids: Sequence[Grid]) -> list[Frame]:
    """The chain, turned to be as low as it can; of such turns, one that starts from the left."""
    rightwards = HEADINGS.index(EAST) + 2 - HEADINGS.index(grids[0].entrance.outwards)

    def turned_by(turns: int) -> list[Frame]:
        placements = chained(grids, Placement(turns % 4))
        return [Frame(one, grid=grid) for one, grid in zip(placements, grids, strict=True)]

    def awkwardness(frames: list[Frame]) -> tuple[float, bool]:
        _, top, _, bottom = around(frames)
        return bottom - top, frames[-1].bounds[0] < frames[0].bounds[0]

    return min((turned_by(rightwards + turns) for turns in range(4)), key=awkwardness)


def _door_bar(frame: Frame) -> Iterator[Shape]:
    """A shut door across a tile's exit, striped so that it is unlike a wall in greyscale."""
    doorway = frame.grid.exit
    reach = len(doorway.squares) * SQUARE / 2
    bar = frame.path(doorway.middle, doorway.outwards, ((-4, -reach), (-4, reach)))
    yield Line(bar, Style(stroke=palette.INK, width=15))
    yield Line(bar, Style(stroke=palette.CRATE, width=11, dash=(7, 3.5)))


def door_tag(at: Point, text: Rich) -> Iterator[Shape]:
    """A side door, in the colour of the other doors."""
    width = rich_width(text, 3.8) + 2
    style = Style(fill=palette.CRATE, stroke=palette.INK, width=0.4)
    yield Rect(at[0] - width / 2, at[1] - _TAG / 2, width, _TAG, style, 1)
    yield Label(at, text, 3.8, palette.INK)


def _plate(at: Point, text: Rich, room: float) -> Iterator[Shape]:
    label = fitted(at, text, _NAME_SIZE, room - 3)
    width = rich_width(text, label.size) + 2
    style = Style(fill=palette.PAPER)
    yield Rect(at[0] - width / 2, at[1] - 2, width, 4, style, 0.8)
    yield label


def _schematic(tiles: Sequence[MapTile], scale: float, door: Rich) -> _Panel:
    """Blocks in rows, in proportion to the tiles, with arrows from each to the next."""
    unit = _BLOCK * min(scale, 0.24)
    row_height = unit * max(tile.size[1] for tile in tiles)
    arrow = Style(stroke=palette.WAY, width=0.6)
    overhang = _TAG / 2 if any(tile.side_doors for tile in tiles) else 0
    shapes: list[Shape] = []
    x = y = width = 0.0
    for tile in tiles:
        across, down = (unit * side for side in tile.size)
        if x and x + across + 3 * _LINK > WIDTH:
            x, y = 0.0, y + row_height + overhang + 2
        middle = y + row_height / 2
        shapes += [
            Line(((x + 0.4, middle), (x + _LINK - 0.6, middle)), arrow, arrow=True),
            Rect(x + _LINK, middle - down / 2, across, down, BLOCK, 1, span=tile.span),
        ]
        centre, shift = x + _LINK + across / 2, 2.4 if tile.badges else 0
        name = styled(tile.name, bold=True)
        shapes.append(fitted((centre, middle - shift), name, 5, across - 2))
        if tile.badges:
            shapes.append(fitted((centre, middle + 3.2), tile.badges, 3.8, across - 2))
        if doors := joined(door.text for door in tile.side_doors):
            shapes += door_tag((centre, middle + down / 2), doors)
        x += _LINK + across
        width = max(width, x)
    shapes.append(Label((x + 3.8, y + row_height / 2), door, 5.5, palette.INK))
    return _Panel(width + 7, y + row_height + overhang, tuple(shapes))
