"""Reads a table's rows as documents: the header names the fields, such as `name.fr`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self
from unicodedata import normalize

from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.located import Cell, LocatedDict, LocatedList, Scalar, Span
from deckwright.core.reading import refusal, wrong_value
from deckwright.core.spelling import fold, plain_typing
from deckwright.source import codes
from deckwright.source.yaml_reader import Written, read_yaml, too_many_documents

_FORMULA_ERROR = re.compile(
    r"#(NAME\?|NOM ?\?|VALUE!|VALEUR!|REF!|DIV/0!|N/A|NUM!|ERROR!)|Err:5\d\d"
)
_TEXT_FORMULA = re.compile(r'="(.*)"')
_GUARDED = re.compile(r"'[-+=@]")  # how a spreadsheet is told that this is no formula
_AS_TEXT = "set the cell's format to Text, and type it again"


@dataclass(frozen=True)
class Unreadable:
    """A cell whose value is not what the author typed."""

    problem: str
    repair: str = _AS_TEXT


class Split(Unreadable):
    """A cell that a separator in its text has cut in two. It spoils its row from any column."""


class Formatted(str):
    """A workbook's cell whose format bears on its reading. See `Cell.shown`."""

    shown: str
    doubt: str  # why it may not be read as its author sees it

    @classmethod
    def of(cls, value: str, shown: str = "", doubt: str = "") -> Self:
        cell = cls(value)
        cell.shown, cell.doubt = shown or value, doubt
        return cell


Row = Sequence[str | Unreadable]
_STRAY = Unreadable(
    "this cell is under no heading",
    "give the column a heading, or `_` for notes; or put the text before it in quotes",
)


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
    return {"kind", "id"} <= {fold(cell) for cell in row if cell and isinstance(cell, str)}


def no_header(file: str) -> ContentError:
    problem = "no row has the headings `kind` and `id`"
    repair = "add a header such as `kind,id,name,text`, or list the file under `exclude`"
    return ContentError(
        codes.BAD_SPREADSHEET.at(Span.start_of(file), problem=problem, repair=repair)
    )


def read_rows(rows: Sequence[Row], file: str, language: str, sheet: str = "") -> Iterator[Written]:
    """Rows above the header, empty rows, `#` notes and repeats of the header are skipped."""
    header = _Header([], language)
    values = documents = 0
    for number, row in enumerate(rows, 1):
        if is_header(row):
            header = _Header(_headings(row, file, number, sheet), language)
        elif header.paths and (cells := header.filled(row)):
            values += len(cells)
            documents += 1
            if documents > limits.DOCUMENTS_IN_A_FILE:
                raise too_many_documents(_span(file, number, 1, sheet))
            if values > limits.VALUES_IN_A_FILE:
                span, limit = _span(file, number, 1, sheet), f"{limits.VALUES_IN_A_FILE:,}"
                what = "the number of cells in this file"
                raise ContentError(
                    core_codes.OVER_LIMIT.at(span, what=what, limit=limit, repair="")
                )
            yield _read_row(header, cells, _span(file, number, 1, sheet), sheet)


def _headings(row: Row, file: str, number: int, sheet: str) -> list[Scalar]:
    if any(row[limits.COLUMNS :]):
        span, limit = _span(file, number, limits.COLUMNS + 1, sheet), f"{limits.COLUMNS:,}"
        raise ContentError(
            core_codes.OVER_LIMIT.at(span, what="the number of columns", limit=limit, repair="")
        )
    names = (plain_typing(cell) if isinstance(cell, str) else "" for cell in row[: limits.COLUMNS])
    return [
        Scalar.at(name, _span(file, number, column, sheet)) for column, name in enumerate(names, 1)
    ]


class _Header:
    """The field that each column fills. Its keys stand in the header, so that a misspelt one is
    reported once and not for each row."""

    def __init__(self, names: list[Scalar], language: str) -> None:
        columns = {column: name for column, name in enumerate(names, 1) if name}
        self.notes = {column for column, name in columns.items() if name.startswith(("_", "#"))}
        fields = {column: name for column, name in columns.items() if column not in self.notes}
        _refuse_twin_columns(fields.values())
        has_parts = {fold(name.partition(".")[0]) for name in fields.values() if "." in name}
        self.paths: dict[int, list[Scalar]] = {}
        spellings: dict[str, str] = {}  # `Name.fr` and `name.en` fill one mapping
        for column, name in fields.items():
            steps = name.split(".", limits.NESTING)
            if fold(name) in has_parts:  # as `name` is beside `name.fr`, or `art` beside `art.fit`
                steps = [name, "file" if fold(name) == "art" else language]
            self.paths[column] = [
                Scalar.like(name, spellings.setdefault(fold(step), step.strip())) for step in steps
            ]
        self.stray: dict[int, Diagnostic] = {}  # the first cell of each column with no heading

    def filled(self, row: Row) -> dict[int, str | Unreadable]:
        """The cells to read, by column: none, in a row that is a note."""
        cells = {
            column: cell
            for column, cell in enumerate(row, 1)
            if isinstance(cell, Split) or (column not in self.notes and _is_filled(cell))
        }
        first = next(iter(cells.values()), "")
        is_note = isinstance(first, str) and first.startswith("#")
        return {} if is_note and not any("/" in str(cell) for cell in cells.values()) else cells


def _is_filled(cell: str | Unreadable) -> bool:
    return not isinstance(cell, str) or bool(cell.strip())


def _read_row(
    header: _Header, cells: dict[int, str | Unreadable], start: Span, sheet: str
) -> Written:
    written = Written(LocatedDict.at(start), start)
    for column, content in cells.items():
        span = _span(start.file, start.line, column, sheet)
        if len(cells) == 1 and isinstance(content, str) and "/" not in content:
            repair = "start it with `#` if it is a note; or put quotes round a cell of two lines"
            content = Unreadable(f"this row holds nothing but `{content.strip()[:60]}`", repair)
        elif isinstance(content, str) and _FORMULA_ERROR.fullmatch(content.strip()):
            content = Unreadable(f"the spreadsheet took this for a formula and saved `{content}`")
        if isinstance(content, Unreadable):
            problem = codes.BAD_SPREADSHEET.at(span, problem=content.problem, repair=content.repair)
            written.diagnostics.append(problem)
        elif (path := header.paths.get(column)) is None:
            problem = codes.BAD_SPREADSHEET.at(span, problem=_STRAY.problem, repair=_STRAY.repair)
            written.diagnostics.append(header.stray.setdefault(column, problem))
        elif not _put(written.value, path, _cell(content, span)):
            written.diagnostics.append(core_codes.DUPLICATE_KEY.at(span, key=".".join(path)))
        elif isinstance(content, Formatted) and content.doubt:
            read = content.strip()[:60]
            written.diagnostics.append(codes.CELL_FORMAT.at(span, doubt=content.doubt, read=read))
    return written


def _cell(content: str, span: Span) -> Cell:
    cell = _SheetCell.at(typed := _typed(content), span, '"')
    cell.shown = _typed(content.shown) if isinstance(content, Formatted) else typed
    return cell


def _typed(content: str) -> str:
    text = normalize("NFC", content.strip())
    if formula := _TEXT_FORMULA.fullmatch(text):
        return formula[1]
    return text[1:] if _GUARDED.match(text) else text


def _put(mapping: LocatedDict, path: list[Scalar], cell: Cell) -> bool:
    """False if another column has already given that field."""
    *parents, last = path
    for step in parents:
        inner = mapping.setdefault(step, LocatedDict.at(cell.span))
        if not isinstance(inner, LocatedDict):
            return False
        mapping = inner
    return mapping.setdefault(last, cell) is cell


def _refuse_twin_columns(header: Iterable[Scalar]) -> None:
    seen = set()
    for name in header:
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
