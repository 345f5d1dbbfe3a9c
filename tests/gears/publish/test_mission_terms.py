"""A mission's sheet and cards say all that its own fields change."""

import pytest

from deckwright.core.cards import Card
from deckwright.core.parts import Sheet
from deckwright.gears.documents.mission import Mission
from deckwright.gears.publish.mission import publish
from deckwright.pipeline.project import Project
from tests.gears.engine.games import CAMPAIGN
from tests.gears.vocabulary.test_wording import text_of, worded


def texts_in(value):
    if isinstance(value, tuple | list) and value and hasattr(value[0], "italic"):
        yield text_of(value)
    elif isinstance(value, tuple | list):
        for item in value:
            yield from texts_in(item)
    else:
        for name in ("blocks", "items", "entries", "sections", "back", "text"):
            if not isinstance(inner := getattr(value, name, ""), str | None):
                yield from texts_in(inner)


@pytest.mark.parametrize(
    ("mission", "words"),
    [
        ("boss", ["Spawn none of its enemies", "C none", "Spawn 1 Breaker", "At set-up, spawn 2"]),
        ("branches", ["to level 2 or 3", "door of level 2 or 3", "Its door is in the equipment"]),
        ("two-maps", ["Start 0/1/1/2 COGs", "A second one opens", "at 6/6/8/8 wounds"]),
    ],
)
def test_the_sheet_and_the_cards_both_say_it(mission, words):
    parts = worded(Project(CAMPAIGN), Mission, mission, "en", publish)
    for sort in (Sheet, Card):
        said = " ".join(texts_in([part for part in parts if isinstance(part, sort)]))
        assert [one for one in words if one not in said] == []
