"""Files as they would be if an editor's changes were saved."""

import errno
import os
from collections.abc import Mapping
from pathlib import Path

from deckwright.source.files import DISK, Files, FolderEntry, Status, kind_of


class Overlay:
    """Each change is a file's new content, or None to delete a file or a whole folder.

    Text counts as saved in UTF-8, and a new file brings its folders. An overlay never changes, so
    one reading of a project sees one state: after an edit, reload the project with a new one.
    """

    def __init__(self, changes: Mapping[Path, str | bytes | None], under: Files = DISK) -> None:
        self._under = under
        self._deleted = {self._itself(path) for path, new in changes.items() if new is None}
        self._written = {
            self.real(path): new.encode() if isinstance(new, str) else new
            for path, new in changes.items()
            if new is not None
        }
        self._folders = {folder for file in self._written for folder in file.parents}

    def real(self, path: str | Path) -> Path:
        if self._deleted and (itself := self._itself(Path(path))) in self._deleted:
            return itself  # if it was a link, it leads nowhere now
        return self._under.real(path)

    def status(self, path: str | Path) -> Status:
        real = self.real(path)
        if real in self._written:
            return Status("file", len(self._written[real]))
        if real in self._folders:
            return Status("folder")
        self._refuse_deleted(real)
        return self._under.status(path)

    def entries(self, folder: str | Path) -> list[FolderEntry]:
        real = self.real(folder)
        entries = {one.name: one for one in self._saved_entries(folder, real)}
        for path in (*self._folders, *self._written):
            if path.parent == real and path != real:
                entries[path.name] = FolderEntry(
                    path.name,
                    str(Path(folder, path.name)),
                    "file" if path in self._written else "folder",
                )
        return sorted(entries.values())

    def read(self, file: str | Path) -> bytes:
        real = self.real(file)
        if real in self._written:
            return self._written[real]
        self._refuse_deleted(real)
        return self._under.read(file)

    def _saved_entries(self, folder: str | Path, real: Path) -> list[FolderEntry]:
        is_gone = self._is_deleted(real) or kind_of(self._under, real) != "folder"
        if is_gone and real in self._folders:
            return []
        self._refuse_deleted(real)
        return [one for one in self._under.entries(folder) if real / one.name not in self._deleted]

    def _itself(self, path: Path) -> Path:
        """To delete a link leaves alone what it leads to."""
        return self._under.real(path.parent) / path.name

    def _is_deleted(self, real: Path) -> bool:
        return any(map(real.is_relative_to, self._deleted))

    def _refuse_deleted(self, real: Path) -> None:
        if self._is_deleted(real):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(real))
