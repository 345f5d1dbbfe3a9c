"""Games that a bot plays: one set up for a program, and one played out as a record."""

from dataclasses import dataclass
from typing import NamedTuple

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
from deckwright.gears.engine.player import Player, Refused


class Harm(NamedTuple):
    """Wounds that a COG or the escort took. Cards go by their keys."""

    enemy: str | None  # None for friendly fire, and for a rule that names no enemy
    sort: str  # of its `Cause`: `ai-card`, `ability`, `rule`, `stage`...
    card: str | None  # the AI card, or the card whose ability or attack it was
    stage: int | None  # from 1, for a stage's rule or effect
    wounds: int
    fell: bool  # the COG began bleeding out, or the escort died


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
    harms: tuple[Harm, ...] = ()  # in order, so in a lost game the last is usually what lost it
    is_lost_by_rule: bool = False  # by a `lose` step, and not by wounds


def play(
    kit: Kit,
    players: int,
    seed: int,
    bot: str = "sensible",
    log: bool = False,
) -> Record:
    """Plays one game to its end. The same arguments always give the same record."""
    game = Game(kit, SensibleBot() if bot == "sensible" else RandomBot(seed), seed, log=log)
    game.is_copied_in_play = False
    game.set_up(players)
    result = game.play()
    mattered = frozenset(game.state.mattered)
    harms = tuple(
        Harm(enemy.key if enemy else None, sort, card.key if card else None, stage, wounds, fell)
        for enemy, (sort, card, stage), wounds, fell in game.state.hurts
    )
    state, escort = game.state, game.state.escort
    has_escort_died = escort is not None and escort.full_health > 0 and not escort.health
    by_rule = result == "lost" and not has_escort_died and not all(c.bleeding for c in state.cogs)
    return Record(result, game.turn, state.stage, mattered, tuple(game.log or ()), harms, by_rule)


def new_game(
    mission: Mission,
    context: Context,
    *,
    seed: int = 0,
    players: int = 2,
    player: Player | Decider | None = None,
    difficulty: str | None = None,
) -> Game:
    """A game that is set up and keeps a log. By default the sensible bot plays it."""
    try:
        kit = context.derive(kit_of, mission).at(difficulty)
    except LookupError as error:
        raise Refused("rule-gears-setup", str(error)) from None
    game = Game(kit, player or SensibleBot(), seed, log=True)
    game.set_up(players)
    return game
