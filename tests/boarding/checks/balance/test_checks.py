import pytest

from tests.boarding.checks.balance.samples import SOLID_WALL, mission

WALLED = {6: SOLID_WALL}
CELL = {
    2: "+---+   .   .   .   .   .   .",
    3: "| 3 |         1",
    4: "+---+   .   .   .   .   .   .",
}
TEXT_RULE = "rules: [{name: Cutters, text: Units may cut through walls.}]"


def said(result):
    return " | ".join(one["message"] for one in result.diagnostics)


def test_a_sound_symmetric_mission_is_clean(check):
    assert check(mission("symmetric: true")).codes == []


def test_a_marker_that_nobody_reaches_is_an_error_at_the_marker(check):
    text = mission(rows=CELL)
    result = check(text)
    assert result.codes == ["cut-off"]
    problem = result.diagnostics[0]
    assert text.splitlines()[problem["line"] - 1][problem["column"] - 1] == "3"


def test_a_gap_too_narrow_for_a_base_is_no_way_in(check):
    result = check(mission(rows={6: "x---+---+---+---+---+---+---+"}))
    assert result.codes == ["out-of-reach"] * 2


def test_a_marker_beside_an_inaccessible_region_can_be_held_from_outside(check):
    rule = "rules: [{apply: {inaccessible: z}}]"
    assert (
        check(mission(rule, rows={3: "  z           1"}, layout="markers: {3: [0.8, 1.5]}")).codes
        == []
    )
    wide = {1: "  z   z       a", 3: "  z3  z       1", 5: "  z   z"}
    assert check(mission(rule, rows=wide)).codes == ["cut-off"]


def test_a_wall_keeps_each_side_from_the_far_marker(check):
    result = check(mission(rows=WALLED))
    assert said(result) == (
        "the Attacker can never reach marker `2` | the Defender can never reach marker `1`"
    )


@pytest.mark.parametrize(
    ("fields", "layout"),
    [
        (TEXT_RULE, ""),
        ("rules: [{apply: {link: [a, d]}}]", ""),
        ("rules: [{when: start-of-round, do: {breach: weak}}]", "walls: {weak: [1.5, 3]}"),
    ],
)
def test_a_rule_can_make_a_way(check, fields, layout):
    assert check(mission(fields, rows=WALLED, layout=layout)).codes == []


def test_a_wall_that_nothing_breaches_is_no_way(check):
    assert "out-of-reach" in check(mission(rows=WALLED, layout="walls: {weak: [1.5, 3]}")).codes


def test_a_one_way_link_serves_one_side(check):
    result = check(mission("rules: [{apply: {link: [a, d], one_way: true}}]", rows=WALLED))
    assert said(result) == "the Defender can never reach marker `1`"


def test_a_one_sided_hatchway_leaves_the_other_side_waiting(check):
    rule = "rules: [{apply: {hatchways: all, operated_by: defender}}]"
    assert said(check(mission(rule))) == (
        "the Attacker can never reach marker `2`, unless the Defender opens a hatchway"
    )
    assert check(mission(rule, "silence: {out-of-reach: it is a trap}")).codes == []


def test_an_entry_zone_that_is_walled_in_is_one_error(check):
    rows = {**CELL, 3: "| a |         1"}
    result = check(mission("symmetric: true", rows=rows))
    assert result.codes == ["cut-off"]
    assert "[0.5, 1.5]" in said(result)


def test_an_entry_zone_that_the_enemy_cannot_reach(check):
    rows = {**WALLED, 9: "", 7: "  b"}
    text = mission("rules: [{apply: {link: [b, a], one_way: true}}]", rows=rows)
    assert "the Attacker can never reach the Defender's entry zone" in said(check(text))


@pytest.mark.parametrize(
    ("at", "solid"),
    [("[1.5, 3]", "a wall"), ("[3.5, 3]", "a closed hatchway"), ("[0.1, 3.1]", "a pillar")],
)
def test_a_marker_inside_a_solid(check, at, solid):
    result = check(mission("symmetric: true", layout=f"markers: {{3: {at}}}"))
    assert said(result) == f"marker `3` is inside {solid}"


@pytest.mark.parametrize(
    ("zones", "codes"),
    [
        ("{attacker: a, defender: [d, e]}", ["entry-zones-overlap"]),
        ("{attacker: [a, e], defender: d}", ["entry-zones-overlap"]),
        (
            "{attacker: {region: a, only: deployment}, defender: [d, {region: e, only: reserves}]}",
            [],
        ),
    ],
)
def test_entry_zones_overlap_only_if_they_are_used_at_once(check, zones, codes):
    assert check(mission(rows={1: "              ae"}, zones=zones)).codes == codes


def test_an_inaccessible_entry_zone_holds_no_unit(check):
    assert check(mission("rules: [{apply: {inaccessible: a}}]")).codes == ["no-room-to-enter"]


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        ({9: "          2"}, "the marker at"),
        ({11: "          d   d"}, "the Defender's entry zone at [2.5, 5.5] has no twin"),
        ({4: "+---+   .   .   .   .   .   ."}, "the wall at [0.5, 2] has no twin at [0.5, 4]"),
    ],
)
def test_a_mission_declared_symmetric_that_is_not(check, rows, problem):
    result = check(mission("symmetric: true", rows=rows))
    assert result.codes == ["map-not-symmetric"]
    assert problem in said(result)
    assert check(mission(rows=rows)).codes == []


def test_an_even_mission_in_which_one_side_is_always_first(check):
    rows = {9: "", 5: "              2"}
    assert said(check(mission("even: true", rows=rows))) == (
        "this mission claims to be even, but the Attacker reaches the markers in rounds 1, 1, "
        "and the Defender in rounds 3, 3"
    )
    assert check(mission("even: true", TEXT_RULE, rows=rows)).codes == []


def test_an_even_mission_may_trade_distance_for_points(check):
    scoring = "scoring: [standard, {when: end-of-battle, if: {control: 1}, vp: 20, to: defender}]"
    assert check(mission("even: true", scoring)).codes == ["uneven-mission"]
    assert check(mission("even: true", scoring, rows={9: "", 5: "              2"})).codes == []


def test_the_places_that_rules_name_must_be_symmetric_too(check):
    rule = "rules: [{when: end-of-round, do: {mortal_wounds: 1, to: %s}}]"
    rows = {5: "  p", 7: "  q"}
    one = check(mission("symmetric: true", rule % "p", rows=rows))
    assert "a rule's zone at [0.5, 2.5] has no twin at [0.5, 3.5]" in said(one)
    both = rule.replace("do:", "for_each: {r: {region: [p, q]}}, do:") % "r"
    assert check(mission("symmetric: true", both, rows=rows)).codes == []


def test_a_head_start_leaves_evenness_unproven(check):
    rule = (
        "rules: [{side: defender, when: start-of-battle, choose: {scout: {unit: friendly}}, "
        "do: {move: 12, unit: scout}}]"
    )
    assert check(mission("even: true", rule, rows={9: "", 5: "              2"})).codes == []


def test_a_wall_that_one_side_breaches_is_no_way_for_the_other(check):
    rule = "rules: [{side: attacker, when: start-of-your-turn, do: {breach: weak}}]"
    result = check(mission(rule, rows=WALLED, layout="walls: {weak: [1.5, 3]}"))
    assert said(result).startswith("the Defender can never reach marker `1`, unless")
