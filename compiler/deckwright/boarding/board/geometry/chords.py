"""Lines of sight from solid to solid.

The longest line across a floor passes through two corners, and so does some line between any two
boxes that see each other. Trying every such line therefore misses none, however narrow.
"""

from collections.abc import Sequence

import numpy as np

from deckwright.boarding.board.geometry.floor import Floats, Floor, as_array, distinct
from deckwright.boarding.board.geometry.shapes import TOLERANCE, corners_of
from deckwright.boarding.board.grid import Box

_AT_ONCE = 40_000  # pairs of a line and a box


def chords(floor: Floor, boxes: Sequence[Box] = ()) -> Floats:
    """Every clear line through two corners, of solids or of the boxes, drawn out at both ends."""
    outline = [at for box in boxes for at in (*corners_of(box), *floor.anchors(box))]
    loose = distinct(np.array(outline, float).reshape(-1, 2))
    loose = loose[floor.clear(loose, loose)]
    kinds = (floor.corners, _nooks(floor), (loose, np.zeros(len(loose))))
    points, slants = (np.concatenate(parts) for parts in zip(*kinds, strict=True))
    first, second = floor.facing(points, slants)
    apart = np.hypot(*(points[first] - points[second]).T) > TOLERANCE
    return drawn_out(floor, points[first[apart]], points[second[apart]])


def drawn_out(floor: Floor, starts: Floats, ends: Floats) -> Floats:
    """Clear segments, each made longer both ways until it meets a solid."""
    result = np.zeros((len(starts), 2, 2))
    step = max(1, _AT_ONCE // len(floor.boxes))
    inner = floor.boxes + np.array([1, 1, -1, -1]) * TOLERANCE
    for top in range(0, len(starts), step):
        start, end = starts[top : top + step], ends[top : top + step]
        enters, leaves = spans(start, end, inner)
        met = enters < leaves
        back = np.where(met & (leaves < 0.5), leaves, -np.inf).max(1)
        on = np.where(met & (enters > 0.5), enters, np.inf).min(1)
        shares = np.stack([back, on], axis=1)[..., None]
        result[top : top + step] = start[:, None] + shares * (end - start)[:, None]
    return result


def spans(starts: Floats, ends: Floats, boxes: Floats) -> tuple[Floats, Floats]:
    """Where each line enters and leaves each box: 0 is its start and 1 its end."""
    heading = ends - starts
    pace = 1 / np.where(abs(heading) < TOLERANCE**2, TOLERANCE**4, heading)
    x0, y0, x1, y1 = (
        (boxes[:, side] - starts[:, side % 2, None]) * pace[:, side % 2, None] for side in range(4)
    )
    enters = np.maximum(np.minimum(x0, x1), np.minimum(y0, y1))
    return enters, np.minimum(np.maximum(x0, x1), np.maximum(y0, y1))


def lines_between(
    lines: Floats, firsts: Sequence[Box], seconds: Sequence[Box]
) -> dict[tuple[int, int], Floats]:
    """For each two boxes that one of the lines meets, by index, a short piece from one to other."""
    enters, leaves = spans(lines[:, 0], lines[:, 1], as_array([*firsts, *seconds]))
    enters, leaves = enters.clip(0, None), leaves.clip(None, 1)
    lengths = np.hypot(*(lines[:, 1] - lines[:, 0]).T)
    within = (leaves - enters) * lengths[:, None]
    meets = within > -10 * TOLERANCE
    middles = (enters + leaves) / 2
    count = len(firsts)
    found = {}
    for first in range(count):
        rows = np.flatnonzero(meets[:, first])
        for second in np.flatnonzero(meets[rows, count:].any(0)).tolist():
            both = rows[meets[rows, count + second]]
            ends = [first, count + second]
            # The line that runs furthest within both boxes is the plainest to see.
            best = both[within[both][:, ends].min(1).round(3).argmax()]
            start, end = lines[best]
            found[first, second] = start + middles[best, ends, None] * (end - start)
    return found


def _nooks(floor: Floor) -> tuple[Floats, Floats]:
    """The corners where two faces of solid meet, each with the slant that no line into it has."""
    left, top, right, bottom = as_array(floor.solids).T
    x0, x1 = np.maximum.outer(left, left), np.minimum.outer(right, right)
    y0, y1 = np.maximum.outer(top, top), np.minimum.outer(bottom, bottom)
    meet = np.triu((x0 <= x1 + TOLERANCE) & (y0 <= y1 + TOLERANCE), 1)
    shared = [np.column_stack([x[meet], y[meet]]) for x in (x0, x1) for y in (y0, y1)]
    points = distinct(np.concatenate(shared))
    filled = floor.quarters(points)
    is_nook = filled.sum(0) == 3
    return points[is_nook], np.where(filled[0] & filled[3], 1.0, -1.0)[is_nook]
