"""Tells a build that nothing has changed since the last one, without parsing anything.

The stamp's key covers the options, our code and libraries, which files the packs hold, every
byte that was read and every byte that was written. It names no absolute path, so the same input
gives the same stamp. One that is damaged or does not match is ignored.
"""

import json
import os
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deckwright.core.diagnostics import Code, Diagnostic
from deckwright.core.located import Span
from deckwright.core.resources import PACKAGE, bundled
from deckwright.pipeline.output_folder import digest, digest_of, is_settled, read_record
from deckwright.source.files import DISK
from deckwright.source.listing import ENDINGS, Listing, list_documents, manifest_in, pack_around

if TYPE_CHECKING:
    from deckwright.pipeline.project import Project

_FILE = ".deckwright-stamp.json"
_BUNDLED = "//bundled/"


class Stamp:
    def __init__(self, path: Path, folder: Path, options: object) -> None:
        self._path = path
        self._folder = folder
        self._options = repr(options)
        self._started = time.time_ns()

    def last_result(self) -> tuple[list[Diagnostic], list[str]] | None:
        """The last build's warnings and files, if building again would give the same."""
        try:
            saved = json.loads((self._folder / _FILE).read_bytes())
            key = saved.pop("key")
            listings = [
                list_documents(DISK, self._found(root), rules) for root, rules in saved["folders"]
            ]
            read = {name: digest_of(self._found(name)) for name in saved["read"]}
            record = read_record(self._folder) or {}
            if key != self._key(saved, listings, read, record) or not is_settled(self._folder):
                return None
            if any(digest_of(self._folder / name) != record[name] for name in saved["written"]):
                return None
            return [self._warning(*fields) for fields in saved["warnings"]], saved["written"]
        except (OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
            return None

    def save(
        self,
        project: "Project",
        warnings: Sequence[Diagnostic],
        written: list[str],
        record: Mapping[str, str],
    ) -> None:
        """`record` is this build's own, so that the stamp never vouches for another's files."""
        loaded = project.loaded
        assets = {file for view in project.views.values() for file in view.asset_files}
        with suppress(OSError, ValueError):
            if any(file.exists() and file.stat().st_mtime_ns >= self._started for file in assets):
                return  # the build may have seen either version
            read: dict[str, str | None] = {self._named(file): digest_of(file) for file in assets}
            read |= {self._named(file): digest(data) for file, data in loaded.contents.items()}
            saved = {
                "folders": [[self._named(one.root), list(one.exclude)] for one in loaded.listings],
                "read": sorted(read),
                "written": written,
                "warnings": [self._fields(warning) for warning in warnings],
            }
            stamp = {"key": self._key(saved, loaded.listings, read, record), **saved}
            file = self._folder / _FILE
            file.unlink(missing_ok=True)  # never write through a link
            file.write_text(json.dumps(stamp), encoding="utf-8")

    def _key(
        self,
        saved: object,
        listings: Sequence[Listing],
        read: Mapping[str, str | None],
        record: Mapping[str, str],
    ) -> str:
        around = pack_around(DISK, self._path)
        held = [[self._named(file) for file in _held(listing)] for listing in listings]
        facts = {
            "saved": saved,
            "options": self._options,
            "program": program(),
            "path": [
                self._path.name if self._path.is_file() else "",
                self._named(around or ""),
                self._named(self._path),
            ],
            "held": held,
            "problems": [
                self._named(found.span.file) for one in listings for found in one.diagnostics
            ],
            "read": {name: [known, self._is_linked(name)] for name, known in read.items()},
            "record": record,
        }
        return digest(json.dumps(facts, sort_keys=True).encode())

    def _is_linked(self, name: str) -> bool:
        """Listings leave links out, so only a picture or a font can have become one."""
        return not name.lower().endswith(ENDINGS) and (file := self._found(name)).resolve() != file

    def _named(self, file: Path | str) -> str:
        file, content, path = str(file), str(bundled("content")), str(self._path)
        if file == content or file.startswith(content + os.sep):
            return _BUNDLED + file[len(content) + 1 :]
        if file.startswith(path + os.sep):
            return file[len(path) + 1 :]
        return os.path.relpath(file, path) if file else ""

    def _found(self, name: str) -> Path:
        if name.startswith(_BUNDLED):
            return bundled("content") / name.removeprefix(_BUNDLED)
        return Path(os.path.normpath(self._path / name))

    def _fields(self, warning: Diagnostic) -> list[Any]:
        def place(span: Span) -> list[Any]:
            return [self._named(span.file), *span[1:]]

        message = warning.code.message.format_map(warning.arguments)
        related = [[place(span), label] for span, label in warning.related]
        return [warning.code.name, message, warning.hint, place(warning.span), related]

    def _warning(self, name: str, message: str, hint: str, at: Any, related: Any) -> Diagnostic:
        def span(file: str, *numbers: Any) -> Span:
            return Span(str(self._found(file)) if file else "", *numbers)

        code = Code(name, "{message}", "{hint}", "warning")
        others = tuple((span(*place), label) for place, label in related)
        return Diagnostic(code, span(*at), {"message": message, "hint": hint}, others)


def _held(listing: Listing) -> list[Path | str]:
    return [manifest_in(DISK, listing.root) or "", *listing.files, *listing.nested_packs]


@cache
def program() -> str:
    """What tells one version of Deckwright, Python and the installed libraries from another."""
    return digest(json.dumps(list(_program_facts())).encode())


def _program_facts() -> Iterator[object]:
    yield sys.version
    for top in (PACKAGE, bundled("site")):
        yield from _files_below(str(top))
    for folder in sys.path:
        if folder.endswith("-packages") and Path(folder).is_dir():
            yield sorted(one.name for one in os.scandir(folder) if one.name.endswith(".dist-info"))


def _files_below(folder: str) -> Iterator[tuple[str, int, int]]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if not entry.is_dir():
            yield entry.name, entry.stat().st_size, entry.stat().st_mtime_ns
        elif entry.name not in ("__pycache__", "_data"):
            yield from _files_below(entry.path)
