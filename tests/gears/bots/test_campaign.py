"""Whole games with bosses, difficulties, branches, two maps and an escort that can be hurt."""

import pickle
from collections import Counter

import pytest

import deckwright
from deckwright.gears.bots import RandomBot, SensibleBot
from deckwright.gears.bots.games import play
from deckwright.gears.engine import Refused, happenings
from tests.gears.engine.games import CAMPAIGN, campaign_kits, set_up
from tests.gears.engine.test_whole_games import check_cards, check_figures

MISSIONS = ("boss", "branches", "two-maps")


def happened(log, sort):
    return [event.what for event in log if isinstance(event.what, sort)]


def test_the_pack_has_no_problem():
    assert deckwright.check(CAMPAIGN).diagnostics == ()


@pytest.mark.parametrize("mission", MISSIONS)
def test_the_bot_wins_most_games_and_stalls_none(mission):
    kit = campaign_kits()[mission]
    ends = Counter(play(kit, players, seed).result for players in (2, 4) for seed in range(3))
    assert (ends["stalled"], ends["won"] >= 4) == (0, True)


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_copy_goes_on_alike_and_leaves_the_pieces_whole(mission):
    game = set_up(campaign_kits()[mission], 3, 1, RandomBot(1))
    game.play_turn()
    twin, thawed = game.copy(), pickle.loads(pickle.dumps(game))
    assert game.play() == twin.play() == thawed.play()
    assert game.log == twin.log == thawed.log
    check_cards(game)
    check_figures(game)


def test_the_bot_fetches_the_one_weapon_that_wounds_the_boss():
    log = play(campaign_kits()["boss"], 1, 0, log=True).log
    assert happened(log, happenings.TookWeapon)[0].weapon.key == "sky-lance"
    assert happened(log, happenings.Attacked)[-1].weapon.key == "sky-lance"


def test_the_bot_picks_the_way_that_the_objective_needs():
    log = play(campaign_kits()["branches"], 2, 0, log=True).log
    assert [built.level for built in happened(log, happenings.LevelBuilt)] == [1, 5, 3, 4]


def test_two_maps_split_the_team_and_join_at_a_level():
    game = set_up(campaign_kits()["two-maps"], 4, 0, SensibleBot())
    levels = [game.board.tiles[game.board.tile_of[cog.area]].level for cog in game.cogs]
    assert levels == [0, 0, 1, 1]
    assert not game.sees(game.cogs[0], game.cogs[3])
    assert (game.state.escort.health, game.state.escort.area) == (8, game.board.start)
    assert game.play() == "won"
    assert [joined.level for joined in happened(game.log, happenings.Joined)] == [3]


def test_set_up_steps_follow_a_level_without_its_figures():
    def enemies(difficulty):
        game = deckwright.load(CAMPAIGN).game("boss", players=3, difficulty=difficulty)
        return Counter(enemy.card.key for enemy in game.enemies)

    assert enemies(None) == {"breaker": 1, "popper": 3}
    assert enemies("Dire") == {"breaker": 1, "popper": 3, "stalker": 2}


def test_a_letter_that_is_none_spawns_nothing():
    game = set_up(campaign_kits()["two-maps"], 4)
    letters = "".join(
        letter for card in game.state.locations for letter in card.document.figures(4)
    )
    assert len(game.enemies) == len(letters.replace("c", "")) < len(letters)


def test_a_program_is_told_of_too_few_players_or_an_unknown_difficulty():
    content = deckwright.load(CAMPAIGN)
    with pytest.raises(Refused, match="2 to 4 players"):
        content.game("two-maps", players=1)
    with pytest.raises(Refused, match="`gentle`, `normal` or `dire`"):
        content.game("boss", difficulty="grim")


def test_playtest_keeps_to_the_players_and_the_difficulty(deckwright):
    def playtest(*arguments):
        return deckwright("playtest", *arguments, "--workers", "1")

    rows = playtest("two-maps", CAMPAIGN, "--games", "1").json["playtest"]["results"]
    assert [row["players"] for row in rows] == [2, 3, 4]
    replay = playtest("boss", CAMPAIGN, "--replay", "1", "--difficulty", "dire").json["replay"]
    assert replay["difficulty"] == "dire"
    assert replay["log"][0]["cause"] == "set-up"
    assert playtest("two-maps", CAMPAIGN, "--players", "1").status == 2
    assert playtest("boss", CAMPAIGN, "--difficulty", "grim").status == 2
