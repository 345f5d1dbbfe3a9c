"""What a page can ask to have changed. Each returns the document to turn to, if another."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field

from deckwright.core import limits
from deckwright.core.canvas import Stroke
from deckwright.core.diagnostics import ContentError
from deckwright.core.edits import Edit, EditError
from deckwright.core.fields import as_id
from deckwright.core.spelling import LANGUAGE_PATTERN
from deckwright.editor import documents
from deckwright.editor.desk import YAML, Desk, Edition, Subject
from deckwright.editor.forms.changes import Change, edits_for, versions_of
from deckwright.editor.forms.examples import free_name
from deckwright.editor.history import Revision
from deckwright.editor.state import Looking, canvas_of
from deckwright.pipeline import starters
from deckwright.source.edits import SavedText, edited_bytes
from deckwright.source.edits.notation import as_text

_Name = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]+$")]
ASSETS = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".ttf", ".otf")


class Request(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    looking: Looking = Looking()


class Action(Request):
    def perform(self, desk: Desk) -> str | None:
        raise NotImplementedError


class Look(Action):
    def perform(self, desk: Desk) -> None:
        """Its reply has the state, as every action's has."""


class Fill(Action):
    """A change in a form, made to the `version` of the file that the page showed."""

    document: str
    version: str
    change: Change
    run: str = ""  # the same for each pause in the typing of one field

    def perform(self, desk: Desk) -> None:
        edition = desk.edition
        subject, base = edition.subject(self.document), desk.folder.seen(self.version)
        lock = edition.lock_on(subject)
        # A file that broke after the page saw it is a clash, which keeps the change.
        if lock and (lock != "broken" or base == edition.data(subject)):
            raise EditError(lock)
        found = edition.fields(subject, base) if base is not None else None
        if base is None or found is None:
            raise EditError("gone")
        fields, line = found
        language = edition.view.pack.info.languages[0]
        edits = edits_for(self.change, fields, language)
        if base == edition.data(subject):
            edits[:0] = _renumbering(edition, subject, edits)
        after, shown = edited_bytes(base, subject.file, line, edits), self.looking.document
        desk.take(Revision({subject.file: base}, {subject.file: after}, shown, shown, self.run))


class Draw(Action):
    """It says what to draw and not how, so it is made to the file as it is now."""

    stroke: Stroke

    def perform(self, desk: Desk) -> None:
        shown = self.looking.document
        desk.catch_up({str(one.file) for one in desk.edition.subjects.values()})
        canvas = canvas_of(desk.edition, desk.edition.unlocked(shown))
        if canvas is None:
            raise EditError("gone")
        subject = desk.edition.unlocked(str(canvas.document.address))
        base, edits = desk.edition.data(subject), canvas.draw(self.stroke)
        after = edited_bytes(base, subject.file, subject.line, [*canvas.renumber(edits), *edits])
        desk.take(Revision({subject.file: base}, {subject.file: after}, shown, shown))


class SaveText(Action):
    """The one way in which a broken file is written: its author has typed this."""

    file: str
    version: str
    text: str = Field(max_length=limits.FILE_BYTES)

    def perform(self, desk: Desk) -> None:
        file, base = desk.folder.root / self.file, desk.folder.seen(self.version)
        if not desk.folder.holds(file):
            raise EditError("outside")
        if file.suffix.lower() not in YAML:
            raise EditError("spreadsheet")
        as_text(self.text)  # refuses what could not be read back
        try:
            data = SavedText(base or b"", self.file).with_text(self.text)
        except ContentError:
            data = self.text.encode()
        shown = self.looking.document
        desk.take(Revision({file: base}, {file: data}, shown, shown))


class Undo(Action):
    def perform(self, desk: Desk) -> str | None:
        shown = desk.history.undo()
        desk.reload()
        return shown


class Redo(Action):
    def perform(self, desk: Desk) -> str | None:
        shown = desk.history.redo()
        desk.reload()
        return shown


class NewPack(Action):
    name: _Name
    games: list[str]
    languages: list[Annotated[str, Field(pattern=f"^{LANGUAGE_PATTERN}$")]] = Field(max_length=20)

    def perform(self, desk: Desk) -> None:
        desk.take(documents.new_pack(desk.edition, self.name, self.games, self.languages))
        _copy_schemas(desk)


class New(Action):
    kind: str
    name: _Name

    def perform(self, desk: Desk) -> str:
        step = documents.new_document(desk.edition, self.kind, self.name, self.looking.document)
        desk.take(step)
        _copy_schemas(desk)
        return step.shown_after


class Reshape(Action):
    """`name` is the copy's name, or the new id. With that, `title` is a new printed name."""

    how: Literal["duplicate", "rename", "delete"]
    document: str
    name: _Name = "-"
    title: _Name | Literal[""] = ""

    def perform(self, desk: Desk) -> str:
        desk.reload()
        edition = desk.edition
        if self.how == "duplicate":
            step = documents.duplicate(edition, edition.subject(self.document), self.name)
        elif self.how == "rename":
            subject = edition.unlocked(self.document)
            step = documents.rename(edition, subject, self.name, self._retitling(edition, subject))
        else:
            step = documents.delete(edition, edition.unlocked(self.document))
        desk.take(step)
        return step.shown_after

    def _retitling(self, edition: Edition, subject: Subject) -> list[Edit]:
        """It changes the version of the name that the page showed."""
        found = edition.fields(subject)
        if not (self.title and found):
            return []
        first = edition.view.pack.info.languages[0]
        given = versions_of(found[0].child("name").written, first)
        shown = (
            self.looking.language if self.looking.language in given else next(iter(given), first)
        )
        change = Change(do="say", path=("name",), value=self.title, language=shown)
        return edits_for(change, found[0], first)


class Upload(Action):
    """Copies a picture or a font beside a document, and names it in one of its fields."""

    document: str
    path: tuple[int | str, ...]
    name: _Name
    data: Base64Bytes

    def perform(self, desk: Desk) -> None:
        subject, given = desk.edition.unlocked(self.document), PurePath(self.name)
        ending, found = given.suffix.lower(), desk.edition.fields(subject)
        if ending not in ASSETS or found is None:
            raise EditError("not-a-picture")
        folder = subject.file.parent / "art"
        taken = {file.stem for file in folder.glob(f"*{ending}")}
        file = folder / (free_name(as_id(given.stem) or "picture", taken) + ending)
        change = Change(do="set", path=self.path, value=f"art/{file.name}")
        base, edits = desk.edition.data(subject), edits_for(change, found[0], "")
        after = {file: self.data, subject.file: edited_bytes(base, subject.file, found[1], edits)}
        desk.take(Revision({file: None, subject.file: base}, after, subject.key, subject.key))


def _renumbering(edition: Edition, subject: Subject, edits: Sequence[Edit]) -> Sequence[Edit]:
    with suppress(ContentError):
        if canvas := canvas_of(edition, subject):
            return canvas.renumber(edits)
    return ()


def _copy_schemas(desk: Desk) -> None:
    """New files point to them, for the author's text editor."""
    root = desk.folder.root
    if desk.edition.manifest and desk.folder.holds(root / ".deckwright" / "schemas"):
        starters.refresh_schemas(root)


ACTIONS: dict[str, type[Action]] = {
    "state": Look,
    "edit": Fill,
    "draw": Draw,
    "save-text": SaveText,
    "undo": Undo,
    "redo": Redo,
    "new-pack": NewPack,
    "new": New,
    "reshape": Reshape,
    "upload": Upload,
}
