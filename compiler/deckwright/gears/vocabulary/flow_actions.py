"""Steps that change the course of the game: the AI deck, the locks and the stages."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from deckwright.core.diagnostics import suggest
from deckwright.core.fields import AlsoWritten, Id
from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Action, Bound
from deckwright.core.rules.touches import Touch
from deckwright.gears.documents.fields import (
    NAMES_A_LEVEL,
    AiNumber,
    EnemyRef,
    LevelNumber,
    OneEnemy,
)
from deckwright.gears.vocabulary import touches
from deckwright.gears.vocabulary.modifiers import Forbidden, check_ban
from deckwright.gears.vocabulary.scopes import check_in_mission, check_level
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.world import Until, World

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope


class DrawAgain(Action):
    """After this AI card, another is drawn and resolved."""

    timings = frozenset({"ai-card"})

    draw_again: Literal[True] = Field(description="Write `draw_again` alone.")

    def touches(self) -> Iterator[Touch]:
        yield touches.DrawsAiCard()

    def run(self, world: World, bound: Bound) -> None:
        world.draw_again()


class Forbid(Action):
    """For a time, nobody may Guard, or no enemy is spawned."""

    forbid: Literal["guard", "spawns"] = Field(description="What cannot happen.")
    until: Until = Field(default="end-of-turn", description="For how long.")
    of: OneEnemy | None = Field(default=None, description="Only this enemy's spawns.")

    def check(self, scope: "Scope") -> None:
        check_ban(self, scope)

    @property
    def _effect(self) -> Forbidden:
        return Forbidden.model_construct(forbid=self.forbid, of=self.of)

    def touches(self) -> Iterator[Touch]:
        yield from self._effect.touches()
        yield touches.Lasts(self.until)

    def run(self, world: World, bound: Bound) -> None:
        world.grant(None, [self._effect], self.until)

    def phrase(self, voice: Voice) -> Rich:
        effect = self._effect.phrase(voice)
        return voice.say("action.grant", effects=effect, until=voice.until(self.until))


class Unlock(Action):
    """Unlocks a level, so that the door before it can be explored."""

    unlock: LevelNumber = Field(description="The level, from 1.")

    def check(self, scope: "Scope") -> None:
        check_level(self, scope, self.unlock)

    def touches(self) -> Iterator[Touch]:
        yield touches.Unlocks(self.unlock)

    def run(self, world: World, bound: Bound) -> None:
        world.unlock(self.unlock)


class Explore(Action):
    """Builds a level now, as if its door were explored, locked or not. That door must be on the
    table, and still shut."""

    explore: Annotated[int, NAMES_A_LEVEL] = Field(ge=2, le=99, description="The level.")

    def check(self, scope: "Scope") -> None:
        check_level(self, scope, self.explore)

    def touches(self) -> Iterator[Touch]:
        yield touches.BuildsLevel(self.explore)

    def run(self, world: World, bound: Bound) -> None:
        world.explore(self.explore)


class SwapEnemy(Action):
    """Gives a letter to another enemy, and rebuilds the AI deck to match. Figures in play stay,
    and so do their AI cards."""

    swap_enemy: Literal["a", "b", "c"] = Field(description="The letter.")
    for_: EnemyRef = Field(alias="for", description="The enemy that it now stands for.")

    def check(self, scope: "Scope") -> None:
        check_in_mission(self, scope)

    def touches(self) -> Iterator[Touch]:
        yield touches.SwapsEnemy(self.swap_enemy, self.for_)
        yield touches.RebuildsAiDeck()

    def run(self, world: World, bound: Bound) -> None:
        world.swap_enemy(self.swap_enemy, self.for_)

    def phrase(self, voice: Voice) -> Rich:
        return voice.say("action.swap_enemy", letter=self.swap_enemy.upper(), enemy=self.for_)


class RebuildAiDeck(Action):
    """Shuffles a whole new AI deck from the general cards and those of the enemies:
    `rebuild_ai_deck`, or `{rebuild_ai_deck: [1, 2, 5]}`."""

    stands_alone: ClassVar[bool] = True

    rebuild_ai_deck: Annotated[
        tuple[AiNumber, ...],
        BeforeValidator(lambda numbers: () if numbers == ["true"] else numbers),
        AlsoWritten("boolean"),
    ] = Field(description="The general AI cards to use from now on, if they change.")

    def check(self, scope: "Scope") -> None:
        check_in_mission(self, scope)

    def touches(self) -> Iterator[Touch]:
        yield touches.RebuildsAiDeck(self.rebuild_ai_deck)

    def run(self, world: World, bound: Bound) -> None:
        world.rebuild_ai_deck(self.rebuild_ai_deck)

    def phrase(self, voice: Voice) -> Rich:
        return voice.say("action.rebuild_ai_deck", numbers=[str(n) for n in self.rebuild_ai_deck])


class GoTo(Action):
    """Leaves the current stage, without its story or effects, for another."""

    go_to: Id = Field(description="The stage's `id`.")

    def check(self, scope: "Scope") -> None:
        if check_in_mission(self, scope):
            ids = [stage.id for stage in scope.setting.mission.stages if stage.id]
            if self.go_to not in ids:
                repair = suggest(self.go_to, ids) or "give that stage an `id`"
                scope.malformed(self.go_to.span, f"no stage is called `{self.go_to}`", repair)

    def touches(self) -> Iterator[Touch]:
        yield touches.GoesTo(self.go_to)

    def run(self, world: World, bound: Bound) -> None:
        world.go_to(self.go_to)

    def phrase(self, voice: Voice) -> Rich:
        mission = voice.holder.mission
        number = mission.stage_index(self.go_to) + 1 if mission else 0
        return voice.say("action.go_to", stage=number)


class Lose(Action):
    """The players lose the mission."""

    lose: Literal[True] = Field(description="Write `lose` alone.")

    def check(self, scope: "Scope") -> None:
        check_in_mission(self, scope)

    def touches(self) -> Iterator[Touch]:
        yield touches.LosesGame()

    def run(self, world: World, bound: Bound) -> None:
        world.lose()
