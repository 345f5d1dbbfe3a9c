import pytest

from tests.gears.checks.missions import MANIFEST

# A die decides each turn, and nothing else can: 5 in 6 games outlast one more turn.
COUNTDOWN = """\
# Keep this comment.
kind: gears/mission
id: raid
enemies: {a: gnawer}
levels: [{locations: [checkpoint-location], spawns: false}]
rules:
  - {apply: {forbid: spawns}}
  - {when: start-of-turn, if: {roll: omen}, do: lose}
stages:
  - objective: {survived: 9}  # and this one
"""
ALONE = "--players", 1, "--workers", 1, "--bot", "random"


def tuned(deckwright, *more, text=COUNTDOWN):
    files = {"deckwright.yaml": MANIFEST, "it.yaml": text.encode()}
    return deckwright("tune", "raid", *ALONE, *more, files=files)


def test_the_change_is_shown_and_only_written_on_request(deckwright, tmp_path):
    call = "--games", 400, "--target", "69%", "--vary", "turns"
    report = tuned(deckwright, *call).json["tune"]
    (row,) = report["results"]
    (change,) = row["changes"]
    assert (change["from"], change["to"], change["line"]) == (9, 2, 10)  # (5/6)² is 69%
    assert report["games"] <= 400 and row["after"]["games"] == 100
    assert "+  - objective: {survived: [2, 9, 9, 9]}  # and this one\n" in report["diff"]
    assert (tmp_path / "it.yaml").read_text() == COUNTDOWN

    windows = COUNTDOWN.replace("\n", "\r\n")
    assert tuned(deckwright, *call, "--write", text=windows).json["files"] == ["it.yaml"]
    assert (tmp_path / "it.yaml").read_bytes() == windows.replace(" 9}", " [2, 9, 9, 9]}").encode()

    again = deckwright("playtest", "raid", *ALONE, "--games", 100, "--seed", report["fresh_seed"])
    assert again.json["playtest"]["results"][0]["won"] == row["after"]["won"]


def test_a_mark_says_what_varies_and_how_far(deckwright):
    marked = COUNTDOWN.replace("# and this one", "# tune: 7-12")
    out = tuned(deckwright, "--games", 200, "--target", 80, text=marked).json["tune"]
    (row,) = out["results"]
    assert (out["varied"], out["reached"], row["verdict"]) == (["turns"], False, "out-of-reach")
    assert [change["to"] for change in row["changes"]] == [7]


def test_a_mark_on_a_line_that_cannot_vary_is_an_error_there(deckwright):
    result = tuned(deckwright, text=COUNTDOWN.replace("id: raid", "id: raid # tune"))
    (found,) = result.diagnostics
    assert (result.status, found["line"], found["column"]) == (1, 3, 10)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--target", "100"], "from 1 to 99"),
        (["--target", "nan"], "from 1 to 99"),
        (["--vary", "vp"], "`vp` cannot vary here"),
        (["--vary", "spawns"], "try --vary turns,reinforcements"),
    ],
)
def test_a_wrong_call(deckwright, arguments, words):
    files = {"deckwright.yaml": MANIFEST, "it.yaml": COUNTDOWN}
    result = deckwright("tune", "raid", *arguments, files=files, text=True)
    assert result.status == 2 and words in result.err


def test_a_bundled_mission_is_not_written(deckwright):
    result = deckwright("tune", "dead-air", "--write", files={}, text=True)
    assert result.status == 2 and "copy it into your pack" in result.err
