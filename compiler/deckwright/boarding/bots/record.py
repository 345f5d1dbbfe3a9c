"""A whole battle, as it was played."""

from dataclasses import dataclass
from typing import NamedTuple

from deckwright.boarding.documents.cards import Side
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.decisions import Transcript


class Played(NamedTuple):
    """One action that the referee allowed, with the dice that it rolled and the picks made."""

    side: Side | None  # None for the end of a phase
    action: Action
    transcript: Transcript
    logged: int  # how long the log was after it


@dataclass(frozen=True)
class Record:
    """Its steps, taken with their dice and picks in a new battle of the kit, give `battle`."""

    seed: int
    bots: tuple[str, str]  # the Attacker's and the Defender's
    battle: Battle  # as it ended, with its log
    steps: tuple[Played, ...]
    stall: str | None = None  # why it could not be played to its end
    refused: int = 0  # how many of the bots' plans the referee turned down

    @property
    def winner(self) -> Side | None:
        """None after a draw or a stall."""
        return self.battle.winner
