"""What goes into a pack's booklet, and in what order."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

from deckwright.core import blocks
from deckwright.core.blocks import Block
from deckwright.core.cards import Card
from deckwright.core.parts import Chapter, Entry, Page, Sheet
from deckwright.core.rich import Address, joined, plain, styled
from deckwright.output.alphabet import alphabetical

MOST_CARDS = 1000  # more would make a catalogue, too large to hold in memory


class Article(NamedTuple):
    entry: Entry
    page: Page
    sheet: Sheet | None  # that says the same, laid out for the table


def articles_of(entries: Sequence[Entry]) -> list[Article]:
    """In the order of the book."""
    articles = [_article(one, page) for one in entries if (page := page_of(one)) and page.listed]
    if sum(one.page.chapter == "cards" for one in articles) > MOST_CARDS:
        articles = [one for one in articles if one.page.chapter != "cards"]
    groups: dict[tuple[str, str, str], list[Article]] = {}
    for one in sorted(articles, key=lambda one: _place_of(one.page)):
        groups.setdefault((one.page.chapter, one.page.game, plain(one.page.group)), []).append(one)
    return [article for group in groups.values() for article in group]


def page_of(entry: Entry) -> Page | None:
    """A document that makes cards and no page gets one that shows them."""
    for part in entry.parts:
        if isinstance(part, Page):
            return part
    if not (cards := tuple(part for part in entry.parts if isinstance(part, Card))):
        return None
    game, shown = cards[0].design, (blocks.Cards(cards),)
    return Page(
        game=game, chapter="cards", title=entry.name, blocks=shown, group=cards[0].deck_name
    )


def anchors_of(
    articles: Sequence[Article], pages: Mapping[Address, Page]
) -> dict[Address, Address]:
    """Each document in the book, and the article in which it is found."""
    included = {
        address: article.entry.address
        for article in reversed(articles)
        for address in _included(article.page.blocks)
        if address in pages
    }
    return included | {article.entry.address: article.entry.address for article in articles}


def without_slip(sheet: Sheet) -> Sheet:
    bare = (
        replace(one, has_slip=False) if isinstance(one, blocks.Tally) else one
        for one in sheet.blocks
    )
    return replace(sheet, blocks=tuple(bare))


def _article(entry: Entry, page: Page) -> Article:
    """A page is made for a phone: a mission reads better as its sheet, and a term as one line."""
    sheets = (part for part in entry.parts if isinstance(part, Sheet) and not part.landscape)
    sheet = next((one for one in sheets if one.id == entry.address.id), None)
    if page.chapter == "missions" and sheet:
        subtitle = (blocks.Paragraph(sheet.subtitle),) if sheet.subtitle else ()
        page = replace(page, blocks=(*subtitle, *without_slip(sheet).blocks))
    paragraphs = [block for block in page.blocks if isinstance(block, blocks.Paragraph)]
    if page.chapter == "glossary" and len(paragraphs) == len(page.blocks):
        meaning = joined(styled(one.text, italic=one.role != "plain") for one in paragraphs)
        page = replace(page, blocks=(blocks.Definitions(((page.title, meaning),)),))
    return Article(entry, page, sheet)


def _place_of(page: Page) -> tuple[int, str, float]:
    name = alphabetical(page.title) if page.chapter == "glossary" else ""
    return get_args(Chapter).index(page.chapter), name, page.order


def _included(content: Sequence[Block]) -> Iterator[Address]:
    for block in content:
        match block:
            case blocks.Include(document):
                yield document
            case blocks.Callout(_, inner):
                yield from _included(inner)
            case blocks.Columns(columns):
                yield from _included([one for column in columns for one in column])
