"""Units and their models, as they stand in a battle."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.documents.cards import Enhancement, Side
from deckwright.boarding.documents.forces import Faction
from deckwright.boarding.documents.patrol import Patrol
from deckwright.boarding.documents.unit import Ability, ModelProfile, Unit
from deckwright.boarding.documents.wargear import Fighter
from deckwright.boarding.engine.dice import Roll
from deckwright.core.context import Context
from deckwright.core.rich import Address
from deckwright.core.spelling import fold


@dataclass(frozen=True, eq=False)
class BattleModel:
    id: str
    fighter: Fighter
    base: Disc  # in millimetres; where it is means nothing while its unit is in reserve
    lost: int = 0  # wounds

    @property
    def profile(self) -> ModelProfile:
        return self.fighter.profile


class LeaderAbility(NamedTuple):
    id: str
    rule: Ability


@dataclass(eq=False, kw_only=True)
class BattleUnit:
    """Its first model is the Warlord, or the bearer of its enhancement, if it has one."""

    id: str
    side: Side
    sheet: Unit
    starting_models: tuple[BattleModel, ...]
    keywords: frozenset[str] = frozenset()  # without FLY, which this ruleset takes away
    leads: frozenset[Address] = frozenset()
    points: int = 0
    warlord: bool = False
    enhancement: Enhancement | None = None
    noted_weapon: str | None = None

    models: tuple[BattleModel, ...] = ()  # those that live
    placed: bool = False
    fell_at: Disc | None = None  # its last model's base, while its destruction can be answered
    shocked: bool = False
    shocked_at: tuple[int, int] = (-1, 0)  # the `Time` of the last test that it failed
    # What it has done in this turn, and its last roll of each kind.
    done: list[str] = field(default_factory=list)
    rolls: dict[str, Roll] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<unit {self.id}>"

    @property
    def is_destroyed(self) -> bool:
        return not self.models

    @property
    def is_on_table(self) -> bool:
        return self.placed and bool(self.models)

    @property
    def bases(self) -> list[Disc]:
        if self.fell_at:
            return [self.fell_at]
        return [model.base for model in self.models] if self.placed else []

    @property
    def has_first_model(self) -> bool:
        return bool(self.models) and self.is_first(self.models[0])

    @property
    def is_below_half_strength(self) -> bool:
        if len(self.starting_models) > 1:
            return 2 * len(self.models) < len(self.starting_models)
        return any(2 * model.lost > model.profile.wounds for model in self.models)

    @property
    def leader_abilities(self) -> list[LeaderAbility]:
        return [LeaderAbility(key, rule) for key, rule in self.sheet.leader_abilities.items()]

    def is_first(self, model: BattleModel) -> bool:
        return model.id == self.starting_models[0].id

    def could_join(self, unit: "BattleUnit") -> bool:
        return unit.sheet.address in self.leads

    def update(self, model: BattleModel) -> None:
        self.models = tuple(model if own.id == model.id else own for own in self.models)

    def stand(self, model: BattleModel, centre: tuple[float, float]) -> None:
        self.update(replace(model, base=Disc(centre, model.base.radius)))


@dataclass(frozen=True)
class Force:
    """One side's units."""

    units: tuple[BattleUnit, ...]
    painted: bool = False

    @property
    def points(self) -> int:
        return sum(unit.points for unit in self.units)


def enlist(
    name: str,
    side: Side,
    sheet: Unit,
    models: Sequence[BattleModel],
    context: Context,
    more_keywords: Iterable[str] = (),
) -> BattleUnit:
    """A unit in reserve, with its datasheet's references followed."""
    factions = (context.get(faction, Faction).id for faction in sheet.faction)
    return BattleUnit(
        id=name,
        side=side,
        sheet=sheet,
        starting_models=tuple(models),
        models=tuple(models),
        keywords=frozenset(map(fold, (*sheet.keywords, *factions, *more_keywords))) - {"fly"},
        leads=frozenset(context.get(unit, Unit).address for unit in sheet.leads),
    )


def unplaced(name: str, fighters: Iterable[Fighter]) -> list[BattleModel]:
    """A unit's models, called `NAME.1`, `NAME.2` and so on."""
    return [
        BattleModel(f"{name}.{number}", fighter, Disc((0, 0), fighter.profile.base / 2))
        for number, fighter in enumerate(fighters, 1)
    ]


def units_of(
    patrol: Patrol, side: Side, context: Context, taken: Iterable[str] = ()
) -> list[BattleUnit]:
    """A patrol's units. One whose id is `taken` by the other side becomes `SIDE-ID`."""
    units, others = [], set(taken)
    for squad in patrol.squads:
        name = f"{side}-{squad.id}" if squad.id in others else squad.id
        unit = enlist(name, side, squad.unit, unplaced(name, squad.models), context)
        unit.points = squad.points
        unit.warlord = squad.entry.warlord
        unit.enhancement = squad.enhancement
        unit.noted_weapon = squad.entry.enhanced_weapon
        units.append(unit)
    return units
