import pytest

from deckwright.boarding.documents.forces import Roster
from deckwright.boarding.documents.patrol import muster
from tests.boarding.checks.forces.army import with_roster

CAPTAIN = "{unit: captain, warlord: true}"
TEN_HANDS = "{unit: hands, models: 10}"
TRADEMARK = "unit: captain, warlord: true, enhancement: trademark-weapon"

LEGAL = {
    "exactly 500 points": [CAPTAIN, TEN_HANDS, TEN_HANDS],
    "a unit of two factions": [CAPTAIN, "mate"],
    "as many as the list allows": [CAPTAIN, "hands", "hands", "hands"],
    "as many as a shared limit allows": [CAPTAIN, "mate", "legend"],
    "no character": ["{unit: hands, warlord: true}"],
    "an epic hero as warlord": ["{unit: legend, warlord: true}", "captain"],
    "a free enhancement": [
        "{unit: captain, warlord: true, enhancement: expert-breacher}",
        TEN_HANDS,
        TEN_HANDS,
    ],
    "a noted weapon": [f"{{{TRADEMARK}, enhanced_weapon: pistol}}"],
    "options by size": [CAPTAIN, "{unit: hands, models: 10, wargear: {flamer: 1, cutter: 1}}"],
}

# Each with its code, and the unit at fault from 1; 0 for the whole patrol.
REFUSED = {
    "501 points": ([CAPTAIN, TEN_HANDS, TEN_HANDS, "mate"], "patrol-over-points", 0),
    "another faction": ([CAPTAIN, "raiders"], "wrong-faction", 2),
    "an unlisted unit": ([CAPTAIN, "cook"], "not-on-list", 2),
    "an unlisted size": ([CAPTAIN, "{unit: hands, models: 7}"], "not-on-list", 2),
    "one too many": ([CAPTAIN, *["hands"] * 4], "too-many-units", 5),
    "too many, and so too dear": ([CAPTAIN, *["hands"] * 5], "too-many-units", 5),
    "over a shared limit": ([CAPTAIN, "mate", "mate", "legend"], "too-many-units", 4),
    "an epic hero twice": ([CAPTAIN, "legend", "legend", "mate"], "epic-hero-twice", 3),
    "no warlord": (["captain"], "wrong-warlord", 0),
    "two warlords": ([CAPTAIN, "{unit: mate, warlord: true}"], "wrong-warlord", 2),
    "a trooper over a character": (["mate", "{unit: hands, warlord: true}"], "wrong-warlord", 2),
    "an enhancement on another model": (
        [CAPTAIN, "{unit: mate, enhancement: expert-breacher}"],
        "enhancement-not-allowed",
        2,
    ),
    "an enhancement on a trooper": (
        ["{unit: hands, warlord: true, enhancement: expert-breacher}"],
        "enhancement-not-allowed",
        1,
    ),
    "an enhancement on an epic hero": (
        ["{unit: legend, warlord: true, enhancement: expert-breacher}"],
        "enhancement-not-allowed",
        1,
    ),
    "another faction's enhancement": (
        ["{unit: captain, warlord: true, enhancement: parrot}"],
        "enhancement-not-allowed",
        1,
    ),
    "no weapon noted": ([f"{{{TRADEMARK}}}"], "missing-key", 1),
    "a melee weapon noted": ([f"{{{TRADEMARK}, enhanced_weapon: sword}}"], "wrong-value", 1),
    "the only gun given up": (
        [f"{{{TRADEMARK}, enhanced_weapon: pistol, wargear: {{axe: 1}}}}"],
        "enhancement-not-allowed",
        1,
    ),
    "a weapon noted for nothing": (
        ["{unit: captain, warlord: true, enhanced_weapon: pistol}"],
        "wrong-value",
        1,
    ),
    "two of one option": (
        [CAPTAIN, "{unit: hands, wargear: {flamer: 1, cutter: 1}}"],
        "wargear-not-allowed",
        2,
    ),
    "no such option": ([CAPTAIN, "{unit: hands, wargear: {rifle: 1}}"], "wargear-not-allowed", 2),
    "one id twice": (
        [CAPTAIN, "{unit: hands, id: red}", "{unit: hands, id: red}"],
        "duplicate-key",
        3,
    ),
}


@pytest.mark.parametrize("case", LEGAL)
def test_a_legal_patrol(check, case):
    assert check(with_roster("\n".join(LEGAL[case]))).diagnostics == []


@pytest.mark.parametrize("case", REFUSED)
def test_one_mistake_is_refused_once_at_its_line(check, case):
    units, code, at_fault = REFUSED[case]
    found = check(with_roster("\n".join(units))).diagnostics
    assert [(one["code"], one["line"]) for one in found] == [(code, 4 + at_fault)]


def test_the_hint_for_too_many_points_names_the_cheapest_cut(check):
    (found,) = check(with_roster("\n".join(REFUSED["501 points"][0]))).diagnostics
    assert found["hint"] == "without `mate` it would cost 500"


def test_options_replace_what_the_right_models_carry(load):
    units = f"{CAPTAIN}\nhands\n{{unit: hands, models: 10, wargear: {{flamer: 2}}}}"
    project = load(with_roster(units))
    patrol = project.apply(muster, project.documents(Roster)[0])
    assert [(squad.id, squad.size, squad.points) for squad in patrol.squads] == [
        ("captain", 1, 100),
        ("hands", 5, 100),
        ("hands-2", 10, 200),
    ]
    assert [model.carries for model in patrol.squads[2].models] == [
        ("knife",),
        *[("flamer", "knife")] * 2,
        *[("rifle", "knife")] * 7,
    ]


def test_each_bundled_faction_has_a_legal_patrol_of_500_points(bundled):
    rosters = bundled.documents(Roster)
    patrols = [bundled.apply(muster, roster) for roster in rosters]
    assert {(one.faction.id, one.points) for one in patrols if not one.detachment} == {
        ("lantern-watch", 500),
        ("bilge-court", 500),
    }
