"""What a side can ever get to, however long it takes. It needs no paths, so it is quick."""

from collections.abc import Iterable
from functools import lru_cache

from deckwright.boarding.board.battlefield import Battlefield, Marker
from deckwright.boarding.board.geometry.rooms import Rooms
from deckwright.boarding.board.geometry.shapes import INCH, straight_gap
from deckwright.boarding.board.geometry.space import MARKER_RANGE, disc_of, space_of
from deckwright.boarding.board.grid import Edge, Zone
from deckwright.boarding.checks.balance.ground import Access, Zones, floor_in, walking_floor


class Reach:
    """The rooms that units get to from some zones, with only the `shut` hatchways in their way."""

    def __init__(
        self, battlefield: Battlefield, access: Access, zones: Iterable[Zone], shut: frozenset[Edge]
    ) -> None:
        self._battlefield = battlefield
        self._shut = shut
        self._rooms = _rooms(battlefield, shut, access.barred)
        self._reached = self._under(zones)
        links = [(self._under(near), self._under(far)) for near, far in access.links]
        for _ in links:
            self._reached = self._reached.union(
                *(far for near, far in links if near & self._reached)
            )

    def has_zone(self, zone: Zone) -> bool:
        return bool(self._reached & self._under([zone]))

    def has_marker(self, marker: Marker) -> bool:
        """Whether a model can get in range, which it may from another room."""
        disc = disc_of(marker)
        if self._reached & self._rooms.under(disc):
            return True
        space = space_of(
            self._battlefield, {h.edge for h in self._battlefield.hatchways} - self._shut
        )
        boxes = (box for room in sorted(self._reached) for box in self._rooms.boxes(room))
        near = (box for box in boxes if straight_gap(box, disc) <= MARKER_RANGE * INCH)
        return any(space.within(box, disc, MARKER_RANGE) for box in near)

    def _under(self, zones: Iterable[Zone]) -> frozenset[int]:
        return self._rooms.under(*floor_in(self._battlefield, zones))


@lru_cache(maxsize=16)
def _rooms(battlefield: Battlefield, shut: frozenset[Edge], barred: Zones) -> Rooms:
    return Rooms(walking_floor(battlefield, shut, barred))
