"""A layout's repair, which `fit` makes and its diagnostics offer."""

from collections.abc import Iterator
from math import dist

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.build import walls_of
from deckwright.boarding.board.fitting.repair import Holds, Leeway, Repair, smallest_repair
from deckwright.boarding.board.grid import Edge, Point, Vertex
from deckwright.boarding.board.plans.draft import Draft
from deckwright.boarding.board.plans.marks import Mark
from deckwright.boarding.board.symmetry import Symmetry
from deckwright.core.reports import Change

_MARKS: dict[Holds, Mark] = {"wall": "wall", "hatchway": "closed", "nothing": "nothing"}


def repair_for(draft: Draft, field: Battlefield) -> Repair | None:
    """From the battlefield's own kit. None if nothing fits; may be `TooHard`."""
    named = {one.edge for one in (*field.named_hatchways, *field.named_walls)}
    marked = frozenset(_marked_vertices(field))
    leeway = Leeway(
        pinned=draft.pinned | named,
        under_markers=frozenset(_edges_under_markers(field, marked)),
        marked=marked,
        regions=frozenset(zone for region in field.regions for zone in region.zones),
        likenesses=() if draft.symmetry else tuple(_likenesses(draft)),
    )
    return smallest_repair(walls_of(draft), field.kit, field.grid, leeway)


def changes_of(repair: Repair, draft: Draft) -> list[Change]:
    """Those of the edges in reading order, then those of the wall ends."""
    found: list[tuple[Point, Mark, Mark]] = []
    for edge, holds in repair.edges.items():
        was = draft.sketch.walls[edge][0] if edge in draft.sketch.walls else "nothing"
        found.append((edge.middle, was, _MARKS[holds]))
    standing = {
        vertex
        for edge in (*draft.sketch.walls, *repair.edges)
        if repair.edges.get(edge) != "nothing"
        for vertex in edge.ends
    }
    for vertex, is_put in sorted(repair.wall_ends.items(), key=lambda item: item[0][::-1]):
        if is_put:
            was_there = any(vertex in edge.ends for edge in draft.sketch.walls)
            found.append((vertex, "pillar" if was_there else "nothing", "wall-end"))
        else:
            found.append((vertex, "wall-end", "pillar" if vertex in standing else "nothing"))
    openings = {edge.middle for edge in repair.openings}
    return [
        Change(
            at=at,
            was=was,
            becomes=becomes,
            span=draft.span_at(at),
            is_twin=draft.is_twin(at),
            opens_a_room=at in openings,
        )
        for at, was, becomes in found
    ]


def _likenesses(draft: Draft) -> Iterator[Symmetry]:
    """An author who has drawn two boards alike means them to stay so."""
    hatchways, ends = draft.sketch.hatchways, set(draft.sketch.wall_ends)
    for by in ("half-turn", "mirror") if len(draft.grid.boards) > 1 else ():
        symmetry = Symmetry.of(by, draft.grid)
        images = {symmetry.edge(edge): has_one for edge, has_one in hatchways.items()}
        if images == hatchways and set(map(symmetry.point, ends)) == ends:
            yield symmetry


def _marked_vertices(field: Battlefield) -> Iterator[Vertex]:
    """Those where a pillar would stand on a marker."""
    for marker in field.markers:
        vertex = round(marker.at[0]), round(marker.at[1])
        if dist(field.grid.to_mm(vertex), marker.centre) < field.grid.sizes.pillar:
            yield vertex


def _edges_under_markers(field: Battlefield, marked: frozenset[Vertex]) -> Iterator[Edge]:
    for x, y in marked:
        yield from (Edge(y, x, down=False), Edge(y, x - 1, down=False))
        yield from (Edge(y, x, down=True), Edge(y - 1, x, down=True))
    sizes = field.grid.sizes
    for marker in field.markers:
        across, down = marker.at
        nearest = Edge(round(down), int(across), False), Edge(int(down), round(across), True)
        for edge in nearest:
            if field.along(edge, sizes.zone, sizes.wall).grown(marker.radius).holds(marker.centre):
                yield edge
