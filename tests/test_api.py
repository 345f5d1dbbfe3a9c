import pytest

import deckwright as api

BROKEN = """
kind: boarding/mission
id: it
layout: nowhere
entry_zones: {attacker: a, defender: d}
"""


def test_bad_content_is_reported_and_nothing_is_written(write):
    folder = write({"it.yaml": BROKEN})
    report = api.build("it.yaml", "out")
    (found,) = report.diagnostics
    assert (report.ok, report.files, (folder / "out").exists()) == (False, (), False)
    assert (found.code, found.file, found.line) == ("unknown-reference", folder / "it.yaml", 3)


def test_a_mission_with_errors_or_an_unknown_id_is_not_set_up(write):
    content = api.load(write({"it.yaml": BROKEN}))
    with pytest.raises(api.ContentError, match="nowhere"):
        content.battle("it", attacker="a", defender="b")
    with pytest.raises(LookupError, match="other"):
        content.game("other")


def test_answers_are_those_of_ask(write):
    text = "kind: boarding/situation\nid: it\nquestions: [{contest: {operator: 4, opponent: 5}}]"
    assert api.load(write({"it.yaml": text})).answers() == {"it": ["10/31"]}


def test_wrong_calls_raise(write):
    with pytest.raises(FileNotFoundError):
        api.load(write({}) / "absent")
    with pytest.raises(ValueError, match="cake"):
        api.build(only=["cake"])
