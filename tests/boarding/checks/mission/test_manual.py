"""The examples in the manual's pages on missions, cards and scripts pass `check`."""

import pytest

from tests.manual import ROOT, examples

LAYOUT = (ROOT / "tests/boarding/engine/pack/table.yaml").read_text("utf-8").partition("\n---\n")[0]


def first_line(text):
    return text.partition("\n")[0]


@pytest.mark.parametrize("example", examples("boarding/missions.md"), ids=first_line)
def test_a_recipe(check, example):
    mission = "kind: boarding/mission\nid: my-mission\nlayout: range\n"
    if not example.startswith("entry_zones"):
        mission += "entry_zones: {attacker: a, defender: d}\n"
    joint = "---\n" if example.startswith("kind") else ""
    assert check(f"{mission}{joint}{example}---\n{LAYOUT}", "--print").diagnostics == []


@pytest.mark.parametrize(
    "example", [*examples("boarding/cards.md"), examples("boarding/scripts.md")[0]], ids=first_line
)
def test_a_whole_document(check, example):
    assert check(example, "--print").diagnostics == []
