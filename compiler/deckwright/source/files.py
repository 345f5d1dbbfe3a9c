"""The one way to an author's files, so that an editor can stand in for the disk."""

import os
import stat
from collections.abc import Hashable
from pathlib import Path
from typing import Literal, NamedTuple, Protocol
from unicodedata import normalize


class Status(NamedTuple):
    """What a path leads to, after any links."""

    kind: Literal["file", "folder", "other"]
    size: int = 0


class FolderEntry(NamedTuple):
    name: str
    path: str
    kind: Literal["file", "folder", "link"]


class Files(Hashable, Protocol):
    """Paths are absolute. All but `real` raise `OSError` as the system would."""

    def real(self, path: str | Path) -> Path:
        """The path with its links followed, as far as it exists."""

    def status(self, path: str | Path) -> Status: ...

    def entries(self, folder: str | Path) -> list[FolderEntry]:
        """In the order of their names."""

    def read(self, file: str | Path) -> bytes:
        """All of it: ask its `status` first, since it may be huge, or a pipe."""


class Disk:
    """The files as they are saved."""

    def real(self, path: str | Path) -> Path:
        return Path(os.path.realpath(path))

    def status(self, path: str | Path) -> Status:
        found = os.stat(path)  # noqa: PTH116 - a Path costs more than the call
        if stat.S_ISREG(found.st_mode):
            return Status("file", found.st_size)
        return Status("folder" if stat.S_ISDIR(found.st_mode) else "other")

    def entries(self, folder: str | Path) -> list[FolderEntry]:
        with os.scandir(folder) as found:
            return sorted(map(_entry, found))

    def read(self, file: str | Path) -> bytes:
        with open(file, "rb") as stream:  # noqa: PTH123 - a Path costs more than the read
            return stream.read()


DISK: Files = Disk()


def kind_of(files: Files, path: str | Path) -> Literal["file", "folder", "other"] | None:
    """None where there is nothing that can be reached."""
    try:
        return files.status(path).kind
    except OSError:
        return None


def as_saved(files: Files, path: Path) -> Path:
    """The path with each name as its folder spells it, where only capitals or the way of storing
    accents differ. Windows and macOS overlook those, and a pack must read alike everywhere."""
    saved = Path(path.anchor)
    for name in path.parts[1:]:
        try:
            names = [entry.name for entry in files.entries(saved)]
        except OSError:
            names = []
        for form in (str, composed, _caseless):
            if alike := [other for other in names if form(other) == form(name)]:
                break
        saved /= alike[0] if len(alike) == 1 else name
    return saved


def find(files: Files, path: Path) -> Path:
    """The real path of what an author has named."""
    return files.real(path if kind_of(files, path) else as_saved(files, path))


def composed(name: str) -> str:
    """A Mac may store an accent apart from its letter."""
    return normalize("NFC", name)


def _caseless(name: str) -> str:
    return composed(name).casefold()


def _entry(found: os.DirEntry[str]) -> FolderEntry:
    if found.is_symlink():
        return FolderEntry(found.name, found.path, "link")
    return FolderEntry(found.name, found.path, "folder" if found.is_dir() else "file")
