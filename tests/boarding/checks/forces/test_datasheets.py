import pytest

from deckwright.boarding.documents.unit import Unit
from tests.boarding.checks.forces.army import ARMY

UNIT = """\
kind: boarding/unit
id: scouts
keywords: [infantry]
core: [Scouts 6", feel no pain 5+]
models:
  scout: {move: 6", toughness: 3, save: 4+, base: 28.5mm}
weapons:
  rifle: {range: 24, skill: 4+, strength: 3, attacks: 2d6 + 1, abilities: [Anti-Vehicle 4+]}
  knife: {skill: 4+, range: Melee, strength: 3, ap: -1}
options:
  - {take: rifle, instead_of: knife}
"""


def test_figures_are_read_as_a_datasheet_prints_them(load):
    (unit,) = load(UNIT).documents(Unit)
    scout, rifle = unit.models["scout"], unit.weapons["rifle"]
    assert (scout.move, scout.save, scout.base) == (6, 4, 28.5)
    assert (rifle.attacks.dice, rifle.attacks.sides, rifle.attacks.plus) == (2, 6, 1)
    assert not unit.weapons["knife"].is_ranged
    assert rifle.ability("anti-vehicle").amount.plus == 4
    assert unit.core_ability("scouts").amount.plus == 6
    assert unit.core_ability("feel-no-pain").amount.plus == 5


@pytest.mark.parametrize(
    ("right", "wrong", "code", "line"),
    [
        ("[infantry]", "[infantery]", "unlikely-keyword", 3),
        ("[infantry]", "[warlord]", "wrong-value", 3),
        ('Scouts 6"', "Scouts", "wrong-value", 4),
        ('Scouts 6"', "Stealth 2", "wrong-value", 4),
        ('Scouts 6"', "Deep Stroke", "wrong-value", 4),
        ("save: 4+", "save: 1+", "wrong-value", 6),
        ("28.5mm}", "28.5mm}\n  dog: {move: 8, toughness: 3, save: 7+}", "missing-key", 6),
        ("28.5mm}", "28.5mm, carries: [knif]}", "unknown-reference", 6),
        ("range: 24", "range: 240", "wrong-value", 8),
        ("2d6 + 1", "D8", "wrong-value", 8),
        ("knife: {skill: 4+", "knife: {skill: N/A", "missing-key", 9),
        ("take: rifle", "take: riffle", "unknown-reference", 11),
        ("take: rifle", "model: dog, take: rifle", "unknown-reference", 11),
        ("instead_of: knife", "instead_of: rifle", "wrong-value", 11),
        ("options:", "leads: scouts\noptions:", "wrong-value", 10),
        ("options:", "leader_abilities: {go: {text: Go.}}\noptions:", "missing-key", 10),
        ("options:", "abilities: {up: {apply: {grant: scouts}}}\noptions:", "banned-effect", 10),
    ],
)
def test_a_mistake_in_a_datasheet(check, right, wrong, code, line):
    found = check(UNIT.replace(right, wrong)).diagnostics
    assert [(one["code"], one["line"]) for one in found] == [(code, line)]


def test_a_keyword_of_its_own_needs_no_declaring(check):
    assert check(UNIT.replace("[infantry]", "[infantry, void-born]")).diagnostics == []


@pytest.mark.parametrize(
    ("right", "wrong", "code"),
    [
        ("{unit: captain, points: {1: 100}", "{unit: captain, points: {2: 100}", "impossible-size"),
        ("{unit: captain, points", "{unit: raiders, points", "wrong-faction"),
        ("{unit: captain, points", "{unit: hands, points", "duplicate-key"),
        ("[mate, legend]", "[mate, cook]", "not-on-list"),
    ],
)
def test_a_mistake_in_a_mustering_list(check, right, wrong, code):
    assert check(ARMY.replace(right, wrong)).codes == [code]
