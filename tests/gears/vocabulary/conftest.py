"""A pack that holds every sample term."""

import pytest

from deckwright.gears.documents.ai import AiCard
from deckwright.pipeline.project import Project
from tests.gears.vocabulary.samples import SAMPLES, variations

CARD = "kind: gears/ai\nenemy: breaker\n"
NAMES = "{other: {enemy: mender}, mate: {cog: any}, hunter: {enemy: stalker}}"
PLACE_OF = {
    "selector": "choose: {{it: {}}}",
    "condition": "if: {}",
    "action": "do: {}",
    "modifier": "apply: {}",
}
MISSION = """
kind: gears/mission
id: it
enemies: {a: gnawer, b: stalker, c: mender}
levels: [depot-location, {locations: trench-location, locked: true}]
difficulties: [{id: easy}, {id: hard}]
stages: [{id: first, objective: {collected: 99}}, {id: second, objective: {collected: 99}}]
"""


@pytest.fixture(scope="session")
def sampler(tmp_path_factory):
    """Each sample is on an AI card of an enemy that the mission lacks, so in no deck."""
    folder = tmp_path_factory.mktemp("samples")
    cards = [
        f"{CARD}for_each: {NAMES}\n{PLACE_OF[role].format(term)}\n"
        for role, samples in SAMPLES.items()
        for fields in samples
        for term in variations(fields)
    ]
    documents = [MISSION, *(f"id: sample-{number}\n{card}" for number, card in enumerate(cards))]
    (folder / "it.yaml").write_text("---\n".join(documents), encoding="utf-8")
    manifest = "format: 1\nid: samples\nlanguages: [en, fr]\nuses: [gears-starter]\n"
    (folder / "deckwright.yaml").write_text(manifest, encoding="utf-8")
    project = Project(folder)
    assert len(project.documents(AiCard)) == len(cards)
    return project
