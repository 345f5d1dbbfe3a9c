"""The rule grammar, on a small game of its own: animals in a yard."""

from types import SimpleNamespace
from typing import Annotated

import pytest
import yaml
from pydantic import Field, ValidationError

from deckwright.core.phrasebook import PhrasebookDocument, merged
from deckwright.core.reading import Reading
from deckwright.core.resources import bundled
from deckwright.core.rich import plain
from deckwright.core.rules.checking import check_rule
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Action, Condition, Modifier, Name, Selector, Typed
from deckwright.core.rules.vocabulary import Timing, Vocabulary
from deckwright.core.rules.wording import RuleWords
from deckwright.core.words import Words

AnimalName = Annotated[Name, Typed("animal")]


class Animals(Selector):
    type = "animal"
    animal: str

    def select(self, world, bound):
        return world.animals


class Hungry(Condition):
    hungry: AnimalName

    def holds(self, world, bound):
        return bound[self.hungry] in world.hungry


class Feed(Action):
    feed: AnimalName
    times: int = Field(default=1)

    def run(self, world, bound):
        world.done += [f"feed {bound[self.feed]}"] * self.times


class Crow(Action):
    timings = frozenset({"dawn"})
    crow: bool

    def run(self, world, bound):
        world.done.append("crow")


class Quiet(Modifier):
    quiet: bool


TIMINGS = [Timing("dawn", "", {"sun": "star"}), Timing("dusk", "")]
VOCABULARY = Vocabulary("yard", TIMINGS, [Animals, Hungry, Feed, Crow, Quiet])
PHRASES = {
    "en": """
        nouns: {yard.animal: animal}
        phrases:
          yard.when.dawn: at dawn
          yard.selector.animal: animal
          yard.condition.hungry: "{hungry} is{negated, select, true { not} other {}} hungry"
          yard.action.feed: feed {feed}
          yard.action.crow: crow
          yard.modifier.quiet: all is quiet
    """,
    "fr": """
        nouns: {yard.animal: {text: bête, gender: f}}
        phrases:
          yard.when.dawn: à l’aube
          yard.selector.animal: bête
          yard.condition.hungry: "{hungry} {negated, select, true {n’a pas} other {a}} faim"
          yard.action.feed: nourrissez {feed}
          yard.action.crow: chantez
          yard.modifier.quiet: tout est calme
    """,
}
EACH = "when: dawn, for_each: {pet: {animal: any}}"


class Yard:
    def __init__(self, pick=None):
        self.animals, self.hungry, self.done, self.pick = ["hen", "cat"], {"cat"}, [], pick

    def choose(self, name, candidates, bound):
        return self.pick

    def in_order(self, candidates, bound):
        return candidates

    def is_cut_short(self, bound):
        return False


def read(text):
    reading = Reading(game=SimpleNamespace(name="yard", vocabulary=VOCABULARY))
    return Rule.model_validate(yaml.load(f"{{{text}}}", yaml.BaseLoader), context=reading)


def codes(text):
    try:
        rule = read(text)
    except ValidationError as error:
        return [one.code.name for item in error.errors() for one in item["ctx"]["diagnostics"]]
    found = []
    check_rule(rule, VOCABULARY, SimpleNamespace(report=found.append))
    return [one.code.name for one in found]


def said(text, language):
    def phrasebook(language):
        common = (
            bundled("content") / "common-core" / "wording" / f"grammar.{language}.yaml"
        ).read_text("utf-8")
        head = {"kind": "common/phrasebook", "id": "yard", "language": language}
        books = (head | yaml.load(one, yaml.BaseLoader) for one in (common, PHRASES[language]))
        return merged(
            language, [PhrasebookDocument.read(book, Reading(language=language)) for book in books]
        )

    book = phrasebook(language)
    words = Words(language, lambda _: book, None, None)
    return plain(RuleWords(words, "yard").rule(read(text)).whole).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("text", "done"),
    [
        (f"{EACH}, do: {{feed: pet}}", ["feed hen", "feed cat"]),
        (
            f"{EACH}, if: {{hungry: pet}}, do: {{feed: pet, times: 2}}, otherwise: crow",
            ["crow", "feed cat", "feed cat"],
        ),
        (f"{EACH}, if: {{not: {{hungry: pet}}}}, do: {{feed: pet}}", ["feed hen"]),
        (
            f"{EACH}, if: {{either: [{{hungry: pet}}, {{not: {{hungry: pet}}}}]}}, do: crow",
            ["crow", "crow"],
        ),
        (
            f"{EACH}, do: [{{if: {{hungry: pet}}, do: {{feed: pet}}}}, crow]",
            ["crow", "feed cat", "crow"],
        ),
    ],
)
def test_a_rule_takes_exactly_one_branch_for_each_thing(text, done):
    yard = Yard()
    read(text).run(yard, {})
    assert yard.done == done


@pytest.mark.parametrize(("pick", "done"), [("hen", ["feed hen"]), (None, [])])
def test_a_rule_ends_where_nothing_is_picked(pick, done):
    yard = Yard(pick)
    read("when: dawn, choose: {pet: {animal: any}}, do: {feed: pet}").run(yard, {})
    assert yard.done == done


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{EACH}, do: [crow, {{feed: pet}}]", []),
        ("text: Anything.", []),
        ("when: noon, do: crow", ["unknown-timing"]),
        ("when: [dawn, dusk], do: crow", ["wrong-timing"]),
        ("when: dawn, do: {feed: pet}", ["unknown-name"]),
        ("when: dawn, do: {feed: sun}", ["wrong-target"]),
        ("when: [dawn, dusk], do: {feed: sun}", ["unknown-name"]),
        ("when: dawn, do: {bark: true}", ["unknown-term"]),
        ("when: dawn, do: quiet", ["unknown-term"]),
        (f"{EACH}, do: {{feed: pet, crow: true}}", ["malformed-rule"]),
        ("do: crow", ["malformed-rule"]),
        ("when: dawn", ["malformed-rule"]),
        ("when: dawn, apply: quiet", ["malformed-rule"]),
        ("when: dawn, do: crow, otherwise: crow", ["malformed-rule"]),
        ("when: dawn, do: {do: {do: crow}}", ["malformed-rule"]),
        ("when: dawn, choose: {sun: {animal: any}}, do: crow", ["malformed-rule"]),
    ],
)
def test_one_mistake_gives_one_diagnostic(text, expected):
    assert codes(text) == expected


@pytest.mark.parametrize(
    ("text", "english", "french"),
    [
        (
            f"{EACH}, if: {{hungry: pet}}, do: {{feed: pet}}, otherwise: crow",
            "At dawn, for each animal: if that animal is hungry, feed that animal. Otherwise, "
            "crow.",
            "À l’aube, pour chaque bête : si cette bête a faim, nourrissez cette bête. Sinon, "
            "chantez.",
        ),
        (
            "when: dawn, choose: {a: {animal: any}, b: {animal: any}}, "
            "if: [{hungry: a}, {not: {hungry: b}}], do: {feed: a}",
            "At dawn, select one animal and one animal. If the first animal is hungry and the "
            "second "
            "animal is not hungry, feed the first animal.",
            "À l’aube, choisissez une bête et une bête. Si la première bête a faim et que la "
            "deuxième "
            "bête n’a pas faim, nourrissez la première bête.",
        ),
        (
            EACH + ", if: [{hungry: pet}, {either: [{hungry: pet}, {hungry: pet}]}], do: crow",
            "At dawn, for each animal: if that animal is hungry and (that animal is hungry or that "
            "animal is hungry), crow.",
            "À l’aube, pour chaque bête : si cette bête a faim et que (cette bête a faim ou cette "
            "bête a faim), chantez.",
        ),
        ("apply: quiet", "All is quiet.", "Tout est calme."),
    ],
)
def test_bound_names_are_said_by_their_type(text, english, french):
    assert (said(text, "en"), said(text, "fr")) == (english, french)
