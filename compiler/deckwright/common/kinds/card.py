"""`common/card`: a card of an author's own type."""

from collections.abc import Iterator

from deckwright.common.documents.card_type import CardType, OwnCard
from deckwright.core.cards import Card
from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.core.model import Model
from deckwright.core.text import Text
from deckwright.core.words import Words


def texts(card: OwnCard, context: Context) -> Iterator[Text]:
    from deckwright.common.cardtypes.values import texts_of

    return texts_of(card, context)


def check(card: OwnCard, context: Context) -> None:
    from deckwright.common.cardtypes.checks import check_card

    check_card(card, context)


def publish(card: OwnCard, context: Context, words: Words) -> list[Card]:
    from deckwright.common.cardtypes.cards import card_of

    return [card_of(card, context, words)]


def form(card: OwnCard, context: Context) -> type[Model]:
    from deckwright.common.cardtypes.form import form_of

    return context.derive(form_of, context.get(card.type, CardType))


KIND = Kind(OwnCard, check=check, publish=publish, texts=texts, form=form)
