"""A battle: a kit and a state, and the taking of actions."""

from collections.abc import Iterable
from typing import ClassVar

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.space import Space, space_of
from deckwright.boarding.board.grid import Point, written
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.engine import log, markers, positions, scoring, statuses, triggers
from deckwright.boarding.engine.clock import Clock, Stage
from deckwright.boarding.engine.decisions import Answers, Decider, Picks, Transcript
from deckwright.boarding.engine.dice import DiceCup
from deckwright.boarding.engine.errors import Refused, Undecided
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.kit import Kit
from deckwright.boarding.engine.state import State
from deckwright.boarding.engine.world import RuleRunner
from deckwright.core.diagnostics import suggest


class Action:
    """Something that a player does. Units go by their ids, and points are on the grid."""

    is_reaction: ClassVar[bool] = False  # it leaves what has just happened open to more answers

    def perform(self, battle: "Battle") -> None:
        """Raises `Refused`. It need not clear up: `Battle.take` undoes what it did."""
        raise NotImplementedError


class Battle:
    """One battle, from deployment to the final score. `Content.battle` makes one. It pickles.

    Public: `take`, `refusal`, `copy`; `phase`, `round`, `active`, `winner`, `cp`, `vp`; `units`,
    `unit`, `feature`, `battlefield`; `controller`, `has_state`, `engaged_with`, `sees`. Of a unit:
    `id`, `side`, `models`, `is_on_table` and `is_destroyed`; of a model, `id`. Every other name is
    private.
    """

    def __init__(self, kit: Kit, state: State) -> None:
        self.kit = kit
        self.state = state
        self.table = kit.table
        self.units = state.units
        self.world = RuleRunner(self)
        self.answers = Answers()
        self.before = state  # while an action is being taken: as it was, to read or copy
        self.survey = positions.Survey()
        self._transcript = Transcript((), {})
        self._space = state.open_edges, space_of(self.table.battlefield, state.open_edges)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.kit, self.state)

    def copy(self, *, seed: int | None = None) -> "Battle":
        """A battle that goes on by itself from here: with the same dice, or those of a `seed`."""
        state = self.state.copy()
        if seed is not None:
            state.dice = DiceCup(seed)
        twin = Battle(self.kit, state)
        twin.survey = self.survey
        return twin

    # Taking actions

    def take(
        self,
        action: Action,
        *,
        dice: Iterable[int] = (),
        choose: Picks | None = None,
        decide: Decider | None = None,
    ) -> None:
        """Takes an action, or raises `Refused` or `Undecided` and changes nothing.

        `dice` are the faces of the dice that it rolls, in order, and `choose` the picks for the
        decisions that it leads to. `decide` is asked for any other.
        """
        faces, answers = tuple(dice), Answers(choose, decide)
        try:
            self._try(action, faces, answers)
        except (Refused, Undecided) as problem:
            if self.dice.seed is not None or not answers.made_newer_roll:
                raise
            # Dice that were listed for release 1 have none for the rolls that it did not make.
            try:
                self._try(action, faces, Answers(choose, decide, skips_newer_rolls=True))
            except (Refused, Undecided):
                raise problem from None

    @property
    def transcript(self) -> Transcript:
        """The dice and picks with which the last action that was taken can be taken again."""
        return self._transcript

    def refusal(
        self,
        action: Action,
        *,
        dice: Iterable[int] = (),
        choose: Picks | None = None,
        decide: Decider | None = None,
    ) -> Refused | None:
        """Why an action would be refused, if it would. The battle stays as it is."""
        try:
            self.copy().take(action, dice=dice, choose=choose, decide=decide)
        except Refused as refused:
            return refused
        return None

    def _try(self, action: Action, faces: tuple[int, ...], answers: Answers) -> None:
        """Makes all the action's changes, using all these dice and picks, or none."""
        saved = self.before = self.state.copy()
        self.dice.scripted, self.dice.faces, self.answers = faces, [], answers
        self.world.work, self.world.is_acting = 0, True
        try:
            if self.phase == "over":
                raise Refused("rule-battle-round", "the battle is over")
            if not action.is_reaction:
                triggers.settle(self)
            action.perform(self)
            answers.check_all_used(self.dice.scripted)
        except BaseException:
            self.state.restore(saved)
            raise
        finally:
            self.world.is_acting = False
        self._transcript = Transcript(tuple(self.dice.faces), answers.made())

    def doubt(self, rule: str, reason: str) -> None:
        self.state.log.append(log.Doubt(rule, reason))

    # The clock and the score

    @property
    def clock(self) -> Clock:
        return self.state.clock

    @property
    def dice(self) -> DiceCup:
        return self.state.dice

    @property
    def phase(self) -> Stage:
        return self.state.clock.phase

    @property
    def round(self) -> int:
        """The battle round; 0 before the first."""
        return self.state.clock.round

    @property
    def active(self) -> Side | None:
        """Whose turn it is; None before the first turn and after the last."""
        return self.state.clock.active

    @property
    def winner(self) -> Side | None:
        """None until the battle is over, and after a draw."""
        if self.phase != "over" or self.vp("attacker") == self.vp("defender"):
            return None
        return max(SIDES, key=self.vp)

    def cp(self, side: Side) -> int:
        return self.state.cp.get(side, 0)

    def vp(self, side: Side) -> int:
        """Within the mission's cap. A painted army counts once the battle is over."""
        return scoring.vp_of(self, side)

    # The table

    @property
    def battlefield(self) -> Battlefield:
        return self.table.battlefield

    @property
    def space(self) -> Space:
        if self._space[0] is not (edges := self.state.open_edges):
            self._space = edges, space_of(self.table.battlefield, edges)
        return self._space[1]

    def unit(self, name: str) -> BattleUnit:
        """A unit by its id, or by that of one of its models."""
        if name in self.units:
            return self.units[name]
        if name in self.kit.owners:
            return self.units[self.kit.owners[name]]
        raise Undecided(f"there is no unit `{name[:80]}`", suggest(name, self.units))

    def feature(self, name: str | Point, *types: str) -> Feature:
        """A region, marker, hatchway or wall by its name; the last two also by their middle."""
        key = name.lower() if isinstance(name, str) else written(name)
        feature = self.table.named.get(key)
        if feature is None or (types and feature.type not in types):
            known = (one.id for one in self.table.named.values() if not types or one.type in types)
            what = types[0] if types else "place"
            raise Undecided(f"there is no {what} `{key[:80]}`", suggest(key, known))
        return feature

    # A program may hand these the units of the battle that this one was copied from.

    def controller(self, marker: Feature) -> Side | None:
        return markers.controller(self, marker)

    def has_state(self, thing: BattleUnit | Feature | None, state: str) -> bool:
        """A mission's state, or a status that the referee keeps. None is the battlefield."""
        own = self.units[thing.id] if isinstance(thing, BattleUnit) else thing
        return statuses.has_state(self, own, state)

    def engaged_with(self, unit: BattleUnit) -> list[BattleUnit]:
        return positions.engaged_with(self, self.units[unit.id])

    def sees(self, unit: BattleUnit, target: BattleUnit) -> bool:
        return positions.sees(self, self.units[unit.id], self.units[target.id])
