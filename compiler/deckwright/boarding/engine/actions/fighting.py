"""The Charge and Fight phases. Casualties are stated, not rolled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.documents.mission import other
from deckwright.boarding.engine import log
from deckwright.boarding.engine.actions import placement
from deckwright.boarding.engine.actions.eligibility import (
    acting_unit,
    reach,
    require_able,
    require_on_table,
)
from deckwright.boarding.engine.actions.placement import Routes
from deckwright.boarding.engine.attacks import inflict
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.clock import Progress
from deckwright.boarding.engine.effects import bonus, has_ability
from deckwright.boarding.engine.errors import Refused
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.positions import (
    enemies_of,
    engaged_models,
    engaged_with,
    is_near,
    on_table,
    seen_models,
    sees,
)
from deckwright.boarding.engine.rolls import make_roll
from deckwright.boarding.engine.state import DeclaredCharge, LastFighter
from deckwright.boarding.engine.statuses import has_state
from deckwright.boarding.engine.triggers import announce, settle

CHARGING = "rule-charging"
FIGHTING = "rule-fighting"
CHARGE_RANGE = 12
SHORT_MOVE = 3  # a pile-in or a consolidation


@dataclass(frozen=True)
class DeclareCharge(Action):
    """Names a charge's targets. Overwatch may answer it; `Charge` then makes the move."""

    unit: str
    targets: Sequence[str]

    def perform(self, battle: Battle) -> None:
        unit = acting_unit(battle, self.unit, "charge")
        require_able(battle, unit, "charge")
        bars = {
            "Advanced": unit.deeds.advanced,
            "Fell Back": unit.deeds.fell_back,
            "declared a charge": unit.deeds.declared_charge,
        }
        for did, holds in bars.items():
            if holds:
                raise Refused(CHARGING, f"`{unit.id}` {did} in this turn")
        if engaged_with(battle, unit):
            raise Refused(CHARGING, f"`{unit.id}` is engaged")
        targets = tuple(map(battle.unit, self.targets))
        if not targets:
            raise Refused(CHARGING, "a charge needs a target")
        for target in targets:
            if target not in enemies_of(battle, unit):
                raise Refused(CHARGING, f"`{target.id}` is no enemy on the table")
            if not sees(battle, unit, target):
                raise Refused("rule-charge-targets", f"`{unit.id}` cannot see `{target.id}`")
            if not is_near(battle, unit, target, CHARGE_RANGE):
                raise Refused(CHARGING, f'`{target.id}` is over 12" away')
        unit.deeds.declared_charge = True
        battle.state.charge = DeclaredCharge(unit.id, tuple(target.id for target in targets))
        announce(battle, "unit-declares-charge", unit)


def require_charging(battle: Battle, unit: BattleUnit) -> tuple[BattleUnit, ...]:
    """The targets of the charge that the unit has declared and not yet made."""
    charge = battle.state.charge
    if charge is None or charge.unit != unit.id:
        raise Refused(CHARGING, f"`{unit.id}` has no charge to make")
    return tuple(battle.units[target] for target in charge.targets)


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
        roll = unit.deeds.rolls.get("charge") or make_roll(battle, "charge", unit, dice=2)
        settle(battle)
        battle.state.charge = None
        if not self.routes:
            battle.state.log.append(log.Failed(unit.id))
            return
        inches = max(1, roll.total + bonus(battle, "charge", unit))
        placement.require_reach(battle, unit, self.routes, inches, CHARGING)
        placement.walk_routes(battle, unit, self.routes)
        engaged = engaged_with(battle, unit)
        for enemy in enemies_of(battle, unit):
            if enemy in targets and enemy not in engaged:
                raise Refused(CHARGING, f"`{unit.id}` would not be engaged with `{enemy.id}`")
            if enemy in engaged and enemy not in targets:
                raise Refused(CHARGING, f"`{enemy.id}` is not a target of the charge")
        unit.deeds.charged = True


def next_to_fight(battle: Battle) -> list[BattleUnit]:
    """The units of which one must fight next.

    Chargers and units with Fights First go before the rest. In each group the players alternate,
    starting with the one whose turn it is not.
    """
    state = battle.state
    ready = [unit for unit in on_table(battle) if has_state(battle, unit, "yet-to-fight")]
    if called := [unit for unit in ready if unit.id == state.fights_next]:
        return called
    first = [unit for unit in ready if _fights_first(battle, unit)]
    side = battle.active and other(battle.active)
    if state.last_fighter and state.last_fighter.among_first == bool(first):
        side = other(battle.units[state.last_fighter.unit].side)
    return [unit for unit in first or ready if unit.side == side] or first or ready


def _fights_first(battle: Battle, unit: BattleUnit) -> bool:
    return unit.deeds.charged or has_ability(battle, unit, "fights-first")


@dataclass(frozen=True)
class Fight(Action):
    """A unit piles in, if it is given routes, and fights one enemy unit, or none."""

    unit: str
    target: str | None = None
    slain: Sequence[str] = ()
    wounded: Mapping[str, int] = field(default_factory=dict)
    pile_in: Routes = field(default_factory=dict)

    def perform(self, battle: Battle) -> None:
        unit, state = battle.unit(self.unit), battle.state
        if battle.phase != "fight":
            raise Refused(
                "rule-battle-round", f"units fight in the Fight phase, not {battle.clock.moment}"
            )
        require_on_table(unit)
        reach(battle, Progress.MAIN, "rule-battle-round")
        if not has_state(battle, unit, "yet-to-fight"):
            why = (
                "has already fought" if unit.deeds.fought else "is not engaged, and did not charge"
            )
            raise Refused(FIGHTING, f"`{unit.id}` {why}")
        allowed = next_to_fight(battle)
        if unit not in allowed:
            raise Refused(FIGHTING, f"`{allowed[0].id}` fights before `{unit.id}`")
        ready = (one for one in on_table(battle) if has_state(battle, one, "yet-to-fight"))
        state.last_fighter = LastFighter(unit.id, any(_fights_first(battle, one) for one in ready))
        state.fights_next = None
        if self.pile_in:
            enemies = [base for enemy in enemies_of(battle, unit) for base in enemy.bases]
            before = _short_move(battle, unit, self.pile_in)
            _require_closer(battle, unit, before, enemies, FIGHTING)
        self._strike(battle, unit)
        unit.deeds.fought = True
        announce(battle, "unit-has-fought", unit)

    def _strike(self, battle: Battle, unit: BattleUnit) -> None:
        casualty = next(iter((*self.slain, *self.wounded)), None)
        name = self.target or casualty
        if name is None:
            return
        target = battle.unit(name)
        if target not in engaged_with(battle, unit):
            reason = f"`{target.id}` is not in Engagement Range of `{unit.id}`"
            raise Refused("rule-engagement-range", reason)
        battle.state.log.append(log.Fought(unit.id, target.id))
        inflict(battle, target, self.slain, self.wounded)


@dataclass(frozen=True)
class Consolidate(Action):
    """The unit that has just fought moves up to 3 inches, into Engagement Range of what it sees."""

    is_reaction: ClassVar[bool] = True  # it is part of the fight, which may still be answered

    unit: str
    routes: Routes

    def perform(self, battle: Battle) -> None:
        unit, last = battle.unit(self.unit), battle.state.last_fighter
        if last is None or last.unit != unit.id or unit.deeds.consolidated:
            raise Refused(FIGHTING, f"`{unit.id}` can consolidate only once, just after it fights")
        require_on_table(unit)
        unit.deeds.consolidated = True
        enemies = enemies_of(battle, unit)
        known = {
            model
            for enemy in enemies
            for model in (*seen_models(battle, unit, enemy), *engaged_models(battle, unit, enemy))
        }
        before = _short_move(battle, unit, self.routes)
        for enemy in enemies:
            for model in engaged_models(battle, unit, enemy):
                if model not in known:
                    reason = f"`{unit.id}` could not see `{model.id}` when the move began"
                    raise Refused("rule-consolidation", reason)
        targets = [model.base for model in known]
        _require_closer(battle, unit, before, targets, "rule-no-marker-consolidation")


def _short_move(battle: Battle, unit: BattleUnit, routes: Routes) -> dict[str, Disc]:
    """Makes the move, and gives each model's base as it was before."""
    before = {model.id: model.base for model in unit.models}
    placement.require_reach(battle, unit, routes, SHORT_MOVE, FIGHTING)
    placement.walk_routes(battle, unit, routes)
    return before


def _require_closer(
    battle: Battle, unit: BattleUnit, before: dict[str, Disc], enemies: list[Disc], rule: str
) -> None:
    """The unit ends engaged, by `rule`; each model that moved, nearer to its closest enemy."""
    moved = [model for model in unit.models if model.base != before[model.id]]
    if moved and not engaged_with(battle, unit):
        raise Refused(rule, f"`{unit.id}` would not end in Engagement Range of an enemy")
    distance = battle.space.distance
    for model in moved:
        start = before[model.id]
        was, closest = min((distance(start, enemy), enemy) for enemy in enemies)
        if distance(model.base, closest) >= was:
            raise Refused(FIGHTING, f"`{model.id}` would not end nearer to the closest enemy")
