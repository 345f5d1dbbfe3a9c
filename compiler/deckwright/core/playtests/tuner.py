"""Spends a number of games on a search for each goal, then confirms the outcome on fresh seeds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckwright.core.playtests.search import Search, Setting
from deckwright.core.playtests.statistics import Score
from deckwright.core.playtests.tuning import Changes, Knob

FRESH = 1_000_000  # how far the seeds that confirm lie from those that search
_CONFIRMING = 0.25  # of the games
_BATCHES = 20  # of the smallest size, in one goal's share of the search
_SMALLEST_BATCH = 8  # fewer games say nothing
_ON_TARGET = 0.1  # in log-odds: so near, and with so little doubt, is near enough
_MOST_REFUSALS = 40


class Batch(NamedTuple):
    """Games of one goal, in a version of the mission."""

    goal: str
    changes: Changes
    seeds: range


class Outcome(NamedTuple):
    goal: str
    before: Score  # on the seeds of the search
    after: Score  # on fresh ones
    changes: Changes
    is_at_limit: bool  # the search found nothing that could come nearer


@dataclass(frozen=True)
class Tuner:
    """A goal is a series, or several that count as one."""

    play: Callable[[Sequence[Batch]], Sequence[Score]]
    is_sound: Callable[[Changes], bool]
    target: float

    def tune(self, goals: Mapping[str, Sequence[Knob]], seeds: range) -> list[Outcome]:
        """In no more games than there are seeds. Every setting is tried on the same ones."""
        searches = {goal: Search(knobs, self.target) for goal, knobs in goals.items()}
        confirming = max(1, int(len(seeds) * _CONFIRMING) // len(goals))
        at_limit = self._search(searches, seeds.start, len(seeds) - confirming * len(goals))
        chosen = {goal: search.changes(search.best()) for goal, search in searches.items()}
        together = {knob: value for changes in chosen.values() for knob, value in changes.items()}
        fresh = range(seeds.start + FRESH, seeds.start + FRESH + confirming)
        scores = self.play([Batch(goal, together, fresh) for goal in goals])
        return [
            Outcome(goal, search.scores[search.start], score, chosen[goal], goal in at_limit)
            for (goal, search), score in zip(searches.items(), scores, strict=True)
        ]

    def _search(self, searches: Mapping[str, Search], first_seed: int, games: int) -> set[str]:
        """Gives the goals that are out of reach. One that ends early leaves games to the rest."""
        least = max(_SMALLEST_BATCH, games // (len(searches) * _BATCHES))
        going, at_limit = dict(searches), set()
        while going and games >= len(going):
            batches, scores = [], []
            share = games // len(going)
            for goal, search in list(going.items()):
                setting = self._next(search)
                score = search.scores.get(setting, Score())
                miss, doubt = search.miss(setting) if score.games else (0, 1)
                if score.games >= 2 * least and miss > _ON_TARGET + 3 * doubt:
                    at_limit.add(goal)
                    del going[goal]
                elif max(miss, doubt) < _ON_TARGET:
                    del going[goal]
                else:
                    # A setting that keeps its promise is given more games at a time.
                    start = first_seed + score.games
                    size = min(max(least, score.games // 2), share)
                    batches.append(Batch(goal, search.changes(setting), range(start, start + size)))
                    scores.append(search.scores.setdefault(setting, score))
            for score, more in zip(scores, self.play(batches), strict=True):
                score.wins += more.wins
                score.decided += more.decided
                score.games += more.games
                games -= more.games
        return at_limit

    def _next(self, search: Search) -> Setting:
        for _ in range(_MOST_REFUSALS):
            setting = search.most_promising()
            if setting in search.scores or self.is_sound(search.changes(setting)):
                return setting
            search.refuse(setting)
        return search.best()
