"""Games that a bot plays: one set up for a program, and one played out as a record."""

from dataclasses import dataclass

from deckwright.core.context import Context
from deckwright.gears.bots.random_bot import RandomBot
from deckwright.gears.bots.sensible_bot import SensibleBot
from deckwright.gears.documents.mission import Mission
from deckwright.gears.engine.decisions import Decider
from deckwright.gears.engine.game import Game
from deckwright.gears.engine.happenings import Result
from deckwright.gears.engine.kit import Kit
from deckwright.gears.engine.log import Event
from deckwright.gears.engine.packer import kit_of
from deckwright.gears.engine.player import Player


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
    bot: str = "sensible",
    log: bool = False,
) -> Record:
    """Plays one game to its end. The same arguments always give the same record."""
    game = Game(kit, SensibleBot() if bot == "sensible" else RandomBot(seed), seed, log=log)
    game.set_up(players)
    result = game.play()
    mattered = frozenset(game.state.mattered)
    return Record(result, game.turn, game.state.stage, mattered, tuple(game.log or ()))


def new_game(
    mission: Mission,
    context: Context,
    *,
    seed: int = 0,
    players: int = 2,
    player: Player | Decider | None = None,
) -> Game:
    """A game that is set up and keeps a log. By default the sensible bot plays it."""
    game = Game(context.derive(kit_of, mission), player or SensibleBot(), seed, log=True)
    game.set_up(players)
    return game
