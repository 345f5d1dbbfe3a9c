"""Reads CSV in any usual dialect: the separator is the one that reveals a header."""

import csv
import io

from deckwright.core import limits
from deckwright.core.diagnostics import ContentError
from deckwright.core.located import Span
from deckwright.source import codes
from deckwright.source.spreadsheet import is_header, no_header, read_rows
from deckwright.source.yaml_reader import Written

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 200  # lines


def read_csv(text: str, file: str, language: str) -> list[Written]:
    if not text.strip():
        return []
    csv.field_size_limit(limits.FILE_BYTES)
    separator, quote, header_line = _dialect(text, file)
    *above, table = text.split("\n", header_line)
    # Titles are not read as CSV, since a lone quote in one would swallow the header.
    rows: list[list[str]] = [[] for _ in above]
    reader = csv.reader(
        io.StringIO(table), delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True
    )
    try:
        for row in reader:
            rows.append(row)  # one by one, since the count so far places an error
    except csv.Error as error:
        row_number = len(rows) + 1
        span = Span(file, row_number, 1, row_number, 1, f"row {row_number}")
        problem = "a cell starts with a quote and does not end with one"
        repair = 'put the whole cell in quotes, and double those inside it: `"6"" away"`'
        raise ContentError(
            codes.BAD_SPREADSHEET.at(span, problem=problem, repair=repair)
        ) from error
    return list(read_rows(rows, file, language))


def _dialect(text: str, file: str) -> tuple[str, str, int]:
    for number, line in enumerate(text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN]):
        for separator in _SEPARATORS:
            for quote in "\"'":
                cells = csv.reader(
                    [line], delimiter=separator, quotechar=quote, skipinitialspace=True
                )
                if is_header(next(cells, [])):
                    return separator, quote, number
    raise no_header(file)
