"""What a unit or a model has now. Nothing else in the engine reads these from a
datasheet, so a rule that grants one or takes it away has a single place to do it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckwright.boarding.documents.characteristics import CoreAbility, Dice
from deckwright.boarding.documents.unit import FLYERS_MOVE
from deckwright.boarding.engine.attack_rules import highest
from deckwright.boarding.engine.effects import adjusted, effects_on, in_use
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.vocabulary.abilities import HasCoreAbility, Invulnerable, LosesAbility
from deckwright.boarding.vocabulary.modifiers import HasAbility
from deckwright.boarding.vocabulary.world import AttackInPlay

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle


def has_ability(
    battle: Battle, unit: BattleUnit, ability: str, attack: AttackInPlay | None = None
) -> bool:
    """A core ability, which every model must have; or a Leader's that it has been lent."""
    if is_lost(battle, unit, ability, None, attack):
        return False
    if any(held.ability == ability and held.unit == unit.id for held in battle.state.lasting):
        return True
    if ability != "scouts" and unit.sheet.core_ability(ability):
        return True
    return bool(unit.models) and all(
        effects_on(battle, HasAbility, unit, model, attack, lambda term: term.grant == ability)
        or _given(battle, unit, model, ability, attack)
        for model in unit.models
    )


def is_lost(
    battle: Battle,
    unit: BattleUnit,
    ability: str,
    model: BattleModel | None = None,
    attack: AttackInPlay | None = None,
) -> bool:
    return in_use(battle, LosesAbility) and bool(
        effects_on(battle, LosesAbility, unit, model, attack, lambda term: ability in term.loses)
    )


def _given(
    battle: Battle, unit: BattleUnit, model: BattleModel, ability: str, attack: AttackInPlay | None
) -> list[CoreAbility]:
    if not in_use(battle, HasCoreAbility):
        return []

    def gives_it(term: HasCoreAbility) -> bool:
        return any(one.name == ability for one in term.has)

    effects = effects_on(battle, HasCoreAbility, unit, model, attack, gives_it)
    return [one for term, _ in effects for one in term.has if one.name == ability]


def _figures(
    battle: Battle, unit: BattleUnit, model: BattleModel, ability: str, attack: AttackInPlay | None
) -> list[Dice]:
    every = (unit.sheet.core_ability(ability), *_given(battle, unit, model, ability, attack))
    figures = [one.amount for one in every if one and one.amount]
    return [] if figures and is_lost(battle, unit, ability, model, attack) else figures


def deadly_demise(battle: Battle, unit: BattleUnit, model: BattleModel) -> Dice | None:
    return max(_figures(battle, unit, model, "deadly-demise", None), key=highest, default=None)


def feel_no_pain(
    battle: Battle, unit: BattleUnit, model: BattleModel, attack: AttackInPlay | None = None
) -> int | None:
    """The roll that a model needs, against an attack or else against mortal wounds."""
    figures = _figures(battle, unit, model, "feel-no-pain", attack)
    return max(2, min(7, *(figure.plus for figure in figures))) if figures else None


def invulnerable_save(
    battle: Battle, unit: BattleUnit, model: BattleModel, attack: AttackInPlay | None = None
) -> int | None:
    given = (term.invulnerable for term, _ in effects_on(battle, Invulnerable, unit, model, attack))
    return min(filter(None, (model.profile.invulnerable, *given)), default=None)


def toughness_of(
    battle: Battle, unit: BattleUnit, model: BattleModel, attack: AttackInPlay | None = None
) -> int:
    return max(1, adjusted(battle, "toughness", model.profile.toughness, unit, model, attack))


def move_of(battle: Battle, unit: BattleUnit, model: BattleModel) -> int:
    """A model's Move characteristic now. A former flyer's is 9 at most, and nothing raises it."""
    own, most = model.profile.move, battle.kit.ruleset.most_move
    if unit.sheet.has_keyword("fly"):
        most = min(most or own, own, FLYERS_MOVE)
    if most is None:
        return modified_move(battle, unit, model, own)
    return min(modified_move(battle, unit, model, min(own, most)), most)


def modified_move(battle: Battle, unit: BattleUnit, model: BattleModel, own: int) -> int:
    return max(min(own, 1), adjusted(battle, "move", own, unit, model))
