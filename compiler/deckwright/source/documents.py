"""A file's documents: known by kind and id at once, and validated when first needed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from deckwright.core import codes as core_codes
from deckwright.core.diagnostics import ContentError, Diagnostic, has_errors, nearest, suggest
from deckwright.core.fields import ID_PATTERN, as_id
from deckwright.core.game import Games
from deckwright.core.located import LocatedDict, Scalar, Span, span_of
from deckwright.core.model import Document
from deckwright.core.reading import Reading
from deckwright.core.rich import Address
from deckwright.core.spelling import fold, plain_typing
from deckwright.source import codes
from deckwright.source.army_files import left_to_import
from deckwright.source.decoding import read_text
from deckwright.source.pasted import without_fences
from deckwright.source.validation import diagnostics_of
from deckwright.source.yaml_reader import Written, read_yaml


@dataclass(eq=False)
class Source:
    """One document as written. It is the same object for as long as its lines are unchanged."""

    pack: str
    language: str
    games: Games
    span: Span
    id: str | None = None
    kind: str | None = None
    problems: list[Diagnostic] = field(default_factory=list)  # found before validation

    @cached_property
    def written(self) -> Any:
        """Its located values; None where they could not be parsed."""
        return None

    @property
    def is_unreadable(self) -> bool:
        """Whether it stands for documents whose very ids are unknown."""
        if self.id is not None:
            return False
        return self.kind is not None or (self.written is None and has_errors(self.problems))

    @property
    def address(self) -> Address:
        return Address(self.pack, self.id or "")

    @property
    def document(self) -> Document | None:
        """None if it has errors."""
        return self._validated[0]

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return self._validated[1]

    @property
    def id_span(self) -> Span:
        return span_of(self._fields.get("id"), self.span)

    @property
    def text(self) -> tuple[Span, tuple[str, ...]] | None:
        """Its place and lines: all that it is read from. None for a row of a spreadsheet."""
        lines = getattr(self._fields.get("id"), "lines", ())
        return (self.span, tuple(lines[self.span.line - 1 : self.span.end_line])) if lines else None

    def given(self, key: str) -> Any:
        """A field as it was written, without validating the rest."""
        return self._fields.get(key)

    @cached_property
    def _fields(self) -> dict[str, Any]:
        is_mapping = isinstance(self.written, dict)
        return {fold(key): value for key, value in self.written.items()} if is_mapping else {}

    @cached_property
    def _validated(self) -> tuple[Document | None, list[Diagnostic]]:
        if self.kind is None or self.written is None:
            return None, self.problems
        model = self.games.kind(self.kind).model
        value = LocatedDict.at(self.span)
        for key, item in self.written.items():
            value[key] = Scalar.like(item, self.kind) if fold(key) == "kind" else item
        reading = Reading(self.pack, self.language, self.games.game_of(self.kind))
        try:
            document = model.read(value, reading)
        except ValidationError as error:
            return None, self._with(diagnostics_of(error, value, model))
        except ContentError as error:
            return None, self._with(error.diagnostics)
        return None if has_errors(self.problems) else document, self.problems + reading.warnings

    def _with(self, found: Iterable[Diagnostic]) -> list[Diagnostic]:
        """A value that could not be read is not reported again as wrong or missing."""
        unread = (core_codes.NEEDS_QUOTES, codes.BAD_SPREADSHEET)
        lines = {one.span.line for one in self.problems if one.code in unread}
        if lines:
            found = (one for one in found if one.code is not core_codes.MISSING_KEY)
        return [*self.problems, *(one for one in found if one.span.line not in lines)]


def read_documents(data: bytes, file: str, pack: str, language: str, games: Games) -> list[Source]:
    try:
        documents = _parse(data, file, language)
    except ContentError as error:
        documents = [Written(None, Span.start_of(file), list(error.diagnostics))]
    is_comments = b"#" in data and file.lower().endswith((".yaml", ".yml"))
    if not documents and not is_comments:
        start = Span.start_of(file)
        documents = [Written(None, start, [codes.EMPTY_FILE.at(start)])]
    sources = []
    for written in documents:
        source = Source(pack, language, games, written.span, written.id_hint)
        source.problems = written.diagnostics
        if written.value is not None:
            source.written = written.value
            _identify(source)
        sources.append(source)
    return sources


def _parse(data: bytes, file: str, language: str) -> list[Written]:
    if skipped := left_to_import(data, file):
        return [Written(None, skipped.span, [skipped])]
    ending = file.rpartition(".")[2].lower()
    if ending == "xlsx":
        from deckwright.source.xlsx_reader import read_xlsx

        return read_xlsx(data, file, language)
    text, warnings = read_text(data, file)
    text = without_fences(text)
    if ending in ("csv", "tsv"):
        from deckwright.source.csv_reader import read_csv

        documents = read_csv(text, file, language)
    else:
        documents = read_yaml(text, file)
    if warnings:
        documents.append(Written(None, warnings[0].span, warnings))
    return documents


def _identify(source: Source) -> None:
    if not isinstance(source.written, dict):
        source.problems.append(_no_fields(source))
        return
    name, kind = source.given("id"), source.given("kind")
    if isinstance(name, str) and name:
        # One that is wrong is reported once, and not again by all that refer to it.
        typed = plain_typing(name).lower()
        source.id = typed if re.fullmatch(ID_PATTERN, typed) else as_id(typed) or typed
    if not isinstance(kind, str) or not kind:
        if not has_errors(source.problems):
            source.problems.append(_no_kind(source))
    elif (folded := fold(kind).replace("-/", "/").replace("/-", "/")) in source.games.kind_names:
        source.kind = folded
    else:
        names = source.games.kind_names
        exact = [known for known in names if known.partition("/")[2] == folded]
        hint = suggest(folded, exact or names) or "`deckwright new --help` lists the kinds"
        if not exact and re.fullmatch(ID_PATTERN, folded):
            hint = f"{hint} (your own card type takes `kind: common/card` and `type: {folded}`)"
        source.problems.append(
            codes.UNKNOWN_KIND.at(span_of(kind), kind=kind[:80], suggestion=hint)
        )


def _no_fields(source: Source) -> Diagnostic:
    if isinstance(source.written, list):
        problem = "it is a list; part documents with `---` lines, and not with dashes"
    elif source.written.lower().startswith(("kind:", "id:")):
        problem = "its colons have no space after them"
    else:
        problem = "it has no fields"
    return codes.NOT_A_DOCUMENT.at(source.span, problem=problem)


def _no_kind(source: Source) -> Diagnostic:
    if source.span.cell:
        problem, repair = "this row has no `kind`", "fill it in on every row"
        return codes.BAD_SPREADSHEET.at(source.span, problem=problem, repair=repair)
    for key in source.written:
        if fold(key) not in ("kind", "id") and nearest(key, ["kind"]):
            return core_codes.UNKNOWN_KEY.at(key.span, key=key, suggestion="did you mean `kind`?")
    return codes.NOT_A_DOCUMENT.at(source.span, problem="it has no `kind`")
