"""Runs work on one document, records what it reads, and reuses it while that is unchanged."""

import os
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, TypeVar

from deckwright.core import codes as core_codes
from deckwright.core.context import Context, PackInfo
from deckwright.core.diagnostics import ContentError, Diagnostic, has_errors
from deckwright.core.fields import File, Ref
from deckwright.core.game import Games
from deckwright.core.located import NOWHERE, Span
from deckwright.core.model import Art, Document
from deckwright.core.phrases import Phrasebook
from deckwright.core.reading import Home
from deckwright.core.resources import PACKAGE
from deckwright.core.rich import Asset
from deckwright.core.words import Words
from deckwright.source.documents import Source
from deckwright.source.files import DISK
from deckwright.source.packs import Loader
from deckwright.source.view import View

D = TypeVar("D", bound=Document)
T = TypeVar("T")
Query = tuple[Any, ...]  # the name of a method of `View`, and its arguments

_UNANSWERED = object()


@dataclass
class Outcome:
    subject: object
    value: Any = None
    failed: bool = False
    crash: Exception | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)
    reads: dict[Query, object] = field(default_factory=dict)
    documents: dict[Source, None] = field(default_factory=dict)  # those read, in order


class Tasks:
    """Outcomes by key. One from an earlier load is reused if all its reads give the same."""

    def __init__(self, earlier: "Tasks | None" = None) -> None:
        self._done: dict[Hashable, Outcome] = {}
        self._earlier: dict[Hashable, Outcome] = earlier._earlier | earlier._done if earlier else {}
        self._running: dict[Hashable, Document | Source] = {}

    def run(
        self,
        view: View,
        name: Hashable,
        subject: Document | Source,
        work: "Callable[[Task], object]",
    ) -> Outcome:
        key = (view.pack.id, name, subject.address)
        done = self._done.get(key)
        if done and done.subject is subject:
            return done
        if key in self._running:
            raise ContentError(self._cycle(key))
        outcome = self._earlier.pop(key, None)
        if not (outcome and outcome.subject is subject and _is_current(outcome, view)):
            outcome = Outcome(subject)
            self._running[key] = subject
            try:
                outcome.value = work(Task(self, view, outcome))
            except ContentError as error:
                outcome.failed = True
                outcome.diagnostics += error.diagnostics
            except Exception as error:
                if os.environ.get("DECKWRIGHT_DEBUG"):
                    raise
                outcome.failed, outcome.crash = True, error
            finally:
                del self._running[key]
        self._done[key] = outcome
        return outcome

    def _cycle(self, key: Hashable) -> Diagnostic:
        subjects = list(self._running.values())[list(self._running).index(key) :]
        # The same words from whichever document the cycle is entered, so it is reported once.
        start = subjects.index(min(subjects, key=lambda subject: subject.address))
        first, *others = subjects[start:] + subjects[:start]
        cycle = " -> ".join(dict.fromkeys(str(subject.id) for subject in (first, *others)))
        span = first.at("id") if isinstance(first, Document) else first.span
        return core_codes.REFERENCE_CYCLE.at(span, cycle=f"{cycle} -> {first.id}")


def _is_current(outcome: Outcome, view: View) -> bool:
    try:
        # Hints depend on documents that were never read, so errors are always found afresh.
        return not (outcome.failed or has_errors(outcome.diagnostics)) and all(
            getattr(view, method)(*arguments) == answer
            for (method, *arguments), answer in outcome.reads.items()
        )
    except ContentError:
        return False


class Task:
    """The `Context` that games are given."""

    def __init__(self, tasks: Tasks, view: View, outcome: Outcome) -> None:
        self._tasks = tasks
        self._outcome = outcome
        self._phrasebooks: dict[str, Phrasebook] = {}
        self.view = view

    @property
    def pack(self) -> PackInfo:
        return self.view.pack.info

    def report(self, *diagnostics: Diagnostic) -> None:
        self._outcome.diagnostics += diagnostics

    def get(self, ref: str, model: type[D]) -> D:
        document = self.find(ref, model)
        if document is None:
            raise self.unresolved(ref)
        return document

    def find(self, ref: str, model: type[D]) -> D | None:
        ref = self._as_ref(ref)
        candidates = self._candidates(ref)
        for source in candidates:
            if source.kind and not issubclass(source.games.kind(source.kind).model, model):
                continue
            if self.view.is_ambiguous(candidates, ref.home):
                raise self.view.unresolved(ref, candidates, self._span_of(ref))
            self._outcome.documents[source] = None
            if not isinstance(source.document, model):
                raise ContentError
            return source.document
        return None

    def unresolved(self, ref: str) -> ContentError:
        return self.view.unresolved(self._as_ref(ref), (), self._span_of(ref))

    def all(self, kind: str, model: type[D]) -> Sequence[D]:
        return self._sound(self._ask("of_kind", kind), model)

    def naming(self, kind: str, model: type[D], field: str, *ids: str) -> Sequence[D]:
        return self._sound(self._ask("naming", kind, field, ids), model)

    def _sound(self, sources: Sequence[Source], model: type[D]) -> Sequence[D]:
        self._outcome.documents |= dict.fromkeys(sources)
        return [source.document for source in sources if isinstance(source.document, model)]

    def derive(self, function: Callable[[D, Context], T], document: D) -> T:
        inner = self._tasks.run(
            self.view, function, document, lambda task: function(document, task)
        )
        self._outcome.reads |= inner.reads
        self._outcome.documents |= inner.documents
        self._outcome.diagnostics += inner.diagnostics
        if inner.crash:
            raise inner.crash
        if inner.failed:
            raise ContentError
        value: T = inner.value
        return value

    def asset(self, file: File | Art) -> Asset:
        if isinstance(file, Art):
            return replace(self.asset(file.file), framing=file.framing)
        asset: Asset = self._ask("asset", str(file), file.span, file.pack)
        return replace(asset, span=file.span)

    def words(self, language: str) -> Words:
        return Words(language, self._phrasebook, lambda ref: self.get(ref, Document), self._icon_of)

    def shipped(self, folder: str) -> "Task":
        return _shipped(folder, self.view.games)

    def _phrasebook(self, language: str) -> Phrasebook:
        if language not in self._phrasebooks:
            self._outcome.documents |= dict.fromkeys(self._ask("phrasebook_sources", language))
            self._phrasebooks[language] = self.view.phrasebook(language)
        return self._phrasebooks[language]

    def _icon_of(self, document: Document) -> Asset | None:
        file = getattr(document, "file", None) if document.kind == "common/icon" else None
        return self.asset(file) if isinstance(file, File) else None

    def _as_ref(self, ref: str) -> Ref:
        return ref if isinstance(ref, Ref) else Ref.written(ref, NOWHERE, Home(self.view.pack.id))

    def _span_of(self, ref: str) -> Span:
        subject = self._outcome.subject
        if isinstance(ref, Ref) and ref.span != NOWHERE:
            return ref.span
        return (
            subject.at("id") if isinstance(subject, Document) else getattr(subject, "span", NOWHERE)
        )

    def _candidates(self, ref: Ref) -> tuple[Source, ...]:
        return tuple(self._ask("candidates", str(ref), ref.home, ref.kinds))

    def _ask(self, *query: Any) -> Any:
        method, *arguments = query
        self._outcome.reads[query] = _UNANSWERED  # stays if the view raises
        answer = self._outcome.reads[query] = getattr(self.view, method)(*arguments)
        return answer


@cache
def _shipped(folder: str, games: Games) -> Task:
    """Our own files do not change and are checked by our tests, so no read of them is recorded."""
    (pack,) = Loader(games).load(PACKAGE / folder, DISK).named
    return Task(Tasks(), View(pack, games, DISK), Outcome(None))
