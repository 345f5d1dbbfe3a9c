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
from deckwright.gears.engine import Game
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
    assert Counter(held + game.squad.orders.cards + game.squad.orders.discards) == printed
    carried = Counter(weapon.card for cog in game.cogs for weapon in cog.weapons)
    for card in game.kit.weapons:
        assert carried[card] + game.armoury.supply[card] == card.document.copies
    ai_cards = Counter(game.ai.deck.cards + game.ai.deck.discards)
    assert all(count == card.document.copies for card, count in ai_cards.items())
    for card in game.kit.ai_cards:
        owner = card.document.owner and game.kit.enemy(card.document.owner)
        if (
            owner in game.locust.letters.values()
            or card.document.number in game.kit.mission.general_ai
        ):
            assert card in ai_cards


def check_figures(game):
    on_the_map = Counter(enemy.card.base for enemy in game.locust.figures)
    for card, count in game.kit.figures.items():
        assert game.locust.box[card] >= 0
        assert on_the_map[card] + game.locust.box[card] == count
    figures = [*game.cogs, *game.locust.figures]
    assert {one.cover: one for one in figures if one.cover is not None} == game.map.in_cover
    assert len(game.map.in_cover) == sum(one.cover is not None for one in figures)
    assert all(game.board.cover_area[space] == one.area for space, one in game.map.in_cover.items())
    for cog in game.cogs:
        grenades = sum(weapon.card.document.grenade for weapon in cog.weapons)
        assert grenades <= 1
        assert len(cog.weapons) - grenades <= WEAPON_SLOTS
        assert len(cog.hand) <= (0 if cog.bleeding else cog.card.document.hand_limit)


class Ledger:
    """Counts tokens as they come and go, by watching the few calls that may move any."""

    def __init__(self, game):
        self.counts = Counter()
        self._watch(game.map, "place_tokens", lambda area, count: self._add("mission", count))
        self._watch(game.armoury, "carry", lambda cog, card, ammo: self._add("ammo", ammo))
        self._watch(game.armoury, "_load", lambda cog, weapon, count: self._add("ammo", count))
        self._watch(game.combat, "resolve", lambda attack: self._add("ammo", -attack.overkill))
        self._carried = set()

    def check(self, game):
        self._carried |= {weapon for cog in game.cogs for weapon in cog.weapons}
        assert all(weapon.ammo >= 0 for weapon in self._carried)
        # A weapon that was given up keeps the tokens that went with it.
        assert sum(weapon.ammo for weapon in self._carried) == self.counts["ammo"]
        assert sum(game.map.tokens.values()) + game.map.tokens_held == self.counts["mission"]
        said = Counter(
            next(
                (word for word in ("opens in", "is sealed", "drops its") if word in event.text), ""
            )
            for event in game.log
        )
        assert len(game.map.holes) == len(game.board.holes) + said["opens in"] - said["is sealed"]
        assert len(game.map.dropped) <= said["drops its"]

    def note_weapons(self, game):
        self._carried |= {weapon for cog in game.cogs for weapon in cog.weapons}

    def _add(self, what, count):
        self.counts[what] += count

    def _watch(self, owner, name, before):
        original = getattr(owner, name)

        def watched(*arguments):
            before(*arguments)
            result = original(*arguments)
            self.note_weapons(owner._game)
            return result

        setattr(owner, name, watched)


@settings(max_examples=40)
@given(st.sampled_from(STARTER_MISSIONS), st.integers(1, 4), st.integers(0, 10**6), st.booleans())
def test_nothing_is_made_or_lost(mission, players, seed, at_random):
    bot = RandomBot(seed) if at_random else SensibleBot()
    game = Game(starter_kits()[mission], bot, seed, log=True)
    ledger = Ledger(game)
    game.set_up(players)

    while game.result is None and game.turn < 150:
        game.play_turn()
        check_cards(game)
        check_figures(game)
        ledger.check(game)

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
