"""The map of one game: tiles chained from entrance to exit, level after level."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from deckwright.gears.board.grid import Square
from deckwright.gears.board.placement import Placement, chained
from deckwright.gears.board.shapes import FAR, Links, Shape
from deckwright.gears.board.sight import Sight, View

__all__ = ["FAR", "Board", "Laid", "Sight"]


@dataclass(frozen=True)
class Laid:
    """A tile on the table. Its areas and cover spaces go by the board's numbers."""

    shape: Shape
    level: int  # from 0
    areas: range
    spaces: range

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
    played even if they would overlap on a table.
    """

    def __init__(self, tiles: tuple[Laid, ...] = ()) -> None:
        self.tiles = tiles
        self.tile_of = tuple(index for index, laid in enumerate(tiles) for _ in laid.areas)
        self.areas = range(len(self.tile_of))
        self.cover_area = tuple(
            laid.areas[area] for laid in tiles for area in laid.shape.space_areas
        )
        self.holes = tuple(hole for laid in tiles for hole in laid.holes)
        self._sights: dict[tuple[int, int | None, int, int | None], Sight] = {}

    def __reduce__(self) -> tuple[type["Board"], tuple[tuple[Laid, ...]]]:
        return Board, (self.tiles,)

    def with_level(self, shapes: Iterable[Shape]) -> "Board":
        """The board with its door open, and a new level behind it."""
        return self._with(shapes, self.tiles[-1].level + 1 if self.tiles else 0)

    def with_tiles(self, shapes: Iterable[Shape]) -> "Board":
        """The board with more tiles in its last level."""
        return self._with(shapes, self.tiles[-1].level if self.tiles else 0)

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
        steps = [
            tuple(laid.areas[other] for other in others)
            for laid in self.tiles
            for others in laid.shape.steps
        ]
        for before, after in pairwise(self.tiles):
            steps[before.exit] += (after.entrance,)
            steps[after.entrance] = (before.exit, *steps[after.entrance])
        return tuple(steps)

    @cached_property
    def moves(self) -> Links:
        """`moves[a][z]` is the movement from `a` to `z`, which arrows may make one-way."""
        return self._distances(lambda shape: shape.moves)

    @cached_property
    def ranges(self) -> Links:
        """`ranges[a][z]` is the range between two areas."""
        return self._distances(lambda shape: shape.ranges)

    @cached_property
    def placements(self) -> list[Placement]:
        return chained([laid.shape.grid for laid in self.tiles])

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

    def _with(self, shapes: Iterable[Shape], level: int) -> "Board":
        tiles = list(self.tiles)
        areas, spaces = self.areas, range(len(self.cover_area))
        for shape in shapes:
            areas = range(areas.stop, areas.stop + len(shape.letters))
            spaces = range(spaces.stop, spaces.stop + len(shape.spaces))
            tiles.append(Laid(shape, level, areas, spaces))
        return Board(tuple(tiles))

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
        if area == target:
            return Sight.SEEN
        if target_cover is not None:
            return self._look(target, target_cover, area, cover)
        if cover is not None:
            return min(self._look(area, cover, target, None), Sight.SEEN)
        return self._look(min(area, target), None, max(area, target), None)

    def _look(self, area: int, cover: int | None, other: int, other_cover: int | None) -> Sight:
        here, there = self.tile_of[area], self.tile_of[other]
        view: View | None = self.tiles[here].shape.view(self._source(area, cover))
        step = 1 if there > here else -1
        while view and here != there:
            here += step
            view = view.beyond(self.tiles[here].shape.grid, forwards=step > 0)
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
