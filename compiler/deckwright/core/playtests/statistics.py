"""What can be said of many games."""

from collections import Counter
from math import sqrt

_Z_95 = 1.959964


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Unlike the usual one, it holds near 0% and 100%."""
    weight = _Z_95**2
    centre = (wins + weight / 2) / (games + weight)
    reach = _Z_95 * sqrt(wins * (games - wins) / games + weight / 4) / (games + weight)
    return 0.0 if not wins else centre - reach, 1.0 if wins == games else centre + reach


def percentile(counts: Counter[int], rank: int) -> int | None:
    """The least value at or below which lie so many in a hundred of those counted."""
    below = 0
    for value, count in sorted(counts.items()):
        below += count
        if 100 * below >= rank * counts.total():
            return value
    return None
