"""Finds a place for every model of a unit that is being set up."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import dist

import numpy as np

from deckwright.boarding.board.geometry.floor import Floats, as_array
from deckwright.boarding.board.geometry.shapes import INCH, Disc, uncovered
from deckwright.boarding.board.grid import Box, Point
from deckwright.boarding.bots.ground.footing import SLACK, Footing
from deckwright.boarding.bots.ground.lattice import Cell, Mask
from deckwright.boarding.engine.forces import BattleModel

_LONGEST_FILE = 14  # inches from the first model to the last
_CLEAR_OF_DOORS = 60.0  # millimetres
_FINE = 1.5  # millimetres between the places tried where room is tight
_SHAKES, _JOSTLES = 12, 250
_SWEEPS = ((1, 200), (-1, 200), (1, -200), (-1, -200), (200, 1), (200, -1), (-200, 1), (-200, -1))


def gather(footing: Footing, focus: Cell, allowed: Mask) -> list[Point] | None:
    """Places on the lattice, as near to a cell as they can be."""
    lattice, models = footing.lattice, footing.unit.models
    footing.start_again()
    footing.bases.clear()
    free = lattice.passable(0, footing.open_edges)
    around = lattice.flood({0: 1 << focus}, free, lattice.cost(_LONGEST_FILE * INCH))
    for model in sorted(models, key=lambda model: -model.base.radius):
        _, standing = footing.room(model, None)
        cells = standing & allowed & footing.in_coherency(model)
        doorways = lattice.doorways(model.base.radius)
        best = footing.nearest(around, cells & ~doorways) or footing.nearest(around, cells)
        if not best:
            return None
        footing.settle(model, [lattice.point(footing.any_of(best))])
    return [lattice.written(footing.bases[model.id].centre) for model in models]


def rejoin(footing: Footing, models: Sequence[BattleModel]) -> list[Point] | None:
    """Places for models that come back to a unit."""
    lattice = footing.lattice
    for model in footing.unit.models:
        footing.settle(model, [])
    start = {0: 1 << lattice.cell(footing.settled[0].centre)}
    free = lattice.passable(0, footing.open_edges)
    around = lattice.flood(start, free, lattice.cost(_LONGEST_FILE * INCH))
    for model in models:
        best = footing.nearest(around, footing.room(model, None)[1] & footing.in_coherency(model))
        if not best:
            return None
        footing.settle(model, [lattice.point(footing.any_of(best))])
    return [lattice.written(footing.bases[model.id].centre) for model in models]


def landings_in(footing: Footing, boxes: tuple[Box, ...], focus: Cell) -> Iterator[list[Point]]:
    """Ways to stand wholly within some zones: near a cell, or else packed tight."""
    lattice, models = footing.lattice, footing.unit.models
    radii = tuple(model.base.radius for model in models)
    if places := gather(footing, focus, lattice.inside(boxes, max(radii))):
        yield places
    footing.start_again()
    footing.bases.clear()
    at, enemies = lattice.point(focus), footing.enemy_bases
    doors = [door.centre for door in lattice.field.hatchways]

    def crush(packed: list[Point]) -> float:
        """Models that are packed against a hatchway cannot get through it."""
        return sum(
            max(0, _CLEAR_OF_DOORS - dist(one, door)) ** 2 for one in packed for door in doors
        )

    nearest_first = sorted(boxes, key=lambda box: dist(box.centre, at))
    for box in (*nearest_first, *_pairs(nearest_first)):
        around = box.grown(max(radii))
        solids = (*footing.space.floor.near(box), *uncovered(around, [box]))
        solids += tuple(door.opening for door in footing.space.open if door.opening.overlaps(box))
        bases = footing.obstacles(models[0]).values()
        near = tuple(base for base in bases if base.overlaps(box))
        for packed in sorted(_packings(box, radii, solids, near), key=crush):
            own = list(map(Disc, packed, radii))
            if not any(footing.space.engaged(base, enemy) for base in own for enemy in enemies):
                yield [lattice.written(point) for point in packed]


def _pairs(boxes: Sequence[Box]) -> Iterator[Box]:
    """Each two zones that are side by side, as one box."""
    for one, other in combinations(boxes, 2):
        both = Box(*map(min, one[:2], other[:2]), *map(max, one[2:], other[2:]))
        if both.width * both.height < 2.01 * one.width * one.height:
            yield both


@lru_cache(maxsize=512)
def _packings(
    box: Box, radii: tuple[float, ...], solids: tuple[Box, ...], bases: tuple[Disc, ...]
) -> list[list[Point]]:
    """Bases packed from a corner, or shaken down where that leaves one out."""
    if sum((2 * radius) ** 2 for radius in radii) > 1.1 * box.width * box.height:
        return []
    xs, ys = np.arange(box.left, box.right, _FINE), np.arange(box.top, box.bottom, _FINE)
    points = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    walls = as_array(solids)
    room = np.linalg.norm(_from_walls(points, walls), axis=-1).min(1)
    for base in bases:
        room = np.minimum(room, np.hypot(*(points - base.centre).T) - base.radius)
    usable = room >= min(radii) + SLACK
    points, room = points[usable], room[usable]
    orders = [points @ sweep for sweep in _SWEEPS] + [-np.hypot(*(points - box.centre).T)]
    found = [packed for order in orders if (packed := _packed(points, room, order, radii))]
    if not found and not bases and len(points):
        found = _shaken(points, walls, np.array(radii))
    return found


def _packed(points: Floats, room: Floats, order: Floats, radii: Sequence[float]) -> list[Point]:
    places: dict[int, Point] = {}
    for index in sorted(range(len(radii)), key=lambda index: -radii[index]):
        fits = np.flatnonzero(room >= radii[index] + SLACK)
        if not len(fits):
            return []
        x, y = places[index] = tuple(points[fits[order[fits].argmin()]].tolist())
        room = np.minimum(room, np.hypot(*(points - (x, y)).T) - radii[index])
    return [places[index] for index in range(len(radii))]


def _shaken(points: Floats, walls: Floats, radii: Floats) -> list[list[Point]]:
    """Drops the bases anywhere, and pushes apart all that overlap until none does."""
    random = np.random.default_rng(0)
    at = points[random.integers(len(points), size=(_SHAKES, len(radii)))]
    at += random.random(at.shape)
    wanted = (radii[:, None] + radii + 2 * SLACK) * ~np.eye(len(radii), dtype=bool)
    for _ in range(_JOSTLES):
        worst = np.zeros(_SHAKES)
        for is_wall in (False, True):
            away = _from_walls(at, walls) if is_wall else at[:, :, None] - at[:, None]
            far = np.linalg.norm(away, axis=-1)
            overlap = np.maximum((radii[:, None] + 2 * SLACK if is_wall else wanted) - far, 0)
            at = at + (away * (overlap / np.maximum(far, 1e-9))[..., None]).sum(2) * 0.7
            worst = np.maximum(worst, overlap.max((1, 2)))
        if worst.min() < SLACK / 4:
            return [[(x, y) for x, y in at[worst.argmin()].tolist()]]
    return []


def _from_walls(points: Floats, walls: Floats) -> Floats:
    """To each point from the nearest point of each box."""
    each = points[..., None, :]
    return np.asarray(each - each.clip(walls[:, :2], walls[:, 2:]))
