"""Blocks as the data that blocks.typ sets."""

from collections.abc import Iterable, Iterator, Mapping

from deckwright.core import blocks
from deckwright.core.blocks import Block, Figure
from deckwright.core.parts import Page
from deckwright.core.rich import Address, Rich, plain, styled
from deckwright.output.pdf.line_counts import POINT, natural_width
from deckwright.output.pdf.sheets import figures
from deckwright.output.pdf.sheets.figures import Room
from deckwright.output.pdf.sheets.panels import panels_data
from deckwright.output.pdf.sheets.prose import Prose
from deckwright.output.pdf.sheets.tables import table_data
from deckwright.output.pdf.sheets.tally import tally_data
from deckwright.output.pdf.typesetter import Data

GUTTER = 6.0  # between columns, in millimetres
FULL_SIZE = 10.0  # of plain text, in points
_INDENT, _CALLOUT_INSET = 7.0, 6.0
_NARROWEST_COLUMN = 48.0
_BESIDE_A_FIGURE = 50.0  # left on its page for a title and a few lines, at full size
_HEADING_SCALES = {"chapter": 2.2, "group": 1.5, "title": 1.3, "section": 1.25, "minor": 1.05}
_SHORT_PARAGRAPH = 250  # characters; it stays with a figure or a table that follows
_SHORT_CALLOUT = 500  # characters; it is kept on one page
PAGE_BREAK: Data = {"type": "break"}


class Flow:
    """Blocks for pages whose text fills `page`, on `paper`. `pages` are what `Include` names."""

    def __init__(
        self, prose: Prose, pages: Mapping[Address, Page], page: Room, paper: tuple[float, float]
    ) -> None:
        self.prose, self.page = prose, page
        self.kept_clear = _BESIDE_A_FIGURE
        self._pages, self._paper = pages, paper
        self._including: list[Address] = []
        self._tiled: list[Data] = []
        self._looks = ("section", "minor")
        self._level = 0

    def column(self, count: int) -> Room:
        return Room((self.page.width + GUTTER) / count - GUTTER, self.page.height)

    def heading(
        self, text: Rich, room: Room, look: str, level: int, *, marked: bool = True
    ) -> Data:
        """`marked` gives it a bookmark."""
        words = self.prose.text(
            styled(text, bold=True), room.width - 6, _HEADING_SCALES[look], links=False
        )
        return {"type": "heading", "text": words, "look": look, "level": level, "marked": marked}

    def top(
        self, content: Iterable[Block], room: Room, level: int = 0, *, minor: bool = False
    ) -> list[Data]:
        """Blocks straight on the page, where they may break it, below a heading of `level`."""
        self._level, self._looks = level, ("minor" if minor else "section", "minor")
        items: list[Data] = []
        for block in self._opened(content):
            if isinstance(block, blocks.PageBreak):
                items.append(PAGE_BREAK)
            elif isinstance(block, Figure) and block.fit == "page":
                # Its heading goes with it; so does a sheet's title, where nothing else came before.
                start = len(items) - (bool(items) and items[-1]["type"] == "heading")
                items[start:start] = [PAGE_BREAK] if start else []
                items += [figures.page_figure(block, self.page, self.prose), PAGE_BREAK]
            else:
                items += [*self._block(block, room), *self._tiled]
                self._tiled.clear()
        return items

    def _opened(self, content: Iterable[Block]) -> Iterator[Block]:
        for block in content:
            if isinstance(block, blocks.Stages):
                for stage in block.stages:
                    yield from self._opened((*stage.front, *stage.back))
            elif not isinstance(block, blocks.Include):
                yield block
            elif block.document in self._pages and block.document not in self._including:
                self._including.append(block.document)
                page = self._pages[block.document]
                if not page.listed:  # it is read nowhere else, so this is where its title goes
                    yield blocks.Heading(page.title, block.document.id, 2)
                yield from self._opened(page.blocks)
                self._including.pop()

    def _inside(self, content: Iterable[Block], room: Room) -> list[Data]:
        return [item for block in self._opened(content) for item in self._block(block, room)]

    def _block(self, block: Block, room: Room) -> Iterator[Data]:
        text = self.prose.text
        match block:
            case blocks.Heading(words, _, level):
                look = self._looks[level - 1]
                yield self.heading(words, room, look, self._level + level, marked=not self._level)
            case blocks.Paragraph(words, role):
                width = room.width - (role != "plain") * _CALLOUT_INSET
                words = styled(words, italic=role == "story")
                scale = 0.9 if role == "note" else 1
                paragraph = {"type": "paragraph", "role": role, "text": text(words, width, scale)}
                yield paragraph | {"is_short": len(plain(words)) < _SHORT_PARAGRAPH}
            case blocks.Items(items, numbered):
                lines = [text(item, room.width - _INDENT) for item in items]
                yield {"type": "items", "numbered": numbered, "items": lines}
            case blocks.Definitions(entries):
                for term, meaning in entries:
                    self.prose.start_entry()
                    name = text(styled(term, bold=True), room.width, links=False)
                    yield {"type": "definition", "term": name, "text": text(meaning, room.width)}
            case blocks.Callout(title, content):
                inner = room.narrowed(_CALLOUT_INSET)
                name = text(styled(title, bold=True), inner.width)
                callout = {"type": "callout", "title": name, "blocks": self._inside(content, inner)}
                yield callout | {"breakable": not _is_short(block)}
            case blocks.Table():
                yield table_data(block, room.width, self.prose)
            case blocks.LookUp():
                yield table_data(block.fallback, room.width, self.prose)
            case blocks.Tally():
                yield from tally_data(block, room.width, self.prose)
            case blocks.Cards(cards):
                yield panels_data(cards, room.width, self.prose)
            case blocks.Checklist():
                yield self._checklist(block, room)
            case blocks.Columns():
                yield from self._columns(block, room)
            case Figure():
                yield from self._figure(block, room)

    def _figure(self, figure: Figure, room: Room) -> Iterator[Data]:
        if figure.fit != "true-size":
            height = (room.height - self.kept_clear) * min(1, self.prose.size / (FULL_SIZE - 1))
            yield figures.scaled_figure(figure, room._replace(height=height), self.prose)
        elif figures.fits_at_true_size(figure, room):
            yield figures.true_size_figure(figure, room, self.prose)
        else:  # it needs pages, which cannot start inside another block
            self._tiled.append(figures.tiled_figure(figure, self.page, self._paper, self.prose))

    def _columns(self, block: blocks.Columns, room: Room) -> Iterator[Data]:
        count = len(block.columns)
        width = (room.width - GUTTER * (count - 1)) / count if count else 0
        if width < _NARROWEST_COLUMN:
            yield from self._inside((one for column in block.columns for one in column), room)
            return
        columns = [self._inside(column, Room(width, room.height)) for column in block.columns]
        yield {"type": "columns", "widths": [width] * count, "gutter": GUTTER, "columns": columns}

    def _checklist(self, checklist: blocks.Checklist, room: Room) -> Data:
        """Many short steps stand in several columns."""
        steps = [step.text for step in checklist.steps]
        longest = max(map(natural_width, steps), default=0) * self.prose.size * POINT
        fitting = int((room.width + GUTTER) // (min(longest, 70) + _INDENT + GUTTER))
        across = max(1, min(fitting, 3, len(steps) // 4))
        width = (room.width + GUTTER) / across - GUTTER - _INDENT
        items = [self.prose.text(step, width, 0.95) for step in steps]
        return {"type": "checklist", "across": across, "gutter": GUTTER, "items": items}


def _is_short(callout: blocks.Callout) -> bool:
    texts = [one.text for one in callout.blocks if isinstance(one, blocks.Paragraph)]
    words = "".join(map(plain, (callout.title, *texts)))
    return (
        len(texts) == len(callout.blocks) and len(words) + 40 * words.count("\n") < _SHORT_CALLOUT
    )
