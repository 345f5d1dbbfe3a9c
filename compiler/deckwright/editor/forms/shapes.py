"""What a field takes, as far as a form must know, from its annotation."""

import inspect
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from deckwright.core.fields import File, Id, Ref, To
from deckwright.core.model import Model
from deckwright.core.rules.rule import TimingName
from deckwright.core.rules.terms import Name, Term, Typed
from deckwright.core.text import Text

Sort = Literal[
    # One value.
    "text", "id", "number", "flag", "choice", "prose", "ref", "name", "timing", "file",
    # Several: a row has a fixed length, a map has the author's keys and a group a model's.
    "list", "row", "map", "group", "term",
    "union",
]  # fmt: skip
MAPPINGS = ("map", "group", "term")
LISTS = ("list", "row")

_SORTS: tuple[tuple[type, Sort], ...] = (
    (bool, "flag"),
    (int, "number"),
    (float, "number"),
    (Text, "prose"),
    (Ref, "ref"),
    (Name, "name"),
    (TimingName, "timing"),
    (File, "file"),
    (Id, "id"),
)


@dataclass(frozen=True)
class Shape:
    sort: Sort
    choices: tuple[str, ...] = ()  # for text, only suggestions
    types: tuple[str, ...] = ()  # the kinds of a reference, the types of a name, a term's role
    members: tuple["Shape", ...] = ()  # a list's item; a map's key and value; a row's; a union's
    model: type[Model] | None = None
    least: float | None = None  # of a number, or of a length
    most: float | None = None

    @property
    def innermost(self) -> "Shape":
        """What a list, a row or a map holds."""
        return self.members[-1].innermost if self.sort in (*LISTS, "map") else self


TEXT = Shape("text")


def _anything(depth: int) -> Shape:
    if not depth:
        return TEXT
    inner = _anything(depth - 1)
    several = Shape("list", members=(inner,)), Shape("map", members=(TEXT, inner))
    return Shape("union", members=(TEXT, *several))


class Key(NamedTuple):
    """One field of a model."""

    shape: Shape
    is_required: bool = False
    help: str = ""
    default: str = ""


@cache
def keys_of(model: type[Model]) -> dict[str, Key]:
    if not model.__pydantic_complete__:
        model.model_rebuild()
    return {
        field.alias or name: Key(
            shape_of(field.annotation, field.metadata),
            field.is_required(),
            field.description or "",
            _default_of(field),
        )
        for name, field in model.model_fields.items()
    }


def about(model: type[Model]) -> str:
    return " ".join((inspect.getdoc(model) or "").partition("\n\n")[0].split())


def shape_of(annotation: Any, marks: Iterable[Any] = ()) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if hasattr(annotation, "__value__"):  # a type alias
        return shape_of(annotation.__value__, marks)
    if origin is Annotated:
        return shape_of(arguments[0], (*arguments[1:], *marks))
    if origin in (Union, UnionType):
        return _union([shape_of(one, marks) for one in arguments if one is not NoneType])
    shape = _unmarked(annotation)
    for mark in marks:
        for one in mark.metadata if isinstance(mark, FieldInfo) else [mark]:
            shape = _marked(shape, one)
    return shape


def _unmarked(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        if all(isinstance(one, bool) for one in arguments):
            return Shape("flag")
        return Shape("choice", tuple(map(_as_typed, arguments)))
    if origin is tuple and arguments[-1] is not ...:
        return Shape("row", members=tuple(map(shape_of, arguments)))
    if origin in (tuple, list, frozenset):
        return Shape("list", members=(shape_of(arguments[0]),))
    if origin in (dict, Mapping):
        return Shape("map", members=tuple(map(shape_of, arguments)))
    if annotation is Any:
        return _anything(5)
    if not isinstance(annotation, type):
        return TEXT
    if issubclass(annotation, Enum):
        return Shape("choice", tuple(_as_typed(member.value) for member in annotation))
    if issubclass(annotation, Term) and not annotation.model_fields:
        return Shape("term", types=(annotation.role,))
    if issubclass(annotation, Model):
        return Shape("group", model=annotation)
    return next((Shape(sort) for base, sort in _SORTS if issubclass(annotation, base)), TEXT)


def _marked(shape: Shape, mark: Any) -> Shape:
    if isinstance(mark, To):
        return replace(shape, types=mark.kinds)
    if isinstance(mark, Typed):
        return replace(shape, types=mark.types)
    for bound, names in (("least", ("ge", "min_length")), ("most", ("le", "max_length"))):
        for name in names:
            if getattr(mark, name, None) is not None:
                shape = replace(shape, **{bound: getattr(mark, name)})
    if shape.sort == "text" and hasattr(mark, "__get_pydantic_json_schema__"):
        schema = mark.__get_pydantic_json_schema__(None, lambda _: {})
        return replace(shape, choices=tuple(map(str, schema.get("examples", ()))))
    return shape


def _union(members: list[Shape]) -> Shape:
    """Single values of several sorts are typed into one box, which suggests the fixed ones."""
    members = [one for member in members for one in _alternatives(member)]
    singles = [one for one in members if one.sort not in (*MAPPINGS, *LISTS)]
    if len(singles) > 1:
        named = [one for one in singles if one.sort in ("name", "ref")]
        choices = [choice for one in singles for choice in one.choices]
        choices += ["true"] * any(one.sort == "flag" for one in singles)
        is_closed = all(one.sort in ("choice", "flag") for one in singles)
        merged = named[0] if named else Shape("choice") if is_closed else TEXT
        merged = replace(merged, choices=tuple(choices))
        members = [merged, *(one for one in members if one not in singles)]
    return members[0] if len(members) == 1 else Shape("union", members=tuple(members))


def _alternatives(shape: Shape) -> tuple[Shape, ...]:
    return shape.members if shape.sort == "union" else (shape,)


def _default_of(field: FieldInfo) -> str:
    return _as_typed(field.default) if isinstance(field.default, str | int | float) else ""


def _as_typed(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
