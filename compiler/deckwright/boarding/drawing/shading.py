"""The outlines of areas that a diagram shades. No rule is decided here."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.geometry.sight import View
from deckwright.boarding.board.grid import Ring

_BETWEEN = np.linspace(0, 1, 12)[1:-1, None, None]
_MOST_TANGENTS = 40


def beams(view: View) -> list[Ring]:
    """The floor that clear lines from base to base pass over."""
    sweeps = []
    for first, second in combinations(view.tangents[:_MOST_TANGENTS], 2):
        lines = first + _BETWEEN * (second - first)
        if view.clear(lines[:, 0], lines[:, 1]).all():
            sweeps.append(shapely.make_valid(shapely.Polygon([*first, *second[::-1]])))
    return list(_outlines(shapely.union_all(sweeps, grid_size=0.01)))


def shadows(view: View) -> list[Ring]:
    """The parts of the target's base that are hidden."""
    base = shapely.Point(view.target.centre).buffer(view.target.radius)
    cuts: list[BaseGeometry] = [base.exterior]
    for start, end in view.tangents:
        onward = (end - start) * 2 * view.target.radius / max(np.hypot(*(end - start)), 1e-3)
        cuts.append(shapely.LineString([end - onward, end + onward]))
    cells = shapely.get_parts(shapely.polygonize([shapely.union_all(cuts, grid_size=0.001)]))
    points = shapely.point_on_surface(cells)
    is_hidden = base.contains(points) & ~view.sees(shapely.get_coordinates(points))
    return list(_outlines(shapely.union_all(cells[is_hidden])))


def surroundings(bases: Sequence[Disc], reach: float) -> list[Ring]:
    """The floor within `reach` of any of the bases, measured straight."""
    circles = [shapely.Point(base.centre).buffer(base.radius + reach, 32) for base in bases]
    return list(_outlines(shapely.union_all(circles)))


def _outlines(area: BaseGeometry) -> Iterator[Ring]:
    for part in shapely.get_parts(area):
        if isinstance(part, shapely.Polygon) and part.area > 0.01:
            yield tuple((x, y) for x, y in part.exterior.coords[:-1])
