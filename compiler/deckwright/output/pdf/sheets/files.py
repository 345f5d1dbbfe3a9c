"""The PDFs of sheets, and each pack's booklet."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

from deckwright.core.diagnostics import Diagnostic
from deckwright.core.parts import Entry, Page, Publication, Rendered, Sheet
from deckwright.core.rich import Address, plain, styled
from deckwright.core.theme import Theme
from deckwright.output.options import PAPER_SIZES, PrintOptions
from deckwright.output.pdf import names, problems
from deckwright.output.pdf.sheets.articles import anchors_of, articles_of, page_of
from deckwright.output.pdf.sheets.booklet import Booklet
from deckwright.output.pdf.sheets.figures import Room
from deckwright.output.pdf.sheets.flow import FULL_SIZE, GUTTER, Flow
from deckwright.output.pdf.sheets.prose import Prose
from deckwright.output.pdf.typesetter import Data, Typesetter, typesetter
from deckwright.output.pdf.wrapping import FLOOR
from deckwright.output.themes import INK, WHITE, ink_on, mixed, readable, tinted

_BALANCING_MARGINS = (0.06, 0.1, 0.15, 0.22)  # for blocks that do not break, in pages
_STRAY_PAGE = 0.2  # a last page with less on it is worth a point of size to save
_JOBS = 2  # Typst works on these while the next sheet is prepared
_SIZES = [half / 2 for half in range(int(2 * FULL_SIZE), int(2 * FLOOR) - 1, -1)]
_SHEET_MARGINS = (12.0, 11.0, 14.0)  # each side, top and bottom, in millimetres
_BOOKLET_MARGINS = (16.0, 16.0, 19.0)


class _Draft(NamedTuple):
    template: str
    data: Data
    prose: Prose


def sheet_files(publication: Publication, options: PrintOptions) -> Rendered:
    rendered, by_pack = Rendered(), names.entries_by_pack(publication)
    pages = {entry.address: page for entry in publication.entries if (page := page_of(entry))}
    for entries in by_pack.values():
        with (
            typesetter(publication, entries[0], rendered) as setter,
            ThreadPoolExecutor(_JOBS) as pool,
        ):
            binder = _Binder(setter, pages, options, pool)
            binder.add_booklet(entries)  # first, as it takes longest
            for entry in entries:
                for sheet in entry.parts:
                    if isinstance(sheet, Sheet):
                        binder.add_sheet(entry, sheet)
            rendered.diagnostics += binder.problems
            rendered.files |= {path: job.result() for path, job in binder.jobs.items()}
    return rendered


class _Binder:
    def __init__(
        self,
        setter: Typesetter,
        pages: Mapping[Address, Page],
        options: PrintOptions,
        pool: ThreadPoolExecutor,
    ) -> None:
        self._setter, self._pages = setter, pages
        self._options, self._pool = options, pool
        self.problems: list[Diagnostic] = []
        self.jobs: dict[str, Future[bytes]] = {}
        self._pack_name = setter.words.text(setter.pack.name)
        self._paper = PAPER_SIZES[options.paper]

    def add_sheet(self, entry: Entry, sheet: Sheet) -> None:
        draft = cache(lambda size: self._sheet(entry, sheet, size))
        size = FULL_SIZE
        if most := sheet.most_pages:
            length = cache(lambda size: self._setter.answer(*draft(size)[:2])["pages"])
            size = _largest_size(lambda size: length(size) <= most)
            whole, last = divmod(length(size), 1)
            if whole and last < _STRAY_PAGE:
                saving = (one for one in _SIZES if size - 1 <= one < size and length(one) <= whole)
                size = next(saving, size)
            if length(size) > most:
                self.problems.append(
                    problems.too_long(
                        draft(size).prose.written,
                        1 - most / length(size),
                        what=f"the text of the sheet `{sheet.id}`",
                        repair=f"shorten it to fit on {most} page{'s' * (most > 1)}",
                        language=self._setter.language,
                        span=entry.span,
                    )
                )
        if sheet.columns > 1 and not self._options.check_only:
            self._balance(draft(size))
        self._finish(names.sheet_path(self._setter.language, entry, sheet), draft(size))

    def _balance(self, draft: _Draft) -> None:
        """Shortens the columns of a sheet of one page until its text reaches the last of them."""
        filled = self._setter.answer(*draft[:2])["pages"]
        for share in (filled + margin for margin in _BALANCING_MARGINS if filled + margin < 1):
            shortened = draft.data | {"unused": 1 - share}
            if self._setter.answer(draft.template, shortened)["pages"] <= 1:
                draft.data["unused"] = 1 - share
                return

    def add_booklet(self, entries: Sequence[Entry]) -> None:
        if not (articles := articles_of(entries)):
            return
        prose = Prose(self._setter, FULL_SIZE, entries[0].span, anchors_of(articles, self._pages))
        flow = Flow(prose, self._pages, _room(self._paper, _BOOKLET_MARGINS), self._paper)
        games = Counter(article.page.game for article in articles)
        design = max(games, key=lambda game: (game != "common", games[game]))
        data = Booklet(flow).data(articles) | self._look(self._setter.theme(design))
        title = plain(self._pack_name)
        data |= {
            "title": title,
            "page": self._paper,
            "margins": _BOOKLET_MARGINS,
            "size": prose.size,
        }
        path = names.booklet_path(self._setter.language, self._setter.pack.id, entries)
        self._finish(path, _Draft("booklet", data | {"long_words": prose.long_words()}, prose))

    def _sheet(self, entry: Entry, sheet: Sheet, size: float) -> _Draft:
        page = (self._paper[1], self._paper[0]) if sheet.landscape else self._paper
        prose = Prose(self._setter, size, entry.span)
        flow = Flow(prose, self._pages, _room(page, _SHEET_MARGINS), self._paper)
        prose.problems += self._setter.glyphs.missing(self._pack_name, entry.span)
        width = flow.page.width - 26
        data = self._look(self._setter.theme(sheet.design)) | {
            "title": plain(sheet.title),
            "page": page,
            "margins": _SHEET_MARGINS,
            "size": size,
            "columns": sheet.columns,
            "unused": 0,  # of the first page's height
            "name": prose.text(styled(sheet.title, bold=True), width, 20 / size),
            "subtitle": prose.text(sheet.subtitle, width, 10 / size),
            "blocks": flow.top(sheet.blocks, flow.column(sheet.columns)),
        }
        return _Draft("sheet", data | {"long_words": prose.long_words()}, prose)

    def _look(self, theme: Theme) -> Data:
        setter, save_ink = self._setter, self._options.save_ink
        dark, highlight = readable(theme.dark, WHITE), readable(theme.highlight, WHITE)
        band = WHITE if save_ink else theme.dark
        bright = highlight if save_ink else mixed(theme.highlight, ink_on(band), 0.2)
        colours = {
            "ink": INK,
            "dark": dark,
            "highlight": highlight,
            "band": band,
            "on_band": dark if save_ink else ink_on(band),
            "bright": bright,
            "tint": WHITE if save_ink else mixed(WHITE, highlight, 0.08),
            "rule": mixed(WHITE, dark, 0.35),
            "soft": mixed(INK, WHITE, 0.3),
        }
        return {
            "pack": setter.runs(self._pack_name),
            "gutter": GUTTER,
            "frame": theme.frame,
            "save_ink": save_ink,
            "colours": colours,
            "emblem": theme.emblem and setter.picture(tinted(theme.emblem, bright)),
            "text_font": setter.families(theme.text_fonts),
            "title_font": setter.families(theme.title_fonts + theme.text_fonts),
        }

    def _finish(self, path: str, draft: _Draft) -> None:
        template, data, prose = draft
        found = list(prose.problems)
        if data["long_words"]:
            found += map(prose.too_wide, self._setter.answer("long-words", data))
        self.problems += found
        if not (found or self._options.check_only):
            self.jobs[path] = self._pool.submit(
                self._setter.pdf_job(template, data, tagged=template == "sheet")
            )


def _largest_size(fits: Callable[[float], bool]) -> float:
    """The floor if none fits. Most sheets fit at full size, so that is tried first."""
    if fits(_SIZES[0]):
        return _SIZES[0]
    return _SIZES[bisect_left(_SIZES, True, 1, len(_SIZES) - 1, key=fits)]


def _room(page: tuple[float, float], margins: tuple[float, float, float]) -> Room:
    side, top, bottom = margins
    return Room(page[0] - 2 * side, page[1] - top - bottom)
