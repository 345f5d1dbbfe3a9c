"""The referee's side of the protocol through which terms reach a battle."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from deckwright.boarding.board.features import Feature, Table
from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.grid import Box
from deckwright.boarding.documents.cards import Period, RollKind, Side, Until
from deckwright.boarding.documents.characteristics import Dice
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.engine import (
    abilities,
    casualties,
    effects,
    extra_attacks,
    hatchways,
    leadership,
    log,
    markers,
    operation,
    positions,
    reactions,
    rolls,
    scoring,
    statuses,
    stratagems,
)
from deckwright.boarding.engine.clock import Time
from deckwright.boarding.engine.decisions import (
    FOR_MODELS,
    MAY,
    NO,
    PASS,
    YES,
    PickEffect,
    PickModels,
    UseRule,
    decide,
    pick_target,
)
from deckwright.boarding.engine.errors import Undecided
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import Held, by_id, sides
from deckwright.boarding.engine.state import Event, Use
from deckwright.boarding.vocabulary.world import (
    BoardingWorld,
    Dealing,
    LeaderAbility,
    MoveTerms,
    Thing,
    UnitInPlay,
)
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
        self._holder: str | None = None  # the unit that has it
        self._has_run = False
        self.is_weighing = False
        self.is_acting = False
        self.is_comparing = False
        self.is_cancelled = False  # what is being tried
        self.depth = 0  # of rules that have set each other off
        self.work = 0

    @contextmanager
    def running(
        self, rule: Rule, source: log.Source, holder: str | None = None
    ) -> Iterator[BoardingWorld]:
        outer = self.rule, self.source, self._holder, self._has_run, self.depth
        self.rule, self.source, self._holder, self._has_run = rule, source, holder, False
        self.depth += 1
        try:
            yield self
        finally:
            self.rule, self.source, self._holder, self._has_run, self.depth = outer

    @contextmanager
    def comparing(self) -> Iterator[None]:
        """While a test compares Strength and Toughness, which other effects' tests may change."""
        was_weighing, self.is_weighing, self.is_comparing = self.is_weighing, False, True
        try:
            yield
        finally:
            self.is_weighing, self.is_comparing = was_weighing, False

    def comes_off(self, event: Event) -> bool:
        return reactions.comes_off(self._battle, event)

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

    def sees(self, unit: UnitInPlay, target: Thing) -> bool:
        if isinstance(target, Feature):
            return positions.sees_feature(self._battle, self._unit(unit), target)
        return positions.sees(self._battle, self._unit(unit), self._unit(target))

    def is_near(
        self, first: Thing, second: Thing, inches: float, *, straight: bool = False
    ) -> bool:
        ends = self._thing(first), self._thing(second)
        return positions.is_near(self._battle, *ends, inches, straight=straight)

    def distance(self, first: UnitInPlay, second: UnitInPlay) -> float:
        return positions.distance(self._battle, self._unit(first), self._unit(second))

    def are_engaged(self, first: UnitInPlay, second: UnitInPlay) -> bool:
        """Either may just have been destroyed."""
        one, other = self._unit(first), self._unit(second)
        if other.is_on_table:
            return other in positions.engaged_with(self._battle, one)
        return one in positions.engaged_with(self._battle, other)

    def are_opposite(self, door: Feature, first: Disc, second: Disc) -> bool:
        return hatchways.are_opposite(self._battle, door, first, second)

    def has_dealt(self, unit: UnitInPlay, dealing: Dealing, other: UnitInPlay) -> bool:
        return self._unit(unit).deeds.did(dealing, other.id)

    def hatchways_opened(self, unit: UnitInPlay) -> Sequence[Feature]:
        return list(self._unit(unit).deeds.opened)

    def hatchways_crossed(self, unit: UnitInPlay) -> Sequence[Feature]:
        routes = self._unit(unit).deeds.routes
        crossed = [door for route in routes for door in self._battle.space.crossed(route)]
        return [feature for feature, door in self.table.doors.items() if door in crossed]

    def entry_zones(self, side: Side) -> Sequence[Box]:
        kit, table = self._battle.kit, self.table
        names = (
            kit.mission.entry_regions(side, underdog=kit.underdog == side) if kit.mission else ()
        )
        return [box for name in names for box in table.boxes(table.named[name])]

    def characteristic(self, unit: UnitInPlay, stat: str) -> int:
        battle, own = self._battle, self._unit(unit)
        if stat == "toughness":
            return max((abilities.toughness_of(battle, own, one) for one in own.models), default=0)
        if stat == "move":
            return min((abilities.move_of(battle, own, one) for one in own.models), default=0)
        return leadership.leadership_of(own) if stat == "leadership" else len(own.models)

    def securer(self, marker: Feature) -> Side | None:
        return self._battle.state.secured.get(marker)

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

    def is_wanted(self, bound: Bound) -> bool:
        decision = UseRule(side=bound.get("you"), name=MAY, options=(YES, NO), rule=self.rule)
        return decide(self._battle, decision) == YES

    def pick_models(self, unit: UnitInPlay, bound: Bound, *, only_one: bool) -> frozenset[str]:
        left, picked = list(unit.model_ids), list[str]()
        while left and not (picked and only_one):
            decision = PickModels(
                side=bound.get("you"),
                name=FOR_MODELS,
                options=(*left, PASS) if picked else tuple(left),
                default=PASS if picked else left[0],
                unit=unit.id,
            )
            if (model := decide(self._battle, decision) or PASS) == PASS:
                break
            picked.append(model)
            left.remove(model)
        return frozenset(picked)

    def was_used(self, once_a: Period, bound: Bound) -> bool:
        use = self._use(bound)
        return bool(stratagems.uses_of(self._battle, use.side, use.what, once_a))

    def note_use(self, bound: Bound) -> None:
        self._battle.state.uses.append(self._use(bound))

    def _use(self, bound: Bound) -> Use:
        return Use((self.source, self._holder), bound.get("you", SIDES[0]), self._battle.clock.time)

    # Changes

    def set_state(self, thing: Thing | None, state: str, until: Until, bound: Bound) -> None:
        own = self._thing(thing) if thing else None
        statuses.set_state(self._battle, own, state, self._deadline(until, bound))

    def clear_state(self, thing: Thing | None, state: str) -> None:
        statuses.clear_state(self._battle, self._thing(thing) if thing else None, state)

    def hold(
        self,
        rule: Rule,
        holder: UnitInPlay | Side | None,
        until: Until,
        bound: Bound,
        models: frozenset[str] = frozenset(),
    ) -> None:
        end = self._deadline(until, bound)
        held = Held(rule, self.source, by_id(bound), until=end, models=models)
        if holder is None or isinstance(holder, str):
            effects.start_lasting(self._battle, replace(held, side=holder))
        else:
            effects.start_lasting(self._battle, replace(held, side=holder.side, unit=holder.id))

    def postpone(
        self, rule: Rule, unit: UnitInPlay | None, until: Until, bound: Bound, *, once: bool
    ) -> None:
        you, holder, end = bound.get("you"), unit.id if unit else None, self._deadline(until, bound)
        held = Held(rule, self.source, by_id(bound), you, holder, until=end, once=once)
        effects.start_lasting(self._battle, held)

    def cancel(self) -> None:
        self.is_cancelled = True

    def lend(self, ability: LeaderAbility, unit: UnitInPlay, until: Until, bound: Bound) -> None:
        names = by_id({**sides(unit.side), "unit": unit})
        end = self._deadline(until, bound)
        source = log.Source("ability", str(ability.id))
        held = Held(ability.rule, source, names, unit.side, unit.id, until=end, ability=ability.id)
        effects.start_lasting(self._battle, held)

    def gain_cp(self, side: Side, cp: int) -> None:
        scoring.gain_extra_cp(self._battle, side, cp)

    def deal_mortal_wounds(self, unit: UnitInPlay, wounds: int) -> None:
        casualties.deal_mortal_wounds(self._battle, self._unit(unit), wounds, by=self._holder)

    def heal(self, unit: UnitInPlay, wounds: int) -> None:
        casualties.heal(self._battle, self._unit(unit), wounds)

    def destroy(self, unit: UnitInPlay) -> None:
        own = self._unit(unit)
        while own.models:
            casualties.slay(self._battle, own, own.models[-1], "rule", self._holder)

    def withdraw(self, unit: UnitInPlay) -> None:
        own, state = self._unit(unit), self._battle.state
        if own.is_on_table:
            own.placed = False
            state.tasks = [task for task in state.tasks if task.unit != own.id]
            state.log.append(log.Withdrew(own.id))

    def test_battle_shock(self, unit: UnitInPlay, plus: int, *, once: bool) -> bool:
        own = self._unit(unit)
        if not once:
            return leadership.take_battle_shock_test(self._battle, own, plus)
        return own.deeds.did("tested") or leadership.take_only_test(self._battle, own, plus)

    def test_leadership(self, unit: UnitInPlay, plus: int) -> bool:
        return leadership.take_leadership_test(self._battle, self._unit(unit), plus)

    def pass_battle_shock(self, unit: UnitInPlay) -> None:
        self._unit(unit).shocked = False

    def allow_move(self, unit: UnitInPlay, inches: int, terms: MoveTerms) -> None:
        self._battle.state.free_moves[unit.id] = inches
        self._battle.state.move_terms[unit.id] = terms

    def operate(self, unit: UnitInPlay, door: Feature) -> None:
        operation.attempt_if_able(self._battle, self._unit(unit), door)

    def attack(self, unit: UnitInPlay, targets: Sequence[UnitInPlay], *, ranged: bool) -> None:
        battle = self._battle
        extra_attacks.attack_now(battle, self._unit(unit), map(self._unit, targets), ranged=ranged)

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
