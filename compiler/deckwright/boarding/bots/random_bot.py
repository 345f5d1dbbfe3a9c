"""A bot that does legal things at random: a floor to measure against, and a test of the referee."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from deckwright.boarding.bots.ground.access import access_of
from deckwright.boarding.bots.ground.marches import Goal, stride
from deckwright.boarding.bots.match import Window
from deckwright.boarding.bots.orders import Orders, Pace, binding_terms
from deckwright.boarding.bots.windows import stratagems_in
from deckwright.boarding.engine import (
    Aim,
    DeclareCharge,
    RollFor,
    RollOverwatch,
    RollShooting,
    options,
)
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.decisions import Decision
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.positions import engaged_with

T = TypeVar("T")


class RandomBot(Orders):
    def deploy(self) -> bool:
        return any(self._arrive(unit) for unit in self._shuffled(self.reserves()))

    def play_phase(self) -> None:
        phase = self.battle.phase
        if phase == "command":
            self.test_battle_shock()
        for unit in self._shuffled(self.units()):
            if unit.is_on_table and phase == "movement":
                self._move(unit)
            elif unit.is_on_table and phase == "shooting":
                self._shoot(unit)
            elif unit.is_on_table and phase == "charge":
                self._charge(unit)
        if phase == "movement":
            for unit in self._shuffled(self.units()):
                if (doors := options.hatchways(self.battle, unit)) and self._chance(0.6):
                    self.operate(unit, self.random.choice(doors))
            self.match.offer("step")
            for unit in self._shuffled(self.reserves()):
                self._arrive(unit)

    def fight(self, units: Sequence[BattleUnit]) -> None:
        self.strike(self.random.choice(units), lambda _aims: self._whim)

    def react(self, window: Window) -> None:
        battle = self.battle
        if self._chance(0.15) and (cards := stratagems_in(battle, self.side, window)):
            option = self.random.choice(cards)
            self.take(option.action, option.choose)
        for unit in self.units() if window == "event" else ():
            if unit.id in battle.state.free_moves and (terms := binding_terms(battle, unit)):
                self.move_on_terms(unit, terms)
            elif unit.id in battle.state.free_moves:
                self._wander(unit, "normal")
            elif unit.id in battle.state.free_returns:
                self.bring_back(unit)
            elif (aims := options.overwatch_shots(battle, unit)) and self._chance(0.7):
                self.take(RollOverwatch(unit.id, options.best_aims(battle, aims, self._whim)))

    def decide(self, battle: Battle, decision: Decision) -> str:
        if decision.default and self._chance(0.7):
            return decision.default
        return self.random.choice(decision.options)

    def _enter(self, unit: BattleUnit) -> bool:
        for berth in self._shuffled(options.berths(self.battle, unit)):
            focus = self.lattice.cell(self.random.choice(berth.boxes).centre)
            if self.set_up(unit, berth.boxes, focus):
                return True
        return False

    def _arrive(self, unit: BattleUnit) -> bool:
        if self.may_drop_in(unit) and self._chance(0.6):
            stations = np.flatnonzero(self.atlas.among(self.drop_zone(unit))).tolist()
            if stations and self.drop_in(unit, self.atlas.cell(self.random.choice(stations))):
                return True
        return self._enter(unit)

    def _move(self, unit: BattleUnit) -> None:
        table = self.battle.table
        if engaged_with(self.battle, unit):
            if self._chance(0.3):
                self._wander(unit, "fall-back")
            return
        for start, end in access_of(self.battle, unit).links:
            is_there = table.is_wholly_in(unit.bases, table.boxes(start))
            if is_there and self.cross(unit, end, self.lattice.cell(table.boxes(end)[0].centre)):
                return
        if self._chance(0.25) and self.take(RollFor(unit.id, "advance")):
            self._wander(unit, "advance")
        elif self._chance(0.9):
            self._wander(unit, "normal")

    def _wander(self, unit: BattleUnit, pace: Pace) -> None:
        if not unit.is_on_table:
            return
        footing, inches = self.footing(unit), self.allowances(unit)
        footing.may_pass_enemies = pace == "fall-back"
        reached = stride(footing, min(inches.values()))[-1]
        if stations := np.flatnonzero(self.atlas.among(reached)).tolist():
            self.march(footing, Goal(self.atlas.cell(self.random.choice(stations))), pace, inches)

    def _shoot(self, unit: BattleUnit) -> None:
        battle = self.battle
        if self._chance(0.3) and (cards := options.manoeuvres(battle, unit)):
            option = self.random.choice(cards)
            self.take(option.action, option.choose)
        elif aims := options.shots(battle, unit):
            self.take(RollShooting(unit.id, options.best_aims(battle, aims, self._whim)))

    def _charge(self, unit: BattleUnit) -> None:
        targets = options.charge_targets(self.battle, unit) if self._chance(0.6) else []
        if not (targets and self.take(DeclareCharge(unit.id, (self.random.choice(targets).id,)))):
            return
        if unit.is_on_table and self.take(RollFor(unit.id, "charge")):
            self.charge(unit, self.charge_routes(unit))

    def _whim(self, _aim: Aim) -> float:
        return 1 + self.random.random()

    def _chance(self, share: float) -> bool:
        return self.random.random() < share

    def _shuffled(self, things: Sequence[T]) -> list[T]:
        return self.random.sample(things, len(things))
