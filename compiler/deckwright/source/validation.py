"""Turns pydantic's errors into diagnostics: at the value, in the author's words, one a mistake."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from pydantic import ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from deckwright.core import codes
from deckwright.core.diagnostics import Diagnostic, one_of, suggest
from deckwright.core.english import listed
from deckwright.core.located import NOWHERE, LocatedDict, Scalar, Span, span_of
from deckwright.core.model import Model, keys_of
from deckwright.core.spelling import fold

# What each error means that the value should have been.
_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "`true` or `false`",
    "string": "a single value",
    "tuple": "a list",
    "list": "a list",
    "frozen": "a list",
    "dict": "fields, as in `{key: value}`",
    "model": "fields, as in `{key: value}`",
}
_MOST_IN_A_DOCUMENT = 500
_BOUNDS = {
    "greater_than_equal": ("ge", "at least"),
    "greater_than": ("gt", "more than"),
    "less_than_equal": ("le", "at most"),
    "less_than": ("lt", "less than"),
}


def diagnostics_of(error: ValidationError, written: Any, model: type[Model]) -> list[Diagnostic]:
    """Each branch of a union fails in its own way. Of those, the one of the right shape counts."""
    found: list[Diagnostic] = []
    misfits: dict[Span, list[tuple[ErrorDetails, Any, str]]] = {}
    details = error.errors(include_url=False)[:_MOST_IN_A_DOCUMENT]
    for detail in details:
        value, key = _follow(written, detail["loc"])
        span = span_of(detail["input"], span_of(value))
        if detail["type"] == "too_short" and any(_is_inside(other, detail) for other in details):
            continue  # only its bad items make it short
        if _wanted(detail):
            misfits.setdefault(span, []).append((detail, detail["input"], key))
        else:
            found += _diagnose(detail, span, key, model)
    places = [*(diagnostic.span for diagnostic in found), *misfits]
    own = {diagnostic.span for diagnostic in found}
    for span, group in misfits.items():
        is_union = len(group[0][0]["loc"]) > 0 and _is_branch(group[0][0]["loc"][-1])
        if not (is_union and (span in own or any(_holds(span, other) for other in places))):
            found.append(_misfit(span, group, model))
    return found


def _is_branch(step: str | int) -> bool:
    return isinstance(step, str) and ("[" in step or step[:1].isupper() or step in _BRANCHES)


_BRANCHES = ("int", "float", "bool", "str", "constrained-int", "constrained-float")


def _is_inside(inner: ErrorDetails, outer: ErrorDetails) -> bool:
    size = len(outer["loc"])
    return len(inner["loc"]) > size and inner["loc"][:size] == outer["loc"]


def _holds(outer: Span, inner: Span) -> bool:
    return outer != inner and outer[1:3] <= inner[1:3] and inner[3:5] <= outer[3:5]


def _follow(value: Any, path: tuple[str | int, ...]) -> tuple[Any, str]:
    """The nearest written value to an error's path, and the last key on the way."""
    key = ""
    for step in path:
        if isinstance(value, dict) and isinstance(step, str):
            given = next((given for given in value if fold(given) == fold(step)), None)
            if given is not None:
                value, key = value[given], given
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
    return value, key


def _wanted(detail: ErrorDetails) -> list[str]:
    kind = detail["type"]
    if kind in ("literal_error", "enum"):
        choices = re.findall(r"'([^']*)'|(\d+|True|False)", detail.get("ctx", {})["expected"])
        return [f"`{word or other.lower()}`" for word, other in choices]
    if kind.endswith(("_type", "_parsing", "_from_float")):
        return [_WANTED.get(kind.partition("_")[0], "something else")]
    return []


def _misfit(
    span: Span, group: list[tuple[ErrorDetails, Any, str]], model: type[Model]
) -> Diagnostic:
    first, value, key = group[0]
    wanted = list(dict.fromkeys(one for detail, _, _ in group for one in _wanted(detail)))
    words = [one.strip("`") for one in wanted if re.fullmatch("`[^`]*`", one)]
    given = _described(value)
    if len(words) == len(wanted) and isinstance(value, str):
        repair = suggest(value, words) or f"use {one_of(words)}"
        return codes.WRONG_VALUE.at(span, problem=f"{_field(key)} cannot be {given}", repair=repair)
    field = _field_at(model, first["loc"])
    inner = _models_in(field.annotation) if field else []
    if wanted == [_WANTED["string"]]:
        repair = "put it in quotes, if it is text"
    elif wanted == [_WANTED["model"]] and len(inner) == 1 and keys_of(inner[0]):
        repair = f"use {one_of(known.name for known in keys_of(inner[0]).values())}"
    else:
        repair = _about(field)
    problem = f"{_field(key)} takes {listed(wanted, 'or')}, not {given}"
    return codes.wrong_at(span, problem, repair)


def _diagnose(
    detail: ErrorDetails, span: Span, key: str, model: type[Model]
) -> Iterator[Diagnostic]:
    kind, context, value = detail["type"], detail.get("ctx", {}), detail["input"]
    if kind == "diagnostics":
        for found in context["diagnostics"]:
            yield found if found.span != NOWHERE else Diagnostic(found.code, span, found.arguments)
        return
    if kind == "missing" and isinstance(detail["loc"][-1], str):
        yield _missing(str(detail["loc"][-1]), value, span, _field_at(model, detail["loc"]))
        return
    if kind in _BOUNDS:
        bound, words = _BOUNDS[kind]
        problem = f"{_field(key)} must be {words} {context[bound]:,g}, not {_described(value)}"
    elif kind == "missing":
        problem = f"{_field(key)} has too few items"
    elif kind in ("too_short", "too_long"):
        size = context.get("min_length", context.get("max_length"))
        words = "needs at least" if kind == "too_short" else "takes at most"
        problem = f"{_field(key)} {words} {size} item{'' if size == 1 else 's'}"
    elif kind == "string_pattern_mismatch":
        problem = f"{_field(key)} cannot be {_described(value)}"
    else:
        message = detail["msg"].removeprefix("Value error, ")
        problem = re.sub("^(Input|String) should", f"{_field(key)} should", message)
    yield codes.wrong_at(span, problem)


def _missing(key: str, mapping: Any, span: Span, field: FieldInfo | None) -> Diagnostic:
    about = f"add it: {_about(field)}" if _about(field) else "add it"
    if isinstance(mapping, LocatedDict) and span.end_line > span.line:
        first = next((item for item in mapping.values() if isinstance(item, Scalar)), None)
        span = first.span if first and first.span.line == span.line else span
    return codes.MISSING_KEY.at(span, key=key, about=about)


def _field_at(model: type[Model], path: tuple[str | int, ...]) -> FieldInfo | None:
    """The last field on an error's path, whose other steps are indexes and unions' branches."""
    field, models = None, [model]
    for step in map(str, path):
        if _is_branch(step):
            models = [one for one in models if one.__name__ in step] or models
        is_term = any(not one.model_fields for one in models)
        fields = [
            known
            for one in (_terms_of(models, model) if is_term else models)
            for name, known in one.model_fields.items()
            if step == (known.alias or name)
        ]
        if is_term and len({known.description for known in fields}) > 1:
            return None  # the path does not say which term it was
        if fields:
            field, models = fields[0], _models_in(fields[0].annotation)
    return field


def _terms_of(sorts: list[type[Model]], document: type[Model]) -> Iterator[type[Model]]:
    """The terms of the document's game that may stand where one of these sorts is wanted."""
    packages = ("core", document.__module__.split(".")[1])
    for sort in sorts:
        terms = sort.__subclasses__()
        yield from (
            term for term in terms if term.__module__.partition(".")[2].startswith(packages)
        )
        yield from _terms_of(terms, document)


def _models_in(annotation: Any) -> list[type[Model]]:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return [annotation]
    return [model for argument in get_args(annotation) for model in _models_in(argument)]


def _about(field: FieldInfo | None) -> str:
    description = (field and field.description) or ""
    return f"{description[:1].lower()}{description[1:].rstrip('.')}"


def _field(key: str) -> str:
    return f"`{key}`" if key else "this"


def _described(value: object) -> str:
    if isinstance(value, dict):
        return "fields"
    if isinstance(value, list | tuple):
        return "a list"
    return f"`{str(value)[:60]}`" if value != "" else "empty"
