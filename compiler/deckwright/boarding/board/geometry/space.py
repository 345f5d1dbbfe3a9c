"""A battlefield with some hatchways open, and the rules' questions about it.

Shapes and points are in millimetres; lengths that the rules speak of are in inches.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import dist, inf
from typing import Literal

from deckwright.boarding.board.battlefield import Battlefield, Hatchway, Marker
from deckwright.boarding.board.geometry.box_index import BoxIndex
from deckwright.boarding.board.geometry.doorways import crossings, is_astride, threshold
from deckwright.boarding.board.geometry.floor import RIM, Floor
from deckwright.boarding.board.geometry.glance import Glance
from deckwright.boarding.board.geometry.moves import Stretch, contact, outside, point_along
from deckwright.boarding.board.geometry.paths import Path, Paths
from deckwright.boarding.board.geometry.shapes import (
    INCH,
    TOLERANCE,
    Disc,
    Shape,
    bounds,
    from_segment,
    straight_gap,
    uncovered,
)
from deckwright.boarding.board.geometry.sight import View, Visibility
from deckwright.boarding.board.grid import Box, Edge, Point

ENGAGEMENT_RANGE = 1
ENGAGEMENT_RANGE_THROUGH_HATCHWAY = 2
MARKER_RANGE = 1
HATCHWAY_RANGE = 1
DEEP_STRIKE_RANGE = 9
# For a path no longer than this, a search from its two ends beats one of the whole floor.
_NEAR, _DETOUR = 18 * INCH, 6 * INCH
_CENTRE = 1e-3  # the radius of a base's centre, so that it cannot slip between solids that touch

Obstacle = Literal["wall", "pillar", "wall-end", "closed-hatchway", "rim", "model", "astride"]
_Fixtures = tuple[BoxIndex[Hatchway], BoxIndex[tuple[Obstacle, Box]]]
_IN_WORDS: dict[Obstacle, str] = {
    "wall": "a wall",
    "pillar": "a pillar",
    "wall-end": "a wall end",
    "closed-hatchway": "a closed hatchway",
    "rim": "the edge of the board",
    "astride": "a hatchway",
}


@dataclass(frozen=True)
class Obstruction:
    """Why a base cannot stand somewhere, or pass there."""

    obstacle: Obstacle
    at: Point  # the base's centre when it meets the obstacle
    shape: Shape  # the obstacle's
    model: str | None = None  # the key of the base that is in the way

    def __str__(self) -> str:
        return f"the base of `{self.model}`" if self.model else _IN_WORDS[self.obstacle]


def space_of(battlefield: Battlefield, open_edges: Iterable[Edge] | None = None) -> "Space":
    """The space with these hatchways open; by default those that start so. Recent ones are kept."""
    edges = battlefield.open_edges if open_edges is None else frozenset(open_edges)
    return _kept_for(id(battlefield), battlefield, edges)


def disc_of(marker: Marker) -> Disc:
    return Disc(marker.centre, marker.radius)


class Space:
    """It costs nothing to make: each part of the work waits for a question that needs it."""

    def __init__(self, battlefield: Battlefield, open_edges: frozenset[Edge]) -> None:
        self._battlefield, self._open_edges = battlefield, open_edges
        self.open = tuple(door for door in battlefield.hatchways if door.edge in open_edges)
        self.closed = tuple(door for door in battlefield.hatchways if door.edge not in open_edges)

    @cached_property
    def floor(self) -> Floor:
        solids = [solid.box for solid in self._battlefield.solids]
        return Floor(self._battlefield.grid.boards, solids + [door.opening for door in self.closed])

    @cached_property
    def paths(self) -> Paths:
        return Paths(self.floor)

    def path(self, first: Shape, second: Shape) -> Path | None:
        """The shortest path from edge to edge that enters no solid. Models do not block it."""
        return self.paths.between(first, second)

    def distance(self, first: Shape, second: Shape) -> float:
        """In inches, round solids; infinite where there is no path."""
        nearby = min(straight_gap(first, second) + _DETOUR, _NEAR)
        path = self.paths.short(first, second, nearby) or self.path(first, second)
        return path.inches if path else inf

    def closest(self, base: Disc, others: Iterable[Disc]) -> tuple[float, Disc | None]:
        """The least `distance` to any of some bases, and which that is."""
        best: tuple[float, Disc | None] = (inf, None)
        for gap, other in sorted((straight_gap(base, other), other) for other in others):
            if gap > best[0] * INCH:
                break
            if best[1] is None or self.within(base, other, best[0]):
                far = self.distance(base, other)
                best = (far, other) if far < best[0] else best
        return best

    def within(self, first: Shape, second: Shape, inches: float) -> bool:
        """As a test of `distance`, but quicker."""
        most = inches * INCH + TOLERANCE
        if isinstance(first, Disc) and isinstance(second, Disc):
            gap = dist(first.centre, second.centre) - first.radius - second.radius
        else:
            gap = straight_gap(first, second)
        return gap <= most and _short_path(self, first, second, most) is not None

    def engaged(self, first: Disc, second: Disc) -> bool:
        """Whether the bases of two enemies are in Engagement Range."""
        most = ENGAGEMENT_RANGE_THROUGH_HATCHWAY * INCH + TOLERANCE
        if dist(first.centre, second.centre) - first.radius - second.radius > most:
            return False
        return _is_engaged(self, first, second, most)

    def crossed(self, points: Sequence[Point]) -> list[Hatchway]:
        """The open hatchways whose grid line a path crosses, in order."""
        return [hatchway for _, hatchway in crossings(points, self._open_near(bounds(points)))]

    def view(self, viewer: Disc, target: Disc, blockers: Iterable[Disc] = ()) -> View:
        """The blockers are all other models but those of the target's unit."""
        return View(self.floor, viewer, target, tuple(blockers))

    def sees(self, viewer: Disc, target: Disc, blockers: Iterable[Disc] = ()) -> bool:
        return Glance(self.floor, viewer, target, blockers).is_visible()

    def sight(self, viewer: Disc, target: Disc, blockers: Iterable[Disc] = ()) -> Visibility:
        models = tuple(blockers)
        glance = Glance(self.floor, viewer, target, models)
        if not glance.is_visible():
            return "none"
        is_full = glance.is_fully_visible()
        if is_full is None:
            return self.view(viewer, target, models).visibility
        return "full" if is_full else "partial"

    def in_marker_range(self, base: Disc, marker: Marker) -> bool:
        return self.within(base, disc_of(marker), MARKER_RANGE)

    def in_hatchway_range(self, base: Disc, hatchway: Hatchway) -> bool:
        return self.within(base, hatchway.opening, HATCHWAY_RANGE)

    def straight_distance(self, first: Shape, second: Shape) -> float:
        """In inches, through solids. Boards that are set apart are infinitely far apart."""
        grid = self._battlefield.grid
        if grid.apart and not any(
            board.holds(first.centre) and board.holds(second.centre) for board in grid.boards
        ):
            return inf
        return straight_gap(first, second) / INCH

    def may_deep_strike(self, base: Disc, enemies: Iterable[Disc]) -> bool:
        """Whether a base is far enough from every enemy. `obstruction` says whether it fits."""
        least = DEEP_STRIKE_RANGE + TOLERANCE / INCH
        return all(self.straight_distance(base, enemy) > least for enemy in enemies)

    def obstruction(
        self, base: Disc, others: Mapping[str, Disc] | None = None
    ) -> Obstruction | None:
        """What stops a base from standing where it is, if anything."""
        if not any(board.holds(base.centre) for board in self._battlefield.grid.boards):
            return Obstruction("rim", base.centre, self.floor.extent)
        square = base.square
        for obstacle, box in self._obstacles(square):
            if base.overlaps(box):
                return Obstruction(obstacle, base.centre, box)
        for hatchway in self._open_near(square):
            if is_astride(base, hatchway):
                return Obstruction("astride", base.centre, threshold(hatchway))
        for key, other in _bases_near(square, others):
            if base.overlaps(other):
                return Obstruction("model", base.centre, other, key)
        return None

    def move_obstruction(
        self, base: Disc, waypoints: Sequence[Point], others: Mapping[str, Disc] | None = None
    ) -> Obstruction | None:
        """The first thing that stops a base from moving through waypoints to the last of them.

        While it passes through an open hatchway, only its centre has to keep out of solids.
        """
        route = (base.centre, *waypoints)
        squeezes = None
        met: list[tuple[float, Obstruction]] = []

        def meet(
            stretches: list[Stretch], obstacle: Obstacle, shape: Shape, key: str | None = None
        ) -> None:
            met.extend(
                (far, Obstruction(obstacle, point_along(route, far), shape, key))
                for far, _ in stretches
            )

        swept = bounds(route).grown(base.radius)
        for obstacle, box in self._obstacles(swept):
            if not (touches := contact(route, base.radius, box)):
                continue
            if squeezes is None:
                squeezes = self._squeezes(route, base.radius)
            stretches = outside(touches, squeezes)
            # A hatchway may have shut on the rim of a base that stood in its frame.
            is_caught = obstacle == "closed-hatchway" and base.overlaps(box)
            meet(stretches[is_caught:], obstacle, box)
            if squeezes or is_caught:
                meet(contact(route, _CENTRE, box), obstacle, box)
        for key, other in _bases_near(swept, others):
            meet(contact(route, base.radius, other), "model", other, key)
        if met:
            return min(met, key=lambda meeting: meeting[0])[1]
        return self.obstruction(Disc(route[-1], base.radius), others)

    def is_open_floor(self, base: Disc, end: Point, others: Iterable[Disc] = ()) -> bool:
        """Whether a base can slide straight to a point and touch nothing on the way."""
        (x0, y0), radius = base.centre, base.radius - TOLERANCE
        dx, dy = end[0] - x0, end[1] - y0
        for (x, y), size in others:
            if from_segment(x, y, x0, y0, dx, dy) < radius + size:
                return False
        route = (base.centre, end)
        swept = bounds(route).grown(radius)
        return not any(contact(route, base.radius, box) for _, box in self._obstacles(swept))

    def _squeezes(self, route: Sequence[Point], radius: float) -> list[Stretch]:
        """The stretches of a route in which a base is on its way through a hatchway."""
        sizes = self._battlefield.grid.sizes
        depth = max(sizes.wall, sizes.pillar, sizes.wall_end_across)
        return [
            stretch
            for far, hatchway in crossings(route, self._open_near(bounds(route)))
            for stretch in contact(
                route, radius, self._battlefield.along(hatchway.edge, sizes.opening, depth)
            )
            if stretch[0] <= far <= stretch[1]
        ]

    @cached_property
    def _fixtures(self) -> "_Fixtures":
        return _fixtures_of(self._battlefield)

    def _obstacles(self, near: Box) -> list[tuple[Obstacle, Box]]:
        doors, solids = self._fixtures
        shut = (door for door in doors.meeting(*near) if door.edge not in self._open_edges)
        found: list[tuple[Obstacle, Box]] = [("closed-hatchway", door.opening) for door in shut]
        return found + solids.meeting(*near)

    def _open_near(self, near: Box) -> list[Hatchway]:
        doors = self._fixtures[0].meeting(*near)
        return [door for door in doors if door.edge in self._open_edges]


_kept = lru_cache(maxsize=64)(Space)


@lru_cache(maxsize=64)
def _kept_for(_identity: int, battlefield: Battlefield, open_edges: frozenset[Edge]) -> Space:
    """Equal battlefields share their spaces, but comparing two is slow, so it is done once."""
    return _kept(battlefield, open_edges)


@lru_cache(maxsize=16)
def _fixtures_of(field: Battlefield) -> _Fixtures:
    """The hatchways, and all that is always solid."""
    grid = field.grid
    solids: list[tuple[Obstacle, Box]] = [(solid.kind, solid.box) for solid in field.solids]
    solids += (("rim", box) for box in uncovered(grid.table.grown(RIM), grid.boards))
    return (
        BoxIndex((door.opening.grown(2 * TOLERANCE), door) for door in field.hatchways),
        BoxIndex((box, (obstacle, box)) for obstacle, box in solids),
    )


# A referee asks the same of the same two bases many times before either moves.
@lru_cache(maxsize=2048)
def _short_path(space: Space, first: Shape, second: Shape, most: float) -> Path | None:
    return space.paths.short(first, second, most)


@lru_cache(maxsize=1024)
def _is_engaged(space: Space, first: Disc, second: Disc, most: float) -> bool:
    path = space.paths.short(first, second, most)
    if path is None:
        return False
    is_close = path.inches * INCH <= ENGAGEMENT_RANGE * INCH + TOLERANCE
    return is_close or bool(space.crossed((first.centre, *path.points, second.centre)))


def _bases_near(box: Box, bases: Mapping[str, Disc] | None) -> list[tuple[str, Disc]]:
    left, top, right, bottom = box
    return [
        (key, base)
        for key, base in (bases or {}).items()
        if top - base.radius < base.centre[1] < bottom + base.radius
        and left - base.radius < base.centre[0] < right + base.radius
    ]
