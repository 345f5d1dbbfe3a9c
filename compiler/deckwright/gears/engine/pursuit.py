"""Whom an enemy picks, and the way that it takes."""

from typing import TYPE_CHECKING

from deckwright.gears.board.board import FAR
from deckwright.gears.engine import maps, pools
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.pieces import Cog, Locust
from deckwright.gears.engine.state import State
from deckwright.gears.vocabulary.world import Assault, Route

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game


def targets_of(game: "Game", enemy: Locust, assault: Assault) -> list[Cog]:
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
    if route.away_from:
        cog = _pick(state, enemy, route.away_from, _standing(state), board.ranges[enemy.area])
        return _retreat(state, enemy.area, cog.area, most, route.until_range or FAR) if cog else []
    goal = _goal(state, enemy, route.towards)
    if goal is None or board.moves[enemy.area][goal] >= FAR:
        return []
    path: list[int] = []
    area = enemy.area
    while len(path) < most and board.ranges[area][goal] > (route.until_range or 0):
        area = min(board.steps[area], key=lambda onward: board.moves[onward][goal])
        path.append(area)
    return path


def _standing(state: State) -> list[Cog]:
    """In the order that breaks ties: the active player first, then round the table."""
    cogs = state.cogs[state.active_index :] + state.cogs[: state.active_index]
    return [cog for cog in cogs if not cog.bleeding]


def _pick(
    state: State, enemy: Locust, target: str, cogs: list[Cog], distances: tuple[int, ...]
) -> Cog | None:
    if target == "active-cog":
        return state.active if state.active in cogs else None
    if target == "most-wounded-cog":
        return min(cogs, key=lambda cog: (cog.health, distances[cog.area]), default=None)
    if target == "nearest-cog-in-sight":
        cogs = [cog for cog in cogs if maps.sees(state, enemy, cog)]
    elif target == "nearest-cog-not-in-cover":
        cogs = [cog for cog in cogs if cog.cover is None]
    return min(cogs, key=lambda cog: distances[cog.area], default=None)


def _goal(state: State, enemy: Locust, towards: str | None) -> int | None:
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
        case _:
            cog = _pick(state, enemy, towards, _standing(state), moves)
            areas = [cog.area] if cog else []
    return min(areas, key=moves.__getitem__, default=None)


def _retreat(state: State, area: int, threat: int, most: int, far_enough: int) -> list[int]:
    """Each area entered is further from the threat than the last."""
    ranges = state.board.ranges[threat]
    path: list[int] = []
    while len(path) < most and ranges[area] < far_enough:
        onward = max(state.board.steps[area], key=ranges.__getitem__, default=area)
        if ranges[onward] <= ranges[area]:
            break
        path.append(area := onward)
    return path
