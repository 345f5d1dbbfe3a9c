"""Plays Gears missions. `__all__` is the public API; everything else is private.

A `Game` asks a `Player` for each decision. An illegal one raises `Refused`, which names the rule
page that forbids it. Of a game, `play`, `play_turn`, `sees`, `result`, `turn`, `log`, `cogs`,
`active`, `enemies` and `board` are public.
"""

from deckwright.core.context import Context
from deckwright.gears.documents.mission import Mission
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.choices import Follow, Guard, Play, Player, Refused, Shot, Special
from deckwright.gears.engine.game import Event, Game
from deckwright.gears.engine.kit import Kit as Kit
from deckwright.gears.engine.packing import kit_of as kit_of
from deckwright.gears.engine.pieces import Spot

__all__ = [
    "Attack",
    "Event",
    "Follow",
    "Game",
    "Guard",
    "Play",
    "Player",
    "Refused",
    "Shot",
    "Special",
    "Spot",
]


def new_game(
    mission: Mission,
    context: Context,
    *,
    seed: int = 0,
    players: int = 2,
    player: Player | None = None,
) -> Game:
    """A game that is set up and keeps a log. By default the sensible bot plays it."""
    from deckwright.gears.bots import SensibleBot

    game = Game(context.derive(kit_of, mission), player or SensibleBot(), seed, log=True)
    game.set_up(players)
    return game
