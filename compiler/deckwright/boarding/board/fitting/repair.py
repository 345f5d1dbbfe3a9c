"""Finds the smallest change to a plan that lets the box build it, pillars and wall ends included.

One integer program chooses the pieces of the changed plan from the stock, so what it finds is sure
to fit. It takes the fewest edges changed, or one more if that keeps the closed rooms closed.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from typing import Literal

from deckwright.boarding.board.fitting.assembly import Walls, pair_with_images, placements
from deckwright.boarding.board.fitting.enclosures import boundary, enclosures
from deckwright.boarding.board.fitting.solver import Program, TooHard
from deckwright.boarding.board.grid import Edge, Grid, Vertex, Zone
from deckwright.boarding.board.pieces import PILLAR_HALF, WALL_END, Piece, TerrainKit
from deckwright.boarding.board.symmetry import Symmetry

Holds = Literal["wall", "hatchway", "nothing"]  # what stands on an edge

# Fewer changed edges win; among as many, those that alter the map least.
_A_CHANGE = 1000
_OPENS_A_REGION = 6
_OPENS_A_ROOM = 4
_ADDS = 2
_REMOVES = 1
_MOVES_A_WALL_END = 1
_MOST_SEARCHES = 30


@dataclass(frozen=True)
class Leeway:
    """What a repair must respect."""

    pinned: frozenset[Edge] = frozenset()  # what is there stays, even if that is nothing
    under_markers: frozenset[Edge] = frozenset()  # what is there stays, or goes
    marked: frozenset[Vertex] = frozenset()  # these take no new wall end
    regions: frozenset[Zone] = frozenset()
    likenesses: tuple[Symmetry, ...] = ()  # that the walls have, without declaring them


@dataclass(frozen=True)
class Repair:
    edges: Mapping[Edge, Holds] = field(default_factory=dict)  # what stands there instead
    wall_ends: Mapping[Vertex, bool] = field(default_factory=dict)  # put there, or taken away
    openings: frozenset[Edge] = frozenset()  # the changes that open a closed room
    is_smallest: bool = True  # False if the search ran out of effort before it was sure


@lru_cache(maxsize=64)
def smallest_repair(walls: Walls, kit: TerrainKit, grid: Grid, leeway: Leeway) -> Repair | None:
    """None if nothing fits. May be `TooHard`."""
    search = _Search(walls, kit, grid, leeway)
    repair = search.run()
    if repair is None:
        return None
    most = len(repair.edges) + (2 if walls.symmetry or leeway.likenesses else 1)
    for harm in (_OPENS_A_ROOM, _OPENS_A_REGION):
        if any(search.harm(edge, to) >= harm for edge, to in repair.edges.items()):
            try:
                if gentler := _Search(walls, kit, grid, leeway, harm).run(most):
                    return gentler
            except TooHard:
                continue
    return repair


class _Search:
    """The variables are the pieces, then each vertex's pillar, then the wall ends."""

    def __init__(
        self, walls: Walls, kit: TerrainKit, grid: Grid, leeway: Leeway, too_harmful: float = inf
    ) -> None:
        self.walls, self.kit, self.grid, self.leeway = walls, kit, grid, leeway
        self.too_harmful = too_harmful
        self.drawn: dict[Edge, Holds] = {
            edge: "hatchway" if has_one else "wall" for edge, has_one in walls.edges
        }
        self.rooms = enclosures(grid, self.drawn)
        self.reach = enclosures(grid, {edge for edge, has_one in walls.edges if not has_one})
        self.pieces = list(self._candidates())
        self.holding: dict[Edge, dict[Holds, list[int]]] = {
            edge: {"wall": [], "hatchway": []}
            for edge in sorted({*self.drawn, *(e for piece in self.pieces for e in piece.edges)})
        }
        for index, piece in enumerate(self.pieces):
            for edge, holds in _built(piece):
                self.holding[edge][holds].append(index)
        self.meeting: dict[Vertex, list[Edge]] = defaultdict(list)
        for edge in self.holding:
            for vertex in edge.ends:
                self.meeting[vertex].append(edge)
        self.pillars = {at: index for index, at in enumerate(self.meeting, len(self.pieces))}
        first = len(self.pieces) + len(self.pillars)
        self.caps = {place: index for index, place in enumerate(self._places_to_cap(), first)}
        self.program = Program([1] * (first + len(self.caps)))

    def run(self, most_edges: float = inf) -> Repair | None:
        self._cover_edges()
        self._join_at_vertices()
        self._keep_to_the_stock()
        self._keep_symmetry()
        changed = self._sum_over_edges(lambda edge, to: 1)
        self.program.limit(changed, -inf, most_edges - len(self.drawn))
        for room in dict.fromkeys(self.rooms.values()):
            if room != self.reach[min(room)]:
                self._leave_a_way_out(room)
        costs = self._sum_over_edges(lambda edge, to: _A_CHANGE + self.harm(edge, to))
        for (vertex, _), index in self.caps.items():
            costs[index] = _MOVES_A_WALL_END * (-1 if vertex in self.walls.wall_ends else 1)
        for _ in range(_MOST_SEARCHES):
            solution, is_certain = self.program.best_found(costs)
            if solution is None:
                return None
            repair = self._read(solution, is_certain)
            if not (shut_in := self._walled_in(repair)):
                return repair
            for squares in shut_in:
                self._leave_a_way_out(squares)
        raise TooHard

    def harm(self, edge: Edge, to: Holds) -> int:
        """How much one change alters the map, beyond being a change."""
        if edge not in self.drawn:
            return _ADDS
        if to == "wall":
            return 0
        parts = self.rooms if to == "nothing" else self.reach
        first, second = (parts.get(side) for side in edge.sides)
        if not first or not second or first is second:
            return _REMOVES if to == "nothing" else 0
        is_region = first <= self.leeway.regions or second <= self.leeway.regions
        return _OPENS_A_REGION if is_region else _OPENS_A_ROOM

    def _allows(self, edge: Edge, to: Holds) -> bool:
        if to == self.drawn.get(edge, "nothing"):
            return True
        if edge in self.leeway.pinned or (edge in self.leeway.under_markers and to != "nothing"):
            return False
        return self.harm(edge, to) < self.too_harmful

    def _candidates(self) -> Iterator[Piece]:
        """Those that lengthen a wall or join two can help, as well as those on the drawn edges."""
        inside = (
            Edge(y, x, down)
            for x, y in self.grid.zones()
            for down in (False, True)
            if self.grid.is_zone((x - down, y - (not down)))
        )
        everywhere = Walls(tuple((edge, False) for edge in sorted({*self.drawn, *inside})))
        reached = {vertex for edge in self.drawn for vertex in edge.ends}
        for piece in placements(everywhere, [t for t in self.kit.types if self.kit.count(t.code)]):
            joins = piece.type.pillared and piece.start in reached and piece.end in reached
            is_useful = joins or any(edge in self.drawn for edge in piece.edges)
            if is_useful and all(self._allows(edge, holds) for edge, holds in _built(piece)):
                yield piece

    def _places_to_cap(self) -> Iterator[tuple[Vertex, Edge]]:
        """No new one is on a board's rim, where the narrower wall end would leave a gap."""
        for vertex, edges in self.meeting.items():
            if vertex in self.walls.wall_ends:
                yield from ((vertex, edge) for edge in edges if edge in self.drawn)
            elif self.grid.is_inner(vertex) and vertex not in self.leeway.marked:
                yield from ((vertex, edge) for edge in edges if edge not in self.leeway.pinned)

    def _covering(self, edge: Edge) -> list[int]:
        return self.holding[edge]["wall"] + self.holding[edge]["hatchway"]

    def _cover_edges(self) -> None:
        for edge in self.holding:
            self.program.limit(Counter(self._covering(edge)), not self._allows(edge, "nothing"), 1)

    def _join_at_vertices(self) -> None:
        """A vertex has one pillar, one wall end, or the middle of one long wall."""
        for vertex, edges in self.meeting.items():
            pillar = self.pillars[vertex]
            near = {edge: self._covering(edge) for edge in edges}
            over = {i for found in near.values() for i in found if vertex in self.pieces[i].middles}
            caps = {edge: self.caps[vertex, edge] for edge in edges if (vertex, edge) in self.caps}
            self.program.limit(Counter([pillar, *over, *caps.values()]), 0, 1)
            halves: list[int] = []
            for edge, covering in near.items():
                ending = [index for index in covering if index not in over]
                pillared = [index for index in ending if self.pieces[index].type.pillared]
                plain = [index for index in ending if index not in pillared]
                cap = [caps[edge]] if edge in caps else []
                self._at_most(ending, [pillar, *over.difference(covering), *cap])
                self._at_most(pillared, [pillar])
                self._at_most(cap, plain)
                halves += pillared
                if cap and vertex in self.walls.wall_ends and edge in self.leeway.pinned:
                    self.program.fix(cap, 1)
            if len(edges) > 2:
                self._at_most(halves, [pillar, pillar])

    def _at_most(self, these: list[int], those: list[int]) -> None:
        if these:
            terms = Counter(these)
            terms.subtract(those)
            self.program.limit(terms, -inf, 0)

    def _keep_to_the_stock(self) -> None:
        for one in self.kit.types:
            used = (index for index, piece in enumerate(self.pieces) if piece.type == one)
            self.program.limit(Counter(used), 0, self.kit.count(one.code))
        self.program.limit(Counter(self.caps.values()), 0, self.kit.count(WALL_END))
        # In pairs of halves: each pillar takes one, and each pillared piece brings one.
        loose = Counter(self.pillars.values())
        loose.subtract(index for index, piece in enumerate(self.pieces) if piece.type.pillared)
        self.program.limit(loose, -inf, self.kit.count(PILLAR_HALF) // 2)

    def _keep_symmetry(self) -> None:
        if self.walls.symmetry:
            pair_with_images(self.program, self.pieces, self.walls.symmetry)
        for symmetry in filter(None, (self.walls.symmetry, *self.leeway.likenesses)):
            for (vertex, edge), index in self.caps.items():
                twin = self.caps.get((symmetry.point(vertex), symmetry.edge(edge)))
                if twin != index:
                    self._at_most([index], [] if twin is None else [twin])
        for symmetry in self.leeway.likenesses:
            for edge, holding in self.holding.items():
                image = self.holding.get(symmetry.edge(edge), {})
                for holds, indexes in holding.items():
                    self._at_most(indexes, image.get(holds, []))

    def _leave_a_way_out(self, squares: frozenset[Zone]) -> None:
        sides = boundary(squares, self.grid)
        if all(side in self.holding for side in sides):
            plain = Counter(index for side in sides for index in self.holding[side]["wall"])
            self.program.limit(plain, 0, len(sides) - 1)

    def _sum_over_edges(self, cost: Callable[[Edge, Holds], int]) -> Counter[int]:
        """The cost of all the changes, less that of removing every wall."""
        terms: Counter[int] = Counter()
        for index, piece in enumerate(self.pieces):
            for edge, holds in _built(piece):
                if holds != self.drawn.get(edge):
                    terms[index] += cost(edge, holds)
                if edge in self.drawn:
                    terms[index] -= cost(edge, "nothing")
        return terms

    def _read(self, solution: list[int], is_certain: bool) -> Repair:
        used = (piece for piece, count in zip(self.pieces, solution, strict=False) if count)
        after: dict[Edge, Holds] = dict.fromkeys(self.holding, "nothing")
        after.update(item for piece in used for item in _built(piece))
        edges = {edge: to for edge, to in after.items() if to != self.drawn.get(edge, "nothing")}
        capped = {vertex for (vertex, _), index in self.caps.items() if solution[index]}
        return Repair(
            edges,
            {vertex: vertex in capped for vertex in sorted(capped ^ self.walls.wall_ends)},
            frozenset(edge for edge, to in edges.items() if self.harm(edge, to) >= _OPENS_A_ROOM),
            is_certain,
        )

    def _walled_in(self, repair: Repair) -> list[frozenset[Zone]]:
        """The parts of the floor that no longer lead to all that they did."""
        plain = {edge for edge, holds in {**self.drawn, **repair.edges}.items() if holds == "wall"}
        parts = dict.fromkeys(enclosures(self.grid, plain).values())
        return [
            part
            for part in parts
            if not all(self.reach.get(square, part) <= part for square in part)
        ]


def _built(piece: Piece) -> Iterator[tuple[Edge, Holds]]:
    for edge, has_one in zip(piece.edges, piece.type.hatchways, strict=True):
        yield edge, "hatchway" if has_one else "wall"
