"""All that changes in a battle, apart from its units."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal, NamedTuple

from deckwright.boarding.board.grid import Edge
from deckwright.boarding.documents.cards import Manoeuvre, Phase, Side
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.table import Feature
from deckwright.boarding.vocabulary.timings import Moment
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Bound

Stage = Literal["deployment", "start-of-battle", Phase, "over"]


class Time(NamedTuple):
    """A moment of the battle. Turns count from 0, and a phase has ten slots."""

    turn: int
    slot: int


START_OF_ROUND, START_OF_TURN, END_OF_TURN, END_OF_ROUND = 0, 1, 60, 61
PHASE_STARTS = {"command": 10, "movement": 20, "shooting": 30, "charge": 40, "fight": 50}
PHASE_LENGTH = 9
BEFORE_BATTLE = Time(-1, 0)
NEVER = Time(1000, 0)


class Progress(IntEnum):
    """How far a phase has got. It never goes back."""

    START = 0
    BEFORE_MOVES = 1
    MAIN = 2
    HATCHWAYS = 3
    REINFORCEMENTS = 4
    END = 5


class Event(NamedTuple):
    """Something that rules can trigger on: a timing's event, and whose turn, unit or roll it is."""

    name: str
    side: Side | None = None
    unit: BattleUnit | None = None

    def names(self, rule: Rule | None = None) -> Bound:
        """The name that it gives, unless the rule picks a `unit` of its own."""
        return {"unit": self.unit} if self.unit and not (rule and "unit" in rule.choose) else {}

    def matches(self, moment: Moment, you: Side | None) -> bool:
        is_mine = self.side == you
        return moment.event == self.name and moment.whose in (
            "any",
            "your" if is_mine else "opponents",
        )


@dataclass(frozen=True, eq=False)
class Held:
    """A rule in force, with what its names stand for."""

    rule: Rule
    bound: Bound
    side: Side | None = None  # whose units its effects are for; None for everyone's
    unit: BattleUnit | None = None  # the one unit that they are for
    bearer: bool = False  # they are for that unit's first model
    wargear: str | None = None  # the rule holds while one of its models carries this
    until: Time = NEVER
    ability: str | None = None  # the name of a Leader's ability that was granted

    @property
    def is_in_force(self) -> bool:
        if self.unit is None:
            return True
        if self.wargear:
            return any(self.wargear in model.fighter.carries for model in self.unit.models)
        return self.unit.has_first_model if self.bearer else not self.unit.is_destroyed


@dataclass(frozen=True, eq=False)
class Task:
    """A manoeuvre or an action that has started and is not complete."""

    card: Manoeuvre
    unit: BattleUnit
    bound: Bound
    due: Time


class Use(NamedTuple):
    """One use of a stratagem, or of a discount on one."""

    what: Any
    side: Side
    time: Time
    targets: tuple[BattleUnit, ...] = ()


@dataclass
class State:
    """Each container holds only values that never change, so a shallow copy can undo an action."""

    open_edges: frozenset[Edge]
    phase: Stage = "deployment"
    step: Progress = Progress.START
    time: Time = BEFORE_BATTLE
    first: Side | None = None
    cp: dict[Side, int] = field(default_factory=dict)
    vp: dict[Side, int] = field(default_factory=dict)  # before the mission's cap
    scored: dict[tuple[int, Side], int] = field(default_factory=dict)  # by line of the scoring
    states: dict[tuple[Any, str], Time] = field(default_factory=dict)  # with when each ends
    secured: dict[Feature, Side] = field(default_factory=dict)
    removed: set[Feature] = field(default_factory=set)
    lasting: list[Held] = field(default_factory=list)
    tasks: list[Task] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)
    picked: set[tuple[int, str]] = field(default_factory=set)
    filled: list[Any] = field(default_factory=list)  # the places that units took in this phase
    last_deployer: Side = "attacker"
    # What has just happened, and may be answered until the next action that is no reaction.
    events: list[Event] = field(default_factory=list)
    last_roll: tuple[BattleUnit, str] | None = None
    free_moves: dict[BattleUnit, int] = field(default_factory=dict)
    # The Shooting, Charge and Fight phases.
    last_shooter: BattleUnit | None = None
    charge: tuple[BattleUnit, tuple[BattleUnit, ...]] | None = None
    last_fighter: tuple[BattleUnit, bool] | None = None  # and whether it was among the first
    fights_next: BattleUnit | None = None
    log: list[tuple[Any, ...]] = field(default_factory=list)
