"""Losing wounds and models, and regaining wounds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from deckwright.boarding.engine import log
from deckwright.boarding.engine.abilities import deadly_demise, feel_no_pain
from deckwright.boarding.engine.coherency import straggler
from deckwright.boarding.engine.decisions import (
    ALLOCATE_TO,
    LOSE_MODEL,
    Allocate,
    LoseModel,
    decide,
    makes_newer_roll,
)
from deckwright.boarding.engine.effects import effects_on
from deckwright.boarding.engine.forces import BattleModel, BattleUnit, model_of
from deckwright.boarding.engine.positions import on_table
from deckwright.boarding.engine.state import Dying
from deckwright.boarding.engine.triggers import announce, mention
from deckwright.boarding.vocabulary.abilities import FightsOnDeath
from deckwright.boarding.vocabulary.amounts import plus_of
from deckwright.boarding.vocabulary.world import AttackInPlay

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

CORE_ABILITIES = "rule-core-abilities"
DEMISE_ON = 6
DEMISE_RANGE = 6


def allocate(battle: Battle, unit: BattleUnit, models: Sequence[BattleModel]) -> BattleModel:
    """Its player picks among some models: a wounded one, or one already picked in this phase.

    By default, the last on the datasheet of those with the fewest options.
    """
    wounded = [model for model in models if model.lost]
    models = wounded or [one for one in models if one.id in battle.state.allocated] or models
    if len(models) == 1 and (wounded or models[0].id in battle.state.allocated):
        return models[0]
    spared = min(reversed(models), key=lambda one: (unit.is_first(one), len(one.fighter.options)))
    options = tuple(model.id for model in models)
    decision = Allocate(
        side=unit.side, name=ALLOCATE_TO, options=options, default=spared.id, unit=unit.id
    )
    return model_of(unit, decide(battle, decision) or spared.id)


def hurt(
    battle: Battle,
    unit: BattleUnit,
    model: BattleModel,
    wounds: int,
    cause: log.Cause,
    by: str | None = None,
    attack: AttackInPlay | None = None,
) -> bool:
    """Takes wounds from a model, with no roll. Says whether that slays it."""
    if model.lost + wounds >= model.profile.wounds:
        if attack:
            _roll_to_fight_on(battle, unit, model, attack)
        slay(battle, unit, model, cause, by)
        return True
    if wounds:
        unit.update(replace(model, lost=model.lost + wounds))
        battle.state.log.append(log.Wounded(model.id, wounds, by, cause))
    return False


def slay(
    battle: Battle, unit: BattleUnit, model: BattleModel, cause: log.Cause, by: str | None = None
) -> None:
    state = battle.state
    unit.models = tuple(own for own in unit.models if own.id != model.id)
    at = model.base.centre if unit.placed else None
    state.log.append(log.Slain(model.id, unit.id, at, by, cause))
    if by:
        battle.units[by].deeds.note("bloodied", unit.id)
    if unit.is_destroyed:
        unit.fell_at = model.base if unit.placed else None
    mention(battle, "unit-loses-model", unit, by)
    if not any(dying.unit == unit.id for dying in state.dying):
        mourn(battle, unit, by)


def mourn(battle: Battle, unit: BattleUnit, by: str | None) -> None:
    """If a unit's last model is gone, tells of its destruction, once."""
    if not unit.is_destroyed or unit.deeds.did("fell"):
        return
    state = battle.state
    unit.deeds.note("fell")
    state.tasks = [task for task in state.tasks if task.unit != unit.id]
    state.log.append(log.Destroyed(unit.id, by))
    announce(battle, "unit-destroyed", unit, by)
    if by and (killer := battle.units[by]).side != unit.side:
        killer.blooded = True
        mention(battle, "unit-destroys", killer, unit.id)


def _roll_to_fight_on(
    battle: Battle, unit: BattleUnit, model: BattleModel, attack: AttackInPlay
) -> None:
    """Of several such rules, the one with the easiest roll is used."""

    def answers(term: FightsOnDeath) -> bool:
        has_shot = term.or_shoots and (
            unit.deeds.did("picked-to-shoot") or unit.deeds.did("overwatch")
        )
        return term.killed_by in ("any", attack.sort) and not (unit.deeds.fought or has_shot)

    chances = [
        (term.fights_on_death - plus_of(term.plus, battle.world, bound), term)
        for term, bound in effects_on(battle, FightsOnDeath, unit, model, attack, answers)
    ]
    if chances:
        needed, term = min(chances, key=lambda chance: chance[0])
        if term.fights_on_death == 1 or battle.dice.roll(6, "to fight on") >= needed:
            battle.state.dying.append(Dying(unit.id, model, term.or_shoots, attack.unit.id))


def heal(battle: Battle, unit: BattleUnit, wounds: int) -> None:
    model = max(unit.models, key=lambda model: model.lost, default=None)
    if model and model.lost:
        unit.update(replace(model, lost=max(0, model.lost - wounds)))
        battle.state.log.append(log.Healed(model.id, min(wounds, model.lost)))


def damage(
    battle: Battle,
    unit: BattleUnit,
    model: BattleModel,
    wounds: int,
    cause: log.Cause,
    by: str | None = None,
    attack: AttackInPlay | None = None,
) -> None:
    """Deals damage to one model, with Feel No Pain and Deadly Demise. None of it spills over."""
    needed = feel_no_pain(battle, unit, model, attack)
    if needed and _rolls_for(battle, f"the Feel No Pain of `{unit.id}`", cause):
        left, felt = model.profile.wounds - model.lost, 0
        for _ in range(wounds):
            felt += felt < left and battle.dice.roll(6, "for Feel No Pain") < needed
        wounds = felt
    demise = deadly_demise(battle, unit, model)
    if not (hurt(battle, unit, model, wounds, cause, by, attack) and demise and unit.placed):
        return
    is_rolled = _rolls_for(battle, f"the Deadly Demise of `{unit.id}`", cause)
    if is_rolled and battle.dice.roll(6, "for Deadly Demise") >= DEMISE_ON:
        for near in on_table(battle):
            bases = (one.base for one in near.models)
            if any(battle.space.within(model.base, base, DEMISE_RANGE) for base in bases):
                count = battle.dice.total(demise, "for Deadly Demise")
                deal_mortal_wounds(battle, near, count, "deadly-demise", unit.id)


def _rolls_for(battle: Battle, what: str, cause: log.Cause) -> bool:
    return cause != "rule" or makes_newer_roll(battle, CORE_ABILITIES, what)


def deal_mortal_wounds(
    battle: Battle, unit: BattleUnit, wounds: int, cause: log.Cause = "rule", by: str | None = None
) -> None:
    """One at a time, so that they spill over."""
    battle.state.log.append(log.MortallyWounded(unit.id, wounds))
    for _ in range(wounds):
        if unit.models:
            damage(battle, unit, allocate(battle, unit, unit.models), 1, cause, by)


def lose_model(battle: Battle, unit: BattleUnit, cause: log.Cause) -> None:
    """Its player removes one. That is no damage, so no Feel No Pain or Deadly Demise is rolled."""
    spared = straggler(battle.space, unit).id
    options = tuple(model.id for model in unit.models)
    decision = LoseModel(
        side=unit.side, name=LOSE_MODEL, options=options, default=spared, unit=unit.id, cause=cause
    )
    slay(battle, unit, model_of(unit, decide(battle, decision) or spared), cause)
