"""Reads each sheet of an Excel workbook as a table."""

import io
import re
import warnings
import zipfile
from itertools import count
from typing import Any

import openpyxl
from defusedxml.ElementTree import iterparse
from openpyxl.cell.rich_text import CellRichText
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.xml.constants import SHEET_MAIN_NS

from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.diagnostics import ContentError
from deckwright.core.located import Span
from deckwright.source import codes
from deckwright.source.spreadsheet import Row, Unreadable, is_header, no_header, read_rows
from deckwright.source.xlsx_cells import content_of
from deckwright.source.yaml_reader import Written

_UNPACKED_BYTES = 4 * limits.FILE_BYTES
_BLANKS_TO_A_CELL = 40  # how many padding cells cost as much to read as one real one
_MERGED = re.compile(rb"mergeCell ref=\"([A-Z]+\d+:[A-Z]+\d+)\"")


def read_xlsx(data: bytes, file: str, language: str) -> list[Written]:
    start = Span.start_of(file)
    tables = _tables(data, start, language)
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


def _tables(data: bytes, start: Span, language: str) -> dict[str, list[Row]]:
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
            book: Any = ExcelReader(
                io.BytesIO(data), read_only=True, data_only=True, rich_text=True
            )
            book.read()
            formulas = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
            xml_files = {sheet.name: link.target for sheet, link in book.parser.find_sheets()}
            tables = {}
            for sheet in book.wb.worksheets:
                if not sheet.title.startswith("_"):
                    xml = book.archive.read(xml_files[sheet.title])
                    tables[sheet.title] = _rows(sheet, formulas[sheet.title], xml, start, language)
            return tables
    except ContentError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        problem = "this is not a workbook that can be read; it may be damaged, or have a password"
        repair = "open it and save it again as .xlsx or CSV"
        raise ContentError(
            codes.BAD_SPREADSHEET.at(start, problem=problem, repair=repair)
        ) from error


def _rows(values: Any, formulas: Any, xml: bytes, start: Span, language: str) -> list[Row]:
    """Read row by row, which is quick, a sheet leaves a few things to be found in its `xml`."""
    styled = _styled_in_place(xml)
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
        rows.append(
            [
                content_of(cell, styled.get((len(rows) + 1, column), cell.value), formula, language)
                for column, cell, formula in zip(count(1), row[:width], formula_row)
            ]
        )
    _fill_merged(rows, _MERGED.findall(xml), start)
    return list(rows)


def _styled_in_place(xml: bytes) -> dict[tuple[int, int], CellRichText]:
    """By row and column: text in several styles that is not among the shared strings."""
    styled = {}
    if b"rPr" in xml:
        for _, element in iterparse(io.BytesIO(xml)):
            text = element.find(f"{{{SHEET_MAIN_NS}}}is")
            if text is not None and (place := element.get("r")):
                styled[coordinate_to_tuple(place)] = CellRichText(*CellRichText.from_tree(text))
            elif element.tag.endswith("}row"):
                element.clear()
    return styled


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


def _too_many_cells(span: Span) -> ContentError:
    return _over_limit(span, "the number of cells in a sheet", f"{limits.VALUES_IN_A_FILE:,}")


def _over_limit(span: Span, what: str, limit: str) -> ContentError:
    return ContentError(core_codes.OVER_LIMIT.at(span, what=what, limit=limit, repair="split it"))
