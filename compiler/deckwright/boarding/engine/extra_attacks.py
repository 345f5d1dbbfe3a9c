"""Attacks that a rule lets a unit make out of its turn, and those of models that fight on."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from deckwright.boarding.engine import log
from deckwright.boarding.engine.attack_sequence import roll_attacks
from deckwright.boarding.engine.attacks import Aim, expected_damage, strike_of
from deckwright.boarding.engine.casualties import mourn
from deckwright.boarding.engine.decisions import (
    ATTACK_TARGET,
    ATTACK_WEAPON,
    PASS,
    Decision,
    PickAim,
    decide,
)
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.positions import enemies_of
from deckwright.boarding.engine.short_moves import pile_in_alone
from deckwright.boarding.engine.targeting import best_aims, refusal_of, strikes_at

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle


def attack_now(
    battle: Battle, unit: BattleUnit, targets: Iterable[BattleUnit], *, ranged: bool
) -> None:
    if unit.is_on_table:
        volleys = _volleys(battle, unit, targets, ranged=ranged)
        _attack(battle, unit, volleys.get(_pick_target(battle, unit, volleys), ()))
        fight_on(battle)


def fight_on(battle: Battle) -> None:
    """Each model that stayed when it was destroyed attacks, and is then removed."""
    state = battle.state
    while waiting := [
        one for one in state.dying if one.model.id not in battle.units[one.unit].model_ids
    ]:
        dying = waiting[0]
        unit, model = battle.units[dying.unit], dying.model
        fell_at, unit.fell_at = unit.fell_at, None
        standing = {one.id: one for one in (*unit.models, model)}
        unit.models = tuple(standing[one.id] for one in unit.muster.models if one.id in standing)
        if not _fight_alone(battle, unit, model) and dying.may_shoot:
            volleys = _volleys(battle, unit, enemies_of(battle, unit), ranged=True, model=model.id)
            _attack(battle, unit, volleys.get(_pick_target(battle, unit, volleys), ()))
        state.dying.remove(dying)
        unit.models = tuple(one for one in unit.models if one.id != model.id)
        if unit.is_destroyed:
            unit.fell_at = fell_at or model.base
            if not any(one.unit == unit.id for one in state.dying):
                mourn(battle, unit, dying.killer)


def _volleys(
    battle: Battle,
    unit: BattleUnit,
    targets: Iterable[BattleUnit],
    *,
    ranged: bool,
    model: str | None = None,
) -> dict[str, tuple[Aim, ...]]:
    """The best attacks on each enemy that can be attacked."""
    volleys = {}
    for target in targets:
        if target.is_on_table and target.side != unit.side:
            strikes = strikes_at(battle, unit, target, ranged=ranged)
            own = (strike for strike in strikes if model in (None, strike.model.id))
            if aims := best_aims(battle, [one.aim for one in own if not refusal_of(one)]):
                volleys[target.id] = aims
    return volleys


def _fight_alone(battle: Battle, unit: BattleUnit, model: BattleModel) -> bool:
    """Whether the model fights: an enemy that it reaches already, or one that it piles in to."""
    enemies = enemies_of(battle, unit)
    volleys, piled_in = _volleys(battle, unit, enemies, ranged=False, model=model.id), {}
    for enemy in enemies if battle.phase == "fight" else ():
        if enemy.id not in volleys and (base := pile_in_alone(battle, unit, model, enemy)):
            piled_in[enemy.id] = replace(model, base=base)
            unit.update(piled_in[enemy.id])
            volleys |= _volleys(battle, unit, [enemy], ranged=False, model=model.id)
            unit.update(model)
    target = _pick_target(battle, unit, volleys)
    if target == PASS:
        return False
    unit.update(piled_in.get(target, model))
    _attack(battle, unit, _pick_weapon(battle, unit, volleys[target]))
    return True


def _pick_target(battle: Battle, unit: BattleUnit, volleys: dict[str, tuple[Aim, ...]]) -> str:
    if not volleys:
        return PASS
    best = max(volleys, key=lambda name: sum(expected_damage(battle, one) for one in volleys[name]))
    decision = PickAim(
        side=unit.side, name=ATTACK_TARGET, options=(*volleys, PASS), default=best, unit=unit.id
    )
    return decide(battle, decision) or PASS


def _pick_weapon(battle: Battle, unit: BattleUnit, best: tuple[Aim, ...]) -> tuple[Aim, ...]:
    """One model's best melee attacks, with the weapon of its player's choice."""
    strikes = strikes_at(battle, unit, battle.units[best[0].target], ranged=False)
    aims = {
        one.aim.weapon: one.aim
        for one in strikes
        if one.model.id == best[0].model and not (refusal_of(one) or one.has("extra-attacks"))
    }
    usual = next((aim.weapon for aim in best if aim.weapon in aims), None)
    decision = Decision(side=unit.side, name=ATTACK_WEAPON, options=tuple(aims), default=usual)
    picked = decide(battle, decision)
    return tuple(aims[picked] if picked and aim.weapon == usual else aim for aim in best)


def _attack(battle: Battle, unit: BattleUnit, aims: tuple[Aim, ...]) -> None:
    if aims:
        strikes = [strike_of(battle, aim) for aim in aims]
        entry = log.Shot if strikes[0].is_ranged else log.Fought
        battle.state.log.append(entry(unit.id, aims[0].target))
        roll_attacks(battle, unit, strikes)
