"""Opening and closing hatchways, within a mission's rules for them."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.geometry.space import space_of
from deckwright.boarding.engine import log
from deckwright.boarding.engine.effects import effects_on
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.positions import on_table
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
    if not is_open:
        stays_open = any(term.stay == "open" for term in hatchway_rules(battle, door, None))
        if stays_open or unit_holding_open(battle, door):
            return
    battle.state.open_edges ^= {battle.table.doors[door].edge}
    battle.state.log.append(log.HatchwayChanged(door, is_open))


def are_opposite(battle: Battle, door: Feature, first: Disc, second: Disc) -> bool:
    """Whether the shortest line between two bases would cross a hatchway, were it open."""
    hatchway = battle.table.doors[door]
    space = space_of(battle.battlefield, battle.state.open_edges | {hatchway.edge})
    path = space.path(first, second)
    return path is not None and hatchway in space.crossed(
        (first.centre, *path.points, second.centre)
    )


def unit_holding_open(battle: Battle, door: Feature) -> BattleUnit | None:
    """A unit with models on both sides, where the ruleset lets no hatchway close between them."""
    if battle.kit.ruleset.hatchways.may_split_units:
        return None
    for unit in on_table(battle):
        if any(are_opposite(battle, door, *pair) for pair in combinations(unit.bases, 2)):
            return unit
    return None
