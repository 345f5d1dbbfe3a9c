"""What a charge move must be, and a search for one.

The search tries plain routes only. What it finds proves that a charge can be made, or that a model
could have reached base contact; finding nothing proves nothing.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import atan2, cos, dist, radians, sin

from deckwright.boarding.board.geometry.moves import point_along
from deckwright.boarding.board.geometry.shapes import INCH, Disc, length
from deckwright.boarding.board.geometry.space import ENGAGEMENT_RANGE_THROUGH_HATCHWAY
from deckwright.boarding.board.grid import Point, written
from deckwright.boarding.engine import placement
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.coherency import is_coherent
from deckwright.boarding.engine.errors import Refused
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.placement import Routes
from deckwright.boarding.engine.positions import all_bases, enemies_of, engaged_with, touches

CHARGING = "rule-charging"
_ANGLES = (0, 30, -30, 60, -60, 90, -90, 130, -130, 180)  # round a base, from its near side
_GAP = 1.0  # millimetres left between bases that touch, so that rounding cannot overlap them
_SHORTER = (1.0, 0.85, 0.7, 0.55, 0.4, 0.25, 0.1)  # shares of a route, for one that cannot touch

Route = list[Point]  # in millimetres, without its start


def make_charge_move(
    battle: Battle, unit: BattleUnit, targets: Sequence[BattleUnit], routes: Routes, inches: int
) -> None:
    starts = {model.id: model.base for model in unit.models}
    placement.require_reach(battle, unit, routes, inches, CHARGING)
    placement.walk_routes(battle, unit, routes, "charge")
    engaged = engaged_with(battle, unit)
    for enemy in enemies_of(battle, unit):
        if enemy in targets and enemy not in engaged:
            raise Refused(CHARGING, f"`{unit.id}` would not be engaged with `{enemy.id}`")
        if enemy in engaged and enemy not in targets:
            raise Refused(CHARGING, f"`{enemy.id}` is not a target of the charge")
    others = [enemy for enemy in enemies_of(battle, unit) if enemy not in targets]
    placement.require_wide_berth(battle, unit, others, starts, routes, "charge", CHARGING)


def doubt_about_charge(
    battle: Battle,
    unit: BattleUnit,
    targets: Sequence[BattleUnit],
    starts: Mapping[str, Disc],
    inches: int,
) -> str | None:
    """Each model must end closer to a target, and in base contact if it can."""
    search = _Search(battle, unit, targets, inches)
    for model in unit.models:
        start = starts[model.id]
        if search.is_touching(model.base):
            continue
        if not search.is_closer(start, model.base):
            return f"`{model.id}` does not end closer to a target of the charge"
        # In whichever order the models moved, these were the only places that could be taken.
        mates = [one.base for one in unit.models if one is not model]
        others = {key: base for key, base in all_bases(battle).items() if key != model.id}
        others |= {f"{key} before": base for key, base in starts.items() if key != model.id}
        for route in search.to_contact(start, others):
            if is_coherent(battle.space, [*mates, Disc(route[-1], start.radius)]):
                place = written(search.on_grid(route[-1]))
                return f"`{model.id}` can reach base contact at {place}, so it must"
    return None


def charge_routes(battle: Battle, unit: BattleUnit, inches: int) -> Routes | None:
    """A move that makes the charge which the unit has declared, if a plain one is found."""
    charge = battle.state.charge
    targets = [battle.units[name] for name in charge.targets] if charge else []
    if not targets or not all(target.is_on_table for target in targets):
        return None
    search = _Search(battle, unit, targets, inches)
    reach = inches + ENGAGEMENT_RANGE_THROUGH_HATCHWAY
    if any(min(search.away(base, target) for base in unit.bases) > reach for target in targets):
        return None
    routes = search.whole_unit()
    if routes is None:
        return None
    trial = battle.copy()
    try:
        theirs = [trial.units[target.id] for target in targets]
        make_charge_move(trial, trial.units[unit.id], theirs, routes, inches)
    except Refused:
        return None
    return routes


class _Search:
    def __init__(
        self, battle: Battle, unit: BattleUnit, targets: Sequence[BattleUnit], inches: int
    ) -> None:
        self.battle, self.unit, self.targets, self.space = battle, unit, targets, battle.space
        self.reach = inches * INCH
        self.goals = [base for target in targets for base in target.bases]
        self.bystanders = [enemy for enemy in enemies_of(battle, unit) if enemy not in targets]

    def on_grid(self, point: Point) -> Point:
        x, y = self.battle.table.grid.to_grid(point)
        return round(x, 3), round(y, 3)

    def away(self, base: Disc, target: BattleUnit) -> float:
        return self.space.closest(base, target.bases)[0]

    def is_touching(self, base: Disc) -> bool:
        return any(touches(self.battle, base, goal) for goal in self.goals)

    def is_closer(self, start: Disc, end: Disc) -> bool:
        return any(self.away(end, target) < self.away(start, target) for target in self.targets)

    def whole_unit(self) -> Routes | None:
        """The nearest model first, each beside one that has moved."""
        standing = all_bases(self.battle)
        placed: list[Disc] = []
        routes = {}
        waiting = list(self.targets)

        def nearness(base: Disc) -> float:
            return min(self.away(base, target) for target in self.targets)

        for model in sorted(self.unit.models, key=lambda model: nearness(model.base)):
            start = standing.pop(model.id)
            for route in self._choices(start, standing, placed, waiting):
                end = Disc(route[-1], start.radius)
                if self.is_closer(start, end) and is_coherent(self.space, [*placed, end]):
                    break
            else:
                return None
            standing[model.id] = end
            placed.append(end)
            routes[model.id] = [self.on_grid(point) for point in route]
            waiting = [
                target
                for target in waiting
                if not any(self.space.engaged(end, base) for base in target.bases)
            ]
        return None if waiting else routes

    def to_contact(self, start: Disc, others: Mapping[str, Disc]) -> Iterator[Route]:
        return self._beside(start, self.goals, others)

    def _choices(
        self,
        start: Disc,
        others: Mapping[str, Disc],
        placed: Sequence[Disc],
        waiting: Sequence[BattleUnit],
    ) -> Iterator[Route]:
        wanted = [base for target in waiting for base in target.bases]
        yield from self._beside(start, wanted, others)
        yield from self._beside(start, [one for one in self.goals if one not in wanted], others)
        yield from self._beside(start, placed if not waiting else (), others)
        for goal in sorted(wanted or self.goals, key=lambda one: dist(one.centre, start.centre))[
            :3
        ]:
            for way in self._ways(start, goal.centre):
                whole = [start.centre, *way]
                far = min(self.reach - _GAP, length(whole) - start.radius - goal.radius - _GAP)
                for share in _SHORTER if far > 0 else ():
                    route = self._rounded(_cut(whole, far * share))
                    if self._is_clear(start, route, others):
                        yield route

    def _beside(
        self, start: Disc, goals: Sequence[Disc], others: Mapping[str, Disc]
    ) -> Iterator[Route]:
        for goal in sorted(goals, key=lambda one: dist(one.centre, start.centre)):
            (x, y), apart = goal.centre, goal.radius + start.radius + _GAP
            if dist(start.centre, goal.centre) - apart > self.reach:
                return
            facing = atan2(start.centre[1] - y, start.centre[0] - x)
            for turn in map(radians, _ANGLES):
                spot = x + apart * cos(facing + turn), y + apart * sin(facing + turn)
                end = Disc(spot, start.radius)
                if dist(start.centre, spot) > self.reach or self.space.obstruction(end, others):
                    continue
                if not touches(self.battle, end, goal):
                    continue
                for route in map(self._rounded, self._ways(start, spot)):
                    if self._is_clear(start, route, others):
                        yield route
                        break

    def _ways(self, start: Disc, end: Point) -> Iterator[Route]:
        """Straight there, or through the middle of an open hatchway."""
        yield [end]
        for hatchway in self.space.open:
            middle = hatchway.opening.centre
            if dist(start.centre, middle) <= self.reach and dist(middle, end) <= self.reach * 1.5:
                yield [middle, end]

    def _rounded(self, route: Route) -> Route:
        return [self.battle.table.grid.to_mm(self.on_grid(point)) for point in route]

    def _is_clear(self, start: Disc, route: Route, others: Mapping[str, Disc]) -> bool:
        whole = [start.centre, *route]
        if length(whole) > self.reach or self.space.move_obstruction(start, route, others):
            return False
        return not (
            placement.enemy_passed(self.battle, self.bystanders, start, route)
            or placement.region_barred(self.battle, self.unit, start, route)
        )


def _cut(whole: Route, far: float) -> Route:
    """The first part of a route that is given with its start."""
    turns = [at for count, at in enumerate(whole[1:], 2) if length(whole[:count]) < far]
    return [*turns, point_along(whole, far)]
