"""A game in play: a kit, a state, and whoever decides for the team."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from typing import TypeVar

from deckwright.gears.board.board import Board
from deckwright.gears.engine import maps, turns
from deckwright.gears.engine.attack import Dice
from deckwright.gears.engine.decisions import Decider, Decision
from deckwright.gears.engine.happenings import Result
from deckwright.gears.engine.kit import Kit
from deckwright.gears.engine.log import Event
from deckwright.gears.engine.pieces import Cog, Figure, Locust
from deckwright.gears.engine.player import Player, Refused
from deckwright.gears.engine.state import State
from deckwright.gears.engine.underway import Underway
from deckwright.gears.engine.world import Forecast, TermWorld
from deckwright.gears.vocabulary.world import World

A = TypeVar("A")


class Game:
    """One game. The same kit, seed and decisions always give the same game."""

    is_copied_in_play = True
    """False spares each turn the snapshot that a copy made at a decision needs."""

    def __init__(
        self, kit: Kit, player: Player | Decider, seed: int | str = 0, *, log: bool = False
    ) -> None:
        """An empty table: see `set_up`."""
        self._seat(kit, State.before_set_up(kit, seed, log=log), player)

    @property
    def board(self) -> Board:
        return self.state.board

    @property
    def cogs(self) -> list[Cog]:
        return self.state.cogs

    @property
    def active(self) -> Cog:
        return self.state.active

    @property
    def enemies(self) -> Sequence[Locust]:
        return self.state.enemies

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def log(self) -> list[Event] | None:
        return self.state.log

    def sees(self, viewer: Figure, target: Figure) -> bool:
        return maps.sees(self.state, viewer, target)

    def set_up(self, players: int) -> None:
        self._carry_out(partial(turns.set_up, players=players))

    def play(self) -> Result:
        """Plays to the end. A game that goes on far too long is stalled."""
        if self._underway:
            self.play_turn()
        limit = turns.most_turns(self.kit, self.state)
        while self.state.result is None:
            if self.state.turn >= limit:
                self.state.result = "stalled"
            else:
                self.play_turn()
        return self.state.result

    def play_turn(self) -> None:
        """The active player's Heal, COG Order and Locust Activation steps.

        A copy that was made at a decision plays the rest of that turn, from that decision on.
        """
        self._carry_out(turns.play_turn)

    def copy(self, player: Player | Decider | None = None) -> "Game":
        """A game that goes on as this one would, and shares nothing that changes with it.

        Its decisions are made by `player`; by default, by a deep copy of this game's.
        """
        twin = object.__new__(type(self))
        twin._seat(self.kit, self.state.copy(), player or self.player)
        twin.dice = self.dice
        twin._underway = self._underway.copy() if self._underway else None
        if player is None:
            twin.player = deepcopy(self.player, self._pieces_in(twin))
        return twin

    def ask(self, decision: Decision[A]) -> A:
        """A legal answer. The player is told of each that is not, and asked again."""
        underway = self._underway
        if underway and underway.is_repeating:
            repeated: A = underway.repeat(self.state)
            return repeated
        while True:
            player = self.player
            answer = (
                player.decide(decision) if isinstance(player, Decider) else decision.put_to(player)
            )
            try:
                decision.check(answer)
            except Refused as refusal:
                player.refused(self, refusal)
            else:
                if underway:
                    underway.record(answer)
                return answer

    def _seat(self, kit: Kit, state: State, player: Player | Decider) -> None:
        self.kit = kit
        self.state = state
        self.player = player
        self.dice = Dice()
        self.world: World = TermWorld(self)
        self.forecast: World = Forecast(self)
        self._underway: Underway | None = None

    def _carry_out(self, play: Callable[["Game"], None]) -> None:
        if not self.is_copied_in_play:
            play(self)
            return
        if self._underway:
            self.state = self._underway.start.copy()
        else:
            self._underway = Underway(play, self.state.copy())
        try:
            self._underway.play(self)
        finally:
            self._underway = None

    def _pieces_in(self, twin: "Game") -> dict[int, object]:
        """For `deepcopy`, so that what a player remembers of this game is the copy's own."""
        ours, theirs = (
            (
                game,
                *game.cogs,
                *game.enemies,
                *filter(None, [game.state.escort]),
                *(held for cog in game.cogs for held in cog.weapons),
                *game.state.dropped,
            )
            for game in (self, twin)
        )
        return dict(zip(map(id, ours), theirs, strict=True))
