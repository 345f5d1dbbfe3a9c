"""Keeps a document's check and its parts from one build to the next.

As under `serve`, work is reused if all its reads give the same answers. Here an answer is known by
the bytes of the files that it is in, so every span in a kept part is still right. Work that found
anything to report is never kept: diagnostics are always found afresh.
"""

import json
import os
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from deckwright.core.blocks import Figure
from deckwright.core.diagnostics import ContentError
from deckwright.core.parts import Sheet
from deckwright.core.resources import PACKAGE
from deckwright.core.rich import Asset
from deckwright.pipeline.cache_file import CacheFile
from deckwright.pipeline.output_folder import digest
from deckwright.pipeline.part_tables import table_of, value_of
from deckwright.source.documents import Source
from deckwright.source.packs import Loaded
from deckwright.source.tasks import Outcome, Query
from deckwright.source.view import View

_Record = dict[str, Any]

_QUERIES = ("candidates", "of_kind", "naming", "phrasebook_sources", "asset")
_FEW_READS = 8
_FEW_DOCUMENTS = 200
_UNUSABLE = (ContentError, ValueError, TypeError, LookupError, AttributeError, RecursionError)


class KeptWork:
    def __init__(self, store: CacheFile, loaded: Loaded, selected: Sequence[Source]) -> None:
        self._store, self._loaded, self._selected = store, loaded, set(selected)
        roots = {pack.id: pack.root for pack in loaded.packs.values()} | {"": PACKAGE}
        self._roots = {name: str(root).rstrip(os.sep) + os.sep for name, root in roots.items()}
        self._file_name, self._version = cache(self._name_of), cache(self._version_of)
        self._answer = cache(self._answer_to)
        manifests = [
            (pack.id, pack.is_loose or self._version(pack.manifest.at().file))
            for pack in loaded.packs.values()
        ]
        named = (source for pack in loaded.named for source in pack.sources)
        left_out = [source.address for source in named if source not in self._selected]
        self._packs = store.key(manifests, [pack.id for pack in loaded.named], left_out)
        self._done: dict[tuple[View, Hashable, Source], Outcome] = {}
        self._expected: dict[Source, Callable[[], dict[str, bytes]]] = {}

    def expect(self, source: Source, entries: Callable[[], dict[str, bytes]]) -> None:
        """Has `entries` asked for more of the cache, just before the next work on a document."""
        self._expected[source] = entries

    def run(self, view: View, name: Hashable, source: Source, do: Callable[[], Outcome]) -> Outcome:
        """`do()`, unless its outcome was kept."""
        if (view, name, source) not in self._done:
            if entries := self._expected.pop(source, None):
                self._store.offer(entries())
            outcome = self.recalled(view, name, source) or self._kept(view, name, source, do())
            self._done[view, name, source] = outcome
        return self._done[view, name, source]

    def recalled(self, view: View, name: Hashable, source: Source) -> Outcome | None:
        if (view, name, source) not in self._done and not self._store.is_cold:
            with suppress(*_UNUSABLE):
                if kept := self._store.get(key := self._key(view, name, source)):
                    self._done[view, name, source] = self._read(json.loads(kept), view, source)
                    self._store.put(key, kept)
        return self._done.get((view, name, source))

    def _kept(self, view: View, name: Hashable, source: Source, outcome: Outcome) -> Outcome:
        with suppress(*_UNUSABLE):
            if self._is_worth_keeping(outcome, source):
                key, record = self._key(view, name, source), self._record(outcome, view)
                # Read back at once, so that a cold build renders just what the next one would.
                outcome = self._read(record, view, source)
                self._store.put(key, json.dumps(record, separators=(",", ":")).encode())
        return outcome

    def _key(self, view: View, name: Hashable, source: Source) -> str:
        return self._store.key(self._packs, view.pack.id, name, self._described(source))

    def _is_worth_keeping(self, outcome: Outcome, source: Source) -> bool:
        """A plain card or page is quicker to word than to keep, unless it must be parsed first, or
        is one of so few that most of their time goes on importing their kinds."""
        if outcome.failed or outcome.diagnostics:
            return False
        if source.given("replaces"):  # what it replaces is looked up without a recorded read
            return False
        parts = outcome.value.parts if outcome.value else ()
        return (
            len(self._selected) <= _FEW_DOCUMENTS
            or len(outcome.reads) > _FEW_READS
            or any(isinstance(part, Figure | Sheet) for part in parts)
            or (self._loaded.packs[source.pack].is_bundled and source not in self._selected)
        )

    def _record(self, outcome: Outcome, view: View) -> _Record:
        # Files come last: they are opened only if the documents that name them are unchanged.
        queries = sorted(outcome.reads, key=lambda query: (query[0] == "asset", repr(query)))
        assets = {one.data: one.name for one in outcome.reads.values() if isinstance(one, Asset)}
        # What is read is checked too, unless it is bundled or is checked anyway.
        others = (one for one in outcome.documents if one not in self._selected)
        return {
            "queries": table_of(tuple(queries), self._file_name, {}),
            "answers": [self._answer(view, query) for query in queries],
            "documents": sorted(
                one.address for one in others if not self._loaded.packs[one.pack].is_bundled
            ),
            "value": table_of(outcome.value, self._file_name, assets),
        }

    def _read(self, record: _Record, view: View, source: Source) -> Outcome:
        queries = value_of(record["queries"], self._file, {})
        for query, answer in zip(queries, record["answers"], strict=True):
            if self._answer(view, query) != answer:
                raise LookupError("what it read has changed")
        assets = (view.asset(*query[1:]) for query in queries if query[0] == "asset")
        value = value_of(record["value"], self._file, {one.name: one.data for one in assets})
        documents = (self._loaded.packs[pack].by_id[name] for pack, name in record["documents"])
        return Outcome(source, value, documents=dict.fromkeys(documents))

    def _answer_to(self, view: View, query: Query) -> str:
        method, *arguments = query
        if method not in _QUERIES:
            raise LookupError(f"there is no query {method!r}")
        answer = getattr(view, method)(*arguments)
        if isinstance(answer, Asset):
            return f"{answer.name} {answer.size} {len(answer.warnings)}"
        return digest(" ".join(map(self._described, answer)).encode(errors="replace"))[:16]

    def _described(self, source: Source) -> str:
        return f"{source.address} {source.span[1:]} {self._version(source.span.file)}"

    def _version_of(self, file: str) -> str:
        return f"{self._file_name(file)} {digest(self._loaded.contents[file])}"

    def _name_of(self, file: str) -> str:
        """By its pack, so that the cache says nothing of where the author keeps it."""
        for pack, root in self._roots.items():
            if file.startswith(root):
                return f"{pack}:{file.removeprefix(root)}"
        if file:
            raise LookupError(f"{file} is in no pack")
        return ""

    def _file(self, name: str) -> str:
        pack, _, path = name.partition(":")
        return name and self._roots[pack] + path
