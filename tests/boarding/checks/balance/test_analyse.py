from math import hypot

import pytest

from tests.boarding.checks.balance.samples import SOLID_WALL, mission

OPEN = {6: "+---+---+---+-O-+---+---+---+"}


@pytest.fixture
def analyse(deckwright):
    def run(text, *flags):
        return deckwright("analyse", "it.yaml", *flags, files={"it.yaml": text}).json["missions"][
            "it"
        ]

    return run


def test_the_route_to_each_marker(analyse):
    markers = analyse(mission())["markers"]
    assert markers["1"]["attacker"] == {"round": 1, "inches": 1.12, "hatchways": [], "links": 0}
    assert (
        markers["2"]["attacker"]
        == markers["1"]["defender"]
        == {
            "round": 3,
            "inches": round((3.5 * 97 - 20) / 25.4, 2),
            "hatchways": [{"at": [3.5, 3], "closed": True}],
            "links": 0,
        }
    )


@pytest.mark.parametrize(
    ("rows", "move", "arrival"), [({}, 6, 3), (OPEN, 6, 2), ({}, 7, 2), ({}, 24, 2), (OPEN, 24, 1)]
)
def test_a_closed_hatchway_ends_a_move(analyse, rows, move, arrival):
    assert (
        analyse(mission(rows=rows), "--move", move)["markers"]["2"]["attacker"]["round"] == arrival
    )


def test_a_longer_way_wins_if_it_is_quicker(analyse):
    text = mission(rows={6: "+---+---+---+-H-+-O-+---+---+"})
    route = analyse(text, "--move", 16)["markers"]["2"]["attacker"]
    assert (route["round"], route["hatchways"]) == (1, [{"at": [4.5, 3], "closed": False}])
    assert analyse(text, "--move", 7)["markers"]["2"]["attacker"]["hatchways"][0]["closed"]


def test_a_hatchway_that_opens_by_the_clock_is_waited_for(analyse):
    rules = (
        "rules:\n  - apply: {hatchways: all, operated_by: nobody}\n"
        "  - {when: start-of-round, if: {round: 4}, do: {open: all}}"
    )
    assert analyse(mission(rules))["markers"]["2"]["attacker"]["round"] == 4


def test_a_link_takes_a_round(analyse):
    text = mission("rules: [{apply: {link: [a, d], one_way: true}}]", rows={6: SOLID_WALL})
    markers = analyse(text)["markers"]
    assert markers["2"]["attacker"] == {"round": 2, "inches": 1.12, "hatchways": [], "links": 1}
    assert markers["1"]["defender"] is None


def test_zones_for_reserves_are_a_round_late(analyse):
    zones = "{attacker: [a, {region: r, only: reserves}], defender: d}"
    route = analyse(mission(rows={9: "          r   2"}, zones=zones))["markers"]["2"]["attacker"]
    assert (route["round"], route["inches"]) == (2, 1.12)


def test_sight_between_entry_zones(analyse):
    (shut,), (opened,) = (analyse(mission(rows=rows))["entry_sight"] for rows in ({}, OPEN))
    assert (shut["attacker"], shut["defender"]) == ([3.5, 0.5], [3.5, 5.5])
    assert (shut["closed_hatchways"], opened["closed_hatchways"]) == ([[3.5, 3]], [])
    assert analyse(mission(rows={1: "  a", 11: "  d"}))["entry_sight"] == []


def test_the_longest_lane_of_an_empty_board_is_its_diagonal(analyse):
    lanes = analyse(mission(rows={6: ".   .   .   .   .   .   .   ."}))["fire_lanes"]
    assert [lane["inches"] for lane in lanes[:2]] == [round(hypot(704, 607) / 25.4, 2)] * 2
    assert lanes[2]["inches"] < lanes[1]["inches"]


@pytest.mark.parametrize(("wall", "is_hatchway"), [("-H-", True), ("   ", False)])
def test_the_only_way_through_is_a_chokepoint(analyse, wall, is_hatchway):
    report = analyse(mission(rows={6: f"+---+---+---+{wall}+---+---+---+"}))
    assert report["chokepoints"] == [
        {
            "at": [3.5, 3],
            "hatchway": is_hatchway,
            "delays": [
                {"side": "attacker", "marker": "2", "rounds": None},
                {"side": "defender", "marker": "1", "rounds": None},
            ],
        }
    ]


def test_a_hatchway_with_a_good_way_round_is_no_chokepoint(analyse):
    assert analyse(mission(rows={6: "+---+---+-H-+-H-+-H-+---+---+"}))["chokepoints"] == []


def test_deep_strike_and_most_vp(analyse):
    report = analyse(mission())
    attacker, defender = report["deep_strike"].values()
    assert (attacker["markers"], defender["markers"]) == (["1"], ["2"])
    assert 0.5 < attacker["share"] == defender["share"] < 0.65
    assert report["most_vp"] == {"attacker": 60, "defender": 60}


def test_the_terminal_shows_a_table(deckwright):
    lines = deckwright(
        "analyse", "it.yaml", files={"it.yaml": mission()}, text=True
    ).out.splitlines()
    assert '    2       attacker  3      12.58"    [3.5, 3] closed' in lines


def test_overlays_are_written_and_stale_ones_removed(deckwright, tmp_path):
    def written(text):
        flags = ("-o", "out", "--lang", "en,fr")
        files = deckwright("analyse", "it.yaml", *flags, files={"it.yaml": text}).json["files"]
        found = (tmp_path / "out").glob("balance/*/*.svg")
        assert sorted(file.relative_to(tmp_path / "out").as_posix() for file in found) == files
        return files

    assert len(written(mission())) == 14
    assert "balance/fr/it.entry-sight.svg" not in written(mission(rows={1: "  a", 11: "  d"}))


def test_the_source_folder_is_refused(deckwright):
    result = deckwright("analyse", "it.yaml", "-o", ".", files={"it.yaml": mission()})
    assert (result.status, result.codes) == (2, ["bad-output-folder"])


def test_a_rule_can_forbid_deep_strike(analyse):
    everywhere = analyse(mission("rules: [{side: attacker, apply: {cannot: deep-strike}}]"))
    assert [side["share"] > 0 for side in everywhere["deep_strike"].values()] == [False, True]
    rule = "rules: [{for_each: {it: {unit: any, in: z}}, apply: {cannot: deep-strike}}]"
    landing = analyse(mission(rule, layout="regions: {z: {from: [2, 0], to: [5, 3]}}"))
    assert [side["markers"] for side in landing["deep_strike"].values()] == [[], ["2"]]


def test_bare_boards_set_apart_with_no_marker(deckwright):
    text = (
        "kind: boarding/layout\nid: deck\nboards: {down: 2, apart: true}\npieces: []\n"
        "regions: {a: [[0, 0]], d: [[6, 12]]}\n---\n"
        "kind: boarding/mission\nid: it\nlayout: deck\nentry_zones: {attacker: a, defender: d}\n"
        "scoring: [{when: end-of-battle, if: {warlord_slain: opponent}, vp: 10}]\n"
    )
    result = deckwright("analyse", "it.yaml", "-o", "out", files={"it.yaml": text})
    report = result.json["missions"]["it"]
    assert result.codes == ["cut-off"] * 2
    assert (report["markers"], report["entry_sight"], report["chokepoints"]) == ({}, [], [])


def test_an_arrival_after_the_last_round_is_marked(deckwright):
    files = {"it.yaml": mission().replace("entry_zones:", "rounds: 2\nentry_zones:")}
    assert "attacker  3 (too late)" in deckwright("analyse", "it.yaml", files=files, text=True).out
