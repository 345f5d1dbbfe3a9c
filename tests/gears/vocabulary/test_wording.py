"""The vocabulary in words: complete, faithful to every field, and well formed."""

import re
from collections import defaultdict
from inspect import get_annotations

import pytest

from deckwright.core.model import walk
from deckwright.core.rich import plain
from deckwright.core.rules.rule import Branch, Either, Not
from deckwright.core.rules.terms import Term
from deckwright.gears.documents.abilities import AbleCard
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.mission import Mission
from deckwright.gears.documents.order import Order
from deckwright.gears.vocabulary import VOCABULARY, wording
from deckwright.gears.vocabulary.objectives import goal_of
from deckwright.gears.vocabulary.timings import TRIGGERS, Holder
from deckwright.gears.vocabulary.voice import Voice

LANGUAGES = ("en", "fr")
FAULTS = {
    "en": r"(?<!type\s)\b[Aa] [aeiou]|\bAn\b",
    "fr": r"\b(de le|à le|de les|si il|(de|le|la|que) [aeéiou])\b",
}


def term_of(card):
    (term,) = (*card.choose.values(), *card.if_, *card.do, *card.apply)
    return term


def ways_to_say(project, language):
    """Each sample as a clause; a test also negated, and as an objective."""
    (mission,) = project.documents(Mission)

    def say(card, context):
        term, voice = (
            term_of(card),
            Voice(Holder("mission", mission), context, context.words(language)),
        )
        voice.bind(card.model_copy(update={"choose": {}}))
        said = {term.role: term.phrase(voice)}
        if term.role == "condition":
            said["goal"] = goal_of([term], voice)
        if term.role == "condition" and not term.gives_names():  # a failed test names nobody
            said["negated"] = voice.negation(term)
        return [(way, term, plain(text)) for way, text in said.items()]

    return [said for card in project.documents(AiCard) for said in project.apply(say, card)]


@pytest.fixture(scope="module")
def said(sampler):
    return {language: ways_to_say(sampler, language) for language in LANGUAGES}


def test_the_samples_vary_every_field_of_every_term(sampler):
    values = defaultdict(set)
    for card in sampler.documents(AiCard):
        for term in walk(term_of(card), Term):
            for name, value in term:
                owner = next(one for one in type(term).__mro__ if name in get_annotations(one))
                values[owner, name].add(repr(value))
    sampled = {type(term_of(card)) for card in sampler.documents(AiCard)}

    assert sampled == set(VOCABULARY.terms) - {Branch, Not, Either}
    constant = [name for (_, name), seen in values.items() if len(seen) < 2 and seen != {"True"}]
    # The name of a spawned figure shows only in the steps after it: see `test_sentences.py`.
    assert constant == ["called"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_changing_any_field_changes_the_words(said, language):
    terms = defaultdict(set)
    for way, term, text in said[language]:
        terms[term.verb(), text].add((way, repr(term)))

    assert {text: same for (_, text), same in terms.items() if len(same) > 1} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_clause_is_well_formed(said, language):
    faults = r"[{}#\[\]]|None|  |^ | $| [,.:;]|'|"
    faults += FAULTS[language]

    assert [text for _, _, text in said[language] if re.search(faults, text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_moment_has_its_own_words_on_each_card(sampler, language):
    def moments(_mission, context):
        voices = {sort: Voice(Holder(sort), context, context.words(language)) for sort in TRIGGERS}
        return {
            sort: {plain(voices[sort].moments([timing])) for timing in timings}
            for sort, timings in TRIGGERS.items()
        }

    said = sampler.apply(moments, *sampler.documents(Mission))

    assert {sort: len(texts) for sort, texts in said.items()} == {
        sort: len(timings) for sort, timings in TRIGGERS.items()
    }


def worded(project, model, name, language, word):
    (document,) = (one for one in project.documents(model) if one.id == name)
    return project.apply(lambda one, context: word(one, context, context.words(language)), document)


def text_of(text):
    return plain(text).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            [
                "For each Mender",
                "A COG is within range 1 of it",
                "It attacks the nearest COG in sight, then moves 2 areas away from the nearest COG,"
                " stopping at range 2.",
                "Spawn 1 type A enemy in its area.",
                "If no Mender is in play, draw another AI card.",
            ],
        ),
        (
            "fr",
            [
                "Pour chaque Ravaudeuse",
                "Un CGU est à portée 1 d’elle",
                "Elle attaque le CGU en vue le plus proche, puis s’éloigne de 2 zones du CGU le"
                " plus proche, en s’arrêtant à portée 2.",
                "Faites apparaître 1 ennemi A dans sa zone.",
                "Si aucune Ravaudeuse n’est en jeu, piochez une autre carte IA.",
            ],
        ),
    ],
)
def test_an_ai_card_agrees_with_its_enemys_gender(bundled, language, expected):
    card = worded(bundled, AiCard, "mender-calls", language, wording.ai_words)

    assert [text_of(part) for part in vars(card).values()] == expected


def test_abilities_are_sorted_for_printing(bundled):
    abilities = worded(bundled, AbleCard, "scattergun", "en", wording.ability_texts)

    assert [(one.sort, text_of(one.text)) for one in abilities] == [
        ("constant", "While the target is in your area, this weapon rolls 1 more attack die."),
        ("omen", "Add 2 wounds."),
    ]


def test_an_order_is_one_sentence_an_action(bundled):
    steps = worded(bundled, Order, "covering-fire", "fr", wording.order_steps)

    assert list(map(text_of, steps)) == [
        "Attaquez.",
        "Choisissez un autre CGU : ce CGU peut se déplacer de 2 zones au plus.",
    ]


def test_a_stage_uses_the_missions_own_nouns(bundled):
    def second_stage(mission, context, words):
        return wording.stage_words(mission, mission.stages[1], context, words)

    stage = worded(bundled, Mission, "the-surveyor", "fr", second_stage)

    assert "conduisez la géomètre dans la zone de sortie" in text_of(stage.objective)
    assert text_of(stage.leads_to) == "Passez à l’étape 3."


@pytest.mark.parametrize(
    ("language", "front", "back"),
    [("en", "this stage.", "the next stage."), ("fr", "cette étape.", "l’étape suivante.")],
)
def test_an_effect_on_the_back_of_a_stage_lasts_through_the_next(load, language, front, back):
    truce = "{forbid: spawns, until: end-of-stage}"
    project = load(
        "kind: gears/mission\nid: raid\nenemies: {a: wretch, b: drone}\nlevels: [5a]\n"
        f"stages: [{{rules: {{when: explore, do: {truce}}}, then: {truce}}}]"
    )

    def first_stage(mission, context):
        return wording.stage_words(mission, mission.stages[0], context, context.words(language))

    stage = project.apply(first_stage, *project.documents(Mission))

    assert text_of(stage.rules[0]).endswith(front)
    assert text_of(stage.effects).endswith(back)
