"""Which AI cards a mission uses."""

from collections.abc import Iterable

from deckwright.core.context import Context
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.box import base_of
from deckwright.gears.documents.enemy import Enemy


def general_cards(context: Context) -> dict[int, AiCard]:
    """The general AI cards by number. A pack's own card hides a used pack's of that number."""
    cards = context.all("gears/ai", AiCard)
    return {card.number: card for card in cards if card.number and not card.owner}


def cards_of(enemy: str, context: Context) -> list[AiCard]:
    """An enemy's AI cards. A variant has its own, and those of the enemy that it borrows from."""
    owners = {context.get(enemy, Enemy).address, base_of(enemy, context).address}
    return [
        card
        for card in context.all("gears/ai", AiCard)
        if card.owner and (owner := context.find(card.owner, Enemy)) and owner.address in owners
    ]


def ai_deck(general: Iterable[int], enemies: Iterable[str], context: Context) -> list[AiCard]:
    """The listed general cards, then all cards of the enemies; each card once."""
    by_number = general_cards(context)
    cards = [by_number[number] for number in general if number in by_number]
    cards += [card for enemy in enemies for card in cards_of(enemy, context)]
    return list({card.address: card for card in cards}.values())


def as_ranges(numbers: Iterable[int]) -> list[str]:
    """Numbers in order, with runs shortened: 1–4, 7, 8."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return [
        text for run in runs for text in ([f"{run[0]}–{run[-1]}"] if run[2:] else map(str, run))
    ]
