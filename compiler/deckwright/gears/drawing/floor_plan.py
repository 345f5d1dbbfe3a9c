"""A board in millimetres: where figures stand, and lines and routes that keep clear of walls."""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise, product
from math import dist
from typing import NamedTuple

from deckwright.core.scene import Point
from deckwright.gears.board.board import Board
from deckwright.gears.board.grid import HEADINGS, Barrier, Edge, Square, beside
from deckwright.gears.drawing.features import squares_by_room
from deckwright.gears.drawing.frame import SQUARE, Frame

Segment = tuple[Point, ...]
_Place = tuple[int, Square]  # a tile's index, and a square of it

_QUARTERS = (8.0, 8.0), (-8.0, 8.0), (8.0, -8.0), (-8.0, -8.0)
_NEAR_CORNERS = (12.5, 13.0), (-13.0, 12.5), (13.0, -12.5), (-12.5, -13.0)
_MOST_TRIES = 4000
_CLEARANCE = 2.5


class Stand(NamedTuple):
    """Where a figure, or a bare area, is drawn."""

    area: int
    cover: int | None
    at: Point
    place: _Place
    is_crowded: bool = False


class FloorPlan:
    def __init__(self, board: Board, crowds: Counter[int]) -> None:
        """`crowds` is how many things will stand in each area, out of cover."""
        self.board = board
        placed = zip(board.placements, board.tiles, strict=True)
        self.frames = [Frame(placement, grid=laid.shape.grid) for placement, laid in placed]
        self._walls = list(self._wall_segments())
        self._crowds = crowds
        self._taken: Counter[int] = Counter()

    def stand(self, area: int, cover: int | None) -> Stand:
        """A cover space, or the next free spot of an area."""
        index = self.board.tile_of[area]
        laid, frame = self.board.tiles[index], self.frames[index]
        if cover is not None:
            square = laid.shape.spaces[cover - laid.spaces.start]
            return Stand(area, cover, frame.centre(square), (index, square))
        squares = self._squares(area)
        free = [square for square in squares if square not in laid.shape.spaces]
        is_crowded = self._crowds[area] > len(free) or not free
        shifts = _QUARTERS if is_crowded else ((0.0, 0.0),)
        spots = list(product(free or squares, shifts))
        square, shift = spots[self._taken[area] % len(spots)]
        self._taken[area] += 1
        return Stand(area, None, frame.centre(square, *shift), (index, square), is_crowded)

    def line_of_sight(self, one: Stand, other: Stand, *, past_cover: bool) -> Segment | None:
        """A line that shows the two to be in sight, as near as can be to where they are drawn.

        With `past_cover` it also misses the second's cover.
        """
        obstacles = [*self._walls, *(self._cover_of(other) if past_cover else ())]
        lines = sorted(
            product(self._viewpoints(one), self._viewpoints(other)),
            key=lambda line: dist(line[0], one.at) + dist(line[1], other.at),
        )[:_MOST_TRIES]
        for clearance in (_CLEARANCE, 0):
            for line in lines:
                if not any(_crossing(line, _longer(wall, clearance)) for wall in obstacles):
                    return line
        return None

    def first_wall(self, line: Segment) -> Point | None:
        hits = (_crossing(line, _longer(wall, 0.01)) for wall in self._walls)
        return min(filter(None, hits), key=lambda hit: dist(hit, line[0]), default=None)

    def route(self, one: Stand, other: Stand, *, walking: bool) -> list[Segment]:
        """A way over the fewest borders, as one stretch for each area. Empty if there is none."""
        queue: list[tuple[int, int, tuple[_Place, ...]]] = [(0, 0, (one.place,))]
        done = set()
        while queue:
            borders, steps, way = heappop(queue)
            if way[-1] == other.place:
                return self._stretches(way, one.at, other.at)
            if way[-1] not in done:
                done.add(way[-1])
                for place in self._neighbours(way[-1], walking):
                    crossed = self._area(place) != self._area(way[-1])
                    heappush(queue, (borders + crossed, steps + 1, (*way, place)))
        return []

    def _stretches(self, way: tuple[_Place, ...], start: Point, end: Point) -> list[Segment]:
        stretches = [[start]]
        for here, there in pairwise(way):
            (x1, y1), (x2, y2) = self._centre(here), self._centre(there)
            edge = (x1 + x2) / 2, (y1 + y2) / 2
            stretches[-1].append(edge)
            if self._area(here) != self._area(there):
                stretches.append([edge])
        stretches[-1].append(end)
        return [tuple(stretch) for stretch in stretches]

    def _neighbours(self, place: _Place, walking: bool) -> Iterator[_Place]:
        index, square = place
        grid = self.frames[index].grid
        for heading in HEADINGS:
            is_open = grid.barrier(square, heading) is not Barrier.WALL
            if grid.can_step(square, heading) if walking else is_open:
                yield index, beside(square, heading)
        if square in grid.exit.squares and index + 1 < len(self.frames):
            yield from self._facing(place, index + 1, self.frames[index + 1].grid.entrance.squares)
        if square in grid.entrance.squares and index:
            yield from self._facing(place, index - 1, self.frames[index - 1].grid.exit.squares)

    def _facing(self, place: _Place, index: int, squares: tuple[Square, ...]) -> Iterator[_Place]:
        for square in squares:
            if dist(self._centre(place), self._centre((index, square))) < 1.2 * SQUARE:
                yield index, square

    def _centre(self, place: _Place) -> Point:
        return self.frames[place[0]].centre(place[1])

    def _area(self, place: _Place) -> int:
        laid = self.board.tiles[place[0]]
        return laid.areas[laid.shape.area_at(place[1])]

    def _squares(self, area: int) -> list[Square]:
        laid = self.board.tiles[self.board.tile_of[area]]
        return squares_by_room(laid.shape.grid, laid.shape.letters[area - laid.areas.start])

    def _viewpoints(self, stand: Stand) -> list[Point]:
        if stand.cover is not None:
            return [stand.at]
        frame = self.frames[stand.place[0]]
        spots = product(self._squares(stand.area)[:40], ((0.0, 0.0), *_NEAR_CORNERS))
        return [stand.at, *(frame.centre(square, *shift) for square, shift in spots)]

    def _cover_of(self, stand: Stand) -> Iterator[Segment]:
        frame, square = self.frames[stand.place[0]], stand.place[1]
        for heading in HEADINGS if stand.cover is not None else ():
            if frame.grid.barrier(square, heading) is Barrier.COVER:
                yield _segment(frame, Edge.of(square, heading))

    def _wall_segments(self) -> Iterator[Segment]:
        for index, frame in enumerate(self.frames):
            grid = frame.grid
            open_edges = grid.entrance.edges if index else []
            open_edges += grid.exit.edges if index + 1 < len(self.frames) else []
            for square, heading in product(grid.floor, HEADINGS):
                edge = Edge.of(square, heading)
                if grid.barrier(square, heading) is Barrier.WALL and edge not in open_edges:
                    yield _segment(frame, edge)


def towards(start: Point, end: Point, length: float) -> Point:
    share = length / (dist(start, end) or 1)
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _segment(frame: Frame, edge: Edge) -> Segment:
    return frame.along(edge, ((-SQUARE / 2, 0), (SQUARE / 2, 0)))


def _longer(segment: Segment, by: float) -> Segment:
    one, other = segment
    return towards(one, other, -by), towards(other, one, -by)


def _crossing(line: Segment, wall: Segment) -> Point | None:
    (x1, y1), (x2, y2) = line
    (x3, y3), (x4, y4) = wall
    turn = (x2 - x1) * (y4 - y3) - (y2 - y1) * (x4 - x3)
    if not turn:
        return None
    along = ((x3 - x1) * (y4 - y3) - (y3 - y1) * (x4 - x3)) / turn
    across = ((x3 - x1) * (y2 - y1) - (y3 - y1) * (x2 - x1)) / turn
    if 0 <= along <= 1 and 0 <= across <= 1:
        return x1 + along * (x2 - x1), y1 + along * (y2 - y1)
    return None
