"""Setting units up: before the battle, from reserve, and by Deep Strike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deckwright.boarding.board.geometry.shapes import is_within
from deckwright.boarding.board.grid import Point
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, Use, other
from deckwright.boarding.engine.actions.eligibility import reach, require_able
from deckwright.boarding.engine.actions.placement import set_up
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.clock import Progress
from deckwright.boarding.engine.effects import has_ability, has_keyword
from deckwright.boarding.engine.errors import Refused
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.positions import all_bases, enemies_of, units_of
from deckwright.boarding.engine.state import Berth
from deckwright.boarding.engine.triggers import announce


@dataclass(frozen=True)
class Deploy(Action):
    """Sets a unit up, with one point for each model: during deployment, or as a reinforcement in
    its own Movement phase, in an entry zone or by Deep Strike."""

    unit: str
    at: Sequence[Point]
    deep_strike: bool = False

    def perform(self, battle: Battle) -> None:
        unit = battle.unit(self.unit)
        is_deployment = battle.phase == "deployment"
        rule = "rule-deployment" if is_deployment else "rule-reserves"
        if unit.placed:
            raise Refused(rule, f"`{unit.id}` has already been set up")
        if is_deployment and not self.deep_strike:
            self._deploy(battle, unit)
            return
        if battle.phase != "movement" or battle.active != unit.side:
            reason = f"reserves arrive in their own Movement phase, and it is {battle.clock.moment}"
            raise Refused("rule-reserves", reason)
        reach(battle, Progress.REINFORCEMENTS, "rule-battle-round")
        if self.deep_strike:
            self._strike(battle, unit)
        else:
            self._take_a_berth(
                battle, unit, list(_free_berths(battle, unit.side, "reserves")), rule
            )
        unit.deeds.moved = True
        announce(battle, "unit-set-up", unit)

    def _deploy(self, battle: Battle, unit: BattleUnit) -> None:
        state = battle.state
        if state.last_deployer == unit.side and _still_to_fill(battle, other(unit.side)):
            raise Refused(
                "rule-deployment", f"it is the {other(unit.side)}'s turn to set up a unit"
            )
        state.last_deployer = unit.side
        if battle.kit.mission is None:
            set_up(battle, unit, self.at, "rule-deployment")
            return
        berths = list(_free_berths(battle, unit.side, "deployment"))
        self._take_a_berth(battle, unit, berths, "rule-deployment")
        if not state.filled[-1].garrison:
            _require_spared(battle, unit, berths)

    def _take_a_berth(self, battle: Battle, unit: BattleUnit, free: list[Berth], rule: str) -> None:
        set_up(battle, unit, self.at, rule)
        for berth in free:
            if _suits(battle, berth, unit) and battle.table.is_wholly_in(unit.bases, berth.boxes):
                battle.state.filled.append(berth)
                return
        raise Refused(rule, f"`{unit.id}` is not wholly within an empty entry zone that it may use")

    def _strike(self, battle: Battle, unit: BattleUnit) -> None:
        if not has_ability(battle, unit, "deep-strike"):
            raise Refused("rule-deep-strike", f"`{unit.id}` does not have Deep Strike")
        set_up(battle, unit, self.at, "rule-deep-strike")
        # Asked where it lands, since a rule may forbid it in one region only.
        require_able(battle, unit, "deep-strike")
        for enemy in enemies_of(battle, unit):
            if not all(battle.space.may_deep_strike(base, enemy.bases) for base in unit.bases):
                reason = f'`{unit.id}` is not over 9" from `{enemy.id}`, measured through walls'
                raise Refused("rule-deep-strike", reason)


def _require_spared(battle: Battle, unit: BattleUnit, berths: list[Berth]) -> None:
    """A unit cannot go to an entry zone if that leaves too few for a region that must be held."""
    for berth in berths:
        if berth.garrison and _suits(battle, berth, unit):
            places = [one for one in berths if one.garrison and one.keyword == berth.keyword]
            others = [one for one in units_of(battle, unit.side) if not one.placed]
            if sum(_suits(battle, berth, one) for one in others) < len(places):
                raise Refused("rule-deployment", f"`{unit.id}` must start in `{berth.region}`")


def require_deployed(battle: Battle) -> None:
    for side in SIDES:
        if berth := _still_to_fill(battle, side):
            raise Refused(
                "rule-deployment", f"the {side} must still set up a unit in `{berth.region}`"
            )


def _still_to_fill(battle: Battle, side: Side) -> Berth | None:
    """A berth that a unit in reserve must take. One with Deep Strike may leave a zone empty."""
    reserves = [unit for unit in units_of(battle, side) if not unit.placed]
    for berth in _free_berths(battle, side, "deployment"):
        if berth.garrison:
            if any(_suits(battle, berth, unit) for unit in reserves):
                return berth
        elif any(not has_ability(battle, unit, "deep-strike") for unit in reserves):
            return berth
    return None


def _suits(battle: Battle, berth: Berth, unit: BattleUnit) -> bool:
    return berth.keyword is None or has_keyword(battle, unit, berth.keyword)


def _free_berths(battle: Battle, side: Side, use: Use) -> Iterator[Berth]:
    mission, table = battle.kit.mission, battle.table
    if mission is None:
        return
    berths = [
        Berth(side, table.boxes(table.named[one.region]), (index, n), one.keyword, one.region)
        for index, one in enumerate(mission.must_start if use == "deployment" else ())
        if one.side == side
        for n in range(one.units)
    ]
    bases = all_bases(battle).values()
    for name in mission.entry_regions(side, use, underdog=battle.kit.underdog == side):
        for box in table.boxes(table.named[name]):
            if not any(is_within(base, [box]) for base in bases):
                berths.append(Berth(side, (box,), region=name))
    yield from (berth for berth in berths if berth not in battle.state.filled)
