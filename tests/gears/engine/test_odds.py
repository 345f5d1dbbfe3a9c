"""Exact odds, against known answers and against icepool."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.gears.engine.odds import Faces, at_least, mean_wounds, wound_odds

FACES = Faces(attack=(0, 1, 1, 1, 2, None), defence=(0, 0, 0, 1, 1, 2))


def by_icepool(faces, attack, defence, omen):
    hits = icepool.Die([omen if face is None else face for face in faces.attack])
    wounds = (attack @ hits - defence @ icepool.Die(faces.defence)).clip(0, None)
    return [wounds.probability(count) for count in range(wounds.max_outcome() + 1)]


@pytest.mark.parametrize(
    ("attack", "defence", "mean"), [(2, 1, "61/54"), (3, 2, "3557/2592"), (5, 1, "10229/2916")]
)
def test_known_means(attack, defence, mean):
    assert mean_wounds(wound_odds(FACES, attack, defence)) == Fraction(mean)


def test_three_or_more_wounds_with_four_dice_against_three():
    assert at_least(wound_odds(FACES, 4, 3), 3) == Fraction(6335, 23328)


@pytest.mark.parametrize("omen", [0, 1, 3])
def test_the_games_dice_agree_with_icepool(omen):
    for attack in range(9):
        for defence in range(9):
            expected = by_icepool(FACES, attack, defence, omen)
            assert wound_odds(FACES, attack, defence, omen) == expected


@given(
    st.lists(st.none() | st.integers(0, 3), min_size=2, max_size=8),
    st.lists(st.integers(0, 3), min_size=2, max_size=8),
    st.tuples(st.integers(0, 6), st.integers(0, 6), st.integers(0, 4)),
)
def test_any_dice_agree_with_icepool(attack_faces, defence_faces, roll):
    faces = Faces(tuple(attack_faces), tuple(defence_faces))

    assert wound_odds(faces, *roll) == by_icepool(faces, *roll)


def test_the_largest_pools_are_exact():
    odds = wound_odds(FACES, 100, 100, 2)

    assert sum(odds) == 1
    assert odds[200] == Fraction(1, 3) ** 100 * Fraction(1, 2) ** 100
