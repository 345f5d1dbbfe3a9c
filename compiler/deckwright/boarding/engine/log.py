"""What has happened in a battle. Units, models and cards go by their ids."""

from dataclasses import dataclass

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.grid import Point
from deckwright.boarding.documents.cards import RollKind, Side


@dataclass(frozen=True)
class Entry:
    """One line of the log."""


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


@dataclass(frozen=True)
class Fought(Entry):
    unit: str
    target: str


@dataclass(frozen=True)
class MortallyWounded(Entry):
    unit: str
    wounds: int


@dataclass(frozen=True)
class Slain(Entry):
    model: str


@dataclass(frozen=True)
class TestedBattleShock(Entry):
    unit: str
    total: int


@dataclass(frozen=True)
class Failed(Entry):
    """What a unit tried was allowed, and did not come off."""

    unit: str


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
