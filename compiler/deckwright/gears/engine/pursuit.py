"""Whom an enemy picks, and the way that it takes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckwright.gears.board.board import FAR
from deckwright.gears.board.shapes import Links
from deckwright.gears.engine import maps, pools
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.pieces import Cog, Figure, FigureId, Locust
from deckwright.gears.engine.state import State
from deckwright.gears.vocabulary.world import Assault, Piece, Route

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game


def targets_of(game: "Game", enemy: Locust, assault: Assault) -> Sequence[Figure]:
    """Whom it attacks. Nearness is counted as range."""
    state = game.state
    ranges = state.board.ranges[enemy.area]
    cogs = _standing(state)
    if assault.target == "every-cog-in-area":
        return [cog for cog in cogs if cog.area == enemy.area]
    if assault.target == "nearest-cog" and cogs:
        nearest = min(ranges[cog.area] for cog in cogs)
        cogs = [cog for cog in cogs if ranges[cog.area] == nearest]
    limit = FAR if assault.range is None else assault.range
    cogs = [cog for cog in cogs if ranges[cog.area] <= limit and maps.sees(state, enemy, cog)]
    if "strict_range" in game.kit.modified or enemy.card.document.range is not None:
        attacks = {cog: Attack(enemy, cog.area, cog) for cog in cogs}
        cogs = [cog for cog in cogs if not pools.pool(game, attacks[cog], None).out_of_range]
    target = _pick(state, enemy, assault.target, cogs, ranges)
    return [target] if target else []


def path_of(state: State, enemy: Locust, route: Route, most: int) -> list[int]:
    """The areas that it enters, in order. Nearness is counted as movement."""
    board = state.board
    # How near or far it is to be, and by which count.
    apart = board.moves if route.until_movement else board.ranges
    until = route.until_movement or route.until_range
    if route.away_from:
        threat = _pick(state, enemy, route.away_from, _standing(state), board.ranges[enemy.area])
        return _retreat(state, enemy.area, threat.area, most, apart, until or FAR) if threat else []
    goal = _goal(state, enemy, route.towards)
    path = [] if goal is None else board.path(enemy.area, goal)[:most]
    for entered, area in enumerate([enemy.area, *path]):
        if goal is not None and apart[area][goal] <= (until or 0):
            return path[:entered]
    return path


def _standing(state: State) -> list[Cog]:
    """In the order that breaks ties: the active player first, then round the table."""
    cogs = state.cogs[state.active_index :] + state.cogs[: state.active_index]
    return [cog for cog in cogs if not cog.bleeding] + state.exposed[len(cogs) :]


def _pick(
    state: State, enemy: Locust, target: str | Piece, cogs: list[Cog], distances: tuple[int, ...]
) -> Figure | None:
    """Of these COGs; but a named enemy is always picked."""
    if not isinstance(target, str):
        named = state.figures[FigureId(target.id)]
        return named if named in cogs or not named.is_cog else None
    if target == "the-escort":
        return state.escort if state.escort in cogs else None
    if target == "active-cog":
        return state.active if state.active in cogs else None
    if target == "most-wounded-cog":
        return min(cogs, key=lambda cog: (cog.health, distances[cog.area]), default=None)
    if target == "nearest-cog-in-sight":
        cogs = [cog for cog in cogs if maps.sees(state, enemy, cog)]
    elif target == "nearest-cog-not-in-cover":
        cogs = [cog for cog in cogs if cog.cover is None]
    return min(cogs, key=lambda cog: distances[cog.area], default=None)


def _goal(state: State, enemy: Locust, towards: str | Piece | None) -> int | None:
    board = state.board
    moves = board.moves[enemy.area]
    match towards:
        case None:
            areas = [area for area in board.areas if maps.free_covers(state, area, enemy)]
        case "entrance":
            areas = [board.start]
        case "exit":
            areas = [board.door]
        case "nearest-hole":
            areas = state.holes
        case "nearest-dropped-weapon":
            areas = [drop.area for drop in state.dropped]
        case "nearest-wounded-ally":
            areas = [one.area for one in state.enemies if one.wounded and one is not enemy]
        case "the-escort":
            areas = [state.escort.area] if state.escort else []
        case str():
            cog = _pick(state, enemy, towards, _standing(state), moves)
            areas = [cog.area] if cog else []
        case _:
            areas = [towards.area]
    return min(areas, key=moves.__getitem__, default=None)


def _retreat(
    state: State, area: int, threat: int, most: int, apart: Links, far_enough: int
) -> list[int]:
    """Each area entered is further from the threat than the last."""
    distances = apart[threat]
    path: list[int] = []
    while len(path) < most and distances[area] < far_enough:
        onward = max(state.board.steps[area], key=distances.__getitem__, default=area)
        if distances[onward] <= distances[area]:
            break
        path.append(area := onward)
    return path
