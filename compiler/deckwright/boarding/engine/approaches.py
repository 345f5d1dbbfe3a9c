"""A search for the moves that bring a unit closest to some enemy models.

Routes bend round corners and bases, and go through open hatchways. The caller puts each move to
the referee, so one that it demands can always be made.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from heapq import heapify, heappop, heappush
from itertools import product
from math import cos, dist, inf, pi, sin, tau
from typing import TYPE_CHECKING

from deckwright.boarding.board.geometry.shapes import INCH, Disc, between, length
from deckwright.boarding.board.geometry.space import ENGAGEMENT_RANGE
from deckwright.boarding.board.grid import Point
from deckwright.boarding.engine import placement
from deckwright.boarding.engine.coherency import COHERENCY, LARGE_UNIT, is_coherent
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.placement import Routes
from deckwright.boarding.engine.positions import all_bases

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

_GAP = 0.5  # millimetres to spare, so that rounding cannot spoil a move
_TURNS = 8  # the places to turn round a base or a corner
_STOPS = 16  # the places to stop round a base

Route = tuple[Point, ...]  # in millimetres, with its start


@dataclass(frozen=True)
class Approach:
    battle: Battle
    unit: BattleUnit
    kind: str
    inches: int
    goals: Sequence[Disc]
    shunned: Sequence[BattleUnit] = ()  # it keeps out of their Engagement Range
    short_by: float = 0  # the inches that it leaves between itself and a goal
    may_end: Callable[[BattleModel, Disc], bool] | None = None

    def moves(self) -> Iterator[Routes]:
        """The whole unit, the nearest model first; then each model, while the rest stay."""
        models = sorted(self.unit.models, key=lambda model: self._away(model.base))
        # The first model holds back if the rest cannot keep up with it.
        for inches in range(self.inches, 0, -1):
            if routes := self._together(models, replace(self, inches=inches)):
                yield routes
                break
        for model in models if len(models) > 1 else ():
            if route := self.alone(model):
                yield {model.id: self._on_grid(route)}

    def alone(self, model: BattleModel) -> Route | None:
        """The best for one model that keeps coherency with the rest, where they stand."""
        mates = [one.base for one in self.unit.models if one.id != model.id]
        for route in self._routes(model, all_bases(self.battle), mates):
            if is_coherent(self.battle.space, [*mates, Disc(route[-1], model.base.radius)]):
                return route
        return None

    def _together(self, models: Sequence[BattleModel], first: Approach) -> Routes:
        standing, routes = all_bases(self.battle), {}
        placed: list[Disc] = []
        for model in models:
            route = next((self if placed else first)._routes(model, standing, placed), None)
            if route is None:
                return {}
            standing[model.id] = Disc(route[-1], model.base.radius)
            placed.append(standing[model.id])
            routes[model.id] = self._on_grid(route)
        return routes

    def _routes(
        self, model: BattleModel, standing: Mapping[str, Disc], mates: Sequence[Disc]
    ) -> Iterator[Route]:
        """Those that end beside its mates, the closest to a goal first."""
        space, radius = self.battle.space, model.base.radius
        others = {key: base for key, base in standing.items() if key != model.id}
        needed = min(len(mates), 2 if len(self.unit.models) >= LARGE_UNIT else 1)
        turns = self._turns(model.base, others)
        stops = [
            spot
            for bases, inches in ((self.goals, self.short_by), (mates, 0), (mates, COHERENCY - 0.1))
            for base in bases
            for spot in _round(base.centre, base.radius + radius + inches * INCH + _GAP, _STOPS)
            if dist(spot, model.base.centre) < self.inches * INCH
        ]
        # Measuring round walls is slow, so each waits its turn by the straight distance.
        queue = [
            (self._straight(Disc(route[-1], radius)), False, length(route), route)
            for stem in self._stems(model, turns, others)
            for route in self._branches(stem, radius, turns, stops)
        ]
        heapify(queue)
        ended = set[Point]()
        while queue:
            _, is_measured, far, route = heappop(queue)
            route = (*route[:-1], self._snapped(route[-1])) if far else route
            end = Disc(route[-1], radius)
            if end.centre in ended:
                continue
            if is_measured:
                if len(route) == 1 or self._allows(model, route, others):
                    ended.add(end.centre)
                    yield route
            elif space.obstruction(end, others) or (
                sum(space.within(end, mate, COHERENCY) for mate in mates) < needed
            ):
                ended.add(end.centre)
            elif (away := self._away(end)) >= self.short_by or len(route) == 1:
                heappush(queue, (away, True, far, route))

    def _turns(self, base: Disc, others: Mapping[str, Disc]) -> list[Point]:
        """Where a taut route may bend, or be heading when it runs out."""
        space, reach = self.battle.space, (self.inches + 2) * INCH
        rounded = [*others.values()]
        rounded += (
            Disc(one.centre, one.radius + ENGAGEMENT_RANGE * INCH)
            for enemy in self.shunned
            for one in enemy.bases
        )
        boxes = [solid.box for solid in self.battle.table.battlefield.solids]
        rounded += (Disc(at, 0) for x0, y0, x1, y1 in boxes for at in product((x0, x1), (y0, y1)))
        spots = [
            spot
            for one in rounded
            for spot in _round(
                one.centre, (one.radius + base.radius + _GAP) / cos(pi / _TURNS), _TURNS
            )
        ]
        for hatchway in space.open:
            x0, y0, x1, y1 = hatchway.opening
            spots += _round(hatchway.opening.centre, max(x1 - x0, y1 - y0) / 2 + base.radius, 4)
        return [
            spot
            for spot in dict.fromkeys(
                self._snapped(one) for one in spots if dist(one, base.centre) < reach
            )
            if not space.obstruction(Disc(spot, base.radius), others)
        ]

    def _stems(
        self, model: BattleModel, turns: Sequence[Point], others: Mapping[str, Disc]
    ) -> Iterator[Route]:
        """The shortest route to each turn that is in reach."""
        queue: list[tuple[float, Route]] = [(0, (model.base.centre,))]
        reached = set[Point]()
        while queue:
            far, route = heappop(queue)
            if route[-1] in reached or (far and not self._is_clear(model, route, others)):
                continue
            reached.add(route[-1])
            yield route
            for turn in turns:
                further = far + dist(route[-1], turn)
                if turn not in reached and further < self.inches * INCH - _GAP:
                    heappush(queue, (further, (*route, turn)))

    def _branches(
        self, stem: Route, radius: float, turns: Sequence[Point], stops: Sequence[Point]
    ) -> Iterator[Route]:
        """Its last leg: none, to a stop, or as far as it can go for a goal or a turn."""
        here, left = stem[-1], self.inches * INCH - _GAP - length(stem)
        yield stem
        yield from ((*stem, stop) for stop in stops if dist(here, stop) <= left)
        for goal in self.goals:
            apart = dist(here, goal.centre)
            far = min(left, apart - goal.radius - radius - self.short_by * INCH - _GAP)
            if far > 0:
                yield (*stem, between(here, goal.centre, far / apart))
        for turn in turns:
            if left < (apart := dist(here, turn)) and (len(stem) == 1 or apart < left + 2 * INCH):
                yield (*stem, between(here, turn, left / apart))

    def _allows(self, model: BattleModel, route: Route, others: Mapping[str, Disc]) -> bool:
        end = Disc(route[-1], model.base.radius)
        return self._is_clear(model, route, others) and (
            self.may_end is None or self.may_end(model, end)
        )

    def _is_clear(self, model: BattleModel, route: Route, others: Mapping[str, Disc]) -> bool:
        return placement.is_passable(
            self.battle, self.unit, model, route[1:], others, self.kind, self.shunned
        )

    def _away(self, base: Disc) -> float:
        return self.battle.space.closest(base, self.goals)[0]

    def _straight(self, base: Disc) -> float:
        gaps = (dist(base.centre, goal.centre) - goal.radius for goal in self.goals)
        return (min(gaps, default=inf) - base.radius) / INCH

    def _snapped(self, point: Point) -> Point:
        """As a script would give it, so that the route that is tested is the one that is taken."""
        return self.battle.table.grid.to_mm(self._written(point))

    def _written(self, point: Point) -> Point:
        x, y = self.battle.table.grid.to_grid(point)
        return round(x, 3), round(y, 3)

    def _on_grid(self, route: Route) -> list[Point]:
        return [self._written(point) for point in route[1:]]


def _round(centre: Point, radius: float, count: int) -> list[Point]:
    x, y = centre
    angles = (tau * step / count for step in range(count))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]
