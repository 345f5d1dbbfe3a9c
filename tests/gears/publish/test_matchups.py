"""The printed odds are those of the dice that the engine rolls."""

from fractions import Fraction
from itertools import product

import pytest

from deckwright.gears.documents.dice import Dice
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.engine.odds import Faces, at_least, wound_odds
from deckwright.gears.publish.matchups import COVER_DICE, attack_dice, chances

CARDS = """
kind: gears/weapon
id: gun
range: 5
normal: 2
overkill: 4
{weapon}
---
kind: gears/enemy
id: brute
health: 3
defence: 1
attack: 1
{enemy}
---
kind: gears/situation
id: range
plan: |
  +---+---+
  E a = b*|
  +   .   +
  | a   c X
  +---+---+
cogs: [{{id: A, at: a, weapons: {{gun: gun}}}}]
enemies: [{{id: X, at: {at}, card: brute}}]
questions:
  - dice: {{by: A, target: X}}
  - dice: {{by: A, target: X, overkill: true}}
"""
ABILITIES = [
    ("", ""),
    ("abilities: [{apply: [{pierce: 2}]}]", ""),
    ("abilities: [{apply: [ignore_cover]}]", "abilities: [{apply: {defence_dice: 2}}]"),
    ("abilities: [{while: overkill, apply: {attack_dice: 1}}]", ""),
]


@pytest.fixture(scope="module")
def faces(bundled):
    return Faces.of(*bundled.documents(Dice))


@pytest.mark.parametrize(("abilities", "cover"), list(product(ABILITIES, COVER_DICE)))
def test_the_table_counts_the_engines_dice(deckwright, load, faces, abilities, cover):
    text = CARDS.format(weapon=abilities[0], enemy=abilities[1], at="b1" if cover else "b")
    if cover == 2:
        text = text.replace("  +   .   +", "  +   +---+")
    project = load(text)
    (weapon,), (enemy,) = project.documents(Weapon), project.documents(Enemy)
    pools = deckwright("ask", "it.yaml").json["answers"]["range"]
    for overkill, (attack, defence) in zip((False, True), pools, strict=True):
        odds = wound_odds(faces, attack, defence)
        assert attack_dice(weapon, overkill=overkill) == attack
        assert chances(faces, weapon, enemy, cover, overkill=overkill) == (
            at_least(odds, 3),
            at_least(odds, 1),
        )


def test_omens_add_their_wounds(load, faces):
    text = CARDS.format(weapon="omen: [{add_wounds: 2}]", enemy="", at="b")
    project = load(text.replace("normal: 2", "normal: 1").replace("defence: 1", "defence: 0"))
    (weapon,), (enemy,) = project.documents(Weapon), project.documents(Enemy)
    assert chances(faces, weapon, enemy, 0, overkill=False) == (0, Fraction(5, 6))


@pytest.mark.parametrize(
    ("weapon", "enemy", "dice"),
    [
        ("abilities: {while: {figure: target, is: {type: brute}}, apply: {attack_dice: 2}}", "", 4),
        ("abilities: {while: {figure: target, is: {type: drone}}, apply: {attack_dice: 2}}", "", 2),
        ("", "abilities: {apply: {wounded_only_by: gun}}", 2),
        ("---\n{kind: gears/weapon, id: ram}", "abilities: {apply: {wounded_only_by: ram}}", 0),
    ],
)
def test_the_table_knows_which_weapon_meets_which_enemy(load, faces, weapon, enemy, dice):
    project = load(CARDS.format(weapon=weapon, enemy=enemy, at="b"))
    gun, (brute,) = project.documents(Weapon)[0], project.documents(Enemy)
    odds = wound_odds(faces, dice, 1)
    assert chances(faces, gun, brute, 0, overkill=False) == (at_least(odds, 3), at_least(odds, 1))
