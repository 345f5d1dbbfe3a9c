"""Checks a card's rule. A card of plain text has nothing to check."""

from deckwright.boarding.documents.cards import RuleCard
from deckwright.core.context import Context


def check(document: RuleCard, context: Context) -> None:
    if not document.is_plain:
        from deckwright.boarding.vocabulary.checking import check_card

        check_card(document, context)
