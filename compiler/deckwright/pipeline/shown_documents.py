"""A document as it was understood, in the documented fields alone; and its rules in words."""

from enum import Enum
from functools import partial
from typing import Any

from deckwright.core.cards import Card
from deckwright.core.diagnostics import has_errors
from deckwright.core.model import Art, Document, Model, walk
from deckwright.core.rich import plain
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Term
from deckwright.core.text import Text
from deckwright.games import GAMES
from deckwright.pipeline.project import Project
from deckwright.source.tasks import Task


def shown_documents(project: Project) -> dict[str, dict[str, Any]]:
    packs = project.loaded.packs
    return {
        project.key(document): shown(document, packs[document.address.pack].info.languages[0])
        for document in project.documents(Document)
    }


def shown_wording(project: Project) -> dict[str, dict[str, str]]:
    """The sentences of each document that has rules, as they are printed, in each language."""
    found: dict[str, dict[str, str]] = {}
    for source in project.selected:
        document = source.document
        if document is None or has_errors(project.check_one(source).diagnostics):
            continue
        if GAMES.kind(document.kind).wording or any(walk(document, (Rule, Term))):
            for language in project.loaded.packs[source.pack].info.languages:
                work = partial(_sentences, document, language)
                if text := project.run(source, ("wording", language), work).value:
                    found.setdefault(project.key(source), {})[str(language)] = text
    return found


def _sentences(document: Document, language: str, task: Task) -> str:
    kind, words = GAMES.kind(document.kind), task.words(language)
    if kind.wording:
        entries = list(kind.wording(document, task, words))
    else:
        parts = kind.publish(document, task, words) if kind.publish else ()
        fronts = (part for part in parts if isinstance(part, Card))
        faces = (face for card in fronts for face in (card, card.back) if face)
        entries = [(one.label, one.text) for face in faces for one in face.sections]
    lines = (
        words.say("rule.headed", heading=heading, text=text) if heading else text
        for heading, text in entries
    )
    return "\n".join(map(plain, lines))


def shown(document: Document, language: str) -> dict[str, Any]:
    """The fields that the author gave. `name` is always there, and `id` never: it is the key."""
    fields = {"kind": document.kind, "name": {language: str(document.id)}, **_plain(document)}
    del fields["id"]
    return fields


def _plain(value: object) -> Any:
    if isinstance(value, Text):
        return {version.language: str(version.source) for version in value.versions}
    if isinstance(value, Art) and value.model_fields_set == {"file"}:
        return str(value.file)
    if isinstance(value, Model):
        fields = type(value).model_fields
        given = (name for name in fields if name in value.model_fields_set)
        return {fields[name].alias or name: _plain(getattr(value, name)) for name in given}
    if isinstance(value, dict):
        return {str(_plain(key)): _plain(item) for key, item in value.items()}
    if isinstance(value, frozenset):
        return sorted(map(_plain, value))
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    if isinstance(value, Enum):
        return value.value
    return value if value is None or isinstance(value, int | float) else str(value)
