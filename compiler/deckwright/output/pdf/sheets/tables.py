"""Tables, with columns as wide as their text needs."""

from collections.abc import Sequence
from typing import NamedTuple

from deckwright.core.blocks import Table
from deckwright.core.rich import Rich, styled
from deckwright.output.pdf.sheets.prose import Prose
from deckwright.output.pdf.typesetter import Data
from deckwright.output.pdf.wrapping import POINT, natural_width, widest_word

PADDING = 1.2  # at each side of a cell, in millimetres
_SCALES = (0.95, 0.88, 0.8, 0.7)
_ROOM_FOR_A_NUMBER, _ROOM_FOR_WORDS = 3.0, 30.0  # in an empty cell of a form, in ems
_BLANK_ROW, _BLANK_WIDE_ROW = 1.4, 3.2  # its height, in ems
_LONG_ROW = 600  # characters; a longer row may run on to the next page


class Cell(NamedTuple):
    text: Rich = ()
    align: str = "left"
    span: int = 1
    shaded: bool = False
    divides: bool = False  # it has a heavy rule on its left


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
    scale = next(
        (one for one in _SCALES if sum(least) * prose.scaled(one) * POINT <= room), _SCALES[-1]
    )
    em = prose.scaled(scale) * POINT
    widths = [ems * em + 2 * PADDING for ems in _shared_out(least, most, room / em)]
    caption = prose.text(styled(table.caption, bold=True), width)
    data = grid_data(header, rows, widths, prose, scale, ruled=table.fill_in)
    if table.fill_in:
        is_wide = count >= 4 and not any(cell.text for row in rows for cell in row)
        data["blank"] = _BLANK_WIDE_ROW if is_wide else _BLANK_ROW
    return data | {"caption": caption}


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
) -> Data:
    def row_data(row: Sequence[Cell]) -> list[Data]:
        cells, column = [], 0
        is_long = sum(len(run.text) for cell in row for run in cell.text) > _LONG_ROW
        for cell in row:
            width = sum(widths[column : column + cell.span]) - 2 * PADDING
            text = prose.text(cell.text, max(width, 0.1), scale)
            cells.append(cell._asdict() | {"text": text, "breakable": is_long})
            column += cell.span
        return cells

    return {
        "type": "table",
        "widths": widths,
        "padding": PADDING,
        "header": [row_data(row) for row in header],
        "rows": [row_data(row) for row in rows],
        "ruled": ruled,
        "blank": 1.0,
        "caption": None,
    }
