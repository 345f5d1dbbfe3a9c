"""A position as one side sees it: where the units are on the coarse map, and their worth."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.floor import Floats
from deckwright.boarding.bots.ground.access import Access, access_of
from deckwright.boarding.bots.ground.atlas import Inches, Station
from deckwright.boarding.bots.sensible.forecast import Half, Holders, half_of
from deckwright.boarding.bots.sensible.matchups import Matchup, matchups_of
from deckwright.boarding.bots.sensible.prizes import Prize, prizes_of
from deckwright.boarding.bots.sensible.ways import Ways
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import other
from deckwright.boarding.engine import options
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.markers import in_range
from deckwright.boarding.engine.positions import engaged_with

_ARMY = 0.33  # of all the VP still to be fought over, what a whole army is worth
_LEAST_AT_STAKE = 20
_POSTED = 0.25  # of a marker's worth, what its holders add to their own
_CP = 7  # points
_STRIKING_DISTANCE = 8  # inches
_USUAL_POINTS = 60  # of a unit that has none


class Sketch(NamedTuple):
    """What can be said of a unit from its models alone."""

    stations: list[Station]
    midst: Station
    marker: Feature | None  # one that it stands at
    wounds: int
    strength: float


class Lookout(NamedTuple):
    """From one unit to each station, as the hatchways stand."""

    walk: Inches
    seen: Floats  # from 0 to 1


class Memory:
    """What one bot has worked out in one battle. A unit's `models` change whenever it does."""

    def __init__(self) -> None:
        self.sketches: dict[object, Sketch] = {}
        self.lookouts: dict[object, Lookout] = {}
        self.matchups: dict[object, Matchup] = {}
        self.mobility: dict[object, tuple[int, Access]] = {}
        self.ways: dict[object, Ways] = {}
        self.worths: dict[object, dict[object, float]] = {}  # by the half turn and the outlook
        self.pressures: dict[object, Floats] = {}


class Picture:
    """It is drawn lazily, and is good until the battle next changes."""

    def __init__(self, battle: Battle, side: Side, memory: Memory) -> None:
        self.battle, self.side, self.memory = battle, side, memory
        self.prizes = prizes_of(battle.kit)
        self.forecast, self.atlas = self.prizes.forecast, self.prizes.atlas
        self.half, self.open_edges = half_of(battle), battle.state.open_edges
        self.outlook = self.forecast.outlook(battle)
        standing = [unit for unit in battle.units.values() if unit.placed and unit.models]
        self.friends = [unit for unit in standing if unit.side == side]
        self.enemies = [unit for unit in standing if unit.side != side]
        self._worths = memory.worths.setdefault((self.half, self.outlook, side), {})
        self._engaged: dict[BattleUnit, list[BattleUnit]] = {}
        self._distractions: dict[BattleUnit, int] = {}
        self._mobility: dict[BattleUnit, tuple[int, Access]] = {}
        self._ways: dict[BattleUnit | None, Ways] = {}

    def sign(self, side: Side) -> int:
        """What a gain for a side is to this one."""
        return 1 if side == self.side else -1

    # The clock and the score

    def next_move(self, side: Side) -> Half:
        """The half turn in which a side is moving, or next will."""
        turn = self.half // 2
        return 2 * (turn + (self.battle.clock.side_at(turn) != side)) + 1

    @cached_property
    def has_reply(self) -> bool:
        """Whether the opponent has a turn to come, or is in one."""
        return self.next_move(other(self.side)) < self.forecast.halves

    def prizes_for(self, side: Side) -> tuple[Prize, ...]:
        return self.prizes.of(self.outlook, side, self.next_move(side))

    @cached_property
    def holders(self) -> Holders:
        return tuple(map(self.battle.controller, self.forecast.markers))

    def swing(self, marker: Feature, halves: int = 1000) -> float:
        """What holding a marker is worth from now on."""
        swings = self.forecast.swings(self.outlook)
        return sum(swings[self.forecast.markers.index(marker)][self.half : self.half + halves])

    def gain_by_operating(self, door: Feature) -> float:
        """In VP, where the mission scores for hatchways."""
        return sum(self.prizes.opening(self.outlook, self.side, door)[self.half :])

    # What units and CP are worth

    @cached_property
    def point(self) -> float:
        """One point of an army, in VP. It falls as the turns left to use it run out."""
        if (worth := self._worths.get(None)) is None:
            stakes = (max(prize.held[0], prize.errand[0]) for prize in self.prizes_for(self.side))
            army = sum(one.points or _USUAL_POINTS for one in self.battle.kit.musters) / 2
            left = 1 - self.half / self.forecast.halves
            worth = _ARMY * max(sum(stakes), _LEAST_AT_STAKE) * (0.4 + 0.6 * left) / army
            self._worths[None] = worth
        return worth

    def cp(self, count: int) -> float:
        """What it costs to spend some CP. A side that has more than it can use spends freely."""
        turns = (self.forecast.halves - self.half) / 2
        return count * _CP * self.point * min(1, turns / (1.5 * max(self.battle.cp(self.side), 1)))

    def wound(self, unit: BattleUnit) -> float:
        """What one of a unit's wounds is worth to its owner."""
        if (worth := self._worths.get(unit.models)) is None:
            worth = (unit.points or _USUAL_POINTS) * self.point
            worth += self.forecast.bounties(unit.side)[unit.id]
            worth /= sum(model.profile.wounds for model in unit.muster.models)
            if unit.is_on_table and (marker := self.marker_under(unit)):
                worth += _POSTED * self.swing(marker) / max(unit.wounds_left, 3)
            self._worths[unit.models] = worth
        return worth

    def harm(self, target: BattleUnit, wounds: float) -> float:
        return min(wounds, self.sketch(target).wounds) * self.wound(target)

    def matchup(self, unit: BattleUnit, target: BattleUnit) -> Matchup:
        key = unit.models, target.muster
        if (found := self.memory.matchups.get(key)) is None:
            found = self.memory.matchups[key] = matchups_of(self.battle.kit).of(unit, target)
        return found

    def brawl(self, unit: BattleUnit, target: BattleUnit) -> float:
        """What a unit gains by a round of blows in which it strikes first."""
        key = unit.models, target.models
        if (gain := self._worths.get(key)) is None:
            dealt = self.matchup(unit, target).melee * reach_share(unit)
            survivors = max(0.1, 1 - dealt / self.sketch(target).wounds)
            taken = self.matchup(target, unit).melee * reach_share(target) * survivors
            gain = self._worths[key] = self.harm(target, dealt) - self.harm(unit, taken)
        return gain

    @cached_property
    def pressures(self) -> list[float]:
        """For each prize, the enemy strength that is there or could soon be."""
        prizes = self.prizes_for(self.side)
        total = np.zeros(len(prizes))
        for enemy in self.enemies:
            key = enemy.models, self.open_edges, prizes
            if (pressure := self.memory.pressures.get(key)) is None:
                far = self.approach(enemy)[[prize.station for prize in prizes]]
                turns = np.maximum(0, far - 3) / (self.move(enemy) + 1)
                post = self.marker_under(enemy)
                is_free = np.array([post in (None, prize.place) for prize in prizes])
                pressure = self.sketch(enemy).strength * 0.4**turns * np.where(is_free, 1, 0.4)
                self.memory.pressures[key] = pressure
            total += pressure
        return [float(pressure) for pressure in total]

    def distraction(self, enemy: BattleUnit) -> int:
        """How many of its own units an enemy has within reach already."""
        if enemy not in self._distractions:
            approach, reach = self.approach(enemy), self.move(enemy) + _STRIKING_DISTANCE
            gaps = (approach.item(self.sketch(one).midst) for one in self.friends)
            self._distractions[enemy] = sum(gap < reach for gap in gaps)
        return self._distractions[enemy]

    # Where units are

    def sketch(self, unit: BattleUnit) -> Sketch:
        if (found := self.memory.sketches.get(unit.models)) is None:
            atlas, centres = self.atlas, [model.base.centre for model in unit.models]
            stations = sorted({atlas.station(centre) for centre in centres})
            midst = stations[0] if stations else 0
            if len(stations) > 1:
                x, y = (sum(along) / len(centres) for along in zip(*centres, strict=True))
                midst = stations[atlas.closest(atlas.points[stations], (x, y))]
            marker = next(filter(None, (atlas.markers.get(one) for one in stations)), None)
            found = Sketch(stations, midst, marker, unit.wounds_left, strength(unit))
            self.memory.sketches[unit.models] = found
        return found

    def marker_under(self, unit: BattleUnit) -> Feature | None:
        marker = self.sketch(unit).marker
        return None if marker in self.outlook.removed else marker

    def marker_held_by(self, unit: BattleUnit) -> Feature | None:
        """As `marker_under`, but by the referee's tape."""
        return next(
            (one for one in self.forecast.markers if in_range(self.battle, unit, one)), None
        )

    def lookout(self, unit: BattleUnit) -> Lookout:
        key = unit.models, self.open_edges
        if (found := self.memory.lookouts.get(key)) is None:
            stations, roads = self.sketch(unit).stations, self.ways(None).roads
            walk, seen = roads.leaving(stations[0]), self.atlas.sight(stations[0], self.open_edges)
            for station in stations[1:]:
                walk = np.minimum(walk, roads.leaving(station))
                seen = seen + self.atlas.sight(station, self.open_edges)
            found = Lookout(walk, np.minimum(1, seen * (1.8 / len(stations))))
            self.memory.lookouts[key] = found
        return found

    def approach(self, unit: BattleUnit) -> Inches:
        """From a unit to each station, opening hatchways on the way."""
        return self.ways(unit).roads.leaving(self.sketch(unit).midst)

    def engaged(self, unit: BattleUnit) -> list[BattleUnit]:
        if unit not in self._engaged:
            stations, apart = self.sketch(unit).stations, self.atlas.apart
            others = self.enemies if unit.side == self.side else self.friends
            near = (apart[stations[0], self.sketch(one).stations[0]] < 14 for one in others)
            self._engaged[unit] = engaged_with(self.battle, unit) if any(near) else []
        return self._engaged[unit]

    # How they get about

    def move(self, unit: BattleUnit) -> int:
        """Its slowest model's."""
        return self._mobility_of(unit)[0]

    def access(self, unit: BattleUnit) -> Access:
        return self._mobility_of(unit)[1]

    def _mobility_of(self, unit: BattleUnit) -> tuple[int, Access]:
        """The rules are asked again each round, and when an effect or a state begins or ends."""
        if (found := self._mobility.get(unit)) is None:
            state, name = self.battle.state, unit.id
            effects = [held for held in state.lasting if held.unit in (None, name)]
            key = name, self.half // 4, *effects, *state.states
            if (found := self.memory.mobility.get(key)) is None:
                slowest = min(unit.models, key=lambda model: model.profile.move)
                found = options.move_of(self.battle, unit, slowest), access_of(self.battle, unit)
            self._mobility[unit] = self.memory.mobility[key] = found
        return found

    def ways(self, unit: BattleUnit | None) -> Ways:
        """Those open to a unit; with None, to a tape measure."""
        if (found := self._ways.get(unit)) is None:
            access = self.access(unit) if unit else None
            forced = self.prizes.forced_by(unit.side) if unit else frozenset()
            key = self.open_edges, access and access._replace(leave=frozenset()), forced
            if (found := self.memory.ways.get(key)) is None:
                found = Ways(self.atlas, self.open_edges, access, forced)
            self._ways[unit] = self.memory.ways[key] = found
        return found


def strength(unit: BattleUnit) -> float:
    """How firmly it holds a marker: its Objective Control, and its power to keep it."""
    whole = sum([model.profile.wounds for model in unit.muster.models])
    control = sum([model.profile.control for model in unit.models])
    power = 0.5 * (unit.points or _USUAL_POINTS) * unit.wounds_left / whole
    return power + 5 * control if control else 0.05 * power


def reach_share(unit: BattleUnit) -> float:
    """How much of a unit gets to strike, in corridors."""
    return max(0.6, 1.05 - 0.05 * len(unit.models))
