"""Who stands where: engagement, sight and distance."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import dist, inf
from typing import TYPE_CHECKING

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.floor import Floor
from deckwright.boarding.board.geometry.glance import Glance
from deckwright.boarding.board.geometry.shapes import INCH, TOLERANCE, Disc, bounds, corners_of
from deckwright.boarding.board.geometry.space import ENGAGEMENT_RANGE_THROUGH_HATCHWAY
from deckwright.boarding.board.grid import Box
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.engine.effects import effects_on, in_use
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.vocabulary.lookup import feature_named
from deckwright.boarding.vocabulary.permissions import SeesThrough
from deckwright.boarding.vocabulary.terrain import FightsAcross

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

_SPOT = 2.0  # the radius in millimetres of what is looked for on a hatchway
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
    around = _disc_round(bases)
    return [
        model
        for model in enemy.models
        if is_close(around, model.base, ENGAGEMENT_RANGE_THROUGH_HATCHWAY)
        and any(battle.space.engaged(base, model.base) for base in bases)
    ]


def may_be_near(unit: BattleUnit, disc: Disc, inches: float) -> bool:
    """As `is_close`, for a whole unit at once."""
    if not (unit.fell_at or unit.is_on_table):
        return False
    return is_close(unit.fell_at or _extent(unit.models), disc, inches)


@lru_cache(maxsize=256)
def _extent(models: tuple[BattleModel, ...]) -> Disc:
    return _disc_round([model.base for model in models])


def _disc_round(bases: Sequence[Disc]) -> Disc:
    middle = bases[0].centre
    return Disc(middle, max([dist(middle, base.centre) + base.radius for base in bases]))


def engaged_with(battle: Battle, unit: BattleUnit) -> list[BattleUnit]:
    known = _survey(battle).engaged
    if unit.id not in known:
        known[unit.id] = [
            enemy.id
            for enemy in enemies_of(battle, unit)
            if may_be_near(unit, _extent(enemy.models), ENGAGEMENT_RANGE_THROUGH_HATCHWAY)
            and engaged_models(battle, unit.bases, enemy)
        ]
    return [battle.units[name] for name in known[unit.id]]


def _blockers(
    battle: Battle, survey: Survey, viewer: BattleModel, target: BattleUnit
) -> list[Disc]:
    key = viewer.id, target.id
    if key not in survey.blockers:
        others = (one for unit in on_table(battle) if unit is not target for one in unit.models)
        survey.blockers[key] = [model.base for model in others if model.id != viewer.id]
    return survey.blockers[key]


def _sees_past(
    battle: Battle, viewer: BattleModel, base: Disc, target: BattleUnit | None, during: str | None
) -> Glance | None:
    """What a model sees of a base, where a rule lets it see through things."""
    unit = battle.units[battle.kit.owners[viewer.id]]

    def counts(term: SeesThrough) -> bool:
        return not term.during or during in term.during

    effects = effects_on(battle, SeesThrough, unit, viewer, where=counts)
    clear = {thing for term, _ in effects for thing in term.sees_through}
    if not clear:
        return None
    units = (
        one
        for one in on_table(battle)
        if one is not target and not (one is unit and "squadmates" in clear)
    )
    bases = [model.base for one in units for model in one.models if model.id != viewer.id]
    floor = _bare_floor(battle.table.grid.boards) if "walls" in clear else battle.space.floor
    return Glance(floor, viewer.base, base, () if "models" in clear else bases)


@lru_cache(maxsize=8)
def _bare_floor(boards: tuple[Box, ...]) -> Floor:
    return Floor(boards, ())


def model_sees(
    battle: Battle,
    viewer: BattleModel,
    model: BattleModel,
    target: BattleUnit,
    during: str | None = None,
) -> bool:
    """`during` is the move that the viewer is making, if that may matter."""
    if in_use(battle, SeesThrough) and (
        glance := _sees_past(battle, viewer, model.base, target, during)
    ):
        return glance.is_visible()
    survey, key = _survey(battle), (viewer.id, model.id)
    if key not in survey.sees:
        blockers = _blockers(battle, survey, viewer, target)
        survey.sees[key] = battle.space.sees(viewer.base, model.base, blockers)
    return survey.sees[key]


def sees_fully(battle: Battle, viewer: BattleModel, model: BattleModel, target: BattleUnit) -> bool:
    if in_use(battle, SeesThrough) and (
        glance := _sees_past(battle, viewer, model.base, target, None)
    ):
        is_full = glance.is_visible() and glance.is_fully_visible()
        if is_full is not None:
            return is_full
    survey, key = _survey(battle), (viewer.id, model.id)
    if key not in survey.sees_fully:
        blockers = _blockers(battle, survey, viewer, target)
        survey.sees_fully[key] = (
            survey.sees.get(key, True)
            and battle.space.sight(viewer.base, model.base, blockers) == "full"
        )
    return survey.sees_fully[key]


def seen_models(battle: Battle, unit: BattleUnit, target: BattleUnit) -> Iterator[BattleModel]:
    if unit.is_on_table and target.is_on_table and not _is_walled_off(battle, unit, target):
        for model in target.models:
            if any(model_sees(battle, viewer, model, target) for viewer in unit.models):
                yield model


def _is_walled_off(battle: Battle, unit: BattleUnit, target: BattleUnit) -> bool:
    """Settles at once what would take a glance for each pair of models."""
    return not in_use(battle, SeesThrough) and battle.space.floor.parts(
        _box_round(unit.models), _box_round(target.models)
    )


@lru_cache(maxsize=256)
def _box_round(models: tuple[BattleModel, ...]) -> Box:
    return bounds(corner for model in models for corner in corners_of(model.base.square))


def sees(battle: Battle, unit: BattleUnit, target: BattleUnit) -> bool:
    return unit is target or any(seen_models(battle, unit, target))


def sees_feature(battle: Battle, unit: BattleUnit, feature: Feature) -> bool:
    """A marker; or either face of a hatchway, by its middle or its ends."""
    shape = battle.table.shape(feature)
    spots = [shape] if isinstance(shape, Disc) else _faces(shape)
    for viewer, spot in product(unit.models if unit.is_on_table else (), spots):
        others = [base for name, base in all_bases(battle).items() if name != viewer.id]
        glance = _sees_past(battle, viewer, spot, None, None)
        if viewer.base.overlaps(spot) or (
            glance.is_visible() if glance else battle.space.sees(viewer.base, spot, others)
        ):
            return True
    return False


def _faces(opening: Box) -> list[Disc]:
    (x, y), is_across = opening.centre, opening.width > opening.height
    along, out = max(opening.width, opening.height) / 3, min(opening.width, opening.height) / 2
    steps = product((0, -along, along), (-out - _SPOT, out + _SPOT))
    return [Disc((x + a, y + b) if is_across else (x + b, y + a), _SPOT) for a, b in steps]


def is_near(
    battle: Battle,
    first: BattleUnit | Feature,
    second: BattleUnit | Feature,
    inches: float,
    *,
    straight: bool = False,
) -> bool:
    these, those = (
        end.bases if isinstance(end, BattleUnit) else [battle.table.shape(end)]
        for end in (first, second)
    )
    space = battle.space
    if straight:
        most = inches + TOLERANCE / INCH
        return any(space.straight_distance(*pair) <= most for pair in product(these, those))
    return any(space.within(one, other, inches) for one in these for other in those)


def distance(battle: Battle, first: BattleUnit, second: BattleUnit) -> float:
    return min((battle.space.closest(base, second.bases)[0] for base in first.bases), default=inf)


def enemies_across(
    battle: Battle, unit: BattleUnit, model: BattleModel | None = None
) -> list[BattleUnit]:
    """Those that a unit, or one of its models, can fight in another region."""
    if not in_use(battle, FightsAcross):
        return []
    table, bases = battle.table, [model.base] if model else unit.bases
    far = [
        feature_named(battle.world, end, bound)
        for term, bound in effects_on(battle, FightsAcross, unit)
        for start, end in (term.fight_across, term.fight_across[::-1])
        if table.is_in(bases, feature_named(battle.world, start, bound))
    ]
    enemies = enemies_of(battle, unit)
    return [one for one in enemies if any(table.is_in(one.bases, region) for region in far)]


def opponents(battle: Battle, unit: BattleUnit) -> list[BattleUnit]:
    """The enemies that a unit could fight."""
    return list(dict.fromkeys((*engaged_with(battle, unit), *enemies_across(battle, unit))))
