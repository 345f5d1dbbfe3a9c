"""Whole sentences, where one clause changes how the next must be said."""

import pytest

from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.mission import Mission
from deckwright.gears.vocabulary import wording
from deckwright.pipeline.project import Project
from tests.gears.engine.games import CAMPAIGN
from tests.gears.vocabulary.test_wording import text_of, worded


@pytest.fixture(scope="module")
def campaign():
    return Project(CAMPAIGN)


@pytest.mark.parametrize(
    ("card", "language", "words"),
    [
        ("cull", "en", "That Gnawer moves all the way to that COG, then attacks that COG"),
        ("cull", "fr", "Ce Rongeur rejoint ce CGU"),
        ("ambush", "en", "Then the new type B enemy moves 1 area"),
        ("ambush", "fr", "Puis l’ennemi B qui vient d’apparaître avance"),
        ("boom", "en", "nearest COG, then attacks every other figure"),
        ("charge", "en", "in that Breaker’s area. Once that move is over, it attacks"),
        ("pack-hunt", "en", "towards the nearest COG. Then spawn 1 Gnawer"),
        ("pack-hunt", "fr", "le plus proche. Puis faites apparaître 1 Rongeur"),
        ("slink", "en", "Then if that Gnawer is wounded, it moves"),
        ("slink", "fr", "Puis si ce Rongeur est blessé, il s’éloigne"),
        ("slink", "en", "Then, either way, if there is an emergence hole"),
    ],
)
def test_each_step_has_a_clear_subject_and_scope(campaign, card, language, words):
    assert words in text_of(worded(campaign, AiCard, card, language, wording.ai_words).do)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "Gather every COG in the map’s exit area, at a time when no COG is bleeding out."),
        (
            "fr",
            "Rassemblez tous les CGU dans la zone de sortie du plateau, à un moment où aucun CGU"
            " n’est mourant.",
        ),
    ],
)
def test_a_test_beside_an_order_is_its_proviso(campaign, language, expected):
    def last_stage(mission, context, words):
        return wording.stage_words(mission, mission.stages[-1], context, words)

    stage = worded(campaign, Mission, "branches", language, last_stage)
    assert text_of(stage.objective) == expected
