"""Who controls an objective marker, and securing or removing one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.space import MARKER_RANGE, disc_of
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, other
from deckwright.boarding.engine import log
from deckwright.boarding.engine.effects import adjusted, effects_on
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.positions import may_be_near, on_table
from deckwright.boarding.engine.reactions import comes_off
from deckwright.boarding.engine.state import Event
from deckwright.boarding.engine.triggers import mention
from deckwright.boarding.vocabulary.lookup import features_named
from deckwright.boarding.vocabulary.terrain import Securable

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle


def models_in_range(battle: Battle, unit: BattleUnit, marker: Feature) -> list[BattleModel]:
    if not unit.is_on_table or marker in battle.state.removed:
        return []
    at, space = battle.table.markers[marker], battle.space
    if not may_be_near(unit, disc_of(at), MARKER_RANGE):
        return []
    return [model for model in unit.models if space.in_marker_range(model.base, at)]


def in_range(battle: Battle, unit: BattleUnit, marker: Feature) -> bool:
    at = battle.table.markers[marker]
    if marker in battle.state.removed or not may_be_near(unit, disc_of(at), MARKER_RANGE):
        return False
    return any(battle.space.in_marker_range(base, at) for base in unit.bases)


def strongest_at(battle: Battle, marker: Feature) -> Side | None:
    """The side with the higher total of Objective Control in range."""
    totals = dict.fromkeys(SIDES, 0)
    for unit in on_table(battle):
        for model in [] if unit.shocked else models_in_range(battle, unit, marker):
            control = adjusted(battle, "objective-control", model.profile.control, unit, model)
            totals[unit.side] += max(0, control)
    return None if len(set(totals.values())) == 1 else max(SIDES, key=totals.__getitem__)


def controller(battle: Battle, marker: Feature) -> Side | None:
    return battle.state.secured.get(marker) or strongest_at(battle, marker)


def may_secure(battle: Battle, marker: Feature, unit: BattleUnit | None) -> bool:
    return all(
        term.only_by is not None and unit in term.only_by.select(battle.world, bound)
        for term, bound in effects_on(battle, Securable, unit)
        if term.limits and marker in features_named(battle.world, term.securable, bound)
    )


def markers_open_to(battle: Battle, unit: BattleUnit) -> list[Feature]:
    """Those that a rule lets a unit secure, whichever units the manoeuvre is for."""
    return [
        marker
        for term, bound in effects_on(battle, Securable, unit)
        if term.newcomers and unit in term.newcomers.select(battle.world, bound)
        for marker in features_named(battle.world, term.securable, bound)
    ]


def secure(battle: Battle, marker: Feature, side: Side, unit: BattleUnit | None) -> None:
    if marker in battle.state.removed or not may_secure(battle, marker, unit):
        return
    is_new = battle.state.secured.get(marker) != side
    if is_new and not comes_off(battle, Event("securing", side, place=marker)):
        return
    battle.state.secured[marker] = side
    battle.state.log.append(log.Secured(side, marker))
    if is_new and unit and unit.side == side:
        mention(battle, "unit-secures", unit, place=marker)


def release_secured(battle: Battle) -> None:
    """At the moments that the ruleset names, a secured marker falls to a stronger opponent."""
    for marker, side in list(battle.state.secured.items()):
        if strongest_at(battle, marker) == other(side):
            del battle.state.secured[marker]


def remove_marker(battle: Battle, marker: Feature) -> None:
    battle.state.removed.add(marker)
    battle.state.secured.pop(marker, None)
    battle.state.log.append(log.MarkerRemoved(marker))
