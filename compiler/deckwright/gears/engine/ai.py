"""The Locust Activation step: the AI deck, and how enemies move and attack."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckwright.core.rules.terms import Bound
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.kit import Card
from deckwright.gears.engine.pieces import Cog, Deck, Locust
from deckwright.gears.engine.player import Guard, Refused, Shot
from deckwright.gears.engine.pursuit import path_of, targets_of

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game
    from deckwright.gears.vocabulary import figure_actions


class Ai:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._owed = 0
        self._general = game.kit.mission.general_ai if game.kit.mission else ()
        self.deck: Deck[Card[AiCard]] = Deck([], game.random)
        self.resolving: Card[AiCard] | None = None
        self.stopped: Locust | None = None  # killed by a Guard, during that card

    def rebuild(self, general: tuple[int, ...] | None) -> None:
        """The general cards, and all those of the lettered enemies and of any other in play."""
        game = self._game
        self._general = general or self._general
        enemies = [*game.locust.letters.values(), *(one.card for one in game.locust.figures)]
        cards = []
        for card in game.kit.ai_cards:
            if owner := card.document.owner:
                wanted = any(enemy.is_a(game.kit.enemy(owner)) for enemy in enemies)
            else:
                wanted = card.document.number in self._general
            cards += [card] * card.document.copies * wanted
        self.deck = Deck(cards, game.random)
        game.note("The AI deck is shuffled; cards: {}", len(cards))

    def activation_step(self) -> None:
        game = self._game
        self._owed = 1 + game.effects.overall("extra_ai_cards")
        # Cards that all say to draw again would never stop.
        for _ in range(self._owed + len(self.deck.cards) + len(self.deck.discards)):
            deck = self.deck
            if not self._owed or (card := deck.draw()) is None:
                return
            self._owed -= 1
            try:
                self.resolve(card)
            finally:
                deck.discards.append(card)
            if deck is self.deck and not deck.cards:
                game.stages.progress.decks += 1
                game.trigger("ai-deck-empty", {"you": game.active}, None, game.stages.rules)
            game.settle()

    def resolve(self, card: Card[AiCard], names: Bound | None = None) -> None:
        game, rule = self._game, card.document
        bound = {"you": game.active, **(names or {})}
        game.note("AI card: {}", card)
        before, self.resolving = game.events, card
        try:
            if rule.if_none and not self._has_actors(rule):
                for action in rule.if_none:
                    action.run(game, bound)
            else:
                rule.run(game, bound)
        finally:
            self.resolving = self.stopped = None
            if game.events > before:
                game.mattered.add(card.key)

    def draw_again(self) -> None:
        self._owed += 1

    def ordered(self, enemies: Sequence[Locust]) -> Sequence[Locust]:
        def check(order: Sequence[Locust]) -> None:
            if len(order) != len(enemies) or set(order) != set(enemies):
                raise Refused("rule-locust-activation", "each of these enemies acts exactly once")

        game = self._game
        return game.decide(lambda: game.player.in_order(game, enemies) or (), check)

    def move(self, enemy: Locust, step: "figure_actions.Move") -> None:
        game = self._game
        extra = game.effects.on(enemy).get("extra_move", 0) if step.move else 0
        path = path_of(game, enemy, step, max(0, step.move + extra))
        if path:
            self._offer_guard(enemy, "move")
        for area in path:
            if not enemy.in_play:
                return
            game.map.put(enemy, area)
            game.note("{} moves to {}", enemy, enemy.spot)
            self._offer_guard(enemy, "moving")
        seeks_cover = step.to_cover or enemy.card.document.takes_cover
        if seeks_cover and enemy.in_play and enemy.cover is None:
            game.locust.take_cover(enemy)
            if enemy.cover is not None:
                game.note("{} takes {}", enemy, enemy.spot)

    def attack(self, enemy: Locust, step: "figure_actions.Attack") -> None:
        game = self._game
        for cog in targets_of(game, enemy, step):
            self._offer_guard(enemy, "attack")
            if enemy.in_play and not cog.bleeding and game.sees(enemy, cog):
                game.combat.resolve(Attack(enemy, cog.area, cog, extra_dice=step.extra_dice))

    def check_attack(self, enemy: Locust, cog: Cog) -> None:
        """Raises `Refused` unless the enemy could attack this COG."""
        if not enemy.in_play:
            raise Refused("rule-locust-wounds", f"{enemy} is dead")
        if cog.bleeding:
            raise Refused("rule-locust-activation", "enemies never attack a bleeding-out COG")
        if not self._game.sees(enemy, cog):
            raise Refused("rule-attack-target", f"{enemy} has no line of sight to {cog}")
        if self._game.combat.pool(Attack(enemy, cog.area, cog), None).out_of_range:
            raise Refused("rule-constant-abilities", f"{cog} is beyond the range of {enemy}")

    def check_guard(self, guard: Guard, enemy: Locust) -> None:
        self._game.squad.check_reaction(guard.cog, guard.card, "guard")
        if guard.weapon.card.document.grenade:
            raise Refused("rule-guard", "a Guard attack cannot be made with a grenade")
        self._game.combat.check(guard.cog, Shot(guard.weapon, enemy, guard.overkill))

    def _offer_guard(self, enemy: Locust, moment: str) -> None:
        game = self._game
        if not self.resolving or game.combat.current or not enemy.in_play:
            return
        if "guard" in game.this_turn:
            return
        if not any(card.document.reaction == "guard" for cog in game.cogs for card in cog.hand):
            return
        if game.effects.overall("forbid-guard"):
            return
        guard = game.decide(
            lambda: game.player.guard(game, enemy, moment), lambda one: self.check_guard(one, enemy)
        )
        if guard is not None:
            game.this_turn.add("guard")
            game.squad.discard(guard.cog, guard.card)
            game.note("{} guards", guard.cog)
            game.combat.resolve(Attack.of(guard.cog, Shot(guard.weapon, enemy, guard.overkill)))
            self.stopped = None if enemy.in_play else enemy

    def _has_actors(self, rule: AiCard) -> bool:
        game = self._game
        if actors := rule.actors:
            return bool(actors.select(game, {"you": game.active}))
        return bool(game.locust.of_type(rule.owner or "any"))
