"""The sensible bot's deployment and Movement phase."""

from typing import NamedTuple

import numpy as np

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.floor import Flags, Floats, Indexes
from deckwright.boarding.board.geometry.shapes import INCH
from deckwright.boarding.board.geometry.space import space_of
from deckwright.boarding.board.grid import Box
from deckwright.boarding.bots.ground.atlas import Station
from deckwright.boarding.bots.ground.footing import Footing
from deckwright.boarding.bots.ground.lattice import Mask
from deckwright.boarding.bots.ground.marches import Goal, march, stride
from deckwright.boarding.bots.orders import Orders, Pace, pace_of
from deckwright.boarding.bots.sensible.picture import Memory, Picture, strength
from deckwright.boarding.bots.sensible.prospects import LIKELY_ADVANCE, Claims, Prospects
from deckwright.boarding.engine import RollFor, options
from deckwright.boarding.engine.coherency import is_coherent
from deckwright.boarding.engine.forces import BattleUnit

# In points of an army: what must be gained to bother, and what being in the way costs.
_INERTIA = 0.35
_HASTE = 0.5
_IN_THE_WAY = 2.0
_BLOCKING_RESERVES = 25.0
_WHIM = 0.25
_LANDINGS_TRIED = 4


class Choice(NamedTuple):
    worth: float
    station: Station


class Movement:
    def __init__(self, orders: Orders, memory: Memory) -> None:
        self.orders, self.battle, self.atlas = orders, orders.battle, orders.atlas
        self._memory = memory
        self._noise = np.random.default_rng(orders.random.getrandbits(64))
        self.claims: Claims = {}

    def prospects(self, unit: BattleUnit, picture: Picture | None = None) -> Prospects:
        return Prospects(picture or self._picture(), unit, self.claims)

    def _picture(self) -> Picture:
        return Picture(self.battle, self.orders.side, self._memory)

    def share_out(self) -> None:
        """Gives each unit a prize, the most useful pairing first."""
        picture = self._picture()
        # Claims made in deployment depend on who placed first, and would favour one side.
        former = dict(self.claims) if self.battle.round > 1 else {}
        self.claims.clear()

        def best_aim(unit: BattleUnit) -> tuple[float, Feature | None]:
            return self.prospects(unit, picture).best_aim(
                picture.sketch(unit).midst, former.get(unit.id)
            )

        aims = {unit: best_aim(unit) for unit in picture.friends}
        while aims:
            unit = max(aims, key=lambda one: aims[one][0] / (1 + strength(one)) ** 0.3)
            if place := aims.pop(unit)[1]:
                self.claims[unit.id] = place
                aims |= {one: best_aim(one) for one, aim in aims.items() if aim[1] == place}

    # Setting up

    def enter(self, unit: BattleUnit) -> bool:
        """In the best entry zone, or away from them if it may and that is better."""
        battle, orders = self.battle, self.orders
        prospects = self.prospects(unit)
        worth = prospects.worth() if battle.round else prospects.mission()
        ways: list[tuple[Choice, tuple[Box, ...] | None]] = []
        for berth in options.berths(battle, unit):
            inside = np.flatnonzero(self.atlas.among(orders.lattice.touching(berth.boxes, 0)))
            if choice := self._best(prospects, inside, worth[inside]):
                ways.append(
                    (choice._replace(worth=choice.worth + 1000 * bool(berth.garrison)), berth.boxes)
                )
        if orders.may_drop_in(unit):
            stations = np.flatnonzero(self.atlas.among(orders.drop_zone(unit)))
            best = stations[np.argsort(-worth[stations], kind="stable")][: 3 * _LANDINGS_TRIED : 3]
            ways += [(Choice(worth[station], int(station)), None) for station in best]
        for choice, boxes in sorted(ways, key=lambda way: -way[0].worth):
            focus = self.atlas.cell(choice.station)
            if orders.set_up(unit, boxes, focus) if boxes else orders.drop_in(unit, focus):
                if place := prospects.best_aim(choice.station)[1]:
                    self.claims[unit.id] = place
                return True
        return False

    # Moving

    def move_all(self) -> None:
        """Those nearest to their prizes go first, and so out of the others' way."""
        picture = self._picture()
        prizes = {prize.place: prize.station for prize in picture.prizes_for(picture.side)}

        def to_go(unit: BattleUnit) -> float:
            prize = prizes.get(self.claims[unit.id]) if unit.id in self.claims else None
            return 0 if prize is None else float(picture.approach(unit)[prize])

        order = sorted(picture.friends, key=to_go)
        held_up = [unit for unit in order if not self.move(unit, may_wait=unit is not order[-1])]
        for unit in held_up:
            self.move(unit)

    def move(self, unit: BattleUnit, may_wait: bool = False) -> bool:
        """False if models are in its way, and it would rather wait for its friends to move."""
        if not unit.is_on_table:
            return True
        orders, picture = self.orders, self._picture()
        prospects, footing = self.prospects(unit, picture), orders.footing(unit)
        inches = orders.allowances(unit)
        pace: Pace = "fall-back" if picture.engaged(unit) else "normal"
        footing.may_pass_enemies = pace == "fall-back"
        is_extra = unit.id in self.battle.state.free_moves
        may_run = pace == "normal" and not is_extra
        far = min(inches.values())
        layers = stride(footing, far + LIKELY_ADVANCE * may_run)
        walked = layers[min(orders.lattice.cost(far * INCH), len(layers) - 1)]
        if may_wait and may_run and self._is_held_up(prospects, walked):
            return False
        nuisance = self._nuisance(picture, unit)
        staying = self._staying(prospects, nuisance)
        walk = self._choose(prospects, footing, walked, pace, nuisance)
        run = self._choose(prospects, footing, layers[-1], "advance", nuisance) if may_run else None
        best = max(staying + _INERTIA * picture.point, walk.worth if walk else staying)
        is_running = run and run.worth > best + _HASTE * picture.point
        if may_run and self._cross(prospects, max(best, run.worth if run else best)):
            return True
        is_running = is_running and run and self._gets_somewhere(prospects, footing, run.station)
        if is_running and orders.take(RollFor(unit.id, "advance")):
            self._run(prospects, footing, nuisance)
        elif walk and walk.worth >= best:
            orders.march(footing, self._goal(prospects, walk.station), pace, inches)
        return True

    def _gets_somewhere(self, prospects: Prospects, footing: Footing, station: Station) -> bool:
        """Whether an Advance would take the unit anywhere, as the others stand."""
        picture, unit = prospects.picture, prospects.unit
        if picture.lookout(unit).walk[station] < picture.move(unit) - 2:
            return False
        inches = {model.id: picture.move(unit) + LIKELY_ADVANCE for model in unit.models}
        return bool(march(footing, self._goal(prospects, station), inches))

    def _is_held_up(self, prospects: Prospects, reached: Mask) -> bool:
        picture, unit = prospects.picture, prospects.unit
        worth, flags = prospects.mission(), self.atlas.among(self.orders.lattice.grown(reached))
        unhindered = worth[picture.lookout(unit).walk < picture.move(unit) - 1]
        return bool(worth[flags].max(initial=0) < 0.9 * unhindered.max(initial=0))

    def _run(self, prospects: Prospects, footing: Footing, nuisance: Floats) -> None:
        """It chooses again, now that it knows its roll."""
        orders, unit = self.orders, prospects.unit
        orders.after_roll(unit)
        if not unit.is_on_table:
            return
        inches = orders.allowances(unit)
        reached = stride(footing, min(inches.values()))[-1]
        choice = self._choose(prospects, footing, reached, "advance", nuisance)
        station = choice.station if choice else prospects.picture.sketch(unit).midst
        orders.march(footing, self._goal(prospects, station), "advance", inches)

    def _staying(self, prospects: Prospects, nuisance: Floats) -> float:
        picture, unit = prospects.picture, prospects.unit
        if picture.engaged(unit):
            return prospects.fighting_on()
        here = self._stations_for(picture, unit)
        worth = (prospects.worth() - nuisance)[here].tolist()
        # A base may reach into a region that its station is not in.
        table, hazards = self.battle.table, prospects.hazards.items()
        unseen = (
            lost
            for region, lost in hazards
            if not self.atlas.at(region)[here].all() and table.is_in(unit.bases, region)
        )
        return float(
            (max(worth) + sum(worth) / len(worth)) / 2
            - max(unseen, default=0) * picture.wound(unit)
        )

    def _stations_for(self, picture: Picture, unit: BattleUnit) -> list[Station]:
        """Its own, or the nearest that is right about the marker and doors it is in range of."""
        atlas, sketch, space = self.atlas, picture.sketch(unit), self.battle.space
        marker, shut = picture.marker_held_by(unit), picture.ways(None).shut

        def is_right(station: Station) -> bool:
            doors = (atlas.table.doors[door] for door in shut if station in atlas.fronts[door])
            return atlas.markers.get(station) == marker and all(
                any(space.in_hatchway_range(base, door) for base in unit.bases) for door in doors
            )

        if right := list(filter(is_right, sketch.stations)):
            return right
        nearest_first = np.argsort(picture.lookout(unit).walk, kind="stable").tolist()
        return [next(filter(is_right, nearest_first), sketch.midst)]

    def _choose(
        self, prospects: Prospects, footing: Footing, reached: Mask, pace: Pace, nuisance: Floats
    ) -> Choice | None:
        widest = max(prospects.unit.models, key=lambda model: model.base.radius)
        if widest.base.radius > 16:  # a wide base cannot stand on every station, only near it
            reached = self.orders.lattice.grown(reached)
        flags = self.atlas.among(reached)
        if pace == "fall-back":
            flags = flags & self.atlas.among(
                self.orders.lattice.grown(footing.room(widest, None)[1])
            )
        stations = np.flatnonzero(flags)
        return self._best(prospects, stations, (prospects.worth(pace) - nuisance)[stations])

    def _best(self, prospects: Prospects, stations: Indexes, worth: Floats) -> Choice | None:
        if not len(stations):
            return None
        index = (worth + self._noise.random(len(worth)) * _WHIM * prospects.picture.point).argmax()
        return Choice(float(worth[index]), int(stations[index]))

    def _nuisance(self, picture: Picture, unit: BattleUnit) -> Floats:
        """What it costs the others to have the unit at each station."""
        points = np.zeros(len(self.atlas))
        for friend in picture.friends:
            if friend is not unit:
                points[picture.sketch(friend).stations] += _IN_THE_WAY
        doors = self.battle.table.doors
        fronts = self.atlas.fronts.items()
        points[
            [s for door, pair in fronts if doors[door].edge in picture.open_edges for s in pair]
        ] += _IN_THE_WAY
        if waiting := len(self.orders.reserves()):
            entries = self._entries()
            points += entries * _BLOCKING_RESERVES * min(1, waiting / (entries.sum() / 5 or 1))
        return points * picture.point

    def _entries(self) -> Flags:
        kit, side = self.battle.kit, self.orders.side
        names = (
            kit.mission.entry_regions(side, "reserves", underdog=kit.underdog == side)
            if kit.mission
            else []
        )
        regions = [self.atlas.at(kit.table.named[name]) for name in names]
        return np.asarray(np.any(regions, axis=0))

    def _goal(self, prospects: Prospects, station: Station) -> Goal:
        picture, unit, atlas = prospects.picture, prospects.unit, self.atlas
        is_at_door = any(station in atlas.fronts[door] for door in picture.ways(None).shut)
        radius = max(model.base.radius for model in unit.models)
        within = None
        for start, _ in picture.access(unit).links:
            if atlas.at(start)[station]:
                within = atlas.lattice.inside(self.battle.table.boxes(start), radius)
        for prize in prospects.prizes:
            if prize.place.type == "marker" and atlas.at(prize.place)[station]:
                within = atlas.in_range(prize.place, min(one.base.radius for one in unit.models))
                self.claims[unit.id] = prize.place
        for region in prospects.hazards:
            if not atlas.at(region)[station]:
                inside = atlas.lattice.touching(self.battle.table.boxes(region), radius)
                within = (within or atlas.lattice.everywhere) & ~inside
        return Goal(atlas.cell(station), is_at_door, within)

    def _cross(self, prospects: Prospects, otherwise: float) -> bool:
        unit, table = prospects.unit, self.battle.table
        for start, end in prospects.picture.access(unit).links:
            if table.is_wholly_in(unit.bases, table.boxes(start)):
                stations = np.flatnonzero(self.atlas.at(end))
                choice = self._best(prospects, stations, prospects.worth()[stations])
                is_better = choice and choice.worth > otherwise
                if (
                    choice
                    and is_better
                    and self.orders.cross(unit, end, self.atlas.cell(choice.station))
                ):
                    return True
        return False

    # Hatchways

    def operate_all(self, early: bool) -> None:
        for unit in self.orders.units():
            for door in options.hatchways(self.battle, unit, early):
                if unit.is_on_table and self._wants_changed(unit, door, early):
                    self.orders.operate(unit, door, early)

    def _wants_changed(self, unit: BattleUnit, door: Feature, early: bool) -> bool:
        """A hatchway is open if someone needs it or has the better of those beyond it."""
        picture = self._picture()
        if door not in self.atlas.fronts:
            return False
        if door in picture.forecast.scoring_doors and (gain := picture.gain_by_operating(door)):
            return gain > 0
        is_open = door not in picture.ways(None).shut
        if is_open and self._would_split(picture, door):
            return False
        walk = picture.lookout(unit).walk
        near, far = sorted(self.atlas.fronts[door], key=lambda station: walk[station])
        is_needed = any(self._leads_on(picture, one, door) for one in picture.friends)
        if early or is_needed:
            return is_needed and not is_open
        prospects = self.prospects(unit, picture)
        beyond = np.array(
            [picture.approach(one)[far] < picture.approach(one)[near] for one in prospects.foes]
        )
        if not beyond.any():
            return False
        gain = (prospects.offence(pace_of(unit))[:, near] * beyond).max()
        risk = 0.15 * (prospects.threats[:, near] * beyond).sum() * picture.has_reply
        return bool(risk > gain + 0.1 * picture.point if is_open else gain > risk + picture.point)

    def _would_split(self, picture: Picture, door: Feature) -> bool:
        """Whether closing a hatchway would part the models of one of its units."""
        hatchway = self.battle.table.doors[door]
        shut = space_of(self.battle.battlefield, picture.open_edges - {hatchway.edge})
        walks = (
            (one, picture.lookout(one).walk[self.atlas.fronts[door][0]]) for one in picture.friends
        )
        return any(walk < 5 and not is_coherent(shut, unit.bases) for unit, walk in walks)

    def _leads_on(self, picture: Picture, unit: BattleUnit, door: Feature) -> bool:
        """Whether a hatchway is on a unit's way, and not far along it."""
        one, other = self.atlas.fronts[door]
        approach = picture.approach(unit)
        near, far = (one, other) if approach[one] < approach[other] else (other, one)
        if approach[near] > 2 * picture.move(unit):
            return False
        start = picture.sketch(unit).midst
        goal = self.prospects(unit, picture).destination(start)
        if goal is None:
            return False
        to_go = picture.ways(unit).roads.reaching(goal)
        return bool(
            to_go[far] < to_go[near] + 2 and approach[near] + 2 + to_go[far] < to_go[start] + 1.5
        )
