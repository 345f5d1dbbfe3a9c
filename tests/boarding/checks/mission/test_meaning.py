"""What other parts read from a mission: its bounds, its passages and its score sheet."""

import pytest

from deckwright.boarding.board.grid import Edge
from deckwright.boarding.checks.mission.bounds import least_vp, most_vp
from deckwright.boarding.checks.mission.ways import ways_of
from deckwright.boarding.publish.score_sheet import tally_of

DOOR, PANEL = Edge.with_middle((3, 1.5)), Edge.with_middle((4, 4.5))
EACH_MARKER = "for_each: {site: {marker: any, held_by: you}}"


@pytest.mark.parametrize(
    ("scoring", "attacker", "defender"),
    [
        ("standard", 60, 60),
        ("standard, {when: end-of-battle, if: {open: door}, vp: 45, to: attacker}", 90, 60),
        (f"{{when: end-of-turn, rounds: 4+, {EACH_MARKER}, vp: 3}}", 24, 24),
        ("{when: enemy-unit-destroyed, vp: 5, most: 20}", 20, 20),
        ("{when: end-of-battle, outcomes: [{if: {control: 1}, vp: 30}, {vp: 10}]}", 30, 30),
        ("standard, {text: Ask the host., to: defender}", 60, None),
    ],
)
def test_most_vp(mission, scoring, attacker, defender):
    assert most_vp(*mission(f"scoring: [{scoring}]")) == {
        "attacker": attacker,
        "defender": defender,
    }


def test_drained_vp_come_out_of_what_the_other_side_has(mission):
    drain = f"scoring: [{{when: end-of-round, {EACH_MARKER}, vp: 10, drain: true, to: attacker}}]"
    made = mission("starting_vp: {defender: 40}", drain)
    assert most_vp(*made) == {"attacker": 40, "defender": 40}
    assert least_vp(*made) == {"attacker": 0, "defender": 0}


def test_a_one_sided_hatchway(mission):
    document, context = mission(
        "rules: [{apply: {hatchways: door, operated_by: defender, test: 3}}]"
    )
    attacker, defender = (ways_of(document, side, context) for side in ("attacker", "defender"))
    assert (attacker.locked, attacker.sealed, defender.locked) == ({DOOR}, set(), set())


def test_a_bar_that_is_not_always_there_does_not_count(mission):
    document, context = mission(
        "rules: [{while: {round: 1}, apply: [{hatchways: all, operated_by: nobody}, "
        "{inaccessible: m}]}]"
    )
    passage = ways_of(document, "attacker", context)
    assert (passage.barred, passage.inaccessible, passage.uncertain) == (set(), (), False)


def test_links_and_breaches_are_for_the_side_that_has_them(mission):
    card = "---\nkind: boarding/manoeuvre\nid: cut\nmission: it\nside: attacker\n"
    card += "choose: {section: {wall: any}}\ndo: {breach: section}\n"
    rules = "rules: [{side: defender, apply: {link: [l, m], one_way: true}}]"
    document, context = mission(rules, more=card)
    attacker, defender = (ways_of(document, side, context) for side in ("attacker", "defender"))
    assert (attacker.breachable, attacker.links, defender.breachable) == ({PANEL}, (), set())
    assert [(start.name, end.name) for start, end in defender.links] == [("l", "m")]


def test_the_score_sheet_has_a_line_for_each_way_to_score(mission):
    table = "{when: end-of-battle, outcomes: [{if: {control: 1}, vp: 30}, {vp: 10}], to: attacker}"
    document, context = mission(f"scoring: [standard, {table}]")
    lines = tally_of(document, context, context.words("en")).lines
    assert [(line.points, line.rounds, line.group, len(line.sides)) for line in lines] == [
        *[(5, (2, 3, 4, 5), None, 2)] * 3,
        (30, (), "score-4", 1),
        (10, (), "score-4", 1),
        (10, (), None, 2),
    ]
    assert not lines[-1].capped


LOCKED = "{apply: {hatchways: door, operated_by: nobody}}"
CREW = """---
kind: boarding/unit
id: cutters
models: {cutter: {move: 6, toughness: 4, save: 4+}}
abilities: {torch: %s}
"""


def test_a_datasheets_ability_may_open_what_the_mission_locks(mission):
    ability = "{when: end-of-your-turn, choose: {gate: {hatchway: any}}, do: {open: gate}}"
    document, context = mission(f"rules: [{LOCKED}]", more=CREW % ability)
    assert ways_of(document, "attacker", context).locked == set()


def test_a_way_through_walls_leaves_every_place_within_reach(mission):
    document, context = mission(more=CREW % "{apply: {moves_through: walls}}")
    assert ways_of(document, "attacker", context).uncertain


def test_a_selector_that_lists_a_chosen_name_is_followed(mission):
    picks = "{first: {hatchway: door}, second: {hatchway: first}}"
    rule = f"{{when: end-of-round, choose: {picks}, do: {{open: second}}}}"
    document, context = mission(f"rules: [{LOCKED}, {rule}]")
    assert ways_of(document, "attacker", context).locked == set()
