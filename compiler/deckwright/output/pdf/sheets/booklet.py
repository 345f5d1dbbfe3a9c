"""A pack's pages as one book, with a cover, contents and page references."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

from deckwright.core import blocks
from deckwright.core.blocks import Block
from deckwright.core.cards import Card
from deckwright.core.parts import Chapter, Entry, Page, Sheet
from deckwright.core.rich import Address, Rich, joined, plain, styled
from deckwright.output.pdf.sheets.figures import Room
from deckwright.output.pdf.sheets.flow import FULL_SIZE, Flow
from deckwright.output.pdf.typesetter import Data
from deckwright.output.pdf.wrapping import capitals
from deckwright.output.sorting import alphabetical

_WIDE = ("missions", "terrain", "forces", "tools")  # chapters of one column
_CONTENTS_LINES = (38, 80)  # that one column holds, and two
_BANNER = 22.0  # the height of a chapter's title, in millimetres
_MISSION_SIZE = 9.0  # in points, so that a sheet fits between a book's margins
_LABEL_SIZES = {1: 7.5, 2: 9.0}  # by the number of columns: a wide drawing soon fills a page
_MOST_LISTED = 40  # a longer chapter lists only its groups in the contents


class Article(NamedTuple):
    entry: Entry
    page: Page


def articles_of(entries: Sequence[Entry]) -> list[Article]:
    """In the order of the book."""
    articles = [
        Article(entry, _for_paper(page, entry))
        for entry in entries
        if (page := page_of(entry)) and page.listed
    ]
    articles.sort(key=lambda one: _place_of(one.page))
    groups: dict[tuple[str, str, str], list[Article]] = {}
    for one in articles:
        groups.setdefault((one.page.chapter, one.page.game, plain(one.page.group)), []).append(one)
    return [article for group in groups.values() for article in group]


def _place_of(page: Page) -> tuple[int, str, float]:
    name = alphabetical(page.title) if page.chapter == "glossary" else ""
    return get_args(Chapter).index(page.chapter), name, page.order


def _for_paper(page: Page, entry: Entry) -> Page:
    """A mission's page is made for a phone. Its sheet says the same, laid out for the table."""
    for sheet in entry.parts if page.chapter == "missions" else ():
        if isinstance(sheet, Sheet) and sheet.id == entry.address.id and not sheet.landscape:
            subtitle = (blocks.Paragraph(sheet.subtitle),) if sheet.subtitle else ()
            return replace(page, blocks=(*subtitle, *sheet.blocks))
    return page


def page_of(entry: Entry) -> Page | None:
    """A document that makes cards and no page gets one that shows them."""
    for part in entry.parts:
        if isinstance(part, Page):
            return part
    if not (cards := tuple(part for part in entry.parts if isinstance(part, Card))):
        return None
    game, shown = entry.kind.partition("/")[0], (blocks.Cards(cards),)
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


def _included(content: Sequence[Block]) -> Iterator[Address]:
    for block in content:
        match block:
            case blocks.Include(document):
                yield document
            case blocks.Callout(_, inner):
                yield from _included(inner)
            case blocks.Columns(columns):
                yield from _included([one for column in columns for one in column])


class Booklet:
    def __init__(self, flow: Flow) -> None:
        self._flow, self._prose = flow, flow.prose
        flow.prose.breaks_words = True  # most of a booklet is also on a card or a sheet
        flow.kept_clear += _BANNER
        self._words = flow.prose.setter.words
        self._contents: list[tuple[Rich, str, str]] = []  # title, look and anchor

    def data(self, articles: Sequence[Article]) -> Data:
        by_chapter: dict[Chapter, list[Article]] = {}
        for article in articles:
            by_chapter.setdefault(article.page.chapter, []).append(article)
        cover = self._cover(list(by_chapter))
        chapters = [self._chapter(chapter, some) for chapter, some in by_chapter.items()]
        contents = self._words.say("print.booklet.contents")
        columns = 1 + sum(len(self._contents) > most for most in _CONTENTS_LINES)
        return {
            "cover": cover,
            "contents_title": self._flow.heading(contents, self._flow.page, "chapter", 1),
            "contents_columns": columns,
            "contents": [self._line(*line, columns) for line in self._contents],
            "chapters": chapters,
        }

    def _cover(self, chapters: Sequence[Chapter]) -> Data:
        pack, words, width = self._prose.setter.pack, self._words, self._flow.page.width - 30
        by = words.say("print.booklet.by", authors=list(pack.authors)) if pack.authors else ()
        terms = words.say("print.booklet.licence", licence=pack.licence) if pack.licence else ()
        name = styled(words.text(pack.name), bold=True)
        description = words.text(pack.description)
        inside = joined((capitals(words.say(f"site.chapter.{one}")) for one in chapters), " · ")
        return {
            "title": self._prose.text(
                name, width, 3.8 if len(plain(name)) < 70 else 1.8, links=False
            ),
            "description": self._prose.text(description, width, 1.3, links=False),
            "inside": self._prose.text(inside, width, 1.1),
            "credits": self._prose.text(joined((by, terms), "\n"), width, links=False),
        }

    def _chapter(self, chapter: Chapter, articles: Sequence[Article]) -> Data:
        columns = 1 if chapter in _WIDE else 2
        name, room = self._words.say(f"site.chapter.{chapter}"), self._flow.column(columns)
        is_listed = chapter != "glossary" and (chapter == "rules" or len(articles) <= _MOST_LISTED)
        self._prose.label_size = _LABEL_SIZES[columns]
        items: list[Data] = []
        anchor = self._list(name, "chapter")
        group: Rich = ()
        for number, (entry, page) in enumerate(articles):
            self._prose.start_document(entry.address, entry.span)
            self._prose.size = _MISSION_SIZE if chapter == "missions" else FULL_SIZE
            level = 3 if page.group else 2
            content = self._flow.top(page.blocks, room, level, minor=chapter != "missions")
            self._prose.size = FULL_SIZE
            if number and (
                chapter == "missions" or (columns == 1 and _has_large_figure(content, room))
            ):
                items.append({"type": "break"})
            if page.group and page.group != group:
                heading = self._flow.heading(page.group, room, "group", 2)
                items.append(heading | {"anchor": self._list(page.group, "group")})
            group = page.group
            if is_listed:
                self._list(page.title, "page", str(entry.address))
            look = {"glossary": "minor", "missions": "group"}.get(chapter, "title")
            title = self._flow.heading(page.title, room, look, level, marked=is_listed)
            if content and content[0]["type"] == "cards" and _is_titled_by_card(page):
                title["look"] = "unseen"
                content[0]["heading"] = title | {"anchor": str(entry.address)}
                items += content
            else:
                items += [title | {"anchor": str(entry.address)}, *content]
        heading = self._flow.heading(name, self._flow.page, "chapter", 1) | {"anchor": anchor}
        return {
            "name": self._prose.setter.runs(name),
            "heading": heading,
            "columns": columns,
            "blocks": items,
        }

    def _list(self, title: Rich, look: str, anchor: str = "") -> str:
        """Adds a line to the contents, and gives the anchor that it leads to."""
        anchor = anchor or f"part {len(self._contents)}"
        self._contents.append((title, look, anchor))
        return anchor

    def _line(self, title: Rich, look: str, anchor: str, columns: int) -> Data:
        scale = 1.2 if look == "chapter" else 0.9 if columns > 2 else 1
        width = self._flow.column(columns).width - 12
        text = self._prose.text(styled(title, bold=look != "page"), width, scale, links=False)
        return {"text": text, "look": look, "anchor": anchor}


def _has_large_figure(content: Sequence[Data], room: Room) -> bool:
    return any(one["type"] == "figure" and one["size"][1] > room.height / 3 for one in content)


def _is_titled_by_card(page: Page) -> bool:
    first = page.blocks[0]
    return isinstance(first, blocks.Cards) and [card.title for card in first.cards] == [page.title]
