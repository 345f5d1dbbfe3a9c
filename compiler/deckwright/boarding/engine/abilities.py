"""What a unit, a model or a weapon has now. Nothing else in the engine reads these from a
datasheet, so a rule that grants one or takes it away has a single place to do it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckwright.boarding.documents.characteristics import Dice, WeaponAbility
from deckwright.boarding.engine.effects import bonus, effects_on
from deckwright.boarding.engine.forces import Arm, BattleModel, BattleUnit
from deckwright.boarding.vocabulary.modifiers import HasAbility
from deckwright.boarding.vocabulary.world import AttackInPlay

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle


def has_ability(
    battle: Battle, unit: BattleUnit, ability: str, attack: AttackInPlay | None = None
) -> bool:
    """A core ability, which every model must have; or a Leader's that it has been lent."""
    if any(held.ability == ability and held.unit == unit.id for held in battle.state.lasting):
        return True
    if ability != "scouts" and unit.sheet.core_ability(ability):
        return True
    return bool(unit.models) and all(
        effects_on(battle, HasAbility, unit, model, attack, lambda term: term.grant == ability)
        for model in unit.models
    )


def core_figure(
    battle: Battle,
    unit: BattleUnit,
    model: BattleModel,
    ability: str,
    attack: AttackInPlay | None = None,
) -> Dice | None:
    """The figure of a model's core ability, such as Deadly Demise; None if it lacks it."""
    own = unit.sheet.core_ability(ability)
    return own.amount if own else None


def feel_no_pain(
    battle: Battle, unit: BattleUnit, model: BattleModel, attack: AttackInPlay | None = None
) -> int | None:
    """The roll that a model needs, against an attack or else against mortal wounds."""
    figure = core_figure(battle, unit, model, "feel-no-pain", attack)
    return max(2, min(figure.plus, 7)) if figure else None


def invulnerable_save(
    battle: Battle, unit: BattleUnit, model: BattleModel, attack: AttackInPlay | None = None
) -> int | None:
    return model.profile.invulnerable


def weapon_abilities(
    battle: Battle,
    unit: BattleUnit,
    model: BattleModel,
    arm: Arm,
    attack: AttackInPlay | None = None,
) -> tuple[WeaponAbility, ...]:
    """Without an attack, those that it has whatever the target."""
    return arm.weapon.abilities


def toughness_of(
    battle: Battle, unit: BattleUnit, model: BattleModel, attack: AttackInPlay | None = None
) -> int:
    return max(1, model.profile.toughness + bonus(battle, "toughness", unit, model, attack))
