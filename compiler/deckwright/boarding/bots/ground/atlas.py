"""A coarse map: a few stations in each zone, and how far and how plainly each sees the others."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.features import Feature, Table
from deckwright.boarding.board.geometry.floor import Flags, Floats, Indexes, as_array, misses
from deckwright.boarding.board.geometry.shapes import INCH, Disc
from deckwright.boarding.board.geometry.space import MARKER_RANGE, space_of
from deckwright.boarding.board.grid import Edge, Point
from deckwright.boarding.bots.ground.lattice import Cell, Lattice, Mask, cells_of

Station = int
Inches = NDArray[np.float64]  # one figure for each station

FAR = 1000.0  # inches, where there is no way
SMALL_BASE = 12.5  # the radius that the map is drawn for
_IN_A_ZONE = ((0.5, 0.5), (0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75))
_MOST_ZONES_IN_DETAIL = 170  # four boards; a larger table gets one station a zone
_ELBOW_ROOM = 10.0  # millimetres that a walk keeps from solids, and that a base sees round them
_LONGEST_STRIDE = 12
_LONGEST_SIGHT = 30


class Crossing(NamedTuple):
    """A way from one station to another that is no plain walk, and what it costs in inches."""

    start: Station
    end: Station
    inches: float


class Atlas:
    """What never changes of the coarse map."""

    def __init__(self, field: Battlefield) -> None:
        self.table, self.lattice = Table(field), Lattice(field)
        self._shut = space_of(field, ())
        room = self.lattice.standable(SMALL_BASE, frozenset())
        fronts = {door: self._fronts(door) for door in self.table.doors}
        fronts = {door: pair for door, pair in fronts.items() if all(room >> c & 1 for c in pair)}
        beside_markers = (self._beside(marker.centre, room) for marker in field.markers)
        wanted = {
            *self._in_zones(),
            *beside_markers,
            *(c for pair in fronts.values() for c in pair),
        }
        cells = sorted(cell for cell in wanted if room >> cell & 1)
        self.cells: Indexes = np.array(cells, np.intp)
        self.points: Floats = np.array([self.lattice.point(cell) for cell in cells])
        self.fronts: dict[Feature, tuple[Station, Station]] = {
            door: (cells.index(one), cells.index(other)) for door, (one, other) in fronts.items()
        }
        x, y = self.points.T
        self.apart: Floats = np.hypot(x[:, None] - x, y[:, None] - y) / INCH
        self._in_rooms = lru_cache(4)(self._walks_in_rooms)
        self._lines, self._doors_crossed = self._sight_lines()
        self.at = cache(self._at)
        self.in_range = cache(self._in_range)
        self._nearest = cache(self._nearest_to)
        self.middle_of = cache(self._middle_of)
        self.markers = {  # the one that a station is in range of
            int(station): marker
            for marker in self.table.markers
            for station in np.flatnonzero(self.at(marker))
        }
        self.roads = lru_cache(32)(self._roads)
        self.sight = lru_cache(1024)(self._sight)
        self._closed = lru_cache(32)(self._closed_bits)

    def __len__(self) -> int:
        return len(self.cells)

    def station(self, point: Point) -> Station:
        return self._nearest(self.lattice.cell(point))

    def point(self, station: Station) -> Point:
        return self.lattice.point(self.cell(station))

    def cell(self, station: Station) -> Cell:
        return int(self.cells[station])

    def among(self, mask: Mask) -> Flags:
        """Which stations are cells of a mask."""
        return self.lattice.flags_of(mask)[self.cells]

    def _at(self, place: Feature) -> Flags:
        """The stations in range of a marker or a door, or in a region."""
        if place in self.table.doors:
            return np.isin(np.arange(len(self)), self.fronts.get(place, ()))
        if place in self.table.regions:
            return self.among(self.lattice.touching(self.table.boxes(place), 0))
        marker = self.table.markers[place]
        # Well in range, since a unit stands round its station and not on it.
        bases = (Disc(self.point(station), 1) for station in range(len(self)))
        return np.array([self._shut.in_marker_range(base, marker) for base in bases])

    def _in_range(self, marker: Feature, radius: float) -> Mask:
        """Where a base is in range of a marker, if no wall is in between."""
        at = self.table.markers[marker]
        reach = at.radius + MARKER_RANGE * INCH + radius - 0.2
        lines = self.lattice.passable(0, frozenset())
        start = {0: 1 << self.cell(self.station(at.centre))}
        near = self.lattice.flood(start, lines, self.lattice.cost(reach * 1.15))[-1]
        return near & self.lattice.disc(at.centre, reach)

    def _middle_of(self, region: Feature) -> Station:
        inside = np.flatnonzero(self.at(region))
        spread = self.apart[np.ix_(inside, inside)].sum(1)
        return int(inside[(spread + self._outwards(self.points[inside])).argmin()])

    def _nearest_to(self, cell: Cell) -> Station:
        return self.closest(self.points, self.lattice.point(cell))

    def closest(self, points: Floats, to: Point) -> int:
        """Which of the points it is."""
        return int((np.hypot(*(points - to).T) + self._outwards(points)).argmin())

    def _outwards(self, points: Floats) -> Floats:
        """Settles ties towards the table's middle. By reading order, they would favour one side."""
        return np.asarray(1e-4 * np.hypot(*(points - self.table.grid.table.centre).T))

    def _in_zones(self) -> Iterator[Cell]:
        grid = self.table.grid
        zones = list(grid.zones())
        for x, y in zones:
            for dx, dy in _IN_A_ZONE[: None if len(zones) <= _MOST_ZONES_IN_DETAIL else 1]:
                yield self.lattice.cell(grid.to_mm((x + dx, y + dy)))

    def _fronts(self, door: Feature) -> tuple[Cell, Cell]:
        hatchway, lattice = self.table.doors[door], self.lattice
        (x, y), away = hatchway.centre, 2 * lattice.step
        dx, dy = (away, 0.0) if hatchway.edge.down else (0.0, away)
        return lattice.cell((x - dx, y - dy)), lattice.cell((x + dx, y + dy))

    def _beside(self, point: Point, room: Mask) -> Cell:
        cell = self.lattice.cell(point)
        near = 1 << cell
        while room and not near & room:
            near = self.lattice.grown(near)
        cells = list(cells_of(near & room)) or [cell]
        return cells[self.closest(np.array([self.lattice.point(one) for one in cells]), point)]

    def _walks_in_rooms(self, barred: frozenset[Feature]) -> Floats:
        """The shortest walks with every hatchway shut."""
        first, second = np.nonzero(np.triu(self.apart <= _LONGEST_STRIDE))
        bars = as_array([box for region in barred for box in self.table.boxes(region)])
        solids = np.concatenate([self._shut.floor.boxes, bars])
        solids += np.array([-1, -1, 1, 1]) * _ELBOW_ROOM
        clear = misses(self.points[first], self.points[second], solids)
        first, second = first[clear], second[clear]
        walks = np.full(self.apart.shape, FAR)
        walks[first, second] = walks[second, first] = self.apart[first, second]
        for room in _rooms(walks < FAR):
            pairs = np.ix_(room, room)
            walks[pairs] = _shortest(walks[pairs])
        return walks

    def _sight_lines(self) -> tuple[Flags, NDArray[np.uint64]]:
        """For three lines between each two stations: if it is clear, and the doors in its way."""
        field = self.table.battlefield
        floor = space_of(field, (door.edge for door in field.hatchways)).floor
        first, second = np.nonzero(np.triu(self.apart <= _LONGEST_SIGHT))
        starts, ends = self.points[first], self.points[second]
        heading = (ends - starts) / np.maximum(self.apart[first, second] * INCH, 1)[:, None]
        aside = heading[:, ::-1] * (_ELBOW_ROOM, -_ELBOW_ROOM)
        lines = np.zeros((len(self), 3, len(self)), bool)
        crossed = np.zeros(lines.shape, np.uint64)
        for line, shift in enumerate((-aside, 0 * aside, aside)):
            clear = floor.clear(starts + shift, ends + shift)
            these, those = (starts + shift)[clear], (ends + shift)[clear]
            doors = np.zeros(len(these), np.uint64)
            for number, door in enumerate(field.hatchways):
                doors[~misses(these, those, np.array([door.opening]))] |= _bit(number)
            for one, other in (first[clear], second[clear]), (second[clear], first[clear]):
                lines[one, line, other], crossed[one, line, other] = True, doors
        return lines, crossed

    def _closed_bits(self, open_edges: frozenset[Edge]) -> np.uint64:
        doors = enumerate(self.table.battlefield.hatchways)
        return np.uint64(sum({int(_bit(n)) for n, door in doors if door.edge not in open_edges}))

    def _sight(self, station: Station, open_edges: frozenset[Edge]) -> Floats:
        """How much of each station this one sees, from 0 to 1. Models are not counted."""
        is_open = (self._doors_crossed[station] & self._closed(open_edges)) == 0
        return np.asarray((self._lines[station] & is_open).sum(0) / 3)

    def _roads(self, passages: tuple[Crossing, ...], barred: frozenset[Feature]) -> "Roads":
        return Roads(self._in_rooms(barred), passages)


class Roads:
    """The shortest ways between stations, given the passages from room to room."""

    def __init__(self, in_rooms: Floats, passages: tuple[Crossing, ...]) -> None:
        self._in_rooms = in_rooms
        gates = sorted({station for passage in passages for station in passage[:2]})
        number = {station: index for index, station in enumerate(gates)}
        self._to_gates = in_rooms[gates]
        between = self._to_gates[:, gates]
        for start, end, inches in passages:
            pair = number[start], number[end]
            between[pair] = min(between[pair], inches)
        self._between = _shortest(between)
        self._known: dict[tuple[Station, bool], Inches] = {}

    def leaving(self, station: Station) -> Inches:
        return self._row(station, is_start=True)

    def reaching(self, station: Station) -> Inches:
        return self._row(station, is_start=False)

    def _row(self, station: Station, is_start: bool) -> Inches:
        row = self._known.get((station, is_start))
        if row is None:
            between = self._between if is_start else self._between.T
            at_gates = (self._to_gates[:, station, None] + between).min(0, initial=FAR)
            by_gates = (at_gates[:, None] + self._to_gates).min(0, initial=FAR)
            row = self._known[station, is_start] = np.minimum(self._in_rooms[station], by_gates)
        return row


@lru_cache(maxsize=4)
def atlas_of(table: Table) -> Atlas:
    """Kits with equal battlefields share one."""
    return _kept(table.battlefield)


_kept = lru_cache(maxsize=2)(Atlas)


def _rooms(is_linked: Flags) -> Iterator[Indexes]:
    """The sets of stations that links join."""
    left = is_linked.any(0)
    while left.any():
        room = is_linked[left.argmax()]
        while not np.array_equal(room, grown := room | is_linked[room].any(0)):
            room = grown
        left &= ~room
        yield np.flatnonzero(room)


def _shortest(ways: Floats) -> Floats:
    """Floyd and Warshall's method, in place."""
    for via in range(len(ways)):
        np.minimum(ways, ways[:, via, None] + ways[via], out=ways)
    return ways


def _bit(door: int) -> np.uint64:
    """Beyond 64, hatchways share bits, and the map then sees a little less than the referee."""
    return np.uint64(1 << door % 64)
