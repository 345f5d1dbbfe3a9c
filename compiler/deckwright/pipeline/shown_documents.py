"""A document as it was understood, in the documented fields and nothing else."""

from enum import Enum
from typing import Any

from deckwright.core.model import Art, Document, Model
from deckwright.core.text import Text
from deckwright.pipeline.project import Project


def shown_documents(project: Project) -> dict[str, dict[str, Any]]:
    packs = project.loaded.packs
    return {
        project.key(document): shown(document, packs[document.address.pack].info.languages[0])
        for document in project.documents(Document)
    }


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
