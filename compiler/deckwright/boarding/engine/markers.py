"""Who controls an objective marker, and securing or removing one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckwright.boarding.board.features import Feature
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, other
from deckwright.boarding.engine import log
from deckwright.boarding.engine.effects import bonus, effects_on
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.positions import on_table
from deckwright.boarding.vocabulary.lookup import features_named
from deckwright.boarding.vocabulary.terrain import Securable

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle


def models_in_range(battle: Battle, unit: BattleUnit, marker: Feature) -> list[BattleModel]:
    if not unit.is_on_table or marker in battle.state.removed:
        return []
    at, space = battle.table.markers[marker], battle.space
    return [model for model in unit.models if space.in_marker_range(model.base, at)]


def in_range(battle: Battle, unit: BattleUnit, marker: Feature) -> bool:
    at, is_there = battle.table.markers[marker], marker not in battle.state.removed
    return is_there and any(battle.space.in_marker_range(base, at) for base in unit.bases)


def strongest_at(battle: Battle, marker: Feature) -> Side | None:
    """The side with the higher total of Objective Control in range."""
    totals = dict.fromkeys(SIDES, 0)
    for unit in on_table(battle):
        for model in [] if unit.shocked else models_in_range(battle, unit, marker):
            control = model.profile.control + bonus(battle, "objective-control", unit, model)
            totals[unit.side] += max(0, control)
    return None if len(set(totals.values())) == 1 else max(SIDES, key=totals.__getitem__)


def controller(battle: Battle, marker: Feature) -> Side | None:
    return battle.state.secured.get(marker) or strongest_at(battle, marker)


def may_secure(battle: Battle, marker: Feature, unit: BattleUnit | None) -> bool:
    return all(
        term.only_by is not None and unit in term.only_by.select(battle.world, bound)
        for term, bound in effects_on(battle, Securable, unit)
        if marker in features_named(battle.world, term.securable, bound)
    )


def secure(battle: Battle, marker: Feature, side: Side, unit: BattleUnit | None) -> None:
    if marker not in battle.state.removed and may_secure(battle, marker, unit):
        battle.state.secured[marker] = side
        battle.state.log.append(log.Secured(side, marker))


def release_secured(battle: Battle) -> None:
    """At the moments that the ruleset names, a secured marker falls to a stronger opponent."""
    for marker, side in list(battle.state.secured.items()):
        if strongest_at(battle, marker) == other(side):
            del battle.state.secured[marker]


def remove_marker(battle: Battle, marker: Feature) -> None:
    battle.state.removed.add(marker)
    battle.state.secured.pop(marker, None)
    battle.state.log.append(log.MarkerRemoved(marker))
