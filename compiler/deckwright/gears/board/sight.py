"""What can be seen from an area or a cover space, tile after tile.

Beams are followed square by square. Those that leave through a doorway are kept, and followed into
the next tile only when asked. Every result is stored on the tile where it starts, under the tiles
that it passed through, so shuffled levels share the work.
"""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from heapq import heappop, heappush
from typing import NamedTuple, TypeVar

from deckwright.gears.board import beams
from deckwright.gears.board.beams import Beam
from deckwright.gears.board.grid import Barrier, Grid, Square, beside, opposite
from deckwright.gears.board.placement import against

K = TypeVar("K")
_Stop = tuple[int, Square, tuple[int, int], bool]  # a diagonal, a square, a quadrant, `over_cover`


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
        self._follow(rays, source)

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

    def _follow(self, rays: Iterable[_Ray], source: str | Square | None) -> None:
        """Sweeps the tile a diagonal at a time, so that all beams into a square arrive together."""
        waiting: dict[_Stop, list[Beam]] = {}
        stops: list[_Stop] = []

        def send(ray: _Ray) -> None:
            sx, sy = quadrant = beams.quadrant(ray.beam)
            stop = sx * ray.square[0] + sy * ray.square[1], ray.square, quadrant, ray.over_cover
            if stop not in waiting:
                heappush(stops, stop)
            waiting.setdefault(stop, []).append(ray.beam)

        for ray in rays:
            send(ray)
        while stops:
            _, square, _, over_cover = stop = heappop(stops)
            for beam in beams.merged(waiting.pop(stop)):
                for onward in self._cross(_Ray(beam, square, over_cover), source):
                    send(onward)

    def _cross(self, ray: _Ray, source: str | Square | None) -> Iterator[_Ray]:
        """Notes what a beam sees in its square, and gives the parts that go on to another."""
        grid, (beam, square, over_cover) = self._grid, ray
        x, y = beams.centre(square)
        sight = Sight.FULL_COVER if over_cover else Sight.SEEN
        _note(self.areas, grid.floor[square], sight)
        if square in grid.cover_spaces and beams.meets(beam, x, y):
            _note(self.spaces, square, sight)
        # The far corner parts the lines that leave sideways from those that leave up or down.
        sx, sy = beams.quadrant(beam)
        parts = beams.split(beam, x + sx, y + sy)[:: sx * sy]
        for part, heading in zip(parts, ((sx, 0), (0, sy)), strict=True):
            if not part:
                continue
            barrier, onward = grid.barrier(square, heading), beside(square, heading)
            covered = over_cover or (barrier is Barrier.COVER and square == source)
            if barrier is not Barrier.WALL:
                # Every square of the source area sends out its own beams.
                if grid.floor[onward] != source:
                    yield _Ray(part, onward, covered)
                continue
            for forwards, doorway in ((True, grid.exit), (False, grid.entrance)):
                if heading == doorway.outwards and square in doorway.squares:
                    self._leaving[forwards].append(_Ray(part, square, covered))


def _note(seen: dict[K, Sight], key: K, sight: Sight) -> None:
    """The attacker takes the best line that it has."""
    if seen.get(key) is not Sight.SEEN:
        seen[key] = sight
