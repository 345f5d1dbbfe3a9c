"""Moves a whole unit towards a place, one model after another, in Unit Coherency."""

from collections import deque
from collections.abc import Mapping
from math import dist, sqrt
from typing import NamedTuple

from deckwright.boarding.board.geometry.shapes import INCH
from deckwright.boarding.bots.ground.footing import DETOUR, Footing, Reach, Route
from deckwright.boarding.bots.ground.lattice import Cell, Mask, first_meeting, union
from deckwright.boarding.engine.actions.placement import Routes
from deckwright.boarding.engine.forces import BattleModel

_PACES = (1.0, 0.7, 0.4)  # the share of its move that the leading model takes, at each attempt
_STEP_ASIDE = 6  # the cost on the lattice that it is worth to leave a hatchway free
_LONGEST_WALK = 60  # inches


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
    lattice, models = footing.lattice, footing.unit.models
    widest = max(models, key=lambda model: model.base.radius)
    most = max(inches.values())
    free, _ = footing.room(widest, most, alone=True)
    cells = {model: lattice.grown(1 << lattice.cell(model.base.centre)) for model in models}
    at = lattice.point(goal.cell)
    furthest = max(dist(at, model.base.centre) for model in models)
    start = {0: 1 << goal.cell, 2: lattice.grown(1 << goal.cell) & free}
    towards = lattice.flood(start, free, lattice.cost(max(furthest, most * INCH) * DETOUR) + 14)
    if not all(towards[-1] & cell for cell in cells.values()):
        towards = lattice.flood(start, free, lattice.cost(_LONGEST_WALK * INCH))
    order = sorted(models, key=lambda model: first_meeting(towards, cells[model]))
    across = widest.base.radius * 1.25 * sqrt(len(models) - 1)
    huddle = towards[min(lattice.cost(across), len(towards) - 1)]
    for pace in _PACES:
        footing.start_again()
        if _file_in(footing, order, goal, towards, huddle, inches, pace):
            return footing.routes
    return None


def _file_in(
    footing: Footing,
    order: list[BattleModel],
    goal: Goal,
    towards: list[Mask],
    huddle: Mask,
    inches: Mapping[str, float],
    pace: float,
) -> bool:
    waiting, postponed = deque(order), set()
    doorways = footing.lattice.doorways(order[0].base.radius)
    while waiting:
        model = waiting.popleft()
        is_leading = not footing.settled
        reach = footing.reach(model, inches[model.id] * (pace if is_leading else 1))
        place = None if is_leading and goal.is_exact else huddle & ~doorways
        route = _best_route(footing, reach, towards, place, goal.within)
        is_hemmed_in = not route or dist(route[-1], model.base.centre) < 1.5 * footing.lattice.step
        if is_hemmed_in and waiting and model not in postponed and not reach.surely & huddle:
            postponed.add(model)
            waiting.append(model)
        elif route is not None:
            footing.settle(model, route)
        elif footing.is_coherent_at(model.base) and not footing.may_pass_enemies:
            footing.settle(model, [])
        else:
            return False
    return True


def _best_route(
    footing: Footing, reach: Reach, towards: list[Mask], huddle: Mask | None, within: Mask | None
) -> Route | None:
    """To the far side of the huddle, which leaves room for those behind; or else towards it."""
    together = footing.in_coherency(reach.model)
    # Two models that flank a hatchway would each keep the other out of it.
    radius = reach.model.base.radius
    doorways = footing.lattice.doorways(radius) & ~footing.lattice.in_file(radius)
    for cells in (reach.perhaps & together, reach.surely & together):
        if within and cells & within and huddle is not None:
            cells &= within
        if huddle and cells & huddle:
            best = _furthest(reach.layers, cells & huddle)
        else:
            best = footing.nearest(towards, cells)
            if huddle is not None and not best & ~doorways:
                aside = towards[min(first_meeting(towards, best) + _STEP_ASIDE, len(towards) - 1)]
                best = footing.nearest(towards, cells & aside & ~doorways) or best
            best = footing.nearest(reach.layers, best or cells)
        if not best:
            return None
        if (route := footing.route(reach, footing.any_of(best))) is not None:
            return route
    return None


def _furthest(layers: list[Mask], cells: Mask) -> Mask:
    for layer in reversed(layers):
        if beyond := cells & ~layer:
            return beyond
    return cells
