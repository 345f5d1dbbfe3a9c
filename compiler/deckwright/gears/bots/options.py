"""The legal answers to a decision."""

from deckwright.gears.engine.game import Game
from deckwright.gears.engine.pieces import Cog, Drop, Locust, Spot
from deckwright.gears.engine.player import Refused, Shot, SpecialAction


def spots_within(game: Game, cog: Cog, start: int, most: int) -> list[Spot]:
    """Where a move from an area could end."""
    spots = []
    for area, moves in enumerate(game.board.moves[start]):
        if moves <= most:
            covers = () if cog.bleeding else game.map.free_covers(area, cog)
            spots += [*(Spot(area, cover) for cover in covers), Spot(area)]
    return spots


def legal_shots(game: Game, cog: Cog, limit: int | None, only: Locust | None = None) -> list[Shot]:
    """Every attack that the COG could make; against `only` one enemy, without grenades."""
    enemies = [only] if only else [one for one in game.locust.figures if game.sees(cog, one)]
    areas = [] if only else dict.fromkeys([*(one.area for one in enemies), *game.map.holes])
    shots = []
    for weapon in cog.weapons:
        if weapon.card.document.grenade:
            shots += [Shot(weapon, area, True) for area in areas if weapon.ammo]
        else:
            shots += [Shot(weapon, one, overkill) for one in enemies for overkill in (False, True)]
    return [shot for shot in shots if _is_legal(game, cog, shot, limit)]


def special_targets(game: Game, cog: Cog) -> list[tuple[SpecialAction, Cog | Drop | None]]:
    """The special actions still open to the COG where it stands, each with its target."""
    found: list[tuple[SpecialAction, Cog | Drop | None]] = [
        ("revive", ally) for ally in game.cogs if ally.bleeding and ally.area == cog.area
    ]
    if game.map.dropped:
        found += [("pick-up", drop) for drop in game.squad.drops_for(cog)]
    if cog.area in game.map.equipment:
        found.append(("use", None))
    return [(action, target) for action, target in found if action not in game.this_turn]


def _is_legal(game: Game, cog: Cog, shot: Shot, limit: int | None) -> bool:
    try:
        game.combat.check(cog, shot, limit)
    except Refused:
        return False
    return True
