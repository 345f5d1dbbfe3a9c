"""What can be said of many games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any, Self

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


@dataclass
class Score:
    """Wins among the games that count."""

    wins: int = 0
    decided: int = 0
    games: int = 0

    @classmethod
    def of(cls, results: Iterable[bool | None]) -> Self:
        score = cls()
        for won in results:
            score.add(won)
        return score

    def add(self, won: bool | None) -> None:
        self.wins += bool(won)
        self.decided += won is not None
        self.games += 1

    @property
    def rate(self) -> float:
        return self.wins / self.decided if self.decided else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.wins, self.decided) if self.decided else (0.0, 1.0)

    def spread(self) -> str:
        low, high = self.interval
        return f"{self.rate:>4.0%} ({low:.0%} to {high:.0%})" if self.decided else "none decided"

    def record(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "decided": self.decided,
            "won": self.wins,
            "win_rate": round(self.rate, 4),
            "interval": [round(bound, 4) for bound in self.interval],
        }


def paired_difference(
    pairs: Sequence[tuple[bool | None, bool | None]],
) -> tuple[float, tuple[float, float]]:
    """The first win rate less the second, with its 95% interval. Seeds that went the same way in
    both narrow it. One pair that differs is imagined too, so that few games are never sure."""
    first, second = (Score.of(results) for results in zip(*pairs, strict=True))

    def pull(won: bool | None, score: Score) -> float:
        return 0 if won is None else (won - score.rate) / score.decided

    variance = sum((pull(one, first) - pull(other, second)) ** 2 for one, other in pairs)
    variance += 1 / max(1, min(first.decided, second.decided)) ** 2
    difference, reach = first.rate - second.rate, _Z_95 * sqrt(variance)
    return difference, (max(-1.0, difference - reach), min(1.0, difference + reach))
