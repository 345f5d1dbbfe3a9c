"""A layout as the editor draws on it: the whole table, on which the mirrored half follows."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.grid import Edge, Grid, Point, Vertex, Zone
from deckwright.boarding.board.plans import halves
from deckwright.boarding.board.plans.draft import Draft
from deckwright.boarding.board.plans.sketch import Stretch
from deckwright.boarding.board.symmetry import Symmetry, Turn
from deckwright.core.edits import EditError


@dataclass
class Deck:
    """All that stands on the table, in both halves, however it is written."""

    grid: Grid
    symmetry: Symmetry | None = None
    is_half_drawn: bool = False
    walls: dict[Edge, Stretch] = field(default_factory=dict)
    wall_ends: set[Vertex] = field(default_factory=set)
    pins: set[Edge] = field(default_factory=set)
    markers: dict[str, Point] = field(default_factory=dict)
    regions: dict[str, frozenset[Zone]] = field(default_factory=dict)
    named_edges: dict[str, Edge] = field(default_factory=dict)
    twins: dict[str, str] = field(default_factory=dict)  # each pair both ways round

    @classmethod
    def of(cls, draft: Draft, places: Battlefield, pins: Iterable[Point]) -> "Deck":
        deck = cls(
            draft.grid,
            draft.symmetry,
            draft.is_half_drawn,
            walls={edge: stretch for edge, (stretch, _) in draft.sketch.walls.items()},
            wall_ends=set(draft.sketch.wall_ends),
            markers={marker.name: marker.at for marker in places.markers},
            regions={region.name: region.zones for region in places.regions},
            named_edges={
                one.name: one.edge for one in (*places.named_hatchways, *places.named_walls)
            },
            twins=dict(places.symmetry.swaps) if places.symmetry else {},
        )
        deck.pins = set(deck._edges(pins))
        return deck

    def is_in_drawn_part(self, point: Point) -> bool:
        axis = int(self.grid.down > 1)
        return not self.is_half_drawn or point[axis] <= self.grid.last[axis] / 2

    def is_taken(self, name: str) -> bool:
        return name in self.markers or name in self.regions or name in self.named_edges

    def build(self, middles: Iterable[Point], stretch: Stretch | None) -> None:
        """None takes the walls away. A name or a wall end goes with what it was on."""
        for edge in self._edges(middles):
            before = self.walls.pop(edge, None)
            if stretch:
                self.walls[edge] = stretch
            if stretch is None or (before == "wall") != (stretch == "wall"):
                self._unname(edge)
        self.wall_ends &= self.free_ends()

    def erase(self, points: Sequence[Point]) -> None:
        """Walls at the middles of edges, and paint at the centres of zones."""
        self.build(points, None)
        centres = [(x, y) for x, y in points if x % 1 == y % 1 == 0.5]
        for name in list(self.regions):
            self.unpaint(name, centres)
        if points[0] in self.wall_ends:
            self.toggle_wall_end(points[0])

    def free_ends(self) -> set[Vertex]:
        meeting = Counter(vertex for edge in self.walls for vertex in edge.ends)
        return {vertex for vertex, walls in meeting.items() if walls == 1}

    def toggle_wall_end(self, at: Point) -> None:
        vertex = round(at[0]), round(at[1])
        if vertex not in self.free_ends():
            raise EditError("not-a-free-end")
        both = {vertex, self.symmetry.point(vertex) if self.symmetry else vertex}
        self.wall_ends = (
            self.wall_ends - both if vertex in self.wall_ends else self.wall_ends | both
        )

    def toggle_pins(self, middles: Iterable[Point]) -> None:
        edges = set(self._edges(middles))
        self.pins = self.pins - edges if edges <= self.pins else self.pins | edges

    def name_edge(self, middle: Point, name: str, twin: str) -> None:
        """An empty name takes the old one away."""
        edges = [edge for edge in self._edges([middle]) if edge in self.walls]
        if not edges:
            raise EditError("nothing-to-name")
        edge, *image = edges
        for one in edges:
            self._unname(one)
        if self.is_taken(name) or self.is_taken(twin) or (name and name == twin):
            raise EditError("name-taken")
        if name:
            self.named_edges[name] = edge
            if twin and image and image[0] != edge:
                self.named_edges[twin] = image[0]
                self._pair(name, twin)

    def paint(self, name: str, points: Iterable[Point], twin: str = "") -> None:
        """A new region is given its `twin`; without one, it lies in both halves."""
        if name not in self.regions:
            if self.is_taken(name):
                raise EditError("name-taken")
            if self.symmetry and twin not in ("", name) and not self.is_taken(twin):
                self._pair(name, twin)
        self._give_zones(name, self.regions.get(name, frozenset()).union(self._zones(points)))

    def unpaint(self, name: str, points: Iterable[Point]) -> None:
        if name in self.regions:
            zones = self._zones(points)
            if self._is_its_own_twin(name):
                zones |= self._images(zones)
            self._give_zones(name, self.regions[name] - zones)

    def place_marker(self, name: str, at: Point) -> None:
        """Moves a marker, or adds one if it has no name yet."""
        if not self.grid.holds(at) or (self.grid.apart and self.grid.board_at(at) is None):
            raise EditError("off-the-board")
        if name not in self.markers:
            name, stands_alone = self._free_number(), False
        else:
            stands_alone = name not in self.twins and not self._is_central(self.markers[name])
        self.markers[name] = at
        if self.symmetry is None or stands_alone:
            return
        if not self._is_central(at):
            twin = self.twins.get(name) or self._free_number()
            self.markers[twin] = self.symmetry.point(at)
            self._pair(name, twin)
        elif name in self.twins:
            self.markers.pop(self._unpair(name), None)

    def remove_marker(self, name: str) -> None:
        for one in (name, self._unpair(name)):
            self.markers.pop(one, None)

    def rearranged(self, grid: Grid, by: Turn | None, pairs: Mapping[str, str]) -> "Deck":
        """On other boards, or with another symmetry, which makes its second half from the first.

        `pairs` are regions that should be twins if they have none yet.
        """
        if by and halves.first_half(grid) is None:
            raise EditError("no-halves")
        deck = Deck(grid, Symmetry.of(by, grid) if by else None, is_half_drawn=bool(by))
        twins = {**pairs, **self.twins}

        def kept(points: Iterable[Point]) -> list[Point]:
            return [at for at in points if grid.holds(at) and deck.is_in_drawn_part(at)]

        for edge, stretch in self.walls.items():
            deck.build(kept([edge.middle]), stretch)
        for vertex in kept(self.wall_ends & deck.free_ends()):
            deck.toggle_wall_end(vertex)
        deck.toggle_pins(kept(edge.middle for edge in self.pins))
        for name, zones in self.regions.items():
            deck.paint(name, kept((x + 0.5, y + 0.5) for x, y in zones), twins.get(name, ""))
        for name, edge in self.named_edges.items():
            if kept([edge.middle]) and edge in deck.walls and not deck.is_taken(name):
                deck.name_edge(edge.middle, name, twins.get(name, "") if by else "")
        deck._keep_markers({name: at for name, at in self.markers.items() if kept([at])}, twins)
        return deck

    def _keep_markers(self, markers: dict[str, Point], twins: Mapping[str, str]) -> None:
        self.markers = dict(markers)
        for name, at in markers.items() if self.symmetry else ():
            image = self.symmetry.point(at) if self.symmetry else at
            twin = next((other for other, place in self.markers.items() if place == image), None)
            if twin is None:
                old_twin = twins.get(name, name)
                twin = self._free_number() if self.is_taken(old_twin) else old_twin
                self.markers[twin] = image
            if twin != name:
                self._pair(name, twin)

    def _edges(self, middles: Iterable[Point]) -> Iterator[Edge]:
        """Those on which a wall can stand, each followed by its image."""
        for edge in map(Edge.with_middle, middles):
            if edge and self.grid.has_edge(edge):
                yield edge
                if self.symmetry:
                    yield self.symmetry.edge(edge)

    def _zones(self, points: Iterable[Point]) -> frozenset[Zone]:
        squares = ((math.floor(x), math.floor(y)) for x, y in points)
        return frozenset(filter(self.grid.is_zone, squares))

    def _images(self, zones: frozenset[Zone]) -> frozenset[Zone]:
        return frozenset(map(self.symmetry.zone, zones)) if self.symmetry else zones

    def _is_its_own_twin(self, name: str) -> bool:
        """A region given by coordinates may be neither that, nor have one."""
        zones = self.regions.get(name, frozenset())
        return name not in self.twins and self._images(zones) == zones

    def _give_zones(self, name: str, zones: frozenset[Zone]) -> None:
        if self._is_its_own_twin(name):
            zones |= self._images(zones)
        self.regions[name] = zones
        if name in self.twins:
            self.regions[self.twins[name]] = self._images(zones)
        if not zones:
            for one in (name, self._unpair(name)):
                self.regions.pop(one, None)

    def _is_central(self, at: Point) -> bool:
        return self.symmetry is not None and self.symmetry.point(at) == at

    def _free_number(self) -> str:
        return next(name for name in map(str, count(1)) if not self.is_taken(name))

    def _unname(self, edge: Edge) -> None:
        for name in [name for name, at in self.named_edges.items() if at == edge]:
            del self.named_edges[name]
            self._unpair(name)

    def _pair(self, name: str, twin: str) -> None:
        self.twins |= {name: twin, twin: name}

    def _unpair(self, name: str) -> str:
        twin = self.twins.pop(name, name)
        self.twins.pop(twin, None)
        return twin
