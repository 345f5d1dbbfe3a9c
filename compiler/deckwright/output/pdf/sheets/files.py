"""The PDFs of sheets, and each pack's booklet."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from deckwright.core.blocks import Figure
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.english import counted
from deckwright.core.located import Span
from deckwright.core.parts import Entry, Page, Publication, Rendered, Sheet
from deckwright.core.rich import Address, Rich, plain, styled
from deckwright.output.options import PAPER_SIZES, PrintOptions
from deckwright.output.pdf import names
from deckwright.output.pdf.press import Press
from deckwright.output.pdf.sheets.articles import (
    Article,
    anchors_of,
    articles_of,
    page_of,
    without_slip,
)
from deckwright.output.pdf.sheets.booklet import Booklet
from deckwright.output.pdf.sheets.figures import Room
from deckwright.output.pdf.sheets.flow import FULL_SIZE, GUTTER, Flow
from deckwright.output.pdf.sheets.look import look_data
from deckwright.output.pdf.sheets.page_breaks import sections_kept
from deckwright.output.pdf.sheets.prose import Prose
from deckwright.output.pdf.sheets.text_size import size_for, unused_height
from deckwright.output.pdf.typesetter import Data, Typesetter, typesetter

_TITLE_HEIGHT = 32.0  # of a sheet's title, or of its subtitle, in millimetres
_LONG_TITLE = 80  # characters; it is not repeated at the foot of each page
_SHEET_MARGINS = (12.0, 11.0, 14.0)  # each side, top and bottom, in millimetres
_BOOKLET_MARGINS = (16.0, 16.0, 19.0)


class _Draft(NamedTuple):
    template: str
    data: Data
    prose: Prose


def start_sheets(
    publication: Publication, entry: Entry, options: PrintOptions, press: Press
) -> None:
    def job(sheet: Sheet, setter: Typesetter) -> Rendered:
        binder = _Binder(setter, _pages_in(publication), options, prints=True)
        binder.add_sheet(entry, sheet)
        return Rendered(binder.files, binder.problems)

    for sheet in (part for part in entry.parts if isinstance(part, Sheet)):
        path = names.sheet_path(publication.language, entry, sheet)
        press.start(publication, entry, path, partial(job, sheet))


def start_booklets(publication: Publication, options: PrintOptions, press: Press) -> None:
    def job(path: str, first: Entry, articles: Sequence[Article], setter: Typesetter) -> Rendered:
        binder = _Binder(setter, _pages_in(publication), options, prints=True)
        binder.add_booklet(path, first.span, articles)
        return Rendered(binder.files, binder.problems)

    for pack, entries in names.entries_by_pack(publication).items():
        selected = [one for one in entries if one.selected]
        if articles := articles_of(selected):
            path = names.booklet_path(publication.language, pack, selected)
            binding = partial(job, path, selected[0], articles)
            press.start(publication, entries[0], path, binding, is_long=True)


def sheet_pictures(publication: Publication, dots_per_inch: float) -> Rendered:
    """A PNG of each page of each sheet."""
    rendered = Rendered()
    pages = _pages_in(publication)
    for entry, sheet in publication.parts(Sheet):
        with typesetter(publication, entry, rendered) as setter:
            binder = _Binder(setter, pages, PrintOptions())
            template, data, _ = binder.add_sheet(entry, sheet)
            rendered.diagnostics += binder.problems
            pngs = [] if binder.problems else setter.pngs(template, data, dots_per_inch)
            stem = names.sheet_path(setter.language, entry, sheet).removesuffix(".pdf")
            rendered.files |= {f"{stem}.{number}.png": png for number, png in enumerate(pngs, 1)}
    return rendered


class Loose(NamedTuple):
    """A sheet to bind with others."""

    pdf: bytes
    pages: int
    blanks: list[Data]  # each with its name, its page and its place
    to_cut: list[int]  # the pages at true size


def loose_sheet(
    publication: Publication, entry: Entry, sheet: Sheet, options: PrintOptions, rendered: Rendered
) -> Loose | None:
    """None if it cannot be printed, and `rendered` then says why."""
    loose = None
    with typesetter(publication, entry, rendered) as setter:
        binder = _Binder(setter, _pages_in(publication), options)
        template, data, _ = binder.add_sheet(entry, sheet)
        rendered.diagnostics += binder.problems
        if not binder.problems:
            loose = Loose(setter.pdf(template, data), **setter.answer(template, data, "layout"))
    return loose


def _pages_in(publication: Publication) -> dict[Address, Page]:
    return {entry.address: page for entry in publication.entries if (page := page_of(entry))}


class _Binder:
    def __init__(
        self,
        setter: Typesetter,
        pages: Mapping[Address, Page],
        options: PrintOptions,
        *,
        prints: bool = False,
    ) -> None:
        self._setter, self._pages = setter, pages
        self._options, self._prints = options, prints
        self.problems: list[Diagnostic] = []
        self.files: dict[str, bytes] = {}
        self._pack_name = setter.words.text(setter.pack.name)
        self._paper = PAPER_SIZES[options.paper]

    def add_sheet(self, entry: Entry, sheet: Sheet) -> _Draft:
        draft_at = cache(lambda size: self._sheet(entry, sheet, size))
        pages_at = cache(lambda size: self._pages_of(draft_at(size)))
        is_text = not any(isinstance(block, Figure) for block in sheet.blocks)
        may_shrink = sheet.most_pages or (is_text and not self._options.check_only)
        size = size_for(sheet.most_pages or math.inf, pages_at) if may_shrink else FULL_SIZE
        draft = draft_at(size)
        if (most := sheet.most_pages) and pages_at(size) > most:
            if (bare := without_slip(sheet)) != sheet:  # the author's text comes first
                return self.add_sheet(entry, bare)
            draft.prose.too_long(
                draft.prose.written,
                1 - most / pages_at(size),
                what=f"the text of the sheet `{sheet.id}`",
                repair=f"shorten it to fit on {counted(most, 'page')}",
            )
        elif sheet.columns > 1 and not self._options.check_only:
            draft.data["unused"] = unused_height(lambda share: self._pages_of(draft, share))
        self._finish(names.sheet_path(self._setter.language, entry, sheet), draft)
        return draft

    def _pages_of(self, draft: _Draft, unused: float = 0) -> float:
        return float(self._setter.answer(draft.template, draft.data | {"unused": unused}))

    def add_booklet(self, path: str, span: Span, articles: Sequence[Article]) -> None:
        prose = Prose(self._setter, FULL_SIZE, span, anchors_of(articles, self._pages))
        flow = Flow(prose, self._pages, _room(self._paper, _BOOKLET_MARGINS), self._paper)
        games = Counter(article.page.game for article in articles)
        design = max(
            games, key=lambda game: (self._setter.theme(game).frame != "plain", games[game])
        )
        data = Booklet(flow).data(articles) | self._look(design)
        title = plain(self._pack_name)
        data |= {
            "title": title,
            "page": self._paper,
            "margins": _BOOKLET_MARGINS,
            "size": prose.size,
        }
        self._finish(path, _Draft("booklet", data | {"long_words": prose.long_words()}, prose))

    def _sheet(self, entry: Entry, sheet: Sheet, size: float) -> _Draft:
        page = (self._paper[1], self._paper[0]) if sheet.landscape else self._paper
        prose = Prose(self._setter, size, entry.span)
        flow = Flow(prose, self._pages, _room(page, _SHEET_MARGINS), self._paper)
        prose.problems += self._setter.glyphs.missing(self._pack_name, entry.span)
        width, room = flow.page.width - 26, flow.column(sheet.columns)
        kept = ("table", "figure") if sheet.columns == 1 else ()
        running = (*self._running(sheet.title), sheet.ruleset)
        data = self._look(sheet.design) | {
            "title": plain(sheet.title),
            "page": page,
            "margins": _SHEET_MARGINS,
            "size": size,
            "columns": sheet.columns,
            "unused": 0,  # of the first page's height
            "name": prose.title(styled(sheet.title, bold=True), width, _TITLE_HEIGHT, 20),
            "subtitle": prose.title(sheet.subtitle, width, _TITLE_HEIGHT, 10),
            "running": [self._setter.runs(one) for one in running if one],
            "blocks": sections_kept(flow.top(sheet.blocks, room), room, kept),
        }
        return _Draft("sheet", data | {"long_words": prose.long_words()}, prose)

    def _running(self, title: Rich) -> tuple[Rich, ...]:
        """What stands at the foot of a sheet's pages."""
        if len(plain(title)) >= _LONG_TITLE:
            return (self._pack_name,)
        return (title,) if plain(self._pack_name) in plain(title) else (self._pack_name, title)

    def _look(self, design: str) -> Data:
        look = look_data(self._setter.theme(design), self._setter, save_ink=self._options.save_ink)
        look["has_our_font"] = not self._setter.pack_fonts
        return look | {"pack": self._setter.runs(self._pack_name), "gutter": GUTTER}

    def _finish(self, path: str, draft: _Draft) -> None:
        template, data, prose = draft
        found = list(prose.problems)
        if data["long_words"]:
            found += map(prose.too_wide, self._setter.answer("long-words", data))
        self.problems += found
        if self._prints and not (found or self._options.check_only):
            self.files[path] = self._setter.pdf(template, data, tagged=template == "sheet")


def _room(page: tuple[float, float], margins: tuple[float, float, float]) -> Room:
    side, top, bottom = margins
    return Room(page[0] - 2 * side, page[1] - top - bottom)
