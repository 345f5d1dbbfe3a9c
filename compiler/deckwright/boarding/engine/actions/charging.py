"""The Charge phase."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckwright.boarding.engine import log
from deckwright.boarding.engine.actions.charge_routes import (
    CHARGING,
    charge_routes,
    doubt_about_charge,
    make_charge_move,
)
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.effects import adjusted, effects_on, is_barred_by, is_forbidden
from deckwright.boarding.engine.eligibility import acting_unit, require_able
from deckwright.boarding.engine.errors import MISSION_RULES, Refused
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.placement import Routes
from deckwright.boarding.engine.positions import enemies_of, engaged_with, is_near, sees
from deckwright.boarding.engine.rolls import make_roll
from deckwright.boarding.engine.state import DeclaredCharge
from deckwright.boarding.engine.triggers import announce, mention, settle
from deckwright.boarding.vocabulary.lookup import units_meant
from deckwright.boarding.vocabulary.permissions import ChargesUnseen, LimitsTargets

CHARGE_RANGE = 12


@dataclass(frozen=True)
class DeclareCharge(Action):
    """Names a charge's targets. Overwatch may answer it; `Charge` then makes the move."""

    unit: str
    targets: Sequence[str]

    def perform(self, battle: Battle) -> None:
        unit = acting_unit(battle, self.unit, "charge")
        require_free_to_charge(battle, unit)
        targets = tuple(map(battle.unit, self.targets))
        if not targets:
            raise Refused(CHARGING, "a charge needs a target")
        for target in targets:
            require_chargeable(battle, unit, target)
        abandon_charge(battle)
        unit.deeds.declared_charge = True
        unit.deeds.note("picked-to-charge")
        for target in targets:
            unit.deeds.note("charged", target.id)
        battle.state.charge = DeclaredCharge(unit.id, tuple(target.id for target in targets))
        announce(battle, "unit-declares-charge", unit)


@dataclass(frozen=True)
class Charge(Action):
    """The move of the charge just declared. It rolls 2D6, unless `RollFor` has.

    With no routes the charge fails, and the unit stays where it is.
    """

    unit: str
    routes: Routes

    def perform(self, battle: Battle) -> None:
        unit = acting_unit(battle, self.unit, "charge")
        targets = require_charging(battle, unit)
        if "charge" not in unit.deeds.rolls:
            make_roll(battle, "charge", unit, dice=2)
        settle(battle)
        if not self.routes:
            abandon_charge(battle)
            battle.state.log.append(log.Failed(unit.id))
            return
        starts, inches = {one.id: one.base for one in unit.models}, charge_move_of(battle, unit)
        make_charge_move(battle, unit, targets, self.routes, inches)
        if reason := doubt_about_charge(battle, unit, targets, starts, inches):
            battle.doubt(CHARGING, reason)
        battle.state.charge, unit.deeds.charged = None, True
        battle.state.log.append(log.Charged(unit.id, tuple(target.id for target in targets)))
        mention(battle, "unit-ends-charge", unit)


def require_free_to_charge(battle: Battle, unit: BattleUnit) -> None:
    require_able(battle, unit, "charge")
    bars = {
        "Advanced": is_barred_by(battle, unit, "charge", "advance"),
        "Fell Back": is_barred_by(battle, unit, "charge", "fall-back"),
        "declared a charge": unit.deeds.declared_charge,
    }
    for did, holds in bars.items():
        if holds:
            raise Refused(CHARGING, f"`{unit.id}` {did} in this turn")
    if engaged_with(battle, unit):
        raise Refused(CHARGING, f"`{unit.id}` is engaged")


def require_chargeable(battle: Battle, unit: BattleUnit, target: BattleUnit) -> None:
    if target not in enemies_of(battle, unit):
        raise Refused(CHARGING, f"`{target.id}` is no enemy on the table")
    world = battle.world
    if is_forbidden(battle, target, "be-charged") or any(
        "charge" in term.ways and not term.allows(target, world, bound)
        for term, bound in effects_on(battle, LimitsTargets, unit)
    ):
        raise Refused(MISSION_RULES, f"a rule says that `{unit.id}` cannot charge `{target.id}`")
    if not sees(battle, unit, target) and not any(
        target in units_meant(world, term.charge_unseen, bound)
        for term, bound in effects_on(battle, ChargesUnseen, unit)
    ):
        raise Refused("rule-charge-targets", f"`{unit.id}` cannot see `{target.id}`")
    if not is_near(battle, unit, target, CHARGE_RANGE):
        raise Refused(CHARGING, f'`{target.id}` is over 12" away')


def require_charging(battle: Battle, unit: BattleUnit) -> tuple[BattleUnit, ...]:
    """The targets of the charge that the unit has declared and not yet made."""
    charge = battle.state.charge
    if charge is None or charge.unit != unit.id:
        raise Refused(CHARGING, f"`{unit.id}` has no charge to make")
    return tuple(battle.units[target] for target in charge.targets)


def charge_move_of(battle: Battle, unit: BattleUnit) -> int:
    """In inches, once the roll is made."""
    return max(1, adjusted(battle, "charge", unit.deeds.rolls["charge"].total, unit))


def abandon_charge(battle: Battle) -> None:
    """The charge that was declared, if there is one, is not made."""
    if battle.state.charge is None:
        return
    unit = battle.units[battle.state.charge.unit]
    if unit.is_on_table and "charge" in unit.deeds.rolls:
        inches = charge_move_of(battle, unit)
        if charge_routes(battle, unit, inches):
            reason = f'`{unit.id}` can reach its targets with {inches}", so it must charge'
            battle.doubt(CHARGING, reason)
    battle.state.charge = None
