"""The Order deck with the hands drawn from it, and the AI deck."""

from deckwright.gears.engine import happenings
from deckwright.gears.engine.kit import Kit, OrderCard
from deckwright.gears.engine.log import note
from deckwright.gears.engine.pieces import Cog, Deck
from deckwright.gears.engine.state import State


def shuffle_orders(kit: Kit, state: State) -> None:
    cards = [card for card in kit.orders if card.document.min_players <= len(state.cogs)]
    copies = [card for card in cards for _ in range(card.document.copies)]
    state.orders = Deck.shuffled(copies, state.luck)


def draw(state: State, cog: Cog, count: int) -> None:
    room = 0 if cog.bleeding else cog.card.document.hand_limit - len(cog.hand)
    drawn = [card for _ in range(min(count, room)) if (card := state.orders.draw(state.luck))]
    if drawn:
        cog.hand += drawn
        note(state, happenings.Drew(cog.id, tuple(drawn)))


def discard(state: State, cog: Cog, card: OrderCard) -> None:
    cog.hand.remove(card)
    state.orders.discards.append(card)


def rebuild_ai_deck(kit: Kit, state: State, general: tuple[int, ...] = ()) -> None:
    """The general cards, and all those of the lettered enemies and of any other in play."""
    state.general_ai = general or state.general_ai
    enemies = [*state.letters.values(), *(one.card for one in state.enemies)]
    cards = []
    for card in kit.ai_cards:
        if owner := card.document.owner:
            wanted = any(enemy.is_a(kit.enemy(owner)) for enemy in enemies)
        else:
            wanted = card.document.number in state.general_ai
        cards += [card] * card.document.copies * wanted
    state.ai_deck = Deck.shuffled(cards, state.luck)
    note(state, happenings.AiDeckShuffled(len(cards)))
