"""What must hold of every battle, tried on seeded ones of the bundled missions."""

import pickle
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

import deckwright
from deckwright.boarding.bots.match import Match
from deckwright.boarding.bots.play import play
from deckwright.boarding.engine import log
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.state import State

WATCH, COURT = "third-night-watch", "barons-welcome"
RANDOM = ("random", "random")
BATTLES = [
    ("salvage-rights", WATCH, COURT, "boarding-core"),
    ("failing-light", "spring-tide", "yellow-flag", "boarding-2024"),
    ("hard-vacuum", COURT, COURT, "boarding-core"),
    ("slow-burn", COURT, WATCH, "boarding-core"),
    ("ship-to-ship", WATCH, WATCH, "boarding-core"),
    ("the-strongroom", "yellow-flag", "spring-tide", "boarding-2024"),
    ("hold-the-bridge", COURT, WATCH, "boarding-core"),
    ("scuttling-charges", WATCH, COURT, "boarding-core"),
]


def kit_of(write, mission, attacker, defender, rules="boarding-core"):
    write({"club/deckwright.yaml": f"format: 1\nid: club\nuses: [{rules}, boarding-missions]\n"})
    return deckwright.load("club").battle(mission, attacker=attacker, defender=defender).kit


class Inspector:
    """Looks at the table after every step."""

    def __init__(self):
        self.bases = {}

    def __call__(self, battle):
        standing = [unit for unit in battle.units.values() if unit.placed]
        bases = {model.id: model.base for unit in standing for model in unit.models}
        for name, base in bases.items():
            if base != self.bases.get(name):
                assert battle.space.obstruction(base) is None, name
        if bases != self.bases:
            assert not any(one.overlaps(other) for one, other in combinations(bases.values(), 2))
        self.bases = bases
        slain = Counter(one.model for one in battle.state.log if isinstance(one, log.Slain))
        living = Counter(model.id for unit in battle.units.values() for model in unit.models)
        assert living + slain == Counter(m.id for one in battle.kit.musters for m in one.models)
        for unit in standing:
            assert all(0 <= model.lost < model.profile.wounds for model in unit.models)
        assert min(battle.cp("attacker"), battle.cp("defender")) >= 0


def taken_again(kit, record):
    battle = Battle(kit, State.at_start(kit))
    for step in record.steps:
        battle.take(step.action, dice=step.transcript.faces, choose=step.transcript.picks)
    return battle


def outcome(battle):
    units = battle.units.values()
    models = [(model.id, model.base, model.lost) for unit in units for model in unit.models]
    return battle.phase, battle.state.vp, battle.state.open_edges, models


@pytest.mark.parametrize(
    ("seed", "battle"), list(enumerate(BATTLES)), ids=[one[0] for one in BATTLES]
)
def test_a_random_battle_ends_with_every_position_legal_and_no_model_made_or_lost(
    write, seed, battle
):
    kit = kit_of(write, *battle)
    record = play(kit, seed, RANDOM, Inspector())
    assert (record.stall, record.battle.phase) == (None, "over")
    assert outcome(taken_again(kit, record)) == outcome(record.battle)


def test_the_sensible_bot_wins_on_either_side_and_a_seed_always_plays_the_same(write):
    kit = kit_of(write, *BATTLES[-1])
    attacking = play(kit, 1, ("sensible", "random"), Inspector())
    defending = play(kit, 2, ("random", "sensible"), Inspector())
    assert (attacking.winner, defending.winner) == ("attacker", "defender")
    assert outcome(taken_again(kit, attacking)) == outcome(attacking.battle)
    # A copy of the kit has none of what the first battle left in the caches.
    afresh = play(replace(kit), 2, ("random", "sensible"))
    assert afresh.steps == defending.steps
    assert pickle.loads(pickle.dumps(afresh)).winner == "defender"


def test_no_bot_learns_a_roll_before_it_is_made(write, monkeypatch):
    """Each die of the battle is thrown once, by the battle itself, and never by a copy."""
    kit, seed = kit_of(write, *BATTLES[0]), 5
    cup = type(State.at_start(kit).dice)
    roll, start, matches, peeks = cup.roll, Match.__init__, [], []

    def watched_roll(dice, *arguments):
        if dice.seed == seed and dice is not matches[0].battle.dice:
            peeks.append(dice)
        return roll(dice, *arguments)

    monkeypatch.setattr(cup, "roll", watched_roll)
    monkeypatch.setattr(Match, "__init__", lambda it, *rest: matches.append(it) or start(it, *rest))
    record = play(kit, seed)
    assert not peeks
    assert (
        record.battle.dice.thrown == sum(len(step.transcript.faces) for step in record.steps) > 200
    )
