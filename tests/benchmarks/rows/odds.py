"""144 exact wound distributions, beside a dice library."""

import icepool

from deckwright.gears.engine.odds import Faces, wound_odds
from tests.benchmarks.harness import Row, side_by_side, timed

FACES = Faces(attack=(0, 1, 1, 1, 2, None), defence=(0, 0, 0, 1, 1, 2))
ROLLS = [(a, d, omen) for a in range(1, 9) for d in range(9) for omen in (0, 1)]


def ours():
    return [wound_odds(FACES, *roll) for roll in ROLLS]


def theirs():
    # The dice are made once for all the rolls, so that icepool reuses the sums that it caches.
    hits = [icepool.Die([omen if one is None else one for one in FACES.attack]) for omen in (0, 1)]
    shields = icepool.Die(FACES.defence)
    dice = [(a @ hits[omen] - d @ shields).clip(0, None) for a, d, omen in ROLLS]
    return [list(die.probabilities()) for die in dice]


def measure(_folder):
    assert ours() == theirs()
    our_time, their_time = side_by_side(lambda: timed(ours), lambda: timed(theirs), repeats=15)
    return [Row("144 wound distributions", "icepool", our_time, their_time, 1 / 10)]
