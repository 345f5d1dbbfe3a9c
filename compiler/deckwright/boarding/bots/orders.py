"""Turns what a bot wants of a unit into actions, model by model, and puts them to the referee."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import dist
from random import Random
from typing import Literal

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.shapes import INCH, between
from deckwright.boarding.board.grid import Box, Point
from deckwright.boarding.bots.ground.access import access_of
from deckwright.boarding.bots.ground.atlas import atlas_of
from deckwright.boarding.bots.ground.contact import close_in
from deckwright.boarding.bots.ground.footing import SLACK, Footing
from deckwright.boarding.bots.ground.landings import gather, landings_in, rejoin
from deckwright.boarding.bots.ground.lattice import Cell, Mask, union
from deckwright.boarding.bots.ground.marches import Goal, march
from deckwright.boarding.bots.match import Match
from deckwright.boarding.bots.trials import TRIAL_SEED, plainly
from deckwright.boarding.documents.cards import RollKind, Side
from deckwright.boarding.documents.mission import other
from deckwright.boarding.engine import (
    Aim,
    BringBack,
    Charge,
    Consolidate,
    Cross,
    Deploy,
    Move,
    Operate,
    PileIn,
    RollFight,
    TestBattleShock,
    log,
    options,
)
from deckwright.boarding.engine.abilities import has_ability
from deckwright.boarding.engine.actions.deployment import INFILTRATION_RANGE, deep_strike_gap
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.decisions import Picks
from deckwright.boarding.engine.effects import bonus
from deckwright.boarding.engine.errors import Refused, Undecided
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.placement import Routes
from deckwright.boarding.engine.positions import enemies_of, engaged_with, is_near, seen_models
from deckwright.boarding.engine.short_moves import short_move_of
from deckwright.boarding.vocabulary.world import MoveTerms

Pace = Literal["normal", "advance", "fall-back"]


class Orders:
    """Each order gives False if no way was found to carry it out."""

    def __init__(self, match: Match, side: Side, random: Random) -> None:
        self.match, self.battle, self.side, self.random = match, match.battle, side, random
        self.atlas = atlas_of(self.battle.table)
        self.lattice = self.atlas.lattice

    def take(self, action: Action, choose: Picks | None = None) -> bool:
        return self.match.take(self.side, action, choose)

    def units(self) -> list[BattleUnit]:
        """The side's, on the table."""
        return [u for u in self.battle.units.values() if u.side == self.side and u.is_on_table]

    def reserves(self) -> list[BattleUnit]:
        units = self.battle.units.values()
        return [one for one in units if one.side == self.side and one.models and not one.placed]

    def footing(self, unit: BattleUnit) -> Footing:
        return Footing(self.battle, unit, access_of(self.battle, unit).barred, self.random)

    # Setting up

    def set_up(self, unit: BattleUnit, boxes: tuple[Box, ...], focus: Cell) -> bool:
        places = landings_in(self.footing(unit), boxes, focus)
        return self._first(Deploy(unit.id, tuple(at)) for at in places)

    def cross(self, unit: BattleUnit, region: Feature, focus: Cell) -> bool:
        places = landings_in(self.footing(unit), self.battle.table.boxes(region), focus)
        return self._first(Cross(unit.id, tuple(at)) for at in places)

    def may_drop_in(self, unit: BattleUnit) -> bool:
        """Whether it can be set up away from the entry zones: to infiltrate, or by Deep Strike."""
        if self.battle.phase == "deployment":
            return has_ability(self.battle, unit, "infiltrators")
        return options.may_deep_strike(self.battle, unit)

    def drop_zone(self, unit: BattleUnit) -> Mask:
        """Where its bases are far enough from the enemy for that."""
        battle, lattice = self.battle, self.lattice
        inches = (
            INFILTRATION_RANGE if battle.phase == "deployment" else deep_strike_gap(battle, unit)
        )
        reach = inches * INCH + max(one.base.radius for one in unit.models) + SLACK
        bases = (base for enemy in enemies_of(battle, unit) for base in enemy.bases)
        near = union(lattice.disc(base.centre, base.radius + reach) for base in bases)
        if battle.phase == "deployment" and battle.kit.mission:
            for name in battle.kit.mission.entry_regions(other(self.side)):
                near |= lattice.touching(battle.table.boxes(battle.table.named[name]), reach)
        return lattice.everywhere & ~near

    def drop_in(self, unit: BattleUnit, focus: Cell) -> bool:
        at = gather(self.footing(unit), focus, self.drop_zone(unit))
        is_deep_strike = self.battle.phase != "deployment"
        return at is not None and self.take(Deploy(unit.id, tuple(at), is_deep_strike))

    def bring_back(self, unit: BattleUnit) -> bool:
        """Returns the models that a rule has just given back, beside the others."""
        living = {model.id for model in unit.models}
        lost = [model for model in unit.muster.models if model.id not in living]
        for count in range(min(len(lost), self.battle.state.free_returns[unit.id]), 0, -1):
            at = rejoin(self.footing(unit), lost[-count:])
            if at and self.take(BringBack(unit.id, tuple(at))):
                return True
        return False

    def test_battle_shock(self) -> None:
        """One at a time, so that a failure can be answered."""
        self.match.offer("step")
        for unit in self.units():
            if unit.is_on_table and unit.is_below_half_strength and not unit.deeds.tested:
                self.take(TestBattleShock(unit.id))

    def _first(self, actions: Iterable[Action]) -> bool:
        return any(self.take(action) for action in actions)

    # Moving

    def allowances(self, unit: BattleUnit) -> dict[str, float]:
        """How far each model may move now: by a rule's leave, or with its Advance if it rolled."""
        if unit.id in self.battle.state.free_moves:
            return {model.id: self.battle.state.free_moves[unit.id] for model in unit.models}
        extra = rolled(self.battle, unit, "advance") or 0
        return {one.id: options.move_of(self.battle, unit, one) + extra for one in unit.models}

    def after_roll(self, unit: BattleUnit) -> None:
        """A chance to re-roll an Advance."""

    def march(self, footing: Footing, goal: Goal, pace: Pace, inches: Mapping[str, float]) -> bool:
        routes = march(footing, goal, inches)
        if not routes and not footing.unit.deeds.advanced:
            return False
        return self.take(Move(footing.unit.id, routes or {}, pace))

    def move_on_terms(self, unit: BattleUnit, terms: MoveTerms) -> bool:
        """A move that a rule allows only towards some units, into them, or through a hatchway."""
        if terms.towards and (best := options.closest_move(self.battle, unit)):
            return self.take(Move(unit.id, best))
        battle, footing, inches = self.battle, self.footing(unit), self.allowances(unit)
        footing.may_engage = terms.into
        quarry = [battle.units[name] for name in terms.towards or terms.into]
        closest = min(
            (battle.space.closest(base, enemy.bases) for base in unit.bases for enemy in quarry),
            key=lambda found: found[0],
            default=(0, None),
        )[1]
        if terms.into and closest:
            routes = close_in(footing, min(inches.values()), [closest])
            if routes and self.take(Move(unit.id, routes)):
                return True
        if terms.through in self.atlas.fronts:
            fronts = map(self.atlas.point, self.atlas.fronts[terms.through])
            far = max(fronts, key=lambda point: dist(point, unit.bases[0].centre))
            door = battle.table.doors[terms.through].centre
            return self.march(
                footing, Goal(self.lattice.cell(between(door, far, 2))), "normal", inches
            )
        if not (closest and terms.towards):
            return False
        return self.march(footing, Goal(self.lattice.cell(closest.centre), True), "normal", inches)

    def operate(self, unit: BattleUnit, door: Feature, early: bool = False) -> bool:
        middle: Point = self.battle.table.doors[door].middle
        return self.take(Operate(unit.id, middle, early=early))

    # Charging and fighting

    def charge_routes(self, unit: BattleUnit) -> Routes | None:
        """For the charge that it has declared and rolled for."""
        battle, charge = self.battle, self.battle.state.charge
        inches = rolled(battle, unit, "charge")
        if charge is None or inches is None or not unit.is_on_table:
            return None
        targets = [battle.units[name] for name in charge.targets]
        bases = [base for target in targets for base in target.bases]
        shunned = [
            base for one in enemies_of(battle, unit) if one not in targets for base in one.bases
        ]
        footing = self.footing(unit)
        footing.may_engage = charge.targets
        routes = close_in(footing, inches, bases, shunned) if bases else None
        if routes and self._is_sound(Charge(unit.id, routes)):
            return routes
        # The referee's own search is the one by which it judges.
        return options.charge_routes(battle, unit, inches) or routes

    def _is_sound(self, action: Action) -> bool:
        """Whether the referee would allow it, and have no doubt."""
        trial = self.battle.copy(seed=TRIAL_SEED)
        try:
            trial.take(action, decide=plainly)
        except (Refused, Undecided):
            return False
        logged = trial.state.log[len(self.battle.state.log) :]
        return not any(isinstance(entry, log.Doubt) for entry in logged)

    def charge(self, unit: BattleUnit, routes: Routes | None) -> None:
        if not (routes and self.take(Charge(unit.id, routes))) and unit.is_on_table:
            self.take(Charge(unit.id, {}))

    def strike(
        self, unit: BattleUnit, worth: Callable[[list[Aim]], Callable[[Aim], float]]
    ) -> None:
        """Piles in, strikes and consolidates."""
        battle = self.battle
        if routes := self._close_in(unit, "pile-in"):
            self.take(PileIn(unit.id, routes))
        aims = options.strikes(battle, unit)
        self.take(RollFight(unit.id, options.best_aims(battle, aims, worth(aims))))
        is_free = unit.is_on_table and unit.deeds.fought and not engaged_with(battle, unit)
        near = self._within_a_step(unit, "consolidate") if is_free else []
        if near and self.presses_on(unit, near) and (routes := self._close_in(unit, "consolidate")):
            self.take(Consolidate(unit.id, routes))

    def presses_on(self, unit: BattleUnit, enemies: Sequence[BattleUnit]) -> bool:
        """Whether a unit that has won its fight consolidates into another."""
        return True

    def _within_a_step(self, unit: BattleUnit, kind: str) -> list[BattleUnit]:
        reach = short_move_of(self.battle, unit, kind) + 2
        return [
            one for one in enemies_of(self.battle, unit) if is_near(self.battle, unit, one, reach)
        ]

    def _close_in(self, unit: BattleUnit, kind: str) -> Routes | None:
        battle, near = self.battle, self._within_a_step(unit, kind)
        is_by_sight = kind == "consolidate" or battle.kit.ruleset.pile_in_needs_sight
        bases = [base for enemy in near for base in enemy.bases]
        fighting = engaged_with(battle, unit)
        targets = [base for enemy in fighting or near for base in enemy.bases]
        if is_by_sight:
            targets = [
                model.base
                for enemy in fighting or near
                for model in seen_models(battle, unit, enemy)
            ]
        if not targets:
            return None
        footing = self.footing(unit)
        footing.may_engage = [enemy.id for enemy in fighting or near]
        footing.closest_of = targets if is_by_sight else bases
        return close_in(
            footing,
            short_move_of(battle, unit, kind),
            targets,
            [one for one in bases if one not in targets],
        )


def binding_terms(battle: Battle, unit: BattleUnit) -> MoveTerms | None:
    """Those of a move that a rule has just allowed, if they say where it goes."""
    terms = battle.state.move_terms.get(unit.id)
    return terms if terms and (terms.towards or terms.into or terms.through) else None


def pace_of(unit: BattleUnit) -> Pace:
    """How it has moved in this turn."""
    return "advance" if unit.deeds.advanced else "fall-back" if unit.deeds.fell_back else "normal"


def rolled(battle: Battle, unit: BattleUnit, kind: RollKind) -> int | None:
    """The inches that an Advance or Charge roll gives, once it is made."""
    roll = unit.deeds.rolls.get(kind)
    return None if roll is None else max(1, roll.total + bonus(battle, kind, unit))
