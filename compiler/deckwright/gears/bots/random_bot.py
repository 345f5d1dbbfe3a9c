"""A player that picks evenly among the legal answers: the floor to measure a bot against."""

from collections.abc import Sequence
from typing import Any, TypeVar

from deckwright.gears.engine import maps
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.game import Game
from deckwright.gears.engine.kit import OrderCard
from deckwright.gears.engine.options import legal_shots, special_targets, spots_within
from deckwright.gears.engine.pieces import Carried, Cog, Locust, Luck, Spot
from deckwright.gears.engine.player import Follow, Guard, Play, Player, Shot, Special

T = TypeVar("T")


class RandomBot(Player):
    """It always explores, and always moves and attacks when an order lets it."""

    def __init__(self, seed: int | str = 0) -> None:
        self._random = Luck(f"random bot {seed}")

    def order(self, game: Game, cog: Cog) -> Play:
        card = self._random.choice(cog.hand)
        return self._random.choice([Play(card), Play(card, "move"), Play(card, "attack")])

    def move(self, game: Game, cog: Cog, most: int) -> Spot | None:
        return self._random.choice(spots_within(game.state, cog, cog.area, most))

    def attack(self, game: Game, cog: Cog, extra_dice: int, limit: int | None) -> Shot | None:
        seen = [enemy for enemy in game.enemies if game.sees(cog, enemy)]
        areas = dict.fromkeys([*(enemy.area for enemy in seen), *game.state.holes])
        shots = legal_shots(game, cog, seen, areas, limit)
        return self._random.choice(shots) if shots else None

    def special(self, game: Game, cog: Cog) -> Special | None:
        found = self._perhaps(special_targets(game.state, cog))
        return found and Special(found[0], self._random.choice(cog.hand), found[1])

    def explores(self, game: Game, cog: Cog) -> bool:
        return True

    def guard(self, game: Game, enemy: Locust, moment: str) -> Guard | None:
        guards = [
            Guard(cog, card, shot.weapon, shot.overkill)
            for cog in game.cogs
            for card in cog.cards_with("guard")[:1]
            for shot in legal_shots(game, cog, [enemy])
        ]
        return self._perhaps(guards)

    def dodge(self, game: Game, cog: Cog, attack: Attack) -> OrderCard | None:
        return self._perhaps(cog.cards_with("dodge"))

    def follow(self, game: Game, cog: Cog, leader: Cog) -> Follow | None:
        if (card := self._perhaps(cog.cards_with("follow"))) is None:
            return None
        return Follow(card, self._perhaps(maps.free_covers(game.state, leader.area, cog)))

    def discard(self, game: Game, cog: Cog, count: int) -> Sequence[OrderCard]:
        return self._random.sample(cog.hand, count)

    def weapon(self, game: Game, cog: Cog, weapons: Sequence[Carried], why: str) -> Carried:
        return self._random.choice(weapons)

    def choose(self, game: Game, figures: Sequence[Any], friendly: bool) -> Any | None:
        return self._random.choice(figures)

    def choose_area(self, game: Game, areas: Sequence[int], friendly: bool) -> int:
        return self._random.choice(areas)

    def choose_level(self, game: Game, cog: Cog, levels: Sequence[int]) -> int:
        return self._random.choice(levels)

    def in_order(self, game: Game, enemies: Sequence[Locust]) -> Sequence[Locust]:
        return self._random.sample(enemies, len(enemies))

    def _perhaps(self, options: Sequence[T]) -> T | None:
        """One of the options half of the time."""
        return self._random.choice(options) if options and self._random.random() < 0.5 else None
