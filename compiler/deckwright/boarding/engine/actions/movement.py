"""The Movement phase: moves, links and hatchways."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.grid import Point
from deckwright.boarding.documents.unit import FLYERS_MOVE
from deckwright.boarding.engine import log
from deckwright.boarding.engine.actions import placement
from deckwright.boarding.engine.actions.eligibility import (
    acting_unit,
    require_able,
    require_on_table,
)
from deckwright.boarding.engine.actions.placement import Routes
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.clock import Progress
from deckwright.boarding.engine.effects import bonus, effects_on
from deckwright.boarding.engine.errors import MISSION_RULES, Refused
from deckwright.boarding.engine.forces import BattleModel, BattleUnit, model_of
from deckwright.boarding.engine.hatchways import hatchway_rules, set_open
from deckwright.boarding.engine.odds import contest_bonus
from deckwright.boarding.engine.positions import enemies_of, engaged_with
from deckwright.boarding.engine.rolls import make_roll
from deckwright.boarding.engine.statuses import has_state
from deckwright.boarding.engine.triggers import announce, settle
from deckwright.boarding.vocabulary.lookup import feature_named
from deckwright.boarding.vocabulary.modifiers import OperatesEarly
from deckwright.boarding.vocabulary.terrain import Link

OPERATING = "rule-operating-hatchways"


def move_of(battle: Battle, unit: BattleUnit, model: BattleModel) -> int:
    """A model's Move characteristic now. Nothing takes a former flyer's above 9."""
    own = model.profile.move
    if not unit.sheet.has_keyword("fly"):
        return _modified_move(battle, unit, model, own)
    return min(_modified_move(battle, unit, model, min(own, FLYERS_MOVE)), FLYERS_MOVE)


def _modified_move(battle: Battle, unit: BattleUnit, model: BattleModel, own: int) -> int:
    return max(min(own, 1), own + bonus(battle, "move", unit, model))


def require_free_to_move(battle: Battle, unit: BattleUnit, kind: str) -> None:
    if unit.deeds.moved:
        raise Refused("rule-moves", f"`{unit.id}` has already moved in this turn")
    require_able(battle, unit, "move")
    require_able(battle, unit, kind)
    is_engaged = bool(engaged_with(battle, unit))
    if is_engaged != (kind == "fall-back"):
        why = "is engaged, so it can only Fall Back" if is_engaged else "is not engaged"
        raise Refused("rule-moves", f"`{unit.id}` {why}")


@dataclass(frozen=True)
class Move(Action):
    """A Normal, Advance or Fall Back move. An Advance rolls its D6, unless `RollFor` has.

    A unit that a rule has just let move takes that move instead.
    """

    is_reaction: ClassVar[bool] = True  # when it is a free move; otherwise it settles by itself

    unit: str
    routes: Routes
    kind: Literal["normal", "advance", "fall-back"] = "normal"

    def perform(self, battle: Battle) -> None:
        unit = battle.unit(self.unit)
        if unit.id in battle.state.free_moves and self.kind == "normal":
            self._move_freely(battle, unit)
            return
        if not battle.round and unit.sheet.core_ability("scouts"):
            raise Refused("rule-scouts", f"`{unit.id}` has lost Scouts, so it cannot move yet")
        settle(battle)
        acting_unit(battle, self.unit, "movement")
        kind = "advance" if unit.deeds.advanced else self.kind
        require_free_to_move(battle, unit, kind)
        extra = 0
        if kind == "advance":
            roll = unit.deeds.rolls.get(kind) or make_roll(battle, kind, unit)
            extra = max(1, roll.total + bonus(battle, kind, unit))
            settle(battle)
        self._require_reach(battle, unit, extra)
        self._walk(battle, unit)
        unit.deeds.moved = True
        unit.deeds.advanced, unit.deeds.fell_back = kind == "advance", kind == "fall-back"
        announce(battle, "unit-moves", unit)

    def _move_freely(self, battle: Battle, unit: BattleUnit) -> None:
        require_on_table(unit)
        require_able(battle, unit, "move")
        if engaged_with(battle, unit):
            raise Refused("rule-moves", f"`{unit.id}` is engaged")
        inches = battle.state.free_moves.pop(unit.id)
        placement.require_reach(battle, unit, self.routes, inches, "rule-moves")
        self._walk(battle, unit)
        if battle.round:
            announce(battle, "unit-moves", unit)

    def _require_reach(self, battle: Battle, unit: BattleUnit, extra: int) -> None:
        for name, route in self.routes.items():
            model = model_of(unit, name)
            far, inches = placement.inches_moved(battle, model, route), move_of(battle, unit, model)
            if far > inches + extra:
                is_capped = far <= _modified_move(battle, unit, model, model.profile.move) + extra
                reason = placement.too_far(name, far, inches + extra)
                raise Refused("rule-fly" if is_capped else "rule-moves", reason)

    def _walk(self, battle: Battle, unit: BattleUnit) -> None:
        rule = "rule-fly" if unit.sheet.has_keyword("fly") else "rule-moving"
        starts = {model.id: model.base for model in unit.models}
        placement.walk_routes(battle, unit, self.routes, rule)
        if self.kind != "fall-back":
            placement.require_wide_berth(battle, unit, starts, self.routes)
        placement.require_clear(battle, unit, "rule-moves")


@dataclass(frozen=True)
class Cross(Action):
    """Instead of moving, takes a unit through a link, to one point for each model."""

    unit: str
    at: Sequence[Point]

    def perform(self, battle: Battle) -> None:
        unit = acting_unit(battle, self.unit, "movement")
        require_free_to_move(battle, unit, "normal")
        table = battle.table
        ends = [
            feature_named(battle.world, end, bound)
            for term, bound in effects_on(battle, Link, unit)
            for start, end in (term.link, term.link[::-1])[: 1 if term.one_way else 2]
            if table.is_wholly_in(
                unit.bases, table.boxes(feature_named(battle.world, start, bound))
            )
        ]
        if not ends or unit.deeds.advanced:
            raise Refused(MISSION_RULES, f"`{unit.id}` is not wholly within the start of a link")
        placement.set_up(battle, unit, self.at, MISSION_RULES)
        if not any(table.is_wholly_in(unit.bases, table.boxes(end)) for end in ends):
            raise Refused(MISSION_RULES, f"`{unit.id}` would not be wholly within `{ends[0].id}`")
        unit.deeds.moved = True
        announce(battle, "unit-set-up", unit)


@dataclass(frozen=True)
class Operate(Action):
    """Opens a closed hatchway or closes an open one, by its name or its middle.

    It rolls the mission's test, if there is one, and then the operator's and the opponent's dice
    if an enemy is in range and `resisted`. Losing a roll is no refusal: the hatchway stays as it
    is. `early` is before units move.
    """

    unit: str
    hatchway: str | Point
    resisted: bool = True
    early: bool = False

    def perform(self, battle: Battle) -> None:
        progress = Progress.BEFORE_MOVES if self.early else Progress.HATCHWAYS
        unit = acting_unit(battle, self.unit, "movement", progress)
        door = battle.feature(self.hatchway, "hatchway", "wall")
        self._require_timely(battle, unit)
        ours = _toughness_at(battle, [unit], door)
        if ours is None:
            raise Refused(OPERATING, f'`{unit.id}` is not within 1" of the hatchway')
        if engaged_with(battle, unit):
            raise Refused(OPERATING, f"`{unit.id}` is engaged")
        if door in unit.deeds.operated:
            raise Refused(OPERATING, f"`{unit.id}` has already tried this hatchway in this turn")
        unit.deeds.operated |= {door}
        unit.deeds.operated_early |= self.early
        was_open = has_state(battle, door, "open")
        for needed in _tests(battle, unit, door, was_open):
            if battle.dice.roll() < needed:
                battle.state.log.append(log.Failed(unit.id))
                return
        theirs = _toughness_at(battle, enemies_of(battle, unit), door) if self.resisted else None
        if theirs and not battle.dice.roll_off(contest_bonus(ours), contest_bonus(theirs)):
            battle.state.log.append(log.Failed(unit.id))
            return
        set_open(battle, door, not was_open)
        announce(battle, "unit-closes-hatchway" if was_open else "unit-opens-hatchway", unit)

    def _require_timely(self, battle: Battle, unit: BattleUnit) -> None:
        ways = {term.operate_early for term, _ in effects_on(battle, OperatesEarly, unit)}
        if self.early and not ways:
            raise Refused(OPERATING, f"`{unit.id}` can operate a hatchway only after units move")
        if not self.early and unit.deeds.operated_early and "also" not in ways:
            reason = f"`{unit.id}` operated a hatchway before units moved, so it cannot after"
            raise Refused("rule-enhancements", reason)


def _toughness_at(battle: Battle, units: Sequence[BattleUnit], door: Feature) -> int | None:
    """The best Toughness among the models in range of a hatchway; None if there are none."""
    return max(
        (
            max(1, model.profile.toughness + bonus(battle, "toughness", unit, model))
            for unit in units
            for model in unit.models
            if battle.space.in_hatchway_range(model.base, battle.table.doors[door])
        ),
        default=None,
    )


def _tests(battle: Battle, unit: BattleUnit, door: Feature, is_open: bool) -> list[int]:
    """The rolls that the mission asks for, once it is known to allow the attempt."""
    require_able(battle, unit, "operate")
    if door.type == "wall":
        raise Refused(MISSION_RULES, f"`{door.id}` is a wall, not a hatchway")
    rules = hatchway_rules(battle, door, unit)
    for rule in rules:
        if rule.operated_by not in (None, unit.side):
            who = "nobody" if rule.operated_by == "nobody" else f"only the {rule.operated_by}"
            raise Refused(MISSION_RULES, f"{who} can operate this hatchway")
        if rule.stay == ("open" if is_open else "closed"):
            raise Refused(MISSION_RULES, f"this hatchway stays {rule.stay}")
    return [rule.test for rule in rules if rule.test]
