"""Plays every script of the pack beside this file. Each makes its own claims."""

import re
from pathlib import Path

import pytest
import yaml

from deckwright.boarding.documents.situation import Situation
from deckwright.boarding.situations.solution import solve
from deckwright.core.resources import bundled
from deckwright.pipeline.project import Project

PACK = Path(__file__).parent / "pack"
DOCUMENTS = [
    document
    for file in sorted(PACK.glob("*.yaml"))
    for document in yaml.safe_load_all(file.read_text("utf-8"))
]
SCRIPTS = {one["id"]: one for one in DOCUMENTS if one.get("kind") == "boarding/situation"}


@pytest.fixture(scope="module")
def pack():
    return Project(PACK)


def problems(diagnostics):
    return [
        f"{Path(one.span.file).name}:{one.span.line}: {one.message}; {one.hint}"
        for one in diagnostics
    ]


def logs(project):
    return {
        situation.id: project.apply(solve, situation).played.battle.state.log
        for situation in project.documents(Situation)
    }


@pytest.mark.parametrize("name", SCRIPTS)
def test_every_claim_of_a_script_holds(pack, name):
    source = next(source for source in pack.selected if source.id == name)
    outcome = pack.check_one(source)
    silenced = SCRIPTS[name].get("silence", {})
    assert problems(one for one in outcome.diagnostics if one.code.name not in silenced) == []
    assert len(pack.apply(solve, source.document).played.steps) == len(SCRIPTS[name]["steps"])


def test_the_missions_and_cards_are_sound(pack):
    assert problems(pack.check()) == []


@pytest.mark.parametrize(
    "rule",
    [
        "engagement-range",
        "visibility",
        "deep-strike",
        "moving",
        "moving-through-hatchways",
        "fly",
        "scouts",
        "operating-hatchways",
        "indirect-fire",
        "allocating-attacks",
        "charge-targets",
        "consolidation",
        "no-marker-consolidation",
        "manoeuvres",
        "secure-site",
        "set-overwatch",
        "actions",
        "leaders",
        "stratagems",
    ],
)
def test_each_rule_that_can_be_broken_refuses_a_step(rule):
    steps = (step for script in SCRIPTS.values() for step in script["steps"])
    assert f"rule-{rule}" in {step.get("refused") for step in steps}


@pytest.mark.parametrize("mechanic", range(1, 14))
def test_each_mechanic_has_two_scripts(mechanic):
    assert sum(name.startswith(f"mechanic-{mechanic}-") for name in SCRIPTS) >= 2


def test_renaming_every_id_gives_the_same_battles(pack, write):
    """Copies of the core cards, under other ids, stand in for the originals."""
    cards = sorted((bundled("content") / "boarding-core" / "cards").glob("*.yaml"))
    files = [*cards, *(file for file in PACK.glob("*.yaml") if file.stem != "whole-battle")]
    texts = {file.name: file.read_text("utf-8") for file in files}
    documents = [one for text in texts.values() for one in yaml.safe_load_all(text)]
    names = {one["id"] for one in documents if one.get("kind") not in (None, "boarding/situation")}
    names |= {"door", "vault", "panel", "dark", "armed", "burning", "weightless", "aim", "steady"}
    names |= {"officer", "order", "site", "room", "squad", "scout", "sabotage", "rifle"}
    names -= {"range"}  # also a weapon's field
    pattern = re.compile(rf"(?<![\w-])({'|'.join(sorted(names))})(?![\w-])")
    # Spelt backwards, they also sort in another order.
    renamed = {file: pattern.sub(lambda m: f"z{m[0][::-1]}", text) for file, text in texts.items()}
    twin = Project(write(renamed))

    assert problems(one for one in twin.check() if one.severity == "error") == []
    originals = logs(pack)
    for name, log in logs(twin).items():
        assert repr(log) == pattern.sub(lambda m: f"z{m[0][::-1]}", repr(originals[name])), name
