"""Counts what happened in many battles."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from deckwright.boarding.board.grid import Zone
from deckwright.boarding.bots.playtest.summary import CELLS_ACROSS_A_ZONE, Cell, Summary
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.core.playtests.statistics import wilson_interval

RESULTS = (*SIDES, "drawn", "stalled")
_SEEDS_KEPT = 5


class Rate(NamedTuple):
    """So many battles of so many."""

    hits: int
    battles: int

    @property
    def share(self) -> float:
        return self.hits / self.battles if self.battles else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.hits, self.battles) if self.battles else (0.0, 1.0)

    @property
    def low(self) -> float:
        return self.interval[0]

    @property
    def high(self) -> float:
        return self.interval[1]


class MarkerCounts:
    """Who held one marker. None is nobody."""

    def __init__(self) -> None:
        self.turns: Counter[Side | None] = Counter()  # as a turn ended
        self.at_the_end: Counter[Side | None] = Counter()
        self.changed_hands = 0  # battles in which it passed from one side to the other

    def add(self, holders: list[Side | None]) -> None:
        self.turns.update(holders)
        self.at_the_end[holders[-1]] += 1
        self.changed_hands += len(list(groupby(filter(None, holders)))) > 1


class Results:
    """The battles of one pairing, or of all. One that stalled counts only as that."""

    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        self.ends: Counter[str] = Counter()
        self.seeds: dict[str, list[int]] = {result: [] for result in RESULTS}  # the first few
        self.stalls: Counter[str] = Counter()  # by reason
        self.by_first: Counter[tuple[Side | None, str]] = Counter()  # who went first, and the end
        self.vp: Counter[Side] = Counter()
        self.capped = 0  # battles in which both sides reached the most VP
        self.by_line: Counter[tuple[Side, int]] = Counter()
        self.scored_in: Counter[tuple[Side, int]] = Counter()  # battles, by line
        self.by_round: Counter[tuple[Side, int]] = Counter()
        self.leads: Counter[tuple[int, bool]] = Counter()  # after a round; whether the leader won
        self.markers: dict[str, MarkerCounts] = defaultdict(MarkerCounts)
        self.mattered: Counter[tuple[str, str]] = Counter()  # battles, by a rule's source
        self.went: dict[Side, Counter[Cell]] = {side: Counter() for side in SIDES}  # battles
        self.entered: dict[Side, Counter[Zone]] = {side: Counter() for side in SIDES}  # likewise
        self.fell: dict[Side, Counter[Cell]] = {side: Counter() for side in SIDES}  # models
        self.lost: Counter[Side] = Counter()
        self.wiped_out: Counter[Side] = Counter()
        self.absent: Counter[tuple[Side, str]] = Counter()  # battles, by unit

    def add(self, seed: int, battle: Summary) -> None:
        self.ends[battle.result] += 1
        self.seeds[battle.result] = sorted([*self.seeds[battle.result], seed])[:_SEEDS_KEPT]
        if battle.stall:
            self.stalls[battle.stall] += 1
            return
        self.by_first[battle.first, battle.result] += 1
        self._add_scores(battle)
        for marker, holders in battle.holders.items():
            self.markers[marker].add(holders)
        self.mattered.update(battle.mattered)
        for side in SIDES:
            self.went[side].update(battle.went[side])
            self.entered[side].update(set(map(zone_of, battle.went[side])))
            self.fell[side].update(battle.fell[side])
        self.lost.update(battle.lost)
        self.wiped_out.update(battle.wiped_out)
        self.absent.update(battle.absent)

    def _add_scores(self, battle: Summary) -> None:
        self.vp.update(battle.vp)
        self.capped += min(battle.vp.values()) >= self.mission.most_vp
        self.by_line.update(battle.by_line)
        self.scored_in.update(battle.by_line.keys())
        self.by_round.update(battle.by_round)
        standing = {side: self.mission.starting_vp.get(side, 0) for side in SIDES}
        for round_ in range(1, self.mission.rounds + 1):
            standing = {side: standing[side] + battle.by_round[side, round_] for side in SIDES}
            if len(set(standing.values())) > 1:
                self.leads[round_, max(SIDES, key=standing.__getitem__) == battle.winner] += 1

    @property
    def battles(self) -> int:
        return self.ends.total()

    @property
    def finished(self) -> int:
        return self.battles - self.ends["stalled"]

    def mean(self, total: float) -> float:
        """For each battle that was played to its end."""
        return total / self.finished if self.finished else 0.0

    def wins(self, side: Side) -> Rate:
        """Among decided battles, as all rates of winning are."""
        return Rate(self.ends[side], sum(self.ends[one] for one in SIDES))

    def wins_when(self, side: Side, *, first: Side) -> Rate:
        return Rate(self.by_first[first, side], sum(self.by_first[first, one] for one in SIDES))

    @property
    def first_player_wins(self) -> Rate:
        return pooled(self.wins_when(side, first=side) for side in SIDES)

    def leader_wins(self, round_: int) -> Rate:
        """Of the battles in which a side led after that round."""
        return Rate(self.leads[round_, True], self.leads[round_, True] + self.leads[round_, False])

    def fell_by_zone(self, side: Side) -> Counter[Zone]:
        zones: Counter[Zone] = Counter()
        for cell, models in self.fell[side].items():
            zones[zone_of(cell)] += models
        return zones


def pooled(rates: Iterable[Rate]) -> Rate:
    every = list(rates)
    return Rate(sum(rate.hits for rate in every), sum(rate.battles for rate in every))


def zone_of(cell: Cell) -> Zone:
    return cell[0] // CELLS_ACROSS_A_ZONE, cell[1] // CELLS_ACROSS_A_ZONE
