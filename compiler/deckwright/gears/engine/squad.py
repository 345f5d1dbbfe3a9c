"""The COGs' half of a turn: healing, orders, moves and special actions."""

from typing import TYPE_CHECKING

from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.kit import OrderCard
from deckwright.gears.engine.pieces import Cog, Deck, Drop, Spot
from deckwright.gears.engine.player import Follow, Play, Refused, Special

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

HEAL_CARDS = 2
BASIC_MOVE = 2
CRAWL = 1
AMMO_FOUND = 2
GRENADES_FOUND = 1

_REACTION_RULES = {"guard": "rule-guard", "dodge": "rule-dodge", "follow": "rule-follow"}


class Squad:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self.orders: Deck[OrderCard] = Deck([], game.random)

    def shuffle_orders(self) -> None:
        game = self._game
        cards = [card for card in game.kit.orders if card.document.min_players <= len(game.cogs)]
        copies = [card for card in cards for _ in range(card.document.copies)]
        self.orders = Deck(copies, game.random)

    def draw(self, cog: Cog, count: int) -> None:
        room = 0 if cog.bleeding else cog.card.document.hand_limit - len(cog.hand)
        drawn = [card for _ in range(min(count, room)) if (card := self.orders.draw())]
        if drawn:
            cog.hand += drawn
            self._game.note("{} draws {}", cog, drawn)

    def discard(self, cog: Cog, card: OrderCard) -> None:
        cog.hand.remove(card)
        self.orders.discards.append(card)

    def heal(self) -> None:
        cog = self._game.active
        self.draw(cog, HEAL_CARDS + self._game.effects.on(cog).get("extra_healing", 0))

    def order_step(self) -> None:
        game, cog = self._game, self._game.active
        if cog.bleeding:
            self.offer_move(cog, CRAWL, crawling=True)
            return
        if cog.hand:
            (play,) = game.decide(
                lambda: [game.player.order(game, cog)], lambda play: self.check_play(cog, *play)
            )
            self.play(cog, play)
        at_the_door = cog.area == game.board.door and not cog.bleeding and game.map.can_explore()
        if at_the_door and game.player.explores(game, cog):
            game.map.explore(cog)

    def check_play(self, cog: Cog, play: Play | None) -> None:
        if cog.bleeding:
            raise Refused("rule-bleeding-out", f"{cog} is bleeding out, and can only crawl")
        if play is None or play.card not in cog.hand:
            raise Refused("rule-cog-order", f"{cog} must play an Order card from its hand")
        if play.use not in ("actions", "move", "attack"):
            raise Refused("rule-cog-order", "an Order gives its actions, a move or an attack")

    def play(self, cog: Cog, play: Play) -> None:
        game, card = self._game, play.card
        self.discard(cog, card)
        game.note("{} plays {} for its {}", cog, card, play.use)
        self._offer_specials(cog)
        if play.use == "actions":
            self._take_actions(cog, card)
            return
        if play.use == "move":
            self.offer_move(cog, BASIC_MOVE)
        else:
            self.offer_attack(cog, 0, None)
        self._offer_specials(cog)

    def allowance(self, cog: Cog, areas: int) -> int:
        """How far a move of so many areas takes this COG."""
        return areas and max(0, areas + self._game.effects.on(cog).get("extra_move", 0))

    def offer_move(self, cog: Cog, areas: int, crawling: bool = False) -> None:
        game = self._game
        if cog.bleeding and not crawling:
            return
        most = areas if crawling else self.allowance(cog, areas)
        spot = game.decide(
            lambda: game.player.move(game, cog, most), lambda spot: self.check_move(cog, spot, most)
        )
        if spot is not None:
            self.move(cog, spot)

    def check_move(self, cog: Cog, spot: Spot, most: int) -> None:
        board = self._game.board
        if spot.area not in board.areas or board.moves[cog.area][spot.area] > most:
            rule = "rule-bleeding-out" if cog.bleeding else "rule-range-and-movement"
            raise Refused(rule, f"{cog} cannot get there with a move of {most}")
        self._game.map.check_cover(cog, spot)

    def move(self, cog: Cog, spot: Spot) -> None:
        """Makes a legal move, with whoever goes along."""
        game, origin = self._game, cog.area
        self._arrive(cog, spot, "moves")
        if spot.area != origin:
            game.this_turn.add("cog-moved")
            self._lead_escort(cog, origin)
            for other in game.cogs:
                if other.area == origin and other.cards_with("follow"):
                    self._offer_follow(other, cog)
        game.settle()

    def offer_attack(self, cog: Cog, extra_dice: int, limit: int | None) -> None:
        game = self._game
        if cog.bleeding:
            return
        shot = game.decide(
            lambda: game.player.attack(game, cog, extra_dice, limit),
            lambda shot: game.combat.check(cog, shot, limit),
        )
        if shot is not None:
            game.combat.resolve(Attack.of(cog, shot, extra_dice))

    def check_reaction(self, cog: Cog, card: OrderCard, reaction: str) -> None:
        if card not in cog.hand or card.document.reaction != reaction:
            reason = f"{cog} must discard a card with the {reaction.title()} icon"
            raise Refused(_REACTION_RULES[reaction], reason)

    def check_special(self, cog: Cog, special: Special) -> None:
        game, (action, card, target) = self._game, special
        reason = None
        if card not in cog.hand:
            reason = f"{cog} must discard a card for it"
        elif action in game.this_turn:
            reason = "each special action is taken at most once a turn"
        elif action == "revive":
            if not (isinstance(target, Cog) and target.bleeding and target.area == cog.area):
                reason = f"that is not a bleeding-out COG in {cog}'s area"
        elif action == "pick-up":
            if not (isinstance(target, Drop) and target in self.drops_for(cog)):
                reason = f"no such dropped weapon can be picked up in {cog}'s area"
        elif action != "use" or cog.area not in game.map.equipment:
            reason = f"there is no equipment to use in {cog}'s area"
        if reason:
            raise Refused("rule-special-actions", reason)

    def drops_for(self, cog: Cog) -> list[Drop]:
        """The dropped weapons that a COG could pick up where it stands."""
        game = self._game
        here = [drop for drop in game.map.dropped if drop.area == cog.area]
        return [drop for drop in here if game.armoury.can_take(cog, drop.weapon)]

    def take_special(self, cog: Cog, special: Special) -> None:
        game, target = self._game, special.target
        self.discard(cog, special.card)
        game.this_turn.add(special.action)
        if special.action == "use":
            self._use_equipment(cog)
        elif isinstance(target, Cog):
            self.revive(cog, target)
        elif target:
            game.map.dropped.remove(target)
            game.armoury.gain_weapon(cog, target.weapon)
        game.settle()

    def revive(self, cog: Cog, ally: Cog) -> None:
        game = self._game
        ally.bleeding = False
        game.note("{} revives {}", cog, ally)
        bound = {"you": cog, "ally": ally}
        game.trigger("after-revive", bound, cog, cog.card.rules, game.stages.rules)

    def _take_actions(self, cog: Cog, card: OrderCard) -> None:
        game = self._game
        for action in card.document.do:
            if not cog.bleeding and game.player.takes(game, cog, action):
                before = game.events
                try:
                    action.run(game, {"you": cog})
                finally:  # the action may end the game
                    if game.events > before:
                        game.mattered.add(card.key)
                game.settle()
            self._offer_specials(cog)

    def _offer_specials(self, cog: Cog) -> None:
        game = self._game
        while cog.hand:
            special = game.decide(
                lambda: game.player.special(game, cog), lambda one: self.check_special(cog, one)
            )
            if special is None:
                return
            self.take_special(cog, special)

    def _use_equipment(self, cog: Cog) -> None:
        game = self._game
        card = game.map.equipment[cog.area]
        location, bound = card.document, {"you": cog}
        game.note("{} uses the {} equipment of {}", cog, location.equipment, card)
        game.mattered.add(card.key)
        game.stages.progress.uses.append((location.equipment or "", card))
        if location.equipment != "special":
            del game.map.equipment[cog.area]
        if location.use:
            for action in location.use:
                action.run(game, bound)
        elif location.equipment == "ammo":
            game.armoury.gain_ammo(cog, AMMO_FOUND)
        elif location.equipment == "grenade":
            game.armoury.gain_grenades(cog, GRENADES_FOUND)
        elif location.equipment == "weapon":
            game.armoury.draw_weapon(cog)
        if location.equipment == "special":
            game.trigger("use-equipment", bound, cog, game.stages.rules)

    def _arrive(self, cog: Cog, spot: Spot, how: str) -> None:
        game = self._game
        if spot != cog.spot:
            game.map.put(cog, *spot)
            game.note("{} {} to {}", cog, how, spot)
        if spot.area in game.map.tokens and not cog.bleeding:
            game.map.gain_tokens(game.map.tokens.pop(spot.area))

    def _lead_escort(self, cog: Cog, origin: int) -> None:
        game = self._game
        if game.map.escort != origin or cog.bleeding:
            return
        is_pinned = any(enemy.area == origin for enemy in game.locust.figures)
        if not is_pinned and game.player.escorts(game, cog):
            game.map.move_escort(cog.area)

    def _offer_follow(self, cog: Cog, leader: Cog) -> None:
        game = self._game

        def check(follow: Follow) -> None:
            self.check_reaction(cog, follow.card, "follow")
            game.map.check_cover(cog, Spot(leader.area, follow.cover))

        if follow := game.decide(lambda: game.player.follow(game, cog, leader), check):
            self.discard(cog, follow.card)
            self._arrive(cog, Spot(leader.area, follow.cover), "follows")
