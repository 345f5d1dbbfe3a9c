import re

import pytest

from deckwright.core.resources import PACKAGE
from deckwright.gears.bots.stand_ins import PACK
from tests.gears.checks.missions import mission

ONE_GAME = "--games", 1, "--players", 1, "--workers", 1


def parts(report):
    return {one["for"]: one["stand_in"] for one in report["stand_ins"] if one["for"]}


def played(deckwright, *more, **fields):
    files = {"it.yaml": mission(**fields)}
    return deckwright("playtest", "it.yaml", *ONE_GAME, *more, files=files)


def test_the_stand_ins_are_sound(deckwright):
    assert deckwright("check", PACKAGE / PACK).json["diagnostics"] == []


def test_the_bundled_example_plays_as_it_stands_and_names_its_stand_ins_first(deckwright):
    result = deckwright("playtest", "dead-air", *ONE_GAME, files={}, text=True)
    first, second, *_ = result.out.split("\n")
    assert result.status == 0 and "compare versions and do not predict a table" in first
    assert second == "  Enemies   gnawer as wretch, stalker as drone, lobber as boomer"
    assert "overpass as tile-1a" in result.out and "market-square as tile-17a" in result.out


def test_a_replay_says_which_card_played_a_listed_one(deckwright):
    result = deckwright("playtest", "dead-air", "--players", 1, "--replay", 1, files={})
    replay = result.json["replay"]
    drawn = {line["text"] for line in replay["log"] if line["text"].startswith("AI card")}
    roles = {f"AI card: {one['for']}, played by {one['stand_in']}" for one in replay["stand_ins"]}
    assert drawn and drawn <= roles


@pytest.mark.parametrize(
    "enemies",
    [
        {"a": "ticker", "b": "theron-guard", "c": "kantus"},
        {"a": "wretch", "b": "boomer", "c": "berserker"},
    ],
)
def test_each_listed_enemy_acts_under_its_own_name(deckwright, enemies):
    files = {
        "it.yaml": mission(
            enemies=enemies,
            general_ai=[3, 5, 7],
            levels=[["15a", "16b"]],
            stages=[{"objective": {"outlasted": 1}, "rules": [{"apply": "invulnerable"}]}],
        )
    }
    replay = deckwright("playtest", "it.yaml", "--players", 4, "--replay", 1, files=files)
    log = replay.json["replay"]["log"]
    acts = " ".join(one["text"] for one in log if re.search("moves|attacks", one["text"])).lower()
    assert all(enemy.replace("-", " ") in acts for enemy in enemies.values())
    assert not re.search("gnawer|lobber|warden|fizzler|mender|breaker", acts)


def test_a_stand_in_is_chosen_in_a_line_and_brings_its_ai_cards(deckwright):
    chosen = {"drone": "warden", "1A": "chapel"}  # as on the card
    report = played(deckwright, stand_ins=chosen, levels=[["1a"]]).json["playtest"]
    assert parts(report).items() >= {"drone": "warden", "tile-1a": "chapel"}.items()
    assert parts(report)["ai-12"].startswith("warden-")


@pytest.mark.parametrize(
    ("chosen", "words"),
    [({"dorne": "warden"}, "did you mean `drone`"), ({"drone": "chapel"}, "`stalker`")],
)
def test_check_finds_a_wrong_choice(deckwright, chosen, words):
    files = {"it.yaml": mission(stand_ins=chosen)}
    (found,) = deckwright("check", "it.yaml", files=files).diagnostics
    assert found["code"] == "unknown-reference" and words in found["hint"]


def test_a_tile_has_the_areas_that_the_mission_names(deckwright):
    def reaching(area):
        stages = [{"objective": {"reached": {"location": "1a", "area": area}}}]
        return played(deckwright, levels=[["1a"]], stages=stages)

    assert parts(reaching("e").json["playtest"])["tile-1a"] == "loading-bay"
    (found,) = reaching("z").json["diagnostics"]
    assert found["code"] == "unplayable" and "has no area `z`" in found["message"]


def test_a_chosen_tile_needs_a_place_for_equipment(deckwright):
    result = played(deckwright, levels=[["1a"]], stand_ins={"1a": "courtyard"})
    assert (result.status, result.codes) == (1, ["unplayable"])


def test_stand_ins_never_print(deckwright, tmp_path):
    files = {"it.yaml": mission(stand_ins={"drone": "warden"})}
    assert deckwright("build", "it.yaml", "--only", "site", files=files).status == 0
    pages = "".join(page.read_text("utf-8") for page in (tmp_path / "build").rglob("*.html"))
    assert "Drone" in pages and not re.search("warden|gnawer|overpass|anvil", pages, re.I)


def test_a_private_pack_plays_from_the_first_number_on(deckwright, tmp_path):
    assert deckwright("new", "pack", "--for", "retail-box", files={}).status == 0
    assert deckwright("check", "my-box").json["diagnostics"] == []
    assert (tmp_path / "my-box/.gitignore").read_text() == "*\n"
    blank = played(deckwright, "--with", "my-box").json["playtest"]
    assert blank["results"] == played(deckwright).json["playtest"]["results"]

    sheet = tmp_path / "my-box/enemies.csv"
    sheet.write_text(sheet.read_text("utf-8").replace(",drone,,,,", ",drone,4,2,1,5"), "utf-8")
    report = played(deckwright, "--with", "my-box").json["playtest"]
    assert "drone" not in parts(report) and parts(report)["wretch"] == "gnawer"
    assert parts(report)["ai-12"].startswith("stalker-")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (["new", "pack", "--for", "drone"], "no box `drone`"),
        (["new", "mission", "--for", "retail-box"], "--for starts a pack"),
        (["playtest", "dead-air", "--with", "."], "has no deckwright.yaml"),
    ],
)
def test_a_wrong_call(deckwright, call, words):
    result = deckwright(*call, files={}, text=True)
    assert result.status == 2 and words in result.err
