"""Who stands where: engagement, sight and distance."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import dist
from typing import TYPE_CHECKING

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.shapes import INCH, TOLERANCE, Disc
from deckwright.boarding.board.geometry.space import ENGAGEMENT_RANGE_THROUGH_HATCHWAY
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.engine.forces import BattleModel, BattleUnit

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

BASE_CONTACT = 0.1  # inches; nobody puts a base down more exactly, on a table or in a script


def units_of(battle: Battle, side: Side) -> list[BattleUnit]:
    return [unit for unit in battle.units.values() if unit.side == side]


def on_table(battle: Battle) -> list[BattleUnit]:
    return [unit for unit in battle.units.values() if unit.is_on_table]


def enemies_of(battle: Battle, unit: BattleUnit) -> list[BattleUnit]:
    return [enemy for enemy in on_table(battle) if enemy.side != unit.side]


def all_bases(battle: Battle) -> dict[str, Disc]:
    return {model.id: model.base for unit in on_table(battle) for model in unit.models}


class Survey:
    """What has been measured of one position. It is good until a model or a hatchway changes."""

    def __init__(self, position: object = None) -> None:
        self.position = position
        self.engaged: dict[str, list[str]] = {}  # by unit
        self.sees: dict[tuple[str, str], bool] = {}  # by the viewer and the model
        self.sees_fully: dict[tuple[str, str], bool] = {}
        self.blockers: dict[tuple[str, str], list[Disc]] = {}  # by the viewer and the unit


def _survey(battle: Battle) -> Survey:
    units = [(unit.models, unit.placed, unit.fell_at) for unit in battle.units.values()]
    position = battle.state.open_edges, units
    if battle.survey.position != position:
        battle.survey = Survey(position)
    return battle.survey


def is_close(first: Disc, second: Disc, inches: float) -> bool:
    """In a straight line, through solids: a quick test that rules most pairs out."""
    gap = dist(first.centre, second.centre) - first.radius - second.radius
    return gap <= inches * INCH + TOLERANCE


def touches(battle: Battle, first: Disc, second: Disc) -> bool:
    return is_close(first, second, BASE_CONTACT) and battle.space.within(
        first, second, BASE_CONTACT
    )


def engaged_models(battle: Battle, bases: Sequence[Disc], enemy: BattleUnit) -> list[BattleModel]:
    """The enemy's models that are in Engagement Range of some bases."""
    if not bases:
        return []
    middle = bases[0].centre
    around = Disc(middle, max(dist(middle, base.centre) + base.radius for base in bases))
    return [
        model
        for model in enemy.models
        if is_close(around, model.base, ENGAGEMENT_RANGE_THROUGH_HATCHWAY)
        and any(battle.space.engaged(base, model.base) for base in bases)
    ]


def engaged_with(battle: Battle, unit: BattleUnit) -> list[BattleUnit]:
    known = _survey(battle).engaged
    if unit.id not in known:
        bases, enemies = unit.bases, enemies_of(battle, unit)
        known[unit.id] = [enemy.id for enemy in enemies if engaged_models(battle, bases, enemy)]
    return [battle.units[name] for name in known[unit.id]]


def _blockers(
    battle: Battle, survey: Survey, viewer: BattleModel, target: BattleUnit
) -> list[Disc]:
    key = viewer.id, target.id
    if key not in survey.blockers:
        others = (one for unit in on_table(battle) if unit is not target for one in unit.models)
        survey.blockers[key] = [model.base for model in others if model.id != viewer.id]
    return survey.blockers[key]


def model_sees(battle: Battle, viewer: BattleModel, model: BattleModel, target: BattleUnit) -> bool:
    survey, key = _survey(battle), (viewer.id, model.id)
    if key not in survey.sees:
        blockers = _blockers(battle, survey, viewer, target)
        survey.sees[key] = battle.space.sees(viewer.base, model.base, blockers)
    return survey.sees[key]


def sees_fully(battle: Battle, viewer: BattleModel, model: BattleModel, target: BattleUnit) -> bool:
    survey, key = _survey(battle), (viewer.id, model.id)
    if key not in survey.sees_fully:
        blockers = _blockers(battle, survey, viewer, target)
        survey.sees_fully[key] = (
            survey.sees.get(key, True)
            and battle.space.sight(viewer.base, model.base, blockers) == "full"
        )
    return survey.sees_fully[key]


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
