"""Where lines and bases meet a hatchway."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import dist

from deckwright.boarding.board.battlefield import Hatchway
from deckwright.boarding.board.geometry.shapes import TOLERANCE, Disc
from deckwright.boarding.board.grid import Box, Point


def threshold(hatchway: Hatchway) -> Box:
    """The grid line within the opening, as a box with no thickness."""
    (x, y), opening = hatchway.centre, hatchway.opening
    if hatchway.edge.down:
        return opening._replace(left=x, right=x)
    return opening._replace(top=y, bottom=y)


def is_astride(base: Disc, hatchway: Hatchway) -> bool:
    return base.overlaps(threshold(hatchway))


def crossings(
    points: Sequence[Point], hatchways: Iterable[Hatchway]
) -> list[tuple[float, Hatchway]]:
    """The hatchways that a line passes through, in order, each with how far along it that is."""
    found = [(far, hatchway) for hatchway in hatchways for far in _crossings(points, hatchway)]
    return sorted(found, key=lambda crossing: crossing[0])


def _crossings(points: Sequence[Point], hatchway: Hatchway) -> Iterator[float]:
    through = 0 if hatchway.edge.down else 1
    line, gap = hatchway.centre[through], threshold(hatchway).grown(TOLERANCE)
    travelled, side = 0.0, points[0][through] - line
    for start, end in pairwise(points):
        before, after = start[through] - line, end[through] - line
        # A point on the line itself is on neither side: the line is crossed on leaving it.
        if abs(after) > TOLERANCE:
            if side * after < 0 and abs(side) > TOLERANCE:
                share = max(0.0, before / (before - after))
                x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
                if gap.holds((x, y)):
                    yield travelled + share * dist(start, end)
            side = after
        travelled += dist(start, end)
