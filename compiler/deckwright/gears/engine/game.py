"""A game in play: its set-up, its turns, and the rules that they trigger."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Bound
from deckwright.gears.board.board import Board
from deckwright.gears.documents.fields import MOST_PLAYERS
from deckwright.gears.engine.ai import Ai
from deckwright.gears.engine.armoury import Armoury
from deckwright.gears.engine.combat import Combat
from deckwright.gears.engine.effects import Effects
from deckwright.gears.engine.horde import Horde
from deckwright.gears.engine.kit import Kit, Rules
from deckwright.gears.engine.map import Map
from deckwright.gears.engine.pieces import Cog, Figure, Locust, Spot
from deckwright.gears.engine.player import Player, Refused
from deckwright.gears.engine.squad import Squad
from deckwright.gears.engine.stages import Stages

T = TypeVar("T")
Result = Literal["won", "lost", "stalled"]

# Rules that feed one another stall the game instead of hanging it.
_MOST_STEPS_IN_A_TURN = 3000
_DEEPEST_TRIGGER = 25


class Event(NamedTuple):
    """A line of the log. Turns count from 1, and set-up is turn 0."""

    turn: int
    text: str


class GameOver(Exception):
    """Unwinds whatever was being resolved when the game ended."""


class Game:
    """One game. The same kit, seed and decisions always give the same game."""

    def __init__(self, kit: Kit, player: Player, seed: int | str = 0, *, log: bool = False) -> None:
        """An empty table: see `set_up`."""
        self.kit = kit
        self.player = player
        self.random = Random(str(seed))
        self.board = Board()
        self.cogs: list[Cog] = []
        self.active_index = 0
        self.turn = 0
        self.result: Result | None = None
        self.this_turn: set[str] = set()  # what has happened, for the rules that ask
        self.mattered: set[str] = set()
        self.log: list[Event] | None = [] if log else None
        self.events = 0
        self.map = Map(self)
        self.squad = Squad(self)
        self.armoury = Armoury(self)
        self.locust = Horde(self)
        self.ai = Ai(self)
        self.combat = Combat(self)
        self.effects = Effects(self)
        self.stages = Stages(self)
        self._steps = 0
        self._running: list[tuple[int, object]] = []

    @property
    def active(self) -> Cog:
        return self.cogs[self.active_index]

    @property
    def enemies(self) -> Sequence[Locust]:
        return self.locust.figures

    def set_up(self, players: int) -> None:
        """Deals the COGs at random, builds the first level and begins the first stage."""
        most = min(MOST_PLAYERS, len(self.kit.cogs))
        if not 1 <= players <= most:
            raise Refused("rule-gears-setup", f"this mission is for 1 to {most} players")
        self.cogs = [Cog(card) for card in self.random.sample(self.kit.cogs, players)]
        self.squad.shuffle_orders()
        for cog in self.cogs:
            self.armoury.equip(cog)
            self.squad.draw(cog, cog.card.document.hand_limit)
        self.ai.rebuild(None)
        with suppress(GameOver):
            self.map.build_level()
            self.stages.begin(0)
            self.settle()

    def play(self) -> Result:
        """Plays to the end. A game that goes on far too long is stalled."""
        levels = self.kit.mission.levels if self.kit.mission else ()
        limit = 100 + 10 * len(self.cogs) * sum(len(level.locations) for level in levels)
        while self.result is None:
            if self.turn >= limit:
                self.result = "stalled"
            else:
                self.play_turn()
        return self.result

    def play_turn(self) -> None:
        """The active player's Heal, COG Order and Locust Activation steps."""
        if self.result:
            raise Refused("rule-winning", "the game is over")
        with suppress(GameOver):
            self.begin_turn()
            self.squad.heal()
            self.squad.order_step()
            self.ai.activation_step()
            self.end_turn()

    def begin_turn(self) -> None:
        self.turn += 1
        self._steps = 0
        self.this_turn.clear()
        self.effects.expire("next-turn")
        self.note("{}'s turn; cards in hand: {}", self.active, self.active.health)
        self._trigger_all("start-of-turn", [self.active])

    def end_turn(self) -> None:
        self.stages.progress.turns += 1
        self._trigger_all("end-of-turn", [self.active])
        if self.active is self.cogs[-1]:
            self._trigger_all("end-of-round", self.cogs)
        self.effects.expire("end-of-turn")
        self.active_index = (self.active_index + 1) % len(self.cogs)

    def sees(self, viewer: Figure, target: Figure) -> bool:
        return bool(self.board.sight(viewer.area, viewer.cover, target.area, target.cover))

    def settle(self) -> None:
        """Ends the game or the stage if it is over. Defeat comes first."""
        if self.combat.current or self._running:
            return
        if self.cogs and all(cog.bleeding for cog in self.cogs):
            self.end("lost")
        self.stages.advance()

    def end(self, result: Result) -> None:
        self.result = result
        self.note("The game is {}", result)
        raise GameOver

    def decide(self, ask: Callable[[], T], check: Callable[[Any], None]) -> T:
        """A legal answer from the player, or None."""
        while True:
            answer = ask()
            try:
                if answer is not None:
                    check(answer)
            except Refused as refusal:
                self.player.refused(self, refusal)
            else:
                return answer

    def trigger(self, timing: str, bound: Bound, owner: object, *sources: Rules) -> None:
        """Runs the rules for a moment. None is triggered again by its own steps."""
        for rules in sources:
            for rule in rules.triggers.get(timing, ()):
                self.run(rule, bound, owner)

    def run(self, rule: Rule, bound: Bound, owner: object) -> None:
        if (id(rule), owner) in self._running:
            return
        self.tick()
        self._running.append((id(rule), owner))
        try:
            rule.run(self, bound)
        finally:
            self._running.pop()

    def tick(self) -> None:
        self._steps += 1
        if self._steps > _MOST_STEPS_IN_A_TURN or len(self._running) > _DEEPEST_TRIGGER:
            self.end("stalled")

    def note(self, template: str, *values: object) -> None:
        """Something has happened."""
        self.events += 1
        if self.log is not None:
            shown = [self.name_of(one) if isinstance(one, Spot) else one for one in values]
            self.log.append(Event(self.turn, template.format(*shown)))

    def name_of(self, spot: Spot) -> str:
        if spot.cover is None:
            return self.board.area_name(spot.area)
        return f"cover {self.board.cover_name(spot.cover)}"

    def choose(self, name: str, candidates: Sequence[Any], bound: Bound) -> Any | None:
        if not candidates:
            return None
        friendly = not self.ai.resolving
        if self._running:
            rule, owner = self._running[-1]
            friendly = isinstance(owner, Cog) and not self.stages.has_rule(rule)

        def check(chosen: list[Any]) -> None:
            if chosen[0] not in candidates and not (friendly and chosen[0] is None):
                raise Refused("rule-ai-cards", f"`{name}` must be one of {list(candidates)}")

        return self.decide(lambda: [self.player.choose(self, candidates, friendly)], check)[0]

    def in_order(self, candidates: Sequence[Any], bound: Bound) -> Iterator[Any]:
        """One figure at a time, leaving out those that have gone by their turn."""
        if len(candidates) > 1 and not candidates[0].is_cog:
            candidates = self.ai.ordered(candidates)
        for figure in candidates:
            self.tick()
            if figure.is_cog or figure.in_play:
                yield figure
                self.settle()

    def is_cut_short(self, bound: Bound) -> bool:
        """An enemy that a Guard kills does nothing more on that AI card."""
        return self.ai.stopped is not None and self.ai.stopped in bound.values()

    def _trigger_all(self, timing: str, cogs: Sequence[Cog]) -> None:
        for cog in cogs:
            if not cog.bleeding:
                carried = [weapon.card.rules for weapon in cog.weapons]
                self.trigger(timing, {"you": cog}, cog, cog.card.rules, *carried)
        for enemy in [one for one in self.locust.figures if timing in one.card.rules.triggers]:
            if enemy.in_play:
                self.trigger(timing, {"you": self.active, "self": enemy}, enemy, enemy.card.rules)
        self.trigger(timing, {"you": self.active}, None, self.stages.rules)
        self.settle()
