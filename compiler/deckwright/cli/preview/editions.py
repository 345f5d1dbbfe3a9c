"""Joins the watcher's thread and the print check's to the browsers' requests."""

import os
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import click

from deckwright.cli import codes
from deckwright.cli.excerpts import as_text, forget_files
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.located import NOWHERE
from deckwright.core.rich import plain
from deckwright.pipeline.live_preview import LivePreview
from deckwright.pipeline.print_check import PrintCheck
from deckwright.pipeline.printed import Printed, printed
from deckwright.pipeline.saves import watched_folders

_LONGEST_WAIT = 25  # seconds; the browser then asks again
_HEAD_START = 0.3  # seconds in which a save is shown, before all else is laid out
_MOST_PROBLEMS = 50
_MOST_PRINTED = 8  # documents whose pictures are kept
_CLOSED = 0  # in place of a save's edition

Report = Callable[[list[Diagnostic]], None]


class Editions:
    """Each save, and each finding of the print check, makes a new edition for waiting browsers."""

    def __init__(self, path: Path | None) -> None:
        self._home = Path.cwd()
        self._preview = LivePreview(path)
        self._changed = threading.Condition()
        self._edition = 1
        self._saved_in = 1  # the editions of the last save, and of the last that changed a document
        self._edited_in = 0
        self._misfits: list[Diagnostic] = []
        self._is_checked = False
        self._print_check = PrintCheck()
        self._printing = threading.Lock()
        self._printed: dict[tuple[str, str], tuple[object, Printed]] = {}

    def folders(self) -> dict[Path, bool]:
        return watched_folders(self._preview.project)

    def saved(self, files: Collection[str] = ()) -> None:
        with self._changed:
            self._go_home()
            forget_files()
            is_edited = self._preview.reload(files)
            self._misfits, self._is_checked = [], False
            self._announce()
            self._saved_in = self._edition
            if is_edited:
                self._edited_in = self._edition

    def diagnostics(self) -> list[Diagnostic]:
        with self._changed:
            return self._preview.project.check()

    def state(self, document: str, language: str, after: int | None) -> dict[str, Any]:
        """With `after`, it waits for an edition other than that one."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._edition != after, _LONGEST_WAIT):
                return {"edition": after}
            follow = after is not None and after < self._edited_in
            shown = self._preview.show(document, language, follow=follow)
            project = self._preview.project
            found = project.diagnostics(*self._misfits) if self._misfits else shown.diagnostics
            worst = sorted(found, key=lambda one: one.severity)[:_MOST_PROBLEMS]
            return {
                "edition": self._edition,
                "save": self._saved_in,
                "language": shown.language,
                "languages": self._preview.languages,
                "document": str(shown.entry.address) if shown.entry else "",
                "documents": [
                    {"address": str(entry.address), "name": plain(entry.name), "kind": entry.kind}
                    for entry in shown.listed
                ],
                "html": shown.html,
                "outdated": shown.is_outdated,
                "checked": self._is_checked,
                "count": len(found),
                "problems": [
                    {"severity": one.severity, "text": click.unstyle(as_text(one, project.files))}
                    for one in worst
                ],
            }

    def printed(self, document: str, language: str) -> dict[str, Any]:
        """The names of the pictures of one document's cards and sheets."""
        with self._printing:
            with self._changed:
                publication = self._preview.last_good(language)
                if publication is None:
                    return {"cards": [], "sheets": []}
                own = [one.parts for one in publication.entries if str(one.address) == document]
                made_from = own, self._preview.setting(publication)
            before, pictures = self._printed.get((document, language), (None, None))
            if pictures is None or before != made_from:
                pictures = printed(publication, document)
            kept = list(self._printed.items())[1 - _MOST_PRINTED :]
            self._printed = dict(kept) | {(document, language): (made_from, pictures)}
        return {
            "cards": list(map(_name_of, pictures.cards)),
            "sheets": list(map(_name_of, pictures.sheets)),
        }

    def picture(self, name: str) -> bytes | None:
        pages = (page for _, one in self._printed.values() for page in one.cards + one.sheets)
        return self._preview.pictures.get(name) or next(
            (page for page in pages if _name_of(page) == name), None
        )

    @contextmanager
    def checking_print(self, report: Report) -> Iterator[None]:
        """Meanwhile, everything is laid out after each save, and `report` gets all the problems."""
        thread = threading.Thread(target=self._check_print, args=[report], daemon=True)
        thread.start()
        try:
            yield
        finally:
            with self._changed:
                self._saved_in, self._is_checked = _CLOSED, False
                self._changed.notify_all()
            # Typst must not be at work when Python ends, nor leave its folders behind.
            thread.join()
            self._printing.acquire()

    def _check_print(self, report: Report) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: not self._is_checked)
                if (save := self._saved_in) == _CLOSED:
                    return
            time.sleep(_HEAD_START)
            for found in self._steps(save):
                with self._changed:
                    if found and save == self._saved_in:
                        self._misfits += found
                        self._announce()
            with self._changed:
                if save == self._saved_in:
                    self._is_checked = True
                    self._announce()
                    report(self._preview.project.diagnostics(*self._misfits))

    def _steps(self, save: int) -> Iterator[list[Diagnostic]]:
        """Until there is a newer save. The lock is free while Typst works."""
        try:
            for language in self._preview.languages:
                with self._changed:
                    publication = save == self._saved_in and self._preview.up_to_date(language)
                    if not publication:
                        return
                    setting = self._preview.setting(publication)
                for found in self._print_check.steps(publication, setting):
                    yield found
                    if save != self._saved_in:
                        return
        except Exception as error:  # the preview outlives a fault of ours
            yield [codes.STOPPED.at(NOWHERE, reason=failure(error))]

    def _announce(self) -> None:
        self._edition += 1
        self._changed.notify_all()

    def _go_home(self) -> None:
        """Files are named from the current folder, which may have been moved away or replaced."""
        for folder in (self._home, *self._home.parents):
            with suppress(OSError):
                os.chdir(folder)
                return


def failure(error: Exception) -> str:
    return f"Deckwright failed: {type(error).__name__}: {error}"


def _name_of(png: bytes) -> str:
    return f"printed-{sha256(png).hexdigest()[:16]}.png"
