"""Looks for the smallest turn of some knobs that gives a win rate, in few games.

Games are dear and each tells little, so all of them feed one model: a Gaussian process over the
log-odds of a win, which starts from each knob's guessed effect. The setting that is played next is
the one most likely to be on target, less a price for each step that it takes.
"""

from collections.abc import Iterator, Sequence
from math import log

import numpy as np
from numpy.typing import NDArray

from deckwright.core.playtests.statistics import Score
from deckwright.core.playtests.tuning import Changes, Knob

Setting = tuple[int, ...]  # each knob's steps from where it stands
_Floats = NDArray[np.float64]

# All in log-odds, in which 0.1 is 2.5 points near an even game.
_NEAR = 0.08  # near enough to the target to be as good as on it
_UNKNOWN_EFFECT = 0.3  # the doubt about a step that has no guess
_DOUBT_OF_A_GUESS = 0.5  # as shares of it: for each knob, for all of them alike, for each step
_DOUBT_OF_ALL = 0.5
_DOUBT_OF_A_STEP = 0.3
_ODDITY = 0.05  # what a setting has of its own
_PRICE = 0.04  # of a first step, in log-likelihood; each further one costs half as much again
_BACKWARDS = 1.5  # a step against the way that the whole change goes costs this much more


class Search:
    def __init__(self, knobs: Sequence[Knob], target: float) -> None:
        self.knobs = knobs
        self.start: Setting = (0,) * len(knobs)
        self.scores: dict[Setting, Score] = {}
        self._refused: set[Setting] = set()
        self._target = log(target / (1 - target))
        self._places = [knob.values.index(knob.current) for knob in knobs]
        self._effects = np.array([knob.effect for knob in knobs], dtype=float)
        self._costs = np.array([knob.cost for knob in knobs], dtype=float)
        self._sizes = np.where(
            self._effects, abs(self._effects), _UNKNOWN_EFFECT / _DOUBT_OF_A_GUESS
        )

    def changes(self, setting: Setting) -> Changes:
        turned = zip(self.knobs, self._places, setting, strict=True)
        return {knob: knob.values[place + steps] for knob, place, steps in turned if steps}

    def refuse(self, setting: Setting) -> None:
        """It makes a mission that is not sound."""
        self._refused.add(setting)

    def best(self) -> Setting:
        """Of those that have been played."""
        played = list(self.scores)
        return played[int(np.argmin(self._regrets(played)))]

    def most_promising(self) -> Setting:
        """Downhill from each setting that has been played, a step or two at a time."""
        if not self.scores:
            return self.start
        ends = [self._descend(setting) for setting in self.scores]
        return min(ends)[1]

    def miss(self, setting: Setting) -> tuple[float, float]:
        """How far its log-odds are thought to be from the target's, and the doubt about that."""
        means, variances = self._predict([setting])
        return float(abs(means[0] - self._target)), float(np.sqrt(variances[0]))

    def _descend(self, setting: Setting) -> tuple[float, Setting]:
        while True:
            near = [setting, *(one for one in self._around(setting) if one not in self._refused)]
            regrets = self._regrets(near)
            best = int(np.argmin(regrets))
            if regrets[best] > regrets[0] - 1e-9:
                return float(regrets[0]), setting
            setting = near[best]

    def _around(self, setting: Setting) -> Iterator[Setting]:
        """One knob turned a step; or one turned back a step, and another turned instead."""
        for one in self._steps(setting):
            yield one
            if sum(map(abs, one)) < sum(map(abs, setting)):
                yield from self._steps(one)

    def _steps(self, setting: Setting) -> Iterator[Setting]:
        for index, (knob, place) in enumerate(zip(self.knobs, self._places, strict=True)):
            for steps in (setting[index] - 1, setting[index] + 1):
                if 0 <= place + steps < len(knob.values):
                    yield (*setting[:index], steps, *setting[index + 1 :])

    def _regrets(self, settings: Sequence[Setting]) -> _Floats:
        """Minus the log-likelihood of being on target, plus the price of the change."""
        means, variances = self._predict(settings)
        spreads = variances + _NEAR**2
        steps = self._array(settings)
        pulls = steps * self._effects
        is_backwards = pulls * pulls.sum(axis=1, keepdims=True) < 0
        sizes = abs(steps) * (abs(steps) + 3) / 4 * np.where(is_backwards, 1 + _BACKWARDS, 1)
        unlikelihood = ((means - self._target) ** 2 / spreads + np.log(spreads)) / 2
        regrets: _Floats = unlikelihood + _PRICE * sizes @ self._costs
        return regrets

    def _predict(self, settings: Sequence[Setting]) -> tuple[_Floats, _Floats]:
        played, asked = self._array(list(self.scores)), self._array(settings)
        # Half a game is added to each side, so that 0% and 100% have log-odds.
        wins = np.array([score.wins for score in self.scores.values()]) + 0.5
        losses = np.array([score.decided - score.wins for score in self.scores.values()]) + 0.5
        surprises = np.log(wins / losses) - self._target - played @ self._effects
        known = self._kinship(played[:, None], played) + np.diag(1 / wins + 1 / losses)
        shared = self._kinship(asked[:, None], played)
        weights = np.linalg.solve(known, shared.T).T
        means = self._target + asked @ self._effects + weights @ surprises
        return means, self._kinship(asked, asked) - (weights * shared).sum(axis=1)

    def _kinship(self, one: _Floats, other: _Floats) -> _Floats:
        """The covariance of two settings' log-odds, before any game."""
        in_common = np.minimum(abs(one), abs(other)) * (one * other > 0)
        covariance: _Floats = (
            3.0**2  # the mission as it is could be anywhere
            + _DOUBT_OF_ALL**2 * (one @ self._effects) * (other @ self._effects)
            + (_DOUBT_OF_A_GUESS**2 * one * other + _DOUBT_OF_A_STEP**2 * in_common)
            @ self._sizes**2
            + _ODDITY**2 * (one == other).all(axis=-1)
        )
        return covariance

    def _array(self, settings: Sequence[Setting]) -> _Floats:
        return np.array(settings, dtype=float).reshape(len(settings), len(self.knobs))
