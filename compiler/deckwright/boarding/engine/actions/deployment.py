"""Setting units up: before the battle, from reserve, and by Deep Strike; and returning models."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

from deckwright.boarding.board.geometry.shapes import Shape, is_within
from deckwright.boarding.board.geometry.space import DEEP_STRIKE_RANGE
from deckwright.boarding.board.grid import Point
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.forces import leave_room
from deckwright.boarding.documents.mission import SIDES, Use, other
from deckwright.boarding.engine.abilities import has_ability
from deckwright.boarding.engine.actions.steps import act_in_step
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.casualties import slay
from deckwright.boarding.engine.clock import Progress
from deckwright.boarding.engine.effects import effects_on, has_keyword
from deckwright.boarding.engine.eligibility import reach, require_able, require_on_table
from deckwright.boarding.engine.errors import MISSION_RULES, Refused, Undecided
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.placement import set_up, stand
from deckwright.boarding.engine.positions import (
    all_bases,
    enemies_of,
    engaged_with,
    is_near,
    units_of,
)
from deckwright.boarding.engine.state import Berth
from deckwright.boarding.engine.triggers import announce
from deckwright.boarding.vocabulary.permissions import DeepStrikes

DEEP_STRIKE = "rule-deep-strike"
INFILTRATION_RANGE = 9


@dataclass(frozen=True)
class Deploy(Action):
    """Sets a unit up, with one point for each model: during deployment, or as a reinforcement in
    its own Movement phase, in an entry zone or by Deep Strike. Infiltrators may deploy outside
    the entry zones."""

    unit: str
    at: Sequence[Point]
    deep_strike: bool = False

    def perform(self, battle: Battle) -> None:
        unit = battle.unit(self.unit)
        is_deployment = battle.phase == "deployment"
        rule = "rule-deployment" if is_deployment else "rule-reserves"
        if unit.placed:
            raise Refused(rule, f"`{unit.id}` has already been set up")
        if unit.is_destroyed:
            raise Refused(rule, f"`{unit.id}` waited too long in reserve, and is destroyed")
        if is_deployment and not self.deep_strike:
            self._deploy(battle, unit)
            return
        if battle.phase != "movement" or battle.active != unit.side:
            reason = f"reserves arrive in their own Movement phase, and it is {battle.clock.moment}"
            raise Refused("rule-reserves", reason)
        reach(battle, Progress.REINFORCEMENTS, "rule-battle-round")
        act_in_step(battle)
        if self.deep_strike:
            self._strike(battle, unit)
        else:
            free = list(_free_berths(battle, unit.side, "reserves"))
            set_up(battle, unit, self.at, rule)
            _take(battle, unit, _berth_under(battle, unit, free), rule)
        unit.deeds.moved = unit.deeds.set_up = True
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
        free = list(_free_berths(battle, unit.side, "deployment"))
        set_up(battle, unit, self.at, "rule-deployment")
        berth = _berth_under(battle, unit, free)
        if berth is None and has_ability(battle, unit, "infiltrators"):
            _require_far_from_enemy(battle, unit)
        else:
            _take(battle, unit, berth, "rule-deployment")
        if refused := _needed_elsewhere(battle, unit, berth, free):
            raise refused

    def _strike(self, battle: Battle, unit: BattleUnit) -> None:
        if reason := _why_no_deep_strike(battle, unit):
            raise Refused(DEEP_STRIKE, reason)
        set_up(battle, unit, self.at, DEEP_STRIKE)
        # Asked where it lands, since a rule may forbid it in one region only.
        require_able(battle, unit, "deep-strike")
        gap = deep_strike_gap(battle, unit)
        for enemy in enemies_of(battle, unit):
            if is_near(battle, unit, enemy, gap, straight=True):
                reason = f'`{unit.id}` is not over {gap}" from `{enemy.id}`, measured through walls'
                raise Refused(DEEP_STRIKE, reason)
        unit.deeds.deep_struck = True


@dataclass(frozen=True)
class BringBack(Action):
    """Returns destroyed models that a rule has just allowed, one to each point and unhurt.

    By default they are the unit's last on the datasheet.
    """

    is_reaction: ClassVar[bool] = True

    unit: str
    at: Sequence[Point]
    models: Sequence[str] = ()

    def perform(self, battle: Battle) -> None:
        unit, count = battle.unit(self.unit), len(self.at)
        require_on_table(unit)
        if not 0 < count <= battle.state.free_returns.pop(unit.id, 0):
            raise Refused(
                MISSION_RULES, f"no rule has just given `{unit.id}` that many models back"
            )
        most = battle.kit.ruleset.models_returned_a_round
        unit.returned_in += (battle.round,) * count
        if most and unit.returned_in.count(battle.round) > most:
            reason = f"`{unit.id}` can get no more than {most} of its models back in a battle round"
            raise Refused("rule-returned-models", reason)
        living = {model.id for model in unit.models}
        lost = {model.id: model for model in unit.muster.models if model.id not in living}
        names = list(dict.fromkeys(self.models)) or list(lost)[-count:]
        if len(names) != count or not lost.keys() >= set(names):
            raise Undecided(f"each place needs a destroyed model of `{unit.id}`")
        before = engaged_with(battle, unit)
        stand(battle, unit, [lost[name] for name in names], self.at)
        for enemy in engaged_with(battle, unit):
            if enemy not in before:
                reason = f"`{unit.id}` would come into Engagement Range of `{enemy.id}`"
                raise Refused("rule-returned-models", reason)


def next_to_deploy(battle: Battle) -> Side | None:
    """None once deployment may end."""
    last = battle.state.last_deployer
    sides = (other(last), last) if battle.phase == "deployment" else ()
    return next((side for side in sides if _still_to_fill(battle, side)), None)


def berths(battle: Battle, unit: BattleUnit) -> list[Berth]:
    """Those that a unit in reserve could take now, if it fits."""
    if unit.placed or unit.is_destroyed:
        return []
    if battle.phase != "deployment":
        return (
            list(_free_berths(battle, unit.side, "reserves")) if _may_arrive(battle, unit) else []
        )
    free = list(_free_berths(battle, unit.side, "deployment"))
    suited = (berth for berth in free if _suits(battle, berth, unit))
    return [berth for berth in suited if not _needed_elsewhere(battle, unit, berth, free)]


def may_deep_strike(battle: Battle, unit: BattleUnit) -> bool:
    is_waiting = not (unit.placed or unit.is_destroyed)
    return is_waiting and _may_arrive(battle, unit) and not _why_no_deep_strike(battle, unit)


def deep_strike_gap(battle: Battle, unit: BattleUnit) -> int:
    """How far from every enemy the unit must arrive, in inches."""
    gaps = (term.deep_strike_beyond.inches for term, _ in effects_on(battle, DeepStrikes, unit))
    return min(gaps, default=DEEP_STRIKE_RANGE)


def destroy_latecomers(battle: Battle) -> None:
    """As a round ends: all reserves after the last, and Deep Strikers after their own last."""
    rounds = battle.kit.ruleset.deep_strike.rounds
    for unit in battle.units.values():
        is_late = bool(rounds and rounds.high == battle.round) and _is_waiting(battle, unit)
        if not unit.placed and (is_late or battle.round == battle.kit.rounds):
            for model in unit.models:
                slay(battle, unit, model, "reserves")


def _may_arrive(battle: Battle, unit: BattleUnit) -> bool:
    is_its_phase = battle.phase == "movement" and battle.active == unit.side
    return is_its_phase and battle.clock.progress <= Progress.REINFORCEMENTS


def _why_no_deep_strike(battle: Battle, unit: BattleUnit) -> str | None:
    rules = battle.kit.ruleset.deep_strike
    if not has_ability(battle, unit, "deep-strike"):
        return f"`{unit.id}` does not have Deep Strike"
    is_exempt = any(term.any_round for term, _ in effects_on(battle, DeepStrikes, unit))
    if rules.rounds and not (rules.rounds.has(battle.round) or is_exempt):
        return f"units arrive by Deep Strike only in rounds {rules.rounds}"
    if sum(one.deeds.deep_struck for one in units_of(battle, unit.side)) == rules.units_a_round:
        return f"no more of the {unit.side}'s units can arrive by Deep Strike in this round"
    return None


def _is_waiting(battle: Battle, unit: BattleUnit) -> bool:
    """For a Deep Strike."""
    return not unit.placed and has_ability(battle, unit, "deep-strike")


def _too_many_waiting(battle: Battle, side: Side) -> int:
    """How many units with Deep Strike must be deployed all the same."""
    units = units_of(battle, side)
    if not battle.kit.ruleset.deep_strike.half_at_most:
        return 0
    return max(0, sum(_is_waiting(battle, unit) for unit in units) - len(units) // 2)


def _berth_under(battle: Battle, unit: BattleUnit, free: Iterable[Berth]) -> Berth | None:
    suited = (berth for berth in free if _suits(battle, berth, unit))
    return next((one for one in suited if battle.table.is_wholly_in(unit.bases, one.boxes)), None)


def _take(battle: Battle, unit: BattleUnit, berth: Berth | None, rule: str) -> None:
    if berth is None:
        raise Refused(rule, f"`{unit.id}` is not wholly within an empty entry zone that it may use")
    battle.state.filled.append(berth)


def _require_far_from_enemy(battle: Battle, unit: BattleUnit) -> None:
    mission, table = battle.kit.mission, battle.table
    side = other(unit.side)
    regions = mission.entry_regions(side, underdog=battle.kit.underdog == side) if mission else []
    shapes: dict[str, Sequence[Shape]] = {
        **{enemy.id: enemy.bases for enemy in enemies_of(battle, unit)},
        **{name: table.boxes(table.named[name]) for name in regions},
    }
    for name, some in shapes.items():
        pairs = product(unit.bases, some)
        if any(battle.space.within(base, shape, INFILTRATION_RANGE) for base, shape in pairs):
            reason = f'`{unit.id}` is in no entry zone of its own, and not over 9" from `{name}`'
            raise Refused("rule-core-abilities", reason)


def _needed_elsewhere(
    battle: Battle, unit: BattleUnit, taken: Berth | None, free: list[Berth]
) -> Refused | None:
    """A unit cannot take a place if that leaves a region unheld, or too many units waiting."""
    if taken and taken.garrison:
        return None
    others = [one for one in units_of(battle, unit.side) if not one.placed and one is not unit]
    for berth in free:
        if berth.garrison and _suits(battle, berth, unit):
            places = [one for one in free if one.garrison and one.keyword == berth.keyword]
            if sum(_suits(battle, berth, one) for one in others) < len(places):
                return Refused("rule-deployment", f"`{unit.id}` must start in `{berth.region}`")
    could_instead = taken and any(_is_waiting(battle, one) and _fits(taken, one) for one in others)
    if could_instead and not has_ability(battle, unit, "deep-strike"):
        zones_left = sum(not berth.garrison for berth in free) - 1
        if _too_many_waiting(battle, unit.side) > zones_left:
            reason = f"over half of the {unit.side}'s units would wait to arrive by Deep Strike"
            return Refused(DEEP_STRIKE, reason)
    return None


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
        suited = [unit for unit in reserves if _suits(battle, berth, unit) and _fits(berth, unit)]
        if not berth.garrison and not _too_many_waiting(battle, side):
            suited = [unit for unit in suited if not _is_waiting(battle, unit)]
        if suited:
            return berth
    return None


def _fits(berth: Berth, unit: BattleUnit) -> bool:
    """Whether its bases leave enough floor that a player can be made to find them places."""
    floor = sum(box.width * box.height for box in berth.boxes)
    return leave_room((model.base.radius for model in unit.models), floor)


def _suits(battle: Battle, berth: Berth, unit: BattleUnit) -> bool:
    return berth.keyword is None or has_keyword(battle, unit, berth.keyword)


def _free_berths(battle: Battle, side: Side, use: Use) -> Iterator[Berth]:
    mission, table = battle.kit.mission, battle.table
    if mission is None:
        return
    every = [
        Berth(side, table.boxes(table.named[one.region]), (index, n), one.keyword, one.region)
        for index, one in enumerate(mission.must_start if use == "deployment" else ())
        if one.side == side
        for n in range(one.units)
    ]
    bases = all_bases(battle).values()
    for name in mission.entry_regions(side, use, underdog=battle.kit.underdog == side):
        for box in table.boxes(table.named[name]):
            if not any(is_within(base, [box]) for base in bases):
                every.append(Berth(side, (box,), region=name))
    yield from (berth for berth in every if berth not in battle.state.filled)
