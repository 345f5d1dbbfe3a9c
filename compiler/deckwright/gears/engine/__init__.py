"""Plays Gears missions. `__all__` is the public API; everything else is private.

A `Game` asks a `Player` or a `Decider` for each decision. An illegal one raises `Refused`, which
names the rule page that forbids it. Of a game, `play`, `play_turn`, `copy`, `sees`, `result`,
`turn`, `log`, `cogs`, `active`, `enemies` and `board` are public.
"""

from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.decisions import Decider, Decision
from deckwright.gears.engine.game import Game
from deckwright.gears.engine.kit import Kit as Kit
from deckwright.gears.engine.log import Event
from deckwright.gears.engine.packer import kit_of as kit_of
from deckwright.gears.engine.pieces import Spot
from deckwright.gears.engine.player import Follow, Guard, Play, Player, Refused, Shot, Special

__all__ = [
    "Attack",
    "Decider",
    "Decision",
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
