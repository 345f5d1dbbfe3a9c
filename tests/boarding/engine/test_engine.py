"""The engine as a program uses it."""

from fractions import Fraction

import pytest

from deckwright.boarding import engine
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.engine.dice import DiceCup

FILES = """
kind: boarding/mission
id: duel
layout: hall
rounds: 2
entry_zones: {attacker: a, defender: d}
rules:
  - when: start-of-turn
    for_each: {fighter: {unit: any}}
    if: {d6: 4+}
    do: {mortal_wounds: D3, to: fighter}
---
kind: boarding/layout
id: hall
boards: {across: 1, down: 1}
pieces: []
markers: {1: [3.5, 0.5]}
regions: {a: [[2, 0]], d: [[5, 0]]}
---
kind: boarding/faction
id: guild
---
kind: boarding/unit
id: champion
faction: guild
keywords: [character]
models: {champion: {move: 6, toughness: 4, save: 4+, wounds: 20}}
weapons:
  gun: {range: 24, skill: 3+, strength: 4, abilities: [Rapid Fire 1, Heavy, Twin-linked]}
  needler: {range: 24, skill: 3+, strength: 2, abilities: [Lethal Hits]}
---
kind: boarding/mustering-list
id: guild-list
faction: guild
units: [{unit: champion, points: {1: 100}}]
---
kind: boarding/roster
id: alone
list: guild-list
units: [{unit: champion, warlord: true}]
"""


@pytest.fixture
def start(load):
    project = load(FILES)
    (mission,) = project.documents(Mission)
    context = project.context(project.views[mission.address.pack])

    def deployed(seed=None):
        battle = engine.new_battle(mission, context, attacker="alone", defender="alone", seed=seed)
        battle.take(engine.Deploy("defender-champion", [(5.5, 0.5)]))
        battle.take(engine.Deploy("champion", [(2.5, 0.5)]))
        return battle

    return deployed


def snapshot(battle):
    return repr([battle.state, *map(vars, battle.units.values())])


def test_a_seed_decides_the_whole_battle(start):
    def played(seed):
        battle = start(seed)
        battle.take(engine.PlayOn())
        return battle.state.log

    assert played(1) == played(1)
    assert played(1) != played(2)


def test_a_refusal_names_its_rule_and_changes_nothing(start):
    battle = start(seed=1)
    battle.take(engine.PlayOn("movement", "attacker"))
    before = snapshot(battle)
    with pytest.raises(engine.Refused) as refused:
        battle.take(engine.Move("champion", {"champion.1": [(2.5, 5.5)]}, "advance"))
    assert refused.value.rule == "rule-moves"
    assert snapshot(battle) == before


def test_asking_about_a_legal_action_does_not_take_it(start):
    battle = start(seed=1)
    before = snapshot(battle)
    assert battle.refusal(engine.PlayOn()) is None
    assert snapshot(battle) == before


def test_without_a_seed_a_missing_die_is_asked_for(start):
    battle = start()
    with pytest.raises(engine.Undecided, match="a D6 must be rolled"):
        battle.take(engine.EndPhase(), dice=[3])
    assert battle.phase == "deployment"
    battle.take(engine.EndPhase(), dice=[3, 4])
    assert battle.clock.first == "defender"


def test_odds_count_the_weapons_abilities_in_the_position(start):
    battle = start()
    odds = engine.attack_odds(battle, "champion", "defender-champion", "gun")
    # Two attacks within half range, hitting on 2+ unmoved, re-rolling 4+ to wound, 4+ save.
    assert odds.damage == 2 * Fraction(5, 6) * Fraction(3, 4) * Fraction(1, 2)


def test_odds_cover_lethal_hits(start):
    odds = engine.attack_odds(start(), "champion", "defender-champion", "needler")
    # A 6 wounds with no roll, and a 3, 4 or 5 needs a 6; then a 4+ save.
    assert odds.damage == (Fraction(1, 6) + Fraction(1, 2) * Fraction(1, 6)) * Fraction(1, 2)


def test_seeded_dice_show_every_face_about_equally():
    cup = DiceCup(seed=7)
    faces = [cup.roll() for _ in range(6000)]
    assert all(900 < faces.count(face) < 1100 for face in range(1, 7))
