"""Sheaves of straight lines, kept exactly in whole numbers.

A line `(dx, dy, c)` runs in the direction `(dx, dy)`, and has the point `(x, y)` on its right
when `dx * y - dy * x + c` is positive. That is linear in the line, so the lines that pass a set of
corners on given sides form a convex set. A beam lists that set's extreme lines, in order. It holds
the lines strictly between them, so none of its lines touches a corner.
"""

from math import gcd

from deckwright.gears.board.grid import Square, turned
from deckwright.gears.board.placement import Placement

Line = tuple[int, int, int]
Beam = tuple[Line, ...]

QUADRANTS = ((1, 1), (-1, 1), (-1, -1), (1, -1))


def from_point(x: int, y: int, sx: int, sy: int) -> Beam:
    """The lines that leave a point into one quadrant."""
    return (sx, 0, -sx * y), (0, sy, sy * x)


def from_square(square: Square, sx: int, sy: int) -> Beam:
    """The lines that cross a square in the directions of one quadrant."""
    x, y = centre(square)
    return from_point(x + sx, y - sy, sx, sy) + from_point(x - sx, y + sy, sx, sy)[::-1]


def centre(square: Square) -> tuple[int, int]:
    return 2 * square[0] + 1, 2 * square[1] + 1


def split(beam: Beam, x: int, y: int) -> tuple[Beam, Beam]:
    """The lines that have a point on their right, and those that have it on their left."""
    sides = [dx * y - dy * x + c for dx, dy, c in beam]
    if min(sides) >= 0:
        return beam, ()
    if max(sides) <= 0:
        return (), beam
    right: list[Line] = []
    left: list[Line] = []
    before, side_before = beam[-1], sides[-1]
    for line, side in zip(beam, sides, strict=True):
        if side * side_before < 0:
            through = _blend(before, abs(side), line, abs(side_before))
            if through not in right:
                right.append(through)
                left.append(through)
        if side >= 0:
            right.append(line)
        if side <= 0:
            left.append(line)
        before, side_before = line, side
    return tuple(right), tuple(left)


def between(beam: Beam, middle: tuple[int, int], heading: tuple[int, int], reach: int) -> Beam:
    """The lines that pass through a gap, which reaches so far either side of its middle."""
    x, y = turned(heading, 1)
    beam = split(beam, middle[0] + reach * x, middle[1] + reach * y)[0]
    return split(beam, middle[0] - reach * x, middle[1] - reach * y)[1] if beam else ()


def merged(beams: list[Beam]) -> list[Beam]:
    """The same lines in fewer beams: halves that parted at a corner with no wall join up again.

    Without this, the beams across open ground would multiply with every square.
    """
    kept: list[Beam] = []
    for beam in beams:
        index = 0
        while index < len(kept):
            if whole := _union(beam, kept[index]):
                del kept[index]
                beam, index = whole, 0
            else:
                index += 1
        kept.append(beam)
    return kept


def meets(beam: Beam, x: int, y: int) -> bool:
    """Whether a line of the beam, or one of its limits, passes through a point."""
    sides = [dx * y - dy * x + c for dx, dy, c in beam]
    return min(sides) <= 0 <= max(sides)


def moved(beam: Beam, placement: Placement) -> Beam:
    lines = []
    for *direction, c in beam:
        dx, dy = turned((direction[0], direction[1]), placement.turns)
        lines.append((dx, dy, c - dx * placement.y + dy * placement.x))
    return tuple(lines)


def quadrant(beam: Beam) -> tuple[int, int]:
    return (
        1 if sum(line[0] for line in beam) > 0 else -1,
        1 if sum(line[1] for line in beam) > 0 else -1,
    )


def _union(one: Beam, other: Beam) -> Beam:
    """Two beams that share a side as one; empty if they do not, or if that is not convex."""
    shared = [line for line in one if line in other]
    if len(one) == 2:
        return tuple(line for line in one + other if line not in shared) if shared else ()
    if len(shared) != 2:
        return ()
    ring = _from_side(one, shared)[:-1] + _from_side(other, shared)[:-1]
    winding = _turn(*one[:3])
    turns = [winding * _turn(ring[at - 2], ring[at - 1], ring[at]) for at in range(len(ring))]
    if min(turns) < 0:
        return ()
    return tuple(ring[at - 1] for at, turn in enumerate(turns) if turn)


def _from_side(beam: Beam, side: list[Line]) -> Beam:
    """The beam's lines in order, from one end of a side round to the other."""
    start = next(at for at, line in enumerate(beam) if line in side and beam[at - 1] in side)
    return beam[start:] + beam[:start]


def _turn(a: Line, b: Line, c: Line) -> int:
    return (
        a[0] * (b[1] * c[2] - b[2] * c[1])
        - a[1] * (b[0] * c[2] - b[2] * c[0])
        + a[2] * (b[0] * c[1] - b[1] * c[0])
    )


def _blend(one: Line, weight: int, other: Line, other_weight: int) -> Line:
    dx = one[0] * weight + other[0] * other_weight
    dy = one[1] * weight + other[1] * other_weight
    c = one[2] * weight + other[2] * other_weight
    common = gcd(dx, dy, c)
    return dx // common, dy // common, c // common
