"""The search, against win rates that are known."""

from math import exp
from random import Random

import pytest

from deckwright.core.located import NOWHERE
from deckwright.core.playtests.statistics import Score, paired_difference
from deckwright.core.playtests.tuner import FRESH, Tuner
from deckwright.core.playtests.tuning import Knob


class Curve:
    """Each knob's true effect is not the guess that the search is given."""

    def __init__(self, start, effects, guess=-0.3):
        self.start, self.batches = start, []
        self.effects = {
            Knob(name="", sort="", span=NOWHERE, values=range(9), current=4, effect=guess): effect
            for effect in effects
        }

    def rate(self, changes):
        turned = sum(self.effects[knob] * (value - 4) for knob, value in changes.items())
        return 1 / (1 + exp(-self.start - turned))

    def play(self, batches):
        self.batches += batches
        return [
            Score.of(Random(seed).random() < self.rate(one.changes) for seed in one.seeds)
            for one in batches
        ]

    def tuned(self, is_sound=lambda changes: True):
        goals = {"all": list(self.effects)}
        (outcome,) = Tuner(self.play, is_sound, 0.55).tune(goals, range(1, 1501))
        return outcome


@pytest.mark.parametrize("start", [-2.5, -1, 1.5, 3])
@pytest.mark.parametrize(("effects", "guess"), [((-0.1, -0.3, -0.6), -0.3), ((0.4, -0.25, 0.2), 0)])
def test_it_comes_near_within_its_games_and_confirms_on_other_seeds(start, effects, guess):
    curve = Curve(start, effects, guess)
    outcome = curve.tuned()
    assert curve.rate(outcome.changes) == pytest.approx(0.55, abs=0.07)
    *searched, confirmed = curve.batches
    assert sum(len(one.seeds) for one in curve.batches) <= 1500
    assert max(one.seeds.stop for one in searched) < FRESH < confirmed.seeds.start
    assert confirmed.changes == outcome.changes


def test_a_mission_that_is_on_target_is_left_alone():
    assert Curve(0.2, (-0.4, -0.5)).tuned().changes == {}


def test_a_target_that_is_out_of_reach_is_given_up_early():
    curve = Curve(3, (-0.1, -0.2))
    outcome = curve.tuned()
    assert outcome.is_at_limit and max(outcome.changes.values()) == 8
    assert sum(len(one.seeds) for one in curve.batches) < 1200


def test_an_unsound_version_is_never_played():
    curve = Curve(1.5, (-0.3, -0.3))
    first, _ = curve.effects
    outcome = curve.tuned(lambda changes: changes.get(first, 4) <= 5)
    assert all(one.changes.get(first, 4) <= 5 for one in curve.batches)
    assert curve.rate(outcome.changes) == pytest.approx(0.55, abs=0.07)


def test_seeds_that_go_the_same_way_narrow_a_difference():
    alike = [(True, True)] * 45 + [(False, False)] * 45 + [(True, False)] * 10
    unlike = [(True, False)] * 55 + [(False, True)] * 45
    (first, (low, high)), (second, (wide_low, _)) = map(paired_difference, (alike, unlike))
    assert first == second == pytest.approx(0.1)
    assert wide_low < 0 < low and high - low == pytest.approx(2 * 1.96 * 0.001**0.5, abs=1e-3)
