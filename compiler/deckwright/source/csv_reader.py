"""Reads CSV in any usual dialect: the separator is the one that reveals a header."""

import csv
import re

from deckwright.core import limits
from deckwright.core.diagnostics import ContentError
from deckwright.core.located import Span
from deckwright.source import codes
from deckwright.source.spreadsheet import Row, Split, is_header, no_header, read_rows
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
    rows: list[Row] = [[] for _ in above]
    quoted = re.compile(rf"(?<![^{separator}\n])( *{quote}(?:[^{quote}]|{quote * 2})*+{quote}) *")
    lines = [f"{line}\n" for line in quoted.sub(r"\1", table).split("\n")]
    reader = csv.reader(
        lines, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True
    )
    gap = f"{separator} "
    try:
        width, start = len(header := next(reader)), reader.line_num
        rows.append(header)
        for row in reader:
            typed, start = "".join(lines[start : reader.line_num]), reader.line_num
            if len(row) > width and gap not in lines[0] and not is_header(row):
                rows.append(_marking_split(row, quoted.sub("", typed).split(separator)))
            else:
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


def _marking_split(row: list[str], bare_cells: list[str]) -> Row:
    """In a row that is too long, a lone cell that starts with a space is the end of a sentence."""
    spaced = [index for index, cell in enumerate(bare_cells) if cell[:1] == " " and cell.strip()]
    if not spaced or spaced[0] < 2:
        return row
    problem = f"this row has more cells than the header, and `{row[spaced[0]][:60]}` looks cut off"
    return [*row[: spaced[0]], Split(problem, "put the whole text in double quotes")]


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
