"""Reads the answer to a question off a game in play."""

from deckwright.core.fields import Verbatim
from deckwright.gears.board.board import FAR, Sight
from deckwright.gears.documents.situation import Aim, Attacking, Question
from deckwright.gears.engine import pools
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.pieces import Cog, Figure, Locust, Spot
from deckwright.gears.engine.player import Shot
from deckwright.gears.situations.table import Table


def read(question: Question, table: Table) -> tuple[object, tuple[Spot, ...]]:
    """The answer, and the two spots that it is about if there are such."""
    verb = question.verb
    if verb in ("range", "movement", "sight", "cover"):
        start, end = map(table.spot_of, getattr(question, verb))
        return _between(verb, start, end, table), (start, end)
    if question.dice:
        return _dice(question.dice, table)
    if question.ammo:
        cog, weapon = question.ammo
        return table.weapon(table.cog(cog), weapon, weapon.span).ammo, ()
    if verb in ("health", "state", "where"):
        return _of_figure(verb, table.figure(getattr(question, verb)), table), ()
    return _of_game(question, table), ()


def shot_of(cog: Cog, aim: Aim, table: Table) -> Shot:
    weapon = table.weapon(cog, aim.with_, aim.target.span)
    return Shot(weapon, _target(aim.target, table), aim.overkill)


def _target(name: Verbatim, table: Table) -> Figure | int:
    return table.figures.get(name) or table.spot(name).area


def _between(verb: str, start: Spot, end: Spot, table: Table) -> object:
    board = table.game.board
    if verb in ("range", "movement"):
        distance = (board.ranges if verb == "range" else board.moves)[start.area][end.area]
        return None if distance >= FAR else distance
    sight = board.sight(*start, *end)
    if verb == "sight":
        return bool(sight)
    if not sight:
        return "hidden"
    if end.cover is None or start.area == end.area:
        return "none"
    return "full" if sight is Sight.FULL_COVER else "cover"


def _dice(asked: Attacking, table: Table) -> tuple[object, tuple[Spot, ...]]:
    attacker, target = table.figure(asked.by), table.figure(asked.target)
    if isinstance(attacker, Cog):
        attack = Attack.of(attacker, shot_of(attacker, asked, table))
    else:
        attack = Attack(attacker, target.area, target)
    pool = pools.pool(table.game, attack, target)
    return [pool.attack, pool.defence], (attacker.spot, target.spot)


def _of_figure(verb: str, figure: Figure, table: Table) -> object:
    is_dead = isinstance(figure, Locust) and not figure.in_play
    if verb == "health":
        return 0 if is_dead else figure.health
    if is_dead:
        return "dead"
    if verb == "where":
        return table.spot_name(figure.spot)
    return "bleeding-out" if figure.bleeding else "wounded" if figure.wounded else "unwounded"


def _of_game(question: Question, table: Table) -> object:
    game = table.game
    if question.holes:
        return game.state.holes.count(table.spot(question.holes).area)
    if question.enemies == "map":
        return len(game.enemies)
    if question.enemies:
        area = table.spot(question.enemies).area
        return sum(enemy.area == area for enemy in game.enemies)
    return game.state.stage + 1 if question.stage else game.result or "playing"
