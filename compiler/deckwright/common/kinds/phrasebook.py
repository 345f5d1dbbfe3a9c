"""`common/phrasebook`: the wording of one language."""

from deckwright.core import codes
from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.core.phrasebook import PhrasebookDocument
from deckwright.core.phrases import PhraseError, parse_phrase


def check(book: PhrasebookDocument, context: Context) -> None:
    for key, source in (*book.phrases.items(), *book.forms.items()):
        try:
            parse_phrase(source)
        except PhraseError as error:
            repair = "write `\\{` or `\\}` for a brace that is to be printed"
            context.report(codes.BAD_PHRASE.at(source.span, key=key, problem=error, repair=repair))


KIND = Kind(PhrasebookDocument, check=check)
