"""Units and their models: as they are mustered, and as they stand in a battle."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.grid import Point
from deckwright.boarding.documents.cards import Enhancement, RollKind, Side
from deckwright.boarding.documents.detachment import Detachment
from deckwright.boarding.documents.unit import ModelProfile, Unit
from deckwright.boarding.documents.wargear import Fighter
from deckwright.boarding.documents.weapon import Weapon
from deckwright.boarding.engine.clock import BEFORE_BATTLE, Time
from deckwright.boarding.engine.dice import Roll
from deckwright.boarding.engine.errors import Undecided
from deckwright.boarding.vocabulary.world import LeaderAbility
from deckwright.core.diagnostics import suggest
from deckwright.core.rich import Address


@dataclass(frozen=True, eq=False)
class BattleModel:
    id: str
    fighter: Fighter
    base: Disc  # in millimetres; where it is means nothing while its unit is in reserve
    lost: int = 0  # wounds

    @property
    def profile(self) -> ModelProfile:
        return self.fighter.profile


class Arm(NamedTuple):
    """One profile of a weapon that a model carries."""

    name: str  # the profile's, as aims and scripts give it
    carried: str  # the weapon's key, which its profiles share
    weapon: Weapon
    copies: int = 1  # how many of the weapon the model has


@dataclass(frozen=True, eq=False, kw_only=True)
class Muster:
    """What never changes of a unit. Its first model is the Warlord, or its enhancement's bearer."""

    id: str
    side: Side
    sheet: Unit
    models: tuple[BattleModel, ...]
    keywords: frozenset[str] = frozenset()  # without FLY, which this ruleset takes away
    leads: frozenset[Address] = frozenset()
    points: int = 0
    warlord: bool = False
    enhancement: Enhancement | None = None
    noted_weapon: str | None = None
    detachment: Detachment | None = None

    @cached_property
    def arms(self) -> dict[str, dict[str, Arm]]:
        """By the id of the model, and then by their names."""
        return {
            model.id: {
                str(name): Arm(str(name), str(key), weapon, model.fighter.carries.count(key))
                for key in model.fighter.carries
                for name, weapon in self.sheet.profiles(key).items()
            }
            for model in self.models
        }


@dataclass
class Deeds:
    """What a unit has done in this turn. Each value is replaced, never changed."""

    tested: bool = False
    set_up: bool = False
    deep_struck: bool = False
    moved: bool = False
    advanced: bool = False
    fell_back: bool = False
    operated: frozenset[Feature] = frozenset()
    operated_early: bool = False
    manoeuvred: bool = False
    fired: frozenset[str | None] = frozenset()  # None stands for all its weapons at once
    overwatch_shots: int = 0
    declared_charge: bool = False
    charged: bool = False
    piled_in: bool = False
    fought: bool = False
    consolidated: bool = False
    rolls: Mapping[RollKind, Roll] = field(default_factory=dict)  # the last of each kind
    opened: frozenset[Feature] = frozenset()
    routes: tuple[tuple[Point, ...], ...] = ()  # of its last move, in millimetres
    in_phase: frozenset[tuple[str, str]] = frozenset()  # each deed of this phase, and to which unit

    def note(self, deed: str, other: str = "") -> None:
        self.in_phase |= {(deed, other)}

    def did(self, deed: str, other: str = "") -> bool:
        return (deed, other) in self.in_phase

    @property
    def shot(self) -> bool:
        return bool(self.fired)


@dataclass(eq=False)
class BattleUnit:
    """A unit of one state. The rest of that state refers to it by its id."""

    muster: Muster
    models: tuple[BattleModel, ...]  # those that live
    placed: bool = False
    fell_at: Disc | None = None  # its last model's base, while its destruction can be answered
    spent: frozenset[tuple[str, str]] = frozenset()  # each model's One Shot weapons that were fired
    returned_in: tuple[int, ...] = ()  # the battle round of each model that it got back
    blooded: bool = False  # it has destroyed an enemy unit
    shocked: bool = False
    shocked_at: Time = BEFORE_BATTLE  # the last test that it failed
    deeds: Deeds = field(default_factory=Deeds)

    def __post_init__(self) -> None:
        # Read too often to be properties.
        self.id, self.side = self.muster.id, self.muster.side

    def __repr__(self) -> str:
        return f"<unit {self.id}>"

    @property
    def sheet(self) -> Unit:
        return self.muster.sheet

    @property
    def points(self) -> int:
        return self.muster.points

    @property
    def warlord(self) -> bool:
        return self.muster.warlord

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
    def wounds_left(self) -> int:
        return sum(model.profile.wounds - model.lost for model in self.models)

    @property
    def is_below_half_strength(self) -> bool:
        if len(self.muster.models) > 1:
            return 2 * len(self.models) < len(self.muster.models)
        return any(2 * model.lost > model.profile.wounds for model in self.models)

    @property
    def leader_abilities(self) -> list[LeaderAbility]:
        return [LeaderAbility(key, rule) for key, rule in self.sheet.leader_abilities.items()]

    @property
    def is_below_starting_strength(self) -> bool:
        if len(self.muster.models) > 1:
            return len(self.models) < len(self.muster.models)
        return any(model.lost for model in self.models)

    @property
    def model_ids(self) -> list[str]:
        return [model.id for model in self.models]

    @property
    def first_model_id(self) -> str:
        return self.muster.models[0].id

    def is_first(self, model: BattleModel) -> bool:
        return model.id == self.muster.models[0].id

    def update(self, model: BattleModel) -> None:
        self.models = tuple(model if own.id == model.id else own for own in self.models)

    def stand(self, model: BattleModel, centre: Point) -> None:
        self.update(replace(model, base=Disc(centre, model.base.radius)))


def model_of(unit: BattleUnit, name: str) -> BattleModel:
    for model in unit.models:
        if model.id == name:
            return model
    ids = [model.id for model in unit.models]
    raise Undecided(f"`{unit.id}` has no living model `{name[:80]}`", suggest(name, ids))
