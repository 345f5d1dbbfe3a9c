"""`common/card-type`: a type of card of the author's own."""

from deckwright.common.documents.card_type import CardType
from deckwright.core.context import Context
from deckwright.core.game import Kind


def check(card_type: CardType, context: Context) -> None:
    from deckwright.common.cardtypes.checks import check_type

    check_type(card_type, context)


KIND = Kind(CardType, check=check)
