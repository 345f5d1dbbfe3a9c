"""A battle: it takes actions, and does what rules tell it to."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from typing import Any, ClassVar

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.engine import holding
from deckwright.boarding.engine.choices import Choices, Picks
from deckwright.boarding.engine.dice import DiceCup, Roll
from deckwright.boarding.engine.errors import MISSION_RULES, Refused
from deckwright.boarding.engine.forces import BattleUnit, Force
from deckwright.boarding.engine.state import Progress, State
from deckwright.boarding.engine.table import Table
from deckwright.boarding.engine.world import World
from deckwright.boarding.vocabulary.modifiers import Cannot
from deckwright.core.context import Context

_PASSED = {
    Progress.MAIN: "units have begun to move",
    Progress.HATCHWAYS: "hatchways are being operated, so all moves are over",
    Progress.REINFORCEMENTS: "reinforcements are arriving",
    Progress.END: "the phase is at its end",
}


class Action:
    """Something that a player does. Units go by their ids, and points are on the grid."""

    is_reaction: ClassVar[bool] = False  # it leaves what has just happened open to more answers

    def perform(self, battle: "Battle") -> None:
        """Raises `Refused`. It need not clear up: `Battle.take` undoes what it did."""
        raise NotImplementedError


class Battle(World):
    """One battle, from deployment to the final score. `Content.battle` makes one.

    Public: `take`, `refusal`; `phase`, `round`, `active`, `winner`, `cp`, `vp`; `units`, `unit`,
    `feature`; `controller`, `has_state`, `engaged_with`, `sees`. Of a unit: `id`, `side`, `models`,
    `is_on_table` and `is_destroyed`; of a model, `id`. Every other name is private.
    """

    def __init__(
        self,
        battlefield: Battlefield,
        forces: Mapping[Side, Force],
        context: Context,
        *,
        mission: Mission | None = None,
        seed: int | None = None,
        underdog: Side | None = None,
    ) -> None:
        self.mission = mission
        self.context = context
        self.table = Table(battlefield)
        self.forces = dict(forces)
        self.units = {unit.id: unit for side in SIDES for unit in forces[side].units}
        self.underdog = underdog or holding.underdog_of(mission, forces)
        self.dice = DiceCup(seed)
        self.choices = Choices({})
        self.state = State(battlefield.open_edges, vp=dict(mission.starting_vp) if mission else {})
        self.standing_rules = list(holding.standing_rules(self))

    # Taking actions

    def take(
        self, action: Action, *, dice: Iterable[int] = (), choose: Picks | None = None
    ) -> None:
        """Takes an action, or raises `Refused` or `Undecided` and changes nothing.

        `dice` are the faces of the dice that it rolls, in order, and `choose` the picks for the
        names in the rules that it sets off.
        """
        with self.deciding(dice, choose):
            if self.phase == "over":
                raise Refused("rule-battle-round", "the battle is over")
            if not action.is_reaction:
                self.settle()
            action.perform(self)

    def refusal(
        self, action: Action, *, dice: Iterable[int] = (), choose: Picks | None = None
    ) -> Refused | None:
        """Why an action would be refused, if it would. The battle stays as it is."""
        saved = self._save()
        try:
            self.take(action, dice=dice, choose=choose)
        except Refused as refused:
            return refused
        finally:
            self._restore(saved)
        return None

    @contextmanager
    def deciding(self, dice: Iterable[int] = (), choose: Picks | None = None) -> Iterator[None]:
        """Makes all the changes in its block, using all these dice and picks, or none."""
        saved = self._save()
        self.dice.scripted, self.choices, self.work = list(dice), Choices(choose or {}), 0
        self.is_deciding = True
        try:
            yield
            self.choices.check_all_used(self.dice.scripted)
        except BaseException:
            self._restore(saved)
            raise
        finally:
            self.dice.scripted, self.is_deciding = [], False

    def _save(self) -> tuple[int, list[dict[str, Any]]]:
        parts = (self.state, *self.units.values())
        return self.dice.thrown, [{k: _copied(v) for k, v in vars(part).items()} for part in parts]

    def _restore(self, saved: tuple[int, list[dict[str, Any]]]) -> None:
        self.dice.thrown, values = saved
        for part, own in zip((self.state, *self.units.values()), values, strict=True):
            vars(part).update(own)

    # What actions share

    def settle(self) -> None:
        """The moment to answer what has just happened is past."""
        state = self.state
        state.events, state.last_roll, state.free_moves = [], None, {}
        for unit in self.units.values():
            unit.fell_at = None
        self.fail_shocked_actions()

    def fail_shocked_actions(self) -> None:
        tasks = self.state.tasks
        for task in [task for task in tasks if task.card.action and task.unit.shocked]:
            tasks.remove(task)
            self.note("fails", task.unit)

    def acting_unit(self, name: str, phase: str, step: Progress = Progress.MAIN) -> BattleUnit:
        """A unit on the table that acts in one phase of its own turn."""
        unit = self.unit(name)
        if self.phase != phase or self.active != unit.side:
            reason = f"`{unit.id}` can do that only in the {unit.side}'s {phase.title()} phase"
            raise Refused("rule-battle-round", f"{reason}, and it is {self.moment}")
        self.require_on_table(unit)
        self.reach(
            step,
            "rule-battle-round" if self.state.step == Progress.END else "rule-operating-hatchways",
        )
        return unit

    @property
    def moment(self) -> str:
        """Where the battle has got to, for messages."""
        if self.active is None:
            return self.phase.replace("-", " ").replace("start of ", "the start of the ")
        return f"the {self.active}'s {self.phase.title()} phase of round {self.round}"

    def reach(self, step: Progress, rule: str) -> None:
        if self.state.step > step:
            raise Refused(rule, f"it is too late for that: {_PASSED[self.state.step]}")
        self.state.step = step

    def require_on_table(self, unit: BattleUnit) -> None:
        if not unit.is_on_table:
            where = "destroyed" if unit.is_destroyed else "in reserve"
            raise Refused(
                "rule-reserves" if unit.models else "rule-attack-sequence",
                f"`{unit.id}` is {where}",
            )

    def require_able(self, unit: BattleUnit, deed: str) -> None:
        """Refuses what an action in progress, a manoeuvre or a rule forbids the unit."""
        is_busy = any(task.unit is unit and task.card.action for task in self.state.tasks)
        if is_busy and deed not in ("operate", "deep-strike"):
            raise Refused("rule-actions", f"`{unit.id}` is busy with an action")
        if "manoeuvred" in unit.done and deed in ("shoot", "charge", "manoeuvre"):
            raise Refused("rule-manoeuvres", f"`{unit.id}` has made a manoeuvre in this turn")
        if any(deed in term.cannot for term, _ in self.effects(Cannot, unit)):
            raise Refused(MISSION_RULES, f"a rule says that `{unit.id}` cannot {deed}")

    def roll(self, kind: str, unit: BattleUnit, dice: int = 1) -> Roll:
        unit.rolls[kind] = Roll(kind, tuple(self.dice.roll() for _ in range(dice)))
        self.state.last_roll = unit, kind
        self.note(kind, unit, unit.rolls[kind].total)
        self.announce("roll", unit)
        return unit.rolls[kind]


def _copied(value: Any) -> Any:
    return copy(value) if isinstance(value, list | dict | set) else value
