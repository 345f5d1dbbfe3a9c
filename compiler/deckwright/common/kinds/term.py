"""`common/term`: an entry of the glossary."""

from collections.abc import Iterator

from deckwright.common.documents.rulebook import GlossaryEntry
from deckwright.common.rulebook.games import check_game, game_of
from deckwright.core.blocks import Paragraph
from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.core.model import Document
from deckwright.core.parts import Page
from deckwright.core.rich import Run
from deckwright.core.words import Words


def publish(term: GlossaryEntry, context: Context, words: Words) -> list[Page]:
    blocks = [Paragraph(words.text(term.text))]
    if pages := [words.link(context.get(ref, Document)) for ref in term.see]:
        blocks.append(Paragraph(words.say("rulebook.see", pages=pages)))
    page = Page(
        game=game_of(term, context),
        chapter="glossary",
        title=words.title(term),
        blocks=(*blocks, *_other_names(term, words)),
        summary=words.text(term.text),
        other_names=term.other_names(words.language),
    )
    return [page]


def _other_names(term: GlossaryEntry, words: Words) -> Iterator[Paragraph]:
    """Players often own the game in one language and read the rules in another."""
    if term.name is None:
        return
    own = term.name.version(words.language)
    for version in term.name.versions:
        if version.source != own.source:
            foreign = (Run(version.without_markup, language=version.language),)
            text = words.say("rulebook.other-name", language=version.language, name=foreign)
            yield Paragraph(text, "note")


KIND = Kind(GlossaryEntry, check=check_game, publish=publish)
