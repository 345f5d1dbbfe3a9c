"""A document's form, as JSON values for the page."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from deckwright.core.diagnostics import Diagnostic
from deckwright.core.edits import Place
from deckwright.core.located import Span, span_of
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Term
from deckwright.core.spelling import fold
from deckwright.editor.forms.changes import versions_of
from deckwright.editor.forms.fields import Field
from deckwright.editor.forms.shapes import Key, Shape, about

Node = dict[str, Any]

FIXED = ("kind", "id", "format")  # of a document or a pack: a form does not change them
RARE = ("replaces", "silence", "copies", "overflow")
_YES = ("true", "yes", "vrai", "oui", "on", "1")
_OF_A_NEW_RULE = ("when", "do", "apply", "text")


class Form:
    """`opened` are the fields to show although they are empty."""

    def __init__(self, languages: Sequence[str], opened: Collection[Place]) -> None:
        self._languages = languages
        self._opened = opened

    def node(self, field: Field) -> Node:
        shape, key = field.shape, field.key
        node: Node = {
            "path": field.path,
            "sort": shape.sort,
            "required": key.is_required,
            "present": field.written is not None,
            "help": key.help,
            "default": key.default,
            "forms": key.shape.sort == "union",
        }
        if shape.sort == "prose":
            versions = versions_of(field.written, self._languages[0])
            languages = dict.fromkeys([*self._languages, *versions])
            node["versions"] = [{"language": one, **versions.get(one, {})} for one in languages]
        elif shape.sort == "flag":
            node["value"] = fold(field.written or key.default) in _YES
        elif field.long_form is None:
            node |= {"value": field.written or "", "choices": shape.choices}
            node |= {"least": shape.least, "most": shape.most}
        else:
            node |= self._several(field)
        return node

    def _several(self, field: Field) -> Node:
        shape, steps = field.shape, field.steps
        if shape.sort == "row":
            steps = list(range(max(len(steps), len(shape.members))))
        elif shape.model:
            steps = self._shown(field)
        node: Node = {"fields": [self.node(field.child(step)) for step in steps]}
        if shape.sort in ("list", "map"):
            node["holds"] = shape.members[-1].sort
            node["role"] = shape.members[-1].types[0] if node["holds"] == "term" else None
            node["full"] = shape.most is not None and len(steps) >= shape.most
            node["next"] = field.child(len(steps) if shape.sort == "list" else "").shape.sort
            node["adds_at_once"] = _needs_no_menu(shape, node["next"])
            node["keys"] = shape.members[0].sort if shape.sort == "map" else None
        elif shape.model:
            node["about"] = about(shape.model)
            node["full"] = not any(absent_keys(field, steps))
        if shape.sort == "term":
            is_term = shape.model is not None and issubclass(shape.model, Term)
            node["verb"] = shape.model.verb() if is_term else None  # type: ignore[union-attr]
            node["role"] = shape.types[0]
        return node

    def _shown(self, field: Field) -> list[str | int]:
        """In the author's order, and then what is yet to be filled in."""
        model, written = field.shape.model, field.steps
        wanted = [
            name
            for name, key in field.keys.items()
            if key.is_required or any(_leads_to((*field.path, name), at) for at in self._opened)
        ]
        if model and issubclass(model, Rule) and not {"do", "apply", "text"} & {*written}:
            wanted += _OF_A_NEW_RULE if field.parent else ()
        if field.parent is None:
            wanted += (name for name, key in field.keys.items() if _is_a_setting(name, key))
        if not written and not wanted:
            wanted = list(field.keys)[:3]
        first = ["name"] if "name" in field.keys and field.parent is None else []
        steps = dict.fromkeys([*first, *written, *wanted])
        return [step for step in steps if field.parent or step not in FIXED]


def _is_a_setting(name: str, key: Key) -> bool:
    """Such as a card's cost: it is worth seeing even where it is left to its default."""
    return bool(key.default) and key.shape.sort in ("number", "choice") and name not in RARE


def _needs_no_menu(shape: Shape, held: str) -> bool:
    if shape.sort == "map":
        return held != "term" and shape.members[0].sort in ("id", "text")
    return held in ("group", "prose", "number", "row", "list", "map", "flag", "file")


def absent_keys(field: Field, shown: Iterable[str | int]) -> Iterator[str]:
    taken = {*shown, *(() if field.parent else FIXED)}
    return (name for name in field.keys if name not in taken)


def place_of(problem: Diagnostic, document: Field) -> Place:
    """The innermost field that a problem is about."""
    for step in document.steps:
        child = document.child(step)
        key = document.key_as_written(step) if isinstance(step, str) else None
        if _holds(span_of(key), problem.span):
            return child.path
        if _holds(span_of(child.written), problem.span):
            is_about_all = span_of(child.written) == problem.span and not child.is_short
            return child.path if is_about_all else place_of(problem, child)
    return document.path


def _holds(outer: Span, inner: Span) -> bool:
    start, end = (outer.line, outer.column), (outer.end_line, outer.end_column)
    return outer.file == inner.file and start <= (inner.line, inner.column) < end


def _leads_to(path: Place, other: Place) -> bool:
    return other[: len(path)] == path
