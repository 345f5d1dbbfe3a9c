"""Shooting, in the Shooting phase and on Overwatch: rolled, or with stated casualties."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from deckwright.boarding.engine import log
from deckwright.boarding.engine.attack_sequence import roll_attacks
from deckwright.boarding.engine.attacks import Aim, Strike, strike_of
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.effects import effects_on, is_barred_by, is_forbidden
from deckwright.boarding.engine.eligibility import acting_unit, require_able, require_on_table
from deckwright.boarding.engine.errors import MISSION_RULES, Refused, Undecided
from deckwright.boarding.engine.extra_attacks import fight_on
from deckwright.boarding.engine.forces import BattleUnit, model_of
from deckwright.boarding.engine.positions import seen_models
from deckwright.boarding.engine.reactions import comes_off, pick_unit
from deckwright.boarding.engine.state import Event
from deckwright.boarding.engine.stated_casualties import inflict
from deckwright.boarding.engine.targeting import (
    FIGHTING,
    SHOOTING,
    barred_by_ability,
    barred_by_position,
    clash_among,
    out_of_range,
    refusal_of,
    strikes_at,
)
from deckwright.boarding.engine.triggers import announce
from deckwright.boarding.vocabulary.modifiers import BlastsUnseen, Overwatch
from deckwright.boarding.vocabulary.permissions import CannotTarget
from deckwright.core.diagnostics import suggest

OVERWATCH = "rule-set-overwatch"


@dataclass(frozen=True)
class RollShooting(Action):
    """A unit declares all its shots, and then rolls them in that order."""

    unit: str
    aims: Sequence[Aim]

    def perform(self, battle: Battle) -> None:
        unit = acting_unit(battle, self.unit, "shooting")
        require_free_to_shoot(battle, unit)
        if not pick_to_shoot(battle, unit):
            return
        self.fire(battle, unit, overwatch=False)
        battle.state.last_shooter, unit.deeds.fired = unit.id, frozenset([None])
        fight_on(battle)
        announce(battle, "unit-has-shot", unit)

    def fire(self, battle: Battle, unit: BattleUnit, *, overwatch: bool) -> None:
        if not self.aims:
            raise Refused(SHOOTING, f"`{unit.id}` declares no shot")
        strikes = declared(battle, unit, self.aims, ranged=True, overwatch=overwatch)
        for target in dict.fromkeys(strike.target.id for strike in strikes):
            battle.state.log.append(log.Shot(unit.id, target, overwatch))
        roll_attacks(battle, unit, strikes)


@dataclass(frozen=True)
class RollOverwatch(RollShooting):
    """A unit on Overwatch answers what an enemy unit has just done, and rolls its shots."""

    is_reaction: ClassVar[bool] = True

    def perform(self, battle: Battle) -> None:
        unit = battle.unit(self.unit)
        targets = {battle.unit(Aim(*aim).target) for aim in self.aims}
        if len(targets) > 1:
            raise Refused(OVERWATCH, "Overwatch has one target: the unit that triggered it")
        for target in targets:
            require_triggered(battle, unit, target)
        if all(_pick_to_overwatch(battle, unit, target) for target in targets):
            self.fire(battle, unit, overwatch=True)
            _end_overwatch(battle, unit)


@dataclass(frozen=True)
class Shoot(Action):
    """A unit shoots at an enemy unit with one `weapon`, or with all that it can. It rolls nothing.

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
        state, fired = battle.state, unit.deeds.fired
        is_splitting = self.weapon and state.last_shooter == unit.id and None not in fired
        require_free_to_shoot(battle, unit, again=bool(is_splitting) and self.weapon not in fired)
        if not pick_to_shoot(battle, unit):
            return
        self.fire(battle, unit, overwatch=False)
        state.last_shooter = unit.id
        unit.deeds.fired |= {self.weapon or None}
        fight_on(battle)
        if not fired:
            announce(battle, "unit-has-shot", unit)

    def fire(self, battle: Battle, unit: BattleUnit, *, overwatch: bool) -> None:
        target = battle.unit(self.target)
        _require_enemy(unit, target, SHOOTING)
        blasts_unseen = bool(effects_on(battle, BlastsUnseen, unit))
        every = [
            replace(one, overwatch=overwatch, blasts_unseen=blasts_unseen and one.has("blast"))
            for one in strikes_at(battle, unit, target, ranged=True)
        ]
        strikes = _allowed(self._named(unit, every), barred_by_position)
        seen = list(seen_models(battle, unit, target))
        if not seen:
            is_indirect = any(strike.has("indirect-fire") for strike in strikes)
            rule = "rule-indirect-fire" if is_indirect else "rule-visibility"
            raise Refused(rule, f"`{unit.id}` cannot see `{target.id}`")
        strikes = _in_range(strikes, target)
        if not overwatch:
            _require_free_hand(strikes, [one for one in every if one.arm.name in unit.deeds.fired])
        try:
            strikes = _allowed(strikes, barred_by_ability)
        except Refused as refused:
            battle.doubt(refused.rule, refused.reason)
        if self.weapon:
            unit.spent |= {(s.model.id, s.arm.carried) for s in strikes if s.has("one-shot")}
        battle.state.log.append(log.Shot(unit.id, target.id, overwatch))
        inflict(battle, unit, target, strikes, self.slain, self.wounded, seen)

    def _named(self, unit: BattleUnit, strikes: list[Strike]) -> list[Strike]:
        names = [strike.arm.name for strike in strikes]
        if self.weapon and self.weapon not in names:
            reason = f"`{unit.id}` has no ranged weapon `{self.weapon[:80]}`"
            raise Undecided(reason, suggest(self.weapon, names))
        return [strike for strike in strikes if self.weapon in (None, strike.arm.name)]


@dataclass(frozen=True)
class FireOverwatch(Shoot):
    """A unit on Overwatch answers what an enemy unit has just done. It rolls nothing."""

    is_reaction: ClassVar[bool] = True

    def perform(self, battle: Battle) -> None:
        unit = battle.unit(self.unit)
        require_triggered(battle, unit, battle.unit(self.target))
        if _pick_to_overwatch(battle, unit, battle.unit(self.target)):
            self.fire(battle, unit, overwatch=True)
            _end_overwatch(battle, unit)


def pick_to_shoot(battle: Battle, unit: BattleUnit) -> bool:
    """False if what answers the pick stops the unit."""
    if pick_unit(battle, unit, "shoot") and not is_forbidden(battle, unit, "shoot"):
        return True
    battle.state.log.append(log.Failed(unit.id))
    return False


def _pick_to_overwatch(battle: Battle, unit: BattleUnit, target: BattleUnit) -> bool:
    """False if what answers the pick stops the shot, which is then not spent."""
    comes_off(battle, Event("unit-picked-to-overwatch", unit.side, unit.id))
    try:
        require_triggered(battle, unit, target)
    except Refused:
        battle.state.log.append(log.Failed(unit.id))
        return False
    return True


def _end_overwatch(battle: Battle, unit: BattleUnit) -> None:
    unit.deeds.overwatch_shots += 1
    unit.deeds.note("overwatch")
    fight_on(battle)


def require_free_to_shoot(battle: Battle, unit: BattleUnit, *, again: bool = False) -> None:
    require_able(battle, unit, "shoot")
    if unit.deeds.shot and not again:
        raise Refused(SHOOTING, f"`{unit.id}` has already shot in this phase")
    if is_barred_by(battle, unit, "shoot", "fall-back"):
        raise Refused(SHOOTING, f"`{unit.id}` Fell Back in this turn")


def require_triggered(battle: Battle, unit: BattleUnit, target: BattleUnit) -> None:
    require_on_table(unit)
    orders = [term for term, _ in effects_on(battle, Overwatch, unit)]
    if not orders:
        raise Refused(OVERWATCH, f"`{unit.id}` is not on Overwatch")
    if unit.deeds.overwatch_shots >= max(order.shots for order in orders):
        raise Refused(OVERWATCH, f"`{unit.id}` has already fired Overwatch in this turn")
    causes = {f"unit-{deed}" for order in orders for deed in order.after}
    if not any(event.unit == target.id and event.name in causes for event in battle.state.events):
        raise Refused(OVERWATCH, f"`{target.id}` has not just done anything that triggers it")
    require_able(battle, unit, "shoot")
    require_able(battle, unit, "overwatch")
    if is_forbidden(battle, target, "be-shot-on-overwatch") or any(
        "overwatch" in term.ways and not term.allows(target, battle.world, bound)
        for term, bound in effects_on(battle, CannotTarget, unit)
    ):
        raise Refused(MISSION_RULES, f"a rule keeps Overwatch off `{target.id}`")


def declared(
    battle: Battle, unit: BattleUnit, aims: Sequence[Aim], *, ranged: bool, overwatch: bool = False
) -> list[Strike]:
    """The strikes of some aims, which must be allowed each and all together."""
    rule, strikes = SHOOTING if ranged else FIGHTING, []
    for aim in map(Aim._make, aims):
        model_of(unit, aim.model)
        _require_enemy(unit, battle.unit(aim.target), rule)
        strikes.append(strike_of(battle, aim, overwatch=overwatch))
        if strikes[-1].is_ranged != ranged:
            raise Refused(rule, f"`{aim.weapon}` is a {strikes[-1].sort} weapon")
        if refused := refusal_of(strikes[-1]):
            raise refused
    if refused := clash_among(strikes):
        raise refused
    return strikes


def _require_enemy(unit: BattleUnit, target: BattleUnit, rule: str) -> None:
    require_on_table(target)
    if target.side == unit.side:
        raise Refused(rule, f"`{target.id}` is no enemy of `{unit.id}`")


def _allowed(strikes: list[Strike], test: Callable[[Strike], Refused | None]) -> list[Strike]:
    """Those that pass. If none does, the first one's refusal is raised."""
    refusals = [test(strike) for strike in strikes]
    if refusals and all(refusals) and refusals[0]:
        raise refusals[0]
    return [strike for strike, refused in zip(strikes, refusals, strict=True) if not refused]


def _in_range(strikes: list[Strike], target: BattleUnit) -> list[Strike]:
    refusals = [out_of_range(strike) for strike in strikes]
    if all(refusals):
        reason = f"no model that sees `{target.id}` has a weapon in range of it"
        limited = (one for one in refusals if one and one.rule == MISSION_RULES)
        raise next(limited, Refused(SHOOTING, reason))
    return [strike for strike, refused in zip(strikes, refusals, strict=True) if not refused]


def _require_free_hand(strikes: list[Strike], earlier: list[Strike]) -> None:
    """Who fired each earlier weapon was not said, so only a weapon's sole carrier surely did."""
    names = [strike.arm.name for strike in earlier]
    certain = [strike for strike in earlier if names.count(strike.arm.name) == 1]
    _allowed(strikes, lambda strike: clash_among([*certain, strike]))
