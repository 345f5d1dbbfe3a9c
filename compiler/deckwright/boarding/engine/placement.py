"""Putting bases down and pushing them along: what every kind of move and set-up must respect."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, dist, inf
from typing import TYPE_CHECKING, NamedTuple

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.moves import contact, point_along
from deckwright.boarding.board.geometry.shapes import INCH, TOLERANCE, Disc, is_within, length
from deckwright.boarding.board.geometry.space import ENGAGEMENT_RANGE_THROUGH_HATCHWAY, Obstruction
from deckwright.boarding.board.grid import Point, written
from deckwright.boarding.engine import log
from deckwright.boarding.engine.coherency import why_incoherent
from deckwright.boarding.engine.effects import effects_on
from deckwright.boarding.engine.errors import MISSION_RULES, Refused, Undecided
from deckwright.boarding.engine.forces import BattleModel, BattleUnit, model_of
from deckwright.boarding.engine.positions import all_bases, engaged_with, is_close, on_table
from deckwright.boarding.vocabulary.lookup import regions_named, units_meant
from deckwright.boarding.vocabulary.permissions import MovesThrough
from deckwright.boarding.vocabulary.terrain import Inaccessible

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

Routes = Mapping[str, Sequence[Point]]
"""For each model that moves, by its id, the points that it passes through and ends at."""


def set_up(battle: Battle, unit: BattleUnit, places: Sequence[Point], rule: str) -> None:
    """Stands each model at its place, out of Engagement Range, which is `rule`'s to demand."""
    if len(places) != len(unit.models):
        reason = (
            f"`{unit.id}` needs one place for each model: {len(unit.models)}, not {len(places)}"
        )
        raise Undecided(reason)
    unit.placed = False
    stand(battle, unit, unit.models, places)
    require_clear(battle, unit, rule)


def stand(
    battle: Battle, unit: BattleUnit, models: Sequence[BattleModel], places: Sequence[Point]
) -> None:
    """Puts down models that are not on the table, so that their unit is in coherency."""
    standing = all_bases(battle)
    for model, place in zip(models, places, strict=True):
        base = Disc(battle.table.grid.to_mm(place), model.base.radius)
        if obstruction := battle.space.obstruction(base, standing):
            raise _obstructed(battle, model, obstruction, "rule-solids")
        standing[model.id] = base
    living = {model.id: model for model in (*unit.models, *models)}
    unit.models = tuple(
        replace(living[one.id], base=standing[one.id])
        for one in unit.muster.models
        if one.id in living
    )
    unit.placed = True
    for model in models:
        _require_access(battle, unit, standing[model.id], [])
        battle.state.log.append(log.SetUp(model.id, standing[model.id].centre))
    require_coherent(battle, unit)


def walk_routes(
    battle: Battle, unit: BattleUnit, routes: Routes, kind: str, rule: str = "rule-moving"
) -> None:
    """Moves the models one at a time. One that a squadmate blocks waits for it to move."""
    waiting = {
        model_of(unit, name): _in_mm(battle, route) for name, route in routes.items() if route
    }
    standing = all_bases(battle)
    unit.deeds.routes = tuple((model.base.centre, *route) for model, route in waiting.items())
    while waiting:
        blocked: list[tuple[BattleModel, Obstruction]] = []
        for model, route in list(waiting.items()):
            others = {key: base for key, base in standing.items() if key != model.id}
            passage = _passage(battle, unit, model, kind)
            if obstruction := _in_the_way(battle, model.base, route, others, passage):
                blocked.append((model, obstruction))
                continue
            _require_access(battle, unit, model.base, route)
            unit.stand(model, route[-1])
            standing[model.id] = Disc(route[-1], model.base.radius)
            battle.state.log.append(log.Moved(model.id, (model.base.centre, *route)))
            del waiting[model]
            break
        else:
            raise _obstructed(battle, *blocked[0], rule)
    require_coherent(battle, unit)


class _Leeway(NamedTuple):
    """What a rule lets a model move through."""

    units: frozenset[str] = frozenset()
    walls_for: float = 0  # the longest move, in inches, that may go through one


def _passage(battle: Battle, unit: BattleUnit, model: BattleModel, kind: str) -> _Leeway:
    units, walls_for = set[str](), 0.0
    for term, bound in effects_on(battle, MovesThrough, unit, model):
        if term.during and kind not in term.during:
            continue
        if "models" in term.moves_through:
            some = units_meant(battle.world, term.only, bound) if term.only else on_table(battle)
            units.update(one.id for one in some)
        if "walls" in term.moves_through:
            walls_for = max(walls_for, term.at_most.inches if term.at_most else inf)
    return _Leeway(frozenset(units), walls_for)


def _in_the_way(
    battle: Battle, base: Disc, route: list[Point], others: dict[str, Disc], passage: _Leeway
) -> Obstruction | None:
    space, whole = battle.space, (base.centre, *route)
    if passage == _Leeway():
        return space.move_obstruction(base, route, others)
    solid = {key: one for key, one in others.items() if battle.kit.owners[key] not in passage.units}
    met = space.move_obstruction(base, route, solid)
    is_on_one_board = all(
        space.straight_distance(base, Disc(point, 0)) < inf
        and any(board.holds(point) for board in battle.table.grid.boards)
        for point in route
    )
    if met and is_on_one_board and length(whole) <= passage.walls_for * INCH + TOLERANCE:
        touched = (
            Obstruction("model", point_along(whole, stretches[0][0]), other, key)
            for key, other in solid.items()
            if (stretches := contact(whole, base.radius, other))
        )
        met = next(touched, None)
    return met or space.obstruction(Disc(route[-1], base.radius), others)


def is_passable(
    battle: Battle,
    unit: BattleUnit,
    model: BattleModel,
    route: Sequence[Point],
    others: Mapping[str, Disc],
    kind: str,
    shunned: Sequence[BattleUnit],
) -> bool:
    """Whether a model can take a route, in millimetres, and keep its distance from some enemies."""
    passage = _passage(battle, unit, model, kind)
    solid = [enemy for enemy in shunned if enemy.id not in passage.units]
    end = Disc(route[-1], model.base.radius)
    return not (
        _in_the_way(battle, model.base, list(route), dict(others), passage)
        or any(battle.space.engaged(end, base) for enemy in shunned for base in enemy.bases)
        or enemy_passed(battle, solid, model.base, route)
        or region_barred(battle, unit, model.base, route)
    )


def in_words(routes: Routes) -> str:
    """As a script's `routes`."""
    ways = (f"{name}: [{', '.join(map(written, way))}]" for name, way in routes.items() if way)
    return f"`routes: {{{', '.join(ways)}}}`"


def inches_moved(battle: Battle, model: BattleModel, route: Sequence[Point]) -> float:
    """Rounded down by the tolerance, so that it can be compared with an allowance."""
    return (length((model.base.centre, *_in_mm(battle, route))) - TOLERANCE) / INCH


def require_reach(battle: Battle, unit: BattleUnit, routes: Routes, inches: int, rule: str) -> None:
    for name, route in routes.items():
        far = inches_moved(battle, model_of(unit, name), route)
        if far > inches:
            raise Refused(rule, too_far(name, far, inches))


def too_far(model: str, far: float, inches: int) -> str:
    return f'`{model}` would move {max(far, inches + 0.01):.2f}", and can move {inches}"'


def require_coherent(battle: Battle, unit: BattleUnit) -> None:
    if reason := why_incoherent(battle.space, unit):
        raise Refused("rule-coherency", reason)


def require_wide_berth(
    battle: Battle,
    unit: BattleUnit,
    enemies: Sequence[BattleUnit],
    starts: Mapping[str, Disc],
    routes: Routes,
    kind: str,
    rule: str,
) -> None:
    for name, points in routes.items():
        ghosts = _passage(battle, unit, model_of(unit, name), kind).units
        solid = [enemy for enemy in enemies if enemy.id not in ghosts]
        if enemy := enemy_passed(battle, solid, starts[name], _in_mm(battle, points)):
            raise Refused(rule, f"`{name}` would come into Engagement Range of `{enemy.id}`")


def enemy_passed(
    battle: Battle, enemies: Sequence[BattleUnit], base: Disc, route: Sequence[Point]
) -> BattleUnit | None:
    """One through whose Engagement Range a base would pass on its way, in millimetres.

    It is tested where each leg comes closest to an enemy, which settles it on open floor, and at
    every two millimetres within 2 inches of one, for where a wall stands between.
    """
    whole = [base.centre, *route]
    within_reach = length(whole) / INCH + ENGAGEMENT_RANGE_THROUGH_HATCHWAY
    for enemy in enemies:
        for other in enemy.bases:
            if is_close(base, other, within_reach):
                places = _passing_places(whole, base.radius, other)
                if any(battle.space.engaged(Disc(at, base.radius), other) for at in places):
                    return enemy
    return None


def _passing_places(route: list[Point], radius: float, enemy: Disc) -> Iterator[Point]:
    reach = Disc(enemy.centre, enemy.radius + ENGAGEMENT_RANGE_THROUGH_HATCHWAY * INCH)
    for leg in pairwise(route):
        for enters, leaves in contact(leg, radius, reach):
            start, end = (dist(point, enemy.centre) for point in leg)
            closest = (start**2 - end**2 + length(leg) ** 2) / (2 * length(leg))
            yield point_along(leg, min(max(closest, enters), leaves))
            yield from (point_along(leg, far) for far in range(ceil(enters), ceil(leaves), 2))


def require_clear(battle: Battle, unit: BattleUnit, rule: str, but: Sequence[str] = ()) -> None:
    if enemies := [enemy for enemy in engaged_with(battle, unit) if enemy.id not in but]:
        raise Refused(rule, f"`{unit.id}` would be in Engagement Range of `{enemies[0].id}`")


def _in_mm(battle: Battle, route: Sequence[Point]) -> list[Point]:
    return [battle.table.grid.to_mm(point) for point in route]


def _require_access(battle: Battle, unit: BattleUnit, base: Disc, route: list[Point]) -> None:
    if region := region_barred(battle, unit, base, route):
        raise Refused(MISSION_RULES, f"`{unit.id}` cannot enter the region `{region.id}`")


def region_barred(
    battle: Battle, unit: BattleUnit, base: Disc, route: Sequence[Point]
) -> Feature | None:
    """One that the route enters and may not. A base that one was shut around may still leave it."""
    end = Disc(route[-1], base.radius) if route else base
    for term, bound in effects_on(battle, Inaccessible, unit):
        for region in regions_named(battle.world, term.inaccessible, bound):
            boxes = battle.table.boxes(region)
            crosses = any(contact((base.centre, *route), base.radius, box) for box in boxes)
            if is_within(end, boxes) or (crosses and not is_within(base, boxes)):
                return region
    return None


def _obstructed(battle: Battle, model: BattleModel, obstruction: Obstruction, rule: str) -> Refused:
    if obstruction.obstacle == "astride":
        reason = f"`{model.id}` would stand astride a hatchway"
        return Refused("rule-moving-through-hatchways", reason)
    x, y = battle.table.grid.to_grid(obstruction.at)
    where = written((round(x, 2), round(y, 2)))
    return Refused(rule, f"`{model.id}` meets {obstruction} at {where}")
