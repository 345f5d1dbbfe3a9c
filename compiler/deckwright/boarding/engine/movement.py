"""The Movement phase: moves, links and hatchways."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from deckwright.boarding.board.grid import Point
from deckwright.boarding.documents.unit import FLYERS_MOVE
from deckwright.boarding.engine import placing
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.errors import MISSION_RULES, Refused
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.odds import contest_bonus
from deckwright.boarding.engine.placing import Routes
from deckwright.boarding.engine.state import Progress
from deckwright.boarding.engine.table import Feature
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
    return max(min(own, 1), own + battle.bonus("move", unit, model))


def require_free_to_move(battle: Battle, unit: BattleUnit, kind: str) -> None:
    if "moved" in unit.done:
        raise Refused("rule-moves", f"`{unit.id}` has already moved in this turn")
    battle.require_able(unit, "move")
    battle.require_able(unit, kind)
    is_engaged = bool(battle.engaged_with(unit))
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
        if unit in battle.state.free_moves and self.kind == "normal":
            self._move_freely(battle, unit)
            return
        if not battle.round and unit.sheet.core_ability("scouts"):
            raise Refused("rule-scouts", f"`{unit.id}` has lost Scouts, so it cannot move yet")
        battle.settle()
        battle.acting_unit(self.unit, "movement")
        kind = "advance" if "advanced" in unit.done else self.kind
        require_free_to_move(battle, unit, kind)
        extra = 0
        if kind == "advance":
            roll = unit.rolls.get(kind) or battle.roll(kind, unit)
            extra = max(1, roll.total + battle.bonus(kind, unit))
            battle.settle()
        self._require_reach(battle, unit, extra)
        self._walk(battle, unit)
        unit.done += ["moved", {"advance": "advanced", "fall-back": "fell-back"}.get(kind, kind)]
        battle.announce("unit-moves", unit)

    def _move_freely(self, battle: Battle, unit: BattleUnit) -> None:
        battle.require_on_table(unit)
        battle.require_able(unit, "move")
        if battle.engaged_with(unit):
            raise Refused("rule-moves", f"`{unit.id}` is engaged")
        inches = battle.state.free_moves.pop(unit)
        placing.require_reach(battle, unit, self.routes, inches, "rule-moves")
        self._walk(battle, unit)
        if battle.round:
            battle.announce("unit-moves", unit)

    def _require_reach(self, battle: Battle, unit: BattleUnit, extra: int) -> None:
        for name, route in self.routes.items():
            model = placing.model_of(unit, name)
            far, inches = placing.inches_moved(battle, model, route), move_of(battle, unit, model)
            if far > inches + extra:
                is_capped = far <= _modified_move(battle, unit, model, model.profile.move) + extra
                reason = placing.too_far(name, far, inches + extra)
                raise Refused("rule-fly" if is_capped else "rule-moves", reason)

    def _walk(self, battle: Battle, unit: BattleUnit) -> None:
        rule = "rule-fly" if unit.sheet.has_keyword("fly") else "rule-moving"
        starts = {model.id: model.base for model in unit.models}
        placing.walk_routes(battle, unit, self.routes, rule)
        if self.kind != "fall-back":
            placing.require_wide_berth(battle, unit, starts, self.routes)
        placing.require_clear(battle, unit, "rule-moves")


@dataclass(frozen=True)
class Cross(Action):
    """Instead of moving, takes a unit through a link, to one point for each model."""

    unit: str
    at: Sequence[Point]

    def perform(self, battle: Battle) -> None:
        unit = battle.acting_unit(self.unit, "movement")
        require_free_to_move(battle, unit, "normal")
        table = battle.table
        ends = [
            battle.thing(end, bound)
            for term, bound in battle.effects(Link, unit)
            for start, end in (term.link, term.link[::-1])[: 1 if term.one_way else 2]
            if table.is_wholly_in(unit, table.boxes(battle.thing(start, bound)))
        ]
        if not ends or "advanced" in unit.done:
            raise Refused(MISSION_RULES, f"`{unit.id}` is not wholly within the start of a link")
        placing.set_up(battle, unit, self.at, MISSION_RULES)
        if not any(table.is_wholly_in(unit, table.boxes(end)) for end in ends):
            raise Refused(MISSION_RULES, f"`{unit.id}` would not be wholly within `{ends[0].id}`")
        unit.done.append("moved")
        battle.announce("unit-set-up", unit)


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
        step = Progress.BEFORE_MOVES if self.early else Progress.HATCHWAYS
        unit = battle.acting_unit(self.unit, "movement", step)
        door = battle.feature(self.hatchway, "hatchway", "wall")
        self._require_timely(battle, unit)
        ours = _toughness_at(battle, [unit], door)
        if ours is None:
            raise Refused(OPERATING, f'`{unit.id}` is not within 1" of the hatchway')
        if battle.engaged_with(unit):
            raise Refused(OPERATING, f"`{unit.id}` is engaged")
        if f"operated {door.id}" in unit.done:
            raise Refused(OPERATING, f"`{unit.id}` has already tried this hatchway in this turn")
        unit.done += [f"operated {door.id}"] + ["operated-early"] * self.early
        was_open = battle.has_state(door, "open")
        for needed in _tests(battle, unit, door, was_open):
            if battle.dice.roll() < needed:
                battle.note("fails", unit)
                return
        theirs = _toughness_at(battle, battle.enemies_of(unit), door) if self.resisted else None
        if theirs and not battle.dice.roll_off(contest_bonus(ours), contest_bonus(theirs)):
            battle.note("fails", unit)
            return
        battle.set_open(door, not was_open)
        battle.announce("unit-closes-hatchway" if was_open else "unit-opens-hatchway", unit)

    def _require_timely(self, battle: Battle, unit: BattleUnit) -> None:
        ways = {term.operate_early for term, _ in battle.effects(OperatesEarly, unit)}
        if self.early and not ways:
            raise Refused(OPERATING, f"`{unit.id}` can operate a hatchway only after units move")
        if not self.early and "operated-early" in unit.done and "also" not in ways:
            reason = f"`{unit.id}` operated a hatchway before units moved, so it cannot after"
            raise Refused("rule-enhancements", reason)


def _toughness_at(battle: Battle, units: Sequence[BattleUnit], door: Feature) -> int | None:
    """The best Toughness among the models in range of a hatchway; None if there are none."""
    return max(
        (
            max(1, model.profile.toughness + battle.bonus("toughness", unit, model))
            for unit in units
            for model in unit.models
            if battle.space.in_hatchway_range(model.base, battle.table.doors[door])
        ),
        default=None,
    )


def _tests(battle: Battle, unit: BattleUnit, door: Feature, is_open: bool) -> list[int]:
    """The rolls that the mission asks for, once it is known to allow the attempt."""
    battle.require_able(unit, "operate")
    if door.type == "wall":
        raise Refused(MISSION_RULES, f"`{door.id}` is a wall, not a hatchway")
    rules = battle.hatchway_rules(door, unit)
    for rule in rules:
        if rule.operated_by not in (None, unit.side):
            who = "nobody" if rule.operated_by == "nobody" else f"only the {rule.operated_by}"
            raise Refused(MISSION_RULES, f"{who} can operate this hatchway")
        if rule.stay == ("open" if is_open else "closed"):
            raise Refused(MISSION_RULES, f"this hatchway stays {rule.stay}")
    return [rule.test for rule in rules if rule.test]
