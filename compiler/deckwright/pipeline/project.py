"""The documents under one path, with everything that they use."""

import os
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from deckwright.core.cache import NO_CACHE, Cache
from deckwright.core.context import Context
from deckwright.core.diagnostics import Code, ContentError, Diagnostic, has_errors
from deckwright.core.located import Span
from deckwright.core.model import Document
from deckwright.core.reading import Home
from deckwright.games import GAMES
from deckwright.source import codes
from deckwright.source.checks import check_pack, check_source, check_together
from deckwright.source.documents import Source
from deckwright.source.files import DISK, Files
from deckwright.source.listing import resolve_path
from deckwright.source.packs import Loader
from deckwright.source.tasks import Outcome, Task, Tasks
from deckwright.source.view import View

if TYPE_CHECKING:
    from deckwright.pipeline.cache_file import CacheFile
    from deckwright.pipeline.kept_work import KeptWork

D = TypeVar("D", bound=Document)
T = TypeVar("T")


class Project:
    """One reading of the files. `reloaded` reads them again, and reuses all that still holds."""

    def __init__(
        self,
        path: str | os.PathLike[str] | None = None,
        earlier: "Project | None" = None,
        *,
        files: Files = DISK,
        lent: Sequence[Path] = (),
    ):
        self.lent = lent  # packs that those under the path are taken to use as well
        self.tolerated: Collection[Code] = ()  # errors that are told as warnings
        self.files = files
        self.path = resolve_path(files, path)
        self._loader: Loader = earlier._loader if earlier else Loader(GAMES)
        self.loaded = self._loader.load(self.path, files, lent)
        self.views = {pack.id: View(pack, GAMES, files) for pack in self.loaded.packs.values()}
        self._manifests: list[object] = [
            (pack.root, pack.manifest, pack.manifest.at()) for pack in self.loaded.packs.values()
        ]
        same_packs = earlier is not None and earlier._manifests == self._manifests
        self._tasks: Tasks = Tasks(earlier._tasks if earlier and same_packs else None)
        self._outcomes: dict[int, tuple[Source, Outcome]] = {}
        self.cache: Cache = NO_CACHE
        self.kept: KeptWork | None = None

    def keep_in(self, cache: "CacheFile") -> None:
        """Has checks, parts and all that is rendered of them come from a cache, and go into it."""
        from deckwright.pipeline.kept_work import KeptWork

        self.cache, self.kept = cache, KeptWork(cache, self.loaded, self.selected)
        for view in self.views.values():
            view.cache = cache

    def reloaded(self, files: Files | None = None) -> "Project":
        """From other `files`, such as a newer overlay, or else from the same."""
        return Project(self.path, self, files=files or self.files, lent=self.lent)

    @cached_property
    def selected(self) -> list[Source]:
        """The documents under the path, sound or not, used packs first."""
        packs = [pack for pack in self.loaded.packs.values() if pack in self.loaded.named]
        return [source for pack in packs for source in pack.sources if self._holds(source.span)]

    @property
    def languages(self) -> list[str]:
        named = (language for pack in self.loaded.named for language in pack.info.languages)
        return list(dict.fromkeys(named))

    def key(self, document: Document | Source) -> str:
        """A document's name in reports: its id, or `pack:id` when the path holds several packs."""
        address = document.address
        return str(address) if self.loaded.holds_several else address.id

    def documents(self, model: type[D], kind: str | None = None) -> list[D]:
        """The sound documents of one model, or kind, under the path."""
        sources = (source for source in self.selected if kind in (None, source.kind))
        sound = (source.document for source in sources if self._is_indexed(source))
        return [document for document in sound if isinstance(document, model)]

    def apply(
        self, function: Callable[[D, Context], T], document: D, view: View | None = None
    ) -> T | None:
        """`function(document, context)`, or None if content stopped it. `diagnostics` says why."""
        source = self.loaded.packs[document.address.pack].by_id[document.address.id]
        outcome = self.run(
            source, ("apply", function), lambda task: task.derive(function, document), view
        )
        value: T | None = outcome.value
        return value

    def start(self, name: str, model: type[D], function: Callable[[D, Context], T]) -> T:
        """`function(document, context)` for the sound document of that id, and never cached.

        It raises `LookupError` if there is none, and `ContentError` if it has errors.
        """
        sources = [one for one in self.selected if name in (one.id, str(one.address))]
        view = None
        if not sources and len(self.loaded.named) == 1:  # a used pack's, as its user sees it
            view = self.views[self.loaded.named[0].id]
            sources = list(view.candidates(name, Home(view.pack.id), ()))
        outcomes = [self.check_one(source) for source in sources]
        errors = [one for one in self.diagnostics() if one.severity == "error"]
        for source, outcome in zip(sources, outcomes, strict=True):
            involved = (self.check_one(one) for one in (source, *outcome.documents))
            if any(one.failed or has_errors(one.diagnostics) for one in involved):
                raise ContentError(*errors)
            if isinstance(source.document, model):
                noted = Outcome(source)
                task = Task(self._tasks, view or self.views[source.pack], noted)
                try:
                    return function(source.document, task)
                except ContentError as error:
                    raise ContentError(*error.diagnostics, *noted.diagnostics, *errors) from None
        raise LookupError(
            f"there is no such {model.__name__.lower()} as {name!r} under {self.path}"
        )

    def run(
        self,
        source: Source,
        name: Any,
        work: Callable[[Task], object],
        view: View | None = None,
        *,
        is_kept: bool = False,  # from one build to the next
    ) -> Outcome:
        view = view or self.views[source.pack]
        do = partial(self._tasks.run, view, name, source, work)
        outcome = self.kept.run(view, name, source, do) if self.kept and is_kept else do()
        self._outcomes[id(outcome)] = source, outcome
        return outcome

    def read_by(self, source: Source) -> set[Source]:
        """The documents that the work so far on one document has read."""
        outcomes = (outcome for one, outcome in self._outcomes.values() if one is source)
        return {other for outcome in outcomes for other in outcome.documents}

    def context(self, view: View) -> Task:
        """A context for work that is not kept."""
        return Task(self._tasks, view, Outcome(None))

    def check(self, progress: Callable[[int, int], None] | None = None) -> list[Diagnostic]:
        for done, source in enumerate(self.selected):
            self.check_one(source)
            if progress:
                progress(done + 1, len(self.selected))
        one_of_each = {(one.pack, one.kind): one for one in self.selected if one.kind}
        for (pack, kind), source in one_of_each.items():
            self.run(source, "check together", partial(check_together, pack, kind), is_kept=True)
        return self.diagnostics()

    def check_one(self, source: Source) -> Outcome:
        return self.run(source, "check", partial(check_source, source), is_kept=True)

    def diagnostics(self, *more: Diagnostic) -> list[Diagnostic]:
        """What the work so far has found under the path, and the errors in what that leans on."""
        self._check_what_was_read()
        found = [*self.loaded.diagnostics, *more]
        for pack in self.loaded.packs.values():
            in_reach = pack not in self.loaded.named
            found += (one for one in pack.diagnostics if in_reach or self._concerns(one))
        for pack in self.loaded.named:
            found += check_pack(self.context(self.views[pack.id]))
        for source, outcome in self._outcomes.values():
            found += outcome.diagnostics
            found += self._crash(source, outcome)
        found = [_as_warning(one) if one.code in self.tolerated else one for one in found]
        wanted = (one for one in found if one.severity == "error" or self._is_heeded(one, more))
        unique = {(one.span, one.code.name, one.message): one for one in wanted}
        return [unique[key] for key in sorted(unique, key=lambda key: (key[0][:3], key[1:]))]

    def _check_what_was_read(self) -> None:
        checked: set[Source] = set()
        while pending := [source for source in self._read_or_unreadable() if source not in checked]:
            for source in pending:
                checked.add(source)
                # Bundled packs are checked by our tests.
                if not self.loaded.packs[source.pack].is_bundled or source.document is None:
                    self.check_one(source)

    def _read_or_unreadable(self) -> Iterable[Source]:
        read: dict[Source, None] = {}
        for _, outcome in self._outcomes.values():
            read |= outcome.documents
        if any(outcome.failed for _, outcome in self._outcomes.values()):
            everything = (source for pack in self.loaded.packs.values() for source in pack.sources)
            read |= dict.fromkeys(one for one in everything if one.is_unreadable)
        return read

    def _crash(self, source: Source, outcome: Outcome) -> Iterator[Diagnostic]:
        """A failure of ours is reported, unless an error in the content explains it."""
        if outcome.crash is None:
            return
        involved = {source, *outcome.documents}
        for other, result in self._outcomes.values():
            if other in involved and has_errors(result.diagnostics):
                return
        error = f"{type(outcome.crash).__name__}: {outcome.crash}"[:300]
        yield codes.INTERNAL_ERROR.at(source.id_span, error=error)

    def _is_heeded(self, warning: Diagnostic, more: tuple[Diagnostic, ...]) -> bool:
        span = warning.span
        if span.file and not self._holds(span) and warning not in more:
            return False
        silenced = self._silenced.get((span.file, warning.code.name), [])
        above = bisect_right(silenced, span.line, key=lambda document: document.line)
        return not (above and _is_within(span, silenced[above - 1]))

    @cached_property
    def _silenced(self) -> dict[tuple[str, str], list[Span]]:
        """The documents that silence a warning, by file and code, from the top down."""
        silenced: dict[tuple[str, str], list[Span]] = {}
        for source in self.selected:
            if source.given("silence") and source.document:
                for code in source.document.silence:
                    silenced.setdefault((source.span.file, code), []).append(source.span)
        return {key: sorted(spans, key=lambda span: span.line) for key, spans in silenced.items()}

    def _concerns(self, diagnostic: Diagnostic) -> bool:
        return any(map(self._holds, (diagnostic.span, *(span for span, _ in diagnostic.related))))

    def _is_indexed(self, source: Source) -> bool:
        return self.loaded.packs[source.pack].by_id.get(source.id or "") is source

    def _holds(self, span: Span) -> bool:
        return span.file == self._prefix[:-1] or span.file.startswith(self._prefix)

    @cached_property
    def _prefix(self) -> str:
        return str(self.path).rstrip(os.sep) + os.sep


def _as_warning(error: Diagnostic) -> Diagnostic:
    return replace(error, code=replace(error.code, severity="warning"))


def _is_within(span: Span, document: Span) -> bool:
    last = document.end_line - (document.end_column == 1 and document.end_line > document.line)
    return span.file == document.file and document.line <= span.line <= last
