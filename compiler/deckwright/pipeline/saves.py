"""Reports saves, even while the watched folders are renamed, deleted or made again."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from deckwright.pipeline.project import Project
from deckwright.source import codes
from deckwright.source.files import kind_of
from deckwright.source.listing import BUILD_RECORD, MANIFEST

_QUIET_MS = 12  # an editor's save is several events close together
_LONGEST_BURST_MS = 400
_TICK_MS = 500


def watched_folders(project: Project) -> dict[Path, bool]:
    """What `saves` is to watch for a project, and whether to watch below each."""
    loaded = project.loaded
    packs = (pack for pack in loaded.packs.values() if not pack.is_loose)
    folders = {pack.root: True for pack in packs if not pack.is_bundled or pack in loaded.named}
    # A pack that did not open is in none of those. What mends it is a manifest, maybe a new one.
    for file in map(Path, [*loaded.contents, *(one.span.file for one in loaded.diagnostics)]):
        if file.stem.lower() == Path(MANIFEST).stem and file.parent not in loaded.roots:
            folders[file.parent] = True
    for problem in loaded.diagnostics:
        if problem.code is codes.UNKNOWN_PACK:
            awaited = str(problem.arguments["name"]).strip().replace("\\", "/")
            folders[Path(problem.span.file).parent / awaited / MANIFEST] = False
    if kind_of(project.files, project.path) == "folder":
        return folders | {project.path: True}
    return {project.path.parent: False} | folders


def saves(folders: Callable[[], dict[Path, bool]], stop: threading.Event) -> Iterator[set[str]]:
    """Yields the files changed. An empty set means that anything may have changed."""
    while not stop.is_set():
        watched = _identities(folders())
        is_fresh = True
        with suppress(OSError):
            for changes in _watch(folders(), stop) if watched else ():
                files = {file for _, file in changes if not _is_noise(Path(file), watched)}
                # What was saved before the watch began raised no event.
                if files or is_fresh:
                    yield files
                is_fresh = False
                # A folder that is deleted and made again may well get its old inode back.
                is_replaced = any(Path(file) in watched for _, file in changes)
                if is_replaced or _identities(folders()) != watched:
                    break
        if is_fresh:
            stop.wait(_TICK_MS / 1000)


def _watch(folders: dict[Path, bool], stop: threading.Event) -> Iterator[set[tuple[object, str]]]:
    present = [folder for folder in folders if folder.is_dir()]
    for changes in watchfiles.watch(
        *present,
        watch_filter=None,
        debounce=_LONGEST_BURST_MS,
        step=_QUIET_MS,
        rust_timeout=_TICK_MS,
        yield_on_timeout=True,
        stop_event=stop,
        recursive=any(folders.values()),
        ignore_permission_denied=True,
    ):
        yield set(changes)


def _identities(folders: dict[Path, bool]) -> dict[Path, int]:
    identities = {}
    for folder in folders:
        with suppress(OSError, ValueError):
            identities[folder] = folder.stat().st_ino
    return identities


def _is_noise(file: Path, watched: dict[Path, int]) -> bool:
    """Editors' and version control's own files, and the output of a build."""
    for part in (file, *file.parents):
        if part in watched:
            break
        if part.name.startswith((".", "~$")) or os.path.lexists(part / BUILD_RECORD):
            return True
    return False
