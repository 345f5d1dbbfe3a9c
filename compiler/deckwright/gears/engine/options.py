"""What a COG could do as things stand."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from deckwright.gears.engine import legality, maps
from deckwright.gears.engine.pieces import Cog, Drop, Locust, Spot
from deckwright.gears.engine.player import Refused, Shot, SpecialAction
from deckwright.gears.engine.state import State

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game


def spots_within(state: State, cog: Cog, start: int, most: int) -> list[Spot]:
    """Where a move from an area could end."""
    areas = (area for area, moves in enumerate(state.board.moves[start]) if moves <= most)
    return [spot for area in areas for spot in spots_in(state, cog, area)]


def spots_in(state: State, cog: Cog, area: int) -> list[Spot]:
    covers = [] if cog.bleeding else maps.free_covers(state, area, cog)
    return [Spot(area, cover) for cover in (*covers, None)]


def legal_shots(
    game: "Game",
    cog: Cog,
    enemies: Sequence[Locust],
    areas: Collection[int] = (),
    limit: int | None = None,
) -> list[Shot]:
    """Every attack that the COG could make on these enemies or, with a grenade, these areas."""
    shots = []
    for weapon in cog.weapons:
        if weapon.card.document.grenade:
            shots += [Shot(weapon, area, True) for area in areas if weapon.ammo]
        else:
            shots += [Shot(weapon, one, overkill) for one in enemies for overkill in (False, True)]
    return [shot for shot in shots if _is_legal(game, cog, shot, limit)]


def areas_with_specials(state: State) -> set[int]:
    """Those that hold anything to use, pick up or revive."""
    fallen = [cog.area for cog in state.cogs if cog.bleeding]
    return {*state.equipment, *fallen, *[drop.area for drop in state.dropped]}


def special_targets(state: State, cog: Cog) -> list[tuple[SpecialAction, Cog | Drop | None]]:
    """The special actions still open to the COG where it stands, each with its target."""
    found: list[tuple[SpecialAction, Cog | Drop | None]] = [
        ("revive", ally) for ally in state.cogs if ally.bleeding and ally.area == cog.area
    ]
    if state.dropped:
        found += [("pick-up", drop) for drop in legality.drops_for(state, cog)]
    if cog.area in state.equipment:
        found.append(("use", None))
    return [(action, target) for action, target in found if action not in state.this_turn.specials]


def _is_legal(game: "Game", cog: Cog, shot: Shot, limit: int | None) -> bool:
    try:
        legality.check_shot(game, cog, shot, limit)
    except Refused:
        return False
    return True
