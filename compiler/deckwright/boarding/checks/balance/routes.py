"""The quickest way from where a side starts to each marker.

The front of a base follows a taut string. Time is counted in millimetres of movement, so that a
round is one Move. A closed hatchway is opened at the end of the move that comes within range of
it, and passed in the next; a link takes a round of its own.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from math import ceil, inf
from typing import NamedTuple

import numpy as np

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.geometry.chords import spans
from deckwright.boarding.board.geometry.floor import Floor, as_array
from deckwright.boarding.board.geometry.paths import Paths
from deckwright.boarding.board.geometry.shapes import INCH, TOLERANCE, Shape
from deckwright.boarding.board.geometry.space import HATCHWAY_RANGE, MARKER_RANGE, disc_of
from deckwright.boarding.board.grid import Box, Edge, Point
from deckwright.boarding.checks.balance.ground import Access, floor_in, walking_floor

Segment = tuple[Point, Point]
_LEGS_AT_ONCE = 500
# Lengths in whole grains add up exactly, so that every system chooses alike between equal routes.
_GRAIN = 2.0**-26  # of a millimetre


@dataclass(frozen=True)
class Gate:
    """A narrow place on the grid's lines: a hatchway, or a gap between two solids."""

    edge: Edge
    line: Box  # it has no thickness
    is_hatchway: bool
    starts_closed: bool = False


@dataclass(frozen=True)
class Route:
    inches: float  # to the marker's edge
    round: int  # in which a model is first in range
    gates: tuple[Gate, ...]
    legs: tuple[Segment, ...]  # they join up, but for a link
    links: int

    @property
    def hatchways(self) -> list[Gate]:
        return [gate for gate in self.gates if gate.is_hatchway]


class _Leg(NamedTuple):
    to: int
    length: float
    crossings: tuple[tuple[float, Gate], ...]  # each with how far along it is
    segment: Segment | None  # None for a link


class _Trail(NamedTuple):
    leg: _Leg
    before: "_Trail | None"


class Routes:
    """A graph of the corners, the side's zones and the markers, ready to be searched."""

    def __init__(self, battlefield: Battlefield, access: Access, gates: tuple[Gate, ...]) -> None:
        floor = walking_floor(battlefield, access.sealed, access.barred)
        self._paths, between_corners = _corner_graph(floor, gates)
        self._timed = dict(access.timed)
        self._waited_for = access.waited_for
        self._legs = [list(legs) for legs in between_corners]
        self._markers = {self._node(): marker.name for marker in battlefield.markers}
        self._start, self._reserves = self._node(), self._node()
        later = tuple(zone for zone in access.entries if zone not in access.starts)
        sources = [(self._start, access.starts), (self._reserves, later)]
        goals: list[tuple[int, Shape]] = [
            *zip(self._markers, map(disc_of, battlefield.markers), strict=True)
        ]
        for near, far in access.links:
            entrance, way_out = self._node(), self._node()
            self._legs[entrance].append(_Leg(way_out, 0.0, (), None))
            goals += ((entrance, box) for box in floor_in(battlefield, near))
            sources.append((way_out, far))
        origins = [(node, box) for node, zones in sources for box in floor_in(battlefield, zones)]
        _join(self._legs, list(self._segments(origins, goals)), gates)

    def rounds(self, move: float, without: Gate | None = None) -> dict[str, int]:
        """The first round in range of each marker that can be reached."""
        stride = move * INCH
        soonest = [inf] * len(self._legs)
        found: dict[str, int] = {}
        # Reserves arrive after the moves of a turn, which costs them one.
        queue = [(0.0, self._start), (stride, self._reserves)]
        while queue and len(found) < len(self._markers):
            time, node = heappop(queue)
            if time > soonest[node]:
                continue
            if node in self._markers:
                found[self._markers[node]] = _round(time - MARKER_RANGE * INCH, stride)
            for leg in self._legs[node]:
                if time + leg.length < soonest[leg.to]:
                    then = self._after(leg, time, stride, without)
                    if then < soonest[leg.to]:
                        soonest[leg.to] = then
                        heappush(queue, (then, leg.to))
        return found

    def quickest(self, move: float) -> dict[str, Route]:
        """For each marker that can be reached, the shortest of the routes that arrive first."""
        stride, rounds = move * INCH, self.rounds(move)
        too_late = (max(rounds.values(), default=0) + 1) * stride + MARKER_RANGE * INCH
        soonest = [too_late] * len(self._legs)
        found: dict[str, Route] = {}
        order = count(2)
        queue: list[tuple[float, float, int, int, _Trail | None]] = [
            (0.0, 0.0, 0, self._start, None),
            (0.0, stride, 1, self._reserves, None),
        ]
        while queue and len(found) < len(rounds):
            far, time, _, node, trail = heappop(queue)
            # Routes come shortest first, so a later one matters only if it is quicker.
            if time >= soonest[node]:
                continue
            soonest[node] = time
            marker = self._markers.get(node)
            if marker and _round(time - MARKER_RANGE * INCH, stride) == rounds[marker]:
                found.setdefault(marker, _route(rounds[marker], far, trail))
            for leg in self._legs[node]:
                if time + leg.length < soonest[leg.to]:
                    then = self._after(leg, time, stride, None)
                    step = far + leg.length, then, next(order), leg.to, _Trail(leg, trail)
                    heappush(queue, step)
        return {marker: found[marker] for marker in self._markers.values() if marker in found}

    def _after(self, leg: _Leg, time: float, stride: float, without: Gate | None) -> float:
        """The time at the end of a leg."""
        if leg.segment is None:
            return (ceil(time / stride - TOLERANCE) + 1) * stride
        for along, gate in leg.crossings:
            if without and gate.edge == without.edge:
                return inf
            if gate.starts_closed:
                waits = self._timed.get(gate.edge, inf) - 1
                if gate.edge not in self._waited_for:
                    waits = min(waits, _round(time + along - HATCHWAY_RANGE * INCH, stride))
                time = max(time, waits * stride - along)
        return time + leg.length

    def _node(self) -> int:
        self._legs.append([])
        return len(self._legs) - 1

    def _segments(
        self, origins: list[tuple[int, Box]], goals: list[tuple[int, Shape]]
    ) -> Iterator[tuple[int, int, Segment]]:
        for node, box in origins:
            yield from ((node, corner, segment) for corner, segment in self._reached(box))
        for node, shape in goals:
            yield from ((corner, node, (b, a)) for corner, (a, b) in self._reached(shape))
        shapes = [shape for _, shape in goals]
        for node, box in origins:
            for goal, path in self._paths.straight(box, shapes).items():
                yield node, goals[goal][0], (path.points[0], path.points[-1])

    def _reached(self, shape: Shape) -> Iterator[tuple[int, Segment]]:
        legs = self._paths.legs(shape)
        corners = np.flatnonzero(legs.lengths < inf)
        ends = np.hstack([legs.starts[corners], self._paths.floor.corners[0][corners]])
        for corner, (x0, y0, x1, y1) in zip(corners.tolist(), ends.tolist(), strict=True):
            yield corner, ((x0, y0), (x1, y1))


@lru_cache(maxsize=4)
def _corner_graph(floor: Floor, gates: tuple[Gate, ...]) -> tuple[Paths, list[list[_Leg]]]:
    """The two sides share it, unless a rule tells them apart."""
    paths = Paths(floor)
    corners = [(x, y) for x, y in floor.corners[0].tolist()]
    first, second = (side.tolist() for side in paths.edges)
    pairs = zip(first + second, second + first, strict=True)
    legs: list[list[_Leg]] = [[] for _ in corners]
    _join(legs, [(start, end, (corners[start], corners[end])) for start, end in pairs], gates)
    return paths, legs


def _join(
    legs: list[list[_Leg]], segments: list[tuple[int, int, Segment]], gates: Sequence[Gate]
) -> None:
    """Adds a leg for each segment, with the gates that it crosses."""
    ends = np.array([segment for _, _, segment in segments]).reshape(-1, 2, 2)
    lengths = (np.hypot(*(ends[:, 1] - ends[:, 0]).T) / _GRAIN).round() * _GRAIN
    crossings: list[list[tuple[float, Gate]]] = [[] for _ in segments]
    lines = as_array([gate.line.grown(TOLERANCE) for gate in gates])
    for top in range(0, len(segments), _LEGS_AT_ONCE):
        some = ends[top : top + _LEGS_AT_ONCE]
        enters, leaves = spans(some[:, 0], some[:, 1], lines)
        rows, columns = np.nonzero((enters <= leaves) & (enters > 0) & (enters <= 1))
        alongs = enters[rows, columns] * lengths[top + rows]
        for along, row, gate in sorted(
            zip(alongs.tolist(), rows.tolist(), columns.tolist(), strict=True)
        ):
            crossings[top + row].append((along, gates[gate]))
    for (start, end, segment), length, met in zip(
        segments, lengths.tolist(), crossings, strict=True
    ):
        legs[start].append(_Leg(end, length, tuple(met), segment))


def _round(time: float, stride: float) -> int:
    return max(1, ceil(time / stride - TOLERANCE))


def _route(arrival: int, far: float, trail: _Trail | None) -> Route:
    legs: list[_Leg] = []
    while trail:
        legs.insert(0, trail.leg)
        trail = trail.before
    return Route(
        inches=far / INCH,
        round=arrival,
        gates=tuple(gate for leg in legs for _, gate in leg.crossings),
        legs=tuple(leg.segment for leg in legs if leg.segment),
        links=sum(leg.segment is None for leg in legs),
    )
