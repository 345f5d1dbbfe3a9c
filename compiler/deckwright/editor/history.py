"""Undo and redo. A step holds whole files, so undoing it gives back the very bytes."""

from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

from deckwright.editor.pack_folder import Contents, PackFolder

_STEPS_KEPT = 500


class Revision(NamedTuple):
    before: Contents
    after: Contents
    shown_before: str  # the keys of the documents to turn to
    shown_after: str
    run: Hashable = None  # steps of one run, such as typing in one field, are undone together

    def reversed(self) -> "Revision":
        return Revision(self.after, self.before, self.shown_after, self.shown_before)


class History:
    def __init__(self, folder: PackFolder) -> None:
        self._folder = folder
        self.done: deque[Revision] = deque(maxlen=_STEPS_KEPT)
        self.undone: deque[Revision] = deque(maxlen=_STEPS_KEPT)

    def take(self, step: Revision) -> None:
        """Writes its files, joined with what other programs have saved since `before`."""
        made = self._make(step)
        if made.before == made.after:
            return
        last = self.done[-1] if self.done and not self.undone else None
        if last and step.run and last.run == step.run and last.after == made.before:
            made = made._replace(before=self.done.pop().before)
        self.done.append(made)
        self.undone.clear()

    def undo(self) -> str | None:
        return self._turn_back(self.done, self.undone)

    def redo(self) -> str | None:
        return self._turn_back(self.undone, self.done)

    def _turn_back(self, source: deque[Revision], target: deque[Revision]) -> str | None:
        """A step that clashes is dropped, so that those before it can still be reached."""
        if not source:
            return None
        step = source.pop()
        try:
            target.append(self._make(step.reversed()))
        except OSError:
            source.append(step)
            raise
        return step.shown_before

    def _make(self, step: Revision) -> Revision:
        folder = self._folder
        before = {file: folder.read(file) for file in step.after}
        after = {
            file: folder.joined(file, step.before[file], data) for file, data in step.after.items()
        }
        folder.write({file: data for file, data in after.items() if data != before[file]})
        return step._replace(before=before, after=after)
