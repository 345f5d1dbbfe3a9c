"""The moments of a battle, and when something that starts now comes to an end."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import count
from typing import Literal, NamedTuple

from deckwright.boarding.documents.cards import Phase, Side, Until
from deckwright.boarding.documents.mission import other

Stage = Literal["deployment", "start-of-battle", Phase, "over"]


class Time(NamedTuple):
    """A moment of the battle. Turns count from 0, and a phase has ten slots."""

    turn: int
    slot: int


START_OF_ROUND, START_OF_TURN, END_OF_TURN, END_OF_ROUND = 0, 1, 60, 61
PHASE_STARTS = {"command": 10, "movement": 20, "shooting": 30, "charge": 40, "fight": 50}
PHASE_LENGTH = 9
BEFORE_BATTLE = Time(-1, 0)
NEVER = Time(1000, 0)


class Progress(IntEnum):
    """How far a phase has got. It never goes back."""

    START = 0
    BEFORE_MOVES = 1
    MAIN = 2
    HATCHWAYS = 3
    REINFORCEMENTS = 4
    END = 5


@dataclass
class Clock:
    phase: Stage = "deployment"
    progress: Progress = Progress.START
    time: Time = BEFORE_BATTLE
    first: Side | None = None  # who takes the first turn of each round

    @property
    def round(self) -> int:
        """The battle round; 0 before the first."""
        return self.time.turn // 2 + 1

    @property
    def active(self) -> Side | None:
        """Whose turn it is; None before the first turn and after the last."""
        return None if self.phase == "over" or not self.round else self.side_at(self.time.turn)

    @property
    def moment(self) -> str:
        """Where the battle has got to, for messages."""
        if self.active is None:
            return self.phase.replace("-", " ").replace("start of ", "the start of the ")
        return f"the {self.active}'s {self.phase.title()} phase of round {self.round}"

    def side_at(self, turn: int) -> Side:
        first = self.first or "attacker"
        return other(first) if turn % 2 else first

    def deadline(self, until: Until, you: Side | None) -> Time:
        now = self.time
        turn = max(now.turn, 0)
        command = PHASE_STARTS["command"]

        # A turn starts with its Command phase, so at its start that phase is not the "next" one.
        if now.slot == START_OF_TURN:
            now = Time(turn, command)

        def next_turn(side: Side, slot: int) -> int:
            return next(t for t in count(turn) if self.side_at(t) == side and Time(t, slot) > now)

        player = you or self.side_at(turn)
        match until:
            case "end-of-phase":
                end = PHASE_STARTS.get(self.phase, command) + PHASE_LENGTH
                return Time(turn, max(now.slot, end))
            case "end-of-turn":
                return Time(turn, END_OF_TURN)
            case "end-of-round":
                return Time(turn | 1, END_OF_ROUND)
            case "end-of-your-next-turn":
                return Time(next_turn(player, 1), END_OF_TURN)
            case "end-of-opponents-next-turn":
                return Time(next_turn(other(player), 1), END_OF_TURN)
        whose, _, phase = until.removesuffix("-phase").partition("-next-")
        if phase not in PHASE_STARTS:
            return NEVER
        side, start = player if whose.endswith("your") else other(player), PHASE_STARTS[phase]
        return Time(next_turn(side, start), start + PHASE_LENGTH * whose.startswith("end-of"))
