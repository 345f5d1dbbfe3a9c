"""Tells one enemy's cards and stand-ups from another's, by colour and by shape."""

from typing import NamedTuple

from deckwright.core.context import Context
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.box import base_of
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.drawing import palette


class Look(NamedTuple):
    accent: str  # in the theme, with a symbol of its own
    colour: str


def look_of(enemy: Enemy, context: Context) -> Look:
    """Enemies that print anything take the looks in turn, used packs first. A variant shares its
    figures and AI cards, and so its look."""
    written = (card.owner for card in context.all("gears/ai", AiCard) if not card.is_blank)
    owners = (context.find(owner, Enemy) for owner in written if owner)
    with_cards = {owner.address for owner in owners if owner}
    printed = [
        one.address
        for one in context.all("gears/enemy", Enemy)
        if not one.variant_of and (one.has_statistics or one.address in with_cards)
    ]
    base = base_of(str(enemy.address), context).address
    place = (printed.index(base) if base in printed else 0) % len(palette.LOCUST_COLOURS)
    return Look(f"enemy-{place + 1}", palette.LOCUST_COLOURS[place])
