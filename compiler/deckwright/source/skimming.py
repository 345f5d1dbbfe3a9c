"""Indexes a bundled pack without parsing it, since a run needs few of its documents.

This leans on how our own files are laid out; a test holds it equal to the full reading.
"""

import re
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from deckwright.core.game import Games
from deckwright.core.located import Span
from deckwright.source.documents import Source, read_documents
from deckwright.source.yaml_reader import read_our_yaml

_INDEXED = ("kind", "id", "language", "replaces")
_FIELD = re.compile(rf"\n({'|'.join(_INDEXED)}): *(\S+)".encode())


class _Skimmed(Source):
    head: dict[str, str]
    parse: Callable[[], Any]
    chunk: bytes

    @cached_property
    def written(self) -> Any:
        return self.parse()

    @property
    def id_span(self) -> Span:
        name = self.head["id"]
        line = self.span.line + (b"\n" + self.chunk).partition(b"\nid: ")[0].count(b"\n")
        return Span(self.span.file, line, len("id: ") + 1, line, len(f"id: {name}") + 1)

    def given(self, key: str) -> Any:
        return self.head.get(key) if key in _INDEXED else super().given(key)


def skim_documents(data: bytes, file: str, pack: str, language: str, games: Games) -> list[Source]:
    sources: list[Source] = []
    line = 0
    for chunk in data.split(b"\n---\n"):
        head = {key.decode(): value.decode() for key, value in _FIELD.findall(b"\n" + chunk)}
        if head.get("kind") not in games.kind_names or "id" not in head or b"\r" in chunk:
            return read_documents(data, file, pack, language, games)
        end = line + chunk.count(b"\n") + 2
        source = _Skimmed(
            pack, language, games, Span(file, line + 1, 1, end, 1), head["id"], head["kind"]
        )
        source.head, source.chunk = head, chunk
        source.parse = partial(_parse, chunk, file, line)
        sources.append(source)
        line = end
    return sources


def _parse(chunk: bytes, file: str, lines_above: int) -> Any:
    return read_our_yaml("\n" * lines_above + chunk.decode() + "\n", file)
