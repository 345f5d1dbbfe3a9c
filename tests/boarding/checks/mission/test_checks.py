"""Scoring that cannot work is reported only where that is proven."""

import pytest

from deckwright.boarding.checks.mission.rules import check_rules

TEXT_RULE = "rules: [{text: Anything may happen.}]"


@pytest.fixture
def codes(load, mission_text):
    """The codes that the rules and the scoring give, without those of the map."""

    def run(*lines, more=""):
        project = load(mission_text(*lines, more=more))
        project.apply(check_rules, project.selected[0].document)
        return [one.code.name for one in project.diagnostics()]

    return run


def at_the_end(fields):
    return f"scoring: [{{when: end-of-battle, {fields}}}]"


@pytest.mark.parametrize(
    "line",
    [
        "entry_zones: {attacker: z, defender: d}",
        "must_start: {side: defender, in: z}",
        "marker_pairs: [[1, 9]]",
        at_the_end("if: {control: 9}, vp: 5"),
        at_the_end("if: {open: gate}, vp: 5"),
        at_the_end("if: {unit: unit, is: engaged}, vp: 5"),
        at_the_end("outcomes: [{if: {count: {unit: any, in: z}}, vp: 5}]"),
    ],
)
def test_naming_something_absent(codes, line):
    assert codes(line) == ["unknown-name"]


@pytest.mark.parametrize(
    "scoring",
    [
        "scoring: [{when: end-of-round, rounds: 6+, vp: 5}]",
        at_the_end("if: {round: 2}, vp: 5"),
        at_the_end("if: [{control: 1}, {control: 1, by: opponent}], vp: 5"),
        at_the_end("if: [{markers_held: 2}, {not: {markers_held: 1+}}], vp: 5"),
        at_the_end("outcomes: [{vp: 1}, {if: {control: 1}, vp: 9}]"),
        at_the_end("outcomes: [{if: {control: 1}, vp: 1}, {if: {control: [1, 2]}, vp: 9}]"),
        at_the_end(
            "outcomes: [{if: {points_lost: 100+}, vp: 1}, {if: {points_lost: 200+}, vp: 9}]"
        ),
    ],
)
def test_scoring_that_no_text_could_save(codes, scoring):
    assert codes(scoring, TEXT_RULE) == ["impossible-score"]


@pytest.mark.parametrize(
    "fields",
    [
        "if: {state: dark, of: l}",
        "for_each: {room: {region: any, is: dark}}",
        "if: {markers_held: 3+}",
        "if: [{markers_held: 2}, {markers_held: 1+, by: opponent}]",
        "if: {count: {unit: friendly, in: dark}}",
        "drain: true",
        "if: {count: {marker: any}, is: 3+}",
        "if: {points_lost: 501+}",
        "if: {state: breached, of: panel}",
        "if: {either: [{state: removed, of: 1}, {state: dark}]}",
    ],
)
def test_scoring_that_can_never_happen_unless_text_allows_it(codes, fields):
    scoring = at_the_end(f"{fields}, vp: 5")
    assert codes(scoring) == ["impossible-score"]
    assert codes(scoring, TEXT_RULE) == []


@pytest.mark.parametrize(
    "lines",
    [
        [at_the_end("outcomes: [{if: {control: [1, 2]}, vp: 9}, {if: {control: 1}, vp: 1}]")],
        [at_the_end("if: [{markers_held: 1}, {markers_held: 1+, by: opponent}], vp: 5")],
        [at_the_end("if: {count: {unit: friendly, in: [dark, l]}}, vp: 5")],
        ["scoring: [standard, {when: end-of-battle, drain: true, vp: 5, if: {control: 1}}]"],
        ["starting_vp: {attacker: 5}", at_the_end("drain: true, vp: 5, if: {control: 1}")],
    ],
)
def test_scoring_that_only_looks_impossible(codes, lines):
    assert codes(*lines) == []


@pytest.mark.parametrize(
    "rule",
    [
        "{when: start-of-round, if: {round: 6+}, do: {open: all}}",
        "{when: end-of-round, for_each: {room: {by_round: {5: l, 6: m}}}, do: {close: room}}",
    ],
)
def test_a_rule_for_a_round_that_never_comes(codes, rule):
    assert codes(f"rules: [{rule}]") == ["malformed-rule"]
    assert codes(f"rules: [{rule}]", "rounds: 6") == []
    assert codes(f"rules: [{rule}, {{text: Play may go on.}}]") == []


def test_a_hatchway_that_nothing_opens(codes):
    scoring, lock = (
        at_the_end("if: {open: door}, vp: 5"),
        "{apply: {hatchways: l, operated_by: nobody}}",
    )
    assert codes(scoring, f"rules: [{lock}]") == ["impossible-score"]
    assert codes(scoring, f"rules: [{lock}, {{when: end-of-round, do: {{open: all}}}}]") == []
    assert codes(scoring, "rules: [{apply: {hatchways: l, operated_by: defender}}]") == []


def test_a_card_of_the_mission_can_make_scoring_possible(codes):
    card = "---\nkind: boarding/stratagem\nid: dim\nmission: it\nwhen: any-phase\ndo: {set: dark}\n"
    assert codes(at_the_end("if: {state: dark}, vp: 5"), more=card) == []


def test_two_rolls_do_not_contradict_each_other(codes):
    assert codes(at_the_end("if: [{d6: 4+}, {not: {d6: 4+}}], vp: 5")) == []


def test_a_manoeuvre_that_the_scorer_cannot_make(codes):
    card = "---\nkind: boarding/manoeuvre\nid: dig\nside: defender\ndo: {cp: 1}\n"
    assert codes("scoring: [{completed: dig, vp: 5, to: attacker}]", more=card) == [
        "impossible-score"
    ]
    assert codes("scoring: [{completed: dig, vp: 5}]", more=card) == []


def test_the_standard_scoring_needs_a_second_round(codes):
    assert codes("rounds: 1") == ["impossible-score"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["starting_vp: {defender: 61}"], ["unwinnable-mission"]),
        (["starting_vp: {defender: 60}"], []),
        (["starting_vp: {defender: 61}", TEXT_RULE], []),
        (["starting_vp: {defender: 61}", "scoring: [standard, {text: Or so.}]"], []),
        (
            ["scoring: [standard, {when: end-of-round, vp: 13, to: attacker}]"],
            ["unwinnable-mission"],
        ),
        (
            [
                "starting_vp: {defender: 60}",
                "scoring: [{when: end-of-round, vp: 5, drain: true, to: attacker}]",
            ],
            ["unwinnable-mission"],
        ),
        (
            [
                "starting_vp: {defender: 60}",
                "scoring: [{when: end-of-round, vp: 6, drain: true, to: attacker}]",
            ],
            [],
        ),
    ],
)
def test_a_best_score_below_the_others_worst(codes, lines, expected):
    assert codes(*lines) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("starting_vp: {defender: 5}", ["one-sided-rule"]),
        ("must_start: {side: defender, in: m}", ["one-sided-rule"]),
        ("must_start: [{side: defender, in: m}, {side: attacker, in: l}]", []),
        ("rules: [{apply: {hatchways: door, operated_by: defender}}]", ["one-sided-rule"]),
        ("rules: [{side: underdog, when: start-of-battle, do: {cp: 1}}]", []),
        (
            "rules: [{side: attacker, apply: {inaccessible: l}}, {side: defender, apply: "
            "{inaccessible: m}}]",
            [],
        ),
        ("rules: [{side: attacker, text: Run.}]", ["one-sided-rule"]),
        (
            "rules: [{side: attacker, apply: {grant: hold-steady}}, {side: defender, text: Aim.}]",
            [],
        ),
        ("rules: [{side: attacker, apply: {grant: hold-steady}}, {text: So does the other.}]", []),
        ("scoring: [{use: standard, to: attacker}, {use: standard, to: defender}]", []),
        (
            "scoring: [{use: standard, to: attacker}, {use: standard, to: defender, vp: 6}]",
            ["one-sided-rule"] * 2,
        ),
    ],
)
def test_a_symmetric_mission_treats_both_sides_alike(codes, line, expected):
    assert codes("symmetric: true", line) == expected


@pytest.mark.parametrize(
    "score",
    [
        "{vp: 5}",
        "{when: end-of-battle}",
        "{use: standard, when: end-of-battle}",
        "{use: standard, if: {control: 1}}",
        "{when: end-of-battle, vp: 5, outcomes: [{vp: 1}]}",
        "{when: end-of-round, vp: 5, second_player_last: true}",
    ],
)
def test_scoring_with_parts_missing_or_at_odds(codes, score):
    assert codes(f"scoring: [{score}]") == ["malformed-rule"]


def test_a_state_cannot_take_the_name_of_a_place(load, mission_text):
    project = load(mission_text().replace("{dark:", "{door:"))
    assert [one.code.name for one in project.check()] == ["name-taken"]


def test_scoring_in_a_region_that_nobody_can_enter(codes):
    scoring = at_the_end("if: {count: {unit: friendly, in: l}}, vp: 5")
    assert codes(scoring, "rules: [{apply: {inaccessible: l}}]") == ["impossible-score"]
    assert codes(scoring, "rules: [{side: attacker, apply: {inaccessible: l}}]") == []


def test_a_side_needs_an_entry_zone_that_is_not_the_underdogs(codes):
    zones = "entry_zones: {attacker: {region: a, underdog: true}, defender: d}"
    assert codes(zones) == ["malformed-rule"]
    assert codes(zones, TEXT_RULE) == []
