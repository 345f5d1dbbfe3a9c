"""Where each model of one unit can step, as the others stand and as its squadmates move."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from math import ceil, dist
from random import Random
from typing import NamedTuple

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.shapes import INCH, Disc, is_within, length
from deckwright.boarding.board.geometry.space import (
    ENGAGEMENT_RANGE,
    ENGAGEMENT_RANGE_THROUGH_HATCHWAY,
)
from deckwright.boarding.board.grid import Edge, Point
from deckwright.boarding.bots.ground.atlas import atlas_of
from deckwright.boarding.bots.ground.lattice import (
    STRAIGHT,
    Cell,
    Lattice,
    Mask,
    cells_of,
    first_meeting,
)
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.coherency import COHERENCY, LARGE_UNIT
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.placement import Routes

Route = list[Point]  # in millimetres, without the start
DETOUR = 1.12  # the most by which the lattice overstates the length of a straight way
SLACK = 0.2  # millimetres, for the rounding of points
_FIRST_STEPS = 5  # how many ways on to the lattice are enough for a base that stands off it


class Reach(NamedTuple):
    """What one model can get to."""

    model: BattleModel
    millimetres: float
    free: Mask
    layers: list[Mask]  # a little further than it can surely go
    surely: Mask  # where it can stand
    perhaps: Mask  # the same, if the way there pulls straight enough


class Footing:
    """A move being planned. Models are moved one at a time, and `routes` then gives the move."""

    def __init__(
        self, battle: Battle, unit: BattleUnit, barred: Iterable[Feature], random: Random
    ) -> None:
        self.lattice, self.space = atlas_of(battle.table).lattice, battle.space
        self.unit, self._random = unit, random
        self.open_edges = battle.state.open_edges
        self._barred = [battle.table.boxes(region) for region in sorted(barred)]
        self._others = [one for one in battle.units.values() if one.is_on_table and one is not unit]
        self.may_engage: Collection[str] = ()  # the enemy units that it may end near
        self.closest_of: Sequence[Disc] = ()  # a pile-in must end nearer to the closest of these
        self.may_pass_enemies = False  # as it Falls Back
        self._around: dict[tuple[float, int], tuple[Mask, Mask]] = {}
        self.start_again()

    def start_again(self) -> None:
        self.bases = {model.id: model.base for model in self.unit.models if self.unit.placed}
        self.settled: list[Disc] = []  # the bases that are where they will end
        self._routes: dict[str, Route] = {}

    @property
    def routes(self) -> Routes:
        written = self.lattice.written
        return {name: tuple(map(written, route)) for name, route in self._routes.items()}

    def push(self, model: BattleModel, route: Route) -> None:
        if route:
            self.bases[model.id] = Disc(route[-1], model.base.radius)
            self._routes[model.id] = route

    def settle(self, model: BattleModel, route: Route) -> None:
        """Those that move after it keep in coherency with it."""
        self.push(model, route)
        self.settled.append(self.bases[model.id])

    @property
    def enemy_bases(self) -> list[Disc]:
        return [base for one in self._others if one.side != self.unit.side for base in one.bases]

    def obstacles(self, model: BattleModel) -> dict[str, Disc]:
        others = {one.id: one.base for unit in self._others for one in unit.models}
        return others | {name: base for name, base in self.bases.items() if name != model.id}

    # Room

    def room(
        self, model: BattleModel, inches: float | None, *, alone: bool = False
    ) -> tuple[Mask, Mask]:
        """Where a model may pass and where it may stand, within some inches of its unit.

        `alone` leaves its squadmates out.
        """
        lattice, radius = self.lattice, model.base.radius
        key = radius, 1000 if inches is None else 4 if inches <= 4 else 13 * ceil(inches / 13)
        if key not in self._around:
            self._around[key] = self._among_others(*key)
        free, standing = self._around[key]
        taken = 0
        for name, base in () if alone else self.bases.items():
            if name != model.id:
                taken |= lattice.disc(base.centre, lattice.padded(radius + base.radius))
        for boxes in self._barred:
            inside = lattice.touching(boxes, radius)
            standing &= ~inside
            if not (self.unit.placed and is_within(model.base, boxes)):
                taken |= inside
        return free & ~taken, standing & ~taken

    def _among_others(self, radius: float, inches: int) -> tuple[Mask, Mask]:
        lattice, own = self.lattice, self.unit.models
        middle = own[0].base.centre
        spread = max(dist(middle, model.base.centre) for model in own)
        matters = spread + radius + (inches * DETOUR + ENGAGEMENT_RANGE_THROUGH_HATCHWAY) * INCH
        taken = watched = 0
        for unit in self._others:
            is_shunned = unit.side != self.unit.side and unit.id not in self.may_engage
            for model in unit.models:
                base = model.base
                if dist(middle, base.centre) - base.radius <= matters:
                    taken |= lattice.disc(base.centre, lattice.padded(radius + base.radius))
                    if is_shunned:
                        watched |= _engagement(lattice, base, radius, self._open_near(base))
        free = lattice.passable(radius, self.open_edges) & ~taken
        standing = lattice.standable(radius, self.open_edges) & ~(taken | watched)
        return free if self.may_pass_enemies else free & ~watched, standing

    def _open_near(self, base: Disc) -> frozenset[Edge]:
        """Masks round a base are kept by these, and so outlast the doors that open elsewhere."""
        return self.open_edges & self.lattice.doors_near(self.lattice.cell(base.centre))

    def near(self, mate: Disc, model: BattleModel) -> Mask:
        return _near(self.lattice, mate, model.base.radius, self._open_near(mate))

    def in_coherency(self, model: BattleModel) -> Mask:
        """Where a model would be near enough to the squadmates that have settled."""
        once = twice = 0
        for mate in self.settled:
            near = self.near(mate, model)
            once, twice = once | near, twice | (once & near)
        return (self.lattice.everywhere, once, twice)[self.mates_needed]

    def is_coherent_at(self, base: Disc) -> bool:
        near = sum(self.space.within(base, mate, COHERENCY) for mate in self.settled)
        return near >= self.mates_needed

    @property
    def mates_needed(self) -> int:
        return min(len(self.settled), 2 if len(self.unit.models) >= LARGE_UNIT else 1)

    # Ways

    def reach(self, model: BattleModel, inches: float) -> Reach:
        lattice, far = self.lattice, inches * INCH - SLACK
        free, standing = self.room(model, inches)
        layers = lattice.flood(self._seeds(model, free), free, max(0, lattice.cost(far * DETOUR)))
        surely = layers[max(0, lattice.cost(far * 0.99))] & standing
        perhaps = layers[-1] & standing & lattice.disc(model.base.centre, max(far, 0))
        return Reach(model, far, free, layers, surely, perhaps | surely)

    def route(self, reach: Reach, end: Cell) -> Route | None:
        """The way to a cell, unless it proves too long."""
        start = reach.model.base.centre
        bends = map(self.lattice.point, self.lattice.way(reach.layers, reach.free, end))
        route = [point for point in bends if dist(point, start) > 1e-6]
        return route if length((start, *route)) <= reach.millimetres else None

    def nearest(self, layers: list[Mask], among: Mask) -> Mask:
        """The cells of a mask that a flood reaches first."""
        first = first_meeting(layers, among)
        return among & layers[first] if first < len(layers) else 0

    def any_of(self, cells: Mask) -> Cell:
        """The first or the last, by chance, so that no side of the table is favoured."""
        return (cells if self._random.random() < 0.5 else cells & -cells).bit_length() - 1

    def _seeds(self, model: BattleModel, free: Mask) -> dict[int, Mask]:
        """A model's first steps, by their cost. It may stand off the lattice, or in a crush."""
        lattice, centre = self.lattice, model.base.centre
        cell = lattice.cell(centre)
        if free >> cell & 1 and dist(lattice.point(cell), centre) < 1e-6:
            return {0: 1 << cell}
        radius = model.base.radius
        close = {
            name: base
            for name, base in self.obstacles(model).items()
            if dist(base.centre, centre) < radius + base.radius + 3.2 * lattice.step
        }
        seeds: dict[int, Mask] = {}
        tried = found = 0
        for steps in (1.5, 2.3, 3.2):
            ring = lattice.disc(centre, steps * lattice.step) & free & ~tried
            tried |= ring
            for cell in cells_of(ring):
                point = lattice.point(cell)
                if self.space.is_open_floor(model.base, point, close.values()):
                    cost = ceil(dist(point, centre) * STRAIGHT / lattice.step)
                    seeds[cost] = seeds.get(cost, 0) | 1 << cell
                    found += 1
            if found >= _FIRST_STEPS:
                break
        return seeds


@lru_cache(maxsize=8192)
def _near(lattice: Lattice, mate: Disc, radius: float, open_edges: frozenset[Edge]) -> Mask:
    """Where a base is surely within Unit Coherency of another."""
    cell = lattice.cell(mate.centre)
    far = mate.radius + radius + COHERENCY * INCH - dist(lattice.point(cell), mate.centre) - SLACK
    free = lattice.passable(min(radius, mate.radius), open_edges)
    return lattice.flood({0: 1 << cell}, free, lattice.cost(far))[-1]


@lru_cache(maxsize=8192)
def _engagement(lattice: Lattice, enemy: Disc, radius: float, open_edges: frozenset[Edge]) -> Mask:
    """Where a base may be in Engagement Range of an enemy, or may step through it."""
    touch = enemy.radius + radius
    close = lattice.padded(touch + ENGAGEMENT_RANGE * INCH)
    far = lattice.padded(touch + ENGAGEMENT_RANGE_THROUGH_HATCHWAY * INCH)
    start = {0: 1 << lattice.cell(enemy.centre)}
    layers = lattice.flood(start, lattice.passable(0, open_edges), lattice.cost(far * DETOUR) + 5)
    mask = lattice.disc(enemy.centre, close) & layers[lattice.cost(close * DETOUR) + 5]
    for door in lattice.field.hatchways:
        if dist(door.centre, enemy.centre) < far and door.edge in open_edges:
            across = lattice.grown(lattice.beyond(door, enemy.centre))
            mask |= lattice.disc(enemy.centre, far) & layers[-1] & across
    return mask
