"""Opening and closing hatchways, within a mission's rules for them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckwright.boarding.board.features import Feature
from deckwright.boarding.engine import log
from deckwright.boarding.engine.effects import effects_on
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.statuses import has_state
from deckwright.boarding.vocabulary.lookup import hatchways_named
from deckwright.boarding.vocabulary.terrain import HatchwayRule

if TYPE_CHECKING:
    from deckwright.boarding.engine.battle import Battle


def hatchway_rules(battle: Battle, door: Feature, unit: BattleUnit | None) -> list[HatchwayRule]:
    return [
        term
        for term, bound in effects_on(battle, HatchwayRule, unit)
        if door in hatchways_named(battle.world, term.hatchways, bound)
    ]


def set_open(battle: Battle, door: Feature, is_open: bool) -> None:
    if is_open == has_state(battle, door, "open"):
        return
    if is_open or not any(term.stay == "open" for term in hatchway_rules(battle, door, None)):
        battle.state.open_edges ^= {battle.table.doors[door].edge}
        battle.state.log.append(log.HatchwayChanged(door, is_open))
