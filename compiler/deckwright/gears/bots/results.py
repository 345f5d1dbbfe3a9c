"""Counts what happened in many games."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from deckwright.core.playtests.statistics import percentile, wilson_interval
from deckwright.gears.bots.games import Record
from deckwright.gears.engine import Kit

_SEEDS_KEPT = 5


class Culprit(NamedTuple):
    """What dealt wounds. See `Harm`."""

    enemy: str | None
    sort: str
    card: str | None
    stage: int | None


BY_A_RULE = Culprit(None, "lose", None, None)


@dataclass
class Losses:
    """What befell the players in the games that they lost."""

    wounds: Counter[Culprit] = field(default_factory=Counter)
    last_blows: Counter[Culprit] = field(default_factory=Counter)  # one for each game

    def add(self, record: Record) -> None:
        culprits = [Culprit(one.enemy, one.sort, one.card, one.stage) for one in record.harms]
        for culprit, harm in zip(culprits, record.harms, strict=True):
            self.wounds[culprit] += harm.wounds
        self.last_blows[BY_A_RULE if record.is_lost_by_rule or not culprits else culprits[-1]] += 1


@dataclass
class Results:
    """The games at one number of players."""

    players: int
    stages: int
    ends: Counter[str] = field(default_factory=Counter)  # won, lost or stalled
    lengths: Counter[int] = field(default_factory=Counter)  # in turns, of games that ended
    falls: Counter[int] = field(default_factory=Counter)  # defeats, by stage from 0
    stalls: Counter[int] = field(default_factory=Counter)  # likewise
    seeds: dict[str, list[int]] = field(default_factory=dict)  # the first few with each end
    mattered: set[str] = field(default_factory=set)
    losses: Losses = field(default_factory=Losses)

    def add(self, seed: int, record: Record) -> None:
        self.ends[record.result] += 1
        self.mattered |= record.mattered
        examples = self.seeds.get(record.result, [])
        self.seeds[record.result] = sorted([*examples, seed])[:_SEEDS_KEPT]
        if record.result == "stalled":
            self.stalls[record.stage] += 1
        else:
            self.lengths[record.turns] += 1
        if record.result == "lost":
            self.falls[record.stage] += 1
            self.losses.add(record)

    @property
    def games(self) -> int:
        return self.ends.total()

    @property
    def win_rate(self) -> float:
        """A stalled game is not won."""
        return self.ends["won"] / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.ends["won"], self.games)

    def length(self, rank: int) -> int | None:
        """The fewest turns within which so many in a hundred of the games ended."""
        return percentile(self.lengths, rank)


def never_mattered(kit: Kit, results: list[Results]) -> list[str]:
    """The cards that made no difference in any game. One that was left in the box is not judged."""
    most = max(one.players for one in results)
    boxed = {card.key for card in kit.orders if card.document.min_players > most}
    mattered = boxed.union(*(one.mattered for one in results))
    return [card for card in kit.cards if card not in mattered]
