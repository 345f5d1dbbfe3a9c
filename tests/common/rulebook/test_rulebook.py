import pytest

from deckwright.core.blocks import Callout, Definitions, Heading, Include, Items, Paragraph, Table
from deckwright.core.parts import Page, Sheet
from deckwright.core.rich import Address, plain
from deckwright.pipeline.publishing import publish

MANIFEST = "format: 1\nid: club\nlanguages: [en]\nuses: [boarding-core]\n"
RULE = """\
kind: common/rule
id: cocked-dice
name: Cocked dice
summary: Roll them again.
body:
  - See [[rule-re-rolls]].
  - {heading: Details, id: details}
  - steps: [Pick it up, Roll it]
  - table: [[Surface, Roll], [Floor, 4+], [Terrain, 2+]]
  - {ruling: "No.", title: "Is it a re-roll?"}
  - example: A die leans on a wall.
  - show: command-re-roll
"""
REFERENCE = """\
kind: common/quick-reference
id: aid
body:
  - summaries: [cocked-dice, term-seam]
  - tables_of: cocked-dice
"""


@pytest.fixture
def parts(load):
    def published(text, wanted=Page):
        project = load({"deckwright.yaml": MANIFEST, "it.yaml": text})
        publication = publish(project, "en", with_used=True)
        assert project.check() == []
        return {
            entry.address.id: part for entry, part in publication.parts(wanted, everywhere=True)
        }

    return published


def test_a_house_rule_joins_its_packs_game_after_the_bundled_rules(parts):
    pages = parts(RULE)
    page = pages["cocked-dice"]
    assert (page.game, page.chapter, plain(page.group)) == ("boarding", "rules", "House rules")
    assert page.order > pages["rule-boarding-edition"].order
    kinds = [Paragraph, Paragraph, Heading, Items, Table, Callout, Callout, Include]
    assert [type(block) for block in page.blocks] == kinds
    summary, _, heading, steps, table, ruling, _, card = page.blocks
    assert plain(summary.text) == plain(page.summary) == "Roll them again."
    assert (heading.id, steps.numbered, table.align) == ("details", True, ("left", "centre"))
    assert plain(ruling.title) == "Ruling · Is it a re-roll?"
    assert card.document == Address("boarding-core", "command-re-roll")


def test_a_rule_may_join_a_bundled_group(parts):
    pages = parts(RULE + "group: rules-movement\n")
    assert pages["cocked-dice"].group == pages["rule-moves"].group
    assert pages["cocked-dice"].order == pages["rule-moves"].order


def test_the_games_rulings_take_in_the_authors_own(parts):
    *_, heading, rulings = parts(RULE)["boarding-rulings"].blocks
    ((question, answer),) = rulings.entries
    assert plain(heading.text) == "House rules"
    assert (plain(question), plain(answer)) == ("Is it a re-roll?", "No. See Cocked dice.")


def test_a_quick_reference_takes_its_words_from_the_rules(parts):
    sheet = parts(f"{REFERENCE}---\n{RULE}", Sheet)["aid"]
    summaries, table = sheet.blocks
    assert (sheet.most_pages, type(summaries)) == (2, Definitions)
    assert [plain(text) for text in summaries.entries[0]] == ["Cocked dice", "Roll them again."]
    assert plain(summaries.entries[1][0]) == "Seam"
    assert plain(table.rows[1][0]) == "Terrain"


def test_a_replaced_rule_changes_the_bundled_quick_reference(parts):
    rule = "kind: common/rule\nid: wings\nreplaces: boarding-core:rule-fly\nsummary: Fly freely.\n"
    blocks = parts(rule)["boarding-quick-reference"].blocks
    lists = (block for block in blocks if isinstance(block, Definitions))
    assert "Fly freely." in [plain(text) for one in lists for _, text in one.entries]


def test_a_term_gives_its_name_in_the_other_language(parts):
    assert plain(parts(RULE)["term-hatchway"].blocks[-1].text) == "In French: Écoutille"


@pytest.mark.parametrize(
    ("right", "wrong", "code", "line"),
    [
        ("[Floor, 4+]", "[Floor, or carpet, 4+]", "wrong-value", 9),
        ("heading: Details, ", "", "wrong-value", 7),
        ("on a wall.", "on a wall.\n    note: Rarely.", "wrong-value", 12),
        ("id: details", "title: Details", "wrong-value", 7),
        ("show: command-re-roll", "show: cocked-dice", "reference-cycle", 12),
        ("show: command-re-roll", "tables_of: rule-fly", "wrong-value", 12),
        ("show: command-re-roll", "summaries: [rule-fly, rule-fly]", "duplicate-key", 12),
        ("show: command-re-roll", "show: rules-movement", "wrong-value", 12),
        ("body:", "game: bording\nbody:", "unknown-reference", 5),
        ("body:", "game: gears\ngroup: rules-movement\nbody:", "wrong-value", 5),
    ],
)
def test_a_mistake_in_a_rule(check, right, wrong, code, line):
    found = check(RULE.replace(right, wrong)).diagnostics
    assert [(one["code"], one["line"]) for one in found] == [(code, line)]
