"""Each rule, legal and refused: the situations in `pack` claim what the engine must do."""

import pytest
import yaml

from deckwright.gears.documents.situation import Situation
from deckwright.gears.situations.outcomes import played
from deckwright.pipeline.project import Project
from tests.gears.engine.games import PACK

SITUATIONS = [
    document["id"]
    for file in sorted(PACK.glob("*.yaml"))
    for document in yaml.load_all(file.read_text(encoding="utf-8"), yaml.CSafeLoader)
    if document.get("kind") == "gears/situation"
]


@pytest.fixture(scope="module")
def project():
    return Project(PACK)


@pytest.mark.parametrize("name", SITUATIONS)
def test_the_engine_bears_out_the_claims(project, name):
    (situation,) = (one for one in project.documents(Situation) if one.id == name)
    known = list(project.diagnostics())

    outcome = project.apply(played, situation)

    problems = [one for one in project.diagnostics() if one not in known]
    assert [f"line {one.span.line}: {one.message}" for one in problems] == []
    assert len(outcome.answers) == len(situation.questions)
    assert situation.questions or any(step.refused for step in situation.steps)
    assert all(question.is_ is not None for question in situation.questions)


def test_the_pack_is_sound():
    project = Project(PACK)
    project.check()

    assert [one.message for one in project.diagnostics() if one.severity == "error"] == []
