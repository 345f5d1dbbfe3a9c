"""Which attacks a unit may declare: each by itself, and together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from deckwright.boarding.engine.abilities import has_ability
from deckwright.boarding.engine.attacks import (
    Aim,
    Strike,
    expected_damage,
    is_large,
    likely_victim,
    strike_of,
)
from deckwright.boarding.engine.effects import effects_on, is_barred_by
from deckwright.boarding.engine.errors import MISSION_RULES, Refused
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.positions import (
    enemies_across,
    engaged_models,
    engaged_with,
    is_close,
    model_sees,
    touches,
)
from deckwright.boarding.vocabulary.lookup import units_meant
from deckwright.boarding.vocabulary.permissions import LimitsTargets, ShootsAt

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

SHOOTING = "rule-shooting"
FIGHTING = "rule-fighting"
WEAPON_ABILITIES = "rule-weapon-abilities"
LONE_OPERATIVE_RANGE = 12


def strikes_at(
    battle: Battle, unit: BattleUnit, target: BattleUnit, *, ranged: bool
) -> Iterator[Strike]:
    """One for each model and each of its weapons of that sort, allowed or not."""
    victim = likely_victim(target)
    for model in unit.models:
        for arm in unit.muster.arms[model.id].values():
            if arm.weapon.is_ranged == ranged:
                yield Strike(battle, unit, model, arm, target, victim)


def refusal_of(strike: Strike) -> Refused | None:
    """Why one attack cannot be declared, by a unit that may shoot or fight."""
    if not strike.is_ranged:
        return _out_of_reach(strike) or barred_by_rule(strike) or barred_by_ability(strike)
    return barred_by_position(strike) or out_of_range(strike) or barred_by_ability(strike)


def barred_by_position(strike: Strike) -> Refused | None:
    """What a fight or an Advance forbids a shot."""
    battle, unit, target = strike.battle, strike.unit, strike.target
    enemies, friends = engaged_with(battle, unit), engaged_with(battle, target)
    if enemies and not is_large(battle, unit):
        if target not in enemies and not _may_shoot_despite(strike, "its-fight"):
            return Refused(SHOOTING, f"`{unit.id}` is engaged with `{enemies[0].id}`")
        if not strike.has("pistol"):
            return Refused(SHOOTING, f"`{unit.id}` is engaged, and has no Pistol to shoot with")
    is_screened = friends and target not in enemies and not is_large(battle, target)
    if is_screened and not _may_shoot_despite(strike, "their-fight"):
        return Refused(SHOOTING, f"`{target.id}` is engaged with `{friends[0].id}`")
    if friends and strike.has("blast"):
        reason = (
            f"`{target.id}` is engaged with `{friends[0].id}`, so no Blast weapon may target it"
        )
        return Refused(SHOOTING, reason)
    if is_barred_by(battle, unit, "shoot", "advance") and not strike.has("assault"):
        return Refused(SHOOTING, f"`{unit.id}` Advanced, and has no Assault weapon to shoot with")
    return barred_by_rule(strike)


def _may_shoot_despite(strike: Strike, fight: str) -> bool:
    battle = strike.battle
    return any(
        term.despite == fight and strike.target in units_meant(battle.world, term.shoot_at, bound)
        for term, bound in effects_on(battle, ShootsAt, strike.unit, strike.model)
    )


def barred_by_rule(strike: Strike) -> Refused | None:
    battle, ways = strike.battle, {strike.sort, *["overwatch"] * strike.overwatch}
    for term, bound in effects_on(battle, LimitsTargets, strike.unit, strike.model, strike):
        if ways.intersection(term.ways) and not term.allows(strike.target, battle.world, bound):
            reason = f"a rule says that `{strike.model.id}` cannot target `{strike.target.id}`"
            return Refused(MISSION_RULES, reason)
    return None


def out_of_range(strike: Strike) -> Refused | None:
    """One model of the target must be both in range and in sight of the model that shoots."""
    battle, model, target = strike.battle, strike.model, strike.target
    reach = strike.range
    refused = Refused(
        SHOOTING, f"`{target.id}` is out of range of `{model.id}`'s `{strike.arm.name}`"
    )
    for victim in target.models:
        if not is_close(model.base, victim.base, reach):
            continue
        if not model_sees(battle, model, victim, target):
            if refused.rule == SHOOTING:
                rule = "rule-indirect-fire" if strike.has("indirect-fire") else "rule-visibility"
                refused = Refused(rule, f"`{model.id}` sees no model of `{target.id}` in range")
        elif battle.space.within(model.base, victim.base, reach):
            limit = replace(strike, victim=victim).range_limit
            if not limit or battle.space.within(model.base, victim.base, limit):
                return None
            reason = f'a rule limits the range to {limit}", and `{target.id}` is farther'
            refused = Refused(MISSION_RULES, reason)
    return refused


def barred_by_ability(strike: Strike) -> Refused | None:
    model, target = strike.model, strike.target
    if strike.has("one-shot") and (model.id, strike.arm.carried) in strike.unit.spent:
        return Refused(WEAPON_ABILITIES, f"`{model.id}` has used its One Shot `{strike.arm.name}`")
    is_alone = strike.is_ranged and has_ability(strike.battle, target, "lone-operative", strike)
    if is_alone and not strike.is_within(LONE_OPERATIVE_RANGE):
        reason = f'`{target.id}` is a Lone Operative, and over 12" from `{model.id}`'
        return Refused("rule-core-abilities", reason)
    return None


def _out_of_reach(strike: Strike) -> Refused | None:
    battle, model, target = strike.battle, strike.model, strike.target
    if engaged_models(battle, [model.base], target):
        return None
    if target in enemies_across(battle, strike.unit, model):
        return None
    for mate in strike.unit.models:
        if touches(battle, model.base, mate.base) and any(
            touches(battle, mate.base, base) for base in target.bases
        ):
            return None
    reason = (
        f"`{model.id}` is not engaged with `{target.id}`, nor touches a squadmate that touches it"
    )
    return Refused("rule-engagement-range", reason)


def _choice(strike: Strike) -> str | None:
    """A model uses only weapons of one such choice; and beside them, any that have none."""
    if not strike.is_ranged:
        return None if strike.has("extra-attacks") else strike.arm.carried
    if is_large(strike.battle, strike.unit):
        return None
    return "pistols" if strike.has("pistol") else "others"


def clash_among(strikes: Iterable[Strike]) -> Refused | None:
    """Why attacks that are each allowed cannot all be declared."""
    choices: dict[str, str] = {}
    used: Counter[tuple[str, str]] = Counter()
    for strike in strikes:
        model, arm, choice = strike.model.id, strike.arm, _choice(strike)
        rule = SHOOTING if strike.is_ranged else FIGHTING
        used[model, arm.carried] += 1
        if used[model, arm.carried] > _copies(strike):
            return Refused(
                rule, f"`{model}` uses its `{arm.carried}` once: one profile, one target"
            )
        if choice and choices.setdefault(model, choice) != choice:
            if strike.is_ranged:
                return Refused(rule, f"`{model}` fires its Pistols or its other weapons, not both")
            return Refused(rule, f"`{model}` fights with one weapon, and any with Extra Attacks")
    return None


def _copies(strike: Strike) -> int:
    return strike.arm.copies if strike.is_ranged or strike.has("extra-attacks") else 1


def best_aims(
    battle: Battle, aims: Sequence[Aim], worth: Callable[[Aim], float] | None = None
) -> tuple[Aim, ...]:
    """Of aims that are each allowed, those of the highest worth that can be declared together.

    A shot of no worth is left out. A model that can fight always does.
    """
    best: dict[tuple[str, str | None], dict[str, tuple[float, Strike]]] = {}
    for aim in aims:
        strike = strike_of(battle, aim)
        value = worth(aim) if worth else expected_damage(battle, aim)
        if value > 0 or not strike.is_ranged:
            weapons = best.setdefault((aim.model, _choice(strike)), {})
            if strike.arm.carried not in weapons or value > weapons[strike.arm.carried][0]:
                weapons[strike.arm.carried] = value, strike
    totals = {
        key: sum(value * _copies(strike) for value, strike in weapons.values())
        for key, weapons in best.items()
    }
    chosen: dict[str, str] = {}
    for model, choice in sorted(totals, key=totals.__getitem__, reverse=True):
        if choice:
            chosen.setdefault(model, choice)
    # Two profiles of one weapon may belong to different choices.
    declared: dict[tuple[str, str], Strike] = {}
    for (model, choice), weapons in best.items():
        if choice in (None, chosen.get(model)):
            for carried, (_, strike) in weapons.items():
                declared.setdefault((model, carried), strike)
    return tuple(strike.aim for strike in declared.values() for _ in range(_copies(strike)))
