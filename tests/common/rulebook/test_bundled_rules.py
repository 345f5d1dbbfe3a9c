import re

import pytest

from deckwright.common.documents.rulebook import GlossaryEntry, RulePage
from deckwright.core.model import Document, walk
from deckwright.core.resources import PACKAGE
from deckwright.core.text import Text


@pytest.mark.parametrize("game", ["boarding", "gears"])
def test_every_rule_that_an_engine_can_cite_has_a_page(bundled, game):
    source = "".join(file.read_text("utf-8") for file in (PACKAGE / game).rglob("*.py"))
    cited = set(re.findall(r'"(rule-[a-z0-9-]+)"', source))
    rules = bundled.documents(RulePage)
    assert len(cited) > 10
    assert cited <= {rule.id for rule in rules if rule.address.pack == f"{game}-core"}


def test_every_rule_that_an_explanation_names_has_a_page(bundled):
    pages = "".join(file.read_text("utf-8") for file in (PACKAGE / "explanations").glob("*.md"))
    named = set(re.findall(r"`(rule-[a-z0-9-]+)`", pages))
    assert named
    assert named <= {rule.id for rule in bundled.documents(RulePage)}


def test_the_two_games_share_no_id(bundled):
    """A loose file uses both, and must be able to name a page without its pack."""
    ids = [one.id for model in (RulePage, GlossaryEntry) for one in bundled.documents(model)]
    assert len(ids) == len(set(ids))


def test_every_worked_diagram_sits_with_a_rule(bundled):
    shown = {ref for rule in bundled.documents(RulePage) for one in rule.body for ref in one.show}
    diagrams = {one.id for one in bundled.documents(Document) if one.id.startswith("diagram-")}
    assert len(diagrams) >= 10
    assert diagrams <= shown


def test_both_languages_link_to_the_same_pages_and_give_the_same_inches(bundled):
    def facts(version):
        links = {piece.reference for piece in version.pieces if piece.reference}
        return links, set(re.findall(r"\d+″", version.source))

    for text in walk(bundled.documents(RulePage) + bundled.documents(GlossaryEntry), Text):
        assert all(facts(one) == facts(text.versions[0]) for one in text.versions), text.span


def test_french_text_is_typeset_as_french(bundled):
    slips = [
        version.source
        for text in walk(bundled.documents(Document), Text)
        for version in text.versions
        if version.language == "fr" and re.search(r"'|[ \w][:;!?»](\s|$)|« ", version.source)
    ]
    assert slips == []
