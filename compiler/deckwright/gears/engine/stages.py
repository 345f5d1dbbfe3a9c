"""The mission's stages, and when one of them or the game is over."""

from typing import TYPE_CHECKING

from deckwright.core.rules.rule import all_hold
from deckwright.gears.engine import effects, happenings, triggers
from deckwright.gears.engine.kit import Cause, Kit
from deckwright.gears.engine.log import Because, note
from deckwright.gears.engine.state import Progress, State

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game


def settle(game: "Game") -> None:
    """Ends the game or the stage if it is over. Defeat comes first."""
    state = game.state
    if state.attack or state.running:
        return
    if state.cogs and state.active.bleeding and all(cog.bleeding for cog in state.cogs):
        triggers.end(state, "lost")
    _advance(game)


def begin(game: "Game", index: int) -> None:
    state = game.state
    if index >= len(game.kit.stages):
        with Because(state, Cause("stage", stage=state.stage + 1)):
            triggers.end(state, "won")
    triggers.tick(state)
    enter(state, index)
    with Because(state, Cause("stage", stage=index + 1)):
        note(state, happenings.StageBegan(index + 1))
    triggers.announce(game, "start-of-stage", {"you": state.active})


def enter(state: State, index: int) -> None:
    """Puts a stage in force without triggering anything."""
    state.stage, state.stage_side = index, "front"
    state.progress = Progress()
    state.leaving_for = None


def go_to(kit: Kit, state: State, stage_id: str) -> None:
    if kit.mission:
        state.leaving_for = kit.mission.stage_index(stage_id)


def _advance(game: "Game") -> None:
    """Goes on to the next stage for as long as objectives are met."""
    state, mission = game.state, game.kit.mission
    while mission and state.stage_side:
        if state.leaving_for is None:
            stage, bound = mission.stages[state.stage], {"you": state.active}
            if not all_hold(stage.objective, game.world, bound):
                return
            cause = Cause("stage", stage=state.stage + 1)
            with Because(state, cause):
                note(state, happenings.ObjectiveMet(state.stage + 1))
            state.leaving_for = mission.stage_after(state.stage)
            # What lasts until the end of a stage, if granted now, is for the next one.
            effects.expire(state, "end-of-stage")
            state.stage_side = "back"
            triggers.run(game, stage.effects, bound, None, cause)
            if all(cog.bleeding for cog in state.cogs):
                triggers.end(state, "lost")
        else:
            effects.expire(state, "end-of-stage")
        begin(game, state.leaving_for)
