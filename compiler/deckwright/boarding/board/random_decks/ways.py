"""How units get about a table whose hatchways can all be opened."""

from collections.abc import Iterable, Mapping
from math import inf

from deckwright.boarding.board.fitting.enclosures import enclosures, ways_out
from deckwright.boarding.board.grid import Edge, Grid, Zone
from deckwright.boarding.board.symmetry import Symmetry

_WORTH_A_DOOR = 5  # steps round the wall


class Ways:
    """Of the walls of the first board and their images. Which have hatchways is given each time."""

    def __init__(self, edges: Iterable[Edge], table: Grid, symmetry: Symmetry) -> None:
        self.table, self.symmetry = table, symmetry
        self.walls = {image: edge for edge in edges for image in (edge, symmetry.edge(edge))}
        self.rooms = enclosures(table, self.walls)
        self._exits = {square: list(ways_out(square, table)) for square in self.rooms}
        self._detours = {
            edge: self.steps([edge.sides[0]], {}).get(edge.sides[1], inf)
            for edge in dict.fromkeys(self.walls.values())
        }

    def steps(self, starts: Iterable[Zone], doors: Mapping[Edge, bool]) -> dict[Zone, int]:
        """From the nearest start to each zone that it leads to. The seam is no step."""
        steps = dict.fromkeys(starts, 0)
        for square in (queue := list(steps)):
            for side, beyond in self._exits[square]:
                if beyond not in steps and (side not in self.walls or doors.get(self.walls[side])):
                    steps[beyond] = steps[square] + self.table.is_zone(beyond)
                    queue.append(beyond)
        return steps

    def door_faults(self, doors: Mapping[Edge, bool]) -> float:
        """Lower is better: two ways out of each room, and each hatchway worth opening."""
        if len(self.steps([(0, 0)], doors)) < len(self.rooms):
            return inf
        faults = 0.0
        leads: dict[frozenset[Zone], list[frozenset[Zone]]] = {}
        for edge in filter(doors.get, doors):
            first, second = (self.rooms[side] for side in edge.sides)
            if first is second:
                faults += 2 * (self._detours[edge] < _WORTH_A_DOOR)
            else:
                leads.setdefault(first, []).append(second)
                leads.setdefault(second, []).append(first)
        for others in leads.values():
            faults += 4 * (len(others) == 1) + 0.5 * (len(others) - len(set(others)))
        return faults

    def bottlenecks(self, doors: Mapping[Edge, bool]) -> int:
        """How many hatchways are the only way into some part of the table."""
        shut_one = ({**doors, edge: False} for edge in filter(doors.get, doors))
        return sum(len(self.steps([(0, 0)], fewer)) < len(self.rooms) for fewer in shut_one)
