"""Reads each sheet of an Excel workbook as a table."""

import datetime
import io
import warnings
import zipfile
from typing import Any

import openpyxl

from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.diagnostics import ContentError
from deckwright.core.located import Span
from deckwright.source import codes
from deckwright.source.spreadsheet import Row, Unreadable, is_header, no_header, read_rows
from deckwright.source.yaml_reader import Written

_UNPACKED_BYTES = 4 * limits.FILE_BYTES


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
    rows: list[Row] = []
    cells = 0
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs record a wrong size
    for row, formula_row in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
        cells += len(row)
        if cells > limits.VALUES_IN_A_FILE or len(rows) > 2**20:
            raise _over_limit(
                start, "the number of cells in a sheet", f"{limits.VALUES_IN_A_FILE:,}"
            )
        rows.append([_content(*pair) for pair in zip(row, formula_row, strict=True)])
    return rows


def _content(cell: Any, formula: Any) -> str | Unreadable:
    value = cell.value
    if value is None and formula.data_type == "f" and cell.data_type != "str":
        return Unreadable("this formula has no saved result", "open the workbook and save it again")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Unreadable("the spreadsheet has turned this into a date or a time")
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        if "%" in cell.number_format:
            return f"{100 * value:.12g}%"
        digits = f"{value:.12g}"
        return digits.zfill(len(cell.number_format)) if set(cell.number_format) == {"0"} else digits
    return "" if value is None else str(value).replace("_x000D_", "").replace("\r\n", "\n")


def _over_limit(span: Span, what: str, limit: str) -> ContentError:
    return ContentError(core_codes.OVER_LIMIT.at(span, what=what, limit=limit, repair="split it"))
