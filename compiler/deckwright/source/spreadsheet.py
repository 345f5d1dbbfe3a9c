"""Reads a table's rows as documents: the header names the fields, such as `name.fr`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize

from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.located import LocatedDict, LocatedList, Scalar, Span
from deckwright.core.reading import refusal, wrong_value
from deckwright.core.spelling import fold, plain_typing
from deckwright.core.tidy import Cell
from deckwright.source import codes
from deckwright.source.yaml_reader import Written, read_yaml

_FORMULA_ERROR = re.compile(
    r"#(NAME\?|NOM ?\?|VALUE!|VALEUR!|REF!|DIV/0!|N/A|NUM!|ERROR!)|Err:5\d\d"
)
_TEXT_FORMULA = re.compile(r'="(.*)"')
_AS_TEXT = "set the cell's format to Text, and type it again"


@dataclass(frozen=True)
class Unreadable:
    """A cell whose value is not what the author typed."""

    problem: str
    repair: str = _AS_TEXT


Row = Sequence[str | Unreadable]


class _SheetCell(Cell):
    __slots__ = ()

    def structured(self) -> Any:
        try:
            documents = read_yaml(str(self), self.span.file)
        except ContentError as error:
            raise refusal(*(_moved(problem, self.span) for problem in error.diagnostics)) from error
        problems = [problem for document in documents for problem in document.diagnostics]
        if problems or len(documents) != 1:
            cause = f": {problems[0].message}" if problems else ""
            repair = "write it as in YAML, such as `[a, b]` or `{key: value}`"
            raise wrong_value(self, f"this cell cannot be read{cause}", repair)
        value = documents[0].value
        return self if isinstance(value, str) else _placed(value, self.span)


def is_header(row: Row) -> bool:
    return {"kind", "id"} <= {fold(cell) for cell in row if isinstance(cell, str)}


def no_header(file: str) -> ContentError:
    problem = "no row has the headings `kind` and `id`"
    repair = "add a header such as `kind,id,name,text`, or list the file under `exclude`"
    return ContentError(
        codes.BAD_SPREADSHEET.at(Span.start_of(file), problem=problem, repair=repair)
    )


def read_rows(rows: Sequence[Row], file: str, language: str, sheet: str = "") -> Iterator[Written]:
    """Rows above the header, empty rows and repeats of the header are skipped."""
    header: list[Scalar] = []
    values = 0
    for number, row in enumerate(rows, 1):
        if is_header(row):
            header = [
                Scalar.at(
                    plain_typing(cell) if isinstance(cell, str) else "",
                    _span(file, number, column, sheet),
                )
                for column, cell in enumerate(row, 1)
            ]
            _refuse_twin_columns(header)
        elif header and any(not isinstance(cell, str) or cell.strip() for cell in row):
            values += len(row)
            if values > limits.VALUES_IN_A_FILE:
                span, limit = _span(file, number, 1, sheet), f"{limits.VALUES_IN_A_FILE:,}"
                what = "the number of cells in this file"
                raise ContentError(
                    core_codes.OVER_LIMIT.at(span, what=what, limit=limit, repair="")
                )
            yield _read_row(header, row, _span(file, number, 1, sheet), language, sheet)


def _read_row(header: list[Scalar], row: Row, start: Span, language: str, sheet: str) -> Written:
    written = Written(LocatedDict.at(start), start)
    has_parts = {fold(name.partition(".")[0]) for name in header if "." in name}
    for column, content in enumerate(row, 1):
        name = header[column - 1] if column <= len(header) else ""
        if name.startswith(("_", "#")) or (isinstance(content, str) and not content.strip()):
            continue
        span = _span(start.file, start.line, column, sheet)
        if not name:
            repair = (
                "give the column a heading; or put the text before it in quotes, if it was split"
            )
            content = Unreadable("this cell is under no heading", repair)
        elif isinstance(content, str) and _FORMULA_ERROR.fullmatch(content.strip()):
            content = Unreadable(f"the spreadsheet took this for a formula and saved `{content}`")
        if isinstance(content, Unreadable):
            problem = codes.BAD_SPREADSHEET.at(span, problem=content.problem, repair=content.repair)
            written.diagnostics.append(problem)
            continue
        # Keys stand in the header, so that a misspelt one is reported once and not for each row.
        path = [Scalar.like(name, step.strip()) for step in name.split(".")]
        if len(path) == 1 and fold(name) in has_parts:
            path.append(Scalar.like(name, language))
        text = normalize("NFC", content.strip())
        if formula := _TEXT_FORMULA.fullmatch(text):
            text = formula[1]
        if not _put(written.value, path, _SheetCell.at(text, span, '"')):
            written.diagnostics.append(core_codes.DUPLICATE_KEY.at(span, key=name))
    return written


def _put(mapping: LocatedDict, path: list[Scalar], cell: Cell) -> bool:
    """False if another column has already given that field."""
    *parents, last = path
    for step in parents:
        known = next((key for key in mapping if fold(key) == fold(step)), None)
        inner = mapping.setdefault(known or step, LocatedDict.at(cell.span))
        if not isinstance(inner, LocatedDict):
            return False
        mapping = inner
    return mapping.setdefault(last, cell) is cell


def _refuse_twin_columns(header: list[Scalar]) -> None:
    seen = set()
    for name in filter(None, header):
        if fold(name) in seen:
            raise ContentError(core_codes.DUPLICATE_KEY.at(name.span, key=name))
        seen.add(fold(name))


def _span(file: str, row: int, column: int, sheet: str) -> Span:
    letters, rest = "", column
    while rest:
        rest, letter = divmod(rest - 1, 26)
        letters = chr(ord("A") + letter) + letters
    cell = f"row {row}, column {letters}"
    return Span(file, row, column, row, column + 1, f"sheet {sheet}, {cell}" if sheet else cell)


def _placed(value: Any, span: Span) -> Any:
    """A value read from inside a cell, with the cell as the place of its every part."""
    if isinstance(value, list):
        return LocatedList.at(span, [_placed(item, span) for item in value])
    if isinstance(value, dict):
        mapping = LocatedDict.at(span)
        mapping.update((_placed(key, span), _placed(item, span)) for key, item in value.items())
        return mapping
    return Scalar.at(value, span, value.style)


def _moved(diagnostic: Diagnostic, span: Span) -> Diagnostic:
    return Diagnostic(diagnostic.code, span, diagnostic.arguments)
