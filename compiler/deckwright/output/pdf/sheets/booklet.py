"""A pack's pages as one book, with a cover, contents and page references."""

from collections.abc import Sequence
from typing import NamedTuple

from deckwright.core import blocks
from deckwright.core.parts import Chapter, Page
from deckwright.core.rich import Rich, joined, styled
from deckwright.output.pdf.line_counts import POINT, capitals
from deckwright.output.pdf.sheets.articles import Article
from deckwright.output.pdf.sheets.flow import FULL_SIZE, PAGE_BREAK, Flow
from deckwright.output.pdf.sheets.page_breaks import kept_whole, sections_kept
from deckwright.output.pdf.typesetter import Data

_WIDE = ("missions", "terrain", "forces", "tools")  # chapters of one column
_BANNER = 22.0  # the height of a chapter's title, in millimetres
_SIZES = {"rules": FULL_SIZE, "rulings": FULL_SIZE, "cards": 8.0, "glossary": 8.5}  # in points
_SHEET_SIZE = 9.0  # of the other chapters, so that a sheet fits between a book's margins
# An article with a table stays on one page, up to this share of its height.
_KEPT_WHOLE = {"cards": 0.75, "terrain": 0.75, "forces": 0.5}
_LABEL_SIZES = {1: 7.5, 2: 9.0}  # by the number of columns: a wide drawing soon fills a page
_CONTENTS_HEIGHTS = {"chapter": 2.7, "group": 1.85, "page": 1.4}  # of a line, in ems
_MOST_LISTED = 40  # a longer chapter lists only its groups in the contents
_NAME_HEIGHT = 52.0  # on the cover, in millimetres


class _Line(NamedTuple):
    """Of the contents."""

    title: Rich
    look: str
    anchor: str


class Booklet:
    def __init__(self, flow: Flow) -> None:
        self._flow, self._prose = flow, flow.prose
        self._words = flow.prose.setter.words
        self._contents: list[_Line] = []
        flow.prose.breaks_words = True  # most of a booklet is also on a card or a sheet
        flow.kept_clear += _BANNER

    def data(self, articles: Sequence[Article]) -> Data:
        by_chapter: dict[Chapter, list[Article]] = {}
        for article in articles:
            by_chapter.setdefault(article.page.chapter, []).append(article)
        cover = self._cover([self._name(chapter) for chapter in by_chapter])
        chapters = [self._chapter(chapter, some) for chapter, some in by_chapter.items()]
        title = self._words.say("print.booklet.contents")
        ems = sum(_CONTENTS_HEIGHTS[line.look] for line in self._contents)
        filled = ems * FULL_SIZE * POINT / (self._flow.page.height - _BANNER)
        columns = 1 + (filled > 1) + (filled > 1.85)  # narrower lines may wrap
        return {
            "cover": cover,
            "contents_title": self._flow.heading(title, self._flow.page, "chapter", 1),
            "contents_foot": self._foot((), articles),
            "contents_columns": columns,
            "contents": [self._contents_line(line, columns) for line in self._contents],
            "chapters": chapters,
        }

    def _name(self, chapter: Chapter) -> Rich:
        return self._words.say(f"site.chapter.{chapter}")

    def _cover(self, chapters: Sequence[Rich]) -> Data:
        pack, words = self._prose.setter.pack, self._words
        by = words.say("print.booklet.by", authors=list(pack.authors)) if pack.authors else ()
        terms = words.say("print.booklet.licence", licence=pack.licence) if pack.licence else ()
        name = styled(words.text(pack.name), bold=True)
        width, text = self._flow.page.width - 30, self._prose.text
        return {
            "title": self._prose.title(name, width, _NAME_HEIGHT, 38),
            "inside": text(joined(map(capitals, chapters), " · "), width, 1.1),
            "description": text(words.text(pack.description), width - 10, 1.3, links=False),
            "credits": text(joined((by, terms), "\n"), width - 10),
        }

    def _chapter(self, chapter: Chapter, articles: Sequence[Article]) -> Data:
        columns, name = 1 if chapter in _WIDE else 2, self._name(chapter)
        is_listed = chapter == "rules" or (chapter != "glossary" and len(articles) <= _MOST_LISTED)
        banner = self._flow.heading(name, self._flow.page, "chapter", 1)
        banner["anchor"] = self._list(name, "chapter")
        self._prose.label_size = _LABEL_SIZES[columns]
        items: list[Data] = []
        group: Rich = ()
        for article in articles:
            entry, page, sheet = article
            opens_group = bool(page.group) and page.group != group
            names_group = opens_group and page.title == page.group  # as a faction does
            content = self._article(article, columns, is_listed=is_listed, is_named=names_group)
            if items and columns == 1 and (sheet or names_group):
                items.append(PAGE_BREAK)
            if opens_group:
                heading = self._flow.heading(page.group, self._flow.column(columns), "group", 2)
                items.append(heading | {"anchor": self._list(page.group, "group")})
            if is_listed and not names_group:
                self._list(page.title, "page", str(entry.address))
            items += self._kept(content, chapter, columns)
            group = page.group
        return {
            "foot": self._foot(name, articles),
            "heading": banner,
            "columns": columns,
            "size": _size_of(chapter),
            "blocks": items,
        }

    def _foot(self, name: Rich, articles: Sequence[Article]) -> list[object]:
        """What follows the pack's name at the foot of a page: the chapter, and which rules."""
        rulesets = dict.fromkeys(one.page.ruleset or one.entry.ruleset for one in articles)
        return [self._prose.setter.runs(text) for text in (name, *rulesets) if text]

    def _kept(self, content: list[Data], chapter: Chapter, columns: int) -> list[Data]:
        room = self._flow.column(columns)
        has_table = any(item["type"] == "table" for item in content)
        sections = sections_kept(
            content, room, ("figure", "table") if columns == 1 else ("figure",)
        )
        if has_table and chapter in _KEPT_WHOLE:
            return kept_whole(sections, room, _KEPT_WHOLE[chapter])
        return sections

    def _article(
        self, article: Article, columns: int, *, is_listed: bool, is_named: bool
    ) -> list[Data]:
        """`is_named` if the heading above it already says its title."""
        entry, page, sheet = article
        is_mission, level = page.chapter == "missions", 3 if page.group else 2
        self._prose.start_document(entry.address, entry.span)
        look, room = "group" if is_mission else "title", self._flow.column(columns)
        title = self._flow.heading(page.title, room, look, level, marked=is_listed)
        title["anchor"] = str(entry.address)
        if is_named:
            title |= {"look": "unseen", "marked": False}

        count = sheet.columns if sheet and columns == 1 else columns
        self._prose.size = _size_of(page.chapter)
        is_sheet = is_mission or count > columns
        content = self._flow.top(page.blocks, self._flow.column(count), level, minor=not is_sheet)
        self._prose.size = FULL_SIZE
        if count > columns and not any(item["type"] in ("break", "tiles") for item in content):
            content = [{"type": "text-columns", "count": count, "blocks": content}]
        elif _says_its_own_title(page):
            return [content[0] | {"heading": title | {"look": "unseen"}}, *content[1:]]
        return [title, *content]

    def _list(self, title: Rich, look: str, anchor: str = "") -> str:
        """Adds a line to the contents, and gives the anchor that it leads to."""
        self._contents.append(_Line(title, look, anchor or f"part {len(self._contents)}"))
        return self._contents[-1].anchor

    def _contents_line(self, line: _Line, columns: int) -> Data:
        scale = 1.2 if line.look == "chapter" else 0.9 if columns > 2 else 1
        title, width = (
            styled(line.title, bold=line.look != "page"),
            self._flow.column(columns).width,
        )
        text = self._prose.text(title, width - 12, scale, links=False)
        return {"text": text, "look": line.look, "anchor": line.anchor}


def _size_of(chapter: Chapter) -> float:
    return _SIZES.get(chapter, _SHEET_SIZE)


def _says_its_own_title(page: Page) -> bool:
    match page.blocks:
        case (blocks.Cards((card,)), *_):
            return card.title == page.title
        case (blocks.Definitions(((term, _),)),):
            return term == page.title
    return False
