"""Joins the watcher's thread to the browsers' requests."""

import threading
from collections.abc import Collection
from pathlib import Path
from typing import Any

import click

from deckwright.cli.excerpts import as_text, forget_files
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.rich import plain
from deckwright.pipeline.live_preview import LivePreview
from deckwright.source.files import Files, kind_of

_LONGEST_WAIT = 25  # seconds; the browser then asks again
_MOST_PROBLEMS = 50


class Editions:
    """Each save makes a new edition of the preview, which waiting browsers are then given."""

    def __init__(self, path: Path | None) -> None:
        self._preview = LivePreview(path)
        self._changed = threading.Condition()
        self._edition = 1

    def folders(self) -> dict[Path, bool]:
        """The folders to watch, and whether to watch below each."""
        project = self._preview.project
        own = (pack for pack in project.loaded.packs.values() if not pack.is_loose)
        folders = {
            pack.root: True for pack in own if not pack.is_bundled or pack in project.loaded.named
        }
        if kind_of(project.files, project.path) == "folder":
            return folders | {project.path: True}
        return {project.path.parent: False} | folders

    def saved(self, files: Collection[str] = ()) -> None:
        with self._changed:
            forget_files()
            self._preview.reload(files)
            self._edition += 1
            self._changed.notify_all()

    def diagnostics(self) -> list[Diagnostic]:
        with self._changed:
            return self._preview.project.check()

    def state(self, document: str, language: str, after: int | None) -> dict[str, Any]:
        """With `after`, it waits for an edition other than that one."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._edition != after, _LONGEST_WAIT):
                return {"edition": after}
            shown = self._preview.show(document, language, follow=after is not None)
            return {
                "edition": self._edition,
                "language": shown.language,
                "languages": self._preview.project.languages,
                "document": str(shown.entry.address) if shown.entry else "",
                "documents": [
                    {"address": str(entry.address), "name": plain(entry.name), "kind": entry.kind}
                    for entry in shown.listed
                ],
                "html": shown.html,
                "outdated": shown.is_outdated,
                "problems": _problems(shown.diagnostics, self._preview.project.files),
            }

    def misfits(self, document: str, language: str) -> dict[str, Any]:
        with self._changed:
            found = self._preview.misfits(document, language)
            return {
                "edition": self._edition,
                "problems": _problems(found, self._preview.project.files),
            }

    def picture(self, name: str) -> bytes | None:
        return self._preview.pictures.get(name)


def _problems(diagnostics: list[Diagnostic], files: Files) -> list[dict[str, str]]:
    worst = sorted(diagnostics, key=lambda one: one.severity)[:_MOST_PROBLEMS]
    return [{"severity": one.severity, "text": click.unstyle(as_text(one, files))} for one in worst]
