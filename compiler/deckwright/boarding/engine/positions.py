"""Who stands where: engagement, sight and distance."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.engine.forces import BattleModel, BattleUnit

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle


def units_of(battle: Battle, side: Side) -> list[BattleUnit]:
    return [unit for unit in battle.units.values() if unit.side == side]


def on_table(battle: Battle) -> list[BattleUnit]:
    return [unit for unit in battle.units.values() if unit.is_on_table]


def enemies_of(battle: Battle, unit: BattleUnit) -> list[BattleUnit]:
    return [enemy for enemy in on_table(battle) if enemy.side != unit.side]


def all_bases(battle: Battle) -> dict[str, Disc]:
    return {model.id: model.base for unit in on_table(battle) for model in unit.models}


def engaged_models(battle: Battle, unit: BattleUnit, enemy: BattleUnit) -> list[BattleModel]:
    """The enemy's models that are in Engagement Range of the unit."""
    space, bases = battle.space, unit.bases
    models = enemy.models if enemy.is_on_table and enemy.side != unit.side else ()
    return [one for one in models if any(space.engaged(base, one.base) for base in bases)]


def engaged_with(battle: Battle, unit: BattleUnit) -> list[BattleUnit]:
    return [enemy for enemy in enemies_of(battle, unit) if engaged_models(battle, unit, enemy)]


def blockers(battle: Battle, viewer: BattleModel, target: BattleUnit) -> list[Disc]:
    others = (model for unit in on_table(battle) if unit is not target for model in unit.models)
    return [model.base for model in others if model.id != viewer.id]


def model_sees(battle: Battle, viewer: BattleModel, model: BattleModel, target: BattleUnit) -> bool:
    return battle.space.sees(viewer.base, model.base, blockers(battle, viewer, target))


def seen_models(battle: Battle, unit: BattleUnit, target: BattleUnit) -> Iterator[BattleModel]:
    if unit.is_on_table and target.is_on_table:
        for model in target.models:
            if any(model_sees(battle, viewer, model, target) for viewer in unit.models):
                yield model


def sees(battle: Battle, unit: BattleUnit, target: BattleUnit) -> bool:
    return unit is target or any(seen_models(battle, unit, target))


def is_near(
    battle: Battle, first: BattleUnit | Feature, second: BattleUnit | Feature, inches: float
) -> bool:
    these, those = (
        end.bases if isinstance(end, BattleUnit) else [battle.table.shape(end)]
        for end in (first, second)
    )
    space = battle.space
    return any(space.within(one, other, inches) for one in these for other in those)
