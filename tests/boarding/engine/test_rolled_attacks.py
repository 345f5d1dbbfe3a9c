"""Rolled attacks as a program takes them: against the exact odds, and written back as steps."""

from collections import Counter
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from random import Random

import pytest
import yaml

from deckwright.boarding import engine
from deckwright.boarding.documents.script import Step
from deckwright.boarding.engine import log, options
from deckwright.boarding.engine.decisions import React
from deckwright.boarding.situations.script.actions import action_of, misshapen
from deckwright.boarding.situations.script.steps import step_of
from deckwright.core.reading import Reading
from tests.boarding.engine.tables import battle_of, pack_with, problems

ROLLS = 1200
WEAPONS = {
    "lethal": "{range: 24, attacks: D3, skill: 3+, strength: 3, ap: -1, damage: D3, "
    "abilities: [Lethal Hits, Sustained Hits D3, Heavy]}",
    "devastating": "{range: 24, attacks: 3, skill: 4+, strength: 2, damage: 2, "
    "abilities: [Anti-Infantry 5+, Devastating Wounds, Twin-linked]}",
    "close": "{range: 24, skill: 2+, strength: 8, ap: -4, abilities: [Melta 1, Rapid Fire D3]}",
    "torrent": "{range: 12, attacks: D6, strength: 5, abilities: [Torrent, Blast, Ignores Cover]}",
}
RANGE = f"""
kind: boarding/unit
id: shooter
models: {{one: {{move: 6, toughness: 4, save: 4+}}}}
weapons: {{{", ".join(f"{name}: {weapon}" for name, weapon in WEAPONS.items())}}}
abilities: {{drilled: {{apply: {{reroll: hit, only_ones: true}}}}}}
---
kind: boarding/unit
id: mob
keywords: infantry
core: [Feel No Pain 6+, Stealth]
models: {{one: {{move: 6, toughness: 4, save: 4+, invulnerable: 6+, wounds: 3}}}}
---
kind: boarding/situation
id: firing-range
layout: range
models:
  - {{id: A, side: attacker, at: [1, 4.5]}}
  - {{id: V, side: defender, unit: crew, at: [3, 3.7]}}
  - {{id: W, side: defender, unit: crew, at: [3, 4.1]}}
  - {{id: X, side: defender, unit: crew, at: [3, 4.5]}}
  - {{id: Y, side: defender, unit: crew, at: [3, 4.9]}}
  - {{id: Z, side: defender, unit: crew, at: [3, 5.3]}}
battle: {{phase: shooting, units: {{A: {{datasheet: shooter}}, crew: {{datasheet: mob}}}}}}
"""
BRAWL = {
    "kind": "boarding/situation",
    "id": "brawl",
    "layout": "range",
    "models": [
        {"id": "A", "side": "attacker", "unit": "squad", "at": [1, 4]},
        {"id": "B", "side": "attacker", "unit": "squad", "at": [1, 4.5]},
        {"id": "W", "side": "attacker", "at": [1, 5.5]},
        {"id": "X", "side": "defender", "unit": "crew", "at": [2.5, 4]},
        {"id": "Y", "side": "defender", "unit": "crew", "at": [2.5, 4.5]},
        {"id": "Z", "side": "defender", "unit": "crew", "at": [2.9, 4.2]},
        {"id": "G", "side": "defender", "at": [2.5, 5.5]},
    ],
    "battle": {
        "phase": "command",
        "cp": {"attacker": 3, "defender": 3},
        "units": {
            "squad": {"datasheet": "gunners"},
            "W": {"datasheet": "walker"},
            "crew": {"datasheet": "gunners"},
            "G": {"datasheet": "ghost"},
        },
    },
}
# A script's battle has only the cards that it names.
NAMING_CARDS = [
    {"stratagem": "command-re-roll", "refused": "rule-using-stratagems"},
    {"stratagem": "duck", "refused": "rule-using-stratagems"},
    {"manoeuvre": "set-overwatch", "unit": "W", "refused": "rule-manoeuvres"},
]


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    brawl = yaml.safe_dump(BRAWL | {"steps": NAMING_CARDS})
    return pack_with(tmp_path_factory.mktemp("pack"), f"{RANGE}---\n{brawl}")


@pytest.mark.parametrize("weapon", WEAPONS)
def test_rolled_attacks_agree_with_the_exact_odds(pack, weapon):
    start, aim = battle_of(pack, "firing-range"), engine.Aim("A", weapon, "crew")
    exact = engine.attack_odds(start, "A", "crew", weapon).casualties
    lost = Counter()
    for seed in range(ROLLS):
        battle = start.copy(seed=seed)
        battle.take(engine.RollShooting("A", [aim]))
        lost[15 - battle.unit("crew").wounds_left] += 1

    rolled = accumulate(Fraction(lost[wounds], ROLLS) for wounds in range(16))
    gap = max(abs(ours - theirs) for ours, theirs in zip(rolled, accumulate(exact), strict=True))
    assert gap < 1.63 / sqrt(ROLLS)  # Kolmogorov and Smirnov's bound, at 1%
    mean = sum(wounds * chance for wounds, chance in enumerate(exact))
    assert options.expected_damage(start, aim) == pytest.approx(mean, rel=0.25)


def test_a_failed_die_is_offered_for_a_re_roll_with_what_is_at_stake(pack):
    battle, asked = battle_of(pack, "brawl").copy(), []

    def passing(_battle, decision):
        asked.append(decision)
        return decision.default

    battle.take(engine.PlayOn("shooting"))
    shot = engine.RollShooting("W", [engine.Aim("W", "cannon", "crew")])
    battle.take(shot, dice=[3, 2, 1], decide=passing)
    targeted, save = (one for one in asked if isinstance(one, React))
    assert (targeted.side, targeted.options, targeted.event.by) == (
        "defender",
        ("pass", "duck"),
        "W",
    )
    assert (save.side, save.die.kind, save.die.failed) == ("defender", "save", True)
    assert save.die.stake > 0
    assert battle.transcript == ((3, 2, 1), {})


def play_at_random(battle, random):
    """Yields each action that it takes, and takes only what `options` lists."""

    def take(action, choose=None):
        battle.take(action, choose=choose, decide=lambda _, asked: random.choice(asked.options))
        return step_of(action, battle.transcript)

    def some(aims):
        return options.best_aims(battle, aims, lambda _: random.random())

    while battle.phase != "over":
        for unit in battle.units.values():
            for option in options.manoeuvres(battle, unit)[: random.random() < 0.3]:
                yield take(option.action, option.choose)
            if aims := some(options.shots(battle, unit))[:3]:
                yield take(engine.RollShooting(unit.id, aims))
            for target in options.charge_targets(battle, unit)[:1]:
                yield take(engine.DeclareCharge(unit.id, [target.id]))
                if aims := some(options.overwatch_shots(battle, target))[:2]:
                    yield take(engine.RollOverwatch(target.id, aims))
                if unit.is_on_table:
                    yield take(engine.RollFor(unit.id, "charge"))
                    for option in options.stratagems(battle, unit.side)[:1]:
                        yield take(option.action, option.choose)
                    inches = options.charge_move_of(battle, unit)
                    routes = options.charge_routes(battle, unit, inches)
                    yield take(engine.Charge(unit.id, routes or {}))
        while fighters := options.next_to_fight(battle):
            yield take(engine.RollFight(fighters[0].id, some(options.strikes(battle, fighters[0]))))
        yield take(engine.EndPhase())


@pytest.mark.parametrize("seed", range(8))
def test_a_random_battle_written_as_steps_plays_the_same(pack, tmp_path, seed):
    battle = battle_of(pack, "brawl").copy(seed=seed)
    steps = list(play_at_random(battle, Random(seed)))
    assert any(isinstance(entry, log.Slain) for entry in battle.state.log)

    written = pack_with(tmp_path, yaml.safe_dump(BRAWL | {"steps": steps}, sort_keys=False))
    assert problems(written, "brawl") == []
    assert battle_of(written, "brawl").state.log == battle.state.log


def test_each_sort_of_action_is_written_as_the_step_that_gives_it(pack):
    battle, routes, at = battle_of(pack, "brawl"), {"A": ((1.0, 2.0), (2.0, 2.5))}, ((1.0, 2.0),)
    actions = [
        engine.Deploy("W", at),
        engine.Deploy("W", at, deep_strike=True),
        engine.BringBack("squad", at, ("B",)),
        engine.Move("squad", routes, "fall-back"),
        engine.Move("squad", {}, "advance"),
        engine.Cross("W", at),
        engine.Operate("W", (3.0, 1.5), resisted=False, early=True),
        engine.Shoot("W", "crew", "cannon", ("X",), {"Y": 1}),
        engine.FireOverwatch("W", "crew"),
        engine.PileIn("squad", routes),
        engine.Fight("squad", "crew", ("X",), {}, routes),
        engine.Consolidate("squad", routes),
        engine.TestBattleShock("W"),
        engine.Reroll("W"),
        engine.PlayOn("fight", "defender", 2),
        engine.PlayOn(),
    ]
    for action in actions:
        text = yaml.safe_dump(step_of(action, battle.copy().transcript))
        step = Step.model_validate(yaml.load(text, yaml.BaseLoader), context=Reading())
        assert (list(misshapen(step)), action_of(step, battle)) == ([], action)
