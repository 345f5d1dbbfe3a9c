"""Moves a whole unit towards a place, one model after another, in Unit Coherency."""

from collections import deque
from collections.abc import Mapping
from itertools import pairwise
from math import dist, sqrt
from typing import NamedTuple

from deckwright.boarding.board.geometry.shapes import INCH, Disc
from deckwright.boarding.bots.ground.footing import DETOUR, Footing, Reach, Route
from deckwright.boarding.bots.ground.lattice import Cell, Mask, cells_of, first_meeting, union
from deckwright.boarding.engine.forces import BattleModel
from deckwright.boarding.engine.placement import Routes

_PACES = (1.0, 1.0, 0.75, 0.75, 0.5, 0.5, 0.3)  # the share of their moves that those in front take
_STEP_ASIDE = 6  # the cost on the lattice that it is worth to leave a hatchway free
_STEP_BACK = 1.2  # inches
_LONGEST_WALK = 60  # inches
_JAMMED = 0.2  # of the way that a unit could have made


class Goal(NamedTuple):
    cell: Cell
    is_exact: bool = False  # one model stands as near to it as it can, as at a door
    within: Mask | None = None  # where every model would rather end


def stride(footing: Footing, inches: float) -> list[Mask]:
    """By cost, where some model of the unit could get to if its squadmates made way."""
    lattice, models = footing.lattice, footing.unit.models
    widest = max(models, key=lambda model: model.base.radius)
    free, _ = footing.room(widest, inches, alone=True)
    starts = union(1 << lattice.cell(model.base.centre) for model in models)
    return lattice.flood({0: starts}, free, lattice.cost(inches * INCH))


def march(footing: Footing, goal: Goal, inches: Mapping[str, float]) -> Routes | None:
    """Each model goes by its own allowance. None if the unit cannot keep together."""
    footing.start_again()
    column = _Column(footing, goal, inches)
    gained, routes = column.attempt()
    # Two models can each keep the other out of a narrow place, until one of them gives way.
    for model in () if footing.may_pass_enemies else column.order[1:4]:
        if gained >= _JAMMED * column.way_to_make and routes is not None:
            break
        other_way = column.attempt(giving_way=model)
        if other_way[1] is not None and (routes is None or other_way[0] > gained):
            gained, routes = other_way
    return routes


class _Column:
    """A unit in the order in which its models are nearest to the goal."""

    def __init__(self, footing: Footing, goal: Goal, inches: Mapping[str, float]) -> None:
        self._footing, self._goal, self._inches = footing, goal, inches
        lattice, models = footing.lattice, footing.unit.models
        widest = max(models, key=lambda model: model.base.radius)
        most = max(inches.values())
        free, _ = footing.room(widest, most, alone=True)
        furthest = max(dist(lattice.point(goal.cell), model.base.centre) for model in models)
        start = {0: 1 << goal.cell, 2: lattice.grown(1 << goal.cell) & free}
        for millimetres in (max(furthest, most * INCH) * DETOUR + 85, _LONGEST_WALK * INCH):
            self._towards = lattice.flood(start, free, lattice.cost(millimetres))
            self._to_go = {model: self._cost(model.base) for model in models}
            if max(self._to_go.values()) < len(self._towards):
                break
        self.order = sorted(models, key=self._to_go.__getitem__)
        across = lattice.cost(widest.base.radius * 1.25 * sqrt(len(models) - 1))
        around = self._towards[min(across, len(self._towards) - 1)]
        self._huddle = around & ~lattice.doorways(widest.base.radius)
        each = (
            min(to_go - across - 4, lattice.cost(most * INCH)) for to_go in self._to_go.values()
        )
        self.way_to_make = sum(way for way in each if way > 0) or -1000

    def _cost(self, base: Disc) -> int:
        lattice = self._footing.lattice
        return first_meeting(self._towards, lattice.grown(1 << lattice.cell(base.centre)))

    def attempt(self, giving_way: BattleModel | None = None) -> tuple[int, Routes | None]:
        """The way made, and the move. Those ahead of a straggler hang back for it next time."""
        footing, tethers = self._footing, dict[BattleModel, Mask]()
        for last, pace in pairwise((1.0, *_PACES)):
            if pace != last:
                tethers.clear()
            footing.start_again()
            if giving_way:
                self._step_back(giving_way)
            moved, straggler = self._file_in(pace, tethers, giving_way)
            if straggler is None:
                ends = (self._cost(footing.bases[model.id]) for model in self.order)
                return sum(self._to_go.values()) - sum(ends), footing.routes
            if not moved:
                break
            for model in moved[-footing.mates_needed :]:
                tethers[model] = footing.near(straggler, model)
        return 0, None

    def _step_back(self, model: BattleModel) -> None:
        footing = self._footing
        reach = footing.reach(model, min(_STEP_BACK, self._inches[model.id]))
        mates = [base.centre for name, base in footing.bases.items() if name != model.id]

        def elbow_room(cell: Cell) -> float:
            return min(dist(footing.lattice.point(cell), mate) for mate in mates)

        behind = reach.surely & ~self._towards[min(self._to_go[model], len(self._towards) - 1)]
        if behind:
            footing.push(model, footing.route(reach, max(cells_of(behind), key=elbow_room)) or [])

    def _file_in(
        self, pace: float, tethers: Mapping[BattleModel, Mask], giving_way: BattleModel | None
    ) -> tuple[list[BattleModel], Disc | None]:
        """The models that have moved, and where the first that could not follow them would be."""
        footing, step = self._footing, self._footing.lattice.step
        waiting = deque(model for model in self.order if model is not giving_way)
        moved: list[BattleModel] = []
        postponed = set()
        link: Disc | None = None  # a base that still needs a second squadmate near
        while waiting:
            model = waiting.popleft()
            is_in_front = len(waiting) >= footing.mates_needed
            reach = footing.reach(model, self._inches[model.id] * (pace if is_in_front else 1))
            is_exact = self._goal.is_exact and not moved
            wanted = tethers.get(model, footing.lattice.everywhere)
            if link:
                wanted &= footing.near(link, model)
            route = self._route(reach, wanted & footing.in_coherency(model), is_exact)
            # In a large unit, one squadmate ahead will do if the next comes up behind.
            is_link = route is None and bool(waiting) and len(moved) > footing.mates_needed == 2
            if is_link:
                beside_one = union(footing.near(mate, model) for mate in footing.settled)
                route = self._route(reach, wanted & beside_one, is_exact)
            is_hemmed_in = not route or dist(route[-1], model.base.centre) < 1.5 * step
            has_arrived = is_exact or reach.surely & self._huddle
            if is_hemmed_in and not has_arrived and waiting and model not in postponed:
                postponed.add(model)
                waiting.append(model)
                continue
            may_stay = not (link or footing.may_pass_enemies)
            if route is None and not (may_stay and footing.is_coherent_at(model.base)):
                alone = self._route(reach, wanted, is_exact)
                return moved, Disc(alone[-1], model.base.radius) if alone else model.base
            footing.settle(model, route or [])
            moved.append(model)
            link = footing.settled[-1] if is_link and route is not None else None
        if giving_way and not footing.is_coherent_at(footing.bases[giving_way.id]):
            return moved, footing.bases[giving_way.id]
        return moved, None

    def _route(self, reach: Reach, allowed: Mask, is_exact: bool) -> Route | None:
        """To the far side of the huddle, which leaves room for those behind; or else towards it."""
        footing, within = self._footing, self._goal.within
        for cells in (reach.perhaps & allowed, reach.surely & allowed):
            if within and cells & within and not is_exact:
                cells &= within
            if cells & self._huddle and not is_exact:
                best = _furthest(reach.layers, cells & self._huddle)
            else:
                best = footing.nearest(self._towards, cells)
                best = best if is_exact else self._aside(best, cells, reach.model)
                best = footing.nearest(reach.layers, best or cells)
            if not best:
                return None
            if (route := footing.route(reach, footing.any_of(best))) is not None:
                return route
        return None

    def _aside(self, best: Mask, cells: Mask, model: BattleModel) -> Mask:
        """Two models that flank a hatchway would each keep the other out of it."""
        lattice, towards = self._footing.lattice, self._towards
        flanks = lattice.doorways(model.base.radius) & ~lattice.in_file(model.base.radius)
        if best & ~flanks:
            return best & ~flanks
        nearly = towards[min(first_meeting(towards, best) + _STEP_ASIDE, len(towards) - 1)]
        return self._footing.nearest(towards, cells & nearly & ~flanks) or best


def _furthest(layers: list[Mask], cells: Mask) -> Mask:
    for layer in reversed(layers):
        if beyond := cells & ~layer:
            return beyond
    return cells
