"""Terms say what they touch, and the rest of the game asks them."""

import ast
from typing import Literal

import pytest

from deckwright.core.model import walk
from deckwright.core.resources import PACKAGE
from deckwright.core.rules.terms import Action, Term
from deckwright.core.rules.touches import Anything
from deckwright.gears.bots.games import play
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.mission import Mission
from deckwright.gears.engine import kit_of
from deckwright.gears.vocabulary import VOCABULARY, needs, touches
from deckwright.pipeline.project import Project
from tests.gears.checks.missions import with_starter

OWN_TERMS = [term for term in VOCABULARY.terms if ".gears." in term.__module__]


class PickLock(Action):
    """Opens the second level, and does not say so."""

    pick_lock: Literal[True]

    def run(self, world, bound):
        world.unlock(2)


class TurnKey(Action):
    turn_key: Literal[True]

    def touches(self):
        yield touches.Unlocks(2)

    def run(self, world, bound):
        world.unlock(2)


class Whistle(Action):
    whistle: Literal[True]

    def touches(self):
        return ()

    def run(self, world, bound):
        pass


class Lucky(needs.Test):
    lucky: Literal[True]

    def holds(self, world, bound):
        return world.turns_survived() > 0


class Through(needs.Test):
    through: Literal[True]

    def need(self):
        return needs.DoorExplored(1)

    def holds(self, world, bound):
        return 1 in world.explored


@pytest.fixture
def pack(monkeypatch, tmp_path):
    added = PickLock, TurnKey, Whistle, Lucky, Through
    monkeypatch.setattr(VOCABULARY, "terms", (*VOCABULARY.terms, *added))

    def with_a_lock(*others, **fields):
        levels = [["courtyard-location"], {"locations": ["depot-location"], "locked": True}]
        fields = {"levels": levels, "stages": [{"objective": {"explored": 1}}], **fields}
        for name, text in with_starter(*others, **fields).items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        project = Project(tmp_path)
        return project, [problem.code.name for problem in project.check()]

    return with_a_lock


def at_the_start(step):
    return [{"when": "start-of-stage", "do": step}]


def is_won(project):
    kit = project.apply(kit_of, *project.documents(Mission))
    return any(play(kit, 2, seed).result == "won" for seed in range(5))


@pytest.mark.parametrize("step", ["pick_lock", "turn_key"])
def test_a_new_step_that_opens_the_way_gets_no_false_proof(pack, step):
    project, problems = pack(rules=at_the_start(step))

    assert problems == []
    assert is_won(project)


def test_an_undeclared_step_on_a_card_counts_too(pack):
    order = {"kind": "gears/order", "id": "burgle", "reaction": "dodge", "do": "pick_lock"}

    assert pack(order)[1] == []


def test_a_new_step_that_declares_no_change_leaves_the_proof_standing(pack):
    assert pack(rules=at_the_start("whistle"))[1] == ["never-unlocked"]


@pytest.mark.parametrize(
    ("objective", "problem"),
    [
        ({"collected": 1}, "stage-unfinishable"),
        ({"killed": "breaker"}, "stage-unfinishable"),
        ({"reached": {"location": "chapel-location"}}, "not-in-mission"),
        ({"used": "special"}, "missing-equipment"),
    ],
)
def test_nothing_is_ruled_out_beside_an_undeclared_step(pack, objective, problem):
    def problems(step):
        stages = [{"objective": objective}]
        return pack(levels=[["courtyard-location"]], stages=stages, rules=at_the_start(step))[1]

    assert problems("whistle") == [problem]
    assert problems("pick_lock") == []


def test_a_new_test_is_proven_and_pursued_by_what_it_needs(pack):
    def first(objective):
        return [{"objective": objective, "then": "turn_key"}, {"objective": {"survived": 1}}]

    assert pack(stages=first("through"))[1] == ["stage-unfinishable"]
    assert pack(stages=first("lucky"))[1] == []
    project, _ = pack(stages=[{"objective": "through"}], rules=at_the_start("turn_key"))
    assert is_won(project)


def test_every_term_of_the_game_declares_what_it_touches(sampler):
    terms = list(walk(tuple(sampler.documents(AiCard)), Term))

    assert set(OWN_TERMS) <= set(map(type, terms))
    assert not touches.declares(terms, Anything)


def test_no_module_outside_the_vocabulary_imports_a_term():
    homes = {term.__module__ for term in OWN_TERMS}
    names = {f"{term.__module__}.{term.__name__}" for term in OWN_TERMS}
    found = []
    for file in PACKAGE.rglob("*.py"):
        text = file.read_text(encoding="utf-8")
        if "gears.vocabulary" not in text or file.parent == PACKAGE / "gears" / "vocabulary":
            continue
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                imported = {prefix + alias.name for alias in node.names}
                found += [(file.name, name) for name in imported & (homes | names)]

    assert found == []
