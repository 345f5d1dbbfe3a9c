"""The pack that is being edited, as it is on disk."""

import threading
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.edits import EditError
from deckwright.core.model import Model
from deckwright.core.rules.vocabulary import Vocabulary
from deckwright.editor.forms.fields import Field
from deckwright.editor.history import History, Revision
from deckwright.editor.pack_folder import PackFolder, is_broken
from deckwright.games import GAMES
from deckwright.pipeline.project import Project
from deckwright.pipeline.saves import watched_folders
from deckwright.source.documents import Source, read_documents
from deckwright.source.edits import SavedText
from deckwright.source.files import DISK
from deckwright.source.listing import manifest_in
from deckwright.source.manifest import Manifest
from deckwright.source.packs import Pack
from deckwright.source.view import View
from deckwright.source.yaml_reader import read_yaml

MANIFEST_KEY = "pack"
YAML = (".yaml", ".yml")


@dataclass(frozen=True)
class Subject:
    """What the page shows: a document, the manifest, or a file whose documents cannot be told."""

    key: str
    file: Path
    source: Source | None = None

    @property
    def line(self) -> int:
        return self.source.span.line if self.source else 1


class Desk:
    """Hold `changed` while using it. Each reading of the files is a new `edition`."""

    def __init__(self, root: Path) -> None:
        self.folder = PackFolder(root)
        self.history = History(self.folder)
        self.changed = threading.Condition()
        self.edition = Edition(Project(root), self.folder, 1)

    def reload(self) -> None:
        last = self.edition
        self.edition = Edition(last.project.reloaded(), self.folder, last.number + 1)
        self.changed.notify_all()

    def take(self, step: Revision) -> None:
        self.history.take(step)
        self.reload()

    def catch_up(self, files: Collection[str]) -> None:
        """Reads the pack again, unless these files are as they were read."""
        with self.changed:
            read = self.edition.project.loaded.contents
            try:
                is_same = all(self.folder.read(Path(file)) == read.get(file) for file in files)
            except (ContentError, OSError):
                is_same = False
            if not (files and is_same):
                self.reload()

    def folders(self) -> dict[Path, bool]:
        return watched_folders(self.edition.project)


class Edition:
    def __init__(self, project: Project, folder: PackFolder, number: int) -> None:
        self.project = project
        self.folder = folder
        self.number = number

    @property
    def pack(self) -> Pack | None:
        """None while its manifest is broken."""
        named = self.project.loaded.named
        return next((pack for pack in named if pack.root == self.folder.root), None)

    @property
    def view(self) -> View:
        if self.pack is None:
            raise EditError("broken")
        return self.project.views[self.pack.id]

    @cached_property
    def manifest(self) -> Path | None:
        return manifest_in(DISK, self.folder.root)

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        return self.project.check()

    @cached_property
    def spare(self) -> Project:
        """The same files and work, for trials whose results must not be kept."""
        self.project.check()
        return self.project.reloaded()

    @cached_property
    def subjects(self) -> dict[str, Subject]:
        """The pack's own, with its manifest last."""
        subjects: dict[str, Subject] = {}
        for source in self.pack.sources if self.pack else ():
            file = Path(source.span.file)
            if self.pack and source.id and self.pack.by_id[source.id] is source:
                subjects[str(source.address)] = Subject(str(source.address), file, source)
            elif source.id or any(one.severity == "error" for one in source.diagnostics):
                key = f"/{self.folder.name_of(file)}"
                subjects.setdefault(key, Subject(key, file))
        if self.manifest:
            subjects[MANIFEST_KEY] = Subject(MANIFEST_KEY, self.manifest)
        return subjects

    def find(self, key: str) -> Subject | None:
        """A document of a used pack too, or the first one of the file `/NAME`."""
        if key in self.subjects:
            return self.subjects[key]
        pack_id, _, name = key.partition(":")
        pack = self.project.loaded.packs.get(pack_id)
        if pack and name in pack.by_id:
            return Subject(key, Path(pack.by_id[name].span.file), pack.by_id[name])
        in_file = (one for one in self.subjects.values() if self.key_of_file(one.file) == key)
        return next(in_file, None)

    def subject(self, key: str) -> Subject:
        if subject := self.find(key):
            return subject
        raise EditError("gone")

    def key_of_file(self, file: Path) -> str:
        return f"/{self.folder.name_of(file)}"

    def data(self, subject: Subject) -> bytes:
        return self.project.loaded.contents.get(str(subject.file), b"")

    def lock_on(self, subject: Subject) -> str:
        """Why forms and tools may not change it, if they may not."""
        is_own = subject.source is None or (self.pack and subject.source.pack == self.pack.id)
        if not (is_own and self.folder.holds(subject.file)):
            return "other-pack"
        if subject.file.suffix.lower() not in YAML:
            return "spreadsheet"
        try:
            is_sound = not is_broken(SavedText(self.data(subject), str(subject.file)).text)
        except (ContentError, EditError):
            is_sound = False
        return "" if is_sound else "broken"

    def unlocked(self, key: str) -> Subject:
        subject = self.subject(key)
        if lock := self.lock_on(subject):
            raise EditError(lock)
        return subject

    def fields(self, subject: Subject, data: bytes | None = None) -> tuple[Field, int] | None:
        """Its form's fields and its line; in another version of its file, if `data` is given."""
        source, file = subject.source, str(subject.file)
        if subject.key == MANIFEST_KEY:
            text = SavedText(self.data(subject) if data is None else data, file).text
            written = next((one.value for one in read_yaml(text, file)), None)
            is_sound = isinstance(written, dict) and self.pack is not None
            return (Field.of_document(Manifest, written, None), 1) if is_sound else None
        if source and data is not None and data != self.data(subject):
            sources = read_documents(data, file, source.pack, source.language, GAMES)
            source = next((one for one in sources if one.id == source.id), None)
        if source is None or source.kind is None or not isinstance(source.written, dict):
            return None
        kind = GAMES.kind(source.kind)
        model: type[Model] = kind.model
        if kind.form and source.document:
            with suppress(ContentError):
                model = kind.form(source.document, self.project.context(self.view))
        return Field.of_document(model, source.written, _vocabulary(source.kind)), source.span.line


def _vocabulary(kind: str) -> Vocabulary | None:
    game = GAMES.game_of(kind)
    return None if game is GAMES.common else game.vocabulary
