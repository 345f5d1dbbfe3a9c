"""The 2024 book is played, and printed, only by a pack that uses it."""

import pytest

from deckwright.core.cards import Card
from deckwright.core.parts import Page, Sheet
from deckwright.core.resources import bundled
from deckwright.core.rich import plain
from deckwright.pipeline.project import Project
from deckwright.pipeline.publishing import publish
from tests.boarding.engine.tables import pack_with, problems, script_ids, scripts

SCRIPTS = scripts("book-2024")


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return pack_with(tmp_path_factory.mktemp("2024"), SCRIPTS, "boarding-2024")


@pytest.fixture(scope="module")
def standard(tmp_path_factory):
    return pack_with(tmp_path_factory.mktemp("2023"), SCRIPTS)


@pytest.mark.parametrize("name", script_ids(SCRIPTS))
def test_a_script_holds_by_the_2024_book_alone(book, standard, name):
    assert problems(book, name) == []
    assert problems(standard, name) != []


def rules_named(project, *select):
    parts = [
        part for entry in publish(project, "en", select=select).entries for part in entry.parts
    ]
    named = {plain(part.ruleset) for part in parts if isinstance(part, Page | Sheet)}
    return named | {plain(part.footer) for part in parts if isinstance(part, Card)}


def test_pages_sheets_and_cards_say_which_rules_they_follow(book, standard):
    assert rules_named(book, "drill", "duck") == {"2024 rules (unconfirmed)"}
    assert rules_named(standard, "drill", "duck") == {"2023 rules"}


def test_the_bundled_missions_keep_the_2023_rules_beside_it():
    content = Project(bundled("content"))
    assert rules_named(content, "salvage-rights", "secure-site") == {"2023 rules"}
    assert rules_named(content, "explosive-clearance") == {"2024 rules (unconfirmed)"}


def test_the_standard_cards_are_worded_by_the_book_in_force(book):
    entries = publish(book, "en", with_used=True, select=["duck"]).entries
    (card,) = next(entry.parts for entry in entries if entry.address.id == "secure-site")
    text = " ".join(plain(section.text) for section in card.sections)
    assert "At the start of your Shooting phase" in text
    assert "at the start or end of a turn" in text
    assert "Not in the turn in which the unit was set up" in text


@pytest.mark.parametrize(
    ("replaces", "said"),
    [("replaces: boarding-2024:ruleset-2024", []), ("", ["missing-key"])],
)
def test_a_ruleset_of_ones_own_must_replace_the_one_in_force(tmp_path, replaces, said):
    text = f"kind: boarding/ruleset\nid: club\nmost_move: 8\n{replaces}\n"
    found = problems(pack_with(tmp_path, text, "boarding-2024"), "club")
    assert [problem.split()[0] for problem in found] == said
