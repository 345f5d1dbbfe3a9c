"""Chooses a sheet's size of text and length of columns from how many pages it then fills."""

from bisect import bisect_left
from collections.abc import Callable

from deckwright.output.pdf.line_counts import FLOOR
from deckwright.output.pdf.sheets.flow import FULL_SIZE

_SIZES = [half / 2 for half in range(int(2 * FULL_SIZE), int(2 * FLOOR) - 1, -1)]
_STRAY_PAGE = 0.25  # a last page with less on it is worth a point of size to save
_SLACKS = (0.06, 0.1, 0.15, 0.22)  # for blocks that do not break, in pages


def size_for(most_pages: float, pages_at: Callable[[float], float]) -> float:
    """The largest that fits, or else the floor. Most sheets fit at full size."""
    size = FULL_SIZE
    if pages_at(size) > most_pages:
        last = len(_SIZES) - 1
        size = _SIZES[
            bisect_left(_SIZES, True, 1, last, key=lambda one: pages_at(one) <= most_pages)
        ]
    whole, part = divmod(pages_at(size), 1)
    if whole and 0 < part < _STRAY_PAGE:
        smaller = (one for one in _SIZES if size - 1 <= one < size)
        return next((one for one in smaller if pages_at(one) <= whole), size)
    return size


def unused_height(pages_with: Callable[[float], float]) -> float:
    """The share of a lone page to leave empty, so that its text reaches the last column."""
    empty = 1 - pages_with(0)
    shares = (empty - slack for slack in _SLACKS if slack < empty)
    return next((share for share in shares if pages_with(share) <= 1), 0)
