"""Finds a layout's markers, regions and named hatchways and walls."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import product
from typing import TypeVar

from deckwright.boarding.board import codes
from deckwright.boarding.board.battlefield import Battlefield, Marker, NamedEdge, Region
from deckwright.boarding.board.grid import Edge, Point, Zone, written
from deckwright.boarding.board.plans.draft import Draft
from deckwright.boarding.board.symmetry import Symmetry
from deckwright.boarding.documents.layout import Area, Layout, Spot
from deckwright.core import codes as core_codes
from deckwright.core.diagnostics import ContentError, Diagnostic, suggest
from deckwright.core.fields import Id
from deckwright.core.located import Span
from deckwright.core.text import Text

P = TypeVar("P")
Placed = dict[str, tuple[P, Span]]  # by name: where on the grid, and where in the file
Titled = list[tuple[str, Text | None, P, Span]]


def name_places(layout: Layout, draft: Draft) -> Battlefield:
    """A battlefield with no terrain yet. Raises `ContentError` with every wrong name or place."""
    naming = _Naming(layout, draft)
    grid, radius = draft.grid, draft.grid.sizes.marker / 2
    markers = tuple(
        Marker(name=name, title=title, span=span, at=at, centre=grid.to_mm(at), radius=radius)
        for name, title, at, span in naming.markers()
    )
    regions = tuple(
        Region(name=name, title=title, span=span, zones=zones, zone_spans=naming.zone_spans[name])
        for name, title, zones, span in naming.regions()
    )
    hatchways, walls = (
        tuple(
            NamedEdge(name=name, title=title, span=span, edge=edge)
            for name, title, edge, span in naming.edges(what, given)
        )
        for what, given in (("hatchway", layout.hatchways), ("wall", layout.walls))
    )
    naming.finish()
    swaps = tuple(sorted(naming.twins.items()))
    return Battlefield(
        grid=grid,
        kit=draft.kit,
        markers=markers,
        regions=regions,
        named_hatchways=hatchways,
        named_walls=walls,
        symmetry=draft.symmetry and replace(draft.symmetry, swaps=swaps),
    )


class _Naming:
    def __init__(self, layout: Layout, draft: Draft) -> None:
        self.layout = layout
        self.grid = draft.grid
        self.sketch = draft.sketch
        self.symmetry = draft.symmetry
        self.twins = dict(draft.symmetry.swaps) if draft.symmetry else {}
        self.problems: list[Diagnostic] = []
        self.known: dict[str, tuple[str, Span]] = {}
        self.refused: set[str] = set()
        self.zone_spans = {name: dict(zones) for name, zones in draft.sketch.regions.items()}

    def markers(self) -> Titled[Point]:
        placed = dict(self.sketch.markers)
        for name, spot in self.layout.markers.items():
            if spot.at_ and name in placed:
                problem = f"marker `{name}` is already on the plan"
                repair = "remove `at`, or give this marker another name"
                self._refuse(name, codes.NAME_TAKEN.at(name.span, problem=problem, repair=repair))
            elif spot.at_:
                placed[str(name)] = spot.at_, name.span
        for marker, (at, span) in placed.items():
            if not self.grid.holds(at):
                self._refuse(marker, self._off_the_grid(at, span))
            elif self.grid.apart and self.grid.board_at(at) is None:
                problem = f"marker `{marker}` is in the gap between boards that are set apart"
                gap = codes.ON_THE_SEAM.at(span, problem=problem, repair="move it onto a board")
                self._refuse(marker, gap)
        return self._settle("marker", placed, self.layout.markers, _image_of_point)

    def regions(self) -> Titled[frozenset[Zone]]:
        placed: Placed[frozenset[Zone]] = {
            name: (frozenset(zones), next(iter(zones.values())))
            for name, zones in self.sketch.regions.items()
        }
        for name, area in self.layout.regions.items():
            drawn, span = placed.get(name, (frozenset(), name.span))
            listed = self._zones(name, area)
            if zones := drawn.union(listed):
                placed[str(name)] = zones, span
                self.zone_spans[str(name)] = listed | self.zone_spans.get(name, {})
        regions = self._settle("region", placed, self.layout.regions, _image_of_zones)
        for twin in placed.keys() - self.zone_spans.keys():
            assert self.symmetry  # which alone places a region that is not written
            original = self.zone_spans[self.twins[twin]]
            self.zone_spans[twin] = {self.symmetry.zone(at): span for at, span in original.items()}
        return regions

    def edges(self, what: str, given: Mapping[Id, Spot]) -> Titled[Edge]:
        is_wanted = what == "hatchway"
        there = [edge for edge, has_one in self.sketch.hatchways.items() if has_one == is_wanted]
        placed: Placed[Edge] = {}
        for name, spot in given.items():
            if spot.at_ is None:
                continue
            edge = Edge.with_middle(spot.at_)
            other = next((other for other, (at, _) in placed.items() if at == edge), None)
            if edge is None or edge not in there:
                self._refuse(name, _nothing_there(what, spot.at_, there, spot.at("at")))
            elif other:
                problem = f"this {what} is already called `{other}`"
                twice = codes.NAME_TAKEN.at(name.span, problem=problem, repair="keep one name")
                self._refuse(name, twice)
            else:
                placed[str(name)] = edge, name.span
        return self._settle(what, placed, given, Symmetry.edge)

    def finish(self) -> None:
        for name, twin in self.layout.symmetry.swap.items() if self.layout.symmetry else ():
            if not {name, twin} & {*self.known, *self.refused}:
                repair = suggest(name, self.known)
                unknown = codes.UNPLACED_NAME.at(name.span, what="name", name=name, repair=repair)
                self.problems.append(unknown)
        if self.problems:
            raise ContentError(*self.problems)

    def _zones(self, name: str, area: Area) -> dict[Zone, Span]:
        zones = {}
        for index, point in enumerate(area.zones):
            if zone := self.grid.zone_at(point):
                zones[zone] = area.at("zones", index)
            elif self.grid.holds(point):
                repair = "give a point inside the zone, such as its centre"
                nothing = codes.NOTHING_THERE.at(
                    area.at("zones", index), what="zone", point=written(point), repair=repair
                )
                self._refuse(name, nothing)
            else:
                self._refuse(name, self._off_the_grid(point, area.at("zones", index)))
        if area.start and area.end:
            for key, corner in (("from", area.start), ("to", area.end)):
                if not self.grid.holds(corner):
                    self._refuse(name, self._off_the_grid(corner, area.at(key)))
                    return {}
            sides = (range(*sorted(ends)) for ends in zip(area.start, area.end, strict=True))
            inside = ((x, y) for x, y in product(*sides) if self.grid.is_zone((x, y)))
            zones = dict.fromkeys(inside, area.at()) | zones
        elif area.start or area.end:
            key, about = "to" if area.start else "from", "a rectangle has two opposite corners"
            self._refuse(name, core_codes.MISSING_KEY.at(area.at(), key=key, about=about))
        return zones

    def _settle(
        self,
        what: str,
        placed: Placed[P],
        given: Mapping[Id, Spot | Area],
        image: Callable[[Symmetry, P], P],
    ) -> Titled[P]:
        """Adds twins and printed names, and checks that each name stands for one thing."""
        if symmetry := self.symmetry:
            self._pair(what, placed, lambda place: image(symmetry, place))
        for key in given:
            if key not in placed and not {key, self.twins.get(key)} & self.refused:
                repair = _HOW_TO_PLACE[what]
                self._refuse(
                    key, codes.UNPLACED_NAME.at(key.span, what=what, name=key, repair=repair)
                )
        for name, (_, span) in placed.items():
            other, other_span = self.known.setdefault(name, (what, span))
            if other != what:
                problem = f"`{name}` names both a {other} and a {what}"
                repair = "rules know each by its name alone, so rename one"
                clash = codes.NAME_TAKEN.at(span, problem=problem, repair=repair)
                self._refuse(name, clash.see_also(other_span, f"the {other}"))
        titles = {str(name): thing.name for name, thing in given.items()}
        return [(name, titles.get(name), *placed[name]) for name in sorted(placed, key=_name_order)]

    def _pair(self, what: str, placed: Placed[P], image: Callable[[P], P]) -> None:
        """Places the twins that `swap` names, and notes those that the author drew."""
        for name, (place, span) in list(placed.items()):
            if (twin := self.twins.get(name)) is None:
                alike = (other for other, (at, _) in placed.items() if at == image(place))
                twin = next((other for other in alike if other not in self.twins), name)
                if twin != name and image(place) != place:
                    self.twins |= {name: twin, twin: name}
            elif placed.setdefault(twin, (image(place), span))[0] != image(place):
                problem = f"the {what} `{twin}` is not the image of `{name}`, as `swap` says"
                repair = "move one of them, or place only the first"
                wrong = codes.LAYOUT_NOT_SYMMETRIC.at(
                    placed[twin][1], problem=problem, repair=repair
                )
                if name not in self.refused:
                    self._refuse(twin, wrong)

    def _off_the_grid(self, point: Point, span: Span) -> Diagnostic:
        return codes.OFF_THE_GRID.at(span, point=written(point), last=written(self.grid.last))

    def _refuse(self, name: str, problem: Diagnostic) -> None:
        if all(problem.span != other.span for other in self.problems):
            self.problems.append(problem)
        self.refused.add(name)


_HOW_TO_PLACE = {
    "marker": "put its digit on the plan, or give it `at: [x, y]`",
    "region": "put its letter on the plan, or give it `zones`, or two opposite corners",
    "hatchway": "give its middle as `at: [x, y]`",
    "wall": "give its middle as `at: [x, y]`",
}


def _image_of_point(symmetry: Symmetry, point: Point) -> Point:
    x, y = symmetry.point(point)
    return round(x, 9), round(y, 9)


def _image_of_zones(symmetry: Symmetry, zones: frozenset[Zone]) -> frozenset[Zone]:
    return frozenset(map(symmetry.zone, zones))


def _nothing_there(what: str, point: Point, there: list[Edge], span: Span) -> Diagnostic:
    nearest = min(there, key=lambda edge: math.dist(edge.middle, point), default=None)
    what = "plain wall" if what == "wall" else what
    repair = f"the nearest has its middle at {written(nearest.middle)}" if nearest else ""
    return codes.NOTHING_THERE.at(span, what=what, point=written(point), repair=repair)


def _name_order(name: str) -> str:
    """Sorts `2` before `10`."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name)
