"""Cases whose answers were worked out by brute force, apart from this engine."""

import json
from pathlib import Path

import pytest

from deckwright.boarding.documents.situation import Situation
from deckwright.boarding.kinds.situation import ask
from deckwright.pipeline.project import Project

CASES = Path(__file__).with_name("cases")
ANSWERS = json.loads((CASES / "answers.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ANSWERS)
def test_known_answers(name):
    project = Project(CASES / f"{name}.yaml")
    (situation,) = project.documents(Situation)
    assert project.apply(ask, situation) == [
        pytest.approx(answer, abs=0.01) if isinstance(answer, float) else answer
        for answer in ANSWERS[name]
    ]
