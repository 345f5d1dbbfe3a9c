"""Wounds, and Battle-shock."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from deckwright.boarding.engine import log
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.triggers import announce

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle


def hurt(battle: Battle, unit: BattleUnit, model: BattleModel, wounds: int) -> None:
    if model.lost + wounds < model.profile.wounds:
        unit.update(replace(model, lost=model.lost + wounds))
        return
    state = battle.state
    unit.models = tuple(own for own in unit.models if own.id != model.id)
    state.log.append(log.Slain(model.id))
    if unit.is_destroyed:
        unit.fell_at = model.base
        state.tasks = [task for task in state.tasks if task.unit != unit.id]
        announce(battle, "unit-destroyed", unit)


def deal_mortal_wounds(battle: Battle, unit: BattleUnit, wounds: int) -> None:
    """On a wounded model first, then from the unit's last model to its first."""
    battle.state.log.append(log.MortallyWounded(unit.id, wounds))
    for _ in range(wounds):
        if unit.models:
            hurt(battle, unit, max(reversed(unit.models), key=lambda model: model.lost > 0), 1)


def take_battle_shock_test(battle: Battle, unit: BattleUnit) -> bool:
    """Whether the unit passes."""
    if unit.is_destroyed:
        return True
    total = battle.dice.roll() + battle.dice.roll()
    passes = total >= min(model.profile.leadership for model in unit.models)
    battle.state.log.append(log.TestedBattleShock(unit.id, total))
    if not passes:
        unit.shocked, unit.shocked_at = True, battle.clock.time
    return passes
