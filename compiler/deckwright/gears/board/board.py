"""The map of one game: chains of tiles, entrance to exit, and any passages between them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from deckwright.gears.board.grid import Square
from deckwright.gears.board.placement import Placement, against
from deckwright.gears.board.shapes import FAR, Links, Shape, distances_by
from deckwright.gears.board.sight import Sight, View

__all__ = ["FAR", "Board", "Laid", "Sight"]

Passages = tuple[tuple[int, int], ...]
_APART = 4  # half squares between chains of tiles that do not touch


@dataclass(frozen=True)
class Laid:
    """A tile on the table. Its areas and cover spaces go by the board's numbers."""

    shape: Shape
    level: int  # from 0
    areas: range
    spaces: range
    parent: int | None  # the tile whose exit it lies against

    @property
    def id(self) -> str:
        return self.shape.id

    @property
    def entrance(self) -> int:
        return self.areas[self.shape.entrance]

    @property
    def exit(self) -> int:
        return self.areas[self.shape.exit]

    @property
    def holes(self) -> tuple[int, ...]:
        """The areas of its emergence holes, the furthest from the entrance first."""
        return tuple(self.areas[hole] for hole in self.shape.holes)

    @property
    def equipment(self) -> int | None:
        return None if self.shape.equipment is None else self.areas[self.shape.equipment]

    def spawn_area(self, figure: int) -> int:
        """Where a figure of its Location starts, counting from 0: at each hole in turn."""
        places = self.holes or (self.exit,)
        return places[figure % len(places)]


class Board:
    """Immutable. Areas and cover spaces are numbers, which stay as they are when the map grows.

    The last tile's exit is a shut door. Tiles meet only at their doorways, so the board can be
    played even if they would overlap on a table. A passage joins two areas with no doorway: they
    are adjacent and see each other, and no other line of sight passes.
    """

    def __init__(self, tiles: tuple[Laid, ...] = (), passages: Passages = ()) -> None:
        self.tiles = tiles
        self.passages = passages
        self.tile_of = tuple(index for index, laid in enumerate(tiles) for _ in laid.areas)
        self.areas = range(len(self.tile_of))
        self.cover_area = tuple(
            laid.areas[area] for laid in tiles for area in laid.shape.space_areas
        )
        self.holes = tuple(hole for laid in tiles for hole in laid.holes)
        self._sights: dict[tuple[int, int | None, int, int | None], Sight] = {}

    def __reduce__(self) -> tuple[type["Board"], tuple[object, ...]]:
        return Board, (self.tiles, self.passages)

    def with_level(self, shapes: Iterable[Shape]) -> "Board":
        """The board with its door open, and a new level behind it."""
        last = len(self.tiles) - 1 if self.tiles else None
        return self.with_chain(shapes, self.tiles[-1].level + 1 if self.tiles else 0, last)

    def with_chain(self, shapes: Iterable[Shape], level: int, parent: int | None) -> "Board":
        """The board with more tiles of a level, against the exit of one that it has, or apart."""
        tiles = list(self.tiles)
        areas, spaces = self.areas, range(len(self.cover_area))
        for shape in shapes:
            areas = range(areas.stop, areas.stop + len(shape.letters))
            spaces = range(spaces.stop, spaces.stop + len(shape.spaces))
            tiles.append(Laid(shape, level, areas, spaces, parent))
            parent = len(tiles) - 1
        return Board(tuple(tiles), self.passages)

    def with_passage(self, one: int, other: int) -> "Board":
        return Board(self.tiles, (*self.passages, (one, other)))

    @cached_property
    def entrances(self) -> dict[int, int]:
        """The first area of each level."""
        return {laid.level: laid.entrance for laid in reversed(self.tiles)}

    @cached_property
    def exits(self) -> dict[int, int]:
        return {laid.level: laid.exit for laid in self.tiles}

    @property
    def start(self) -> int:
        return self.tiles[0].entrance

    @property
    def door(self) -> int:
        """The area in front of the shut door."""
        return self.tiles[-1].exit

    @cached_property
    def covers(self) -> Links:
        """Each area's cover spaces."""
        spaces: list[tuple[int, ...]] = [() for _ in self.areas]
        for space, area in enumerate(self.cover_area):
            spaces[area] += (space,)
        return tuple(spaces)

    @cached_property
    def steps(self) -> Links:
        """The areas that one move leads to from each area."""
        return self._links(lambda shape: shape.steps)

    @cached_property
    def moves(self) -> Links:
        """`moves[a][z]` is the movement from `a` to `z`, which arrows may make one-way."""
        if self._is_one_chain:
            return self._distances(lambda shape: shape.moves)
        return distances_by(self.steps)

    @cached_property
    def ranges(self) -> Links:
        """`ranges[a][z]` is the range between two areas."""
        if self._is_one_chain:
            return self._distances(lambda shape: shape.ranges)
        return distances_by(self._links(lambda shape: shape.neighbours))

    @cached_property
    def placements(self) -> list[Placement]:
        """A chain that lies against no other is put below the rest."""
        placed: list[Placement] = []
        bottom = -_APART
        for laid in self.tiles:
            if laid.parent is None:
                placed.append(Placement(y=bottom + _APART))
            else:
                doorway = self.tiles[laid.parent].shape.grid.exit
                placed.append(against(laid.shape.grid.entrance, doorway).then(placed[laid.parent]))
            bottom = max(bottom, placed[-1].box(laid.shape.grid)[3])
        return placed

    def path(self, start: int, goal: int) -> list[int]:
        """The areas entered on a shortest way; none if there is no way."""
        path: list[int] = []
        while 0 < self.moves[start][goal] < FAR:
            start = min(self.steps[start], key=lambda onward: self.moves[onward][goal])
            path.append(start)
        return path

    def sight(self, area: int, cover: int | None, target: int, target_cover: int | None) -> Sight:
        """What a figure has of a target. Each stands in an area, and perhaps in a cover space.

        Figures in one area always see each other, and cover counts for nothing between them.
        """
        key = area, cover, target, target_cover
        sight = self._sights.get(key)
        if sight is None:
            sight = self._sights[key] = self._sight(*key)
        return sight

    def area_name(self, area: int) -> str:
        laid = self.tiles[self.tile_of[area]]
        return f"{laid.id}.{laid.shape.letters[area - laid.areas.start]}"

    def cover_name(self, cover: int) -> str:
        laid = self.tiles[self.tile_of[self.cover_area[cover]]]
        return f"{laid.id}.{laid.shape.space_name(cover - laid.spaces.start)}"

    def area_named(self, name: str) -> int | None:
        """The area `tile.b`; a bare `b` is on the first tile."""
        return self._named(name, map(self.area_name, self.areas))

    def cover_named(self, name: str) -> int | None:
        """The cover space `tile.b1`; a bare `b1` is on the first tile."""
        return self._named(name, map(self.cover_name, range(len(self.cover_area))))

    def _named(self, name: str, names: Iterable[str]) -> int | None:
        full = name if "." in name or not self.tiles else f"{self.tiles[0].id}.{name}"
        return next((index for index, known in enumerate(names) if known == full), None)

    @property
    def _is_one_chain(self) -> bool:
        parents = [laid.parent for laid in self.tiles[1:]]
        return not self.passages and parents == list(range(len(parents)))

    def _links(self, links_of: Callable[[Shape], Links]) -> Links:
        links = [
            tuple(laid.areas[other] for other in others)
            for laid in self.tiles
            for others in links_of(laid.shape)
        ]
        doorways = [
            (self.tiles[laid.parent].exit, laid.entrance)
            for laid in self.tiles
            if laid.parent is not None
        ]
        for before, after in (*doorways, *self.passages):
            links[before] += (after,)
            links[after] = (before, *links[after])
        return tuple(links)

    def _tiles_between(self, here: int, there: int) -> list[int] | None:
        """Those entered on the way, if one chain holds both."""
        way = [max(here, there)]
        while way[-1] > min(here, there) and (parent := self.tiles[way[-1]].parent) is not None:
            way.append(parent)
        if way[-1] != min(here, there):
            return None
        return way[1:] if here > there else way[-2::-1]

    def _distances(self, table_of: Callable[[Shape], Links]) -> Links:
        """Every way between two tiles leads through the doorways between them."""
        shapes = [laid.shape for laid in self.tiles]
        ahead: list[list[int]] = [[]]  # from each tile's exit to the areas after it
        for shape in reversed(shapes[1:]):
            row = table_of(shape)[shape.entrance]
            ahead.append(_further([*row, *_further(ahead[-1], row[shape.exit])], 1))
        behind: list[int] = []  # from this tile's entrance to the areas before it
        rows: list[tuple[int, ...]] = []
        for shape in shapes:
            beyond = ahead.pop()
            rows += [
                (*_further(behind, row[shape.entrance]), *row, *_further(beyond, row[shape.exit]))
                for row in table_of(shape)
            ]
            behind = _further(rows[shape.exit - len(shape.letters)][: len(rows)], 1)
        return tuple(rows)

    def _sight(self, area: int, cover: int | None, target: int, target_cover: int | None) -> Sight:
        if area == target or (area, target) in self.passages or (target, area) in self.passages:
            return Sight.SEEN
        if target_cover is not None:
            return self._look(target, target_cover, area, cover)
        if cover is not None:
            return min(self._look(area, cover, target, None), Sight.SEEN)
        return self._look(min(area, target), None, max(area, target), None)

    def _look(self, area: int, cover: int | None, other: int, other_cover: int | None) -> Sight:
        here, there = self.tile_of[area], self.tile_of[other]
        if (way := self._tiles_between(here, there)) is None:
            return Sight.NONE
        view: View | None = self.tiles[here].shape.view(self._source(area, cover))
        for tile in way:
            view = view and view.beyond(self.tiles[tile].shape.grid, forwards=there > here)
        if view is None:
            return Sight.NONE
        seen = self._source(other, other_cover)
        sight = view.areas.get(seen) if isinstance(seen, str) else view.spaces.get(seen)
        return sight or Sight.NONE

    def _source(self, area: int, cover: int | None) -> str | Square:
        laid = self.tiles[self.tile_of[area]]
        if cover is None:
            return laid.shape.letters[area - laid.areas.start]
        return laid.shape.spaces[cover - laid.spaces.start]


def _further(distances: Iterable[int], by: int) -> list[int]:
    return [distance + by if distance + by < FAR else FAR for distance in distances]
