"""Finds the smallest change to a plan that lets the box build it."""

from collections.abc import Collection
from itertools import product
from typing import Literal

from deckwright.boarding.board.fitting.assembly import Walls, assembly_program, placements
from deckwright.boarding.board.fitting.solver import TooHard
from deckwright.boarding.board.grid import Edge, Grid, Zone
from deckwright.boarding.board.pieces import Piece, TerrainKit

Change = Literal["wall", "hatchway", "nothing"]  # what stands on the edge instead

# Fewer changes always win; among as many, those that alter the map least.
_COSTS: dict[Change, int] = {"wall": 20, "hatchway": 21, "nothing": 23}
_MOST_SEARCHES = 8


def smallest_change(
    walls: Walls, kit: TerrainKit, grid: Grid, keep: Collection[Edge] = ()
) -> dict[Edge, Change] | None:
    """The edges to change, none of them in `keep`; None if no change was found.

    It comes with a whole assembly from the stock, so it is sure to fit. It walls no room in.
    """
    plain = {edge for edge, is_hatchway in walls.edges if not is_hatchway}
    banned: set[tuple[Edge, Change]] = set(product(keep, _COSTS))
    for _ in range(_MOST_SEARCHES):
        changes = _search(walls, kit, banned)
        if changes is None:
            break
        shut = {edge for edge, change in changes.items() if change == "wall"}
        after = (plain - changes.keys()) | shut
        sealing = [edge for edge in shut if _parts_two_zones(edge, after, grid)]
        if not sealing:
            return changes
        banned.update((edge, "wall") for edge in sealing)
    return None


def _search(
    walls: Walls, kit: TerrainKit, banned: set[tuple[Edge, Change]]
) -> dict[Edge, Change] | None:
    hatchways = dict(walls.edges)
    in_stock = [one for one in kit.types if kit.count(one.code)]
    changed = {piece: _changes(piece, hatchways) for piece in placements(walls, in_stock)}
    candidates = [piece for piece, changes in changed.items() if banned.isdisjoint(changes.items())]
    optional = frozenset(
        edge
        for edge in hatchways
        if (edge, "nothing") not in banned and walls.wall_ends.isdisjoint(edge.ends)
    )
    program = assembly_program(walls, candidates, kit, may_run_short=False, optional=optional)
    costs = {
        index: sum(map(_COSTS.__getitem__, changed[piece].values()))
        - _COSTS["nothing"] * piece.type.length
        for index, piece in enumerate(candidates)
    }
    try:
        solution = program.minimise(costs)
    except TooHard:
        return None
    if solution is None:
        return None
    changes: dict[Edge, Change] = dict.fromkeys(hatchways, "nothing")
    for piece, is_used in zip(candidates, solution, strict=False):
        if is_used:
            changes = {edge: change for edge, change in changes.items() if edge not in piece.edges}
            changes |= changed[piece]
    return dict(sorted(changes.items()))


def _changes(piece: Piece, hatchways: dict[Edge, bool]) -> dict[Edge, Change]:
    return {
        edge: "hatchway" if has_one else "wall"
        for edge, has_one in zip(piece.edges, piece.type.hatchways, strict=True)
        if has_one != hatchways[edge]
    }


def _parts_two_zones(edge: Edge, walls: set[Edge], grid: Grid) -> bool:
    """Whether nothing leads from one side of the edge to the other. Seams count as floor."""
    start, goal = edge.sides
    if not (_is_floor(start, grid) and _is_floor(goal, grid)):
        return False
    seen, frontier = {start}, [start]
    while frontier and goal not in seen:
        x, y = square = frontier.pop()
        for side in (
            Edge(y, x, False),
            Edge(y, x, True),
            Edge(y + 1, x, False),
            Edge(y, x + 1, True),
        ):
            beyond = next(other for other in side.sides if other != square)
            if side not in walls and beyond not in seen and _is_floor(beyond, grid):
                seen.add(beyond)
                frontier.append(beyond)
    return goal not in seen


def _is_floor(square: Zone, grid: Grid) -> bool:
    if grid.apart:
        return grid.is_zone(square)
    return grid.holds((square[0] + 0.5, square[1] + 0.5))
