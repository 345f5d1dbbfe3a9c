"""The enemy figures: on the map and in the box."""

from collections import Counter
from typing import TYPE_CHECKING

from deckwright.core.fields import Ref
from deckwright.gears.board.board import Sight
from deckwright.gears.engine.kit import EnemyCard
from deckwright.gears.engine.pieces import Drop, Locust

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

_MOST_FIGURES = 150  # where no box sets a limit
_COVER_WORTH = {Sight.FULL_COVER: 2, Sight.SEEN: 1, Sight.NONE: 0}


class Horde:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._spawned: Counter[EnemyCard] = Counter()
        lettered = game.kit.mission.enemies.by_letter if game.kit.mission else {}
        self.letters = {letter: game.kit.enemy(ref) for letter, ref in lettered.items()}
        self.figures: list[Locust] = []
        self.box = dict(game.kit.figures)

    def of_type(self, name: str) -> list[Locust]:
        """The enemies in play of a type, given by its reference, its letter or `any`."""
        if not isinstance(name, Ref) and name == "any":
            return self.figures
        wanted = self._named(name)
        return [one for one in self.figures if wanted is one.card or wanted is one.card.base]

    def is_of_type(self, card: EnemyCard, name: str) -> bool:
        wanted = self._named(name)
        return card.is_a(wanted) if wanted else name == "any"

    def to_spawn(self, name: str) -> EnemyCard | None:
        """On an AI card that a variant has borrowed, the enemy's name means the variant."""
        card = self._named(name)
        if card and self._game.ai.resolving and card not in self.letters.values():
            return next((one for one in self.letters.values() if one.base is card), card)
        return card

    def spawn(self, card: EnemyCard | None, area: int) -> Locust | None:
        """Without a figure of that type, the strongest of the mission's that is left comes."""
        game = self._game
        if card is None or game.effects.overall("forbid-spawns"):
            return None
        if not self.has_figure(card):
            left = [one for one in self.letters.values() if self.has_figure(one)]
            card = max(left, key=_strength, default=None)
            if card is None:
                return None
        game.tick()
        if len(self.figures) >= _MOST_FIGURES:
            game.end("stalled")
        enemy = self.add(card, area)
        if card.document.takes_cover:
            self.take_cover(enemy)
        game.note("{} spawns in {}", enemy, enemy.spot)
        bound = {"you": game.active, "self": enemy}
        game.trigger("spawned", bound, enemy, card.rules, game.stages.rules)
        return enemy

    def has_figure(self, card: EnemyCard) -> bool:
        return self.box.get(card.base, 1) > 0

    def add(self, card: EnemyCard, area: int) -> Locust:
        """Takes a figure from the box and stands it on the map."""
        self._spawned[card] += 1
        enemy = Locust(card, self._spawned[card])
        enemy.area = area
        self.figures.append(enemy)
        if card.base in self.box:
            self.box[card.base] -= 1
        return enemy

    def take_cover(self, enemy: Locust) -> None:
        """The free cover space of its area that serves best against the nearest COG."""
        game, board = self._game, self._game.board
        spaces = game.map.free_covers(enemy.area, enemy)
        if len(spaces) > 1 and game.cogs:
            cog = min(game.cogs, key=lambda cog: (cog.bleeding, board.ranges[enemy.area][cog.area]))
            spaces.sort(
                key=lambda space: -_COVER_WORTH[board.sight(cog.area, cog.cover, enemy.area, space)]
            )
        if spaces:
            game.map.put(enemy, enemy.area, spaces[0])

    def wound(self, enemy: Locust, wounds: int) -> None:
        """Wounds do not add up: each hit either kills or puts on the next marker."""
        if wounds >= enemy.health:
            self._kill(enemy)
        elif enemy.markers + 1 < len(enemy.card.healths):
            enemy.markers += 1
            self._game.note("{} is wounded; its health is now {}", enemy, enemy.health)

    def heal(self, enemy: Locust) -> None:
        if enemy.markers:
            enemy.markers = 0
            self._game.note("{} heals", enemy)

    def remove(self, enemy: Locust, how: str = "leaves the map") -> None:
        self._game.map.put(enemy, enemy.area)
        enemy.in_play = False
        self.figures = [one for one in self.figures if one is not enemy]
        if enemy.card.base in self.box:
            self.box[enemy.card.base] += 1
        self._game.note("{} {}", enemy, how)

    def raise_from(self, drop: Drop) -> None:
        """The weapon stays where it is if no such figure can come."""
        game = self._game
        if drop.enemy and self.has_figure(drop.enemy) and not game.effects.overall("forbid-spawns"):
            game.map.dropped.remove(drop)
            self.spawn(drop.enemy, drop.area)

    def swap(self, letter: str, card: EnemyCard) -> None:
        self.letters[letter] = card
        self._game.note("Enemy {} is now {}", letter.upper(), card)
        self._game.ai.rebuild(None)

    def _kill(self, enemy: Locust) -> None:
        game, card = self._game, enemy.card
        self.remove(enemy, "is killed")
        game.stages.progress.kills.append(card)
        if enemy.markers and card.document.drops:
            game.map.dropped.append(Drop(enemy.area, game.kit.card(card.document.drops), card))
            game.note("{} drops its {}", enemy, game.map.dropped[-1].weapon)
        bound = {"you": game.active, "self": enemy}
        game.trigger("killed", bound, enemy, card.rules, game.stages.rules)

    def _named(self, name: str) -> EnemyCard | None:
        return self._game.kit.enemy(name) if isinstance(name, Ref) else self.letters.get(name)


def _strength(card: EnemyCard) -> tuple[int, int]:
    return card.healths[0], card.document.attack or 0
