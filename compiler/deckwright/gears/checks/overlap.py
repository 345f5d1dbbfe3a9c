"""Looks for a shuffle in which a chain of drawn tiles runs into itself."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckwright.gears.board.grid import Grid
from deckwright.gears.board.placement import Box, Placement, against, overlap
from deckwright.gears.checks.outline import Site

# Short stretches are tried first, and they are the ones that close a loop in practice.
_MOST_STRETCHES = 50_000


class _Stretch(NamedTuple):
    """Tiles in consecutive places of the chain."""

    sites: tuple[Site, ...]
    end: int  # the place after its last
    first: Box
    last: Placement
    last_grid: Grid


def overlapping_order(levels: Sequence[Sequence[Site]]) -> tuple[Site, ...] | None:
    """The shortest run of tiles whose last lies on its first, if one is found.

    Any run that respects the levels and their fixed places is part of some shuffle.
    """
    places = [
        (site,) if site.place else tuple(other for other in level if not other.place)
        for level in levels
        for site in level
    ]
    stretches = deque(
        _Stretch((site,), start + 1, Placement().box(grid), Placement(), grid)
        for start, choices in enumerate(places)
        for site, grid in _unlike(choices, ())
    )
    for _ in range(_MOST_STRETCHES):
        if not stretches:
            break
        sites, end, first, last, last_grid = stretches.popleft()
        for site, grid in _unlike(places[end] if end < len(places) else (), sites):
            placement = against(grid.entrance, last_grid.exit).then(last)
            if overlap(first, placement.box(grid)):
                return (*sites, site)
            if len(stretches) < _MOST_STRETCHES:
                stretches.append(_Stretch((*sites, site), end + 1, first, placement, grid))
    return None


def _unlike(choices: Sequence[Site], used: Sequence[Site]) -> Iterator[tuple[Site, Grid]]:
    """One unused drawn tile of each outline: tiles of one size with the same doorways lie alike."""
    taken = set(map(id, used))
    outlines = set()
    for site in choices:
        if site.shape and id(site) not in taken:
            grid = site.shape.grid
            outline = grid.across, grid.down, grid.entrance.middle, grid.exit.middle
            if outline not in outlines:
                outlines.add(outline)
                yield site, grid
