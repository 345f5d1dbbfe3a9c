"""Whole cards: how they read, the states that they declare, and what they may answer."""

import pytest

from deckwright.boarding.documents.cards import RuleCard
from deckwright.boarding.documents.detachment import Detachment
from deckwright.boarding.publish.card_wording import card_of
from deckwright.boarding.publish.forces.detachment import publish_detachment
from deckwright.core.rich import plain
from tests.boarding.engine.tables import pack_with, problems

CARDS = """
kind: boarding/enhancement
id: one-limit
when: end-of-your-movement-phase
do: {once_a: battle, may: {choose: {mate: {unit: friendly}}, do: {rally: mate}}}
---
kind: boarding/enhancement
id: two-limits
when: this-unit-has-shot
do: {once_a: battle, may: {cp: 1}}
also: {when: this-unit-has-fought, do: {once_a: battle, may: {cp: 1}}}
---
kind: boarding/stratagem
id: own-turn
when: your-unit-has-fought
if: [{phase: fight}, {turn: you}]
for_each: {foe: {unit: enemy, engaged_with: unit}}
do: {shock_test: foe}
---
kind: boarding/stratagem
id: two-friends
when: your-command-phase
choose: {medic: {unit: friendly}}
do:
  for_each: {mate: {unit: friendly, within: {inches: 3, of: medic}}}
  do: [{heal: 1, to: mate}, {mortal_wounds: 1, to: medic}]
---
kind: boarding/stratagem
id: next-phase
when: your-fight-phase
do: {each_time: your-command-phase, until: end-of-your-next-command-phase, do: {cp: 1}}
---
kind: boarding/detachment
id: hunters
faction: marines
states: {marked: {en: marked, fr: marqué}}
rules:
  the-hunt:
    when: your-unit-has-shot
    for_each: {foe: {unit: enemy, targeted_by: unit}}
    do: {set: marked, of: foe}
    also:
      when: end-of-your-turn
      for_each: {foe: {unit: enemy, is: marked}}
      do: {mortal_wounds: 1, to: foe}
---
kind: boarding/stratagem
id: of-the-hunters
detachment: hunters
when: your-shooting-phase
choose: {foe: {unit: enemy, is: marked}}
do: {shock_test: foe}
---
kind: boarding/stratagem
id: of-nobody
when: your-shooting-phase
choose: {foe: {unit: enemy, is: marked}}
do: {shock_test: foe}
---
kind: boarding/stratagem
id: taken-name
states: {engaged: betrothed}
when: your-shooting-phase
do: {set: engaged}
---
kind: boarding/stratagem
id: half-given
when: [your-unit-secures, your-unit-opens-hatchway]
do: {close: that-hatchway}
---
kind: boarding/situation
id: hunted
layout: range
models: [{id: A, side: attacker, at: [1, 4]}, {id: X, side: defender, at: [3, 4]}]
battle: {phase: shooting, detachments: {attacker: hunters}}
steps:
  - {shoot: A, target: X, expect: {is: {X: marked}, wounds: {X: 1}}}
  - {go_to: command, turn: defender, expect: {wounds: {X: 0}}}
---
kind: boarding/stratagem
id: late-door
when: your-shooting-phase
choose: {squad: {unit: friendly}, hatch: {hatchway: any, within: {inches: 1, of: squad}}}
do: {operate: hatch, unit: squad}
---
kind: boarding/stratagem
id: rush-through
when: your-unit-opens-hatchway
do: {move: 3, unit: unit}
---
kind: boarding/situation
id: opened-late
layout: range
models: [{id: A, side: attacker, at: [2.7, 1.5]}]
battle: {phase: shooting, cp: {attacker: 3}}
steps:
  - {stratagem: late-door, expect: {is: {A: opened-hatchway}}}
  - {stratagem: rush-through, refused: rule-using-stratagems}
"""


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return pack_with(tmp_path_factory.mktemp("cards"), CARDS)


def card(pack, name, language="en"):
    context = pack.context(pack.views["trial"])
    return card_of(context.get(name, RuleCard), context, context.words(language))


def said(pack, name, language="en"):
    texts = (plain(section.text) for section in card(pack, name, language).sections)
    return " ".join(texts).replace("\u00a0", " ")


def test_only_several_limited_steps_are_said_to_share_a_limit(pack):
    assert said(pack, "one-limit") == (
        "At the end of your Movement phase, once per battle, you can select one friendly unit; if "
        "you do, that unit is no longer Battle-shocked."
    )
    assert said(pack, "two-limits").endswith("All of these count towards the same limit.")


def test_a_test_of_the_turn_is_said_with_the_moment(pack):
    assert said(pack, "own-turn") == (
        "In your Fight phase, just after one of your units finishes fighting. Each enemy unit "
        "within Engagement Range of that friendly unit must take a Battle-shock test."
    )


def test_that_unit_is_never_an_earlier_one_than_the_last_brought_up(pack):
    assert said(pack, "two-friends").endswith(
        "within 3″ of that unit: the most wounded model of that other unit regains 1 lost wound, "
        "then the first unit suffers 1 mortal wound."
    )


def test_a_step_that_waits_for_one_phase_names_it_once(pack):
    assert said(pack, "next-phase").endswith(
        ". At the start of your next Command phase, you gain 1 CP."
    )
    assert "Au début de votre prochaine phase de Commandement, " in said(pack, "next-phase", "fr")


def test_a_detachments_states_are_known_to_its_own_rules_and_cards(pack):
    assert problems(pack, "hunters") == problems(pack, "of-the-hunters") == []
    assert "unité ennemie qui est marquée" in said(pack, "of-the-hunters", "fr")
    assert "cannot be `marked`" in str(problems(pack, "of-nobody"))
    assert "already the name" in str(problems(pack, "taken-name"))


def test_a_detachment_rule_of_several_parts_is_one_card(pack):
    context = pack.context(pack.views["trial"])
    _, rule = publish_detachment(context.get("hunters", Detachment), context, context.words("en"))
    assert plain(rule.sections[0].text).endswith(
        "is now marked. At the end of your turn, each enemy unit that is marked suffers 1 mortal "
        "wound."
    )


def test_every_part_of_a_detachment_rule_is_played(pack):
    assert problems(pack, "hunted") == []


def test_a_card_for_the_movement_phase_does_not_answer_a_hatchway_opened_later(pack):
    assert said(pack, "rush-through").startswith("In your Movement phase, just after")
    assert problems(pack, "opened-late") == []


def test_a_name_that_only_some_timings_give_is_explained(pack):
    source = next(source for source in pack.selected if source.id == "half-given")
    (unknown,) = pack.check_one(source).diagnostics
    assert "not all these timings" in unknown.hint
