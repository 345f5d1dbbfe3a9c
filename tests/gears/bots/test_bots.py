"""The sensible bot plays sensibly, pursues every objective, and is a fair measure."""

import pickle

import pytest

from deckwright.gears.bots import SensibleBot
from deckwright.gears.bots.games import play
from deckwright.gears.documents.situation import Situation
from deckwright.gears.engine import combat, squad
from deckwright.gears.engine.attack import Attack
from deckwright.gears.situations.table import Table
from tests.gears.engine.games import (
    STARTER_MISSIONS,
    kits_of,
    mission_yaml,
    starter_kits,
    with_test_cards,
)

TWO_LEVELS = "[hall-card, [annex-card, cellar-card]]"
AT_THE_START = "rules: {{when: start-of-stage, do: {}}}".format
OBJECTIVES = {
    "all-sealed": "objective: all_sealed",
    "sealed": "objective: {sealed: 3}",
    "cleared": f"objective: {{cleared: any}}, {AT_THE_START('{spawn: b, at: each-hole}')}",
    "killed": "objective: {killed: a}",
    "lured": f"objective: {{lured: c, to: entrance}}, {AT_THE_START('{spawn: c, at: exit}')}",
    "used": "objective: {used: ammo, location: annex-card}",
    "explored": "objective: {explored: 2}",
    "reached": "objective: {reached: {location: hall-card, area: g}}",
    "gathered": "objective: {gathered: {location: cellar-card, spot: exit}}",
    "outlasted": "objective: {outlasted: 2}",
    "survived": "objective: {survived: 6}",
    "collected": f"objective: {{collected: 2}}, {AT_THE_START('{place_tokens: 1, at: each-hole}')}",
    "earned": "objective: {collected: 2}, rules: {when: use-equipment, do: {gain_tokens: 1}}",
    "escorted": "objective: {escorted: {location: annex-card}}, "
    + AT_THE_START("{place_escort: {location: hall-card, area: g}}"),
    "both": "objective: [{reached: entrance}, {used: special}]",
    "either": "objective: {either: [{explored: 1}, {collected: 9}]}",
    "no-hole": "objective: {not: {hole: {location: hall-card, area: g}}}",
    "described": "objective: {cog: {in: exit, state: in-cover}}",
}

POSITIONS = {
    "exposed": "cogs: {id: A, at: a, card: one, orders: advance, hand: 0}\n"
    "enemies: {id: X, at: e, health: 9, defence: 9}",
    "fallen": "cogs: [{id: A, at: a, card: one}, {id: B, at: c, bleeding_out: true}]",
    "choice": "cogs: {id: A, at: c, weapons: {weak: {normal: 1}, strong: {normal: 4}}}\n"
    "enemies: [{id: X, at: e1, defence: 3}, {id: Y, at: d}]",
    "crowd": "cogs: {id: A, at: a, card: one}\n"
    "enemies: [{id: X, at: c}, {id: Y, at: c}, {id: Z, at: c}]",
    "frail": "cogs: [{id: A, at: a, hand: [dodge, guard, guard]}, {id: B, at: g}]\n"
    "enemies: [{id: X, at: b, attack: 5}, {id: Y, at: b, attack: 1}]",
    "rush": "cogs: {id: A, at: a, card: one}\nenemies: {id: X, at: a, card: rat}",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    missions = [
        mission_yaml(name, f"{{{stage}}}", TWO_LEVELS, enemies="{a: rat, b: rat, c: brute}")
        for name, stage in OBJECTIVES.items()
    ]
    unlocking = "{objective: {explored: 1}, rules: {when: use-equipment, do: {unlock: 2}}}"
    levels = "[hall-card, {locations: cellar-card, locked: true}]"
    missions.append(mission_yaml("locked", unlocking, levels, enemies="{a: rat}"))
    situations = [
        f"kind: gears/situation\nid: {name}\ntiles: hall\n{figures}\n---\n"
        for name, figures in POSITIONS.items()
    ]
    return with_test_cards(tmp_path_factory.mktemp("bots"), "".join(missions + situations))


@pytest.fixture(scope="module")
def kits(project):
    return kits_of(project)


@pytest.fixture
def table(project):
    def set_out(name):
        (situation,) = (one for one in project.documents(Situation) if one.id == name)
        table = project.apply(lambda one, context: Table(one, context), situation)  # a fresh one
        table.game.player = SensibleBot()
        return table.game, table.figures

    return set_out


@pytest.mark.parametrize("objective", [*OBJECTIVES, "locked"])
def test_it_pursues_the_objective(kits, objective):
    records = [play(kits[objective], players, seed) for players in (1, 3) for seed in range(4)]

    assert [record.result for record in records] == ["won"] * 8
    assert all(0 < record.turns < 60 for record in records)


def test_it_takes_cover(table):
    game, figures = table("exposed")
    squad.order_step(game)

    assert figures["A"].cover is not None


def test_it_goes_to_revive(table):
    game, figures = table("fallen")
    squad.order_step(game)

    assert not figures["B"].bleeding


def test_it_picks_the_attack_with_the_best_odds(table):
    game, figures = table("choice")
    shot = game.player.attack(game, figures["A"], 0, None)

    assert (shot.weapon.card.key, shot.target) == ("strong", figures["Y"])


def test_it_throws_a_grenade_at_a_crowd(table):
    game, figures = table("crowd")

    assert game.player.attack(game, figures["A"], 0, None).weapon.card.key == "bomb"


@pytest.mark.parametrize(("attacker", "dodges"), [("X", True), ("Y", False)])
def test_it_dodges_only_what_is_worth_a_card(table, attacker, dodges):
    game, figures = table("frail")
    combat.resolve(game, Attack(figures[attacker], figures["A"].area, figures["A"]))

    assert any(event.text.startswith("A dodges") for event in game.log) == dodges


def test_it_guards_against_an_attack_that_it_can_stop(table):
    game, figures = table("rush")

    assert game.player.guard(game, figures["X"], "attack").cog is figures["A"]


def test_it_follows_towards_the_objective(kits):
    log = play(kits["explored"], 3, 0, log=True).log

    assert any(" follows to " in event.text for event in log)


def wins(kit, bot="sensible", games=10):
    records = [play(kit, players, seed, bot) for players in (1, 2, 3, 4) for seed in range(games)]
    return sum(record.result == "won" for record in records) / len(records)


@pytest.fixture(scope="module")
def easy_wins():
    return wins(starter_kits()[STARTER_MISSIONS[0]])


def test_it_wins_the_easy_mission_40_points_more_often_than_random_play(easy_wins):
    assert easy_wins - wins(starter_kits()[STARTER_MISSIONS[0]], "random") >= 0.4


def test_tougher_enemies_lower_its_win_rate(easy_wins):
    kit = pickle.loads(pickle.dumps(starter_kits()[STARTER_MISSIONS[0]]))
    for card in kit.enemies:
        enemy = card.document
        card.document = enemy.model_copy(
            update={"attack": enemy.attack + 1, "defence": enemy.defence + 1}
        )

    assert wins(kit) <= easy_wins - 0.2
