"""Narrow places where one unit can hold a side up."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.geometry.chords import drawn_out
from deckwright.boarding.board.geometry.doorways import threshold
from deckwright.boarding.board.geometry.shapes import bounds
from deckwright.boarding.board.geometry.space import space_of
from deckwright.boarding.board.grid import Edge
from deckwright.boarding.checks.balance.routes import Gate, Route, Routes
from deckwright.boarding.documents.cards import Side

_WIDEST_GAP = 1.3  # zones


@dataclass(frozen=True)
class Delay:
    side: Side
    marker: str
    rounds: int | None  # None where there is no other way


@dataclass(frozen=True)
class Chokepoint:
    """A gate which, if it is blocked, makes a side late for a marker."""

    gate: Gate
    delays: tuple[Delay, ...]


@lru_cache(maxsize=4)
def gates_of(battlefield: Battlefield) -> tuple[Gate, ...]:
    return (*_hatchway_gates(battlefield), *_gap_gates(battlefield))


def _hatchway_gates(battlefield: Battlefield) -> list[Gate]:
    return [
        Gate(door.edge, threshold(door), is_hatchway=True, starts_closed=not door.starts_open)
        for door in battlefield.hatchways
    ]


def _gap_gates(battlefield: Battlefield) -> list[Gate]:
    """The edges with no wall that have a solid, or the rim, at both ends."""
    grid = battlefield.grid
    sides = {
        Edge(y + dy, x + dx, down)
        for x, y in grid.zones()
        for dx, dy, down in ((0, 0, False), (0, 1, False), (0, 0, True), (1, 0, True))
    }
    edges = sorted(sides - battlefield.walls.keys())
    middles = np.array([grid.to_mm(edge.middle) for edge in edges]).reshape(-1, 2)
    headings = np.array([(not edge.down, edge.down) for edge in edges], float).reshape(-1, 2)
    lines = drawn_out(space_of(battlefield).floor, middles - headings, middles + headings)
    return [
        Gate(edge, line, is_hatchway=False)
        for edge, line in zip(edges, map(bounds, lines.tolist()), strict=True)
        if max(line.width, line.height) <= _WIDEST_GAP * grid.sizes.zone
    ]


def chokepoints(
    graphs: Mapping[Side, Routes], routes: Mapping[Side, Mapping[str, Route]], move: float
) -> tuple[Chokepoint, ...]:
    """The worst first. Of gaps that have the same effect, as along a corridor, one is kept."""
    delays: dict[Gate, list[Delay]] = {}
    for side, quickest in routes.items():
        for gate in dict.fromkeys(gate for route in quickest.values() for gate in route.gates):
            detours = graphs[side].rounds(move, without=gate)
            for marker, route in quickest.items():
                late = detours[marker] - route.round if marker in detours else None
                if late != 0:
                    delays.setdefault(gate, []).append(Delay(side, marker, late))
    found: list[Chokepoint] = []
    for gate in sorted(delays, key=lambda gate: not gate.is_hatchway):
        effect = tuple(delays[gate])
        if gate.is_hatchway or all(effect != other.delays for other in found):
            found.append(Chokepoint(gate, effect))
    return tuple(sorted(found, key=_rank))


def _rank(chokepoint: Chokepoint) -> tuple[int, int, Edge]:
    rounds = [delay.rounds for delay in chokepoint.delays]
    return -rounds.count(None), -sum(filter(None, rounds)), chokepoint.gate.edge
