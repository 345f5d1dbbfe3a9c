import pytest

from deckwright.core.blocks import Definitions, Table
from deckwright.core.parts import Page, Sheet
from deckwright.core.rich import plain
from tests.boarding.checks.forces.test_printing import blocks_of, cells

CREW = """
kind: boarding/faction
id: crew
---
kind: boarding/armoury
id: locker
weapons:
  rifle: {range: 24, skill: 4+, strength: 3}
  cannon: {range: 48, skill: 4+, strength: 9}
  zap:
    profiles:
      low: {range: 24, skill: 4+, strength: 6}
      high: {range: 24, skill: 4+, strength: 8, abilities: [Hazardous], other_abilities: [Arcing]}
---
kind: boarding/unit
id: hands
name: Deck Hands
faction: crew
armoury: locker
models: {hand: {move: 6, toughness: 3, save: 5+, carries: [rifle]}}
wargear:
  flag: {text: A flag.}
  kit: {text: A first-aid kit.}
options:
  - {take: zap, instead_of: rifle, most: 1}
  - {take: flag, most: 1}
  - {take: kit, most: 1}
---
kind: boarding/mustering-list
id: crew-list
faction: crew
units: [{unit: hands, points: {5: 50}}]
---
kind: boarding/roster
id: watch
list: crew-list
units: [{unit: hands, warlord: true, wargear: {zap: 1, flag: 1, kit: 1}}]
"""
BOSUN = "---\nkind: boarding/unit\nid: bosun\nmodels: {it: {move: 6, toughness: 3, save: 5+}}\n"


def test_options_are_spread_over_the_models(load):
    roster, *_ = blocks_of(load(CREW), "watch", Sheet, Table)
    assert cells(roster)[0][2].splitlines() == [
        "1 × Deck Hands: Zap",
        "1 × Deck Hands: Flag, Rifle",
        "1 × Deck Hands: Kit, Rifle",
        "2 × Deck Hands: Rifle",
    ]


def test_a_unit_has_every_profile_of_the_shared_weapons_that_it_names(load):
    *_, weapons = blocks_of(load(CREW), "watch", Sheet, Table)
    assert [(row[0], row[4]) for row in cells(weapons)] == [
        ("Rifle", "3"),
        ("Zap – low", "6"),
        ("Zap – high (Hazardous, Arcing)", "8"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("skill: 4+, strength: 6", "strength: 6", "missing-key", 11),
        ("skill: 4+, strength: 6", "skill: 4+, strenght: 6", "unknown-key", 11),
        ("carries: [rifle]", "carries: [rifle, canon]", "unknown-reference", 19),
    ],
)
def test_a_slip_in_a_weapon_is_reported_once_at_its_line(check, old, new, code, line):
    found = check(CREW.replace(old, new)).diagnostics
    assert [(one["code"], one["line"]) for one in found] == [(code, line)]


def test_a_leader_may_name_units_that_are_not_in_the_pack(load, check):
    text = f"{CREW}{BOSUN}core: [Leader]\nleads: [Deck Hands, Void Marines, old-salts]"
    assert check(text).codes == []
    (facts,) = blocks_of(load(text), "bosun", Page, Definitions)
    assert plain(facts.entries[0][1]).endswith("Deck Hands, Void Marines or Old salts.")


def test_a_near_miss_of_a_units_id_is_a_warning(check):
    assert check(f"{CREW}{BOSUN}leads: [hand]").codes == ["unlikely-unit"]


def test_an_ability_that_the_game_lacks_is_sent_to_its_place(check):
    (found,) = check(CREW.replace("[Hazardous]", "[Gyroscopic]")).diagnostics
    assert "`other_abilities`" in found["hint"]


def test_a_heading_that_ends_in_id_is_not_taken_for_a_language(deckwright):
    files = {"it.csv": "kind,id,faction_id,text\nboarding/stratagem,duck,crew,Duck.\n"}
    (found,) = deckwright("check", "it.csv", files=files).diagnostics
    assert found["hint"] == "write `faction`"
