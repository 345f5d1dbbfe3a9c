"""Writes a build's files all at once or not at all, and touches no file that is not its own."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.located import NOWHERE
from deckwright.core.resources import PACKAGE, bundled
from deckwright.pipeline import codes
from deckwright.pipeline.interruptions import uninterrupted
from deckwright.source.files import DISK
from deckwright.source.listing import BUILD_RECORD, list_documents, manifest_in

_STAGE = ".deckwright-stage"
_JOURNAL = "journal.json"
_LOCK = ".deckwright-lock"
_PATIENCE = 60  # seconds to wait for another build to finish writing
_EDITED = "edited"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def digest_of(file: Path) -> str | None:
    try:
        return digest(file.read_bytes()) if file.is_file() else None
    except OSError:
        return None


def refuse_sources(folder: Path, packs: Sequence[Path] = ()) -> None:
    real = Path(os.path.realpath(folder))
    own = (PACKAGE, bundled("site"), bundled("schemas"))
    if real.exists() and not real.is_dir():
        raise _refusal(f"`{folder}` is a file, not a folder")
    is_ours = any(root.is_relative_to(real) for root in (*packs, *own)) or any(
        map(real.is_relative_to, own)
    )
    if is_ours or _holds_documents(real):
        raise _refusal(f"the output folder `{folder}` holds source files")


def _holds_documents(folder: Path) -> bool:
    listing = list_documents(DISK, folder)
    return bool(manifest_in(DISK, folder) or listing.files or listing.nested_packs)


class Written(NamedTuple):
    record: dict[str, str]  # as this build left it; another may have followed
    warnings: list[Diagnostic]


def write(files: Mapping[str, bytes], folder: Path, covers: Callable[[str], bool]) -> Written:
    """`covers` says which of the last build's paths are stale if they are not in `files`."""
    from filelock import FileLock, Timeout

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / _LOCK, timeout=_PATIENCE), uninterrupted():
            _roll_back(folder)
            try:
                return _replace(files, folder, covers)
            finally:
                _roll_back(folder)
    except Timeout as error:
        reason = f"another build has been writing to `{folder}` for {_PATIENCE} seconds"
        raise ContentError(codes.CANNOT_WRITE.at(NOWHERE, reason=reason)) from error
    except OSError as error:
        # Of a rename's two files, one is ours.
        names = (str(name) for name in (error.filename, error.filename2) if name)
        place = next((f" (`{name}`)" for name in names if _STAGE not in name), "")
        reason = f"{(error.strerror or str(error)).lower()}{place}"
        raise ContentError(codes.CANNOT_WRITE.at(NOWHERE, reason=reason)) from error


def _replace(files: Mapping[str, bytes], folder: Path, covers: Callable[[str], bool]) -> Written:
    owned = read_record(folder)
    wanted = {path: digest(data) for path, data in files.items()}
    found = {path: digest_of(folder / path) for path in files}
    staged = {path: data for path, data in files.items() if found[path] != wanted[path]}
    _refuse_others_files(list(staged), folder, owned)
    record = dict(owned or {})
    edited = [path for path in staged if found[path] not in (None, record.get(path))]
    copies = {path: _place_for_copy(path, folder) for path in edited}
    _refuse_others_files(list(copies.values()), folder, {})
    staged |= {copy: (folder / path).read_bytes() for path, copy in copies.items()}
    dropped = {
        path: record.pop(path) for path in list(record) if path not in files and covers(path)
    }
    # A stale file that someone has edited since is theirs now.
    stale = [
        path
        for path, known in dropped.items()
        if _is_below(path, folder) and digest_of(folder / path) == known
    ]
    record |= wanted
    staged[BUILD_RECORD] = json.dumps(record, indent=0, sort_keys=True).encode()
    _swap_in(staged, stale, folder)
    _remove_emptied_folders(stale, folder)
    warnings = [
        codes.OUTPUT_EDITED.at(NOWHERE, file=folder / path, copy=folder / copy)
        for path, copy in copies.items()
    ]
    return Written(record, warnings)


def _place_for_copy(path: str, folder: Path) -> str:
    """Apart from the outputs, so that it is not published with them."""
    places = (f"{_EDITED}/{number}/{path}" for number in count(1))
    return next(place for place in places if not os.path.lexists(folder / place))


def is_settled(folder: Path) -> bool:
    """False while a build is writing here, or after one was killed at it."""
    return not (folder / _STAGE).exists()


def read_record(folder: Path) -> dict[str, str] | None:
    """The files that builds have written here, with their digests; None if that is damaged."""
    try:
        record = json.loads((folder / BUILD_RECORD).read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except ValueError:
        return None
    is_sound = isinstance(record, dict) and all(isinstance(one, str) for one in record.values())
    return record if is_sound else None


def _is_below(path: str, folder: Path) -> bool:
    return _is_plain(path) and not _is_linked(path.rpartition("/")[0], folder)


def _is_plain(path: str) -> bool:
    has_odd_part = not {"", ".", ".."}.isdisjoint(path.split("/"))
    return not (has_odd_part or "\\" in path or ":" in path or "\0" in path)


def _is_linked(inner: str, folder: Path) -> bool:
    """Whether the way to an inner folder passes a link."""
    parts = PurePosixPath(inner).parts
    return any(folder.joinpath(*parts[: end + 1]).is_symlink() for end in range(len(parts)))


def _refuse_others_files(paths: list[str], folder: Path, owned: dict[str, str] | None) -> None:
    is_linked = cache(partial(_is_linked, folder=folder))
    for path in paths:
        if not _is_plain(path) or is_linked(path.rpartition("/")[0]):
            raise _refusal(f"`{folder / path}` is reached through a link")
        is_ours = owned is None or path in owned
        if os.path.lexists(f"{folder}/{path}") and (not is_ours or (folder / path).is_dir()):
            raise _refusal(f"`{folder / path}` is in the way, and no build wrote it")


def _swap_in(staged: dict[str, bytes], stale: list[str], folder: Path) -> None:
    """Writes everything aside first, so that only renames are left to go wrong."""
    stage = folder / _STAGE
    (stage / "new").mkdir(parents=True)
    (stage / "old").mkdir()
    journal = [(path, os.path.lexists(f"{folder}/{path}")) for path in (*stale, *staged)]
    new = {path: stage / f"new/{number}" for number, path in enumerate(staged, len(stale))}
    for path, data in staged.items():
        new[path].write_bytes(data)
    (stage / _JOURNAL).write_text(json.dumps(journal), encoding="utf-8")
    make_folder = cache(lambda inner: (folder / inner).mkdir(parents=True, exist_ok=True))
    for number, (path, existed) in enumerate(journal):
        if existed:
            with suppress(FileNotFoundError):
                (folder / path).replace(stage / f"old/{number}")
        if path in staged:
            make_folder(path.rpartition("/")[0])
            new[path].replace(f"{folder}/{path}")
    (stage / _JOURNAL).unlink()


def _roll_back(folder: Path) -> None:
    """Undoes a swap that did not finish, even one of a process that was killed."""
    stage = folder / _STAGE
    try:
        journal = json.loads((stage / _JOURNAL).read_bytes())
    except (OSError, ValueError):
        journal = []
    for number, (path, existed) in reversed(list(enumerate(journal))):
        old = stage / "old" / str(number)
        if not _is_below(path, folder):
            continue
        if os.path.lexists(old):
            old.replace(folder / path)
        elif not existed and not (stage / "new" / str(number)).exists():
            (folder / path).unlink(missing_ok=True)
    shutil.rmtree(stage, ignore_errors=True)


def _remove_emptied_folders(removed: list[str], folder: Path) -> None:
    for path in removed:
        with suppress(OSError):
            for parent in PurePosixPath(path).parents[:-1]:
                (folder / parent).rmdir()


def _refusal(problem: str) -> ContentError:
    return ContentError(codes.BAD_OUTPUT_FOLDER.at(NOWHERE, problem=problem))
