"""Operating a hatchway."""

from dataclasses import dataclass

from deckwright.boarding.board.grid import Point
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.clock import Progress
from deckwright.boarding.engine.eligibility import acting_unit
from deckwright.boarding.engine.operation import attempt, require_operable


@dataclass(frozen=True)
class Operate(Action):
    """Opens a closed hatchway or closes an open one, by its name or its middle.

    It rolls the mission's test, if there is one, and then the operator's and the opponent's dice
    if an enemy resists: by default one in range does, unless `resisted` is false. Losing a roll is
    no refusal: the hatchway stays as it is. `early` is before units move.
    """

    unit: str
    hatchway: str | Point
    resisted: bool = True
    early: bool = False

    def perform(self, battle: Battle) -> None:
        progress = Progress.BEFORE_MOVES if self.early else Progress.HATCHWAYS
        unit = acting_unit(battle, self.unit, "movement", progress)
        door = battle.feature(self.hatchway, "hatchway", "wall")
        tests = require_operable(battle, unit, door, early=self.early)
        unit.deeds.operated_early |= self.early
        attempt(battle, unit, door, tests, resisted=self.resisted)
