"""Whether some mirror or half-turn of the table gives each side the other's map."""

from collections.abc import Callable, Collection, Hashable, Iterator
from itertools import product
from typing import NamedTuple, TypeVar

from deckwright.boarding.board.battlefield import Marker, Named, NamedEdge, Region
from deckwright.boarding.board.grid import Edge, Point, Zone, written
from deckwright.boarding.board.symmetry import Symmetry, Turn
from deckwright.boarding.checks.balance.access import Ground, zones_named
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, Mission, Use, other

T = TypeVar("T", bound=Hashable)
_USES: tuple[Use, Use] = ("deployment", "reserves")
_TURNS = {
    (False, True): "a mirror between top and bottom",
    (True, False): "a mirror between left and right",
    (True, True): "a half-turn",
}


class Mismatch(NamedTuple):
    turn: str  # the one that comes nearest to fitting
    problem: str


def mismatch(mission: Mission, ground: Ground, names: Collection[str]) -> Mismatch | None:
    """`names` are those that the mission's rules, cards and scoring use."""
    named = [thing for name, thing in ground.battlefield.named.items() if name in names]
    fits = {}
    for (flips_x, flips_y), turn in _TURNS.items():
        by: Turn = "half-turn" if flips_x and flips_y else "mirror"
        symmetry = Symmetry(by, flips_x, flips_y, ground.battlefield.grid.last)
        fits[turn] = list(_differences(mission, ground, named, symmetry))
        if not fits[turn]:
            return None
    turn = min(fits, key=lambda turn: len(fits[turn]))
    return Mismatch(turn, fits[turn][0])


def _differences(
    mission: Mission, ground: Ground, named: list[Named], symmetry: Symmetry
) -> Iterator[str]:
    """Causes come before their effects: a missing wall before the pillars that it moves."""
    field = ground.battlefield

    def edges(what: str, some: Collection[Edge], twins: Collection[Edge]) -> Iterator[str]:
        return _twinless(what, some, twins, symmetry.edge, lambda edge: edge.middle)

    def zones(what: str, some: Collection[Zone], twins: Collection[Zone]) -> Iterator[str]:
        return _twinless(what, some, twins, symmetry.zone, lambda z: (z[0] + 0.5, z[1] + 0.5))

    def points(what: str, some: Collection[Point]) -> Iterator[str]:
        def image(point: Point) -> Point:
            return _rounded(symmetry.point(point))

        rounded = set(map(_rounded, some))
        return _twinless(what, rounded, rounded, image, _rounded)

    hatchways = {door.edge for door in field.hatchways if not door.breach}
    yield from edges("the wall", field.walls, field.walls)
    yield from edges("the hatchway", hatchways, hatchways)
    yield from edges("the open hatchway", field.open_edges, field.open_edges)
    yield from edges("the wall to breach", field.breaches, field.breaches)
    yield from points("the wall end", field.wall_ends)
    yield from points("the pillar", field.pillars)
    yield from points("the marker", [marker.at for marker in field.markers])
    for side in SIDES:
        ours, theirs = ground.of(side), ground.of(other(side))
        whose = f"the {side.title()}'s"
        for use, underdog in product(_USES, (False, True)):
            pair = (_entries(mission, ground, who, use, underdog) for who in (side, other(side)))
            yield from zones(f"{whose} entry zone", *pair)
        yield from zones(f"{whose} starting zone", ours.starts, theirs.starts)
        yield from zones(f"{whose} inaccessible zone", ours.barred, theirs.barred)
        yield from edges(f"{whose} locked hatchway", ours.sealed, theirs.sealed)
        for end, name in enumerate(("way into a link", "way out of a link")):
            linked = ({zone for link in a.links for zone in link[end]} for a in (ours, theirs))
            yield from zones(f"{whose} {name}", *linked)
    ruled_zones = {zone for one in named if isinstance(one, Region) for zone in one.zones}
    ruled_edges = {one.edge for one in named if isinstance(one, NamedEdge)}
    yield from zones("a rule's zone", ruled_zones, ruled_zones)
    yield from edges("a rule's hatchway or wall", ruled_edges, ruled_edges)
    yield from points("a rule's marker", [one.at for one in named if isinstance(one, Marker)])


def _entries(mission: Mission, ground: Ground, side: Side, use: Use, underdog: bool) -> set[Zone]:
    regions = mission.entry_regions(side, use, underdog=underdog)
    return set(zones_named(regions, ground.battlefield))


def _twinless(
    what: str,
    some: Collection[T],
    twins: Collection[T],
    image: Callable[[T], T],
    place: Callable[[T], Point],
) -> Iterator[str]:
    for thing in sorted(some, key=place):
        if image(thing) not in twins:
            yield f"{what} at {written(place(thing))} has no twin at {written(place(image(thing)))}"


def _rounded(point: Point) -> Point:
    return round(point[0], 6), round(point[1], 6)
