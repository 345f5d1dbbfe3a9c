"""The Movement phase: moves and links."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from deckwright.boarding.board.grid import Point
from deckwright.boarding.documents.unit import FLYERS_MOVE
from deckwright.boarding.engine.actions import placement
from deckwright.boarding.engine.actions.eligibility import (
    acting_unit,
    require_able,
    require_on_table,
)
from deckwright.boarding.engine.actions.placement import Routes
from deckwright.boarding.engine.attack_rules import Needs
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.casualties import lose_model
from deckwright.boarding.engine.decisions import makes_newer_roll
from deckwright.boarding.engine.effects import bonus, effects_on
from deckwright.boarding.engine.errors import MISSION_RULES, Refused
from deckwright.boarding.engine.forces import BattleModel, BattleUnit, model_of
from deckwright.boarding.engine.positions import enemies_of, engaged_with
from deckwright.boarding.engine.reactions import roll_test
from deckwright.boarding.engine.rolls import make_roll
from deckwright.boarding.engine.triggers import announce, settle
from deckwright.boarding.vocabulary.lookup import feature_named
from deckwright.boarding.vocabulary.terrain import Link

_ESCAPES = Needs(3)


def move_of(battle: Battle, unit: BattleUnit, model: BattleModel) -> int:
    """A model's Move characteristic now. A former flyer's is 9 at most, and nothing raises it."""
    own, most = model.profile.move, battle.kit.ruleset.most_move
    if unit.sheet.has_keyword("fly"):
        most = min(most or own, own, FLYERS_MOVE)
    if most is None:
        return _modified_move(battle, unit, model, own)
    return min(_modified_move(battle, unit, model, min(own, most)), most)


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

    A Battle-shocked unit that Falls Back then rolls its Desperate Escape tests. A unit that a rule
    has just let move takes that move instead.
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
        if unit.deeds.fell_back and unit.shocked:
            _escape(battle, unit)
        if unit.models:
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
                raise Refused(
                    "rule-fly" if is_capped and unit.sheet.has_keyword("fly") else "rule-moves",
                    reason,
                )

    def _walk(self, battle: Battle, unit: BattleUnit) -> None:
        rule = "rule-fly" if unit.sheet.has_keyword("fly") else "rule-moving"
        starts = {model.id: model.base for model in unit.models}
        placement.walk_routes(battle, unit, self.routes, rule)
        if self.kind != "fall-back":
            placement.require_wide_berth(
                battle, enemies_of(battle, unit), starts, self.routes, "rule-moves"
            )
        placement.require_clear(battle, unit, "rule-moves")


def _escape(battle: Battle, unit: BattleUnit) -> None:
    """Unless `RollFor` has just made such a test, which leaves them to the script."""
    what = f"the Desperate Escape of `{unit.id}`"
    if "desperate-escape" in unit.deeds.rolls or not makes_newer_roll(battle, "rule-moves", what):
        return
    loss = unit.models[-1].profile.wounds

    def worth(face: int) -> float:
        return -loss * (face < _ESCAPES.success)

    faces = [roll_test(battle, unit, "desperate-escape", _ESCAPES, worth) for _ in unit.models]
    for face in faces:
        if face < _ESCAPES.success and unit.models:
            lose_model(battle, unit, "desperate-escape")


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
        unit.deeds.moved = unit.deeds.set_up = True
        announce(battle, "unit-set-up", unit)
