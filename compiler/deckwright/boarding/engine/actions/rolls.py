"""Rolls made as actions of their own, so that they can be re-rolled."""

from dataclasses import dataclass
from typing import ClassVar

from deckwright.boarding.documents.cards import RollKind
from deckwright.boarding.engine.actions.charging import require_charging
from deckwright.boarding.engine.actions.movement import pick_to_move
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.effects import effects_on
from deckwright.boarding.engine.eligibility import acting_unit, require_on_table
from deckwright.boarding.engine.errors import Refused
from deckwright.boarding.engine.rolls import make_roll, roll_again
from deckwright.boarding.vocabulary.modifiers import MayReroll


@dataclass(frozen=True)
class RollFor(Action):
    """Makes a roll for a unit. An Advance or Charge roll is the one that its move then uses; the
    referee only records the others, which are for attacks whose casualties are stated."""

    unit: str
    kind: RollKind

    def perform(self, battle: Battle) -> None:
        unit = battle.unit(self.unit)
        require_on_table(unit)
        if self.kind in ("advance", "charge") and self.kind in unit.deeds.rolls:
            raise Refused("rule-re-rolls", f"`{unit.id}` has already made this roll")
        if self.kind == "advance":
            acting_unit(battle, self.unit, "movement")
            if not pick_to_move(battle, unit, "advance"):
                return
            unit.deeds.advanced = True
        elif self.kind == "charge":
            require_charging(battle, unit)
        make_roll(battle, self.kind, unit, dice=2 if self.kind == "charge" else 1)


@dataclass(frozen=True)
class Reroll(Action):
    """Re-rolls a unit's last roll, where one of its abilities allows that."""

    is_reaction: ClassVar[bool] = True

    unit: str

    def perform(self, battle: Battle) -> None:
        unit, roll = battle.unit(self.unit), battle.state.last_roll
        if roll is None or roll.unit != unit.id:
            raise Refused("rule-re-rolls", f"`{unit.id}` has not just made a roll")
        sort = "melee" if battle.phase == "fight" else "ranged"
        if not any(
            roll.kind in term.reroll
            and term.attacks in ("any", sort)
            and not term.against
            and (roll.total == 1 or not term.only_ones)
            for term, _ in effects_on(battle, MayReroll, unit)
        ):
            raise Refused("rule-re-rolls", f"nothing lets `{unit.id}` re-roll that")
        roll_again(battle)
