"""Over whole games, no card, figure or token is made or lost, and a seed fixes everything."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.gears.bots import RandomBot, SensibleBot
from deckwright.gears.bots.games import play
from deckwright.gears.engine import Game, happenings
from deckwright.gears.engine.armoury import WEAPON_SLOTS
from tests.gears.engine.games import STARTER_MISSIONS, starter_kits


def check_cards(game):
    players = len(game.cogs)
    printed = {
        card: card.document.copies
        for card in game.kit.orders
        if card.document.min_players <= players
    }
    held = [card for cog in game.cogs for card in cog.hand]
    assert Counter(held + game.state.orders.cards + game.state.orders.discards) == printed
    carried = Counter(weapon.card for cog in game.cogs for weapon in cog.weapons)
    for card in game.kit.weapons:
        assert carried[card] + game.state.supply[card] == card.document.copies
    ai_cards = Counter(game.state.ai_deck.cards + game.state.ai_deck.discards)
    assert all(count == card.document.copies for card, count in ai_cards.items())
    for card in game.kit.ai_cards:
        owner = card.document.owner and game.kit.enemy(card.document.owner)
        if (
            owner in game.state.letters.values()
            or card.document.number in game.kit.mission.general_ai
        ):
            assert card in ai_cards


def check_figures(game):
    on_the_map = Counter(enemy.card.base for enemy in game.enemies)
    for card, count in game.kit.figures.items():
        assert game.state.box[card] >= 0
        assert on_the_map[card] + game.state.box[card] == count
    figures = [*game.cogs, *game.enemies]
    assert {one.cover: one.id for one in figures if one.cover is not None} == game.state.in_cover
    assert len(game.state.in_cover) == sum(one.cover is not None for one in figures)
    assert all(
        game.board.cover_area[one.cover] == one.area for one in figures if one.cover is not None
    )
    for cog in game.cogs:
        grenades = sum(weapon.card.document.grenade for weapon in cog.weapons)
        assert grenades <= 1
        assert len(cog.weapons) - grenades <= WEAPON_SLOTS
        assert len(cog.hand) <= (0 if cog.bleeding else cog.card.document.hand_limit)


def check_tokens(game):
    """The typed log accounts for every token on the table."""
    ammo = {
        (cog.id, game.kit.card(weapon)): tokens
        for cog in game.cogs
        for weapon, tokens in cog.card.document.weapons.items()
    }
    counts = Counter()
    for what in (event.what for event in game.log):
        counts[type(what)] += 1
        match what:
            case happenings.TookWeapon() | happenings.AmmoChanged():
                ammo[what.cog, what.weapon] = what.ammo
            case happenings.DiscardedWeapon():
                del ammo[what.cog, what.weapon]
            case happenings.Attacked(overkill=True):
                ammo[what.attacker, what.weapon] -= 1
            case happenings.TokensPlaced():
                counts["tokens"] += what.tokens
    state = game.state
    assert {(cog.id, held.card): held.ammo for cog in game.cogs for held in cog.weapons} == ammo
    assert min(ammo.values()) >= 0
    assert sum(state.tokens.values()) + state.tokens_held == counts["tokens"]
    opened = counts[happenings.HoleOpened] - counts[happenings.HoleSealed]
    assert len(state.holes) == len(game.board.holes) + opened
    assert len(state.dropped) <= counts[happenings.DroppedWeapon]


@settings(max_examples=40)
@given(st.sampled_from(STARTER_MISSIONS), st.integers(1, 4), st.integers(0, 10**6), st.booleans())
def test_nothing_is_made_or_lost(mission, players, seed, at_random):
    bot = RandomBot(seed) if at_random else SensibleBot()
    game = Game(starter_kits()[mission], bot, seed, log=True)
    game.set_up(players)

    while game.result is None and game.turn < 150:
        game.play_turn()
        check_cards(game)
        check_figures(game)
        check_tokens(game)

    assert (game.result == "lost") == all(cog.bleeding for cog in game.cogs)


def test_a_seed_fixes_the_game_and_the_log_does_not_change_it():
    kit = starter_kits()["the-main-shaft"]
    records = [play(kit, 3, seed, log=True) for seed in (1, 2, 1)]
    silent = play(kit, 3, 1)

    assert records[0] == records[2] != records[1]
    assert (silent.result, silent.turns, silent.mattered) == (
        records[0].result,
        records[0].turns,
        records[0].mattered,
    )


def test_games_do_not_depend_on_pythons_hash_seed():
    script = (
        "from deckwright.gears.bots.games import play\n"
        "from tests.gears.engine.games import starter_kits\n"
        "for kit in starter_kits().values():\n"
        "    print(ascii([play(kit, 3, 7, bot, log=True).log for bot in ('sensible', 'random')]))"
    )
    logs = {
        subprocess.check_output(
            [sys.executable, "-c", script],
            env={**os.environ, "PYTHONHASHSEED": seed},
            cwd=Path(__file__).parents[3],
        )
        for seed in ("1", "2")
    }

    assert len(logs) == 1
