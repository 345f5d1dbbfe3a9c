import re
from xml.etree import ElementTree

import pytest

from tests.gears.checks.missions import with_starter

SKIRMISH = with_starter(name="<b>Raid</b>")
FEW = "--games", 4, "--workers", 1


def test_the_report_covers_each_number_of_players(deckwright):
    report = deckwright("playtest", "raid", *FEW, "--seed", 7, files=SKIRMISH).json["playtest"]
    assert (report["mission"], report["seed"], report["games"]) == ("raid", 7, 4)
    assert [row["players"] for row in report["results"]] == [1, 2, 3, 4]
    for row in report["results"]:
        assert row["won"] + row["lost"] + row["stalled"] == 4
        assert row["interval"][0] <= row["win_rate"] == row["won"] / 4 <= row["interval"][1]
        assert sum(row["lost_in_stage"]) == row["lost"]
        assert sorted(seed for seeds in row["seeds"].values() for seed in seeds) == [7, 8, 9, 10]
    assert "mender" in report["never_mattered"]
    assert "service-rifle" not in report["never_mattered"]


def test_the_result_does_not_depend_on_the_workers(deckwright):
    call = "playtest", "raid", "--games", 4, "--players", "1,2", "--workers"
    assert deckwright(*call, 3, files=SKIRMISH).json == deckwright(*call, 1).json


def test_a_replay_is_the_game_that_the_report_counted(deckwright):
    flags = "--players", 3, "--bot", "random"
    (row,) = deckwright("playtest", "raid", *FEW, *flags, files=SKIRMISH).json["playtest"][
        "results"
    ]
    for result, seeds in row["seeds"].items():
        for seed in seeds:
            replay = deckwright("playtest", "raid", *flags, "--replay", seed).json["replay"]
            assert (replay["result"], replay["log"][-1]["turn"]) == (result, replay["turns"])
    text = deckwright("playtest", "it.yaml", "--replay", 1, text=True).out
    assert "\nSet-up\n" in text and "\nTurn 1\n" in text


def test_text_only_rules_come_first_then_that_it_is_a_bot(deckwright):
    files = with_starter(rules=[{"text": "Nobody may talk."}])
    lines = deckwright("playtest", "raid", *FEW, files=files, text=True).out.split("\n")
    assert lines[0].startswith("1 text-only rule was left out")
    assert lines[1].startswith("  raid (it.yaml:")
    assert lines[4].startswith("This measures a bot, not people.")


def test_stalled_games_are_counted_and_their_seeds_given(deckwright):
    stage = {"objective": {"survived": 99}, "rules": [{"apply": ["invulnerable"]}]}
    stages = [stage, stage | {"objective": {"survived": 98}}]
    rules = [
        {"when": "start-of-turn", "for_each": {"it": {"enemy": "any"}}, "do": {"remove": "it"}}
    ]
    files = with_starter(stages=stages, rules=rules)
    flags = "--games", 2, "--players", 1, "--workers", 1
    out = deckwright("playtest", "raid", *flags, files=files, text=True).out
    assert "Stalled with 1 player: 2 in stage 2 (seeds 1, 2)." in out
    assert "To read a stalled game: deckwright playtest raid --players 1 --replay 1" in out


def test_charts_are_written_and_keep_names_as_text(deckwright, tmp_path):
    assert deckwright("playtest", "raid", *FEW, "-o", "out", files=SKIRMISH).status == 0
    charts = sorted((tmp_path / "out/playtest/en").iterdir())
    assert [chart.stem for chart in charts] == ["raid-endings", "raid-length", "raid-win-rate"]
    for chart in charts:
        words = "".join(ElementTree.parse(chart).getroot().itertext())
        assert "<b>Raid</b>" in words and "not by people" in words


def test_the_report_says_what_lost_the_games(deckwright):
    doom = {"when": "end-of-turn", "do": {"deal_wounds": 9, "to": "you"}}
    stages = [{"objective": {"survived": 9}, "rules": [doom]}]
    call = "playtest", "raid", *FEW, "--players", 1
    (row,) = deckwright(*call, files=with_starter(stages=stages)).json["playtest"]["results"]
    top = row["losses"]["cards"][0]
    assert (top["sort"], top["stage"], top["last_blows"]) == ("rule", 1, 4)
    assert re.search(r"a rule of stage 1 +\d+% +100%", deckwright(*call, text=True).out)

    stages[0]["rules"] = [{"when": "end-of-turn", "do": "lose"}]
    (row,) = deckwright(*call, files=with_starter(stages=stages)).json["playtest"]["results"]
    assert row["losses"]["by_rule"] == 4
    assert not any(one["last_blows"] for one in row["losses"]["enemies"])


@pytest.mark.parametrize("other", ["old", "old/it.yaml", "it.bak", "new/lost.yaml", "lost"])
def test_two_versions_are_compared_on_the_same_seeds(deckwright, other):
    won = with_starter(stages=[{"objective": {"survived": 1}}])
    lose = {
        "stages": [{"objective": {"survived": 2}}],
        "rules": [{"when": "end-of-turn", "do": "lose"}],
    }
    lost = with_starter(**lose)
    files = {f"new/{name}": text for name, text in won.items()}
    files |= {f"old/{name}": text for name, text in lost.items()}
    files |= {
        "it.bak": lost["it.yaml"],
        "new/lost.yaml": with_starter(id="lost", **lose)["it.yaml"],
    }
    call = "playtest", "raid", "new", *FEW, "--players", 2, "--against", other
    (row,) = deckwright(*call, files=files).json["playtest"]["against"]["results"]
    assert (row["series"], row["this"]["won"], row["against"]["won"]) == ("2 players", 4, 0)
    assert (row["difference"], row["verdict"], row["seeds"]) == (1, "higher", [1, 2, 3, 4])


def test_a_mission_is_no_different_from_itself(deckwright):
    call = "playtest", "raid", *FEW, "--players", 1, "--against", "raid"
    assert deckwright(*call, files=SKIRMISH, text=True).out.rstrip().endswith("same results")


def test_a_mission_with_errors_is_not_played(deckwright):
    result = deckwright("playtest", "raid", files=with_starter(general_ai=[999]))
    assert (result.status, result.codes) == (1, ["ai-deck-mismatch"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["riad"], "did you mean `raid`"),
        (["raid", "--players", "5"], "from 1 to 4"),
        (["raid", "--players", "12"], "from 1 to 4"),
        (["raid", "--players", "3"], "only 2 COGs"),
        (["raid", "--players", "1,2", "--replay", "1"], "one game"),
        (["raid", "--games", "0"], "--games"),
        (["raid", "--attacker", "us"], "--attacker does not apply"),
        (["raid", "--bot", "sensible,random"], "one bot"),
        (["raid", "--script", "it.yaml"], "with --replay"),
        (["raid", "--replay", "1", "--script", "game.yaml"], "takes no --script"),
        (["raid", "--replay", "1", "-o", "out"], "takes no --output"),
        (["raid", "-o", "."], "holds source files"),
    ],
)
def test_a_wrong_call(deckwright, arguments, words):
    files = with_starter(cogs=["anvil", "fuse"])
    result = deckwright("playtest", *arguments, files=files, text=True)
    assert result.status == 2 and words in result.err


def test_the_only_mission_of_a_pack_needs_no_name(deckwright, monkeypatch, tmp_path):
    assert deckwright("playtest", *FEW, files=SKIRMISH).json["playtest"]["mission"] == "raid"
    monkeypatch.chdir(tmp_path.parent)
    assert deckwright("playtest", tmp_path, *FEW).json["playtest"]["mission"] == "raid"


@pytest.mark.parametrize("name", ["raid", "base:raid"])
def test_a_used_packs_mission_is_played_as_its_user_sees_it(deckwright, name):
    base = {f"base/{file}": text for file, text in SKIRMISH.items()}
    files = base | {
        "base/deckwright.yaml": "{format: 1, id: base, name: Base, uses: [gears-starter]}",
        "top/deckwright.yaml": "{format: 1, id: top, name: Top, uses: [../base]}",
        "top/it.yaml": "{kind: gears/enemy, id: brute, replaces: mender, health: 9, defence: 1, "
        "attack: 1}",
    }
    report = deckwright("playtest", name, "top", *FEW, "--players", 1, files=files).json
    assert report["playtest"]["mission"] == "raid"
    assert "brute" in report["playtest"]["never_mattered"]
