"""Rolls that a unit makes, which may be answered and re-rolled."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from deckwright.boarding.documents.cards import RollKind
from deckwright.boarding.engine import log
from deckwright.boarding.engine.dice import Roll
from deckwright.boarding.engine.errors import Refused
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.triggers import announce

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle


def make_roll(battle: Battle, kind: RollKind, unit: BattleUnit, dice: int = 1) -> Roll:
    _keep(battle, Roll(unit.id, kind, tuple(battle.dice.roll() for _ in range(dice))))
    announce(battle, "roll", unit)
    return unit.deeds.rolls[kind]


def roll_again(battle: Battle) -> None:
    roll = battle.state.last_roll
    if roll is None:
        raise Refused("rule-re-rolls", "no roll has just been made")
    if roll.rerolled:
        raise Refused("rule-re-rolls", "no die is re-rolled twice")
    faces = tuple(battle.dice.roll(roll.sides) for _ in roll.faces)
    _keep(battle, replace(roll, faces=faces, rerolled=True))


def _keep(battle: Battle, roll: Roll) -> None:
    deeds = battle.units[roll.unit].deeds
    deeds.rolls = {**deeds.rolls, roll.kind: roll}
    battle.state.last_roll = roll
    battle.state.log.append(log.Rolled(roll.unit, roll.kind, roll.total, roll.rerolled))
