"""The Charge and Fight phases. Casualties are stated, not rolled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.documents.mission import other
from deckwright.boarding.engine import placing
from deckwright.boarding.engine.attacks import inflict
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.errors import Refused
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.placing import Routes
from deckwright.boarding.engine.state import Progress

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
        unit = battle.acting_unit(self.unit, "charge")
        battle.require_able(unit, "charge")
        bars = {"advanced": "Advanced", "fell-back": "Fell Back", "declared": "declared a charge"}
        for deed, did in bars.items():
            if deed in unit.done:
                raise Refused(CHARGING, f"`{unit.id}` {did} in this turn")
        if battle.engaged_with(unit):
            raise Refused(CHARGING, f"`{unit.id}` is engaged")
        targets = tuple(map(battle.unit, self.targets))
        if not targets:
            raise Refused(CHARGING, "a charge needs a target")
        for target in targets:
            if target not in battle.enemies_of(unit):
                raise Refused(CHARGING, f"`{target.id}` is no enemy on the table")
            if not battle.sees(unit, target):
                raise Refused("rule-charge-targets", f"`{unit.id}` cannot see `{target.id}`")
            if not battle.is_near(unit, target, CHARGE_RANGE):
                raise Refused(CHARGING, f'`{target.id}` is over 12" away')
        unit.done.append("declared")
        battle.state.charge = unit, targets
        battle.announce("unit-declares-charge", unit)


def require_charging(battle: Battle, unit: BattleUnit) -> tuple[BattleUnit, ...]:
    """The targets of the charge that the unit has declared and not yet made."""
    charge = battle.state.charge
    if charge is None or charge[0] is not unit:
        raise Refused(CHARGING, f"`{unit.id}` has no charge to make")
    return charge[1]


@dataclass(frozen=True)
class Charge(Action):
    """The move of the charge just declared. It rolls 2D6, unless `RollFor` has.

    With no routes the charge fails, and the unit stays where it is.
    """

    unit: str
    routes: Routes

    def perform(self, battle: Battle) -> None:
        unit = battle.acting_unit(self.unit, "charge")
        targets = require_charging(battle, unit)
        roll = unit.rolls.get("charge") or battle.roll("charge", unit, dice=2)
        battle.settle()
        battle.state.charge = None
        if not self.routes:
            battle.note("fails", unit)
            return
        inches = max(1, roll.total + battle.bonus("charge", unit))
        placing.require_reach(battle, unit, self.routes, inches, CHARGING)
        placing.walk_routes(battle, unit, self.routes)
        engaged = battle.engaged_with(unit)
        for enemy in battle.enemies_of(unit):
            if enemy in targets and enemy not in engaged:
                raise Refused(CHARGING, f"`{unit.id}` would not be engaged with `{enemy.id}`")
            if enemy in engaged and enemy not in targets:
                raise Refused(CHARGING, f"`{enemy.id}` is not a target of the charge")
        unit.done.append("charged")


def next_to_fight(battle: Battle) -> list[BattleUnit]:
    """The units of which one must fight next.

    Chargers and units with Fights First go before the rest. In each group the players alternate,
    starting with the one whose turn it is not.
    """
    state = battle.state
    ready = [unit for unit in battle.on_table() if battle.has_state(unit, "yet-to-fight")]
    if state.fights_next in ready:
        return [state.fights_next]
    first = [unit for unit in ready if _fights_first(battle, unit)]
    side = battle.active and other(battle.active)
    if state.last_fighter and state.last_fighter[1] == bool(first):
        side = other(state.last_fighter[0].side)
    return [unit for unit in first or ready if unit.side == side] or first or ready


def _fights_first(battle: Battle, unit: BattleUnit) -> bool:
    return "charged" in unit.done or battle.has_ability(unit, "fights-first")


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
                "rule-battle-round", f"units fight in the Fight phase, not {battle.moment}"
            )
        battle.require_on_table(unit)
        battle.reach(Progress.MAIN, "rule-battle-round")
        if not battle.has_state(unit, "yet-to-fight"):
            why = (
                "has already fought"
                if "fought" in unit.done
                else "is not engaged, and did not charge"
            )
            raise Refused(FIGHTING, f"`{unit.id}` {why}")
        allowed = next_to_fight(battle)
        if unit not in allowed:
            raise Refused(FIGHTING, f"`{allowed[0].id}` fights before `{unit.id}`")
        ready = (one for one in battle.on_table() if battle.has_state(one, "yet-to-fight"))
        state.last_fighter = unit, any(_fights_first(battle, one) for one in ready)
        state.fights_next = None
        if self.pile_in:
            enemies = [base for enemy in battle.enemies_of(unit) for base in enemy.bases]
            before = _short_move(battle, unit, self.pile_in)
            _require_closer(battle, unit, before, enemies, FIGHTING)
        self._strike(battle, unit)
        unit.done.append("fought")
        battle.announce("unit-has-fought", unit)

    def _strike(self, battle: Battle, unit: BattleUnit) -> None:
        casualty = next(iter((*self.slain, *self.wounded)), None)
        name = self.target or casualty
        if name is None:
            return
        target = battle.unit(name)
        if target not in battle.engaged_with(unit):
            reason = f"`{target.id}` is not in Engagement Range of `{unit.id}`"
            raise Refused("rule-engagement-range", reason)
        battle.note("fights", unit, target)
        inflict(battle, target, self.slain, self.wounded)


@dataclass(frozen=True)
class Consolidate(Action):
    """The unit that has just fought moves up to 3 inches, into Engagement Range of what it sees."""

    is_reaction: ClassVar[bool] = True  # it is part of the fight, which may still be answered

    unit: str
    routes: Routes

    def perform(self, battle: Battle) -> None:
        unit, last = battle.unit(self.unit), battle.state.last_fighter
        if last is None or last[0] is not unit or "consolidated" in unit.done:
            raise Refused(FIGHTING, f"`{unit.id}` can consolidate only once, just after it fights")
        battle.require_on_table(unit)
        unit.done.append("consolidated")
        enemies = battle.enemies_of(unit)
        known = {
            model
            for enemy in enemies
            for model in (*battle.seen_models(unit, enemy), *battle.engaged_models(unit, enemy))
        }
        before = _short_move(battle, unit, self.routes)
        for enemy in enemies:
            for model in battle.engaged_models(unit, enemy):
                if model not in known:
                    reason = f"`{unit.id}` could not see `{model.id}` when the move began"
                    raise Refused("rule-consolidation", reason)
        targets = [model.base for model in known]
        _require_closer(battle, unit, before, targets, "rule-no-marker-consolidation")


def _short_move(battle: Battle, unit: BattleUnit, routes: Routes) -> dict[str, Disc]:
    """Makes the move, and gives each model's base as it was before."""
    before = {model.id: model.base for model in unit.models}
    placing.require_reach(battle, unit, routes, SHORT_MOVE, FIGHTING)
    placing.walk_routes(battle, unit, routes)
    return before


def _require_closer(
    battle: Battle, unit: BattleUnit, before: dict[str, Disc], enemies: list[Disc], rule: str
) -> None:
    """The unit ends engaged, by `rule`; each model that moved, nearer to its closest enemy."""
    moved = [model for model in unit.models if model.base != before[model.id]]
    if moved and not battle.engaged_with(unit):
        raise Refused(rule, f"`{unit.id}` would not end in Engagement Range of an enemy")
    distance = battle.space.distance
    for model in moved:
        start = before[model.id]
        was, closest = min((distance(start, enemy), enemy) for enemy in enemies)
        if distance(model.base, closest) >= was:
            raise Refused(FIGHTING, f"`{model.id}` would not end nearer to the closest enemy")
