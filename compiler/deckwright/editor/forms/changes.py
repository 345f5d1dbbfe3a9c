"""Turns what is done in a form into edits of the document, in whatever form it is written."""

from itertools import pairwise
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, JsonValue

from deckwright.core.edits import Edit, EditError, Insert, Move, Place, Remove, RenameKey, Set
from deckwright.core.spelling import fold
from deckwright.editor.forms.fields import Field
from deckwright.editor.forms.shapes import MAPPINGS


class Change(BaseModel):
    """`say` gives a text its words in one `language`, or with `part` their gender or plural."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    do: Literal["set", "say", "insert", "remove", "rename", "move"]
    path: tuple[int | str, ...]
    value: JsonValue = None
    language: str = ""
    part: Literal["text", "gender", "plural"] = "text"


def edits_for(change: Change, document: Field, first_language: str) -> list[Edit]:
    field, value = document.at(change.path), change.value
    if field.parent is None:
        raise EditError("gone")
    if change.do == "say":
        versions = _said(versions_of(field.written, first_language), change)
        value = _written_like(field.written, versions, first_language)
    if change.do == "remove" or (change.do == "say" and not value):
        return _removal(field)
    if change.do in ("set", "say"):
        if field.parent.shape.sort == "row" and field.parent.is_blank:
            row = [value] * len(field.parent.shape.members)
            return edits_for(Change(do="set", path=field.parent.path, value=row), document, "")
        edits, path = _way_to(field)
        return [*edits, Set(path, value)]
    edits, path = _way_to(field, changes_parent=True)
    if change.do == "insert":
        return [*edits, Insert(path, value)]
    if change.do == "rename" and isinstance(value, str):
        return [*edits, RenameKey(path, value), *_renamed_uses(field, value)]
    if change.do == "move" and isinstance(value, int):
        return [*edits, Move(path, value)]
    raise EditError("gone")


def versions_of(written: Any, first_language: str) -> dict[str, dict[str, Any]]:
    """A text in its longest form: for each language, its words and their grammar."""
    if not isinstance(written, dict) or any(fold(key) == "text" for key in written):
        written = {first_language: written} if written else {}
    return {
        fold(language): (
            {fold(key): item for key, item in words.items()}
            if isinstance(words, dict)
            else {"text": words}
        )
        for language, words in written.items()
    }


def _said(versions: dict[str, dict[str, Any]], change: Change) -> dict[str, Any]:
    versions.setdefault(change.language, {})[change.part] = change.value
    said = {}
    for language, version in versions.items():
        if version.get("text"):
            parts = {part: value for part, value in version.items() if value}
            said[language] = parts if len(parts) > 1 else parts["text"]
    return said


def _written_like(old: Any, versions: dict[str, Any], first_language: str) -> Any:
    names_languages = isinstance(old, dict) and "text" not in map(fold, old)
    if list(versions) == [first_language] and not names_languages:
        return versions[first_language]
    return versions


def _removal(field: Field) -> list[Edit]:
    """An optional list or mapping goes with its last entry."""
    parent = field.parent
    if parent is None or field.written is None:
        return []
    holder = parent.parent
    is_optional = holder and holder.shape.model and not parent.key.is_required
    if is_optional and parent.shape.sort != "term" and len(parent.steps) == 1:
        return _removal(parent)
    edits, path = _way_to(field, changes_parent=True)
    return [*edits, Remove(path)]


def _way_to(field: Field, changes_parent: bool = False) -> tuple[list[Edit], Place]:
    """Where a field is written, once the short forms that stand in the way are written out."""
    edits: list[Edit] = []
    path: Place = ()
    for outer, inner in pairwise(field.lineage()):
        if outer.is_short:
            is_all_of_it = inner.written is outer.written
            may_grow = outer.shape.sort == "group" and inner.shape.sort in (*MAPPINGS, "prose")
            if is_all_of_it and not may_grow and not (inner is field and changes_parent):
                continue
            edits.append(Set(path, outer.long_form))
        path = (*path, inner.path[-1])
    return edits, path


def _renamed_uses(field: Field, name: str) -> list[Edit]:
    """A name that the author coined, as under `choose`, is renamed where it is used too."""
    mapping = field.parent
    owner = mapping.parent if mapping and mapping.shape.sort == "map" else None
    if mapping is None or owner is None or mapping.shape.members[0].sort != "id":
        return []
    edits: list[Edit] = []
    old, within = str(field.path[-1]), len(field.path)
    for use in owner.walk():
        is_use = use.shape.sort == "name" and str(use.written).lower() == old
        if is_use and use.path[:within] != field.path:
            way, path = _way_to(use)
            edits += [*way, Set(path, name)]
    return edits
