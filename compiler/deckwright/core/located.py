"""Values that remember where they were written."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self


class Span(NamedTuple):
    """A stretch of a file. Lines and columns count characters from 1; the end is exclusive.

    In a spreadsheet, `line` is the row, `column` the column, and `cell` names both for people.
    """

    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    cell: str | None = None

    @classmethod
    def start_of(cls, file: object) -> "Span":
        return cls(str(file), 1, 1, 1, 1)


NOWHERE = Span("", 0, 0, 0, 0)


class Scalar(str):
    """A value as typed. It stays text until a model gives it a type, so `No` is never False."""

    __slots__ = ("lines", "span", "style")
    span: Span
    style: str  # YAML's: "" for a bare value, else a quote, "|" or ">"
    lines: Sequence[str]  # of the whole file

    @classmethod
    def at(cls, text: str, span: Span, style: str = "", lines: Sequence[str] = ()) -> Self:
        scalar = cls(text)
        scalar.span = span
        scalar.style = style
        scalar.lines = lines
        return scalar

    @classmethod
    def like(cls, original: object, text: str) -> Self:
        """`text`, standing where `original` stood."""
        if isinstance(original, Scalar):
            return cls.at(text, original.span, original.style, original.lines)
        return cls.at(text, span_of(original))

    def at_character(self, row: int, column: int, length: int = 1) -> Span:
        """The span of some characters of a `|` block, by row and column from 0."""
        rows = self.split("\n")
        if self.style != "|" or not self.lines or row >= len(rows):
            return self.span
        body = self.lines[self.span.line : self.span.line + len(rows)]
        indent = next(
            (
                _indent(line) - _indent(kept)
                for line, kept in zip(body, rows, strict=False)
                if kept.strip()
            ),
            0,
        )
        line, start = self.span.line + 1 + row, indent + column + 1
        return Span(self.span.file, line, start, line, start + length)

    def find_span(self, needle: str) -> Span:
        """The span of the first `needle` in the value, or else of the whole value."""
        span = self.span
        if span.cell is None:
            for number, line in enumerate(self.lines[span.line - 1 : span.end_line], span.line):
                start = line.find(needle, span.column - 1 if number == span.line else 0)
                if start >= 0:
                    return Span(span.file, number, start + 1, number, start + 1 + len(needle))
        return span


class Cell(Scalar):
    """A spreadsheet's cell. Where a field takes a list or a mapping, it is read as YAML."""

    __slots__ = ("shown",)
    shown: str  # for a field of text: `1,000.50 pts`, where any other reads `1000.5`

    def structured(self) -> Any:
        """The list or mapping that it holds, or else itself."""
        raise NotImplementedError


class LocatedList(list[Any]):
    __slots__ = ("span",)
    span: Span

    @classmethod
    def at(cls, span: Span, items: Sequence[Any] = ()) -> Self:
        located = cls(items)
        located.span = span
        return located


class LocatedDict(dict[Any, Any]):
    """A mapping whose keys are `Scalar`s."""

    __slots__ = ("span",)
    span: Span

    @classmethod
    def at(cls, span: Span) -> Self:
        located = cls()
        located.span = span
        return located


def span_of(value: object, default: Span = NOWHERE) -> Span:
    span = getattr(value, "span", default)
    return span if isinstance(span, Span) else default


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
