"""Shooting, in the Shooting phase and on Overwatch. Casualties are stated, not rolled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from deckwright.boarding.documents.unit import Weapon
from deckwright.boarding.engine import log
from deckwright.boarding.engine.actions.eligibility import (
    acting_unit,
    require_able,
    require_on_table,
)
from deckwright.boarding.engine.attacks import Strike, inflict
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.effects import effects_on
from deckwright.boarding.engine.errors import MISSION_RULES, Refused, Undecided
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.positions import engaged_with, model_sees, seen_models
from deckwright.boarding.engine.triggers import announce
from deckwright.boarding.vocabulary.modifiers import Overwatch
from deckwright.core.diagnostics import suggest

SHOOTING = "rule-shooting"
OVERWATCH = "rule-set-overwatch"


@dataclass(frozen=True)
class Shoot(Action):
    """A unit shoots at an enemy unit with one `weapon`, or with all that it can.

    `slain` are the ids of the models that die, and `wounded` the wounds that another loses. To
    split its fire, a unit shoots again with another weapon before any other unit does.
    """

    unit: str
    target: str
    weapon: str | None = None
    slain: Sequence[str] = ()
    wounded: Mapping[str, int] = field(default_factory=dict)

    def perform(self, battle: Battle) -> None:
        unit = acting_unit(battle, self.unit, "shooting")
        require_able(battle, unit, "shoot")
        state, fired = battle.state, unit.deeds.fired
        is_splitting = self.weapon and state.last_shooter == unit.id and None not in fired
        if unit.deeds.shot and (not is_splitting or self.weapon in fired):
            raise Refused(SHOOTING, f"`{unit.id}` has already shot in this phase")
        if unit.deeds.fell_back:
            raise Refused(SHOOTING, f"`{unit.id}` Fell Back in this turn")
        self.fire(battle, unit)
        state.last_shooter = unit.id
        unit.deeds.fired |= {self.weapon or None}
        if not fired:
            announce(battle, "unit-has-shot", unit)

    def fire(self, battle: Battle, unit: BattleUnit) -> None:
        target = battle.unit(self.target)
        require_on_table(target)
        if target.side == unit.side:
            raise Refused(SHOOTING, f"`{target.id}` is no enemy of `{unit.id}`")
        weapons = _usable(battle, unit, target, self._weapons(unit))
        seen = list(seen_models(battle, unit, target))
        if not seen:
            is_indirect = any(weapon.ability("indirect-fire") for weapon in weapons.values())
            rule = "rule-indirect-fire" if is_indirect else "rule-visibility"
            raise Refused(rule, f"`{unit.id}` cannot see `{target.id}`")
        strikes = [
            Strike(battle, unit, model, key, target, victim)
            for model in unit.models
            for victim in seen
            if model_sees(battle, model, victim, target)
            for key in weapons
            if key in model.fighter.carries
        ]
        _require_range(strikes, target)
        battle.state.log.append(log.Shot(unit.id, target.id))
        inflict(battle, target, self.slain, self.wounded, seen)

    def _weapons(self, unit: BattleUnit) -> dict[str, Weapon]:
        carried = {item for model in unit.models for item in model.fighter.carries}
        weapons = {
            name: weapon
            for key in unit.sheet.weapons
            for name, weapon in unit.sheet.profiles(key).items()
            if weapon.is_ranged and key in carried
        }
        if self.weapon and self.weapon not in weapons:
            reason = f"`{unit.id}` has no ranged weapon `{self.weapon[:80]}`"
            raise Undecided(reason, suggest(self.weapon, weapons))
        return {key: weapon for key, weapon in weapons.items() if self.weapon in (None, key)}


@dataclass(frozen=True)
class FireOverwatch(Shoot):
    """A unit on Overwatch answers what an enemy unit has just done."""

    is_reaction: ClassVar[bool] = True

    def perform(self, battle: Battle) -> None:
        unit, target = battle.unit(self.unit), battle.unit(self.target)
        require_on_table(unit)
        orders = [term for term, _ in effects_on(battle, Overwatch, unit)]
        if not orders:
            raise Refused(OVERWATCH, f"`{unit.id}` is not on Overwatch")
        if unit.deeds.overwatch_shots >= max(order.shots for order in orders):
            raise Refused(OVERWATCH, f"`{unit.id}` has already fired Overwatch in this turn")
        causes = {f"unit-{deed}" for order in orders for deed in order.after}
        if not any(
            event.unit == target.id and event.name in causes for event in battle.state.events
        ):
            raise Refused(OVERWATCH, f"`{target.id}` has not just done anything that triggers it")
        require_able(battle, unit, "shoot")
        self.fire(battle, unit)
        unit.deeds.overwatch_shots += 1


def _usable(
    battle: Battle, unit: BattleUnit, target: BattleUnit, weapons: dict[str, Weapon]
) -> dict[str, Weapon]:
    """Only a Pistol shoots out of a fight, into it; only an Assault weapon after an Advance."""
    needs = {}
    if enemies := engaged_with(battle, unit):
        if target not in enemies:
            raise Refused(SHOOTING, f"`{unit.id}` is engaged with `{enemies[0].id}`")
        needs["pistol"] = "is engaged, and has no Pistol"
    elif friends := engaged_with(battle, target):
        raise Refused(SHOOTING, f"`{target.id}` is engaged with `{friends[0].id}`")
    if unit.deeds.advanced:
        needs["assault"] = "Advanced, and has no Assault weapon"
    for ability, lack in needs.items():
        weapons = {key: weapon for key, weapon in weapons.items() if weapon.ability(ability)}
        if not weapons:
            raise Refused(SHOOTING, f"`{unit.id}` {lack} to shoot with")
    return weapons


def _require_range(strikes: list[Strike], target: BattleUnit) -> None:
    in_range = [strike for strike in strikes if strike.is_within(strike.weapon.range or 0)]
    if not in_range:
        raise Refused(SHOOTING, f"no model that sees `{target.id}` has a weapon in range of it")
    limits = [strike.range_limit for strike in in_range]
    if not any(
        not limit or one.is_within(limit) for one, limit in zip(in_range, limits, strict=True)
    ):
        raise Refused(
            MISSION_RULES, f'a rule limits the range to {limits[0]}", and `{target.id}` is farther'
        )
