"""Asks a kind's own check what is valid at a place, by trying a value there.

So the menus hold no rule of their own: a probe that stands where a term would is handed that
place's `Scope` by the check, with its timings and its names.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any, ClassVar

from pydantic import ValidationError

from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.edits import Place
from deckwright.core.located import LocatedDict, LocatedList, Scalar, Span, span_of
from deckwright.core.model import Document
from deckwright.core.reading import Reading
from deckwright.core.rules.checking import Scope, check_terms
from deckwright.core.rules.terms import Action, Condition, Modifier, Selector, Term
from deckwright.editor.forms.fields import Field
from deckwright.editor.forms.shapes import LISTS
from deckwright.games import GAMES
from deckwright.pipeline.project import Project
from deckwright.source.documents import Source
from deckwright.source.tasks import Task

_NEW_KEY = Span("the key that is tried", 1, 1, 1, 2)
_NEW_VALUE = Span("the value that is tried", 1, 1, 1, 2)  # of several, each has its own line


class _Reached(BaseException):
    """Ends the check, through the work that catches exceptions: the rest would only be slow."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope


class Probe(Selector, Condition, Action, Modifier):
    """A term of any role. One that does not report only stands in for a term with errors."""

    type: ClassVar[str] = ""
    reports: bool = True

    def check(self, scope: Scope) -> None:
        if self.reports:
            raise _Reached(scope)


class Trials:
    """They leave their work in `project`, so it must be a spare one."""

    def __init__(self, source: Source, document: Field, project: Project) -> None:
        self._source, self._document, self._project = source, document, project
        self._view = project.views[project.loaded.named[0].id]
        self._kind = GAMES.kind(source.kind or "")
        self._reading = Reading(source.pack, source.language, GAMES.game_of(source.kind or ""))
        self._sound: dict[Place, Any] = {}

    def context(self) -> Task:
        return self._project.context(self._view)

    def _reported(self, work: Callable[[Task], object]) -> list[Diagnostic]:
        return self._project.run(self._source, object(), work, self._view).diagnostics

    def _tried(self, field: Field, value: Any) -> Scope | list[Diagnostic]:
        """Checks the document with that value: the scope of a probe, or else the problems."""
        check = self._kind.check or (lambda _document, _context: None)
        try:
            data = self._data(self._document, field.path, value)
            data[self._document.key_as_written("kind")] = self._source.kind
            document: Document = self._kind.model.read(data, self._reading)
            return self._reported(partial(check, document))
        except _Reached as reached:
            return replace(reached.scope, context=self.context())
        except Exception:  # the rest of the document may be anything, while it is being written
            return []

    def objection_to_key(self, field: Field, value: Any) -> str:
        """To giving a field that is absent any value at all."""
        return _error_at(_NEW_KEY, self._tried(field, value))

    def objection_to_value(self, field: Field, value: str) -> str:
        return _error_at(_NEW_VALUE, self._tried(field, Scalar.at(value, _NEW_VALUE)))

    def objections_to_values(self, field: Field, values: Sequence[str]) -> dict[str, str]:
        """Many to a check: the nearest list around the field is given an item for each."""
        lineage = reversed(list(pairwise(field.lineage())))
        holder, item = next((pair for pair in lineage if pair[0].shape.sort == "list"), (None,) * 2)
        if holder is None or item is None:
            return {value: self.objection_to_value(field, value) for value in values}
        spans = {value: _NEW_VALUE._replace(line=line) for line, value in enumerate(values, 1)}
        objections: dict[str, str] = {}
        while waiting := [value for value in values if value not in objections]:
            batch = waiting[: int(holder.shape.most or len(waiting))]
            items = [self._data(item, field.path, Scalar.at(one, spans[one])) for one in batch]
            found = self._tried(holder, LocatedList.at(span_of(holder.written), items))
            said = {value: _error_at(spans[value], found) for value in batch}
            # A check may stop at its first objection, so then the others are tried again.
            objections |= {value: why for value, why in said.items() if why} or said
        return objections

    def can_hold(self, field: Field, value: Any) -> bool:
        """For a field that takes several forms, and whose own reader may refuse some of each."""
        term = next((one for one in field.lineage()[::-1] if one.key.shape.sort == "term"), None)
        if term is None or term is field:
            return True
        return self.read(term.shape.types[0], self._data(term, field.path, value)) is not None

    def scope_of_rule(self, field: Field) -> Scope:
        """That of the first step or test of the rule that a field is in."""
        rule = next(one for one in reversed(field.lineage()) if one.shape.model)
        first = (rule.at((key, 0)) for key in ("do", "if") if key in rule.keys)
        return self.scope_at(next(first, field))[0]

    def scope_at(self, field: Field) -> tuple[Scope, bool]:
        """That of the term that is at a field or holds it, and whether it is more than a guess."""
        terms = [one for one in field.lineage() if one.key.shape.sort == "term"]
        if terms and isinstance(scope := self._tried(terms[-1], Probe()), Scope):
            return scope, True
        names = dict(field.vocabulary.names) if field.vocabulary else {}
        if self._kind.names and self._source.document:
            with suppress(ContentError):
                names |= self._kind.names(self._source.document, self.context())
        selectors = {
            str(one.path[-1]): self._read_or_stand_in(one)
            for outer in field.lineage()
            for key in ("choose", "for_each")
            if key in outer.keys and outer.child(key).shape.sort == "map"
            for one in map(outer.child(key).child, outer.child(key).steps)
        }
        names |= {name: selector.type for name, selector in selectors.items()}
        return Scope(self.context(), (), names, selectors=selectors), False

    def read(self, role: str, value: Any) -> Term | None:
        vocabulary = self._document.vocabulary
        try:
            return vocabulary.read(role, value, self._reading) if vocabulary else None
        except (ValidationError, ValueError, ContentError):
            return None

    def objection_to(self, term: Term, scope: Scope) -> str:
        found = self._reported(lambda task: check_terms(term, replace(scope, context=task)))
        return _first_error(found)

    def _data(self, field: Field, path: Place, value: Any) -> Any:
        """What is written at a field, with `value` at `path` and no term that has errors."""
        if field.path == path:
            return value
        if path[: len(field.path)] == field.path:
            steps = [*dict.fromkeys([*field.steps, path[len(field.path)]])]
            return self._rebuilt(field, steps, path, value)
        if field.path not in self._sound:
            if field.key.shape.sort == "term":
                self._sound[field.path] = self._read_or_stand_in(field)
            elif field.steps:
                self._sound[field.path] = self._rebuilt(field, field.steps, path, value)
            else:
                self._sound[field.path] = field.written
        return self._sound[field.path]

    def _rebuilt(self, field: Field, steps: list[str | int], path: Place, value: Any) -> Any:
        items = [self._data(field.child(step), path, value) for step in steps]
        if field.shape.sort in LISTS:
            return LocatedList.at(span_of(field.written), items)
        mapping = LocatedDict.at(span_of(field.written))
        for step, item in zip(map(str, steps), items, strict=True):
            is_new = step not in field.steps
            mapping[Scalar.at(step, _NEW_KEY) if is_new else field.key_as_written(step)] = item
        return mapping

    def _read_or_stand_in(self, field: Field) -> Any:
        return self.read(field.shape.types[0], field.written) or Probe(reports=False)


def _error_at(span: Span, found: Scope | list[Diagnostic]) -> str:
    return (
        "" if isinstance(found, Scope) else _first_error(one for one in found if one.span == span)
    )


def _first_error(diagnostics: Iterable[Diagnostic]) -> str:
    error = next((one for one in diagnostics if one.severity == "error"), None)
    return "; ".join(filter(None, (error.message, error.hint))) if error else ""
