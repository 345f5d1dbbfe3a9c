"""The quickest way from where a side starts to each marker.

The front of a base follows a taut string. Time is counted in millimetres of movement, so that a
round is one Move. A closed hatchway is opened at the end of the move that comes within range of
it, and passed in the next; a link takes a round of its own.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count, product
from math import ceil, inf
from typing import NamedTuple

import numpy as np

from deckwright.boarding.balance.ground import Access, floor_in, walking_floor
from deckwright.boarding.battlefield import Battlefield
from deckwright.boarding.geometry.chords import spans
from deckwright.boarding.geometry.floor import as_array
from deckwright.boarding.geometry.paths import Paths
from deckwright.boarding.geometry.shapes import INCH, TOLERANCE, Shape
from deckwright.boarding.geometry.space import HATCHWAY_RANGE, MARKER_RANGE, disc_of
from deckwright.boarding.terrain.grid import Box, Edge, Point

Segment = tuple[Point, Point]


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

    def __init__(self, battlefield: Battlefield, access: Access, gates: Sequence[Gate]) -> None:
        self._paths = Paths(walking_floor(battlefield, access.sealed, access.barred))
        self._corners: list[Point] = [(x, y) for x, y in self._paths.floor.corners[0].tolist()]
        self._timed = dict(access.timed)
        self._waited_for = access.waited_for
        self._legs: list[list[_Leg]] = [[] for _ in self._corners]
        self._markers = {self._node(): marker for marker in battlefield.markers}
        later = [zone for zone in access.entries if zone not in access.starts]
        self._start, self._reserves = self._node(), self._node()
        sources = [(self._start, access.starts), (self._reserves, tuple(later))]
        goals: list[tuple[int, Shape]] = [(node, disc_of(m)) for node, m in self._markers.items()]
        for near, far in access.links:
            entrance, way_out = self._node(), self._node()
            self._legs[entrance].append(_Leg(way_out, 0.0, (), None))
            goals += ((entrance, box) for box in floor_in(battlefield, near))
            sources.append((way_out, far))
        origins = [(node, box) for node, zones in sources for box in floor_in(battlefield, zones)]
        self._join(list(self._segments(origins, goals)), gates)

    def search(self, move: float, without: Gate | None = None) -> dict[str, Route]:
        """For each marker that can be reached, the shortest of the routes that arrive first."""
        stride = move * INCH
        soonest = [inf] * len(self._legs)
        best: dict[int, tuple[int, float, _Trail | None]] = {}
        order = count(2)
        # Reserves arrive after the moves of a turn, which costs them one.
        queue: list[tuple[float, float, int, int, _Trail | None]] = [
            (0.0, 0.0, 0, self._start, None),
            (0.0, stride, 1, self._reserves, None),
        ]
        while queue:
            far, time, _, node, trail = heappop(queue)
            # Routes come shortest first, so a later one matters only if it is quicker.
            if time >= soonest[node] - TOLERANCE:
                continue
            soonest[node] = time
            if node in self._markers:
                arrival = _round(time - MARKER_RANGE * INCH, stride)
                if node not in best or arrival < best[node][0]:
                    best[node] = arrival, far, trail
            for leg in self._legs[node]:
                then = self._after(leg, time, stride, without)
                if then < soonest[leg.to] - TOLERANCE:
                    heappush(
                        queue, (far + leg.length, then, next(order), leg.to, _Trail(leg, trail))
                    )
        return {m.name: _route(*best[node]) for node, m in self._markers.items() if node in best}

    def _after(self, leg: _Leg, time: float, stride: float, without: Gate | None) -> float:
        """The time at the end of a leg."""
        if leg.segment is None:
            return (ceil(time / stride - TOLERANCE) + 1) * stride
        for along, gate in leg.crossings:
            if gate is without:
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
        corners = self._corners
        for first, second in zip(*(side.tolist() for side in self._paths.edges), strict=True):
            yield first, second, (corners[first], corners[second])
            yield second, first, (corners[second], corners[first])
        for node, box in origins:
            yield from ((node, corner, (at, corners[corner])) for corner, at in self._reached(box))
        for node, shape in goals:
            yield from (
                (corner, node, (corners[corner], at)) for corner, at in self._reached(shape)
            )
        for (origin, box), (goal, shape) in product(origins, goals):
            if straight := self._paths.straight(box, shape):
                start, end = min(straight, key=lambda path: path.inches).points
                yield origin, goal, (start, end)

    def _reached(self, shape: Shape) -> Iterator[tuple[int, Point]]:
        legs = self._paths.legs(shape)
        for corner in np.flatnonzero(legs.lengths < inf).tolist():
            x, y = legs.starts[corner].tolist()
            yield corner, (x, y)

    def _join(self, segments: list[tuple[int, int, Segment]], gates: Sequence[Gate]) -> None:
        ends = np.array([segment for _, _, segment in segments]).reshape(-1, 2, 2)
        lengths = np.hypot(*(ends[:, 1] - ends[:, 0]).T).tolist()
        crossings: list[list[tuple[float, Gate]]] = [[] for _ in segments]
        for gate in gates:
            line = as_array([gate.line.grown(TOLERANCE)])
            enters, leaves = (share[:, 0] for share in spans(ends[:, 0], ends[:, 1], line))
            for index in np.flatnonzero((enters <= leaves) & (enters > 0) & (enters <= 1)).tolist():
                crossings[index].append((enters[index].item() * lengths[index], gate))
        for (start, end, segment), length, met in zip(segments, lengths, crossings, strict=True):
            met.sort(key=lambda crossing: crossing[0])
            self._legs[start].append(_Leg(end, length, tuple(met), segment))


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
