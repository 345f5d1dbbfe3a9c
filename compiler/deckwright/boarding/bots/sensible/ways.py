"""How far it is to anywhere for a unit that opens hatchways, breaches walls and takes links."""

import numpy as np

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.floor import Floats
from deckwright.boarding.board.grid import Edge
from deckwright.boarding.bots.ground.access import Access
from deckwright.boarding.bots.ground.atlas import Atlas, Crossing, Inches, Station
from deckwright.boarding.bots.sensible.prizes import Prize

# What a way costs, in inches of walking.
THROUGH = 2.0  # from one side of a hatchway to the other
_OPENING = 3.5  # a move that ends at a hatchway is, on average, half wasted
_STIFF = 2.5
_FORCING = 4.0
_CROSSING = 8.0  # a link takes a whole move

BASES = 1.5  # inches from the midst of a unit to the edges of two bases
PATIENCE = 0.86  # what a prize a turn further off is worth


class Ways:
    """`forced` are the types of door that a manoeuvre opens. Without `access`, none opens."""

    def __init__(
        self,
        atlas: Atlas,
        open_edges: frozenset[Edge],
        access: Access | None,
        forced: frozenset[str],
    ) -> None:
        self._atlas = atlas
        self.shut = [one for one in atlas.fronts if atlas.table.doors[one].edge not in open_edges]
        delays = {door: _delay(door, access, forced) for door in self.shut}
        passages, at_doors = [], []
        for door, (one, other) in atlas.fronts.items():
            if (delay := delays.get(door, 0)) is not None:
                for near, far in ((one, other), (other, one)):
                    passages.append(Crossing(near, far, THROUGH + delay))
                    at_doors += [(near, far, THROUGH + (delay - _OPENING) / 2)] * (delay > 0)
        for start, end in access.links if access else ():
            if atlas.at(start).any() and atlas.at(end).any():
                passages.append(Crossing(atlas.middle_of(start), atlas.middle_of(end), _CROSSING))
        self.roads = atlas.roads(tuple(passages), access.barred if access else frozenset())
        # Each station at a door that it can open, the one across, and what that still costs.
        nears, fars, self._inches = np.array(at_doors).reshape(-1, 3).T
        self.near, self.across = nears.astype(int), fars.astype(int)
        self._curves: dict[object, tuple[Floats, Floats, Floats]] = {}
        self._to: dict[Station, Inches] = {}

    def to(self, station: Station) -> Inches:
        """From the end of a move at each station."""
        if station not in self._to:
            self._to[station] = self.through_doors(self.roads.reaching(station))
        return self._to[station]

    def through_doors(self, far: Inches) -> Inches:
        """A unit that ends its move at a door opens it there and then."""
        far = far.copy()
        far[..., self.near] = np.minimum(far[..., self.near], far[..., self.across] + self._inches)
        return far

    def curves(self, prizes: tuple[Prize, ...], speed: float) -> tuple[Floats, Floats, Floats]:
        """For each prize and station: its worth to hold, that of its errand, and if it is there."""
        if (prizes, speed) not in self._curves:
            shape = len(prizes), len(self._atlas)
            far = np.array([self.to(prize.station) for prize in prizes]).reshape(shape)
            is_there = np.array([self._atlas.at(one.place) for one in prizes], bool).reshape(shape)
            turns = np.maximum(1, (far - BASES) / speed + 0.35) + 0.03 * far
            turns = np.where(is_there, 0.01 * far.clip(max=4), turns)
            held, errand = np.zeros(shape), np.zeros(shape)
            for row, prize in enumerate(prizes):
                held[row] = np.interp(turns[row], range(len(prize.held)), prize.held)
                if prize.errand[0]:
                    errand[row] = np.interp(turns[row], range(len(prize.errand)), prize.errand)
            patience = np.exp(turns * np.log(PATIENCE))
            self._curves[prizes, speed] = held * patience, errand * patience, is_there * 1.0
        return self._curves[prizes, speed]


def _delay(door: Feature, access: Access | None, forced: frozenset[str]) -> float | None:
    """What it costs to find a door shut; None if nothing can be done about it."""
    if access and door.type == "hatchway" and door not in access.locked:
        return _OPENING + _STIFF * (door in access.stiff)
    return _OPENING + _FORCING if door.type in forced else None
