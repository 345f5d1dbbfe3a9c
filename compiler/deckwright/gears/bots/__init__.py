"""Players that need no person, and playtests. `__all__` is the public API."""

from deckwright.gears.bots.random_bot import RandomBot
from deckwright.gears.bots.sensible_bot import SensibleBot

__all__ = ["RandomBot", "SensibleBot"]
