"""Chooses a deck's entry zones and markers, and the hatchways that start open."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from random import Random

from deckwright.boarding.board.grid import ZONES_ACROSS, ZONES_DOWN, Edge, Zone
from deckwright.boarding.board.random_decks.ways import Ways

CENTRE = ZONES_ACROSS // 2, ZONES_DOWN  # the square of the seam that holds the middle marker
_ENTRY_ZONES = 4
_OPEN_HATCHWAYS = 3
_TRIES = 450
# In steps from zone to zone; a unit takes about three in two rounds, or two in one if it Advances.
_TO_THE_CENTRE = 5
_TO_THE_MARKERS = (2, 4)
_BETWEEN_MARKERS = 4


@dataclass(frozen=True)
class Places:
    """Those of the first board."""

    entries: tuple[Zone, ...]
    markers: tuple[Zone, ...]  # the nearer to the entry zones first
    opened: frozenset[Edge]
    faults: float


def choose_places(ways: Ways, doors: Mapping[Edge, bool], random: Random) -> Places:
    """Units board through the hull, out of the enemy's sight, and must move to take a marker."""
    zones = [zone for zone in ways.table.zones() if zone[1] < ZONES_DOWN]
    steps = {zone: ways.steps([zone], doors) for zone in zones}
    halls = {room for square, room in ways.rooms.items() if square[1] == ZONES_DOWN}
    hull = [(x, y) for x, y in zones if y == 0 or (x in (0, ZONES_ACROSS - 1) and y < 4)]

    def faults(entries: list[Zone], markers: list[Zone]) -> float:
        def from_entries(square: Zone) -> int:
            return min(steps[entry][square] for entry in entries)

        rooms = {ways.rooms[entry] for entry in entries}
        found = 20.0 * len(rooms & halls) + 3 * (len(rooms) == 1)
        found += abs(from_entries(CENTRE) - _TO_THE_CENTRE)
        found += sum(max(0, steps[entry][CENTRE] - 2 * _TO_THE_CENTRE + 2) for entry in entries)
        found += sum(max(0, 3 - steps[one][other]) for one, other in combinations(entries, 2))
        for marker, wanted in zip(markers, _TO_THE_MARKERS, strict=True):
            found += 2 * abs(from_entries(marker) - wanted) + 2 * (ways.rooms[marker] in rooms)
            others = {CENTRE, *markers, *map(ways.symmetry.zone, markers)} - {marker}
            found += sum(max(0, _BETWEEN_MARKERS - steps[marker][other]) for other in others)
            found += sum(1.5 * (abs(marker[0] - x) + abs(marker[1] - y) < 3) for x, y in others)
        return found

    chosen = random.sample(hull, _ENTRY_ZONES)
    chosen += random.sample([zone for zone in zones if zone not in chosen], len(_TO_THE_MARKERS))
    least = faults(chosen[:_ENTRY_ZONES], chosen[_ENTRY_ZONES:])
    for _ in range(_TRIES):
        index = random.randrange(len(chosen))
        zone = random.choice(hull if index < _ENTRY_ZONES else zones)
        tried = [*chosen[:index], zone, *chosen[index + 1 :]]
        if zone not in chosen:
            found = faults(tried[:_ENTRY_ZONES], tried[_ENTRY_ZONES:])
            if found <= least:
                chosen, least = tried, found
    # The halls stay shut, so that neither side starts under fire.
    inner = [
        edge
        for edge in sorted(filter(doors.get, doors))
        if halls.isdisjoint(ways.rooms[side] for side in edge.sides)
    ]
    opened = random.sample(inner, min(_OPEN_HATCHWAYS, (len(inner) + 1) // 2))
    entries, markers = chosen[:_ENTRY_ZONES], chosen[_ENTRY_ZONES:]
    return Places(tuple(entries), tuple(markers), frozenset(opened), least)
