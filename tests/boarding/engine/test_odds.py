from fractions import Fraction
from random import Random

import icepool
import pytest

from deckwright.boarding.documents.characteristics import Dice
from deckwright.boarding.odds import Attack, Odds, Target, contest_odds, wounds_on


def odds(target=(), **changes):
    weapon = {"attacks": Dice.of(1), "skill": 3, "strength": 4, "damage": Dice.of(1)} | changes
    return Odds(Attack(**weapon), Target(**{"toughness": 4, "save": 3, **dict(target)}))


@pytest.mark.parametrize(
    ("operator", "opponent", "chance"),
    [(4, 4, "1/2"), (4, 5, "10/31"), (9, 6, "1/2"), (1, 6, "0"), (12, 1, "1")],
)
def test_a_contest_rolls_ties_again_and_adds_six_at_most(operator, opponent, chance):
    assert contest_odds(operator, opponent) == Fraction(chance)


def test_the_wound_roll_needed():
    assert [wounds_on(strength, 4) for strength in (1, 2, 3, 4, 5, 7, 8)] == [6, 6, 5, 4, 3, 3, 2]


@pytest.mark.parametrize(
    ("changes", "hit"),
    [
        ({}, "2/3"),
        ({"hit_modifier": -3}, "1/2"),
        ({"skill": 4, "hit_modifier": 2}, "2/3"),
        ({"skill": 2, "hit_modifier": 1}, "5/6"),
        ({"skill": 6, "hit_modifier": -1}, "1/6"),
        ({"reroll_hits": "ones"}, "7/9"),
        ({"reroll_hits": "failures"}, "8/9"),
        ({"hits_only_on": 6, "hit_modifier": 1}, "1/6"),
        ({"hits_only_on": 5}, "1/3"),
        ({"skill": None}, "1"),
    ],
)
def test_the_chance_to_hit(changes, hit):
    assert odds(**changes).hit == Fraction(hit)


def test_hold_steady_adds_no_critical_hits():
    assert odds(hits_only_on=5).critical_hit == Fraction(1, 6)


@pytest.mark.parametrize(
    ("target", "changes", "unsaved"),
    [
        ({}, {}, "1/3"),
        ({"cover": True}, {}, "1/6"),  # a 3+ Save against AP 0 gets cover here
        ({"cover": True}, {"ranged": False}, "1/3"),
        ({"cover": True, "save": 2}, {}, "1/6"),
        ({"cover": True, "save": 5, "save_modifier": 1}, {}, "1/2"),
        ({"cover": True, "invulnerable": 5}, {"ap": -4}, "2/3"),
        ({}, {"ap": -4}, "1"),
    ],
)
def test_the_chance_that_a_save_fails(target, changes, unsaved):
    assert odds(target, **changes).unsaved == Fraction(unsaved)


def roll(amount):
    return (
        amount.dice @ icepool.d(amount.sides) if amount.dice else icepool.Die([0])
    ) + amount.plus


def rolled(passes, reroll):
    again = {"none": [], "ones": [1], "failures": [n for n in range(1, 7) if not passes(n)]}
    return icepool.d6.reroll(again[reroll], depth=1)


@pytest.mark.parametrize("seed", range(25))
def test_damage_and_models_slain_agree_with_icepool(seed):
    pick = Random(seed).choice
    rerolls = ["none", "ones", "failures"]
    ours = odds(
        {"wounds": pick([1, 2, 3]), "models": pick([1, 3]), "save": pick([3, 5])},
        attacks=Dice.of(pick(["2", "D3", "D3+1"])),
        damage=Dice.of(pick(["1", "2", "D3"])),
        models=pick([1, 2]),
        skill=pick([2, 4, 5]),
        reroll_hits=pick(rerolls),
        reroll_wounds=pick(rerolls),
        sustained_hits=pick([0, 1, 2]),
    )
    attack, target = ours.attack, ours.target
    hits = rolled(lambda n: n >= attack.skill, attack.reroll_hits).map(
        lambda n: (n >= attack.skill) + (n == 6) * attack.sustained_hits
    )
    wounds = rolled(lambda n: n >= 4, attack.reroll_wounds) >= 4
    failed = (attack.models @ roll(attack.attacks)) @ (hits @ (wounds & (icepool.d6 < target.save)))

    def hurt(slain, taken, damage):
        if slain == target.models:
            return slain, 0
        return (slain + 1, 0) if taken + damage >= target.wounds else (slain, taken + damage)

    def after(count):
        state = icepool.Die([(0, 0)])
        for _ in range(count):
            state = icepool.map(lambda now, damage: hurt(*now, damage), state, roll(attack.damage))
        return state.marginals[0]

    slain = failed.map(after)
    assert ours.damage == (failed @ roll(attack.damage)).mean()
    assert ours.slain == tuple(slain.probability(n) for n in range(target.models + 1))
