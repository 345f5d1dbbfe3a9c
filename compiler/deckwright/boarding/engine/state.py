"""All that changes in a battle. Units, places and cards go by their ids."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self, TypeVar

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.grid import Box, Edge
from deckwright.boarding.documents.cards import Manoeuvre, Side
from deckwright.boarding.engine.clock import Clock, Time
from deckwright.boarding.engine.dice import DiceCup, Roll
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.held import Held, Names, unit_key
from deckwright.boarding.engine.kit import Kit
from deckwright.boarding.engine.log import EffectCounted, Entry
from deckwright.boarding.vocabulary.timings import (
    MOVEMENT_DEEDS,
    SECOND_PARTICIPANTS,
    THAT_UNIT,
    Moment,
)
from deckwright.boarding.vocabulary.world import MoveTerms
from deckwright.core.located import Span
from deckwright.core.rules.rule import Rule

T = TypeVar("T")
_CONTAINERS = {list, dict, set}


class Event(NamedTuple):
    """Something that rules can trigger on: a timing's event, and whose turn, unit or roll it is."""

    name: str
    side: Side | None = None
    unit: str | None = None
    by: str | None = (
        None  # the second unit: the one that targeted it or destroyed it, or its victim
    )
    place: Feature | None = None  # the hatchway or the marker

    def names(self, rule: Rule | None = None) -> Names:
        """The names that it gives, but for those that the rule takes for things of its own."""
        names = {"unit": unit_key(self.unit)} if self.unit else {}
        if self.unit and self.name != "roll":
            names[THAT_UNIT] = names["unit"]
        second = SECOND_PARTICIPANTS.get(self.name)
        if second and (thing := self.place or (self.by and unit_key(self.by))):
            names[second] = thing
        own = rule.own_names if rule and names else ()
        return {name: thing for name, thing in names.items() if name not in own}

    def is_out_of_turn(self, phase: str, active: Side | None) -> bool:
        """Whether a rule has let a unit do, at another time, what belongs to its Movement phase.
        A card says "in your Movement phase", so it does not answer that."""
        return self.name in MOVEMENT_DEEDS and not (phase == "movement" and self.side == active)

    def matches(self, moment: Moment, you: Side | None, holder: str | None = None) -> bool:
        """`holder` is the unit that has the rule."""
        if moment.event != self.name:
            return False
        if moment.whose == "this":
            return holder is not None and holder == self.unit
        return moment.whose in ("any", "your" if self.side == you else "opponents")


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


class Dying(NamedTuple):
    """A destroyed model that attacks once more before it is removed."""

    unit: str
    model: BattleModel
    may_shoot: bool
    killer: str | None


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
    # The states that rules have set, with when each ends. None is the battlefield.
    states: dict[tuple[Feature | None, str], Time] = field(default_factory=dict)
    secured: dict[Feature, Side] = field(default_factory=dict)
    removed: set[Feature] = field(default_factory=set)
    lasting: list[Held] = field(default_factory=list)
    tasks: list[Task] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)
    barred_until: dict[tuple[Hashable, Side], Time] = field(default_factory=dict)  # stratagems
    # The Battle-shock or Reinforcements step. Its start can be answered until a unit acts.
    step: Literal["ahead", "starting", "under-way"] = "ahead"
    picked: set[tuple[Span, str]] = field(default_factory=set)  # effects of a `pick`, by its place
    filled: list[Berth] = field(default_factory=list)  # those that units took in this phase
    extra_cp_in: dict[Side, int] = field(default_factory=dict)  # the last round with such a gain
    counted: set[EffectCounted] = field(default_factory=set)  # those that are in the log
    last_deployer: Side = "attacker"
    # What has just happened, and may be answered until the next action that is no reaction.
    events: list[Event] = field(default_factory=list)
    last_roll: Roll | None = None
    free_moves: dict[str, int] = field(default_factory=dict)  # in inches
    move_terms: dict[str, MoveTerms] = field(default_factory=dict)  # of those moves
    free_returns: dict[str, int] = field(default_factory=dict)  # how many destroyed models
    # The Shooting, Charge and Fight phases.
    allocated: set[str] = field(default_factory=set)  # models that an attack has gone to
    dying: list[Dying] = field(default_factory=list)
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
        fields = vars(twin)
        for name, value in vars(self).items():
            if type(value) in _CONTAINERS:
                fields[name] = value.copy()
        twin.clock, twin.dice = _shallow(self.clock), _shallow(self.dice)
        for name, unit in self.units.items():
            copied = twin.units[name] = _shallow(unit)
            copied.deeds = _shallow(unit.deeds)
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
