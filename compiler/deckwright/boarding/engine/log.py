"""What has happened in a battle. Units, models and cards go by their ids."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.grid import Point
from deckwright.boarding.documents.cards import RollKind, Side

Cause = Literal[
    "attack", "rule", "hazardous", "deadly-demise", "desperate-escape", "coherency", "reserves"
]


class Source(NamedTuple):
    """Where a rule is written. A mission's rule goes by its index, and an ability by its key."""

    kind: Literal["mission", "ability", "detachment", "enhancement", "stratagem", "manoeuvre"]
    id: str


@dataclass(frozen=True)
class Entry:
    """One line of the log."""


@dataclass(frozen=True)
class Doubt(Entry):
    """Something against a rule, which is let pass because release 1 did not check that rule."""

    rule: str
    reason: str


@dataclass(frozen=True)
class PhaseBegan(Entry):
    round: int
    side: Side | None
    phase: str


@dataclass(frozen=True)
class RuleRan(Entry):
    """A triggered rule took at least one step."""

    source: Source
    side: Side | None


@dataclass(frozen=True)
class EffectCounted(Entry):
    """The first time that a rule's continuous effect bore on an action."""

    source: Source
    side: Side | None


@dataclass(frozen=True)
class Decided(Entry):
    name: str
    option: str


@dataclass(frozen=True)
class Rolled(Entry):
    unit: str
    kind: RollKind
    total: int
    again: bool = False


@dataclass(frozen=True)
class RolledForRule(Entry):
    total: int


@dataclass(frozen=True)
class SetUp(Entry):
    model: str
    at: Point  # in millimetres


@dataclass(frozen=True)
class Moved(Entry):
    model: str
    route: tuple[Point, ...]  # in millimetres, from where it stood


@dataclass(frozen=True)
class HatchwayChanged(Entry):
    hatchway: Feature
    is_open: bool


@dataclass(frozen=True)
class Shot(Entry):
    unit: str
    target: str
    overwatch: bool = False


@dataclass(frozen=True)
class Fought(Entry):
    unit: str
    target: str


@dataclass(frozen=True)
class Attacked(Entry):
    """What one model's weapon rolled. Attacks that were left with no target are not counted."""

    model: str
    weapon: str
    target: str
    attacks: int
    hits: int
    wounds: int
    unsaved: int


@dataclass(frozen=True)
class Charged(Entry):
    unit: str
    targets: tuple[str, ...]


@dataclass(frozen=True)
class MortallyWounded(Entry):
    unit: str
    wounds: int


@dataclass(frozen=True)
class Wounded(Entry):
    """A model lost wounds, and lives."""

    model: str
    wounds: int
    by: str | None
    cause: Cause


@dataclass(frozen=True)
class Healed(Entry):
    model: str
    wounds: int


@dataclass(frozen=True)
class Withdrew(Entry):
    """A unit left the table, and is in reserve."""

    unit: str


@dataclass(frozen=True)
class Slain(Entry):
    model: str
    unit: str
    at: Point | None  # in millimetres; None in reserve
    by: str | None  # a unit
    cause: Cause


@dataclass(frozen=True)
class Destroyed(Entry):
    unit: str
    by: str | None


@dataclass(frozen=True)
class TestedBattleShock(Entry):
    unit: str
    total: int


@dataclass(frozen=True)
class Failed(Entry):
    """What a unit tried was allowed, and did not come off."""

    unit: str


@dataclass(frozen=True)
class CpWithheld(Entry):
    """What a rule would have given beyond the limit for one battle round."""

    side: Side
    cp: int


@dataclass(frozen=True)
class UsedStratagem(Entry):
    side: Side
    card: str


@dataclass(frozen=True)
class StartedManoeuvre(Entry):
    unit: str
    card: str


@dataclass(frozen=True)
class CompletedManoeuvre(Entry):
    unit: str
    card: str


@dataclass(frozen=True)
class StateSet(Entry):
    thing: Feature | None
    state: str


@dataclass(frozen=True)
class Secured(Entry):
    side: Side
    marker: Feature


@dataclass(frozen=True)
class MarkerRemoved(Entry):
    marker: Feature


@dataclass(frozen=True)
class Scored(Entry):
    side: Side
    vp: int
    line: int  # of the kit's `scoring`
