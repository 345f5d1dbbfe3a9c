"""Copies, pickles and decisions."""

import pickle
from dataclasses import fields
from pathlib import Path

import pytest

import deckwright
from deckwright.boarding import engine
from deckwright.boarding.documents.situation import Situation
from deckwright.boarding.engine import log
from deckwright.boarding.engine.decisions import PickEffect, PickTarget
from deckwright.boarding.engine.state import State
from deckwright.boarding.situations.solution import solve
from deckwright.pipeline.project import Project
from tests.boarding.engine.test_engine import FILES

RULES = """
  - when: start-of-your-turn
    choose: {victim: {unit: any}}
    do: {give: {modify: toughness, by: 1}, to: victim, until: end-of-battle}
  - when: end-of-your-turn
    side: attacker
    do: {pick: {rest: {cp: 1}, plan: {cp: 2}, pray: {cp: 3}}, once: true}
"""


@pytest.fixture
def battle(write):
    mission, others = FILES.split("\n---", 1)
    write({"duel.yaml": f"{mission}{RULES}---{others}"})
    battle = deckwright.load("duel.yaml").battle("duel", attacker="alone", defender="alone", seed=3)
    battle.take(engine.Deploy("defender-champion", [(5.5, 0.5)]))
    battle.take(engine.Deploy("champion", [(2.5, 0.5)]))
    return battle


def first(_battle, decision):
    return decision.options[0]


def finished(battle):
    battle.take(engine.PlayOn(), decide=first)
    return battle.state.log, [battle.cp(side) for side in ("attacker", "defender")]


def test_a_copy_plays_as_its_original_would_and_leaves_it_alone(battle):
    battle.take(engine.PlayOn("movement", round=2), decide=first)
    before = pickle.dumps(battle.state)
    ending = finished(battle.copy())
    assert pickle.dumps(battle.state) == before
    assert finished(battle) == ending


def test_a_copy_with_another_seed_does_not_know_the_coming_dice(battle):
    assert finished(battle.copy(seed=4)) == finished(battle.copy(seed=4)) != finished(battle)


def test_a_copy_shares_nothing_that_can_change(battle):
    state, twin = battle.state, battle.copy().state
    parts = [(getattr(state, one.name), getattr(twin, one.name)) for one in fields(State)]
    for unit, its_twin in zip(state.units.values(), twin.units.values(), strict=True):
        parts += [(unit, its_twin), (unit.deeds, its_twin.deeds)]
    shared = [one for one, other in parts if one is other]
    assert all(isinstance(one, str | tuple | frozenset | None) for one in shared)


def test_a_kit_and_a_state_pickle_apart_and_play_on(battle):
    battle.take(engine.PlayOn("movement", round=2), decide=first)
    kit, state = (pickle.loads(pickle.dumps(part)) for part in (battle.kit, battle.state))
    whole = pickle.loads(pickle.dumps(battle))
    assert finished(engine.Battle(kit, state)) == finished(whole) == finished(battle)


def test_every_scripts_battle_pickles_with_nothing_of_the_compiler():
    project = Project(Path(__file__).parent / "pack")
    for situation in project.documents(Situation):
        battle = project.apply(solve, situation).played.battle
        data = pickle.dumps(battle)
        assert b"deckwright.source" not in data
        assert pickle.loads(data).state.log == battle.state.log


def test_errors_pickle(battle):
    refused = pickle.loads(pickle.dumps(battle.refusal(engine.Move("champion", {}))))
    assert refused.rule == "rule-battle-round"
    with pytest.raises(engine.Undecided) as raised:
        battle.take(engine.PlayOn())
    assert pickle.loads(pickle.dumps(raised.value)).decision.name == "victim"


def test_a_missing_pick_is_a_decision_with_its_options(battle):
    with pytest.raises(engine.Undecided) as raised:
        battle.take(engine.PlayOn("movement"))
    decision = raised.value.decision
    assert isinstance(decision, PickTarget)
    assert decision.options == ("champion", "defender-champion")
    battle.take(engine.PlayOn("movement"), choose={decision.name: decision.options[1]})
    assert battle.active == decision.side
    assert log.Decided("victim", "defender-champion") in battle.state.log


def test_a_decider_and_a_script_answer_the_same_decisions(battle):
    scripted, asked = battle.copy(), []

    def last(_battle, decision):
        asked.append(decision)
        return decision.options[-1]

    battle.take(engine.PlayOn(), decide=last)
    effects = [one.options for one in asked if isinstance(one, PickEffect)]
    assert effects == [("rest", "plan", "pray"), ("rest", "plan")]
    picks = {}
    for decision in asked:
        picks.setdefault(decision.name, []).append(decision.options[-1])
    scripted.take(engine.PlayOn(), choose=picks)
    assert scripted.state.log == battle.state.log


def test_an_answer_that_is_no_option_is_refused(battle):
    refused = battle.refusal(engine.PlayOn(), decide=lambda *_: "nobody")
    assert "cannot be picked for `victim`" in refused.reason
