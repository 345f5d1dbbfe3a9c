"""A pack names its files alike on Windows, macOS and Linux."""

from pathlib import Path
from unicodedata import normalize

import pytest

from tests.output.helpers import card, manifest, square

APART = normalize("NFD", "é")


@pytest.mark.parametrize(
    ("typed", "saved"),
    [("dés/épée.svg", f"d{APART}s/{APART}p{APART}e.svg"), ("art/É.svg", f"Art/{APART}.SVG")],
    ids=["accents", "capitals"],
)
def test_a_picture_is_found_and_its_changes_are_seen(deckwright, typed, saved):
    def built(colour):
        files = {"pack/it.yaml": card(art=typed), f"pack/{saved}": square(colour)}
        result = deckwright("build", "pack", "--only", "cards", files=files)
        assert result.codes == []
        return Path("build", result.json["files"][0]).read_bytes()

    assert built("red") != built("tan")


def test_a_used_pack_and_an_excluded_file_are_found(deckwright):
    files = {
        f"Partag{APART}/deckwright.yaml": manifest("en"),
        "mine/deckwright.yaml": "format: 1\nid: mine\nuses: [../partagé]\nexclude: [idées.yaml]",
        f"mine/id{APART}es.yaml": "not a document",
    }
    assert deckwright("check", "mine", files=files).codes == []


@pytest.mark.parametrize("link", ["cards.yaml", "deckwright.yaml"])
def test_nothing_is_shown_of_a_file_that_a_link_leads_out_to(deckwright, write, symlink, link):
    folder = write({"notes.txt": "private: words\n", "pack/it.yaml": card()})
    symlink(folder / "pack" / link, folder / "notes.txt")
    result = deckwright("check", "pack", text=True)
    assert "leads out of the pack" in result.err
    assert "private" not in result.err


def test_a_file_that_icloud_has_taken_away_is_named(deckwright):
    files = {
        "deckwright.yaml": manifest("en") + "exclude: [old.yaml]",
        "it.yaml": card(art="art.png"),
        **{f".{name}.icloud": "bplist00" for name in ("more.yaml", "old.yaml", "art.png")},
    }
    art, more = deckwright("check", ".", files=files).diagnostics
    assert "iCloud" in art["hint"]
    assert (more["code"], more["file"]) == ("file-skipped", "more.yaml")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("army.rosz", b"PK\x03\x04"),
        ("army.json", '\ufeff{ "roster": {}}'),
        ("Stratagems.csv", "faction_id|name|id|\n"),
    ],
)
def test_a_file_to_import_is_named_as_one(deckwright, name, content):
    files = {name: content, "it.yaml": card(), "other.json": "{}"}
    for path in (".", name):
        (found,) = deckwright("check", path, files=files).diagnostics
        assert (found["code"], found["file"]) == ("file-skipped", name)
        assert "deckwright import" in found["hint"]


def test_new_files_avoid_the_names_of_devices(deckwright, monkeypatch):
    monkeypatch.setattr("deckwright.core.file_names._HAS_DEVICES", True)
    assert deckwright("new", "pack", "con").json["files"][0] == "id.con/deckwright.yaml"
    assert deckwright("new", "common/icon", "aux").json["files"] == ["id.aux.yaml", "id.aux.svg"]
    assert deckwright("check", "id.aux.yaml").codes == []


def test_each_document_of_a_new_file_names_its_schema(deckwright):
    (file,) = deckwright("new", "boarding/mission").json["files"]
    first, *others = Path(file).read_text(encoding="utf-8").split("\n---\n")
    assert others
    assert all(text.startswith("# yaml-language-server:") for text in (first, *others))
