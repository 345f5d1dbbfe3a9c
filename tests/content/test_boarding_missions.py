"""What the bundled missions promise as a set."""

import pytest

from deckwright.boarding.checks.balance.report import report_of
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.publish.mission_map import battlefield_of
from deckwright.boarding.vocabulary.in_force import own_cards
from deckwright.pipeline.shown_documents import shown


@pytest.fixture(scope="module")
def missions(bundled):
    return [one for one in bundled.documents(Mission) if one.address.pack == "boarding-missions"]


def keys(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys, value.values()))
    return set().union(*map(keys, value)) if isinstance(value, list) else set()


# Each mechanic, and the sets of keys that show a part of it in use. Every part must be used.
MECHANICS = {
    "special entry zones": [{"only"}, {"underdog"}, {"must_start"}],
    "inaccessible regions": [{"inaccessible"}],
    "regions that change state on a roll": [{"d6", "set", "limit_range", "modify"}],
    "a random region that vents": [{"random", "close", "mortal_wounds"}],
    "effects by round and region": [{"by_round"}],
    "a manoeuvre that acts elsewhere": [{"paired_with", "set"}, {"action", "completes"}],
    "special hatchways": [{"operated_by"}, {"stay"}, {"test"}, {"open"}],
    "walls to breach": [{"breach"}],
    "linked regions": [{"link"}, {"link", "one_way"}],
    "special markers": [{"marker_pairs"}, {"remove"}, {"securable"}],
    "choices, CP and early moves": [{"pick", "once"}, {"d6", "cp"}, {"move"}],
    "kinds of scoring": [
        {"held_by"},
        {"completed"},
        {"points_lost"},
        {"warlord_slain"},
        {"outcomes"},
    ],
    "VP that drain": [{"starting_vp", "drain"}],
}


def test_together_they_use_all_thirteen_mechanics(bundled, missions):
    used = [
        keys([shown(one, "en") for one in (mission, *bundled.apply(own_cards, mission))])
        for mission in missions
    ]
    unused = {
        name: part
        for name, parts in MECHANICS.items()
        for part in parts
        if not any(part <= found for found in used)
    }
    assert (len(MECHANICS), unused) == (13, {})


def test_five_are_symmetric_three_are_not_and_one_is_on_boards_apart(bundled, missions):
    assert sorted(mission.symmetric for mission in missions) == [False] * 3 + [True] * 5
    assert all(mission.even or mission.symmetric for mission in missions)
    assert sum(bundled.apply(battlefield_of, one).grid.apart for one in missions) == 1


def test_each_is_built_from_one_box_with_every_rule_as_data(bundled, missions):
    for mission in missions:
        field = bundled.apply(battlefield_of, mission)
        assert (field.kit.count("pillar-half"), field.missing) == (32, {})
        assert not any(rule.text for rule in (*mission.rules, *mission.scoring))


def test_both_sides_reach_a_marker_by_round_two_and_all_in_time_and_can_score_alike(
    bundled, missions
):
    for mission in missions:
        report = bundled.apply(report_of, mission)
        assert report.most_vp["attacker"] == report.most_vp["defender"], mission.id
        for side in SIDES:
            rounds = [route.round for route in report.survey.routes[side].values()]
            assert len(rounds) == len(report.ground.battlefield.markers), mission.id
            assert min(rounds) <= 2, mission.id
            assert max(rounds) <= mission.rounds, mission.id
