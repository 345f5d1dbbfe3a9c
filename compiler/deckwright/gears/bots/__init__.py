"""Players that need no person, and one seeded game as a record."""

from dataclasses import dataclass
from typing import Literal

from deckwright.gears.bots.random_bot import RandomBot
from deckwright.gears.bots.sensible_bot import SensibleBot
from deckwright.gears.engine.game import Event, Game, Result
from deckwright.gears.engine.kit import Kit

__all__ = ["RandomBot", "SensibleBot"]


@dataclass(frozen=True)
class Record:
    """How one game went.

    A card mattered if, as an Order or an AI card, its steps did something; if, as a weapon or an
    enemy, its attack wounded; or if, as a Location, its equipment was used.
    """

    result: Result
    turns: int
    stage: int  # the last one reached, from 0
    mattered: frozenset[str]
    log: tuple[Event, ...] = ()


def play(
    kit: Kit,
    players: int,
    seed: int,
    bot: Literal["sensible", "random"] = "sensible",
    log: bool = False,
) -> Record:
    """Plays one game to its end. The same arguments always give the same record."""
    game = Game(kit, SensibleBot() if bot == "sensible" else RandomBot(seed), seed, log=log)
    game.set_up(players)
    result = game.play()
    mattered = frozenset(game.mattered)
    return Record(result, game.turn, game.stages.index, mattered, tuple(game.log or ()))
