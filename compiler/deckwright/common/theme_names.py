"""Finds the accents and backs of a theme that no card would take."""

from collections.abc import Iterator

from deckwright.common.codes import UNUSED_LOOK
from deckwright.common.documents.card_type import CardType
from deckwright.common.documents.theme import PLAIN_DESIGN, ThemeDocument
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, Diagnostic, suggest
from deckwright.core.spelling import fold
from deckwright.core.theme import names_of_deck


def unused_names(theme: ThemeDocument, context: Context) -> Iterator[Diagnostic]:
    types = [
        one
        for one in context.all("common/card-type", CardType)
        if theme.design in (None, one.design or PLAIN_DESIGN)
    ]
    # The theme that starts a design names the accents of its cards, and of their decks.
    starters = [
        one
        for one in context.all("common/theme", ThemeDocument)
        if one.design and one.frame and theme.design in (None, one.design)
    ]
    others = [one for one in starters if one is not theme]
    if theme.design and not (others or types):
        return
    given = {str(name) for one in others for name in one.accents}
    decks = {str(one.id) for one in types}
    try:
        accents = given | decks | {name for one in types for name in _accents_of(one, context)}
    except ContentError:  # the card type's own check reports it
        return
    for what, names, known, meant in (
        ("accent", theme.accents, accents | _spellings(decks), accents),
        ("deck", theme.backs, _spellings(given | decks), given | decks),
    ):
        for name in names:
            if name not in known:
                hint = suggest(name, meant) or f"name the {what} of some card, or remove it"
                yield UNUSED_LOOK.at(name.span, what=what, name=name, suggestion=hint)


def _spellings(decks: set[str]) -> set[str]:
    return {name for deck in decks for name in names_of_deck(deck)}


def _accents_of(card_type: CardType, context: Context) -> Iterator[str]:
    from deckwright.common.cardtypes.schema import fields_of

    if card_type.accent:
        yield str(card_type.accent)
    name = card_type.layout and card_type.layout.accent
    if name and (field := context.derive(fields_of, card_type).by_spelling.get(fold(name))):
        yield from (fold(str(choice)) for choice in field.choices)
