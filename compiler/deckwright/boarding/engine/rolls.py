"""Rolls made as actions of their own, so that they can be re-rolled."""

from dataclasses import dataclass
from typing import ClassVar

from deckwright.boarding.documents.cards import RollKind
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.errors import Refused
from deckwright.boarding.engine.fighting import require_charging
from deckwright.boarding.engine.movement import require_free_to_move
from deckwright.boarding.vocabulary.modifiers import MayReroll


@dataclass(frozen=True)
class RollFor(Action):
    """Makes a roll for a unit. An Advance or Charge roll is the one that its move then uses; the
    referee only records the others, since casualties are stated."""

    unit: str
    kind: RollKind

    def perform(self, battle: Battle) -> None:
        unit = battle.unit(self.unit)
        battle.require_on_table(unit)
        if self.kind in ("advance", "charge") and self.kind in unit.rolls:
            raise Refused("rule-re-rolls", f"`{unit.id}` has already made this roll")
        if self.kind == "advance":
            battle.acting_unit(self.unit, "movement")
            require_free_to_move(battle, unit, "advance")
            unit.done.append("advanced")
        elif self.kind == "charge":
            require_charging(battle, unit)
        battle.roll(self.kind, unit, dice=2 if self.kind == "charge" else 1)


@dataclass(frozen=True)
class Reroll(Action):
    """Re-rolls a unit's last roll, where one of its abilities allows that."""

    is_reaction: ClassVar[bool] = True

    unit: str

    def perform(self, battle: Battle) -> None:
        unit, roll, last = battle.unit(self.unit), battle.last_roll, battle.state.last_roll
        if roll is None or last is None or last[0] is not unit:
            raise Refused("rule-re-rolls", f"`{unit.id}` has not just made a roll")
        sort = "melee" if battle.phase == "fight" else "ranged"
        if not any(
            roll.kind in term.reroll
            and term.attacks in ("any", sort)
            and not term.against
            and (roll.total == 1 or not term.only_ones)
            for term, _ in battle.effects(MayReroll, unit)
        ):
            raise Refused("rule-re-rolls", f"nothing lets `{unit.id}` re-roll that")
        battle.reroll()
