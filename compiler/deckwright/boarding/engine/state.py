"""All that changes in a battle. Units, places and cards go by their ids."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple, Self, TypeVar

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.grid import Box, Edge
from deckwright.boarding.documents.cards import Manoeuvre, Side
from deckwright.boarding.engine.clock import Clock, Time
from deckwright.boarding.engine.dice import DiceCup, Roll
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import Held, Names, unit_key
from deckwright.boarding.engine.kit import Kit
from deckwright.boarding.engine.log import EffectCounted, Entry
from deckwright.boarding.vocabulary.timings import Moment
from deckwright.core.located import Span
from deckwright.core.rules.rule import Rule

T = TypeVar("T")


class Event(NamedTuple):
    """Something that rules can trigger on: a timing's event, and whose turn, unit or roll it is."""

    name: str
    side: Side | None = None
    unit: str | None = None
    by: str | None = None  # the unit that targeted it, or destroyed it

    def names(self, rule: Rule | None = None) -> Names:
        """The name that it gives, unless the rule picks a `unit` of its own."""
        is_picked = rule is not None and "unit" in rule.choose
        return {"unit": unit_key(self.unit)} if self.unit and not is_picked else {}

    def matches(self, moment: Moment, you: Side | None) -> bool:
        whose = "your" if self.side == you else "opponents"
        return moment.event == self.name and moment.whose in ("any", whose)


@dataclass(frozen=True, eq=False)
class Task:
    """A manoeuvre or an action that has started and is not complete."""

    card: Manoeuvre
    unit: str
    names: Names
    due: Time


class Use(NamedTuple):
    """One use of a stratagem, by its address, or of a unit's discount on one."""

    what: Hashable
    side: Side
    time: Time
    targets: tuple[str, ...] = ()


class Berth(NamedTuple):
    """Room for one unit: an entry zone, or a place among those that must start in a region."""

    side: Side
    boxes: tuple[Box, ...]
    garrison: tuple[int, int] | None = None  # which `must_start`, and which of its units
    keyword: str | None = None
    region: str = ""


class DeclaredCharge(NamedTuple):
    unit: str
    targets: tuple[str, ...]


class LastFighter(NamedTuple):
    unit: str
    among_first: bool  # units that fight first were still to go


@dataclass(kw_only=True)
class State:
    """Apart from `units`, each container holds only values that never change."""

    units: dict[str, BattleUnit]
    open_edges: frozenset[Edge]
    dice: DiceCup
    clock: Clock = field(default_factory=Clock)
    cp: dict[Side, int] = field(default_factory=dict)
    vp: dict[Side, int] = field(default_factory=dict)  # before the mission's cap
    scored: dict[tuple[int, Side], int] = field(default_factory=dict)  # by line of the scoring
    # The mission's states, with when each ends. None is the battlefield.
    states: dict[tuple[Feature | None, str], Time] = field(default_factory=dict)
    secured: dict[Feature, Side] = field(default_factory=dict)
    removed: set[Feature] = field(default_factory=set)
    lasting: list[Held] = field(default_factory=list)
    tasks: list[Task] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)
    picked: set[tuple[Span, str]] = field(default_factory=set)  # effects of a `pick`, by its place
    filled: list[Berth] = field(default_factory=list)  # those that units took in this phase
    extra_cp_in: dict[Side, int] = field(default_factory=dict)  # the last round with such a gain
    counted: set[EffectCounted] = field(default_factory=set)  # those that are in the log
    last_deployer: Side = "attacker"
    # What has just happened, and may be answered until the next action that is no reaction.
    events: list[Event] = field(default_factory=list)
    last_roll: Roll | None = None
    free_moves: dict[str, int] = field(default_factory=dict)  # in inches
    free_returns: dict[str, int] = field(default_factory=dict)  # how many destroyed models
    # The Shooting, Charge and Fight phases.
    allocated: set[str] = field(default_factory=set)  # models that an attack has gone to
    last_shooter: str | None = None
    charge: DeclaredCharge | None = None
    last_fighter: LastFighter | None = None
    fights_next: str | None = None
    log: list[Entry] = field(default_factory=list)

    @classmethod
    def at_start(cls, kit: Kit, seed: int | None = None) -> Self:
        return cls(
            units={one.id: BattleUnit(one, one.models) for one in kit.musters},
            open_edges=kit.table.battlefield.open_edges,
            dice=DiceCup(seed),
            vp=dict(kit.mission.starting_vp) if kit.mission else {},
        )

    def copy(self) -> Self:
        twin = _shallow(self)
        for name, value in vars(self).items():
            if isinstance(value, (list, dict, set)):
                setattr(twin, name, value.copy())
        twin.clock, twin.dice = _shallow(self.clock), _shallow(self.dice)
        for name, unit in self.units.items():
            twin.units[name] = _shallow(unit)
            twin.units[name].deeds = _shallow(unit.deeds)
        return twin

    def restore(self, saved: Self) -> None:
        """Goes back to a copy, and uses it up. Units that a program holds stay this state's."""
        for name, unit in self.units.items():
            vars(unit).update(vars(saved.units[name]))
        vars(self).update(vars(saved), units=self.units)


def _shallow(value: T) -> T:
    """As `copy.copy`, which takes several times as long."""
    twin = object.__new__(type(value))
    twin.__dict__ = value.__dict__.copy()
    return twin
