"""Which mission each table plays in each round, and what that takes in all."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckwright.core.reports import Needs


class Game(NamedTuple):
    round: int
    table: int
    mission: int  # its index in the organiser's list


@dataclass(frozen=True, kw_only=True)
class Schedule:
    missions: int
    tables: int
    rounds: int
    fixed_tables: bool  # each keeps one mission; or else all play the round's

    def games(self) -> Iterator[Game]:
        """By round. The missions come round again if there are too few."""
        for round_ in range(1, self.rounds + 1):
            for table in range(1, self.tables + 1):
                turn = table if self.fixed_tables else round_
                yield Game(round_, table, (turn - 1) % self.missions)

    def totals(self, needs: Sequence[Needs]) -> Counter[str]:
        """Of each thing, what the round that takes the most of it takes."""
        by_round: dict[int, Counter[str]] = {}
        for game in self.games():
            by_round.setdefault(game.round, Counter()).update(numbers_of(needs[game.mission]))
        most: Counter[str] = Counter()
        for taken in by_round.values():
            most |= taken
        return most


def numbers_of(needs: Needs) -> dict[str, int]:
    return {need.key: need.number for group in needs.groups.values() for need in group}
