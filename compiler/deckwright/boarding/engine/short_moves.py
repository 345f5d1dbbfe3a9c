"""Piling in and consolidating: how far, and where a unit may end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.geometry.space import (
    ENGAGEMENT_RANGE,
    ENGAGEMENT_RANGE_THROUGH_HATCHWAY,
)
from deckwright.boarding.engine import placement
from deckwright.boarding.engine.approaches import Approach
from deckwright.boarding.engine.effects import effects_on, is_forbidden
from deckwright.boarding.engine.errors import MISSION_RULES, Refused
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.markers import in_range
from deckwright.boarding.engine.placement import Routes
from deckwright.boarding.engine.positions import (
    distance,
    enemies_of,
    engaged_models,
    engaged_with,
    model_sees,
    sees,
)
from deckwright.boarding.engine.targeting import FIGHTING
from deckwright.boarding.vocabulary.permissions import ShortMoves

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle

SHORT_MOVE = 3  # a pile-in or a consolidation


def short_move_of(battle: Battle, unit: BattleUnit, kind: str) -> int:
    """In inches, on the worst of dice."""
    reaches = (term.up_to for term in _terms(battle, unit, kind) if term.up_to)
    return max((reach.dice + reach.plus for reach in reaches), default=SHORT_MOVE)


def make_short_move(battle: Battle, unit: BattleUnit, routes: Routes, kind: str) -> None:
    """The unit ends engaged; each model that moves, nearer to its closest enemy."""
    if any(routes.values()) and is_forbidden(battle, unit, kind):
        raise Refused(MISSION_RULES, f"a rule says that `{unit.id}` cannot {kind}")
    terms = _terms(battle, unit, kind)
    reaches = (battle.dice.total(term.up_to, f"to {kind}") for term in terms if term.up_to)
    inches = max(reaches, default=SHORT_MOVE)
    start = _Start(battle.copy(), unit.id, kind)
    placement.require_reach(battle, unit, routes, inches, FIGHTING)
    placement.walk_routes(battle, unit, routes, kind)
    moved = [model for model in unit.models if model.base != start.bases[model.id]]
    endings, engaged = {term.may_end for term in terms}, engaged_with(battle, unit)
    if not moved:
        return
    if not engaged and "at-marker" in endings and start.is_at_marker(battle, moved):
        return
    if not engaged and "anywhere" in endings:
        if way := start.way_to_engage(inches):
            reason = f"`{unit.id}` can engage an enemy that it sees, so it cannot go elsewhere"
            raise Refused(_rule_of(kind), f"{reason}: try {placement.in_words(way)}")
        return
    _require_engaging(battle, unit, start, may_be_unseen="by-unseen" in endings)


def pile_in_alone(
    battle: Battle, unit: BattleUnit, model: BattleModel, enemy: BattleUnit
) -> Disc | None:
    """Where a model that fights on would end a pile-in towards an enemy, if it can make one."""
    if is_forbidden(battle, unit, "pile-in"):
        return None
    start, inches = _Start(battle, unit.id, "pile-in"), short_move_of(battle, unit, "pile-in")
    approach = start.approach(inches, [enemy])
    route = approach.alone(model) if approach.goals else None
    return Disc(route[-1], model.base.radius) if route else None


def _rule_of(kind: str) -> str:
    return "rule-no-marker-consolidation" if kind == "consolidate" else FIGHTING


def _require_engaging(
    battle: Battle, unit: BattleUnit, start: _Start, *, may_be_unseen: bool = False
) -> None:
    moved = [model for model in unit.models if model.base != start.bases[model.id]]
    engaged = engaged_with(battle, unit)
    enemies = enemies_of(battle, unit)
    unseen = start.closest_unseen() if may_be_unseen else None
    if goals := [enemy for enemy in engaged if enemy.id == unseen]:
        start.known_anyway = unseen
    for enemy in enemies:
        for model in engaged_models(battle, [one.base for one in moved], enemy):
            if not start.knows(model, enemy):
                reason = f"`{unit.id}` could not see `{model.id}` when the move began"
                raise Refused("rule-consolidation", reason)
    if not engaged:
        reason = f"`{unit.id}` would not end in Engagement Range of an enemy"
        raise Refused(_rule_of(start.kind), reason)
    for model in moved:
        if not (start.is_nearer(model, enemies) or start.is_nearer(model, goals)):
            raise Refused(FIGHTING, f"`{model.id}` would not end nearer to the closest enemy")


def _terms(battle: Battle, unit: BattleUnit, kind: str) -> list[ShortMoves]:
    effects = effects_on(battle, ShortMoves, unit, where=lambda term: kind in term.short_move)
    return [term for term, _ in effects]


class _Start:
    """The battle as the move began."""

    def __init__(self, battle: Battle, unit: str, kind: str) -> None:
        self.battle, self.unit, self.kind = battle, battle.units[unit], kind
        self.bases = {model.id: model.base for model in self.unit.models}
        self.known_anyway: str | None = None  # an enemy unit, seen or not

    def knows(self, model: BattleModel, enemy: BattleUnit) -> bool:
        needs_sight = self.kind == "consolidate" or self.battle.kit.ruleset.pile_in_needs_sight
        if not needs_sight or enemy.id == self.known_anyway:
            return True
        target = self.battle.units[enemy.id]
        return any(
            model_sees(self.battle, one, model, target, self.kind) for one in self.unit.models
        )

    def is_nearer(self, model: BattleModel, enemies: Sequence[BattleUnit]) -> bool:
        """To the closest of their models that the unit knows of."""
        space, base = self.battle.space, self.bases[model.id]
        left = {one.base: (one, enemy) for enemy in enemies for one in enemy.models}
        was, closest = space.closest(base, left)
        while closest and not self.knows(*left.pop(closest)):
            was, closest = space.closest(base, left)
        return closest is not None and space.distance(model.base, closest) < was

    def approach(self, inches: int, targets: Sequence[BattleUnit]) -> Approach:
        """A search for moves towards those of the targets' models that the unit may engage."""
        battle, unit, space = self.battle, self.unit, self.battle.space
        enemies, reach = enemies_of(battle, unit), inches + ENGAGEMENT_RANGE_THROUGH_HATCHWAY
        near = {
            model.base: self.knows(model, enemy)
            for enemy in enemies
            for model in enemy.models
            if any(space.within(base, model.base, reach) for base in unit.bases)
        }
        goals = [base for target in targets for base in target.bases if near.get(base)]

        def may_end(model: BattleModel, end: Disc) -> bool:
            meets_unseen = any(space.engaged(end, base) for base in near if not near[base])
            return not meets_unseen and self.is_nearer(replace(model, base=end), enemies)

        return Approach(battle, unit, self.kind, inches, goals, may_end=may_end)

    def way_to_engage(self, inches: int) -> Routes | None:
        """A move that ends engaged and in coherency by the usual rules, if one is found."""
        battle, unit = self.battle, self.unit
        approach = self.approach(inches, enemies_of(battle, unit))
        # Stopping at the edge of Engagement Range may keep a coherency that base contact breaks.
        for short_by in (0, ENGAGEMENT_RANGE - 0.05) if approach.goals else ():
            for routes in replace(approach, short_by=short_by).moves():
                trial = battle.copy()
                try:
                    placement.require_reach(trial, trial.units[unit.id], routes, inches, FIGHTING)
                    placement.walk_routes(trial, trial.units[unit.id], routes, self.kind)
                    _require_engaging(trial, trial.units[unit.id], self)
                except Refused:
                    continue
                return routes
        return None

    def closest_unseen(self) -> str | None:
        battle, unit = self.battle, self.unit
        unseen = [enemy for enemy in enemies_of(battle, unit) if not sees(battle, unit, enemy)]
        return min(unseen, key=lambda enemy: distance(battle, unit, enemy)).id if unseen else None

    def is_at_marker(self, now: Battle, moved: Sequence[BattleModel]) -> bool:
        """Whether a unit that was not engaged has gone towards the closest, and is in range."""
        space, table = now.space, now.table
        shapes = {one: table.shape(one) for one in table.markers if one not in now.state.removed}
        if not shapes or engaged_with(self.battle, self.unit):
            return False
        marker = min(
            shapes, key=lambda one: min(space.distance(at, shapes[one]) for at in self.unit.bases)
        )
        goal = shapes[marker]
        return in_range(now, now.units[self.unit.id], marker) and all(
            space.distance(one.base, goal) <= space.distance(self.bases[one.id], goal)
            for one in moved
        )
