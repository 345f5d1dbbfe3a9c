"""The shut doors of the map, and the levels that they lead to. Levels count from 1."""

from typing import NamedTuple

from deckwright.gears.engine import maps
from deckwright.gears.engine.kit import Kit
from deckwright.gears.engine.state import State


class Door(NamedTuple):
    area: int
    ends: int | None  # the level that it ends; None for a side door
    leads_to: tuple[int, ...]  # several for a choice, and none where the map ends

    def unlocked(self, state: State) -> list[int]:
        return [level for level in self.leads_to if level not in state.locked]


def shut(kit: Kit, state: State) -> list[Door]:
    """Those on the table, locked or not."""
    board, doors = state.board, []
    for level in state.built:
        if level not in state.explored and level in kit.levels_behind:
            doors.append(Door(board.exits[level - 1], level, kit.levels_behind[level]))
    for level, side in kit.side_doors.items():
        if level not in state.built:
            areas = maps.areas(kit, state, side.location, side.spot, side.area)
            doors += [Door(area, None, (level,)) for area in areas]
    return doors


def explorable(kit: Kit, state: State) -> list[Door]:
    return [door for door in shut(kit, state) if not door.leads_to or door.unlocked(state)]
