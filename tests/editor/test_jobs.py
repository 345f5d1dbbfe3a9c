"""Playtests, for both games through one hook."""

import pytest


def finished(editor, reply):
    while reply["result"] is None:
        reply = editor.do("job")
    return reply


def sampled(editor):
    """Takes the offer of the game's sample pack."""
    (sample,) = editor.do("choices", document="mine:it")["samples"]
    editor.do("use", pack=sample)
    return sample


def test_a_boarding_mission_is_played_with_the_sample_rosters(new):
    editor = new("boarding/mission")
    assert editor.do("choices", document="mine:it")["choices"]["attacker"] == []
    sampled(editor)
    roster, name = editor.do("choices", document="mine:it")["choices"]["attacker"][0]
    chosen = {"attacker": roster, "defender": roster}
    reply = finished(editor, editor.do("playtest", document="mine:it", games=2, chosen=chosen))
    assert reply["progress"] == {"stage": "Playing", "done": 2, "total": 2}
    assert name in reply["result"]["report"] or roster in reply["result"]["report"]


@pytest.fixture
def starter_mission(new):
    editor = new("gears/mission")
    unplayable = finished(editor, editor.do("playtest", document="mine:it", games=1))
    assert "error" in [problem["severity"] for problem in unplayable["problems"]]
    sample = sampled(editor)
    others = editor.do("others")["documents"]
    key = next(
        one["key"] for one in others if one["kind"] == "gears/mission" and sample in one["key"]
    )
    editor.do("reshape", how="duplicate", document=key, name="Ours")
    return editor


def test_a_gears_mission_is_played_and_a_long_run_can_be_stopped(starter_mission):
    editor, asked = starter_mission, {"document": "mine:ours", "chosen": {"players": "2"}}
    reply = finished(editor, editor.do("playtest", games=2, **asked))
    assert (reply["progress"]["done"], bool(reply["result"]["charts"])) == (2, True)
    editor.do("playtest", games=10_000, **asked)
    assert editor.ask("build")["refusal"] == "busy"
    assert finished(editor, editor.do("job", stop=True))["result"] == {"stopped": True}
