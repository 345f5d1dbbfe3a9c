"""A program written for release 1's `load`, `check` and `build`."""

from dataclasses import astuple
from importlib.resources import files
from pathlib import Path

import pytest

import deckwright

CARD = "kind: boarding/enhancement\nid: grit\ntext: Hold objective #2\n"
BROKEN = "kind: boarding/mission\nid: it\nlayout: nowhere\nentry_zones: {attacker: a, defender: d}"


def test_a_report_places_each_problem(write):
    file = write({"card.yaml": CARD}) / "card.yaml"
    report = deckwright.check("card.yaml")
    assert (report.ok, report.files, type(report.diagnostics)) == (True, (), tuple)
    (found,) = (one for one in report.diagnostics if one.code == "hash-in-text")
    assert astuple(found)[:7] == ("warning", "hash-in-text", file, 3, 22, 3, 24)
    assert (type(found.message), type(found.hint)) == (str, str)
    assert str(found) == f"{file}:3:22: warning[hash-in-text]: {found.message}"
    assert deckwright.load(file).check(printing=False) == report


def test_content_gives_documents_and_answers(write):
    question = (
        "kind: boarding/situation\nid: it\nquestions: [{contest: {operator: 4, opponent: 5}}]"
    )
    content = deckwright.load(write({"card.yaml": CARD, "it.yaml": question}))
    assert isinstance(content, deckwright.Content)
    assert content.documents()["grit"]["text"] == {"en": "Hold objective"}
    assert content.answers() == {"it": ["10/31"]}


def test_build_gives_the_files_that_it_wrote(write):
    write({"card.yaml": CARD})
    report = deckwright.build("card.yaml", "out", only=["cards"], languages=["en"], paper="letter")
    assert isinstance(report, deckwright.Report)
    assert (report.files[0].parent, report.files[0].suffix) == (Path("out/cards/en"), ".pdf")
    assert all(file.is_file() for file in report.files)


def test_each_failure_has_its_exception(write):
    folder = write({"it.yaml": BROKEN})
    assert deckwright.build(folder / "it.yaml").ok is False
    assert not (folder / "build").exists()
    content = deckwright.load(folder)
    with pytest.raises(deckwright.ContentError) as caught:
        content.battle("it", attacker="a", defender="b")
    assert "unknown-reference" in [one.code for one in caught.value.diagnostics]
    with pytest.raises(LookupError):
        content.game("other")
    with pytest.raises(FileNotFoundError):
        deckwright.load("absent")
    with pytest.raises(ValueError, match="cake"):
        deckwright.build(only=["cake"])


def test_without_a_path_it_is_the_pack_around_the_current_folder(write):
    write({"deckwright.yaml": "format: 1\nid: mine\nuses: [boarding-core]", "card.yaml": CARD})
    assert list(deckwright.load().documents()) == ["grit"]


def test_the_package_is_typed():
    assert files("deckwright").joinpath("py.typed").is_file()
