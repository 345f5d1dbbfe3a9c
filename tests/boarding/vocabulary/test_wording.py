"""The words follow the data, in both languages."""

import re
from pathlib import Path

import pytest
import yaml

from deckwright.boarding.documents.cards import RuleCard
from deckwright.boarding.documents.mission import Mission, MissionRule, Score
from deckwright.boarding.publish.card_wording import card_of
from deckwright.boarding.publish.mission_wording import rule_entries, scoring_entries
from deckwright.boarding.vocabulary import VOCABULARY
from deckwright.core.reading import Reading
from deckwright.core.rich import plain
from deckwright.games import GAMES
from deckwright.pipeline.project import Project

LANGUAGES = ("en", "fr")
SAMPLES = yaml.load((Path(__file__).parent / "terms.yaml").read_text("utf-8"), yaml.BaseLoader)
TERMS = {term.__name__: term for term in VOCABULARY.terms}
ALWAYS_TRUE = {"cancel", "desperate_escape", "allocate_unseen"}
MISSION = """
kind: boarding/mission
id: sample
layout: deck
entry_zones: {attacker: l, defender: m}
states:
  dark: {en: in darkness, fr: dans le noir}
  armed: {en: rigged, fr: sous charge}
---
kind: boarding/layout
id: deck
pieces:
  - {code: B3, from: [1, 1], to: [1, 2]}
  - {code: B3, from: [3, 1], to: [3, 2]}
  - {code: A2, from: [5, 1], to: [5, 3]}
markers: {1: [2, 4], 2: [4, 4]}
regions:
  l: [[0, 0]]
  m: [[6, 0]]
  hold: {zones: [[0, 5]], name: {en: hold, fr: {text: soute, gender: f}}}
hatchways:
  door: [1, 1.5]
  sas: {at: [3, 1.5], name: {en: airlock, fr: {text: sas, gender: m}}}
walls: {panel: [5, 1.5], bulkhead: [5, 2.5]}
"""


class Sample:
    def __init__(self, folder):
        (folder / "it.yaml").write_text(MISSION, "utf-8")
        project = Project(folder)
        (self.mission,) = project.documents(Mission)
        pack = self.mission.address.pack
        self.context = project.context(project.views[pack])
        self.reading = Reading(pack, "en", GAMES.by_name["boarding"])

    def rule(self, rule, language):
        return self._said(rule_entries, "rules", MissionRule, rule, language)

    def score(self, score, language):
        return self._said(scoring_entries, "scoring", Score, score, language)

    def _said(self, entries, field, model, written, language):
        written = yaml.load(written, yaml.BaseLoader) if isinstance(written, str) else written
        item = model.model_validate(written, context=self.reading)
        mission = self.mission.model_copy(update={field: (item,)})
        text = plain(entries(mission, self.context, self.context.words(language))[0][1])
        assert not re.search(
            r"\[en\]|  | [,.]|\bNone\b|\b(de|à) les?\b|\b(de|que|la|le) [aeiouéÉ]", text
        )
        return text.replace("\u00a0", " ")


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return Sample(tmp_path_factory.mktemp("sample"))


def rule_with(role, term):
    units = {"mine": {"unit": "friendly"}, "theirs": {"unit": "enemy"}}
    base = {"when": "your-command-phase", "choose": units, "do": {"cp": "1"}}
    return {
        "selector": base | {"choose": units | {"thing": term}},
        "condition": base | {"if": term},
        "action": base | {"do": term},
        "modifier": base | {"do": {"give": term, "to": "mine", "until": "end-of-turn"}},
    }[role]


@pytest.mark.parametrize("name", TERMS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_changing_any_field_of_a_term_changes_its_words(sample, name, language):
    term, (base, changes) = TERMS[name], SAMPLES[name]
    fields = {field.alias or key for key, field in term.model_fields.items()}
    assert set(changes) == fields - ALWAYS_TRUE
    variants = [base, *(base | {key: value} for key, value in changes.items())]
    texts = [sample.rule(rule_with(term.role, variant), language) for variant in variants]
    assert len(set(texts)) == len(texts), texts


@pytest.mark.parametrize("name", [name for name, term in TERMS.items() if term.role == "condition"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_test_can_be_negated(sample, name, language):
    base, changes = SAMPLES[name]
    for test in (base, base | changes):
        affirmed, negated = (rule_with("condition", one) for one in (test, {"not": test}))
        assert sample.rule(affirmed, language) != sample.rule(negated, language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_timing_has_words_of_its_own(sample, language):
    texts = {
        sample.rule({"when": when, "do": {"cp": "1"}}, language) for when in VOCABULARY.timings
    }
    assert len(texts) == len(VOCABULARY.timings)


@pytest.mark.parametrize("language", LANGUAGES)
def test_changing_any_field_of_a_score_changes_its_words(sample, language):
    base = {"when": "end-of-your-command-phase", "vp": "5"}
    changes = [
        {"when": "end-of-round"},
        {"when": None, "completed": "secure-site"},
        {"rounds": "2+"},
        {"rounds": "2-4"},
        {"second_player_last": "true"},
        {"for_each": {"site": {"marker": "any"}}},
        {"if": {"control": "1"}},
        {"vp": "6"},
        {"vp": None, "outcomes": [{"if": {"control": "1"}, "vp": "9"}, {"vp": "1"}]},
        {"to": "attacker"},
        {"drain": "true"},
        {"most": "15"},
    ]
    texts = {sample.score(base | change, language) for change in ({}, *changes)}
    assert len(texts) == len(changes) + 1


@pytest.mark.parametrize(
    ("rule", "english", "french"),
    [
        (
            "{when: start-of-round, if: {round: 3}, do: {close: hold}}",
            "At the start of battle round 3, close the hatchways of the hold.",
            "Au début du round de bataille 3, fermez les Écoutilles de la soute.",
        ),
        (
            "{when: end-of-turn, if: [{open: sas}, {not: {open: door}}], do: {mortal_wounds: 1, "
            "to: l}}",
            "At the end of each turn, if the airlock is open, and hatchway door is closed, each "
            "unit in "
            "region L suffers 1 mortal wound.",
            "À la fin de chaque tour, si le sas est ouvert et que l’Écoutille door est fermée, "
            "chaque "
            "unité située dans la région L subit 1 blessure mortelle.",
        ),
        (
            "{when: end-of-turn, if: {count: {unit: enemy, is: engaged}, is: 2+}, do: "
            "{mortal_wounds: 2, to: dark}}",
            "At the end of each turn, if there are at least 2 enemy units that are engaged, each "
            "unit "
            "in a region that is in darkness suffers 2 mortal wounds.",
            "À la fin de chaque tour, s’il y a au moins 2 unités ennemies qui sont engagées, "
            "chaque "
            "unité située dans une région qui est dans le noir subit 2 blessures mortelles.",
        ),
        (
            "{side: defender, while: {control: 1}, apply: {modify: move, by: -1}}",
            "Defender only. While you control objective marker 1, your units have −1″ Move.",
            "Défenseur uniquement. Tant que vous contrôlez le pion d’objectif 1, vos unités "
            "subissent "
            "−1″ en Mouvement.",
        ),
        (
            "{when: [enemy-unit-moves, enemy-unit-set-up], do: {shock_test: unit}}",
            "Each time an enemy unit ends a Normal, Advance or Fall Back move or is set up, that "
            "enemy "
            "unit must take a Battle-shock test.",
            "Chaque fois qu’une unité ennemie termine un mouvement Normal, d’Avance ou de "
            "Retraite ou "
            "est placée, cette unité ennemie doit faire un test d’Ébranlement.",
        ),
    ],
)
def test_sentences_agree_in_number_and_gender(sample, rule, english, french):
    assert [sample.rule(rule, language) for language in LANGUAGES] == [english, french]


def test_the_thirteen_core_cards_are_data_alone(bundled):
    cards = [card for card in bundled.documents(RuleCard) if card.address.pack == "boarding-core"]
    assert len(cards) == 13
    assert all(card.has_data and card.text is None for card in cards)


def test_a_core_card_in_both_languages(bundled):
    context = bundled.context(bundled.views["boarding-core"])
    card = context.get("set-to-defend", RuleCard)
    effects = [
        plain(card_of(card, context, context.words(one)).sections[2].text) for one in LANGUAGES
    ]
    assert effects == [
        "Until the start of your next Command phase, melee attacks made by your unit have +1 to "
        "Hit rolls.",
        "Jusqu’au début de votre prochaine phase de Commandement, les attaques de mêlée de votre "
        "unité "
        "bénéficient de +1 aux jets de Touche.",
    ]
