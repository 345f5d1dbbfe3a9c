"""All that the page shows, as JSON values."""

from bisect import bisect_right
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from deckwright.core.canvas import Canvas
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.edits import EditError
from deckwright.core.rich import plain
from deckwright.editor.desk import MANIFEST_KEY, YAML, Desk, Edition, Subject
from deckwright.editor.documents import kinds_for
from deckwright.editor.forms.layout import Form, place_of
from deckwright.editor.forms.titles import title_of
from deckwright.games import GAMES
from deckwright.source.edits import SavedText

Json = dict[str, Any]

_MOST_PROBLEMS = 100
_FIRST_KINDS = ("boarding/mission", "boarding/stratagem", "gears/mission", "gears/tile")


class Looking(BaseModel):
    """What a page is showing."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    document: str = ""
    file: str = ""  # turned to if the document has gone
    tab: Literal["", "canvas", "form", "text"] = ""  # empty for the first that it has
    language: Literal["en", "fr"] = "en"
    opened: tuple[tuple[int | str, ...], ...] = Field(default=(), max_length=200)


def state_of(desk: Desk, looking: Looking) -> Json:
    edition = desk.edition
    subject = edition.find(looking.document) or edition.find(f"/{looking.file}")
    subject = subject or _first(edition)
    diagnostics = sorted(edition.diagnostics, key=lambda one: one.severity)
    owners = Owners(edition)
    worst = {owners.of(one): one.severity for one in reversed(diagnostics)}
    shown = _subject(edition, subject, looking) if subject else None
    near = {shown["key"], shown.get("drawn", {}).get("key")} if shown else set()
    diagnostics.sort(key=lambda one: owners.of(one) not in near)
    return {
        "edition": edition.number,
        "pack": _pack(edition, looking.language),
        "documents": [
            _listed(edition, one, looking.language) | {"worst": worst.get(one.key)}
            for one in edition.subjects.values()
            if one.key != MANIFEST_KEY
        ],
        "subject": shown,
        "problems": problems(edition, diagnostics[:_MOST_PROBLEMS], subject),
        "errors": sum(one.severity == "error" for one in diagnostics),
        "warnings": sum(one.severity != "error" for one in diagnostics),
        "undo": bool(desk.history.done),
        "redo": bool(desk.history.undone),
    }


def problems(edition: Edition, found: Iterable[Diagnostic], shown: Subject | None) -> list[Json]:
    """Those of the `shown` document also have the path of their field."""
    owners, fields = Owners(edition), None
    with suppress(ContentError, EditError):
        fields = edition.fields(shown) if shown else None
    return [
        {
            "severity": one.severity,
            "code": one.code.name,
            "message": one.message,
            "hint": one.hint,
            "file": edition.folder.name_of(one.span.file),
            "line": one.span.line,
            "column": one.span.column,
            "document": (owner := owners.of(one)),
            "path": place_of(one, fields[0]) if fields and shown and owner == shown.key else None,
        }
        for one in found
    ]


class Owners:
    """Finds the document that a problem is in."""

    def __init__(self, edition: Edition) -> None:
        self._by_file: dict[str, list[Subject]] = {}
        for subject in sorted(edition.subjects.values(), key=lambda one: one.line):
            self._by_file.setdefault(str(subject.file), []).append(subject)

    def of(self, problem: Diagnostic) -> str:
        subjects = self._by_file.get(problem.span.file, [])
        above = bisect_right(subjects, problem.span.line, key=lambda one: one.line)
        return subjects[max(above - 1, 0)].key if subjects else ""


def canvas_of(edition: Edition, subject: Subject) -> Canvas | None:
    """Raises `ContentError` where errors keep it from being drawn."""
    source = subject.source
    hook = GAMES.kind(source.kind).canvas if source and source.kind else None
    if source is None or hook is None:
        return None
    if source.document is None:
        raise ContentError
    return hook(source.document, edition.project.context(edition.view))


def _first(edition: Edition) -> Subject | None:
    subjects = [one for one in edition.subjects.values() if one.key != MANIFEST_KEY]
    missions = (one for one in subjects if one.source and _can_be_played(one))
    if edition.pack is None:
        return edition.subjects.get(MANIFEST_KEY)
    return next(missions, subjects[0] if subjects else None)


def _can_be_played(subject: Subject) -> bool:
    kind = subject.source.kind if subject.source else None
    return bool(kind and GAMES.kind(kind).playtest)


def _pack(edition: Edition, language: str) -> Json:
    pack, root = edition.pack, edition.folder.root
    described: Json = {"folder": str(root), "name": root.name, "languages": [], "games": []}
    described["is_made"] = bool(edition.manifest or edition.subjects)
    described["manifest"] = edition.manifest and edition.manifest.name
    played = [name for name, game in GAMES.by_name.items() if game is not GAMES.common]
    described["playable"] = played
    if pack:
        cores = (pack.id, *pack.info.uses)
        described["languages"] = pack.info.languages
        described["games"] = [name for name in played if GAMES.by_name[name].core_pack in cores]
        described["starts"] = [kind for kind in _FIRST_KINDS if kind in kinds_for(edition)]
        with suppress(ContentError):
            words = edition.project.context(edition.view).words(language)
            described["name"] = root.name if pack.is_loose else plain(words.text(pack.info.name))
    return described


def _listed(edition: Edition, subject: Subject, language: str) -> Json:
    source = subject.source
    return {
        "key": subject.key,
        "id": source.id if source else "",
        "kind": (source.kind or "") if source else "",
        "title": title_of(source, language) if source else edition.folder.name_of(subject.file),
        "file": edition.folder.name_of(subject.file),
        "plays": _can_be_played(subject),
    }


def _subject(edition: Edition, subject: Subject, looking: Looking) -> Json:
    source, lock, fields = subject.source, edition.lock_on(subject), None
    with suppress(ContentError, EditError):
        fields = edition.fields(subject) if lock != "broken" else None
    has = {
        "canvas": fields and source and source.kind and GAMES.kind(source.kind).canvas,
        "form": fields,
        "text": subject.file.suffix.lower() in (*YAML, ".csv", ".tsv") or not fields,
    }
    tabs = [tab for tab in has if has[tab]]
    tab = looking.tab if looking.tab in tabs else tabs[0]
    shown = _listed(edition, subject, looking.language) | _file(edition, subject)
    shown |= {"tabs": tabs, "tab": tab, "line": subject.line}
    if tab == "text":
        shown["text"] = _text(edition.data(subject), subject.file)
    elif fields:
        languages = edition.project.loaded.packs[source.pack if source else edition.view.pack.id]
        shown["form"] = Form(languages.info.languages, looking.opened).node(fields[0])
    if tab == "canvas":
        with suppress(ContentError):
            if canvas := canvas_of(edition, subject):
                drawn = edition.subject(str(canvas.document.address))
                words = edition.project.context(edition.view).words(looking.language)
                shown["canvas"] = canvas.picture(words)
                shown["drawn"] = {"key": drawn.key} | _file(edition, drawn)
    return shown


def _file(edition: Edition, subject: Subject) -> Json:
    return {
        "file": edition.folder.name_of(subject.file),
        "version": edition.folder.version(edition.data(subject)),
        "lock": edition.lock_on(subject),
    }


def _text(data: bytes, file: Path) -> str | None:
    try:
        return SavedText(data, str(file)).text if data or file.stat().st_size == 0 else None
    except (ContentError, EditError, OSError):
        return None
