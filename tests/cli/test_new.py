import json

import pytest

from deckwright.games import GAMES


@pytest.fixture
def pack(deckwright, tmp_path, monkeypatch):
    assert deckwright("new", "pack", "Ma campagne d’été").status == 0
    monkeypatch.chdir(tmp_path / "ma-campagne-d-ete")
    return tmp_path / "ma-campagne-d-ete"


@pytest.mark.parametrize("kind", GAMES.kind_names)
def test_every_starter_passes_every_check(deckwright, pack, kind):
    (file, *_) = deckwright("new", kind).json["files"]
    assert "\n# " in (pack / file).read_text(encoding="utf-8")
    result = deckwright("check", "--print")
    assert result.diagnostics == []
    assert kind in [document["kind"] for document in deckwright("show").json["documents"].values()]


def test_all_starters_live_together(deckwright, pack):
    assert {deckwright("new", kind).status for kind in GAMES.kind_names} == {0}
    assert deckwright("check").diagnostics == []


def test_the_editor_finds_its_schemas(deckwright, pack):
    deckwright("new", "enhancement", "cards/iron.yaml")
    for file in (pack / "deckwright.yaml", pack / "cards/iron.yaml"):
        address = file.read_text(encoding="utf-8").partition("$schema=")[2].partition("\n")[0]
        assert "properties" in json.loads((file.parent / address).read_text(encoding="utf-8"))


def test_any_name_is_kept(deckwright, pack):
    deckwright("new", "enhancement", "Plan #2: “Cœur”")
    assert deckwright("show").json["documents"]["plan-2-coeur"]["name"] == {"en": "Plan #2: “Cœur”"}


@pytest.mark.parametrize(
    "call",
    [
        ["enhancement", "iron"],
        ["stratagem", "sub/iron.yaml"],
        ["pack", "."],
        ["mission"],
        ["misson"],
    ],
)
def test_nothing_is_overwritten_or_guessed(deckwright, pack, call):
    deckwright("new", "enhancement", "iron")
    before = {file: file.read_bytes() for file in pack.rglob("*.yaml")}
    assert deckwright("new", *call).status == 2
    assert {file: file.read_bytes() for file in pack.rglob("*.yaml")} == before
