"""A mission's sheet and page hold all that is needed to play it."""

import pytest

from deckwright.core.blocks import Checklist, Definitions, Items
from deckwright.core.cards import Card
from deckwright.core.parts import Page, Sheet
from deckwright.core.resources import bundled
from deckwright.core.rich import plain
from deckwright.pipeline.project import Project
from deckwright.pipeline.publishing import publish
from tests.gears.checks.missions import mission


@pytest.fixture(scope="module")
def starter():
    return publish(Project(bundled("content") / "gears-starter"), "en")


def said(publication, sort, name):
    (part,) = (
        part
        for entry, part in publication.parts(sort)
        if entry.kind == "gears/mission" and plain(part.title) == name
    )
    texts = []
    for block in part.blocks:
        if isinstance(block, Items):
            texts += block.items
        elif isinstance(block, Checklist):
            texts += (step.text for step in block.steps)
        elif isinstance(block, Definitions):
            texts += (text for _, text in block.entries)
    return " ".join(map(plain, texts)).replace("\u00a0", " ")


@pytest.mark.parametrize("sort", [Sheet, Page])
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("The Surveyor", "may take the surveyor along, unless an enemy is in that area"),
        ("The Surveyor", "Mender 117–120 · Breaker 121–124"),
        ("The Surveyor", "that is 101–104, 106, 107, 109–116, 121–124."),
        ("The Main Shaft", "Add at least 2 mission tokens, as detonators."),
        ("The Main Shaft", "ends a move in an area collects all the detonators there"),
        ("Rising Water", "a deck: Rivet Cannon, Cutting Torch. Keep at hand: Spike Thrower."),
    ],
)
def test_what_a_player_would_have_to_look_up(starter, sort, name, words):
    assert words in said(starter, sort, name)


def test_nothing_is_said_of_what_a_mission_lacks(starter):
    text = said(starter, Sheet, "Rising Water")
    assert not any(words in text for words in ("along", "mission token", "discards included"))


def test_a_deck_that_a_rule_rebuilds_is_not_foretold(tmp_path):
    rules = [{"when": "end-of-round", "do": {"swap_enemy": "a", "for": "ticker"}}]
    stages = [
        {"objective": {"survived": 3}, "then": "rebuild_ai_deck"},
        {"objective": "all_sealed"},
    ]
    (tmp_path / "it.yaml").write_text(mission(name="Raid", rules=rules, stages=stages))
    text = said(publish(Project(tmp_path), "en"), Sheet, "Raid")
    assert "Ticker 28–31" in text and "After stage" not in text
    assert "Shuffle the box’s special weapons into a deck." in text


def test_cards_are_told_apart_by_their_corners(starter):
    cards = [card for _, card in starter.parts(Card)]

    def marks(deck, mark):
        return {(card.facets[0].value, mark(card)) for card in cards if card.deck == deck}

    reactions = marks("order", lambda card: card.corner)
    assert len(reactions) == len({corner for _, corner in reactions} - {None}) == 3
    owners = marks("ai", lambda card: card.accent)
    assert len(owners) == len({accent for _, accent in owners}) == 5
    assert {(card.id, card.accent) for card in cards if card.deck == "enemy"} < owners
    assert all(card.art for card in cards if card.deck in ("order", "weapon"))
