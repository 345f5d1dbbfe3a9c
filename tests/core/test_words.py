import pytest

from deckwright.core.diagnostics import ContentError
from deckwright.core.rich import plain

BOOK = """
kind: common/phrasebook
id: test-fr
language: fr
nouns:
  unit: {text: unité, gender: f}
  leader: Meneur
  enemy: ennemi
  hero: {text: homme, elision: true}
  board: {text: plateau, plural: plateaux}
phrases:
  of: près de {thing.the}
  that: "{thing.that} est {thing, gender, f {visée} other {visé}}"
  dice: "{count, plural, =7 {sept dés} one {# dé} other {# dés}}"
  mode: "{mode, select, ranged {tir} none {rien} other {mêlée}}"
  all: "{things.the} ; {things.or}"
  bold: "**{count.signed}** au jet"
  wrong: "{absent}"
---
kind: common/phrasebook
id: test-en
language: en
phrases: {only-english: Hold, a: 'A {thing}, a {thing} and enemy A {thing}'}
"""


@pytest.fixture
def words(load):
    project = load(BOOK)
    return project.context(project.views["local"]).words("fr")


@pytest.mark.parametrize(
    ("noun", "count", "of", "that"),
    [
        ("unit", 1, "près de l’unité", "cette unité est visée"),
        ("leader", 1, "près du Meneur", "ce Meneur est visé"),
        ("enemy", 1, "près de l’ennemi", "cet ennemi est visé"),
        ("hero", 1, "près de l’homme", "cet homme est visé"),
        ("board", 2, "près des plateaux", "ces plateaux est visé"),
    ],
)
def test_articles_agree_elide_and_contract(words, noun, count, of, that):
    thing = words.noun(noun).counted(count)
    assert plain(words.say("of", thing=thing)) == of
    assert plain(words.say("that", thing=thing)) == that


@pytest.mark.parametrize(
    ("count", "said"), [(0, "0 dé"), (1, "1 dé"), (1.5, "1,5 dé"), (2, "2 dés"), (7, "sept dés")]
)
def test_plurals_and_numbers_follow_the_language(words, count, said):
    assert plain(words.say("dice", count=count)) == said


def test_select(words):
    assert [plain(words.say("mode", mode=mode)) for mode in ("ranged", None, "x")] == [
        "tir",
        "rien",
        "mêlée",
    ]


def test_lists(words):
    things = [words.noun(key) for key in ("unit", "leader", "enemy")]
    assert (
        plain(words.say("all", things=things))
        == "l’unité, le Meneur et l’ennemi ; unité, Meneur ou ennemi"
    )


def test_a_value_is_never_read_as_a_template(words):
    assert plain(words.say("dice", count="{count} **x**")) == "{count} **x** dé"


def test_emphasis_covers_values(words):
    assert [(run.text, run.bold) for run in words.say("bold", count=1)] == [
        ("+1", True),
        (" au jet", False),
    ]


def test_a_lone_capital_is_not_an_article(load):
    project = load(BOOK)
    english = project.context(project.views["local"]).words("en")
    assert plain(english.say("a", thing="in")) == "A in, an in and enemy A in"


def test_a_missing_phrase_falls_back_visibly(words):
    assert plain(words.say("only-english")) == "Hold\u00a0[en]"


def test_a_phrase_that_uses_an_unknown_name_is_an_error_at_its_line(words):
    with pytest.raises(ContentError) as raised:
        words.say("wrong", count=1)
    (found,) = raised.value.diagnostics
    assert (found.code.name, found.span.line) == ("bad-phrase", 17)
