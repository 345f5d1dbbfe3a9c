"""`common/quick-reference`: a sheet for the table, and the same as a page."""

from deckwright.common.documents.rulebook import QuickReference
from deckwright.common.rulebook.games import check_game, game_of
from deckwright.common.rulebook.passages import body_blocks, check_body
from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.core.parts import Page, Part, Sheet
from deckwright.core.words import Words


def check(reference: QuickReference, context: Context) -> None:
    check_game(reference, context)
    check_body(reference, reference.body, context)


def publish(reference: QuickReference, context: Context, words: Words) -> list[Part]:
    game = game_of(reference, context)
    title = words.title(reference)
    blocks = tuple(body_blocks(reference.body, context, words))
    summary = words.say("rulebook.quick-reference")
    return [
        Sheet(
            id=str(reference.id),
            design=game,
            title=title,
            blocks=blocks,
            columns=reference.columns,
            most_pages=reference.pages,
        ),
        Page(game=game, chapter="tools", title=title, blocks=blocks, summary=summary),
    ]


KIND = Kind(QuickReference, check=check, publish=publish)
