"""An edit changes its own span, and nothing else in the file."""

import codecs
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.core.edits import EditError, Insert, Move, Remove, RenameKey, Set
from deckwright.source.edits import SavedText, edit_file, edited, write_atomically
from deckwright.source.edits.outline import outline

MISSION = """\
# Ours.
kind: boarding/mission
Name:   'The Hold'   # a working title
story: >
  Two patrols
  meet.
zones: {attacker: a,  defender: "d"}
notes:
rules:
  # The first.
  - name: Salvage
    do: {cp: 1} # or 2?
  # The second.
  - standard
plan: |  # drawn on the train
    .   .
      a
    +---+

# The end.
---
kind: other
name: Untouched
"""


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (Set(("name",), "Ann's"), "'The Hold'", "'Ann''s'"),
        (Set(("zones", "defender"), "e"), '"d"', '"e"'),
        (Set(("zones", "attacker"), "a, b"), "attacker: a", 'attacker: "a, b"'),
        (Set(("zones", "attacker"), ["a", "b"]), "attacker: a", "attacker: [a, b]"),
        (Set(("zones",), {"attacker": "b", "defender": "d"}), "attacker: a", "attacker: b"),
        (Set(("zones", "both"), True), '"d"}', '"d", both: true}'),
        (Set(("notes",), 'No #1: 6"'), "notes:", "notes: 'No #1: 6\"'"),
        (Set(("notes", "en"), "Hi"), "notes:", "notes: {en: Hi}"),
        (Set(("story",), "One.\nTwo."), "  Two patrols\n  meet.", "  One.\n\n  Two."),
        (Set(("plan",), ".   .\n  b\n+---+\n"), "      a", "      b"),
        (Set(("rounds",), 4), "+---+\n", "+---+\nrounds: 4\n"),
        (Set(("rules", 0, "if", "d6"), "4+"), "# or 2?\n", "# or 2?\n    if: {d6: 4+}\n"),
        (
            Insert(("rules", 0, "do", 1), {"vp": 2}),
            "do: {cp: 1} # or 2?",
            "do: # or 2?\n      - {cp: 1}\n      - {vp: 2}",
        ),
        (Insert(("rules", 0), "first"), "rules:\n", "rules:\n  - first\n"),
        (Remove(("rules", 0, "name")), "name: Salvage\n    ", ""),
        (Remove(("rules", 1)), "  - standard\n", ""),
        (Remove(("zones", "attacker")), "attacker: a,  ", ""),
        (Remove(("zones", "defender")), ',  defender: "d"', ""),
        (Remove(("rules", 0, "do", "cp")), "{cp: 1}", "{}"),
        (Remove(("absent",)), "", ""),
        (RenameKey(("zones", "attacker"), "first"), "attacker", "first"),
        (
            Move(("rules", 1), 0),
            "  # The first.\n  - name: Salvage\n    do: {cp: 1} # or 2?\n"
            "  # The second.\n  - standard\n",
            "  # The second.\n  - standard\n"
            "  # The first.\n  - name: Salvage\n    do: {cp: 1} # or 2?\n",
        ),
    ],
)
def test_an_edit_changes_only_its_span(edit, old, new):
    assert edited(MISSION, 2, [edit]) == MISSION.replace(old, new, 1)


def paths(data, path=()):
    steps = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    return [one for step in steps for one in ((*path, step), *paths(data[step], (*path, step)))]


WORDS = st.text("aé1 ,:#'\"\\\n-{]*&|>", max_size=6).map(lambda text: text.rstrip("\n"))
VALUES = st.recursive(
    WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("pq"), inner)
)


@given(st.data())
def test_any_value_is_read_back_and_the_rest_is_left(data):
    text, other = MISSION.split("# The end.")
    for _ in range(3):
        path, value = data.draw(st.sampled_from(paths(outline(text).data()))), data.draw(VALUES)
        before, text = text, edited(text, 2, [Set(path, value)])
        found = outline(text).data()
        for step in path:
            found = found[step]
        assert (found.rstrip("\n") if isinstance(found, str) else found) == value
        entries = zip(outline(before).entries, outline(text).entries, strict=True)
        for old, new in (pair for pair in entries if pair[0].key.text != path[0]):
            assert before[old.start : old.value.end] == text[new.start : new.value.end]
    whole = edited(f"{before}# The end.{other}", 2, [Set(path, value)])
    assert whole == f"{text}# The end.{other}"


def test_the_line_chooses_the_document():
    assert edited(MISSION, 22, [Set(("name",), "Mine")]) == MISSION.replace("Untouched", "Mine")


def test_a_drawing_may_start_with_spaces():
    assert edited("plan: |\n  ab\n", 1, [Set(("plan",), " b\ncd\n")]) == "plan: |2\n   b\n  cd\n"


def test_a_copy_is_changed_without_its_original():
    text = "a: &gun {range: 12}\nb: *gun\nc: {<<: *gun}\n"
    changes = [Set(("b", "range"), 18), Set(("c", "range"), 6)]
    after = "a: &gun {range: 12}\nb: {range: 18}\nc: {<<: *gun, range: 6}\n"
    assert edited(text, 1, changes) == after
    with pytest.raises(EditError):
        edited(text, 1, [Remove(("a",))])


@pytest.mark.parametrize("text", ["name: [open\n", "name: a: b\n", "# nothing\n"])
def test_broken_yaml_is_refused(text):
    with pytest.raises(EditError):
        edited(text, 1, [Set(("name",), "x")])


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_encoding_and_each_line_end_survive(tmp_path, mark, encoding):
    file = tmp_path / "a.yaml"
    file.write_bytes(mark + "name: Défense élevée\r\ncost: 1\ntype: a\r\nid: b".encode(encoding))
    edit_file(file, 1, [Set(("cost",), 2), Set(("text",), "Très")])
    after = "name: Défense élevée\r\ncost: 2\ntype: a\r\nid: b\r\ntext: Très"
    assert file.read_bytes() == mark + after.encode(encoding)


def test_text_that_the_encoding_cannot_hold_makes_the_file_utf8():
    saved = SavedText("name: Défense élevée\n".encode("cp1252"), "a.yaml")
    assert saved.with_text("name: Défense Ω\n") == "name: Défense Ω\n".encode()


def test_a_failed_write_leaves_the_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError("no space left")

    file = tmp_path / "a.yaml"
    file.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="no space"):
        write_atomically(file, b"new")
    assert [(one.name, one.read_bytes()) for one in tmp_path.iterdir()] == [("a.yaml", b"old")]
