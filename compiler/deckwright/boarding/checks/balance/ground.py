"""The ground that one side's models can cover, as the map and the mission's rules leave it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.geometry.floor import Floor, as_array, gaps, merged, touching
from deckwright.boarding.board.geometry.shapes import TOLERANCE, uncovered
from deckwright.boarding.board.grid import Box, Edge, Zone

SMALLEST_BASE = 25.0  # millimetres across
# A zone's side runs through its hatchways. Drawn in by this much, it starts short of them.
_INSET = 1e-3

Zones = tuple[Zone, ...]


@dataclass(frozen=True, kw_only=True)
class Access:
    """Where one side starts, and what the rules do to its ways."""

    entries: Zones  # its entry zones, for deployment or for reserves
    starts: Zones  # where its units stand before the first turn
    underdogs: Zones = ()  # its entry zones when it is the Underdog
    locked: frozenset[Edge] = frozenset()  # hatchways and walls that nothing can open
    enemys: frozenset[Edge] = frozenset()  # those that only the other side can open
    timed: tuple[tuple[Edge, int], ...] = ()  # those that a rule opens, and from which round
    waited_for: frozenset[Edge] = frozenset()  # of the timed ones, those that it cannot open itself
    barred: Zones = ()
    no_deep_strike: Zones = ()
    links: tuple[tuple[Zones, Zones], ...] = ()  # each one way
    uncertain: bool = False  # a rule in text only, or an unknown touch, could change any of this

    @property
    def sealed(self) -> frozenset[Edge]:
        """What it cannot get through without the other side's help."""
        return self.locked | self.enemys


def floor_in(battlefield: Battlefield, zones: Iterable[Zone]) -> list[Box]:
    return [battlefield.grid.zone_box(zone).grown(-_INSET) for zone in zones]


@lru_cache(maxsize=16)
def walking_floor(battlefield: Battlefield, shut: frozenset[Edge], barred: Zones) -> Floor:
    """The floor for bases rather than for lines: gaps too narrow for any base are filled in."""
    grid = battlefield.grid
    solids = merged(
        [
            *(solid.box for solid in battlefield.solids),
            *map(grid.zone_box, barred),
            *uncovered(grid.table.grown(1), grid.boards),
        ]
    )
    doors = [hatchway.opening for hatchway in battlefield.hatchways if hatchway.edge in shut]
    return Floor(grid.boards, [*solids, *_plugs(solids, battlefield), *doors])


def _plugs(solids: list[Box], battlefield: Battlefield) -> list[Box]:
    """Boxes for the narrow gaps that no third solid fills. Any base fits through a hatchway."""
    # Two corners that are exactly in line leave a gap with no thickness: give it some.
    found = [
        gap if min(gap.width, gap.height) > TOLERANCE else gap.grown(_INSET)
        for gap in gaps(solids, SMALLEST_BASE - TOLERANCE, wider_than=TOLERANCE)
    ]
    fixed = as_array(solids)
    openings = as_array([hatchway.opening for hatchway in battlefield.hatchways])
    return [
        plug
        for plug in found
        if not ((fixed[:, :2] <= plug[:2]) & (fixed[:, 2:] >= plug[2:])).all(1).any()
        and not touching(openings, plug.grown(-2 * TOLERANCE)).any()
    ]
