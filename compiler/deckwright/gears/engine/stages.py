"""The mission's stages, and what the team has done towards the current objective."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from deckwright.core.rules.rule import all_hold
from deckwright.gears.documents.mission import Stage
from deckwright.gears.engine.kit import EnemyCard, LocationCard, Rules

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game


@dataclass
class Progress:
    """Since the stage began."""

    sealed: int = 0
    decks: int = 0
    turns: int = 0
    kills: list[EnemyCard] = field(default_factory=list)
    uses: list[tuple[str, LocationCard]] = field(default_factory=list)


class Stages:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._leaving_for: int | None = None
        self.index = 0
        self.current: Stage | None = None
        self.rules = Rules()
        self.progress = Progress()

    def begin(self, index: int) -> None:
        game = self._game
        stages = game.kit.mission.stages if game.kit.mission else ()
        if index >= len(stages):
            game.end("won")
        game.tick()
        self.enter(index)
        game.note("Stage {} begins", index + 1)
        game.trigger("start-of-stage", {"you": game.active}, None, self.rules)

    def enter(self, index: int) -> None:
        """Puts a stage in force without triggering anything."""
        kit = self._game.kit
        self.index = index
        self.current = kit.mission.stages[index] if kit.mission else None
        self.rules = kit.stage_rules[index]
        self.progress = Progress()
        self._leaving_for = None

    def has_rule(self, rule_id: int) -> bool:
        """Whether a triggered rule, given by its `id()`, is the mission's or this stage's."""
        return any(id(rule) == rule_id for rules in self.rules.triggers.values() for rule in rules)

    def go_to(self, stage_id: str) -> None:
        if mission := self._game.kit.mission:
            self._leaving_for = mission.stage_index(stage_id)

    def advance(self) -> None:
        """Goes on to the next stage for as long as objectives are met."""
        game, mission = self._game, self._game.kit.mission
        while mission and self.current:
            if self._leaving_for is None:
                bound = {"you": game.active}
                if not all_hold(self.current.objective, game, bound):
                    return
                game.note("The objective of stage {} is met", self.index + 1)
                self._leaving_for = mission.stage_after(self.index)
                # What lasts until the end of a stage, if granted now, is for the next one.
                game.effects.expire("end-of-stage")
                # The card is turned over, so its own rules do not hold for its effects.
                self.rules = game.kit.mission_rules
                game.run(self.current.effects, bound, None)
                if all(cog.bleeding for cog in game.cogs):
                    game.end("lost")
            else:
                game.effects.expire("end-of-stage")
            self.begin(self._leaving_for)
