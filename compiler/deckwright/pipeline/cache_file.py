"""What a build keeps for the next: one hidden zip in the output folder, beside what is published.

Each entry is named by a digest of the program and of its recipe. Entries are only ever data, and
the zip's checksums find a damaged one, which is then made again.
"""

import json
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from deckwright.core.cache import Cache
from deckwright.core.rich import Asset
from deckwright.pipeline.output_folder import digest
from deckwright.pipeline.stamp import program

FILE = ".deckwright-cache"
MOST_BYTES = 256_000_000  # with room for a deck of 120 photos
_ENTRY_BYTES = 150  # that a zip adds to each
_DAMAGE = (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile)


class CacheFile(Cache):
    def __init__(self, folder: Path | None, call: object) -> None:
        """`call` tells a build from one of another path, or with other options. A worker's cache
        has no folder."""
        self._file = folder / FILE if folder else None
        self._program = program()
        self._call = f"{digest(repr(call).encode())} {self._program}".encode()
        self.used: dict[str, bytes] = {}
        self._offered: dict[str, bytes] = {}
        self._earlier, earlier_call = _read(self._file, self._program) if self._file else ({}, b"")
        # `--only cards` must not cost the next whole build its sheets.
        self._keeps_unused = earlier_call != self._call

    @property
    def is_cold(self) -> bool:
        return not (self._earlier or self._offered)

    def offer(self, entries: dict[str, bytes]) -> None:
        """Entries that another process has made. Only those that are used are saved."""
        self._offered |= entries

    def made(self, make: Callable[[], bytes], *recipe: object) -> bytes:
        data = self.get(key := self.key(*recipe))
        self.put(key, data := make() if data is None else data)
        return data

    def key(self, *recipe: object) -> str:
        return digest(json.dumps([self._program, recipe], default=_name_of).encode())

    def get(self, key: str) -> bytes | None:
        return self.used.get(key, self._offered.get(key, self._earlier.get(key)))

    def put(self, key: str, data: bytes) -> None:
        self.used[key] = data

    def save(self) -> None:
        """A build that cannot keep its cache is still a good one."""
        assert self._file
        entries = self._earlier | self.used if self._keeps_unused else self.used
        by_worth = sorted(entries, key=lambda key: (key not in self.used, len(entries[key]), key))
        size = _ENTRY_BYTES
        with suppress(OSError):
            self._file.unlink(missing_ok=True)  # never write through a link, or over another build
            with zipfile.ZipFile(self._file, "x") as archive:
                archive.comment = self._call
                for key in by_worth:
                    if (size := size + len(entries[key]) + _ENTRY_BYTES) <= MOST_BYTES:
                        archive.writestr(zipfile.ZipInfo(key), entries[key])


def _name_of(asset: Asset) -> object:
    return asset.name, asset.framing


def _read(file: Path, program: str) -> tuple[dict[str, bytes], bytes]:
    """The sound entries of this program's cache, and the call that left them."""
    entries, call = {}, b""
    with suppress(*_DAMAGE):
        if not file.is_file() or file.stat().st_size > MOST_BYTES:
            return {}, b""
        with zipfile.ZipFile(file) as archive:
            call, listed = archive.comment, archive.infolist()
            is_bounded = sum(entry.file_size for entry in listed) <= MOST_BYTES
            for entry in listed if is_bounded and call.endswith(program.encode()) else ():
                with suppress(*_DAMAGE):
                    if entry.compress_type == zipfile.ZIP_STORED:
                        entries[entry.filename] = archive.read(entry)
    return entries, call
