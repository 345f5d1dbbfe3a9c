"""What every Gears card starts from."""

from deckwright.core.cards import Card
from deckwright.core.context import Context
from deckwright.core.model import CardDocument
from deckwright.core.words import Words

DESIGN = "gears"
_LARGE, _SMALL = (57.0, 89.0), (41.0, 63.0)


def blank_card(document: CardDocument, context: Context, words: Words) -> Card:
    """The card with its title and all that `CardDocument` gives, and an empty body."""
    thing = document.kind.partition("/")[2]
    return Card(
        id=str(document.id),
        deck=thing,
        deck_name=words.say(f"gears.card.deck.{thing}"),
        design=DESIGN,
        size=_SMALL if thing in ("location", "reference") else _LARGE,
        title=words.title(document),
        type_line=words.say(f"gears.card.type.{thing}"),
        accent=thing,
        art=context.asset(document.art) if document.art else None,
        flavour=words.text(document.flavour),
        copies=document.copies,
        overflow=document.overflow,
    )
