"""Keeps the order of play between two bots, and gives each its chances to react."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from deckwright.boarding.bots.record import Played
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import other
from deckwright.boarding.engine import EndPhase, RollFor, options
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.decisions import Decision, Picks
from deckwright.boarding.engine.errors import Refused, Undecided
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.positions import units_of

# The start or end of a phase; its Battle-shock or Reinforcements step; just after a deed; or just
# after an Advance or Charge roll.
Window = Literal["start", "end", "step", "event", "roll"]
_MOST_STEPS = 5000


class Stalled(Exception):
    """The battle cannot go on."""


class Bot(Protocol):
    """One side's player. It acts through the match, and the referee may refuse what it tries."""

    def deploy(self) -> bool:
        """Sets up one unit. False if none fits."""

    def play_phase(self) -> None:
        """All that it does in a phase of its own turn, but for fighting."""

    def fight(self, units: Sequence[BattleUnit]) -> None:
        """Fights with one of these."""

    def react(self, window: Window) -> None:
        """May use stratagems, fire Overwatch, or make a move that a rule has just allowed."""

    def decide(self, battle: Battle, decision: Decision) -> str:
        """One of the options, in the middle of an action."""


class UnderWay(NamedTuple):
    """The action being taken, and the answers given in it so far."""

    action: Action
    choose: Picks | None
    answered: list[str]


class Match:
    def __init__(self, battle: Battle, watch: Callable[[Battle], None] | None = None) -> None:
        self.battle, self._watch = battle, watch
        self.bots: Mapping[Side, Bot] = {}
        self.steps: list[Played] = []
        self.refusals: list[Refused] = []
        self.under_way = UnderWay(EndPhase(), None, [])
        self._is_reacting = False

    def take(self, side: Side | None, action: Action, choose: Picks | None = None) -> bool:
        """Takes an action if the referee allows it, and lets both sides answer it."""
        battle = self.battle
        if len(self.steps) + len(self.refusals) > _MOST_STEPS:
            raise Stalled(f"it is not over after {_MOST_STEPS} actions")
        self.under_way = UnderWay(action, choose, [])
        try:
            battle.take(action, choose=choose, decide=self._decide)
        except Refused as refused:
            self.refusals.append(refused.with_traceback(None))
            return False
        except Undecided as undecided:
            raise Stalled(undecided.reason) from None
        self.steps.append(Played(side, action, battle.transcript, len(battle.state.log)))
        if self._watch:
            self._watch(battle)
        state = battle.state
        if (
            (state.events and not isinstance(action, RollFor))
            or state.free_moves
            or state.free_returns
        ):
            self.offer("event")
        return True

    def offer(self, window: Window) -> None:
        """The side whose turn it is goes first. A reaction is answered by what comes after it."""
        if self._is_reacting or self.battle.phase == "over":
            return
        self._is_reacting = True
        try:
            first = self.battle.active or self.battle.clock.first or "attacker"
            for side in (first, other(first)):
                self.bots[side].react(window)
        finally:
            self._is_reacting = False

    def play(self) -> None:
        battle = self.battle
        while side := options.next_to_deploy(battle):
            if not self.bots[side].deploy():
                left = (one for one in units_of(battle, side) if not one.placed)
                names = ", ".join(f"`{unit.id}`" for unit in left)
                raise Stalled(f"the {side} must set up a unit, and no room was found for {names}")
        self._end_phase()
        while battle.phase != "over":
            self.offer("start")
            if battle.active and battle.phase != "fight":
                self.bots[battle.active].play_phase()
            while battle.phase == "fight" and (units := options.next_to_fight(battle)):
                taken = len(self.steps)
                self.bots[units[0].side].fight(units)
                self._require_progress(taken)
            self.offer("end")
            self._end_phase()

    def _end_phase(self) -> None:
        taken = len(self.steps)
        self.take(None, EndPhase())
        self._require_progress(taken)

    def _require_progress(self, taken: int) -> None:
        if len(self.steps) == taken:
            raise Stalled(self.refusals[-1].reason if self.refusals else "no action was taken")

    def _decide(self, battle: Battle, decision: Decision) -> str:
        answer = self.bots[decision.side or battle.active or "attacker"].decide(battle, decision)
        self.under_way.answered.append(answer)
        return answer
