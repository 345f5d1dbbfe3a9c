"""The referee's side of the protocol through which terms reach a battle."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from deckwright.boarding.board.features import Feature, Table
from deckwright.boarding.documents.cards import RollKind, Side, Until
from deckwright.boarding.documents.characteristics import Dice
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.engine import (
    casualties,
    effects,
    hatchways,
    log,
    markers,
    positions,
    rolls,
    scoring,
    statuses,
)
from deckwright.boarding.engine.clock import Time
from deckwright.boarding.engine.decisions import PickEffect, decide, pick_target
from deckwright.boarding.engine.errors import Undecided
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import Held, by_id, sides
from deckwright.boarding.vocabulary.world import BoardingWorld, LeaderAbility, Thing, UnitInPlay
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Bound, Term

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

MOST_WORK = 50_000  # things that rules may go through in one action


class RuleRunner:
    """A `BoardingWorld`. It holds no rule of the game, and nothing that outlasts an action."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self.rule: Rule | None = None  # the one being run
        self.source = log.Source("mission", "")  # where that is written
        self._has_run = False
        self.is_weighing = False
        self.is_acting = False
        self.work = 0

    @contextmanager
    def running(self, rule: Rule, source: log.Source) -> Iterator[BoardingWorld]:
        outer = self.rule, self.source, self._has_run
        self.rule, self.source, self._has_run = rule, source, False
        try:
            yield self
        finally:
            self.rule, self.source, self._has_run = outer

    @contextmanager
    def weighing(self) -> Iterator[BoardingWorld]:
        """While the test of a continuous effect is worked out."""
        was_weighing, self.is_weighing = self.is_weighing, True
        if not (was_weighing or self.is_acting):
            self.work = 0
        try:
            yield self
        finally:
            self.is_weighing = was_weighing

    def _unit(self, unit: UnitInPlay) -> BattleUnit:
        return self._battle.units[unit.id]

    def _thing(self, thing: Thing) -> BattleUnit | Feature:
        return thing if isinstance(thing, Feature) else self._unit(thing)

    def _deadline(self, until: Until, bound: Bound) -> Time:
        return self._battle.clock.deadline(until, bound.get("you"))

    # The grammar

    def choose(self, name: str, candidates: Sequence[Any], bound: Bound) -> Any | None:
        return pick_target(self._battle, bound.get("you"), name, candidates)

    def in_order(self, candidates: Sequence[Any], bound: Bound) -> Iterator[Any]:
        for candidate in candidates:
            self.work += 1
            if self.work > MOST_WORK:
                problem = "the rules go through too many things at once"
                raise Undecided(problem, "use fewer `for_each`")
            if not (isinstance(candidate, BattleUnit) and candidate.is_destroyed):
                yield candidate

    def is_cut_short(self, bound: Bound) -> bool:
        """Never. It is asked before each step, which shows that the rule does something."""
        if not self._has_run:
            self._has_run = True
            self._battle.state.log.append(log.RuleRan(self.source, bound.get("you")))
        return False

    # Questions

    @property
    def table(self) -> Table:
        return self._battle.table

    @property
    def mission(self) -> Mission | None:
        return self._battle.kit.mission

    @property
    def round(self) -> int:
        return self._battle.round

    @property
    def phase(self) -> str:
        return self._battle.phase

    @property
    def active(self) -> Side | None:
        return self._battle.active

    @property
    def roll_just_made(self) -> RollKind | None:
        roll = self._battle.state.last_roll
        return roll.kind if roll else None

    @property
    def units(self) -> Sequence[UnitInPlay]:
        return list(self._battle.units.values())

    def has_state(self, thing: Thing | None, state: str) -> bool:
        return statuses.has_state(self._battle, self._thing(thing) if thing else None, state)

    def has_keyword(self, unit: UnitInPlay, keyword: str) -> bool:
        return effects.has_keyword(self._battle, self._unit(unit), keyword)

    def could_join(self, leader: UnitInPlay, unit: UnitInPlay) -> bool:
        return self._unit(unit).sheet.address in self._unit(leader).muster.leads

    def sees(self, unit: UnitInPlay, target: UnitInPlay) -> bool:
        return positions.sees(self._battle, self._unit(unit), self._unit(target))

    def is_near(self, first: Thing, second: Thing, inches: float) -> bool:
        return positions.is_near(self._battle, self._thing(first), self._thing(second), inches)

    def in_range(self, unit: UnitInPlay, marker: Feature) -> bool:
        return markers.in_range(self._battle, self._unit(unit), marker)

    def controller(self, marker: Feature) -> Side | None:
        return markers.controller(self._battle, marker)

    # Dice and picks

    def roll_die(self, sides: int, purpose: str) -> int:
        return self._battle.dice.roll(sides, purpose)

    def roll_test(self, dice: int) -> int:
        total = sum(self._battle.dice.roll() for _ in range(dice))
        self._battle.state.log.append(log.RolledForRule(total))
        return total

    def roll_amount(self, amount: Dice) -> int:
        return self._battle.dice.total(amount)

    def reroll(self) -> None:
        roll = self._battle.state.last_roll
        # A player who tries it with a card is refused; a rule that triggers by itself does nothing.
        if self.source.kind == "stratagem" or not (roll and roll.rerolled):
            rolls.roll_again(self._battle)

    def pick_effect(
        self, term: Term, options: Sequence[str], bound: Bound, *, once: bool
    ) -> str | None:
        picked, place = self._battle.state.picked, term.at()
        left = tuple(str(key) for key in options if not (once and (place, key) in picked))
        decision = PickEffect(side=bound.get("you"), name="pick", options=left, step=term)
        if option := decide(self._battle, decision):
            picked.add((place, option))
        return option

    # Changes

    def set_state(self, thing: Thing | None, state: str, until: Until, bound: Bound) -> None:
        own = self._thing(thing) if thing else None
        statuses.set_state(self._battle, own, state, self._deadline(until, bound))

    def clear_state(self, thing: Thing | None, state: str) -> None:
        statuses.clear_state(self._battle, self._thing(thing) if thing else None, state)

    def hold(
        self, rule: Rule, holder: UnitInPlay | Side | None, until: Until, bound: Bound
    ) -> None:
        held = Held(rule, self.source, by_id(bound), until=self._deadline(until, bound))
        if holder is None or isinstance(holder, str):
            effects.start_lasting(self._battle, replace(held, side=holder))
        else:
            effects.start_lasting(self._battle, replace(held, side=holder.side, unit=holder.id))

    def lend(self, ability: LeaderAbility, unit: UnitInPlay, until: Until, bound: Bound) -> None:
        names = by_id({**sides(unit.side), "unit": unit})
        end = self._deadline(until, bound)
        source = log.Source("ability", str(ability.id))
        held = Held(ability.rule, source, names, unit.side, unit.id, until=end, ability=ability.id)
        effects.start_lasting(self._battle, held)

    def gain_cp(self, side: Side, cp: int) -> None:
        scoring.gain_extra_cp(self._battle, side, cp)

    def deal_mortal_wounds(self, unit: UnitInPlay, wounds: int) -> None:
        casualties.deal_mortal_wounds(self._battle, self._unit(unit), wounds)

    def test_battle_shock(self, unit: UnitInPlay) -> None:
        casualties.take_battle_shock_test(self._battle, self._unit(unit))

    def pass_battle_shock(self, unit: UnitInPlay) -> None:
        self._unit(unit).shocked = False

    def allow_move(self, unit: UnitInPlay, inches: int) -> None:
        self._battle.state.free_moves[unit.id] = inches

    def allow_return(self, unit: UnitInPlay, models: int) -> None:
        self._battle.state.free_returns[unit.id] = models

    def fight_next(self, unit: UnitInPlay) -> None:
        self._battle.state.fights_next = unit.id

    def set_open(self, door: Feature, is_open: bool) -> None:
        hatchways.set_open(self._battle, door, is_open)

    def secure(self, marker: Feature, side: Side, unit: UnitInPlay | None) -> None:
        markers.secure(self._battle, marker, side, self._unit(unit) if unit else None)

    def remove_marker(self, marker: Feature) -> None:
        markers.remove_marker(self._battle, marker)
