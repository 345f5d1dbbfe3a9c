"""What the three kinds of card share. A deck of plain text does without the vocabulary."""

from typing import TYPE_CHECKING

from deckwright.boarding.documents.cards import Manoeuvre, RuleCard
from deckwright.core import codes
from deckwright.core.context import Context
from deckwright.core.words import Words

if TYPE_CHECKING:
    from deckwright.core.cards import Card


def check(document: RuleCard, context: Context) -> None:
    if not document.is_plain:
        from deckwright.boarding.vocabulary.checking import check_card

        check_card(document, context)
    elif document.copies and not (document.text or document.art or isinstance(document, Manoeuvre)):
        context.report(codes.BLANK_CARD.at(document.at("id")))


def publish(document: RuleCard, context: Context, words: Words) -> "list[Card]":
    if document.is_plain:
        from deckwright.boarding.publish.card import card_with, plain_face

        return [card_with(document, plain_face(document, words), context, words)]
    from deckwright.boarding.publish.card_wording import card_of

    return [card_of(document, context, words)]
