"""The Movement phase: moves and links."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.geometry.space import ENGAGEMENT_RANGE
from deckwright.boarding.board.grid import Point
from deckwright.boarding.engine import log, placement
from deckwright.boarding.engine.abilities import modified_move, move_of
from deckwright.boarding.engine.approaches import Approach
from deckwright.boarding.engine.attack_rules import Needs
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.casualties import lose_model
from deckwright.boarding.engine.decisions import makes_newer_roll
from deckwright.boarding.engine.effects import (
    adjusted,
    bonus,
    effects_on,
    is_forbidden,
    passes_freely,
)
from deckwright.boarding.engine.eligibility import acting_unit, require_able, require_on_table
from deckwright.boarding.engine.errors import MISSION_RULES, Refused
from deckwright.boarding.engine.forces import BattleUnit, model_of
from deckwright.boarding.engine.hatchways import are_opposite
from deckwright.boarding.engine.placement import Routes
from deckwright.boarding.engine.positions import BASE_CONTACT, enemies_of, engaged_with
from deckwright.boarding.engine.reactions import pick_unit, roll_test
from deckwright.boarding.engine.rolls import make_roll
from deckwright.boarding.engine.triggers import announce, mention, settle
from deckwright.boarding.vocabulary.characteristics import Fix, MustEscape
from deckwright.boarding.vocabulary.lookup import feature_named
from deckwright.boarding.vocabulary.terrain import Link
from deckwright.boarding.vocabulary.world import MoveTerms

ESCAPES_ON = 3
_ENDINGS = {
    "normal": "unit-ends-normal-move",
    "advance": "unit-advances",
    "fall-back": "unit-falls-back",
}


def pick_to_move(battle: Battle, unit: BattleUnit, kind: str) -> bool:
    """False if what answers the pick stops the unit."""
    require_free_to_move(battle, unit, kind)
    pick_unit(battle, unit, "move")
    if kind == "fall-back":
        pick_unit(battle, unit, "fall-back")
    is_stopped = is_forbidden(battle, unit, "move") or is_forbidden(battle, unit, kind)
    if is_stopped or not unit.is_on_table:
        battle.state.log.append(log.Failed(unit.id))
    return unit.is_on_table and not is_stopped


def advance_of(battle: Battle, unit: BattleUnit) -> int:
    """In inches. It makes the roll, unless that has been made or a rule does without it."""
    is_fixed = effects_on(battle, Fix, unit, where=lambda term: term.fix == "advance")
    if not (is_fixed or "advance" in unit.deeds.rolls):
        make_roll(battle, "advance", unit)
    roll = unit.deeds.rolls.get("advance")
    return max(1, adjusted(battle, "advance", roll.total if roll else 0, unit))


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
        terms = battle.state.move_terms.get(unit.id, MoveTerms())
        is_its_kind = self.kind == "normal" or (self.kind == "advance" and terms.is_advance)
        if unit.id in battle.state.free_moves and is_its_kind:
            self._move_freely(battle, unit, terms)
            return
        if not battle.round and unit.sheet.core_ability("scouts"):
            raise Refused("rule-scouts", f"`{unit.id}` has lost Scouts, so it cannot move yet")
        settle(battle)
        acting_unit(battle, self.unit, "movement")
        kind = "advance" if unit.deeds.advanced else self.kind
        if not pick_to_move(battle, unit, kind):
            return
        extra = 0
        if kind == "advance":
            extra = advance_of(battle, unit)
            settle(battle)
        self._require_reach(battle, unit, extra)
        self._walk(battle, unit, kind)
        unit.deeds.moved = True
        unit.deeds.advanced, unit.deeds.fell_back = kind == "advance", kind == "fall-back"
        if unit.deeds.fell_back and (unit.shocked or effects_on(battle, MustEscape, unit)):
            _escape(battle, unit)
        _announce_move(battle, unit, kind)

    def _move_freely(self, battle: Battle, unit: BattleUnit, terms: MoveTerms) -> None:
        require_on_table(unit)
        require_able(battle, unit, "move")
        if engaged_with(battle, unit):
            raise Refused("rule-moves", f"`{unit.id}` is engaged")
        kind, inches = _kind_of(terms), battle.state.free_moves.pop(unit.id)
        if terms.is_advance:
            require_able(battle, unit, kind)
            inches += advance_of(battle, unit)
            unit.deeds.advanced = True
        before = battle.copy() if terms.towards else None
        self._walk_on_terms(battle, unit, inches, terms)
        if before:
            _require_closest(before, unit, inches, terms)
        if battle.round and kind != "special":
            _announce_move(battle, unit, kind)

    def _walk_on_terms(
        self, battle: Battle, unit: BattleUnit, inches: int, terms: MoveTerms
    ) -> None:
        starts = unit.bases
        placement.require_reach(battle, unit, self.routes, inches, "rule-moves")
        self._walk(battle, unit, _kind_of(terms), terms.into)
        pairs = zip(starts, unit.bases, strict=True)
        if terms.through and not any(are_opposite(battle, terms.through, *pair) for pair in pairs):
            raise Refused(MISSION_RULES, f"no model of `{unit.id}` would end beyond the hatchway")

    def _require_reach(self, battle: Battle, unit: BattleUnit, extra: int) -> None:
        for name, route in self.routes.items():
            model = model_of(unit, name)
            far, inches = placement.inches_moved(battle, model, route), move_of(battle, unit, model)
            if far > inches + extra:
                is_capped = far <= modified_move(battle, unit, model, model.profile.move) + extra
                reason = placement.too_far(name, far, inches + extra)
                raise Refused(
                    "rule-fly" if is_capped and unit.sheet.has_keyword("fly") else "rule-moves",
                    reason,
                )

    def _walk(self, battle: Battle, unit: BattleUnit, kind: str, into: Sequence[str] = ()) -> None:
        rule = "rule-fly" if unit.sheet.has_keyword("fly") else "rule-moving"
        starts = {model.id: model.base for model in unit.models}
        placement.walk_routes(battle, unit, self.routes, kind, rule)
        if kind != "fall-back":
            others = [enemy for enemy in enemies_of(battle, unit) if enemy.id not in into]
            placement.require_wide_berth(
                battle, unit, others, starts, self.routes, kind, "rule-moves"
            )
        placement.require_clear(battle, unit, "rule-moves", into)


def _announce_move(battle: Battle, unit: BattleUnit, kind: str) -> None:
    if unit.models:
        announce(battle, "unit-moves", unit)
    if unit.models:
        mention(battle, _ENDINGS[kind], unit)


def _kind_of(terms: MoveTerms) -> str:
    return "advance" if terms.is_advance else "special" if terms.into else "normal"


def closest_move(battle: Battle, unit: BattleUnit) -> Routes | None:
    """The best that is found, for a unit that a rule has just let move towards others."""
    inches, terms = battle.state.free_moves[unit.id], battle.state.move_terms[unit.id]
    moves = _moves_towards(battle, unit, inches, terms)
    return min(moves, key=lambda move: move[0], default=(0, None))[1]


def _require_closest(before: Battle, moved: BattleUnit, inches: int, terms: MoveTerms) -> None:
    """Only a closer move, which the referee has tried, is a reason to refuse one."""
    unit = before.units[moved.id]
    now = _gap(before, moved, terms) - BASE_CONTACT
    if now <= max(_gap(before, unit, terms) - inches, 0 if terms.into else ENGAGEMENT_RANGE):
        return
    moves = _moves_towards(before, unit, inches, terms)
    gap, routes = min(moves, key=lambda move: move[0], default=(now, {}))
    if gap < now:
        reason = f"`{unit.id}` must end that move as close as it can"
        raise Refused(MISSION_RULES, f"{reason}, as with {placement.in_words(routes)}")


def _moves_towards(
    battle: Battle, unit: BattleUnit, inches: int, terms: MoveTerms
) -> Iterator[tuple[float, Routes]]:
    """Legal moves, each with the gap that it leaves."""
    goals = _goals(battle, terms)
    if not goals:
        return
    shunned = [enemy for enemy in enemies_of(battle, unit) if enemy.id not in terms.into]
    short_by = 0 if set(terms.into) & set(terms.towards) else ENGAGEMENT_RANGE
    best = max(_gap(battle, unit, terms) - inches, short_by) + BASE_CONTACT / 2
    for routes in Approach(battle, unit, _kind_of(terms), inches, goals, shunned, short_by).moves():
        trial = battle.copy()
        try:
            Move(unit.id, routes)._walk_on_terms(trial, trial.units[unit.id], inches, terms)
        except Refused:
            continue
        gap = _gap(trial, trial.units[unit.id], terms)
        yield gap, routes
        if gap <= best:
            return


def _goals(battle: Battle, terms: MoveTerms) -> list[Disc]:
    return [base for name in terms.towards for base in battle.units[name].bases]


def _gap(battle: Battle, unit: BattleUnit, terms: MoveTerms) -> float:
    goals = _goals(battle, terms)
    return min(battle.space.closest(base, goals)[0] for base in unit.bases)


def _escape(battle: Battle, unit: BattleUnit) -> None:
    """Unless `RollFor` has just made such a test, which leaves them to the script."""
    what = f"the Desperate Escape of `{unit.id}`"
    if "desperate-escape" in unit.deeds.rolls or not makes_newer_roll(battle, "rule-moves", what):
        return
    loss = unit.models[-1].profile.wounds
    needs = Needs(ESCAPES_ON - bonus(battle, "desperate-escape", unit))

    def worth(face: int) -> float:
        return -loss * (face < needs.success)

    at_risk = [
        one for one in unit.models if not passes_freely(battle, unit, "desperate-escape", one)
    ]
    faces = [roll_test(battle, unit, "desperate-escape", needs, worth) for _ in at_risk]
    for face in faces:
        if face < needs.success and unit.models:
            lose_model(battle, unit, "desperate-escape")


@dataclass(frozen=True)
class Cross(Action):
    """Instead of moving, takes a unit through a link, to one point for each model."""

    unit: str
    at: Sequence[Point]

    def perform(self, battle: Battle) -> None:
        unit = acting_unit(battle, self.unit, "movement")
        require_free_to_move(battle, unit, "normal")
        unit.deeds.note("picked-to-move")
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
