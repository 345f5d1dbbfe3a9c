"""Tables, with columns as wide as their text needs."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress
from typing import NamedTuple

from deckwright.core.blocks import Table
from deckwright.core.rich import Rich, styled
from deckwright.output.pdf.line_counts import POINT, natural_width, widest_word
from deckwright.output.pdf.sheets.heights import is_taller, rows_height
from deckwright.output.pdf.sheets.prose import Prose
from deckwright.output.pdf.typesetter import Data

PADDING = 1.2  # at each side of a cell, in millimetres
_SCALES = (0.95, 0.88, 0.8, 0.7)
_ROOM_FOR_A_NUMBER, _ROOM_FOR_WORDS = 3.0, 30.0  # in an empty cell of a form, in ems
_BLANK_ROW, _BLANK_WIDE_ROW = 1.4, 3.0  # the height of an empty row, in ems
_BETWEEN_FIGURES = 1.0  # in ems, where there is room
_SHORT_TABLE = 90.0  # millimetres; it is kept on one page
_LONG_ROW = 12  # lines; a longer row may run on to the next page


class Cell(NamedTuple):
    text: Rich = ()
    align: str = "left"
    span: int = 1
    shaded: bool = False
    divides: bool = False  # it has a heavy rule on its left
    blank_for: str | None = None  # what an event's PDF writes in it


def table_data(table: Table, width: float, prose: Prose) -> Data:
    count = max(1, len(table.header), *map(len, table.rows))
    aligns = (*table.align, *["left"] * count)

    def cells(row: Sequence[Rich]) -> list[Cell]:
        return [
            Cell(*pair) for pair in zip((*row, *[()] * (count - len(row))), aligns, strict=False)
        ]

    header = (
        [cells([styled(text, bold=True) for text in table.header])] if any(table.header) else []
    )
    rows = [cells(row) for row in table.rows]
    columns = [[row[index].text for row in header + rows] for index in range(count)]
    least = [max(map(widest_word, column), default=0) + 0.1 for column in columns]
    most = [max(map(natural_width, column), default=0) + 0.1 for column in columns]
    if table.fill_in:
        blank = [not all(row[index].text for row in rows) for index in range(count)]
        least = [
            max(one, _ROOM_FOR_A_NUMBER * empty) for one, empty in zip(least, blank, strict=True)
        ]
        most = [
            max(need, low, _ROOM_FOR_WORDS * (empty and align == "left"))
            for need, low, empty, align in zip(most, least, blank, aligns, strict=False)
        ]
    room = max(1.0, width - 2 * PADDING * count)
    # The largest text that needs no wrapping, or else that needs no word broken.
    choices = [(most, one) for one in _SCALES[:3]] + [(least, one) for one in _SCALES]
    scale = next(
        (one for needs, one in choices if sum(needs) * prose.scaled(one) * POINT <= room),
        _SCALES[-1],
    )
    em = prose.scaled(scale) * POINT
    shares = _even_figures(most, aligns, room / em) or _shared_out(least, most, room / em)
    widths = [ems * em + 2 * PADDING for ems in shares]
    caption = prose.text(styled(table.caption, bold=True), width)
    empty_row = 1.0 if not table.fill_in else _BLANK_WIDE_ROW if count >= 4 else _BLANK_ROW
    data = grid_data(header, rows, widths, prose, scale, ruled=table.fill_in, blank=empty_row)
    return data | {"caption": caption}


def _even_figures(most: list[float], aligns: Sequence[str], room: float) -> list[float]:
    """Columns of figures all of one width, so that like tables line up; none without room."""
    is_text = [align == "left" for align in aligns[: len(most)]]
    text = sum(compress(most, is_text))
    figures = [need for need, one in zip(most, is_text, strict=True) if not one]
    if not (text and figures):
        return []
    available = (room - text) / len(figures)
    if available < max(figures):
        return []
    even = min(available, max(0.1 * room, max(figures) + _BETWEEN_FIGURES))
    spare = room - text - even * len(figures)
    return [
        need * (1 + spare / text) if one else even for need, one in zip(most, is_text, strict=True)
    ]


def _shared_out(least: list[float], most: list[float], room: float) -> list[float]:
    """Each column gets its longest word; what is left goes to the short columns first, so that
    only long text wraps."""
    if sum(most) <= room or sum(least) >= room:
        needs = most if sum(most) <= room else least
        return [need * room / sum(needs) for need in needs]
    widths, spare = list(least), room - sum(least)
    waiting = sorted(range(len(most)), key=lambda index: most[index] - least[index])
    for place, index in enumerate(waiting):
        weights = [most[other] ** 0.5 for other in waiting[place:]]
        gift = min(most[index] - least[index], spare * weights[0] / sum(weights))
        widths[index] += gift
        spare -= gift
    return [one * room / sum(widths) for one in widths]


def grid_data(
    header: Sequence[Sequence[Cell]],
    rows: Sequence[Sequence[Cell]],
    widths: Sequence[float],
    prose: Prose,
    scale: float,
    *,
    ruled: bool,
    blank: float = 1.0,
) -> Data:
    """`blank` is the height of a row with nothing in it, in ems."""

    def texts_of(row: Sequence[Cell]) -> Iterator[Data]:
        column = 0
        for cell in row:
            width = sum(widths[column : column + cell.span]) - 2 * PADDING
            yield prose.text(cell.text, max(width, 0.1), scale, links=False, ragged=True)
            column += cell.span

    every_row = (*header, *rows)
    texts = [list(texts_of(row)) for row in every_row]
    cells = [_row_data(row, words, blank) for row, words in zip(every_row, texts, strict=True)]
    grid = {
        "type": "table",
        "widths": widths,
        "padding": PADDING,
        "size": prose.scaled(scale),
        "header": cells[: len(header)],
        "rows": cells[len(header) :],
        "ruled": ruled,
        "caption": None,
        "height": rows_height(texts, blank, ruled=ruled),
        "tallest": _SHORT_TABLE,
    }
    return grid | {"is_tall": is_taller([grid], _SHORT_TABLE)}


def _row_data(row: Sequence[Cell], texts: Sequence[Data], blank: float) -> list[Data]:
    """A cell says only how it differs from an empty, plain one: a booklet has thousands."""
    shared: Data = {} if any(cell.text for cell in row) else {"height": blank}
    if any(text["lines"] > _LONG_ROW for text in texts):
        shared["breakable"] = True
    cells = [_look_of(cell[1:]) | shared for cell in row]
    for cell, text in zip(cells, texts, strict=True):
        cell.update((key, text[key]) for key in ("runs", "hyphenate", "has_icons") if text.get(key))
    return cells


@cache
def _look_of(fields: tuple[object, ...]) -> Data:
    pairs = zip(Cell._fields[1:], fields, strict=True)
    return {name: value for name, value in pairs if value != Cell._field_defaults[name]}
