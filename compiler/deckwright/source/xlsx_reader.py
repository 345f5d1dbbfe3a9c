"""Reads each sheet of an Excel workbook as a table."""

import datetime
import io
import re
import warnings
import zipfile
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.diagnostics import ContentError
from deckwright.core.located import Span
from deckwright.source import codes
from deckwright.source.spreadsheet import Row, Unreadable, is_header, no_header, read_rows
from deckwright.source.yaml_reader import Written

_UNPACKED_BYTES = 4 * limits.FILE_BYTES
_BLANKS_TO_A_CELL = 40  # how many padding cells cost as much to read as one real one
_MERGED = re.compile(rb"mergeCell ref=\"([A-Z]+\d+:[A-Z]+\d+)\"")
_QUOTING = re.compile(r'"([^"]*)"|\\(.)')
_LITERALS = r'(?:"[^"]*"|\\.|[+ ])*'
_SIMPLE_FORMAT = re.compile(
    rf"(?P<before>{_LITERALS})(?:(?P<zeros>0+)|#|General)(?P<after>{_LITERALS})"
)


def read_xlsx(data: bytes, file: str, language: str) -> list[Written]:
    start = Span.start_of(file)
    tables = _tables(data, start)
    documents: list[Written] = []
    skipped = []
    for title, rows in tables.items():
        if any(map(is_header, rows)):
            documents += read_rows(rows, file, language, title if len(tables) > 1 else "")
        elif any(map(any, rows)):
            skipped.append(codes.SHEET_SKIPPED.at(start, sheet=title))
    if skipped and not documents:
        raise no_header(file)
    return [*documents, Written(None, start, skipped)] if skipped else documents


def _tables(data: bytes, start: Span) -> dict[str, list[Row]]:
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if (
            sum(part.file_size for part in parts if part.filename.endswith(".xml"))
            > _UNPACKED_BYTES
        ):
            raise _over_limit(
                start, "this workbook, unpacked,", f"{_UNPACKED_BYTES // 1_000_000} MB"
            )
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=saved_values)
                for saved_values in (True, False)
            )
            return {
                sheet.title: _rows(sheet, formulas[sheet.title], start)
                for sheet in values.worksheets
                if not sheet.title.startswith("_")
            }
    except ContentError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        problem = "this is not a workbook that can be read; it may be damaged, or have a password"
        repair = "open it and save it again as .xlsx or CSV"
        raise ContentError(
            codes.BAD_SPREADSHEET.at(start, problem=problem, repair=repair)
        ) from error


def _rows(values: Any, formulas: Any, start: Span) -> list[Row]:
    rows: list[list[str | Unreadable]] = []
    cells = 0
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs record a wrong size
    for row, formula_row in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
        # Formatting alone can make a row as wide as the sheet.
        width = len(row)
        while width and row[width - 1].value is None and formula_row[width - 1].value is None:
            width -= 1
        cells += width + len(row) // _BLANKS_TO_A_CELL
        if cells > limits.VALUES_IN_A_FILE or len(rows) > 2**20:
            raise _too_many_cells(start)
        rows.append([_content(*pair) for pair in zip(row[:width], formula_row, strict=False)])
    with values._get_source() as source:  # a read-only sheet does not list its merged cells
        _fill_merged(rows, _MERGED.findall(source.read()), start)
    return list(rows)


def _fill_merged(rows: list[list[str | Unreadable]], ranges: list[bytes], start: Span) -> None:
    """A cell that is merged down several rows belongs to each of them that holds anything."""
    cells = 0
    for cell_range in ranges:
        column, top, _, bottom = range_boundaries(cell_range.decode())
        if not (column and top and top <= len(rows) and column <= len(rows[top - 1])):
            continue
        below = [] if is_header(rows[top - 1]) else rows[top:bottom]
        cells += len(below) * column
        if cells > 10 * limits.VALUES_IN_A_FILE:
            raise _too_many_cells(start)
        for row in filter(any, below):
            row += [""] * (column - len(row))
            row[column - 1] = rows[top - 1][column - 1]


def _content(cell: Any, formula: Any) -> str | Unreadable:
    value = cell.value
    if value is None and formula.data_type == "f" and cell.data_type != "str":
        return Unreadable("this formula has no saved result", "open the workbook and save it again")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Unreadable("the spreadsheet has turned this into a date or a time")
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return _as_shown(value, cell.number_format)
    text = "" if value is None else str(value).replace("_x000D_", "").replace("_x000A_", "\n")
    return text.replace("\r\n", "\n").replace("_x000B_", "\n")


def _as_shown(number: float, formats: str) -> str | Unreadable:
    """A number with what its format adds: the zeros of `010`, the signs of `+1`, `4+` and `6"`."""
    shown = formats.partition(";")[0]
    if "?/" in shown and number != int(number):
        return Unreadable("the spreadsheet has turned this into a fraction")
    if "%" in shown:
        return f"{100 * number:.12g}%"
    digits = str(number) if isinstance(number, int) else f"{number:.12g}"
    parts = _SIMPLE_FORMAT.fullmatch(shown)
    if not parts:
        return digits
    before, after = (_QUOTING.sub(r"\1\2", parts[side]) for side in ("before", "after"))
    if number < 0 or (number == 0 and formats.count(";") > 1):
        before = before.replace("+", "")
    return f"{before}{digits.zfill(len(parts['zeros'] or ''))}{after}"


def _too_many_cells(span: Span) -> ContentError:
    return _over_limit(span, "the number of cells in a sheet", f"{limits.VALUES_IN_A_FILE:,}")


def _over_limit(span: Span, what: str, limit: str) -> ContentError:
    return ContentError(core_codes.OVER_LIMIT.at(span, what=what, limit=limit, repair="split it"))
