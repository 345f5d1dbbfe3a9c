"""The only folder that the editor writes in, and the versions of its files that pages have seen."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from deckwright.core.diagnostics import ContentError
from deckwright.core.edits import EditError
from deckwright.editor.merge import merged
from deckwright.source.edits import SavedText, write_atomically
from deckwright.source.files import DISK
from deckwright.source.listing import read_bytes
from deckwright.source.yaml_reader import read_yaml

Contents = Mapping[Path, bytes | None]  # None for a file that is not there

_CLASHES = Path(".deckwright", "clashes")
_VERSIONS_KEPT = 200


@dataclass
class Clash(Exception):
    """Another program changed the same lines. Its text stands, and both are kept as `copies`."""

    file: Path
    mine: str
    theirs: str
    version: str  # theirs
    copies: list[Path]


class PackFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._seen: dict[str, bytes] = {}

    def holds(self, file: Path) -> bool:
        return file.resolve().is_relative_to(self.root)

    def name_of(self, file: str | Path) -> str:
        file = Path(file)
        return (
            file.relative_to(self.root).as_posix() if file.is_relative_to(self.root) else file.name
        )

    def read(self, file: Path) -> bytes | None:
        return read_bytes(DISK, str(file)) if file.exists() else None

    def version(self, data: bytes) -> str:
        """A name by which a page can say what its change was made to."""
        name = hashlib.sha256(data).hexdigest()[:16]
        self._seen[name] = self._seen.pop(name, data)
        if len(self._seen) > _VERSIONS_KEPT:
            del self._seen[next(iter(self._seen))]
        return name

    def seen(self, version: str) -> bytes | None:
        return self._seen.get(version)

    def joined(self, file: Path, base: bytes | None, mine: bytes | None) -> bytes | None:
        """What the file should hold after a change from `base` to `mine`. Raises `Clash`."""
        now = self.read(file)
        if now in (base, mine) or (now is None and not base):
            return mine
        if base is not None and mine is not None and now is not None:
            with suppress(ContentError):
                theirs = SavedText(now, str(file))
                text = merged(_text(base, file), _text(mine, file), theirs.text)
                if text is not None and not (is_broken(theirs.text) or is_broken(text)):
                    return theirs.with_text(text)
        raise self._clash(file, mine or b"", now or b"")

    def write(self, contents: Contents) -> None:
        """All of them, or none."""
        if not all(map(self.holds, contents)):
            raise EditError("outside")
        written: dict[Path, bytes | None] = {}
        try:
            for file, data in contents.items():
                before = file.read_bytes() if file.exists() else None
                _put(file, data)
                written[file] = before
        except OSError:
            for file, before in written.items():
                with suppress(OSError):
                    _put(file, before)
            raise

    def _clash(self, file: Path, mine: bytes, theirs: bytes) -> Clash:
        folders = (self.root / _CLASHES / str(number) for number in count(1))
        folder = next(folder for folder in folders if not folder.exists())
        copies = {folder / f"editor-{file.name}": mine, folder / f"other-{file.name}": theirs}
        self.write(copies)
        texts = _text(mine, file), _text(theirs, file)
        return Clash(file, *texts, self.version(theirs), list(copies))


def is_broken(text: str) -> bool:
    """Whether some of it is not YAML, or gives a key twice."""
    try:
        documents = read_yaml(text, "")
    except ContentError:
        return True
    return any(problem.severity == "error" for one in documents for problem in one.diagnostics)


def _text(data: bytes, file: Path) -> str:
    try:
        return SavedText(data, str(file)).text
    except ContentError:
        return data.decode(errors="replace")


def _put(file: Path, data: bytes | None) -> None:
    if data is None:
        file.unlink(missing_ok=True)
    else:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, data)
