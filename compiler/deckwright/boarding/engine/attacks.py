"""One model's attack on another: its exact odds, and where stated casualties may fall."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from deckwright.boarding.documents.characteristics import Reroll
from deckwright.boarding.documents.unit import Weapon
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.casualties import hurt
from deckwright.boarding.engine.effects import bonus, effects_on, has_ability, has_keyword
from deckwright.boarding.engine.errors import Refused, Undecided
from deckwright.boarding.engine.forces import BattleModel, BattleUnit, model_of
from deckwright.boarding.engine.odds import Attack, Odds, Target
from deckwright.boarding.engine.positions import blockers
from deckwright.boarding.vocabulary.modifiers import (
    LimitRange,
    MayReroll,
    Modify,
    Overwatch,
    SustainedHits,
)
from deckwright.core.diagnostics import suggest

M = TypeVar("M", Modify, MayReroll, SustainedHits, LimitRange)
HOLD_STEADY = 5
BLAST_MODELS = 5
_BEYOND_THE_ODDS = ("lethal-hits", "devastating-wounds")


@dataclass(frozen=True)
class Strike:
    """A model, one of its weapons, and the model that the attack goes to."""

    battle: Battle
    unit: BattleUnit
    model: BattleModel
    key: str
    target: BattleUnit
    victim: BattleModel

    @property
    def weapon(self) -> Weapon:
        return self.unit.sheet.profile(self.key)

    @property
    def sort(self) -> str:
        return "ranged" if self.weapon.is_ranged else "melee"

    @property
    def range_limit(self) -> int | None:
        return min((term.limit_range.inches for term in self.effects(LimitRange)), default=None)

    def is_within(self, inches: float) -> bool:
        return self.battle.space.within(self.model.base, self.victim.base, inches)

    def effects(self, wanted: type[M]) -> list[M]:
        """The attacker's on its own attacks, and the target's on those against it."""
        own = effects_on(self.battle, wanted, self.unit, self.model, self)
        theirs = effects_on(self.battle, wanted, self.target, self.victim, self)
        terms = [term for term, _ in own if not term.against]
        terms += (term for term, _ in theirs if term.against)
        return [
            term
            for term in terms
            if getattr(term, "attacks", "any") in ("any", self.sort)
            and (
                not getattr(term, "noted_weapon", False)
                or self.key in self.unit.sheet.profiles(self.unit.muster.noted_weapon or "")
            )
        ]

    def bonus(self, stat: str) -> int:
        return sum(term.by for term in self.effects(Modify) if stat in term.modify)

    def reroll(self, roll: str) -> Reroll:
        terms = [term for term in self.effects(MayReroll) if roll in term.reroll]
        if any(not term.only_ones for term in terms):
            return "failures"
        return "ones" if terms else "none"

    def figure(self, ability: str) -> int:
        """The figure of one of the weapon's abilities; 0 if it lacks it."""
        own = self.weapon.ability(ability)
        if own and own.amount and own.amount.dice:
            raise Undecided(f"the odds do not cover `{own}`")
        return own.amount.plus if own and own.amount else 0


def has_cover(
    battle: Battle,
    unit: BattleUnit,
    target: BattleUnit,
    model: BattleModel,
    attack: Strike | None = None,
) -> bool:
    """Whether a model has the Benefit of Cover against a unit: no model of it sees it fully."""
    views = (
        battle.space.sight(viewer.base, model.base, blockers(battle, viewer, target))
        for viewer in unit.models
    )
    return has_ability(battle, target, "benefit-of-cover", attack) or "full" not in views


def overwatch_roll(battle: Battle, unit: BattleUnit) -> int:
    rolls = [term.overwatch for term, _ in effects_on(battle, Overwatch, unit)]
    return min([6, *rolls] + [HOLD_STEADY] * has_ability(battle, unit, "hold-steady"))


def attack_odds(
    battle: Battle, model: str, target: str, weapon: str | None = None, *, overwatch: bool = False
) -> Odds:
    """The exact odds of one model's attacks with one weapon, with every rule now in force.

    A unit's id stands for its first model that has the weapon. The weapon is by default the
    model's first. Whether the attack is allowed is not asked.
    """
    strike = _strike(battle, model, target, weapon)
    _require_covered(strike)
    return Odds(_attack(strike, overwatch), _target(strike))


def _strike(battle: Battle, name: str, target_name: str, weapon: str | None) -> Strike:
    unit, target = battle.unit(name), battle.unit(target_name)
    if not (unit.is_on_table and target.is_on_table):
        raise Undecided(f"`{unit.id}` and `{target.id}` are not both on the table")
    models = unit.models if name == unit.id else (model_of(unit, name),)
    victim = target.models[0] if target_name == target.id else model_of(target, target_name)
    armed = [
        (m, key) for m in models for item in m.fighter.carries for key in unit.sheet.profiles(item)
    ]
    for model, key in armed:
        if weapon in (None, key):
            return Strike(battle, unit, model, key, target, victim)
    hint = suggest(weapon or "", (key for _, key in armed))
    raise Undecided(f"`{name}` has no weapon `{weapon or ''}`", hint)


def _require_covered(strike: Strike) -> None:
    """Odds that left an ability out would not be exact."""
    for ability in strike.weapon.abilities:
        prey = ability.name.removeprefix("anti-")
        is_anti = prey != ability.name and has_keyword(strike.battle, strike.target, prey)
        if is_anti or ability.name in _BEYOND_THE_ODDS:
            raise Undecided(f"the odds do not cover `{ability}`")
    if resilience := strike.target.sheet.core_ability("feel-no-pain"):
        raise Undecided(f"the odds do not cover `{resilience}`")


def _attack(strike: Strike, overwatch: bool) -> Attack:
    weapon, unit = strike.weapon, strike.unit
    is_close = weapon.is_ranged and strike.is_within((weapon.range or 0) / 2)
    is_braced = bool(weapon.ability("heavy")) and not unit.deeds.moved
    is_stealthy = weapon.is_ranged and bool(strike.target.sheet.core_ability("stealth"))
    lances = bool(weapon.ability("lance")) and unit.deeds.charged
    blast = len(strike.target.models) // BLAST_MODELS if weapon.ability("blast") else 0
    sustained = [term.sustained_hits for term in strike.effects(SustainedHits)]
    return Attack(
        attacks=weapon.attacks,
        skill=weapon.skill,
        strength=max(1, weapon.strength + strike.bonus("strength")),
        ap=max(0, abs(weapon.ap) + strike.bonus("ap")),
        damage=weapon.damage,
        ranged=weapon.is_ranged,
        hit_modifier=strike.bonus("hit") + is_braced - is_stealthy,
        wound_modifier=strike.bonus("wound") + lances,
        reroll_hits=strike.reroll("hit"),
        reroll_wounds="failures" if weapon.ability("twin-linked") else strike.reroll("wound"),
        hits_only_on=overwatch_roll(strike.battle, unit) if overwatch else None,
        sustained_hits=max([strike.figure("sustained-hits"), *sustained]),
        extra_attacks=strike.bonus("attacks") + blast + is_close * strike.figure("rapid-fire"),
        extra_damage=strike.bonus("damage") + is_close * strike.figure("melta"),
    )


def _target(strike: Strike) -> Target:
    battle, target, victim = strike.battle, strike.target, strike.victim
    allows_cover = strike.weapon.is_ranged and not strike.weapon.ability("ignores-cover")
    profile = victim.profile
    return Target(
        toughness=max(1, profile.toughness + bonus(battle, "toughness", target, victim, strike)),
        save=profile.save,
        invulnerable=profile.invulnerable,
        cover=allows_cover and has_cover(battle, strike.unit, target, victim, strike),
        save_modifier=bonus(battle, "save", target, victim, strike),
        wounds=profile.wounds,
        models=len(target.models),
    )


def inflict(
    battle: Battle,
    target: BattleUnit,
    slain: Sequence[str],
    wounded: Mapping[str, int],
    seen: Sequence[BattleModel] | None = None,
) -> None:
    """Applies stated casualties. A ranged attack gives the models that are `seen`."""
    models = [model_of(target, name) for name in dict.fromkeys(slain)]
    blows = [(model.id, model.profile.wounds) for model in sorted(models, key=lambda m: -m.lost)]
    visible = None if seen is None else {model.id for model in seen}
    for name, wounds in (*blows, *wounded.items()):
        model = model_of(target, name)
        first = next((other for other in target.models if other.lost), None)
        if first and not model.lost:
            reason = f"attacks go to `{first.id}` first, since it is wounded"
            raise Refused("rule-allocating-attacks", reason)
        if not first and visible is not None and name not in visible:
            raise Refused("rule-allocating-attacks", f"the shooting unit cannot see `{name}`")
        hurt(battle, target, model, wounds)
