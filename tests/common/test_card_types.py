import re
from pathlib import Path

import pytest

from deckwright.core.cards import Card
from deckwright.core.rich import plain
from deckwright.pipeline.publishing import publish
from tests.output.helpers import manifest

TYPE = """\
kind: common/card-type
id: event
name: {en: Event, fr: Événement}
design: boarding
size: [70, 120]
fields:
  required: [effect]
  $defs:
    small: {type: integer, minimum: 1, maximum: 3}
  properties:
    danger: {$ref: "#/$defs/small"}
    range: {type: number, default: 1.5}
    phase: {enum: [movement, fight]}
    effect: {type: string, maxLength: 40}
    steps: {type: array, items: {type: string}, maxItems: 2}
    secret: {type: boolean}
    code: {type: string, pattern: "^([A-Z]+)+$"}
    outcome: {type: string}
  if: {required: [secret], properties: {secret: {const: true}}}
  then: {required: [outcome]}
labels:
  effect: {en: Effect, fr: Effet}
  range: {en: Range, fr: Portée}
  fight: {en: Fight phase, fr: Phase de Combat}
layout:
  cost: danger
  accent: phase
  type_line: phase
  stats: [range]
  body: [effect, {field: steps, role: step}]
  back: [outcome]
  hidden: [secret]
"""
CARD = "kind: common/card\nid: breach\ntype: event\n"
SIMPLE = "kind: common/card-type\nid: event\n"


def published(project, language):
    assert [problem.message for problem in project.check()] == []
    (card,) = (card for _, card in publish(project, language).parts(Card))
    return card


def test_each_field_goes_where_the_layout_says(load):
    text = CARD + (
        "Danger: 2\nphase: FIGHT\neffect: {en: Run., fr: Courez.}\nsecret: yes\n"
        "steps: [{en: One, fr: Un}, {en: Two, fr: Deux}]\noutcome: {en: Safe., fr: Saufs.}\n"
        "code: {en: AB, fr: CD}\n"
    )
    card = published(
        load({"deckwright.yaml": manifest("en", "fr"), "a.yaml": TYPE, "b.yaml": text}), "fr"
    )
    assert (card.size, card.design, card.accent, card.deck) == (
        (70, 120),
        "boarding",
        "fight",
        "event",
    )
    assert [plain(card.cost), plain(card.type_line)] == ["2", "Événement · Phase de Combat"]
    assert [(plain(stat.label), plain(stat.value)) for stat in card.stats] == [("Portée", "1,5")]
    assert [(plain(one.label), plain(one.text), one.role) for one in card.sections] == [
        ("Effet", "Courez.", "plain"),
        ("", "Un", "step"),
        ("", "Deux", "step"),
        ("", "CD", "plain"),
    ]
    assert plain(card.back.sections[0].text) == "Saufs."
    assert [plain(facet.text) for facet in card.facets] == ["Phase de Combat"]


def test_cards_from_a_spreadsheet(load):
    rows = (
        "kind;id;type;range;effect;effect.fr;steps;secret\n"
        'common/card;breach;event;2,5;Stop: now, please.;Stop.;"[1, 2]";faux\n'
    )
    card = published(
        load({"deckwright.yaml": manifest("en", "fr"), "a.yaml": TYPE, "b.csv": rows}), "en"
    )
    assert plain(card.stats[0].value) == "2.5"
    assert [plain(section.text) for section in card.sections] == ["Stop: now, please.", "1", "2"]


@pytest.mark.parametrize(
    ("fields", "code", "line", "says"),
    [
        ("danger: 1\n", "missing-key", 2, "`effect`"),
        ("efect: Go.\n", "unknown-key", 4, "did you mean `effect`"),
        ("effect: Go.\nflavor_: x\n", "unknown-key", 5, "did you mean `flavour`"),
        ("effect: Go.\ndanger: 4\n", "wrong-value", 5, "at most 3"),
        ("effect: Go.\ndanger: 1.5\n", "wrong-value", 5, "whole number"),
        ("effect: Go.\nrange: nan\n", "wrong-value", 5, "number"),
        ("effect: Go.\nphase: figth\n", "wrong-value", 5, "did you mean `fight`"),
        ("effect: Go.\nsecret: maybe\n", "wrong-value", 5, "true or false"),
        ("effect: Go.\nsecret: true\n", "missing-key", 2, "`outcome`"),
        ("effect: Go.\nsteps: [a, b, c]\n", "wrong-value", 5, "at most 2 items"),
        (f"effect: Go.\ncode: {'A' * 60}a\n", "wrong-value", 5, "pattern"),
        (f"effect:\n  en: Go.\n  fr: {'a' * 41}\n", "wrong-value", 6, "at most 40 characters"),
        ("effect: See [[nothing]].\n", "unknown-reference", 4, "`nothing`"),
        ("effect: [a, b]\n", "needs-quotes", 4, "list"),
    ],
)
def test_a_card_is_checked_against_its_type(deckwright, fields, code, line, says):
    files = {"a.yaml": TYPE, "b.yaml": CARD + fields}
    (problem,) = deckwright("check", ".", files=files).diagnostics
    assert (problem["code"], problem["file"], problem["line"]) == (code, "b.yaml", line)
    assert says in problem["message"] + problem["hint"]


def test_only_text_needs_translating(deckwright):
    text = CARD + "effect: Go.\nphase: fight\ndanger: 1\n"
    files = {"deckwright.yaml": manifest("en", "fr"), "a.yaml": TYPE, "b.yaml": text}
    (problem,) = deckwright("check", files=files).diagnostics
    assert (problem["code"], problem["line"]) == ("missing-translation", 4)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("fields: text", "wrong-value"),
        ("fields: {type: object}", "wrong-value"),
        ("fields: {effect: {type: string}}", "unknown-key"),
        ("fields: {properties: {a: {$ref: 'https://example.org/a.json'}}}", "wrong-value"),
        ("fields: {properties: {a: {$ref: other.json}}}", "wrong-value"),
        (
            "fields: {$defs: {a: {$ref: '#/$defs/a'}}, properties: {a: {$ref: '#/$defs/a'}}}",
            "over-limit",
        ),
        ("fields: {properties: {a: {type: text}}}", "wrong-value"),
        ("fields: {properties: {a: {type: object}}}", "wrong-value"),
        ("fields: {properties: {a: {maximum: many}}}", "wrong-value"),
        ("fields: {properties: {a: {multipleOf: 0}}}", "wrong-value"),
        ("fields: {properties: {a: {pattern: '('}}}", "wrong-value"),
        ("fields: {properties: {a: {type: integer, default: x}}}", "wrong-value"),
        ("fields: {properties: {copies: {type: integer}}}", "wrong-value"),
        ("fields: {required: [b], properties: {a: {}}}", "unknown-reference"),
        ("fields: {properties: {a: {}}}\nlayout: {cost: b}", "unknown-reference"),
        ("fields: {properties: {a: {}}}\nlayout: {accent: a}", "wrong-value"),
        ("fields: {properties: {a: {}}}\nlabels: {b: B}", "unknown-reference"),
        ("fields: {properties: {a: {}}}\ndesign: bording", "unknown-reference"),
        ("fields: {properties: {a: {}}}\ndesign: gears\naccent: fight", "unknown-reference"),
    ],
)
def test_a_mistake_in_a_type_is_reported_once(check, text, code):
    assert check(f"{SIMPLE}{text}\n---\n{CARD}").codes == [code]


def test_own_cards_are_printed_and_get_pages(deckwright):
    files = {"pack/a.yaml": TYPE, "pack/b.yaml": CARD + "effect: Go.\n"}
    written = deckwright("build", "pack", "--only", "cards,site", files=files).json["files"]
    assert {"cards/en/local-70x120.pdf", "site/en/local/breach.html"} <= set(written)


def test_the_manuals_examples_print(deckwright):
    manual = (Path(__file__).parents[2] / "docs" / "card-types.md").read_text(encoding="utf-8")
    examples = re.findall(r"```(yaml|csv)\n(.*?)```", manual, re.DOTALL)
    files = {f"{number}.{ending}": text for number, (ending, text) in enumerate(examples)}
    assert len(files) == 3
    assert deckwright("check", ".", "--print", files=files).codes == []


def test_more_stats_than_the_card_holds(check):
    names = [f"statistic-{number}" for number in range(40)]
    properties = ", ".join(f"{name}: {{type: integer, default: 1}}" for name in names)
    layout = f"layout: {{stats: [{', '.join(names)}]}}\n"
    text = f"{SIMPLE}fields: {{properties: {{{properties}}}}}\n{layout}"
    assert check(f"{text}---\n{CARD}", "--print").codes == ["text-too-long"]
