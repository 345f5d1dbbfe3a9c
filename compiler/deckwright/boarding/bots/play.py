"""Plays one battle, from deployment to the final score."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from deckwright.boarding.bots.match import Bot, Match, Stalled
from deckwright.boarding.bots.random_bot import RandomBot
from deckwright.boarding.bots.record import Record
from deckwright.boarding.bots.sensible.bot import SensibleBot
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.kit import Kit
from deckwright.boarding.engine.state import State

BOTS: Mapping[str, Callable[[Match, Side, Random], Bot]] = {
    "sensible": SensibleBot,
    "random": RandomBot,
}


def play(
    kit: Kit,
    seed: int,
    bots: Sequence[str] = ("sensible", "sensible"),
    watch: Callable[[Battle], None] | None = None,
) -> Record:
    """`bots` are the Attacker's and the Defender's. The same arguments give the same battle.

    `watch` is shown the battle after each step, and only looks.

    The first battle of a kit also draws its coarse map and tries out its scoring, so give many
    seeds the one kit, and not each a copy.
    """
    attacker, defender = bots
    match = Match(Battle(kit, State.at_start(kit, seed)), watch)
    # A bot's own whims come from another stream than the dice, and so tell it nothing of them.
    match.bots = {
        side: BOTS[name](match, side, Random(f"{side} {seed}"))
        for side, name in zip(SIDES, bots, strict=True)
    }
    stall = None
    try:
        match.play()
    except Stalled as stalled:
        stall = str(stalled)
    steps = tuple(match.steps)
    return Record(seed, (attacker, defender), match.battle, steps, stall, len(match.refusals))
