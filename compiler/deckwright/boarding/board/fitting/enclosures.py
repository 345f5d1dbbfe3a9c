"""The parts that some walls divide the floor into."""

from collections.abc import Collection, Iterator

from deckwright.boarding.board.grid import Edge, Grid, Zone


def enclosures(grid: Grid, walls: Collection[Edge]) -> dict[Zone, frozenset[Zone]]:
    """For each square of floor, all that it leads to. A seam is crossed, but is no corridor."""
    found: dict[Zone, frozenset[Zone]] = {}
    for start in grid.zones():
        if start in found:
            continue
        seen, frontier = {start}, [start]
        while frontier:
            for side, beyond in ways_out(frontier.pop(), grid):
                if side not in walls and beyond not in seen:
                    seen.add(beyond)
                    frontier.append(beyond)
        found |= dict.fromkeys(seen, frozenset(seen))
    return found


def boundary(squares: frozenset[Zone], grid: Grid) -> list[Edge]:
    """The edges between these squares and the rest of the floor."""
    ways = (way for square in squares for way in ways_out(square, grid))
    return sorted(side for side, beyond in ways if beyond not in squares)


def ways_out(square: Zone, grid: Grid) -> Iterator[tuple[Edge, Zone]]:
    """The sides of a square that have floor beyond them, and the square there."""
    x, y = square
    for side, beyond in (
        (Edge(y, x, down=False), (x, y - 1)),
        (Edge(y, x, down=True), (x - 1, y)),
        (Edge(y + 1, x, down=False), (x, y + 1)),
        (Edge(y, x + 1, down=True), (x + 1, y)),
    ):
        is_seam = not grid.apart and grid.holds((beyond[0] + 0.5, beyond[1] + 0.5))
        if grid.is_zone(beyond) or (is_seam and grid.is_zone(square)):
            yield side, beyond
