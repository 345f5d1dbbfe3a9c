"""The log gives every event its cause, and accounts for every card, token and step."""

from collections import Counter

import pytest

from deckwright.gears.bots import SensibleBot
from deckwright.gears.bots.games import play
from deckwright.gears.engine import happenings
from tests.gears.engine.games import STARTER_MISSIONS, set_up, starter_kits


@pytest.fixture(scope="module", params=STARTER_MISSIONS)
def game(request):
    game = set_up(starter_kits()[request.param], 3, 2, SensibleBot())
    game.play()
    return game


def test_only_a_turns_beginning_or_a_defeat_has_no_card_or_rule_for_its_cause(game):
    bare = {type(event.what) for event in game.log if event.cause.sort == "turn"}
    assert bare <= {happenings.TurnBegan, happenings.GameEnded}
    for event in game.log:
        if isinstance(event.what, happenings.Played | happenings.AiCardDrawn):
            assert event.cause.card is event.what.card


def test_the_draws_and_discards_make_each_hand(game):
    hands = {cog.id: Counter() for cog in game.cogs}
    for what in (event.what for event in game.log):
        if isinstance(what, happenings.Drew):
            hands[what.cog].update(what.cards)
        elif isinstance(what, happenings.CogWounded | happenings.Fell):
            hands[what.cog].subtract(what.lost)
        elif hasattr(what, "cog") and hasattr(what, "card"):
            hands[what.cog][what.card] -= 1
    assert hands == {cog.id: Counter(cog.hand) for cog in game.cogs}


def test_each_move_gives_a_path_from_where_the_last_ended(game):
    areas = {cog.id: game.board.start for cog in game.cogs}
    for what in (event.what for event in game.log):
        if isinstance(what, happenings.Moved):
            path = [spot.area for spot in (what.start, *what.through, what.spot)]
            assert path[0] == areas.get(what.figure, path[0])
            assert len(set(path)) == game.board.moves[path[0]][path[-1]] + 1
            areas[what.figure] = path[-1]
        elif isinstance(what, happenings.Followed):
            areas[what.cog] = what.spot.area


def test_the_last_word_on_each_weapon_is_its_ammo(game):
    told = {}
    for what in (event.what for event in game.log):
        if getattr(what, "ammo", None) is not None:
            told[getattr(what, "cog", None) or what.attacker, what.weapon] = what.ammo
    held = {(cog.id, weapon.card): weapon.ammo for cog in game.cogs for weapon in cog.weapons}
    assert told.keys() & held.keys()
    assert all(told[key] == held[key] for key in told.keys() & held.keys())


def test_a_record_blames_an_enemy_and_a_card_with_no_log():
    kit = starter_kits()["the-main-shaft"]
    record = next(one for seed in range(20) if (one := play(kit, 1, seed)).result == "lost")
    assert [harm.fell for harm in record.harms] == [False] * (len(record.harms) - 1) + [True]
    assert record.harms[-1].enemy in {card.key for card in kit.enemies}
    assert record.harms[-1].card in {card.key for card in kit.ai_cards}
