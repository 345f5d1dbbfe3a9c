"""Attacks that a rule lets a unit make out of its turn, and those of models that fight on."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from math import dist
from typing import TYPE_CHECKING

from deckwright.boarding.board.geometry.shapes import INCH, Disc, between
from deckwright.boarding.engine import log
from deckwright.boarding.engine.attack_sequence import roll_attacks
from deckwright.boarding.engine.attacks import Aim, expected_damage, strike_of
from deckwright.boarding.engine.casualties import mourn
from deckwright.boarding.engine.decisions import ATTACK_TARGET, PASS, PickAim, decide
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.positions import all_bases, enemies_of
from deckwright.boarding.engine.targeting import best_aims, refusal_of, strikes_at

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

SHORT_MOVE = 3  # a pile-in or a consolidation
_GAP = 1.0  # millimetres left between bases that touch


def attack_now(
    battle: Battle, unit: BattleUnit, targets: Iterable[BattleUnit], *, ranged: bool
) -> None:
    if unit.is_on_table:
        _attack(battle, unit, _volleys(battle, unit, targets, ranged=ranged))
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
        enemies = enemies_of(battle, unit)
        volleys = _volleys(battle, unit, enemies, ranged=False, model=model.id)
        if not volleys and battle.phase == "fight":
            _pile_in(battle, unit, model)
            volleys = _volleys(battle, unit, enemies, ranged=False, model=model.id)
        if not volleys and dying.may_shoot:
            volleys = _volleys(battle, unit, enemies, ranged=True, model=model.id)
        _attack(battle, unit, volleys)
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


def _attack(battle: Battle, unit: BattleUnit, volleys: dict[str, tuple[Aim, ...]]) -> None:
    if not volleys:
        return
    best = max(volleys, key=lambda name: sum(expected_damage(battle, one) for one in volleys[name]))
    decision = PickAim(
        side=unit.side, name=ATTACK_TARGET, options=(*volleys, PASS), default=best, unit=unit.id
    )
    if aims := volleys.get(decide(battle, decision) or PASS):
        strikes = [strike_of(battle, aim) for aim in aims]
        entry = log.Shot if strikes[0].is_ranged else log.Fought
        battle.state.log.append(entry(unit.id, aims[0].target))
        roll_attacks(battle, unit, strikes)


def _pile_in(battle: Battle, unit: BattleUnit, model: BattleModel) -> None:
    """Straight towards the closest enemy model, if nothing is in the way."""
    base = model.base
    enemies = [one for enemy in enemies_of(battle, unit) for one in enemy.bases]
    if not (closest := battle.space.closest(base, enemies)[1]):
        return
    apart = dist(base.centre, closest.centre)
    far = min(SHORT_MOVE * INCH, apart - base.radius - closest.radius - _GAP)
    end = between(base.centre, closest.centre, max(far, 0) / apart)
    others = {name: one for name, one in all_bases(battle).items() if name != model.id}
    if not battle.space.move_obstruction(base, [end], others):
        unit.update(replace(model, base=Disc(end, base.radius)))
