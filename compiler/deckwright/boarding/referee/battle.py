"""A battle: it takes actions, and does what rules tell it to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from typing import Any, ClassVar

from deckwright.boarding.battlefield import Battlefield
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, Mission, other
from deckwright.boarding.referee import holding, triggers
from deckwright.boarding.referee.choices import Choices, Picks
from deckwright.boarding.referee.dice import DiceCup, Roll
from deckwright.boarding.referee.errors import MISSION_RULES, Refused
from deckwright.boarding.referee.forces import BattleModel, BattleUnit, Force, LeaderAbility
from deckwright.boarding.referee.questions import Questions
from deckwright.boarding.referee.state import Event, Held, State, Step, Time
from deckwright.boarding.referee.table import Feature, Table
from deckwright.boarding.vocabulary.modifiers import Cannot, HasAbility
from deckwright.boarding.vocabulary.terrain import HatchwayRule, Securable
from deckwright.core.context import Context
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Bound


class Action:
    """Something that a player does. Units go by their ids, and points are on the grid."""

    is_reaction: ClassVar[bool] = False  # it leaves what has just happened open to more answers

    def perform(self, battle: "Battle") -> None:
        """Raises `Refused`. It need not clear up: `Battle.take` undoes what it did."""
        raise NotImplementedError


class Battle(Questions):
    """One battle, from deployment to the final score. `context` finds the cards by their ids."""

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
        try:
            yield
            self.choices.check_all_used(self.dice.scripted)
        except BaseException:
            self._restore(saved)
            raise
        finally:
            self.dice.scripted, self.work = [], 0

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
        for task in [task for task in state.tasks if task.card.action and task.unit.shocked]:
            state.tasks.remove(task)
            self.note("fails", task.unit)

    def acting_unit(self, name: str, phase: str, step: Step = Step.MAIN) -> BattleUnit:
        """A unit on the table that acts in one phase of its own turn."""
        unit = self.unit(name)
        if self.phase != phase or self.active != unit.side:
            reason = f"`{unit.id}` can do that only in the {unit.side}'s {phase.title()} phase"
            raise Refused("rule-battle-round", f"{reason}, and it is {self.moment}")
        self.require_on_table(unit)
        self.reach(
            step, "rule-battle-round" if self.state.step == Step.END else "rule-operating-hatchways"
        )
        return unit

    @property
    def moment(self) -> str:
        """Where the battle has got to, for messages."""
        if self.active is None:
            return self.phase.replace("-", " ").replace("start of ", "the start of the ")
        return f"the {self.active}'s {self.phase.title()} phase of round {self.round}"

    def reach(self, step: Step, rule: str) -> None:
        if self.state.step > step:
            later = self.state.step.name.lower().replace("_", " ")
            raise Refused(rule, f"it is too late for that: the phase has reached its {later} step")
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

    def announce(self, event: str, unit: BattleUnit) -> None:
        """Runs the rules that a unit's deed triggers, and lets the players answer it."""
        self.state.events.append(Event(event, unit.side, unit))
        triggers.fire(self, self.state.events[-1])

    def roll(self, kind: str, unit: BattleUnit, dice: int = 1) -> Roll:
        unit.rolls[kind] = Roll(kind, tuple(self.dice.roll() for _ in range(dice)))
        self.state.last_roll = unit, kind
        self.note(kind, unit, unit.rolls[kind].total)
        self.announce("roll", unit)
        return unit.rolls[kind]

    def note(self, what: str, *details: object) -> None:
        """Adds a line to `state.log`: what happened, then ids and numbers."""
        self.state.log.append((what, *(getattr(one, "id", one) for one in details)))

    def hurt(self, unit: BattleUnit, model: BattleModel, wounds: int) -> None:
        if model.lost + wounds < model.profile.wounds:
            unit.update(replace(model, lost=model.lost + wounds))
            return
        unit.models = tuple(own for own in unit.models if own.id != model.id)
        self.note("slain", model)
        if unit.is_destroyed:
            self.state.tasks = [task for task in self.state.tasks if task.unit is not unit]
            self.announce("unit-destroyed", unit)

    # What rules do

    def choose(self, name: str, candidates: Sequence[Any], bound: Bound) -> Any | None:
        return self.choices.pick(name, candidates)

    def deadline(self, until: str, bound: Bound) -> Time:
        return holding.deadline(self, until, bound.get("you"))

    def hold(self, rule: Rule, bound: Bound, holder: BattleUnit | Side | None, until: Time) -> None:
        unit = holder if isinstance(holder, BattleUnit) else None
        side = holder.side if isinstance(holder, BattleUnit) else holder
        self.state.lasting.append(Held(rule, bound, side, unit, until=until))

    def grant(
        self, ability: LeaderAbility | str, unit: BattleUnit, until: Time, *, as_led: bool
    ) -> None:
        bound = {**holding.sides(unit.side), "unit": unit}
        if isinstance(ability, str):
            rule = Rule.model_construct(apply=(HasAbility.model_construct(grant=ability),))
            self.hold(rule, bound, unit, until)
        elif as_led:
            held = Held(ability.rule, bound, unit.side, unit, until=until, ability=ability.id)
            self.state.lasting.append(held)

    def set_state(self, thing: Any, state: str, until: Time) -> None:
        states = self.state.states
        states[thing, str(state)] = max(until, states.get((thing, state), until))
        self.note("set", thing, str(state))

    def clear_state(self, thing: Any, state: str) -> None:
        self.state.states.pop((thing, state), None)

    def gain_cp(self, side: Side, cp: int) -> None:
        self.state.cp[side] = max(0, self.cp(side) + cp)

    def wound(self, unit: BattleUnit, wounds: int) -> None:
        """Mortal wounds: on a wounded model first, then from the unit's last model to its first."""
        self.note("mortal-wounds", unit, wounds)
        for _ in range(wounds):
            if unit.models:
                self.hurt(unit, max(reversed(unit.models), key=lambda model: model.lost > 0), 1)

    def test_battle_shock(self, unit: BattleUnit) -> bool:
        """Whether the unit passes."""
        total = self.dice.roll() + self.dice.roll()
        passes = total >= min(model.profile.leadership for model in unit.models)
        self.note("battle-shock", unit, total)
        unit.shocked = unit.shocked or not passes
        return passes

    def allow_move(self, unit: BattleUnit, inches: int) -> None:
        self.state.free_moves[unit] = inches

    def reroll(self) -> None:
        roll = self.last_roll
        if roll is None or self.state.last_roll is None:
            raise Refused("rule-re-rolls", "no roll has just been made")
        if roll.rerolled:
            raise Refused("rule-re-rolls", "no die is re-rolled twice")
        unit = self.state.last_roll[0]
        unit.rolls[roll.kind] = Roll(roll.kind, tuple(self.dice.roll() for _ in roll.faces), True)
        self.note("re-roll", unit, unit.rolls[roll.kind].total)

    def hatchway_rules(self, door: Feature, unit: BattleUnit | None) -> list[HatchwayRule]:
        effects = self.effects(HatchwayRule, unit)
        return [term for term, bound in effects if door in self.hatchways(term.hatchways, bound)]

    def set_open(self, door: Feature, is_open: bool) -> None:
        if is_open == self.has_state(door, "open"):
            return
        if is_open or not any(term.stay == "open" for term in self.hatchway_rules(door, None)):
            self.state.open_edges ^= {self.table.doors[door].edge}
            self.note("opens" if is_open else "closes", door)

    def may_secure(self, marker: Feature, unit: BattleUnit | None) -> bool:
        return all(
            term.only_by is not None and unit in term.only_by.select(self, bound)
            for term, bound in self.effects(Securable, unit)
            if marker in self.things(term.securable, bound)
        )

    def secure(self, marker: Feature, bound: Bound) -> None:
        if marker not in self.state.removed and self.may_secure(marker, bound.get("unit")):
            self.state.secured[marker] = bound["you"]
            self.note("secures", bound["you"], marker)

    def remove_marker(self, marker: Feature) -> None:
        self.state.removed.add(marker)
        self.state.secured.pop(marker, None)
        self.note("removes", marker)

    def release_secured(self) -> None:
        """As a Movement phase ends, a secured marker falls to a stronger opponent."""
        for marker, side in list(self.state.secured.items()):
            if self.strongest_at(marker) == other(side):
                del self.state.secured[marker]


def _copied(value: Any) -> Any:
    return copy(value) if isinstance(value, list | dict | set) else value
