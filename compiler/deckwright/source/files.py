"""The one way to an author's files, so that an editor can stand in for the disk."""

import os
import stat
from collections.abc import Hashable
from pathlib import Path
from typing import Literal, NamedTuple, Protocol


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


def _entry(found: os.DirEntry[str]) -> FolderEntry:
    if found.is_symlink():
        return FolderEntry(found.name, found.path, "link")
    return FolderEntry(found.name, found.path, "folder" if found.is_dir() else "file")
