"""`deckwright playtest`, on a skirmish small enough to play often."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.boarding.bots.skirmish import kit_of

SIDES = "attacker", "defender"
ONE = "--games", 1, "--workers", 1, "--bot", "random"
MISSION = """
name: <b>Raid</b>
first_turn: defender
starting_vp: {defender: 3}
rules:
  - {name: Fog, text: Nobody sees far.}
  - {name: Supplies, when: start-of-your-command-phase, do: {cp: 1}}
  - {name: Too late, when: start-of-round, if: {round: 3}, do: {cp: 1}, side: attacker}
  - {name: Weak, side: underdog, when: start-of-battle, do: {cp: 1}}
scoring:
  - {name: Dawn, when: start-of-round, to: attacker, rounds: 2+, vp: 7}
  - {name: Toll, when: end-of-your-turn, to: defender, rounds: 3, vp: 2, drain: true}
  - {name: Prize, when: end-of-battle, if: {control: 1}, vp: 1}
  - {name: Style, text: The better painted army gains 5 VP.}
"""
DEAR = """
kind: boarding/stratagem
id: dear
cost: 9
when: start-of-battle
do: {cp: 1}
"""


@pytest.fixture
def raid(write, deckwright):
    kit_of(write, MISSION, cards=[DEAR])
    return lambda *flags, **how: deckwright("playtest", "raid.yaml", *flags, **how)


def test_the_figures_are_those_of_the_battles(raid):
    report = raid("--games", 3, "--workers", 1, "--seed", 5).json["playtest"]
    (row,) = report["results"]
    assert (row["attacker"], row["defender"], report["games"]) == ("patrol", "patrol", 3)
    assert (row["won"], row["drawn"], row["stalled"]) == ({"attacker": 3, "defender": 0}, 0, 0)
    assert row["seeds"]["attacker"] == [5, 6, 7]
    assert row["interval"]["attacker"] == [0.4385, 1.0]
    assert (row["first_turn"]["won"], row["first_turn"]["defender"]["decided"]) == (0, 3)
    assert row["vp_by_round"] == {"attacker": [0, 7, 5], "defender": [0, 0, 2]}
    dawn, toll, prize = row["vp_by_line"]
    assert (dawn["vp"], toll["vp"]) == ({"attacker": 14}, {"defender": 2})
    assert prize["vp"] == row["vp_at_the_end"]
    marker = row["markers"]["1"]
    assert sum(marker["turns"].values()) == 3 * 6
    assert {side: marker["at_the_end"][side] for side in SIDES} == prize["scored_in"]
    for side in SIDES:
        fallen = sum(map(sum, report["maps"]["fell"][side]))
        assert fallen / 3 == pytest.approx(row["models_lost"][side], abs=0.01)
    went = report["maps"]["went"]
    assert went["attacker"][0][0] == went["defender"][0][6] == 3


def test_rules_that_were_left_out_or_never_mattered_are_named(raid):
    report = raid(*ONE).json["playtest"]
    lines = Path("raid.yaml").read_text().splitlines()
    assert [rule["name"] for rule in report["left_out"]] == ["Fog", "Style"]
    assert all(rule["name"] in lines[rule["line"] - 1] for rule in report["left_out"])
    assert "dear" in report["never_mattered"]
    assert not {"rule-1", "rule-2", "rule-4"} & set(report["never_mattered"])
    text = raid(*ONE, text=True).out
    assert text.startswith("2 text-only rules were left out")
    assert "measures a bot" in text and "the rules for one were not tried" in text
    assert text.split("\n\n")[-1].startswith("Findings\n")


def test_the_result_does_not_depend_on_the_workers(raid):
    flags = "--games", 4, "--bot", "sensible,random", "--workers"
    assert raid(*flags, 3).json == raid(*flags, 1).json


def test_a_replay_is_the_battle_that_the_report_counted(raid):
    (row,) = raid(*ONE, "--seed", 9).json["playtest"]["results"]
    replay = raid("--bot", "random", "--replay", 9).json["replay"]
    assert (replay["vp"], row["seeds"][replay["winner"]]) == (row["vp"], [9])
    assert "The Attacker scores 7 VP: Dawn." in [line["text"] for line in replay["log"]]


def test_a_stall_is_shown_with_its_reason(write, deckwright, monkeypatch):
    kit_of(write)
    monkeypatch.setattr("deckwright.boarding.bots.match._MOST_STEPS", 12)
    call = "playtest", "raid.yaml", *ONE
    report = deckwright(*call, "-o", "out").json["playtest"]
    (row,) = report["results"]
    assert (row["stalled"], report["never_mattered"]) == (1, [])
    assert row["stalls"][0]["reason"] in deckwright(*call, text=True).out
    assert [finding["topic"] for finding in report["findings"]] == ["stalls"]
    replay = deckwright(*call, "--replay", 1, "-o", "out", "--script", "stall.yaml")
    assert (replay.status, replay.json["replay"]["result"]) == (0, "stalled")


def test_a_unit_that_fits_in_no_entry_zone_is_named(write, deckwright):
    kit_of(write, base=40, models=10)
    report = deckwright("playtest", "raid.yaml", *ONE).json["playtest"]
    assert report["results"][0]["never_arrived"] == {"guards": 1, "defender-guards": 1}
    assert "plays without `guards`" in report["findings"][0]["text"]


def test_the_pictures_keep_an_author_s_text_as_text(raid):
    assert raid(*ONE, "-o", "out").status == 0
    files = sorted(Path("out/playtest/en").iterdir())
    assert len(files) == 9
    for file in files:
        words = " ".join(ElementTree.parse(file).getroot().itertext())
        assert "<b>Raid</b>" in words and "2 text-only rules" in words
