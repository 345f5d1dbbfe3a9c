"""A layout as built: what stands where on the table.

Get one with `context.derive(build_battlefield, layout)`, from `board.build`. A field named
`at` or `middle` is on the grid; `centre` and every `Box` are in millimetres.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from deckwright.boarding.board.grid import Box, Edge, Grid, Point, Vertex, Zone
from deckwright.boarding.board.pieces import PILLAR_HALF, Piece, TerrainKit, bill_of, loose_halves
from deckwright.boarding.board.symmetry import Symmetry
from deckwright.core.located import NOWHERE, Span
from deckwright.core.text import Text


@dataclass(frozen=True, kw_only=True)
class Named:
    """Something that rules can name. No two things of a battlefield share a name."""

    name: str
    title: Text | None = None  # its printed name
    span: Span = field(default=NOWHERE, compare=False)


@dataclass(frozen=True, kw_only=True)
class Marker(Named):
    at: Point
    centre: Point
    radius: float


@dataclass(frozen=True, kw_only=True)
class Region(Named):
    zones: frozenset[Zone]
    zone_spans: Mapping[Zone, Span] = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True, kw_only=True)
class NamedEdge(Named):
    """A hatchway or a stretch of wall that the author has named."""

    edge: Edge


@dataclass(frozen=True, kw_only=True)
class Hatchway:
    edge: Edge
    opening: Box  # solid while it is closed
    starts_open: bool
    name: str | None = None
    title: Text | None = None
    breach: bool = False  # a wall that can be breached, not a hatchway of the kit

    @property
    def middle(self) -> Point:
        return self.edge.middle

    @property
    def centre(self) -> Point:
        return self.opening.centre


@dataclass(frozen=True)
class Solid:
    """A wall stands on an `edge`, in two parts if a hatchway is in it; the others on a `vertex`."""

    kind: Literal["wall", "pillar", "wall-end"]
    box: Box
    edge: Edge | None = None
    vertex: Vertex | None = None


@dataclass(frozen=True, kw_only=True)
class Battlefield:
    """Boards, terrain and named places. It exists even where the box is short of pieces."""

    grid: Grid
    kit: TerrainKit
    pieces: tuple[Piece, ...] = ()
    wall_ends: tuple[Vertex, ...] = ()
    open_edges: frozenset[Edge] = frozenset()  # the hatchways that start open
    markers: tuple[Marker, ...] = ()
    regions: tuple[Region, ...] = ()
    named_hatchways: tuple[NamedEdge, ...] = ()
    named_walls: tuple[NamedEdge, ...] = ()
    breaches: frozenset[Edge] = frozenset()
    symmetry: Symmetry | None = None
    # Where each is written. Spans are no part of equality, so moved text costs no new geometry.
    wall_spans: Mapping[Edge, Span] = field(default_factory=dict, compare=False, repr=False)
    wall_end_spans: Mapping[Vertex, Span] = field(default_factory=dict, compare=False, repr=False)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        # Of numbers alone, so that it stays true in another process.
        ends = tuple((piece.start, piece.end) for piece in self.pieces)
        return hash((self.grid, ends, self.wall_ends, self.open_edges, self.breaches))

    @cached_property
    def named(self) -> dict[str, Named]:
        things = (*self.markers, *self.regions, *self.named_hatchways, *self.named_walls)
        return {thing.name: thing for thing in things}

    def marker(self, name: str) -> Marker | None:
        thing = self.named.get(name)
        return thing if isinstance(thing, Marker) else None

    def region(self, name: str) -> Region | None:
        thing = self.named.get(name)
        return thing if isinstance(thing, Region) else None

    def hatchway(self, name: str) -> Hatchway | None:
        return next((hatchway for hatchway in self.hatchways if hatchway.name == name), None)

    def hatchway_at(self, middle: Point) -> Hatchway | None:
        return next((hatchway for hatchway in self.hatchways if hatchway.middle == middle), None)

    def boxes(self, region: Region) -> tuple[Box, ...]:
        """A region's zones in millimetres, in reading order."""
        return tuple(map(self.grid.zone_box, sorted(region.zones, key=lambda zone: zone[::-1])))

    def spans_by_box(self, region: Region) -> dict[Box, Span]:
        """Where each of a region's `boxes` is written."""
        return {self.grid.zone_box(zone): span for zone, span in region.zone_spans.items()}

    def with_breaches(self, edges: Iterable[Edge]) -> "Battlefield":
        """The same table, with a closed hatchway in each of these plain walls."""
        breaches = self.breaches | frozenset(edges)
        return self if breaches == self.breaches else replace(self, breaches=breaches)

    @cached_property
    def walls(self) -> dict[Edge, Piece]:
        """The piece on each edge that has one, with or without a hatchway, in reading order."""
        return dict(sorted((edge, piece) for piece in self.pieces for edge in piece.edges))

    @cached_property
    def hatchways(self) -> tuple[Hatchway, ...]:
        """In reading order."""
        built = {edge for piece in self.pieces for edge in piece.hatchways}
        names = {named.edge: named for named in (*self.named_hatchways, *self.named_walls)}
        return tuple(
            Hatchway(
                edge=edge,
                opening=self.along(edge, self.grid.sizes.opening, self.grid.sizes.wall),
                starts_open=edge in self.open_edges,
                name=names[edge].name if edge in names else None,
                title=names[edge].title if edge in names else None,
                breach=edge not in built,
            )
            for edge in sorted(built | self.breaches)
        )

    @cached_property
    def pillars(self) -> dict[Vertex, int]:
        """Where pillars stand, and how many loose halves each one takes."""
        return loose_halves(self.pieces, self.wall_ends)

    @cached_property
    def solids(self) -> tuple[Solid, ...]:
        """All that is always solid. They overlap at vertices. Closed hatchways are not here."""
        return (*self._wall_solids(), *self._pillar_solids(), *self._wall_end_solids())

    @property
    def bill(self) -> dict[str, int]:
        return bill_of(self.pieces, self.wall_ends)

    @property
    def missing(self) -> dict[str, int]:
        return self.kit.lacks(self.bill)

    @property
    def bare_vertices(self) -> list[Vertex]:
        """Those for which no loose halves are left, if the free ends are served last."""
        meeting = Counter(vertex for edge in self.walls for vertex in edge.ends)
        wanting = [vertex for vertex, halves in self.pillars.items() if halves]
        bare, lacking = [], self.missing.get(PILLAR_HALF, 0)
        for vertex in sorted(wanting, key=lambda at: (meeting[at], self._pair_of(at))):
            if lacking > 0:
                bare.append(vertex)
                lacking -= self.pillars[vertex]
        return sorted(bare, key=lambda vertex: vertex[::-1])

    def _pair_of(self, vertex: Vertex) -> Vertex:
        """The same for twins, so that both sides go short alike."""
        return min(vertex, self.symmetry.point(vertex)) if self.symmetry else vertex

    def along(self, edge: Edge, length: float, thickness: float) -> Box:
        """A box centred on an edge."""
        size = (thickness, length) if edge.down else (length, thickness)
        return Box.around(self.grid.to_mm(edge.middle), *size)

    def _wall_solids(self) -> Iterator[Solid]:
        openings = {hatchway.edge: hatchway.opening for hatchway in self.hatchways}
        for edge in self.walls:
            whole = self.along(edge, self.grid.sizes.zone, self.grid.sizes.wall)
            gap = openings.get(edge)
            if gap is None:
                parts = [whole]
            elif edge.down:
                parts = [whole._replace(bottom=gap.top), whole._replace(top=gap.bottom)]
            else:
                parts = [whole._replace(right=gap.left), whole._replace(left=gap.right)]
            yield from (Solid("wall", part, edge=edge) for part in parts)

    def _pillar_solids(self) -> Iterator[Solid]:
        side = self.grid.sizes.pillar
        for vertex in self.pillars:
            yield Solid("pillar", Box.around(self.grid.to_mm(vertex), side, side), vertex=vertex)

    def _wall_end_solids(self) -> Iterator[Solid]:
        along, across = self.grid.sizes.wall_end_along, self.grid.sizes.wall_end_across
        for vertex in self.wall_ends:
            edge = next(edge for edge in self.walls if vertex in edge.ends)
            size = (across, along) if edge.down else (along, across)
            yield Solid("wall-end", Box.around(self.grid.to_mm(vertex), *size), vertex=vertex)
