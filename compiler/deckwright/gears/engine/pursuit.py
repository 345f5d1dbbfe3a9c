"""Whom an enemy picks, and the way that it takes."""

from typing import TYPE_CHECKING

from deckwright.gears.board.board import FAR
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.pieces import Cog, Locust

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game
    from deckwright.gears.vocabulary import figure_actions


def targets_of(game: "Game", enemy: Locust, step: "figure_actions.Attack") -> list[Cog]:
    """Whom it attacks. Nearness is counted as range."""
    ranges = game.board.ranges[enemy.area]
    cogs = _standing(game)
    if step.attack == "every-cog-in-area":
        return [cog for cog in cogs if cog.area == enemy.area]
    if step.attack == "nearest-cog" and cogs:
        nearest = min(ranges[cog.area] for cog in cogs)
        cogs = [cog for cog in cogs if ranges[cog.area] == nearest]
    limit = FAR if step.range is None else step.range
    cogs = [cog for cog in cogs if ranges[cog.area] <= limit and game.sees(enemy, cog)]
    if "strict_range" in game.kit.modified or enemy.card.document.range is not None:
        pool = game.combat.pool
        cogs = [cog for cog in cogs if not pool(Attack(enemy, cog.area, cog), None).out_of_range]
    target = _pick(game, enemy, step.attack, cogs, ranges)
    return [target] if target else []


def path_of(game: "Game", enemy: Locust, step: "figure_actions.Move", most: int) -> list[int]:
    """The areas that it enters, in order. Nearness is counted as movement."""
    board = game.board
    if step.away_from:
        cog = _pick(game, enemy, step.away_from, _standing(game), board.ranges[enemy.area])
        return _retreat(game, enemy.area, cog.area, most, step.until_range or FAR) if cog else []
    goal = _goal(game, enemy, step.towards)
    if goal is None or board.moves[enemy.area][goal] >= FAR:
        return []
    path: list[int] = []
    area = enemy.area
    while len(path) < most and board.ranges[area][goal] > (step.until_range or 0):
        area = min(board.steps[area], key=lambda onward: board.moves[onward][goal])
        path.append(area)
    return path


def _standing(game: "Game") -> list[Cog]:
    """In the order that breaks ties: the active player first, then round the table."""
    cogs = game.cogs[game.active_index :] + game.cogs[: game.active_index]
    return [cog for cog in cogs if not cog.bleeding]


def _pick(
    game: "Game", enemy: Locust, target: str, cogs: list[Cog], distances: tuple[int, ...]
) -> Cog | None:
    if target == "active-cog":
        return game.active if game.active in cogs else None
    if target == "most-wounded-cog":
        return min(cogs, key=lambda cog: (cog.health, distances[cog.area]), default=None)
    if target == "nearest-cog-in-sight":
        cogs = [cog for cog in cogs if game.sees(enemy, cog)]
    elif target == "nearest-cog-not-in-cover":
        cogs = [cog for cog in cogs if cog.cover is None]
    return min(cogs, key=lambda cog: distances[cog.area], default=None)


def _goal(game: "Game", enemy: Locust, towards: str | None) -> int | None:
    board = game.board
    moves = board.moves[enemy.area]
    match towards:
        case None:
            areas = [area for area in board.areas if game.map.free_covers(area, enemy)]
        case "entrance":
            areas = [board.start]
        case "exit":
            areas = [board.door]
        case "nearest-hole":
            areas = game.map.holes
        case "nearest-dropped-weapon":
            areas = [drop.area for drop in game.map.dropped]
        case "nearest-wounded-ally":
            areas = [one.area for one in game.locust.figures if one.wounded and one is not enemy]
        case _:
            cog = _pick(game, enemy, towards, _standing(game), moves)
            areas = [cog.area] if cog else []
    return min(areas, key=moves.__getitem__, default=None)


def _retreat(game: "Game", area: int, threat: int, most: int, far_enough: int) -> list[int]:
    """Each area entered is further from the threat than the last."""
    ranges = game.board.ranges[threat]
    path: list[int] = []
    while len(path) < most and ranges[area] < far_enough:
        onward = max(game.board.steps[area], key=ranges.__getitem__, default=area)
        if ranges[onward] <= ranges[area]:
            break
        path.append(area := onward)
    return path
