"""Rolled attacks and the rest of the core rules, by scripts that give every die."""

import pytest

from deckwright.boarding.engine import log
from tests.boarding.engine.tables import battle_of, pack_with, problems, script_ids, scripts

SCRIPTS = scripts("whole-game")
DOUBTED = """
kind: boarding/situation
id: doubted
layout: range
models:
  - {id: A, side: attacker, at: [1, 4]}
  - {id: X, unit: crew, side: defender, at: [%s, 4]}
  - {id: Y, unit: crew, side: defender, at: [%s, 4.5]}
battle: %s
steps: %s
"""


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return pack_with(tmp_path_factory.mktemp("pack"), SCRIPTS)


@pytest.mark.parametrize("name", script_ids(SCRIPTS))
def test_every_claim_of_a_script_holds(pack, name):
    assert problems(pack, name) == []


def test_the_log_says_who_slew_whom_and_where(pack):
    battle = battle_of(pack, "a-vehicle-in-a-fight")
    slain = [entry for entry in battle.state.log if isinstance(entry, log.Slain)]
    assert [(one.model, one.by, one.cause) for one in slain] == [
        ("W", "Y", "attack"),
        ("Y", "W", "deadly-demise"),
    ]
    assert slain[0].at == battle.table.grid.to_mm((2, 4))
    assert log.Destroyed("W", "Y") in battle.state.log
    assert log.Attacked("Y", "gun", "W", 1, 1, 1, 1) in battle.state.log


def test_the_log_says_which_rules_ran_and_counted(pack):
    entries = battle_of(pack, "reactions-in-the-middle-of-an-attack").state.log
    duck = log.Source("stratagem", "duck")
    assert log.RuleRan(duck, "defender") in entries
    assert entries.count(log.EffectCounted(duck, "defender")) == 1


GHOSTS = "units: {crew: {datasheet: ghost}}"


@pytest.mark.parametrize(
    ("x", "battle", "steps", "doubt"),
    [
        (3, "{phase: shooting}", "{shoot: A, target: crew, slain: [X, Y]}", "best dice"),
        (1.5, "{phase: fight, turn: defender}", "{fight: A, slain: [X, Y]}", "best dice"),
        (4.6, f"{{phase: shooting, {GHOSTS}}}", "{shoot: A, target: crew}", "Lone Operative"),
        (3, f"{{phase: shooting, {GHOSTS}}}", "{stratagem: scald}", "Feel No Pain"),
        (3, "{phase: charge}", "{charge: A, target: crew, dice: [3, 3]}", "must charge"),
        (3, "{phase: charge}", "{charge: A, target: X, to: [2.5, 4], dice: [6, 6]}", "contact"),
        (1.5, "{phase: fight}", "{go_to: next}", "nobody may pass"),
        (3, "{phase: fight}", "{stratagem: scrounge, expect: {cp: {attacker: 2}}}", "at most 1"),
        (
            1.5,
            "{phase: movement, units: {A: {battle_shocked: true}}}",
            "{fall_back: A, to: [0.5, 4]}",
            "Desperate Escape",
        ),
    ],
)
def test_what_release_1_let_pass_is_a_warning(tmp_path, x, battle, steps, doubt):
    (problem,) = problems(pack_with(tmp_path, DOUBTED % (x, x, battle, f"[{steps}]")), "doubted")
    assert problem.startswith("doubtful-step")
    assert doubt in problem


def test_a_charge_that_falls_short_is_not_doubted(tmp_path):
    text = DOUBTED % (3, 3, "{phase: charge}", "[{charge: A, target: crew, dice: [2, 3]}]")
    assert problems(pack_with(tmp_path, text), "doubted") == []


def test_stated_casualties_roll_nothing_even_with_a_seed(tmp_path):
    battle = "{phase: shooting, seed: 1, units: {crew: {datasheet: walker}}}"
    text = DOUBTED % (2, 2, battle, "[{shoot: A, target: crew, slain: X}]")
    assert battle_of(pack_with(tmp_path, text), "doubted").dice.thrown == 0


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("{shoot: A, target: crew, rolled: true, slain: X}", "`slain` does not go with `rolled`"),
        ("{shoot: A, target: crew, rolled: true, dice: 4}", "a D6 must be rolled to wound"),
        ("{shoot: A, attacks: {weapon: gnu, target: crew}}", "no ranged weapon `gnu`"),
        ("{shoot: A, attacks: {models: X, weapon: gun, target: crew}}", "no living model `X`"),
    ],
)
def test_a_slip_in_a_rolled_step_is_named(tmp_path, step, said):
    text = DOUBTED % (3, 3, "{phase: shooting}", f"[{step}]")
    (problem,) = problems(pack_with(tmp_path, text), "doubted")
    assert said in problem
