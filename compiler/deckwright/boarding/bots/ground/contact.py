"""Moves a unit into base contact: a charge, a pile-in or a consolidation."""

from collections import deque
from collections.abc import Sequence
from itertools import product
from math import cos, dist, sin, tau

from deckwright.boarding.board.geometry.shapes import INCH, Disc, between, length
from deckwright.boarding.bots.ground.footing import DETOUR, Footing, Reach, Route
from deckwright.boarding.bots.ground.lattice import Mask, cells_of, first_meeting, union
from deckwright.boarding.engine.forces import BattleModel
from deckwright.boarding.engine.placement import Routes

_GAP = 0.6  # millimetres left between bases in contact
_TOUCHING = 2.0
_NUDGES, _BEARINGS = (5.0, 0.8), 12  # millimetres, and directions
_TRIES = 8  # places from which one model tries to step into contact


def close_in(
    footing: Footing, inches: float, targets: Sequence[Disc], shunned: Sequence[Disc] = ()
) -> Routes | None:
    """Each model that moves ends nearer to the closest target, and touches one if it can.

    None if the unit would not end engaged and together.
    """
    lattice, models = footing.lattice, footing.unit.models
    footing.start_again()
    gaps = {model: min(_gap(model.base, target) for target in targets) for model in models}
    if min(gaps.values()) > (inches + 2) * INCH:
        return None
    for model in models:
        if gaps[model] <= _TOUCHING:
            footing.settle(model, [])
    if len(footing.settled) == len(models):
        return {}
    seeds = union(1 << lattice.cell(target.centre) for target in targets)
    furthest = lattice.cost(max(gaps.values()) * DETOUR + (inches + 3) * INCH)
    towards = lattice.flood({0: seeds}, lattice.passable(0, footing.open_edges), furthest)
    order = sorted(
        (model for model in models if gaps[model] > _TOUCHING),
        key=lambda model: first_meeting(towards, 1 << lattice.cell(model.base.centre)),
    )
    waiting, postponed = deque(order), set()
    while waiting:
        model = waiting.popleft()
        route = _Approach(footing, model, inches, targets, shunned).route(towards)
        is_stuck = route is None or length((model.base.centre, *route)) < 2 * _NUDGES[0]
        is_touching = route and any(
            _gap(Disc(route[-1], model.base.radius), one) < _TOUCHING for one in targets
        )
        if is_stuck and not is_touching and waiting and model not in postponed:
            postponed.add(model)
            waiting.append(model)
        elif route is not None or footing.is_coherent_at(model.base):
            footing.settle(model, route or [])
        else:
            return None
    engaged = footing.space.engaged
    is_engaged = any(engaged(base, target) for base in footing.settled for target in targets)
    return footing.routes if is_engaged else None


class _Approach:
    """One model's way in."""

    def __init__(
        self,
        footing: Footing,
        model: BattleModel,
        inches: float,
        targets: Sequence[Disc],
        shunned: Sequence[Disc],
    ) -> None:
        self._footing, self._model, self._shunned = footing, model, shunned
        self._reach: Reach = footing.reach(model, inches)
        self._targets = sorted(targets, key=lambda target: _gap(model.base, target))
        self._was, self._closest = footing.space.closest(model.base, footing.closest_of or targets)

    def route(self, towards: list[Mask]) -> Route | None:
        footing, reach = self._footing, self._reach
        for target in self._targets:
            if _gap(self._model.base, target) > reach.millimetres + _TOUCHING:
                break
            if route := self._into_contact(target):
                return route
        together = footing.in_coherency(self._model)
        for cells in (reach.perhaps & together, reach.surely & together):
            for _ in range(3):
                if not (best := footing.nearest(reach.layers, footing.nearest(towards, cells))):
                    break
                cell = footing.any_of(best)
                if (route := footing.route(reach, cell)) and self._may_end(route):
                    return route
                cells ^= 1 << cell
        return self._nudge() if not footing.closest_of else None

    def _nudge(self) -> Route | None:
        """Every model of a charge must end closer, though it has room for only a shuffle."""
        footing, base = self._footing, self._model.base
        others = [one for one in footing.obstacles(self._model).values() if _gap(base, one) < 10]
        (x, y), space = base.centre, footing.space
        for far, turn in product(_NUDGES, range(_BEARINGS)):
            angle = tau * turn / _BEARINGS
            end = footing.lattice.snapped((x + far * cos(angle), y + far * sin(angle)))
            stands = Disc(end, base.radius)
            is_free = space.is_open_floor(base, end, others) and not space.obstruction(stands)
            if is_free and self._may_end([end]) and footing.is_coherent_at(stands):
                return [end]
        return None

    def _into_contact(self, target: Disc) -> Route | None:
        footing, reach, base = self._footing, self._reach, self._model.base
        lattice, touch = footing.lattice, base.radius + target.radius + _GAP
        others = [
            other
            for other in footing.obstacles(self._model).values()
            if dist(other.centre, target.centre) < touch + base.radius + other.radius + 30
        ]
        ring = lattice.disc(target.centre, touch + 1.6 * lattice.step) & reach.perhaps
        cells = sorted(cells_of(ring), key=lambda cell: first_meeting(reach.layers, 1 << cell))
        is_close = dist(base.centre, target.centre) < touch + 2 * lattice.step
        for cell in ([None] if is_close else []) + cells[:_TRIES]:
            last = base.centre if cell is None else lattice.point(cell)
            end = lattice.snapped(between(target.centre, last, touch / dist(target.centre, last)))
            if not footing.space.is_open_floor(Disc(last, base.radius), end, others):
                continue
            way = [] if cell is None else footing.route(reach, cell)
            if way is not None and length((base.centre, *way, end)) <= reach.millimetres:
                stands = Disc(end, base.radius)
                is_sound = not footing.space.obstruction(stands) and footing.is_coherent_at(stands)
                if is_sound and self._may_end([end]):
                    return [*way, end]
        return None

    def _may_end(self, route: Route) -> bool:
        space, base = self._footing.space, Disc(route[-1], self._model.base.radius)
        is_nearer = self._closest is None or space.within(base, self._closest, self._was - 0.002)
        return is_nearer and not any(space.engaged(base, enemy) for enemy in self._shunned)


def _gap(one: Disc, other: Disc) -> float:
    return dist(one.centre, other.centre) - one.radius - other.radius
