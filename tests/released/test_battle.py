"""A program written for release 1's Boarding engine, odds and geometry."""

from fractions import Fraction

import pytest

from deckwright.boarding import odds
from deckwright.boarding.engine import (
    Charge,
    Consolidate,
    Cross,
    DeclareCharge,
    Deploy,
    EndPhase,
    Fight,
    FireOverwatch,
    MakeManoeuvre,
    Move,
    Odds,
    Operate,
    PlayOn,
    Refused,
    Reroll,
    RollFor,
    Shoot,
    Undecided,
    UseStratagem,
    attack_odds,
    contest_odds,
)
from deckwright.boarding.engine import TestBattleShock as BattleShockTest
from deckwright.boarding.geometry.space import Disc, space_of

DEPLOYMENT = [
    Deploy("bilge-baron", [(6.5, 2.6)]),
    Deploy(
        "watch-troopers", [(0.3, 10.15), (0.6, 10.15), (0.3, 10.45), (0.6, 10.45), (0.3, 10.75)]
    ),
    Deploy("mother-rust", [(6.5, 0.5)]),
    Deploy("watch-captain", [(0.5, 12.5)]),
    Deploy("doorbreaker", [(6.5, 9.5)]),
    Deploy("lockwright", [(0.6, 0.6)]),
    Deploy("spark-moths", [(6.3, 12.3), (6.7, 12.3), (6.5, 12.7)]),
    Deploy("bulwarks", [(0.25, 3.25), (0.7, 3.25), (0.5, 3.7)]),
]


@pytest.fixture
def start(boarding):
    def new_battle(deployed=True, **options):
        battle = boarding.battle(
            "salvage-rights", attacker="third-night-watch", defender="barons-welcome", **options
        )
        for action in DEPLOYMENT if deployed else ():
            battle.take(action)
        return battle

    return new_battle


def test_a_battle_is_played_from_deployment_to_the_final_score(start):
    battle = start(painted=["defender"])
    captain, crawlers = "watch-captain", "hull-crawlers"
    assert (battle.phase, battle.round, battle.active) == ("deployment", 0, None)

    battle.take(PlayOn("movement"), dice=[5, 2])
    assert (battle.phase, battle.round, battle.active) == ("movement", 1, "attacker")
    routes = {
        "watch-troopers.2": [(0.7, 9.72), (1.55, 9.75)],
        "watch-troopers.1": [(0.55, 9.65), (1.15, 9.6)],
        "watch-troopers.4": [(0.6, 9.95)],
    }
    assert battle.take(Move("watch-troopers", routes)) is None
    assert battle.controller(battle.feature("5")) == "attacker"
    battle.take(EndPhase())
    battle.take(MakeManoeuvre("watch-troopers", "secure-site"))
    battle.take(PlayOn("movement", "defender"))
    advance = Move("bilge-baron", {"bilge-baron.1": [(6.4, 3.4), (5.4, 3.35)]}, "advance")
    battle.take(advance, dice=[2])
    battle.take(Deploy(crawlers, [(4.3, 11.3), (4.3, 10.9), (4.6, 11.1)], deep_strike=True))

    battle.take(PlayOn("movement", round=2))
    assert battle.has_state(battle.feature("5"), "secured") is True
    assert (battle.vp("attacker"), battle.vp("defender"), battle.cp("attacker")) == (5, 0, 3)
    routes = {
        "watch-troopers.2": [(2.4, 9.35)],
        "watch-troopers.1": [(2, 9.35)],
        "watch-troopers.4": [(0.7, 9.7), (1.5, 9.4)],
        "watch-troopers.3": [(0.5, 9.7), (1, 9.55)],
        "watch-troopers.5": [(0.5, 9.7)],
    }
    battle.take(Move("watch-troopers", routes))
    battle.take(Move(captain, {"watch-captain.1": [(2, 12.5)]}))
    hatchway = battle.feature((2.5, 9), "hatchway")
    assert battle.has_state(hatchway, "closed")
    battle.take(Operate("watch-troopers", (2.5, 9)))
    assert battle.has_state(hatchway, "open")

    battle.take(PlayOn("movement", "attacker", 3))
    battle.take(Move(captain, {"watch-captain.1": [(3.4, 12.4)]}))
    battle.take(EndPhase())
    assert battle.sees(battle.unit(captain), battle.unit(crawlers)) is True
    chances = attack_odds(battle, captain, crawlers)
    assert isinstance(chances, Odds)
    assert (chances.target.models, sum(chances.slain)) == (3, 1)
    battle.take(Shoot(captain, crawlers, slain=["hull-crawlers.1"]))
    battle.take(EndPhase())
    battle.take(DeclareCharge(captain, [crawlers]))
    battle.take(RollFor(captain, "charge"), dice=[1, 2])
    battle.take(UseStratagem("attacker", "command-re-roll"), dice=[3, 3])
    battle.take(Charge(captain, {"watch-captain.1": [(4.25, 11.4)]}))
    assert [unit.id for unit in battle.engaged_with(battle.unit(captain))] == [crawlers]
    battle.take(EndPhase())
    battle.take(Fight(captain, crawlers, slain=["hull-crawlers.2"]))
    battle.take(Fight(crawlers, captain, wounded={"watch-captain.1": 2}))
    assert [model.id for model in battle.unit(crawlers).models] == ["hull-crawlers.3"]

    battle.take(PlayOn("command", "defender"))
    battle.take(BattleShockTest(crawlers), dice=[1, 2])
    assert battle.has_state(battle.unit(crawlers), "battle-shocked")
    battle.take(PlayOn("fight"))
    battle.take(Fight(captain, crawlers, slain=["hull-crawlers.3"]))
    assert (battle.unit(crawlers).is_destroyed, battle.winner) == (True, None)

    battle.take(PlayOn())
    assert (battle.phase, battle.active, battle.winner) == ("over", None, "attacker")
    assert (battle.vp("attacker"), battle.vp("defender")) == (60, 50)
    assert battle.refusal(EndPhase()).rule == "rule-battle-round"


def test_units_are_held_by_id_and_follow_the_battle(start):
    battle = start(deployed=False, seed=1)
    baron = battle.units["bilge-baron"]
    assert (baron.id, baron.side) == ("bilge-baron", "defender")
    assert (baron.is_on_table, baron.is_destroyed) == (False, False)
    assert battle.unit("bilge-baron.1") == baron
    assert [unit.id for unit in battle.units.values()] == list(battle.units)
    battle.take(DEPLOYMENT[0])
    assert baron.is_on_table is True


def test_a_refusal_names_its_rule_and_changes_nothing(start):
    battle = start(deployed=False, seed=1)
    out_of_turn = Deploy("lockwright", [(0.5, 0.5)])
    with pytest.raises(Refused) as caught:
        battle.take(out_of_turn)
    assert caught.value.rule == battle.refusal(out_of_turn).rule == "rule-deployment"
    assert caught.value.reason in str(caught.value)
    assert battle.refusal(DEPLOYMENT[0]) is None
    assert not any(unit.is_on_table for unit in battle.units.values())


def test_a_missing_die_or_an_unknown_name_is_undecided(start):
    battle = start()
    for ask in (battle.take, battle.refusal):
        with pytest.raises(Undecided):
            ask(PlayOn("movement"))
    assert battle.phase == "deployment"
    with pytest.raises(Undecided) as caught:
        battle.unit("lockright")
    assert "lockright" in caught.value.reason
    assert "lockwright" in caught.value.hint
    assert not isinstance(caught.value, Refused)


def test_with_a_seed_no_dice_are_asked_for(start):
    battle = start(seed=1)
    battle.take(PlayOn())
    assert (battle.phase, battle.round) == ("over", 5)


@pytest.mark.parametrize(
    "action",
    [
        Consolidate("lockwright", {}),
        Cross("lockwright", [(1.5, 1.5)]),
        FireOverwatch("bilge-baron", "lockwright"),
        Move("lockwright", {"lockwright.1": [(6, 12)]}, "fall-back"),
        Reroll("lockwright"),
    ],
    ids=lambda action: type(action).__name__,
)
def test_the_other_actions_are_ruled_on(start, action):
    battle = start()
    battle.take(PlayOn("movement"), dice=[5, 2])
    assert battle.refusal(action, dice=(), choose={}).rule.startswith("rule-")


def test_the_odds_are_exact():
    assert contest_odds(4, 5) == odds.contest_odds(4, 5) == Fraction(10, 31)
    assert (odds.wounds_on(4, 8), odds.contest_bonus(9)) == (6, 6)
    attack = odds.Attack(attacks=odds.Dice.of(2), skill=3, strength=4, damage=odds.Dice.of("D3"))
    found = odds.Odds(attack, odds.Target(toughness=4, save=4, models=2))
    rolls = (found.hit, found.critical_hit, found.wound, found.unsaved)
    assert rolls == (Fraction(2, 3), Fraction(1, 6), Fraction(1, 2), Fraction(1, 2))
    assert found.damage == Fraction(2, 3)
    assert found.slain == (Fraction(25, 36), Fraction(10, 36), Fraction(1, 36))


def test_a_space_answers_the_questions_of_a_situation(start):
    # Release 1 named no public way to a battlefield, so this one line may follow the inside.
    battlefield = start(deployed=False).table.battlefield
    shut = space_of(battlefield, [])
    hatchway = shut.closed[0]
    opened = space_of(battlefield, open_edges=[hatchway.edge])
    x, y = hatchway.opening.centre
    dx, dy = (0, 30) if shut.obstruction(Disc((x, y + 30), 12.5)) is None else (30, 0)
    near, far = Disc((x - dx, y - dy), 12.5), Disc((x + dx, y + dy), 12.5)

    assert opened.distance(near, far) == pytest.approx(35 / 25.4)
    assert (opened.engaged(near, far), shut.engaged(near, far)) == (True, False)
    assert (opened.sight(near, far), shut.sight(near, far)) == ("full", "none")
    assert (opened.sees(near, far), opened.within(near, far, 1)) == (True, False)
    assert shut.in_hatchway_range(near, hatchway) is True
    assert shut.may_deep_strike(near, [far]) is False
    assert opened.move_obstruction(near, [far.centre]) is None
    assert shut.move_obstruction(near, [far.centre]).obstacle == "closed-hatchway"
