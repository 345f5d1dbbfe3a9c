"""A drawn tile, measured once: its areas, their distances, and the views from them."""

from collections.abc import Callable

from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError
from deckwright.gears.board import codes
from deckwright.gears.board.grid import HEADINGS, Barrier, Grid, Heading, Square, beside
from deckwright.gears.board.plan import read_plan
from deckwright.gears.board.sight import View
from deckwright.gears.documents.tile import Tile

FAR = 10_000
"""The distance between two areas with no way from one to the other."""

Links = tuple[tuple[int, ...], ...]


class Shape:
    """Areas are numbered from 0 in the order of their letters, and cover spaces area by area."""

    def __init__(self, id: str, grid: Grid) -> None:
        self.id = id
        self.grid = grid
        self.letters = tuple(sorted(set(grid.floor.values())))
        self.spaces = tuple(sorted(grid.cover_spaces, key=self.area_at))
        self.space_areas = tuple(self.area_at(space) for space in self.spaces)
        self.entrance = self.area_at(grid.entrance.squares[0])
        self.exit = self.area_at(grid.exit.squares[0])
        self.equipment = self.area_at(grid.equipment) if grid.equipment else None
        self.steps = self._links(grid.can_step)
        self.moves = distances_by(self.steps)
        self.neighbours = self._links(
            lambda square, heading: grid.barrier(square, heading) is not Barrier.WALL
        )
        self.ranges = distances_by(self.neighbours)
        holes = (self.area_at(hole) for hole in grid.holes)
        self.holes = tuple(sorted(holes, key=lambda area: -self.moves[self.entrance][area]))
        self._views: dict[str | Square, View] = {}

    def __reduce__(self) -> tuple[type["Shape"], tuple[str, Grid]]:
        return Shape, (self.id, self.grid)

    def area_at(self, square: Square) -> int:
        return self.letters.index(self.grid.floor[square])

    def space_name(self, space: int) -> str:
        """Its area's letter, and its number in that area in reading order: `b2`."""
        area = self.space_areas[space]
        return f"{self.letters[area]}{space - self.space_areas.index(area) + 1}"

    def view(self, source: str | Square) -> View:
        """The view from an area, by its letter, or from a cover space."""
        if source not in self._views:
            self._views[source] = (
                View.from_area(self.grid, source)
                if isinstance(source, str)
                else View.from_space(self.grid, source)
            )
        return self._views[source]

    def _links(self, passes: Callable[[Square, Heading], bool]) -> Links:
        links: list[set[int]] = [set() for _ in self.letters]
        for square in self.grid.floor:
            for heading in HEADINGS:
                if passes(square, heading):
                    links[self.area_at(square)].add(self.area_at(beside(square, heading)))
        return tuple(tuple(sorted(others - {area})) for area, others in enumerate(links))


def shape_of(tile: Tile, context: Context) -> Shape:
    """The same object for the same tile, so that its views are worked out once."""
    return context.derive(_shape, tile)


def _shape(tile: Tile, _context: Context) -> Shape:
    if tile.plan is None:
        raise ContentError(codes.TILE_NOT_DRAWN.at(tile.at("id"), tile=tile.id))
    return Shape(str(tile.id), read_plan(tile.plan))


def distances_by(links: Links) -> Links:
    table = []
    for start in range(len(links)):
        row = [FAR] * len(links)
        row[start] = 0
        reached = [start]
        for area in reached:
            for other in links[area]:
                if row[other] == FAR:
                    row[other] = row[area] + 1
                    reached.append(other)
        table.append(tuple(row))
    return tuple(table)
