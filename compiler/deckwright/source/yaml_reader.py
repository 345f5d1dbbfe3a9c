"""Reads YAML into located values. Scalars stay text; only a model gives them a type."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any
from unicodedata import normalize

import yaml

from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.located import LocatedDict, LocatedList, Scalar, Span, span_of
from deckwright.source import codes
from deckwright.source.pasted import has_pasted_marks, with_plain_punctuation
from deckwright.source.yaml_errors import explain
from deckwright.source.yaml_traps import control_code, lost_to_comment, unclosed_quote

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SEPARATOR = re.compile(r"---(\s|$)|\.\.\.\s*$")
_SAYS_NOTHING = re.compile(r" *\t\s*(#.*)?|%YAML.*")
_TEXT_FIELD = re.compile(r"( *(?:- +)?(?!(?:kind|id)\b)[\w-]+ *: +)(?!''$)\S.*", re.IGNORECASE)
_MOST_MENDED, _LONGEST_MENDED = 10, 2000  # mistakes in a document; its lines
_ID_LINE = re.compile(r"""id\s*:\s*["']?([\w-]+)""", re.IGNORECASE)


@dataclass
class Written:
    """One document as it was written. `value` is None where it could not be parsed."""

    value: Any
    span: Span
    diagnostics: list[Diagnostic] = field(default_factory=list)
    id_hint: str | None = None  # keeps references to an unparsed document from being reported


def read_yaml(text: str, file: str) -> list[Written]:
    """The file's documents. A mistake in one does not hide the others."""
    lines = text.split("\n")
    if has_pasted_marks(text):
        lines = with_plain_punctuation(lines)
        text = "\n".join(lines)
    try:
        return list(_Composer(file, lines).documents(text))
    except (yaml.MarkedYAMLError, _Mistake):
        pass
    lines = ["" if _SAYS_NOTHING.fullmatch(line) else line for line in lines]
    starts = [0, *(row for row, line in enumerate(lines) if row and _SEPARATOR.match(line))]
    composer = _Composer(file, lines)
    documents: list[Written] = []
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        documents += _read_part(composer, file, lines, range(start, end))
    return documents


def read_our_yaml(text: str, file: str) -> Any:
    """The value of one document that is known to be sound, and so needs no mending."""
    return next(_Composer(file, text.split("\n")).documents(text)).value


def _read_part(composer: "_Composer", file: str, lines: list[str], rows: range) -> list[Written]:
    """One document. Text that lacks its quotes is given them, so as to find what else is wrong."""
    part = lines[rows.start : rows.stop]
    if part[0].startswith("..."):
        part[0] = ""
    problems: list[Diagnostic] = []
    while len(problems) < _MOST_MENDED and (not problems or len(part) < _LONGEST_MENDED):
        try:
            documents = list(composer.documents("\n".join(part), rows.start))
        except yaml.MarkedYAMLError as error:
            problem = explain(error, file, lines, rows.start)
        except _Mistake as mistake:
            problem = mistake.diagnostic
        else:
            for document in documents:
                document.diagnostics += problems
            return documents
        row = problem.span.line - 1 - rows.start
        is_text = problem.code is core_codes.NEEDS_QUOTES and 0 <= row < len(part)
        field = _TEXT_FIELD.fullmatch(part[row]) if is_text else None
        if field or not problems:  # anything else may only follow from the mending
            problems.append(problem)
        if not field:
            break
        part[row] = f"{field[1]}''"
    id_line = next(filter(None, map(_ID_LINE.match, part)), None)
    span = Span(file, rows.start + 1, 1, rows.stop, 1)
    return [Written(None, span, problems, id_line[1] if id_line else None)]


def too_many_documents(span: Span) -> ContentError:
    what, limit = "the number of documents in this file", f"{limits.DOCUMENTS_IN_A_FILE:,}"
    return ContentError(core_codes.OVER_LIMIT.at(span, what=what, limit=limit, repair="split it"))


class _Mistake(Exception):
    """Ends the reading of one document. A `ContentError` ends that of the whole file."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        self.diagnostic = diagnostic


@dataclass
class _Anchor:
    value: Any
    size: int
    height: int
    characters: int
    used: bool = False


class _Composer:
    def __init__(self, file: str, lines: Sequence[str]) -> None:
        self._file = file
        self._lines = lines
        self._has_hashes = any("#" in line for line in lines)
        self._values = 0
        self._deepest = 0
        self._documents = 0
        self._characters = 0

    def documents(self, text: str, offset: int = 0) -> Iterator[Written]:
        self._next = _Loader(text).get_event
        self._first_line = offset + 1
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                self._documents += 1
                if self._documents > limits.DOCUMENTS_IN_A_FILE:
                    raise too_many_documents(self._span(event.start_mark, event.end_mark))
                self._anchors: dict[str, _Anchor] = {}
                self._problems: list[Diagnostic] = []
                value = self._value(self._next(), 0)
                self._refuse_swallowed_words()
                if value != "":
                    yield Written(value, value.span, self._problems)

    def _span(self, start: Any, end: Any) -> Span:
        first = self._first_line
        return Span(
            self._file, start.line + first, start.column + 1, end.line + first, end.column + 1
        )

    def _value(self, event: Any, depth: int) -> Any:
        if type(event) is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.tag is not None and event.tag != "tag:yaml.org,2002:str":
            raise self._needs_quotes(event, "text cannot start with `!` as it stands")
        if event.anchor is None:
            return self._unnamed(event, depth)
        before, deepest, self._deepest = self._values, self._deepest, depth
        characters = self._characters
        value = self._unnamed(event, depth)
        self._anchors[event.anchor] = _Anchor(
            value, self._values - before, self._deepest - depth, self._characters - characters
        )
        self._deepest = max(deepest, self._deepest)
        return value

    def _unnamed(self, event: Any, depth: int) -> Any:
        self._count(event, 1, depth)
        if type(event) is yaml.ScalarEvent:
            return self._scalar(event)
        collection: LocatedList | LocatedDict
        if type(event) is yaml.SequenceStartEvent:
            collection = LocatedList()
            while type(inner := self._next()) is not yaml.SequenceEndEvent:
                collection.append(self._value(inner, depth + 1))
        else:
            collection = LocatedDict()
            keys: dict[str, Scalar] = {}
            while type(inner := self._next()) is not yaml.MappingEndEvent:
                key = self._value(inner, depth + 1)
                self._add(collection, keys, key, self._value(self._next(), depth + 1))
            self._merge(collection)
        collection.span = self._span(event.start_mark, inner.end_mark)
        return collection

    def _scalar(self, event: Any) -> Scalar:
        text = event.value if event.value.isascii() else normalize("NFC", event.value)
        span = self._span(event.start_mark, event.end_mark)
        self._characters += len(text)
        scalar = Scalar.at(text, span, event.style or "", self._lines)
        if not event.style:
            if self._has_hashes and (warning := lost_to_comment(scalar)):
                self._problems.append(warning)
        elif event.style in "'\"" and (problem := unclosed_quote(scalar) or control_code(scalar)):
            raise _Mistake(problem)
        return scalar

    def _add(self, mapping: LocatedDict, keys: dict[str, Scalar], key: Any, value: Any) -> None:
        if not isinstance(key, Scalar):
            cause = "text that starts with `{` or `[` is read as a mapping or a list"
            raise _Mistake(core_codes.NEEDS_QUOTES.at(span_of(key), cause=cause))
        starts_document = key.span.column == 1 and key.lower() == "kind"
        first = keys.setdefault("kind" if starts_document else key, key)
        if first is key:
            mapping[key] = value
            return
        if starts_document:
            problem, repair = "a second document starts here", "put a line with `---` above it"
            raise _Mistake(codes.BAD_YAML.at(key.span, problem=problem, repair=repair))
        twice = core_codes.DUPLICATE_KEY.at(key.span, key=key[:80])
        self._problems.append(twice.see_also(first.span, "first given here"))

    def _merge(self, mapping: LocatedDict) -> None:
        merged = mapping.get("<<")
        others = merged if isinstance(merged, list) else [merged]
        if others and all(isinstance(other, dict) for other in others):
            del mapping["<<"]
            for other in others:
                for key, value in (other or {}).items():
                    mapping.setdefault(key, value)

    def _alias(self, event: Any, depth: int) -> Any:
        anchor = self._anchors.get(event.anchor)
        if anchor is None:
            cause = (
                f"`*{event.anchor}` is taken for a copy of something named `&{event.anchor}` above"
            )
            raise self._needs_quotes(event, cause)
        anchor.used = True
        self._characters += anchor.characters
        if self._characters > limits.FILE_BYTES:
            span = self._span(event.start_mark, event.end_mark)
            what = "this file's size, with each alias expanded,"
            limit = f"{limits.FILE_BYTES // 1_000_000} MB"
            raise ContentError(core_codes.OVER_LIMIT.at(span, what=what, limit=limit, repair=""))
        self._count(event, anchor.size, depth + anchor.height)
        return anchor.value

    def _refuse_swallowed_words(self) -> None:
        for name, anchor in self._anchors.items():
            if isinstance(anchor.value, Scalar) and not anchor.used:
                cause = f"`&{name}` is taken for a label, and left out of the text"
                self._problems.append(core_codes.NEEDS_QUOTES.at(anchor.value.span, cause=cause))

    def _count(self, event: Any, values: int, depth: int) -> None:
        self._values += values
        if depth > self._deepest:
            self._deepest = depth
        if depth > limits.NESTING:
            what, limit = "the nesting of this value", f"{limits.NESTING} levels"
        elif self._values > limits.VALUES_IN_A_FILE:
            what = "the number of values in this file, with each alias expanded,"
            limit = f"{limits.VALUES_IN_A_FILE:,}"
        else:
            return
        span = self._span(event.start_mark, event.end_mark)
        raise ContentError(core_codes.OVER_LIMIT.at(span, what=what, limit=limit, repair=""))

    def _needs_quotes(self, event: Any, cause: str) -> _Mistake:
        span = self._span(event.start_mark, event.end_mark)
        return _Mistake(core_codes.NEEDS_QUOTES.at(span, cause=cause))
