"""The Battle-shock step and the Reinforcements step, whose start rules and cards can answer."""

from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.clock import Progress
from deckwright.boarding.engine.state import Event
from deckwright.boarding.engine.triggers import fire
from deckwright.boarding.vocabulary.timings import STEPS

_BY_PHASE: dict[str, str] = {phase: step for step, phase in STEPS.items()}
_PROGRESS = {"command": Progress.MAIN, "movement": Progress.REINFORCEMENTS}


def step_to_start(battle: Battle) -> str | None:
    """The step of this phase, while its start can still be answered."""
    is_open = battle.state.step != "under-way" and battle.clock.progress < Progress.END
    return _BY_PHASE.get(battle.phase) if is_open else None


def start_step(battle: Battle) -> None:
    """Moves the phase on to its step, if it has one that is still ahead."""
    if battle.state.step == "ahead" and battle.phase in _BY_PHASE:
        battle.state.step = "starting"
        battle.clock.progress = max(battle.clock.progress, _PROGRESS[battle.phase])
        fire(battle, Event(_BY_PHASE[battle.phase], battle.active))


def act_in_step(battle: Battle) -> None:
    start_step(battle)
    battle.state.step = "under-way"
