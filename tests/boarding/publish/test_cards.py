"""Stratagems, enhancements and manoeuvres as cards."""

import subprocess
import sys

import pytest

from deckwright.boarding.documents.cards import RuleCard
from deckwright.boarding.publish.card_wording import card_of
from deckwright.core.rich import plain


@pytest.fixture
def card(load):
    def publish(text):
        project = load(text)
        document = project.documents(RuleCard)[0]
        context = project.context(project.views[document.address.pack])
        return card_of(document, context, context.words("en"))

    return publish


def sections(card):
    return {plain(section.label): plain(section.text) for section in card.sections}


def facets(card, key):
    return [plain(facet.text) for facet in card.facets if facet.key == key]


def test_a_card_of_plain_text(card):
    made = card("kind: boarding/enhancement\nid: iron-will\ntext: Never **flinches**.")
    assert (made.size, made.accent, sections(made)) == (
        (63, 88),
        "enhancement",
        {"": "Never flinches."},
    )


def test_plain_text_loads_neither_vocabulary_nor_referee(write):
    folder = write({"it.yaml": "kind: boarding/enhancement\nid: iron-will\ntext: Never flinches."})
    program = (
        "import sys, deckwright; assert not deckwright.check(sys.argv[1]).diagnostics; "
        "print([m for m in sys.modules if 'boarding.vocabulary' in m or 'referee' in m])"
    )
    done = subprocess.run([sys.executable, "-c", program, folder], capture_output=True, text=True)
    assert (done.stdout.strip(), done.stderr) == ("[]", "")


def test_a_stratagem_is_filed_by_phase_turn_and_cost(card):
    made = card(
        "kind: boarding/stratagem\nid: it\ncost: 2\nwhen: enemy-unit-declares-charge\ndo: "
        "{shock_test: unit}"
    )
    assert made.accent == "charge"
    assert [facets(made, key) for key in ("phase", "turn", "cost")] == [
        ["Charge"],
        ["Opponent’s turn"],
        ["2\u00a0CP"],
    ]
    assert sections(made) == {
        "When": "In your opponent’s Charge phase, just after an enemy unit declares a charge.",
        "Effect": "That enemy unit must take a Battle-shock test.",
    }


def test_a_stratagem_for_any_phase_is_filed_under_each(card):
    made = card("kind: boarding/stratagem\nid: it\nwhen: any-phase\ntext: Anything.")
    assert (made.accent, len(facets(made, "phase")), len(facets(made, "turn"))) == ("any", 5, 2)


def test_own_words_stand_for_the_effect_alone(card):
    made = card(
        "kind: boarding/stratagem\nid: it\nwhen: fight-phase\nchoose: {squad: {unit: friendly}}\n"
        "do: {fight_next: squad}\ntext: They strike first."
    )
    assert sections(made) == {
        "When": "In the Fight phase.",
        "Target": "One friendly unit.",
        "Effect": "They strike first.",
    }


def test_limits_are_printed(card):
    made = card(
        "kind: boarding/stratagem\nid: it\ntext: x\nside: underdog\nfaction: coven\nonce_a: "
        "battle\n"
        "---\nkind: boarding/faction\nid: coven\nname: The Coven"
    )
    assert sections(made)["Restrictions"] == "Underdog only. The Coven only. Once per battle."


def test_an_action_says_when_it_completes(card):
    made = card("kind: boarding/manoeuvre\nid: it\naction: true\ndo: {cp: 1}")
    assert sections(made)["Effect"] == "At the end of the turn, you gain 1\u00a0CP."
