"""The states that rules set, and the statuses that the referee keeps. None is the battlefield."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckwright.boarding.board.features import Feature
from deckwright.boarding.engine import log
from deckwright.boarding.engine.clock import Time
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import unit_key
from deckwright.boarding.engine.positions import engaged_with, opponents
from deckwright.boarding.vocabulary.names import NEWER_STATUSES

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle


def has_state(battle: Battle, thing: BattleUnit | Feature | None, name: str) -> bool:
    state = battle.state
    if (_key(thing), name) in state.states:
        return True
    if isinstance(thing, BattleUnit):
        if name in NEWER_STATUSES:
            is_the_missions = battle.kit.mission is not None and name in battle.kit.mission.states
            return not is_the_missions and _has_done(thing, name)
        return _has_status(battle, thing, name)
    if thing in battle.table.doors:
        is_open = battle.table.doors[thing].edge in state.open_edges
        return name in (("open", "breached") if is_open else ("closed",))
    if name == "secured":
        return thing in state.secured
    return name == "removed" and thing in state.removed


def set_state(battle: Battle, thing: BattleUnit | Feature | None, name: str, until: Time) -> None:
    states, key = battle.state.states, (_key(thing), str(name))
    states[key] = max(until, states.get(key, until))
    battle.state.log.append(log.StateSet(*key))


def clear_state(battle: Battle, thing: BattleUnit | Feature | None, name: str) -> None:
    battle.state.states.pop((_key(thing), name), None)


def _key(thing: BattleUnit | Feature | None) -> Feature | None:
    return unit_key(thing.id) if isinstance(thing, BattleUnit) else thing


def _has_status(battle: Battle, unit: BattleUnit, status: str) -> bool:
    if status == "engaged":
        return bool(engaged_with(battle, unit))
    if status == "yet-to-fight":
        is_ready = battle.phase == "fight" and unit.is_on_table and not unit.deeds.fought
        return is_ready and (unit.deeds.charged or bool(opponents(battle, unit)))
    if status == "yet-to-shoot":
        return not unit.deeds.shot
    if status == "commanded":
        return any(held.ability and held.unit == unit.id for held in battle.state.lasting)
    return {
        "leader": unit.sheet.is_leader,
        "warlord": unit.warlord,
        "in-reserve": not unit.placed,
        "battle-shocked": unit.shocked,
        "below-half-strength": unit.is_below_half_strength,
        "charged": unit.deeds.charged,
    }.get(status, False)


def _has_done(unit: BattleUnit, status: str) -> bool:
    deeds = unit.deeds
    return deeds.did(status) or {
        "on-battlefield": unit.is_on_table,
        "below-starting-strength": unit.is_below_starting_strength,
        "fired-overwatch": deeds.did("overwatch"),
        "stationary": not (deeds.moved or deeds.advanced),
        "advanced": deeds.advanced,
        "fell-back": deeds.fell_back,
        "set-up": deeds.set_up,
        "deep-struck": deeds.deep_struck,
        "opened-hatchway": bool(deeds.opened),
        "blooded": unit.blooded,
    }.get(status, False)
