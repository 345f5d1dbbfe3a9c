"""What can be seen from an area or a cover space, tile after tile.

Beams are followed square by square. Those that leave through a doorway are kept, and followed into
the next tile only when asked. Every result is stored on the tile where it starts, under the tiles
that it passed through, so shuffled levels share the work.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple, TypeVar

from deckwright.gears.board import beams
from deckwright.gears.board.beams import Beam
from deckwright.gears.board.grid import Barrier, Doorway, Edge, Grid, Square, opposite
from deckwright.gears.board.placement import against

K = TypeVar("K")


class Sight(IntEnum):
    """What an attacker has of its target."""

    NONE = 0
    SEEN = 1
    FULL_COVER = 2


class _Ray(NamedTuple):
    """A beam on its way."""

    beam: Beam
    square: Square
    over_cover: bool  # it crossed the cover of the space where it started


class View:
    """What one viewpoint has in sight on one tile.

    The values say how the viewpoint itself looks from there: in full cover, when every line
    between the two crosses its cover.
    """

    def __init__(self, grid: Grid, rays: Iterable[_Ray], source: str | Square | None) -> None:
        self.areas: dict[str, Sight] = {}
        self.spaces: dict[Square, Sight] = {}
        self._grid = grid
        self._leaving: dict[bool, list[_Ray]] = {True: [], False: []}  # by exit, by entrance
        self._beyond: dict[tuple[bool, int], tuple[Grid, View]] = {}
        self._follow(list(rays), source)

    @classmethod
    def from_area(cls, grid: Grid, letter: str) -> "View":
        rays = [
            _Ray(beams.from_square(square, *quadrant), square, False)
            for square in grid.squares_of(letter)
            for quadrant in beams.QUADRANTS
        ]
        return cls(grid, rays, letter)

    @classmethod
    def from_space(cls, grid: Grid, space: Square) -> "View":
        rays = [
            _Ray(beams.from_point(*beams.centre(space), *quadrant), space, False)
            for quadrant in beams.QUADRANTS
        ]
        return cls(grid, rays, space)

    def beyond(self, grid: Grid, *, forwards: bool) -> "View | None":
        """The view on the tile joined to this one's exit, or else to its entrance."""
        if not self._leaving[forwards]:
            return None
        # The grid is kept with its view, so that its id stays its own.
        key = forwards, id(grid)
        if key not in self._beyond:
            self._beyond[key] = grid, View(grid, self._entering(grid, forwards), None)
        return self._beyond[key][1]

    def _entering(self, grid: Grid, forwards: bool) -> Iterable[_Ray]:
        out, into = (
            (self._grid.exit, grid.entrance) if forwards else (self._grid.entrance, grid.exit)
        )
        placement, inwards = against(out, into), opposite(into.outwards)
        for ray in self._leaving[forwards]:
            beam = beams.moved(ray.beam, placement)
            for square, edge in zip(into.squares, into.edges, strict=True):
                if part := beams.between(beam, edge, inwards, 1):
                    yield _Ray(part, square, ray.over_cover)

    def _follow(self, rays: list[_Ray], source: str | Square | None) -> None:
        grid = self._grid
        doorways = _by_edge(grid.exit, True) | _by_edge(grid.entrance, False)
        while rays:
            beam, square, over_cover = rays.pop()
            x, y = beams.centre(square)
            sight = Sight.FULL_COVER if over_cover else Sight.SEEN
            _note(self.areas, grid.floor[square], sight)
            if square in grid.cover_spaces and beams.meets(beam, x, y):
                _note(self.spaces, square, sight)
            sx, sy = beams.quadrant(beam)
            parts = beams.split(beam, x + sx, y + sy)
            for part, (dx, dy) in zip(parts[:: sx * sy], ((sx, 0), (0, sy)), strict=True):
                if not part:
                    continue
                barrier = grid.barrier(square, (dx, dy))
                covered = over_cover or (barrier is Barrier.COVER and square == source)
                onward = square[0] + dx, square[1] + dy
                if barrier is not Barrier.WALL:
                    # Every square of the source area sends out its own beams.
                    if grid.floor[onward] != source:
                        rays.append(_Ray(part, onward, covered))
                elif (forwards := doorways.get(Edge(x + dx, y + dy))) is not None:
                    self._leaving[forwards].append(_Ray(part, square, covered))


def _by_edge(doorway: Doorway, forwards: bool) -> dict[Edge, bool]:
    return dict.fromkeys(doorway.edges, forwards)


def _note(seen: dict[K, Sight], key: K, sight: Sight) -> None:
    """The attacker takes the best line that it has."""
    if seen.get(key) is not Sight.SEEN:
        seen[key] = sight
