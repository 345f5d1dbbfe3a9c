"""Finds and reads a pack's files. It imports nothing heavy: an up-to-date build runs only this."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.located import Span
from deckwright.core.resources import bundled
from deckwright.source import army_files, codes
from deckwright.source.files import Files, FolderEntry, as_saved, composed, kind_of

MANIFEST = "deckwright.yaml"
BUILD_RECORD = ".deckwright-build.json"
ENDINGS = (".yaml", ".yml", ".csv", ".tsv", ".xlsx")
DOWNLOAD = "in the Finder, choose Download Now for it, or Keep Downloaded for the whole pack"
_AS_TEXT = (".yaml.txt", ".yml.txt", ".csv.txt")
_OTHER_SPREADSHEETS = (".xls", ".xlsm", ".ods", ".numbers")
_MANIFESTS = (MANIFEST, "deckwright.yml")


@dataclass
class Listing:
    """What a folder holds, in a fixed order."""

    root: Path
    exclude: Sequence[str]
    files: list[str] = field(default_factory=list)
    nested_packs: list[Path] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)


def manifest_in(files: Files, folder: Path) -> Path | None:
    try:
        names = [entry.name for entry in files.entries(folder)]
    except OSError:
        return None
    return next((folder / name for name in names if name.lower() in _MANIFESTS), None)


def pack_around(files: Files, path: Path) -> Path | None:
    """The folder of the pack that holds `path`, or is it."""
    return next((folder for folder in (path, *path.parents) if manifest_in(files, folder)), None)


def resolve_path(files: Files, path: str | os.PathLike[str] | None) -> Path:
    """Without a path: the pack around the current folder, else the bundled content."""
    if path is None:
        return pack_around(files, files.real(Path.cwd())) or bundled("content")
    resolved = files.real(Path(path).absolute())
    if sys.platform == "darwin":  # its real path keeps whatever capitals were typed
        resolved = as_saved(files, resolved)
    return resolved.parent if resolved.name.lower() in _MANIFESTS else resolved


def list_documents(files: Files, root: Path, exclude: Sequence[str] = ()) -> Listing:
    listing = Listing(root, exclude)
    patterns = [composed(one).replace("\\", "/").removeprefix("./").rstrip("/") for one in exclude]
    pending = [str(root)]
    while pending:
        folder = pending.pop()
        try:
            entries = files.entries(folder)
        except OSError as error:
            listing.diagnostics.append(_unreadable(folder, error))
            continue
        names = {entry.name.lower() for entry in entries}
        if folder != str(root) and names.intersection(_MANIFESTS):
            listing.nested_packs.append(Path(folder))
        elif folder == str(root) or BUILD_RECORD not in names:
            wanted = [entry for entry in entries if not _is_skipped(entry, root, patterns)]
            listing.diagnostics += _nearly_documents(wanted)
            listing.diagnostics += _army_lists(files, wanted)
            listing.diagnostics += _placeholders(entries, root, patterns)
            pending += reversed(list(_sort_out(files, wanted, root, listing)))
    return listing


def read_bytes(files: Files, file: str) -> bytes:
    try:
        status = files.status(file)
        if status.kind != "file":
            reason = "it is not an ordinary file"
            raise ContentError(
                codes.UNREADABLE_FILE.at(Span.start_of(file), reason=reason, repair="")
            )
        if status.size > limits.FILE_BYTES:
            raise ContentError(
                core_codes.OVER_LIMIT.at(
                    Span.start_of(file),
                    what="this file's size",
                    limit=f"{limits.FILE_BYTES // 1_000_000} MB",
                    repair="split it into several files",
                )
            )
        return files.read(file)
    except OSError as error:
        raise ContentError(_unreadable(file, error)) from error


def leads_out(link: str | Path) -> Diagnostic:
    return _bad_link(link, "out of the pack")


def _bad_link(link: str | Path, leads: str) -> Diagnostic:
    reason = f"it is a link that leads {leads}"
    repair = "copy what it should lead to into the pack, or list it under `exclude`"
    return codes.UNREADABLE_FILE.at(Span.start_of(link), reason=reason, repair=repair)


def _is_skipped(entry: FolderEntry, root: Path, patterns: list[str]) -> bool:
    if entry.name.startswith((".", "~$")) or entry.name.lower() in (*_MANIFESTS, "__macosx"):
        return True
    if not patterns:
        return False
    relative = composed(Path(entry.path).relative_to(root).as_posix())
    return any(
        fnmatchcase(name, form)
        for pattern in patterns
        for form in (pattern, pattern.removeprefix("**/").replace("/**/", "/"))
        for name in (relative, f"/{relative}" if form.startswith("/") else composed(entry.name))
    )


def _nearly_documents(entries: list[FolderEntry]) -> Iterator[Diagnostic]:
    """Files that were surely meant to be read. One that has been exported beside itself is not."""
    for entry in entries:
        name = entry.name.lower()
        if name.endswith(_AS_TEXT):
            repair = "take `.txt` off its name"
        elif name.endswith(_OTHER_SPREADSHEETS):
            repair = "save it as .xlsx or CSV, or list it under `exclude` in deckwright.yaml"
        else:
            continue
        stem, _, ending = name.rpartition(".")
        others = (other.name.lower() for other in entries)
        if not any(other.startswith(stem) and other.endswith(ENDINGS) for other in others):
            reason = f"it ends in `.{ending}`"
            yield codes.FILE_SKIPPED.at(Span.start_of(entry.path), reason=reason, repair=repair)


def _army_lists(files: Files, entries: list[FolderEntry]) -> Iterator[Diagnostic]:
    for entry in entries:
        if entry.kind == "file" and entry.name.lower().endswith(army_files.ENDINGS):
            with suppress(ContentError):
                if skipped := army_files.left_to_import(read_bytes(files, entry.path), entry.path):
                    yield skipped


def _placeholders(
    entries: list[FolderEntry], root: Path, patterns: list[str]
) -> Iterator[Diagnostic]:
    """To free space, iCloud leaves `.cards.yaml.icloud` in place of `cards.yaml`."""
    for entry in entries:
        if not (entry.name.startswith(".") and entry.name.endswith(".icloud")):
            continue
        name = entry.name[1:].removesuffix(".icloud")
        absent = FolderEntry(name, str(Path(entry.path).parent / name), "file")
        is_wanted = name.lower().endswith(ENDINGS) and not _is_skipped(absent, root, patterns)
        if (is_wanted or name == MANIFEST) and all(other.name != name for other in entries):
            reason = f"`{name}` is in iCloud, and not on this computer"
            yield codes.FILE_SKIPPED.at(Span.start_of(absent.path), reason=reason, repair=DOWNLOAD)


def _sort_out(
    files: Files, entries: list[FolderEntry], root: Path, listing: Listing
) -> Iterator[str]:
    """Lists the documents' files, and yields the folders to look into."""
    for entry in entries:
        is_document = entry.name.lower().endswith(ENDINGS)
        if entry.kind == "link":
            # A link inside the pack leads to something that is read under its own name.
            target = files.real(entry.path)
            kind = kind_of(files, target)
            if kind is None and is_document:
                listing.diagnostics.append(_bad_link(entry.path, "nowhere, or back to itself"))
            elif (is_document or kind == "folder") and not target.is_relative_to(root):
                listing.diagnostics.append(leads_out(entry.path))
        elif entry.kind == "folder":
            yield entry.path
        elif is_document:
            listing.files.append(entry.path)


def _unreadable(file: str, error: OSError) -> Diagnostic:
    reason = (error.strerror or "the system refused").lower()
    repair = "check that you may read it, and that no other program has locked it"
    return codes.UNREADABLE_FILE.at(Span.start_of(file), reason=reason, repair=repair)
