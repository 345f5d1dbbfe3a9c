"""What most actions ask first: that it is the unit's moment, and that nothing forbids it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckwright.boarding.documents.cards import Phase
from deckwright.boarding.engine.clock import Progress
from deckwright.boarding.engine.effects import is_forbidden
from deckwright.boarding.engine.errors import MISSION_RULES, Refused
from deckwright.boarding.engine.forces import BattleUnit

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

_PASSED = {
    Progress.MAIN: "units have begun to move",
    Progress.HATCHWAYS: "hatchways are being operated, so all moves are over",
    Progress.REINFORCEMENTS: "reinforcements are arriving",
    Progress.END: "the phase is at its end",
}


def acting_unit(
    battle: Battle, name: str, phase: Phase, progress: Progress = Progress.MAIN
) -> BattleUnit:
    """A unit on the table that acts in one phase of its own turn."""
    unit = battle.unit(name)
    if battle.phase != phase or battle.active != unit.side:
        reason = f"`{unit.id}` can do that only in the {unit.side}'s {phase.title()} phase"
        raise Refused("rule-battle-round", f"{reason}, and it is {battle.clock.moment}")
    require_on_table(unit)
    is_over = battle.clock.progress == Progress.END
    reach(battle, progress, "rule-battle-round" if is_over else "rule-operating-hatchways")
    return unit


def reach(battle: Battle, progress: Progress, rule: str) -> None:
    if battle.clock.progress > progress:
        raise Refused(rule, f"it is too late for that: {_PASSED[battle.clock.progress]}")
    battle.clock.progress = progress


def require_on_table(unit: BattleUnit) -> None:
    if unit.is_destroyed:
        raise Refused("rule-attack-sequence", f"`{unit.id}` is destroyed")
    if not unit.placed:
        raise Refused("rule-reserves", f"`{unit.id}` is in reserve")


def require_able(battle: Battle, unit: BattleUnit, deed: str) -> None:
    """Refuses what an action in progress, a manoeuvre or a rule forbids the unit."""
    is_busy = any(task.unit == unit.id and task.card.action for task in battle.state.tasks)
    if is_busy and deed not in ("operate", "deep-strike"):
        raise Refused("rule-actions", f"`{unit.id}` is busy with an action")
    if unit.deeds.manoeuvred and deed in ("shoot", "charge", "manoeuvre"):
        raise Refused("rule-manoeuvres", f"`{unit.id}` has made a manoeuvre in this turn")
    if is_forbidden(battle, unit, deed):
        raise Refused(MISSION_RULES, f"a rule says that `{unit.id}` cannot {deed}")
