"""Situations as an author meets them: answers, false claims and mistakes."""

import pytest

from deckwright.core.rich import plain
from deckwright.gears.documents.situation import Question, Situation, Step
from deckwright.gears.situations.outcomes import played
from deckwright.gears.situations.wording import answer_text, outcome_text
from deckwright.pipeline.project import Project
from tests.gears.engine.games import PACK, with_test_cards

DUEL = "tiles: hall, cogs: {id: A, at: a, card: one}, enemies: {id: X, at: b}"
MISTAKES = [
    (
        "questions: {wounds: {attack: 1, defence: 0}, is: [1/3, 1/2]}",
        "false-claim",
        "[1/3, 1/2, 1/6]",
    ),
    ("questions: {mean_wounds: {attack: 2, defence: 1}, is: 1/0}", "false-claim", "61/54"),
    ("questions: {wounds: {attack: 9999999, defence: 1}}", "wrong-value", "100"),
    (
        f"questions: [{'{wounds: {attack: 100, defence: 1, omen: 20}}, ' * 26}]",
        "over-limit",
        "chances",
    ),
    ("questions: {range: [a, b]}", "not-on-the-map", "`a`"),
    ("questions: {is: 1}", "wrong-value", "exactly one of"),
    ("cogs: {id: A, at: a}", "wrong-value", "need a `plan`"),
    (f"{DUEL}, questions: {{sight: [A, X], is: false}}", "false-claim", "`true`"),
    (f"{DUEL}, questions: {{health: B}}", "not-on-the-map", "figure `B`"),
    (f"{DUEL}, questions: {{ammo: [A, sword]}}", "not-on-the-map", "sword"),
    (f"{DUEL}, steps: {{move: A, to: e}}", "illegal-step", "a move of 2"),
    (f"{DUEL}, steps: {{move: X, to: a}}", "not-on-the-map", "COG `X`"),
    (f"{DUEL}, steps: {{move: A}}", "wrong-value", "needs `to`"),
    (f"{DUEL}, steps: {{heal: A, to: b}}", "wrong-value", "does not go with"),
    (f"{DUEL}, steps: {{move: A, to: b, refused: rule-guard}}", "false-claim", "`legal`"),
    (f"{DUEL}, steps: {{move: A, to: e, refused: rule-guard}}", "false-claim", "rule-range"),
    (f"{DUEL}, steps: {{attack: A, target: X, rolls: [1, 1]}}", "false-claim", "3 dice"),
    (f"{DUEL}, steps: {{attack: A, target: X, shields: [1, 1]}}", "false-claim", "1 dice"),
    (f"{DUEL}, steps: {{activate: X, do: {{heal: nobody}}}}", "unknown-name", "nobody"),
    (f"{DUEL}, steps: {{order: A, card: advance}}", "not-on-the-map", "advance"),
    ("tiles: hall, cogs: [{id: A, at: a1}, {id: B, at: a1}]", "wrong-value", "already in"),
    ("tiles: hall, cogs: [{id: A, at: a}, {id: A, at: a}]", "wrong-value", "two figures"),
    ("tiles: hall, cogs: {id: A, at: z}", "not-on-the-map", "`z`"),
    ("tiles: hall, cogs: {id: A, at: a, hand: 7}", "wrong-value", "at most 6"),
    (
        "tiles: hall, cogs: {id: A, at: a, weapons: {a: rifle, b: torch, c: lance, d: pistol}}",
        "wrong-value",
        "three weapons",
    ),
    ("tiles: hall, enemies: {id: X, at: a, markers: 2}", "wrong-value", "wound markers"),
    ("tiles: hall, enemies: {id: X, at: a, card: rat, health: 2}", "wrong-value", "from it"),
    ("tiles: hall, enemies: {id: X, at: a, card: wretch}", "unplayable", "wretch"),
]


@pytest.fixture(scope="module")
def problems(tmp_path_factory):
    documents = [
        f"--- {{kind: gears/situation, id: it-{number}, {text}}}\n"
        for number, (text, *_) in enumerate(MISTAKES)
    ]
    project = with_test_cards(tmp_path_factory.mktemp("mistakes"), "".join(documents))
    project.check()
    return [one for one in project.diagnostics() if one.span.file.endswith("it.yaml")]


@pytest.mark.parametrize("number", range(len(MISTAKES)), ids=[words for *_, words in MISTAKES])
def test_a_mistake_gives_one_error(problems, number):
    _, code, words = MISTAKES[number]
    found = [one for one in problems if one.span.line == number + 1]

    assert [one.code.name for one in found] == [code]
    assert words in found[0].message


def test_ask_gives_exact_odds_with_no_map(deckwright):
    situation = """
    kind: gears/situation
    id: it
    questions:
      - wounds: {attack: 1, defence: 1, omen: 1}
      - {mean_wounds: {attack: 2, defence: 1}, is: 122/108}
      - wounds: {attack: 0, defence: 0}
    """
    result = deckwright("ask", "it.yaml", files={"it.yaml": situation})

    assert result.codes == []
    assert result.json["answers"] == {"it": [["19/36", "7/18", "1/12"], "61/54", ["1"]]}


def test_a_packs_own_dice_change_the_odds(deckwright):
    files = {
        "it.yaml": """
        kind: gears/dice
        id: coins
        replaces: gears-core:dice
        attack: [blank, 1]
        defence: [blank, 1]
        ---
        {kind: gears/situation, id: it, questions: {wounds: {attack: 1, defence: 1}}}
        """
    }

    assert deckwright("ask", "it.yaml", files=files).json["answers"] == {"it": [["3/4", "1/4"]]}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_step_and_answer_is_worded(language):
    def told(situation, context):
        outcome, words = played(situation, context), context.words(language)
        return [
            *((one.step.verb, outcome_text(one, context, words)) for one in outcome.outcomes),
            *((one.question.verb, answer_text(one, words)) for one in outcome.answers),
            *(
                (one.question.verb, answer_text(one, words))
                for step in outcome.outcomes
                for one in step.claims
            ),
        ]

    project = Project(PACK)
    said = [pair for one in project.documents(Situation) for pair in project.apply(told, one)]
    texts = [plain(text) for _, text in said]

    assert {verb for verb, _ in said} == {*Step.verbs, *Question.verbs}
    assert [
        text for text in texts if not text.endswith(".") or "  " in text or "None" in text
    ] == []
