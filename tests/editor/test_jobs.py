"""Builds, and playtests for both games through one hook."""

from unittest.mock import Mock

from deckwright.pipeline.building import Built


def finished(editor, reply):
    while reply["result"] is None:
        reply = editor.do("job")
    return reply


def test_a_boarding_mission_is_played_with_the_sample_rosters(new):
    editor = new("boarding/mission")
    roster, name = editor.do("choices", document="mine:it")["choices"]["attacker"][0]
    chosen = {"attacker": roster, "defender": roster}
    reply = finished(editor, editor.do("playtest", document="mine:it", games=2, chosen=chosen))
    assert reply["progress"] == {"stage": "Playing", "done": 2, "total": 2}
    assert name in reply["result"]["report"] or roster in reply["result"]["report"]


def test_a_gears_mission_is_played_and_a_long_run_can_be_stopped(new):
    editor, asked = new("gears/mission"), {"document": "mine:it", "chosen": {"players": "2"}}
    reply = finished(editor, editor.do("playtest", games=2, **asked))
    assert (reply["progress"]["done"], bool(reply["result"]["charts"])) == (2, True)
    editor.do("playtest", games=10_000, **asked)
    assert editor.ask("build")["refusal"] == "busy"
    assert finished(editor, editor.do("job", stop=True))["result"] == {"stopped": True}


def test_a_build_is_given_the_options_that_were_chosen(pack, monkeypatch):
    monkeypatch.setattr("deckwright.editor.jobs.build", build := Mock(return_value=Built([])))
    editor = pack({})
    finished(editor, editor.do("build", paper="letter", with_used=True))
    options = build.call_args.args[2]
    assert (options.printing.paper, options.borrows) == ("letter", True)
