"""One model's attacks on a unit, with every rule in force: the profile, and its odds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.documents.characteristics import Dice, Reroll, WeaponAbility
from deckwright.boarding.engine.abilities import (
    feel_no_pain,
    has_ability,
    invulnerable_save,
    toughness_of,
)
from deckwright.boarding.engine.attack_rules import (
    HOLD_STEADY_HITS_ON,
    OVERWATCH_HITS_ON,
    Attack,
    Circumstances,
    Target,
    with_abilities,
)
from deckwright.boarding.engine.effects import bonus, effects_on, has_keyword, in_use
from deckwright.boarding.engine.errors import Undecided
from deckwright.boarding.engine.forces import Arm, BattleModel, BattleUnit, model_of
from deckwright.boarding.engine.odds import Odds, wounds_expected
from deckwright.boarding.engine.positions import engaged_with, model_sees, sees_fully
from deckwright.boarding.vocabulary.abilities import WeaponsHave, WeaponsLose
from deckwright.boarding.vocabulary.characteristics import Critical, Fix, IgnoresPenalties
from deckwright.boarding.vocabulary.modifiers import (
    ATTACK_STATS,
    BlastsUnseen,
    LimitRange,
    MayReroll,
    Modify,
    OfAttacks,
    Overwatch,
    SustainedHits,
)
from deckwright.boarding.vocabulary.permissions import AllocatesUnseen
from deckwright.core.diagnostics import suggest

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

M = TypeVar("M", bound=OfAttacks | LimitRange)
_OF_ATTACKS = frozenset(ATTACK_STATS)


class Aim(NamedTuple):
    """A model, a weapon or one of its profiles, and the unit that it attacks; all by their ids."""

    model: str
    weapon: str
    target: str


@dataclass(frozen=True)
class Strike:
    """A model, one of its weapons, and a model that the attack may go to."""

    battle: Battle
    unit: BattleUnit
    model: BattleModel
    arm: Arm
    target: BattleUnit
    victim: BattleModel
    overwatch: bool = False
    blasts_unseen: bool = False

    @property
    def aim(self) -> Aim:
        return Aim(self.model.id, self.arm.name, self.target.id)

    @property
    def is_ranged(self) -> bool:
        return self.arm.weapon.is_ranged

    @property
    def sort(self) -> str:
        return "ranged" if self.is_ranged else "melee"

    @cached_property
    def abilities(self) -> tuple[WeaponAbility, ...]:
        given = (one for term in self.effects(WeaponsHave) for one in term.weapons_have)
        lost = {one.name for term in self.effects(WeaponsLose) for one in term.weapons_lose}
        return tuple(one for one in (*self.arm.weapon.abilities, *given) if one.name not in lost)

    @property
    def base(self) -> Disc:
        return self.model.base

    @property
    def range(self) -> int:
        """In inches; 0 for a melee weapon."""
        own = self.arm.weapon.range
        if not own:
            return 0
        terms = self.effects(Modify, lambda term: "range" in term.modify)
        added = sum(one.by for one in terms if one.by > 0 or not _ignores(self, "range"))
        return max(1, (self.fixed("range") or own) + added)

    @property
    def allocates_unseen(self) -> bool:
        return self.blasts_unseen or bool(self.effects(AllocatesUnseen))

    @property
    def strength_lead(self) -> int | None:
        """Over the target's Toughness. An effect that asks this of it cannot change it."""
        world = self.battle.world
        if world.is_comparing or not self.target.models:
            return None
        with world.comparing():
            return _strength(self, _added(self)) - unit_toughness(self)

    def fixed(self, stat: str) -> int | None:
        """The figure that a rule gives one of the weapon's characteristics."""
        terms = self.effects(Fix, lambda term: term.fix == stat)
        return terms[-1].figure if terms else None

    def has(self, ability: str) -> bool:
        return any(one.name == ability for one in self.abilities)

    @property
    def range_limit(self) -> int | None:
        return min((term.limit_range.inches for term in self.effects(LimitRange)), default=None)

    def is_within(self, inches: float) -> bool:
        """Of any model of the target."""
        space, base = self.battle.space, self.model.base
        return any(space.within(base, model.base, inches) for model in self.target.models)

    def effects(self, wanted: type[M], where: Callable[[M], bool] | None = None) -> list[M]:
        """The attacker's on its own attacks, and the target's on those against it."""
        if not in_use(self.battle, wanted):
            return []

        def counts(term: M) -> bool:
            weapons = getattr(term, "weapons", None)
            is_noted = self.unit.muster.noted_weapon in (self.arm.name, self.arm.carried)
            return (
                getattr(term, "attacks", "any") in ("any", self.sort)
                and (is_noted or not getattr(term, "noted_weapon", False))
                and (weapons is None or weapons.admits(self.arm.carried, self.arm.weapon))
                and (where is None or where(term))
            )

        def own(term: M) -> bool:
            return not getattr(term, "against", False) and counts(term)

        def against(term: M) -> bool:
            return getattr(term, "against", False) and counts(term)

        found = effects_on(self.battle, wanted, self.unit, self.model, self, own)
        found += effects_on(self.battle, wanted, self.target, self.victim, self, against)
        return [term for term, _ in found]


def strike_of(battle: Battle, aim: Aim, *, overwatch: bool = False) -> Strike:
    """Against the model that the target's player is likely to allocate it to."""
    unit, target = battle.unit(aim.model), battle.unit(aim.target)
    model = model_of(unit, aim.model)
    arms = unit.muster.arms[model.id]
    if aim.weapon not in arms:
        raise Undecided(
            f"`{model.id}` has no weapon `{aim.weapon[:80]}`", suggest(aim.weapon, arms)
        )
    if target.is_destroyed:
        raise Undecided(f"`{target.id}` is destroyed")
    return Strike(battle, unit, model, arms[aim.weapon], target, likely_victim(target), overwatch)


def likely_victim(target: BattleUnit) -> BattleModel:
    return next((model for model in target.models if model.lost), target.models[-1])


def is_large(battle: Battle, unit: BattleUnit) -> bool:
    """A MONSTER or a VEHICLE, which may shoot and be shot at while it is engaged."""
    return has_keyword(battle, unit, "monster") or has_keyword(battle, unit, "vehicle")


def has_cover(strike: Strike) -> bool:
    """Whether the victim has the Benefit of Cover: no model of the unit sees it fully."""
    battle, target = strike.battle, strike.target
    return has_ability(battle, target, "benefit-of-cover", strike) or not any(
        sees_fully(battle, viewer, strike.victim, target) for viewer in strike.unit.models
    )


def overwatch_roll(battle: Battle, unit: BattleUnit) -> int:
    rolls = [term.overwatch for term, _ in effects_on(battle, Overwatch, unit)]
    fixed = effects_on(battle, Fix, unit, where=lambda term: term.fix == "overwatch")
    rolls += (term.figure for term, _ in fixed)
    holds_steady = has_ability(battle, unit, "hold-steady")
    return min([HOLD_STEADY_HITS_ON if holds_steady else OVERWATCH_HITS_ON, *rolls])


def attack_of(strike: Strike) -> Attack:
    battle, weapon, deeds = strike.battle, strike.arm.weapon, strike.unit.deeds
    added = _added(strike)
    sustained = (term.sustained_hits for term in strike.effects(SustainedHits))
    criticals = strike.effects(Critical)
    attacks, damage = strike.fixed("attacks"), strike.fixed("damage")
    attack = Attack(
        attacks=weapon.attacks if attacks is None else Dice.of(attacks),
        skill=weapon.skill and max(2, weapon.skill - added["skill"]),
        strength=_strength(strike, added),
        ap=max(0, abs(weapon.ap) + added["ap"]),
        damage=weapon.damage if damage is None else Dice.of(damage),
        ranged=weapon.is_ranged,
        hit_modifier=added["hit"] - (0 if _ignores(strike, "hit") else _hindrances(strike)),
        wound_modifier=added["wound"],
        reroll_hits=_reroll(strike, "hit"),
        reroll_wounds=_reroll(strike, "wound"),
        reroll_damage=_reroll(strike, "damage") if weapon.damage.dice else "none",
        hits_only_on=overwatch_roll(battle, strike.unit) if strike.overwatch else None,
        sustained_hits=max(sustained, default=0),
        extra_attacks=added["attacks"],
        extra_damage=added["damage"],
        critical_hit_on=min((one.on for one in criticals if one.critical == "hit"), default=6),
        critical_wound_on=min((one.on for one in criticals if one.critical == "wound"), default=6),
        critical_ap=added["critical-ap"],
    )
    given = Circumstances(
        is_at_half_range=lambda: strike.is_within(strike.range / 2),
        target_has_keyword=lambda keyword: has_keyword(battle, strike.target, keyword),
        models_for_blast=lambda: _models_for_blast(strike),
        stood_still=not (deeds.moved or deeds.advanced),
        charged=deeds.charged,
    )
    return with_abilities(attack, strike.abilities, given)


def _added(strike: Strike) -> Counter[str]:
    added: Counter[str] = Counter()
    for term in strike.effects(Modify, lambda term: not _OF_ATTACKS.isdisjoint(term.modify)):
        for stat in _OF_ATTACKS.intersection(term.modify):
            if term.by > 0 or not _ignores(strike, stat):
                added["critical-ap" if term.on_critical_wound else stat] += term.by
    return added


def _ignores(strike: Strike, stat: str) -> bool:
    return bool(strike.effects(IgnoresPenalties, lambda term: stat in term.ignore_penalties))


def _strength(strike: Strike, added: Counter[str]) -> int:
    return max(1, (strike.fixed("strength") or strike.arm.weapon.strength) + added["strength"])


def _hindrances(strike: Strike) -> int:
    """What the core rules take from the Hit roll: for Stealth, and for a large unit in a fight."""
    if not strike.is_ranged:
        return 0
    battle, ends = strike.battle, (strike.unit, strike.target)
    is_in_a_fight = any(is_large(battle, unit) and engaged_with(battle, unit) for unit in ends)
    is_stealthy = has_ability(battle, strike.target, "stealth", strike)
    return is_stealthy + (is_in_a_fight and not strike.has("pistol"))


def _reroll(strike: Strike, roll: str) -> Reroll:
    return _best_reroll(strike.effects(MayReroll, lambda term: roll in term.reroll))


def _best_reroll(terms: list[MayReroll]) -> Reroll:
    if any(not term.only_ones for term in terms):
        return "failures"
    return "ones" if terms else "none"


def _models_for_blast(strike: Strike) -> int:
    battle, target = strike.battle, strike.target
    if battle.kit.ruleset.blast_counts == "all" or strike.blasts_unseen:
        return len(target.models)
    return sum(model_sees(battle, strike.model, model, target) for model in target.models)


def unit_toughness(strike: Strike) -> int:
    """The Wound roll comes before allocation, so it is made against the unit's toughest model."""
    target = strike.target
    return max(toughness_of(strike.battle, target, model, strike) for model in target.models)


def target_of(strike: Strike, toughness: int, cover: bool | None = None) -> Target:
    """A unit of models like the victim. Unless `cover` says, sight decides whether it has any."""
    battle, target, victim = strike.battle, strike.target, strike.victim
    allows_cover = strike.is_ranged and not strike.has("ignores-cover")
    rerolls = effects_on(battle, MayReroll, target, victim, strike, lambda t: "save" in t.reroll)
    return Target(
        toughness=toughness,
        save=victim.profile.save,
        invulnerable=invulnerable_save(battle, target, victim, strike),
        cover=allows_cover and (has_cover(strike) if cover is None else cover),
        save_modifier=bonus(battle, "save", target, victim, strike),
        armour_modifier=bonus(battle, "armour-save", target, victim, strike),
        reroll_saves=_best_reroll([term for term, _ in rerolls]),
        wounds=victim.profile.wounds,
        models=len(target.models),
        feel_no_pain=feel_no_pain(battle, target, victim, strike),
    )


def expected_damage(
    battle: Battle, aim: Aim, overwatch: bool = False, cover: bool | None = None
) -> float:
    """About how many wounds the target would lose. Whether the attack is allowed is not asked."""
    strike = strike_of(battle, aim, overwatch=overwatch)
    target = target_of(strike, unit_toughness(strike), cover)
    return min(wounds_expected(attack_of(strike), target), strike.target.wounds_left)


def attack_odds(
    battle: Battle, model: str, target: str, weapon: str | None = None, *, overwatch: bool = False
) -> Odds:
    """The exact odds of one model's attacks with one weapon, with every rule now in force.

    A unit's id stands for its first model that has the weapon. The weapon is by default the
    model's first. The target is taken as a unit of models like the one named, or like its first.
    Whether the attack is allowed is not asked.
    """
    strike = _strike_named(battle, model, target, weapon)
    blasts_unseen = bool(effects_on(battle, BlastsUnseen, strike.unit))
    strike = replace(strike, overwatch=overwatch, blasts_unseen=blasts_unseen)
    if target == strike.target.id:
        toughness = unit_toughness(strike)
    else:
        toughness = toughness_of(battle, strike.target, strike.victim, strike)
    return Odds(attack_of(strike), target_of(strike, toughness))


def _strike_named(battle: Battle, name: str, target_name: str, weapon: str | None) -> Strike:
    unit, target = battle.unit(name), battle.unit(target_name)
    if not (unit.is_on_table and target.is_on_table):
        raise Undecided(f"`{unit.id}` and `{target.id}` are not both on the table")
    models = unit.models if name == unit.id else (model_of(unit, name),)
    victim = target.models[0] if target_name == target.id else model_of(target, target_name)
    armed = [(model, arm) for model in models for arm in unit.muster.arms[model.id].values()]
    for model, arm in armed:
        if weapon in (None, arm.name):
            return Strike(battle, unit, model, arm, target, victim)
    hint = suggest(weapon or "", (arm.name for _, arm in armed))
    raise Undecided(f"`{name}` has no weapon `{weapon or ''}`", hint)
