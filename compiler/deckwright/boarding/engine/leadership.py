"""Battle-shock and Leadership tests."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckwright.boarding.engine import log
from deckwright.boarding.engine.effects import bonus, effects_on, passes_freely
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.triggers import announce
from deckwright.boarding.vocabulary.modifiers import MayReroll

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle


def leadership_of(unit: BattleUnit) -> int:
    return min((model.profile.leadership for model in unit.models), default=0)


def take_leadership_test(battle: Battle, unit: BattleUnit, plus: int = 0) -> bool:
    """Whether the unit passes."""
    if passes_freely(battle, unit, "leadership"):
        return True
    total = _roll(battle, unit, "leadership", plus)
    battle.state.log.append(log.RolledForRule(total))
    return total >= leadership_of(unit)


def take_battle_shock_test(battle: Battle, unit: BattleUnit, plus: int = 0) -> bool:
    """Whether the unit passes."""
    unit.deeds.note("tested")
    if unit.is_destroyed or passes_freely(battle, unit, "battle-shock"):
        return True
    total = _roll(battle, unit, "battle-shock", plus)
    battle.state.log.append(log.TestedBattleShock(unit.id, total))
    if total < leadership_of(unit):
        unit.shocked, unit.shocked_at = True, battle.clock.time
    return total >= leadership_of(unit)


def take_only_test(battle: Battle, unit: BattleUnit, plus: int = 0) -> bool:
    """The unit's one test of the phase, which in its Command phase is that of the step."""
    is_its_step = battle.phase == "command" and battle.active == unit.side
    unit.deeds.tested |= is_its_step
    passes = take_battle_shock_test(battle, unit, plus)
    if is_its_step and not passes:
        announce(battle, "unit-fails-battle-shock", unit)
    return passes


def _roll(battle: Battle, unit: BattleUnit, test: str, plus: int) -> int:
    plus += bonus(battle, test, unit)
    total = battle.dice.roll() + battle.dice.roll() + plus
    if total < leadership_of(unit) and effects_on(
        battle, MayReroll, unit, where=lambda term: test in term.reroll
    ):
        return battle.dice.roll() + battle.dice.roll() + plus
    return total
