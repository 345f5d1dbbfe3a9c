"""Where a base can be set down. Areas are polygons, with arcs true to a tenth of a millimetre."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from deckwright.boarding.board.battlefield import Battlefield, Marker
from deckwright.boarding.board.geometry.doorways import threshold
from deckwright.boarding.board.geometry.shapes import INCH, Disc
from deckwright.boarding.board.geometry.space import DEEP_STRIKE_RANGE, space_of
from deckwright.boarding.board.grid import Box, Ring
from deckwright.boarding.checks.balance.ground import Access, Zones

USUAL_BASE = 32.0  # millimetres across


@dataclass(frozen=True)
class Landing:
    """Where a side can Deep Strike, wherever the enemy stands in the zones that it starts in."""

    share: float  # of all the places where a base can stand
    markers: tuple[str, ...]  # those that a model can arrive in range of
    areas: tuple[tuple[Ring, ...], ...]  # for a base's centre: each an outline, then its holes


def landing(battlefield: Battlefield, access: Access, enemy: Zones) -> Landing:
    grid, radius = battlefield.grid, USUAL_BASE / 2
    everywhere = _room_for(battlefield, radius, grid.boards, map(grid.zone_box, access.barred))
    parts = []
    for boards in [(board,) for board in grid.boards] if grid.apart else [grid.boards]:
        table = _union(boards)
        held = _union(map(grid.zone_box, enemy)) & table
        parts.append(table - held.buffer(DEEP_STRIKE_RANGE * INCH + radius, quad_segs=32))
    banned = _union(map(grid.zone_box, access.no_deep_strike)).buffer(radius)
    allowed = (everywhere & shapely.union_all(parts)) - banned
    areas = [part for part in shapely.get_parts(allowed) if part.area > 1]
    return Landing(
        share=allowed.area / everywhere.area if everywhere.area else 0.0,
        markers=tuple(m.name for m in battlefield.markers if _in_range(m, areas, battlefield)),
        areas=tuple(sorted(map(_rings, areas))),
    )


def _rings(area: BaseGeometry) -> tuple[Ring, ...]:
    """Rounded and in a fixed order, since systems differ in an arc's last digit."""
    steady = shapely.normalize(shapely.transform(area, lambda points: points.round(6)))
    return tuple(tuple(ring.coords[:-1]) for ring in shapely.get_rings(steady))


def holds_a_base(battlefield: Battlefield, box: Box, across: float) -> bool:
    # A hair less than the base, so that one which just fits leaves an area.
    return not _room_for(battlefield, across / 2 - 0.01, [box], ()).is_empty


def _room_for(
    battlefield: Battlefield, radius: float, within: Iterable[Box], barred: Iterable[Box]
) -> BaseGeometry:
    """Where the centre of a base can be, with the hatchways as they start."""
    doors = (
        threshold(door).grown(0.01) if door.starts_open else door.opening
        for door in battlefield.hatchways
    )
    solids = _union([*(solid.box for solid in battlefield.solids), *doors, *barred])
    return (_union(within) - solids).buffer(-radius, quad_segs=8)


def _union(boxes: Iterable[Box]) -> BaseGeometry:
    return shapely.union_all([shapely.box(*box) for box in boxes])


def _in_range(marker: Marker, areas: Sequence[BaseGeometry], battlefield: Battlefield) -> bool:
    centre = shapely.Point(marker.centre)
    nearest = (shapely.shortest_line(area, centre).coords[0] for area in areas)
    space = space_of(battlefield)
    return any(space.in_marker_range(Disc((x, y), USUAL_BASE / 2), marker) for x, y in nearest)
