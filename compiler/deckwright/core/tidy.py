"""Tolerant reading: before a field is validated, its value is tidied for the field's type."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin
from unicodedata import normalize

from deckwright.core import codes, limits
from deckwright.core.fields import Id, Ref, Word
from deckwright.core.located import Cell, LocatedDict, LocatedList, Scalar, span_of
from deckwright.core.reading import refusal, wrong_value
from deckwright.core.spelling import fold, plain_typing
from deckwright.core.text import Text

Tidier = Callable[[Any], Any]

_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)")
_AMBIGUOUS_COMMA = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_SCIENTIFIC = re.compile(r"[+-]?\d{1,20}([.,]\d{0,20})?e[+-]?\d{1,2}", re.IGNORECASE)
_NOT_A_PLAIN_NUMBER = re.compile(
    r"[+-]?(nan|inf|infinity|[\d._]+e[+-]?\d+|\d+_[\d_.]*)", re.IGNORECASE
)
_FLAGS = {"vrai": "true", "oui": "true", "faux": "false", "non": "false"}


def tidier_for(annotation: Any) -> Tidier:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return tidier_for(arguments[0])
    if origin in (Union, UnionType):
        return _union([member for member in arguments if member is not NoneType])
    if origin is Literal:
        return _choice(arguments)
    if origin is tuple and arguments[-1] is not ...:
        return _fixed([tidier_for(argument) for argument in arguments])
    if origin in (tuple, list, frozenset):
        return _sequence(arguments[0])
    if origin in (dict, Mapping):
        return _mapping(tidier_for(arguments[0]), tidier_for(arguments[1]))
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return _choice(tuple(member.value for member in annotation))
    if getattr(annotation, "shorthand", None) == "file":
        return _file_or_mapping
    if _shape(annotation) == "mapping":
        return _structured
    return _SCALARS.get(annotation, _unchanged)


def _shape(annotation: Any) -> str:
    origin = get_origin(annotation)
    if origin is Annotated:
        return _shape(get_args(annotation)[0])
    if origin in (tuple, list, frozenset):
        return "list"
    if origin in (dict, Mapping) or hasattr(annotation, "__pydantic_fields__"):
        return "mapping"
    return "scalar"


def _unchanged(value: Any) -> Any:
    return value


def _structured(value: Any) -> Any:
    return value.structured() if isinstance(value, Cell) else value


def _file_or_mapping(value: Any) -> Any:
    """In a cell, a file's name is not YAML: it may be `[old] art #2.png`."""
    return _structured(value) if isinstance(value, Cell) and value.endswith("}") else value


def _number(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    typed = normalize("NFKC", plain_typing(value)) if value.isdecimal() else plain_typing(value)
    if _SCIENTIFIC.fullmatch(typed):  # as a spreadsheet may save it
        typed = format(Decimal(typed.replace(",", ".")), "f")
    if _NOT_A_PLAIN_NUMBER.fullmatch(typed):
        raise wrong_value(value, f"`{typed}` is not a plain number", "write it in digits")
    if not _NUMBER.fullmatch(typed):
        return value
    if len(typed.partition(".")[0]) > limits.DIGITS or len(typed) > 3 * limits.DIGITS:
        limit = f"{limits.DIGITS} digits"
        over = codes.OVER_LIMIT.at(span_of(value), what="this number", limit=limit, repair="")
        raise refusal(over)
    if _AMBIGUOUS_COMMA.fullmatch(typed):
        readings = f"write `{typed.replace(',', '')}` or `{typed.replace(',', '.')}`"
        raise wrong_value(value, f"the comma in `{typed}` can be read two ways", readings)
    return Scalar.like(value, typed.replace(",", "."))


def _flag(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return Scalar.like(value, _FLAGS.get(fold(value), fold(value)))


_SCALARS: dict[Any, Tidier] = {int: _number, float: _number, bool: _flag}


def _choice(choices: tuple[Any, ...]) -> Tidier:
    known = {fold(str(choice)): choice for choice in choices}

    def tidy(value: Any) -> Any:
        return known.get(fold(value), value) if isinstance(value, str) else value

    return tidy


def _fixed(tidiers: list[Tidier]) -> Tidier:
    def tidy(value: Any) -> Any:
        value = _structured(value)
        if isinstance(value, Scalar):  # as in `4, 1` and `(4, 1)`
            parts = value.strip("()").split(";" if ";" in value else ",")
            if len(parts) == len(tidiers):
                value = LocatedList.at(value.span, [Scalar.like(value, p.strip()) for p in parts])
        if isinstance(value, list) and len(value) != len(tidiers) and span_of(value).line:
            repair = "part them with commas, and write decimals with a point"
            problem = f"{len(tidiers)} items belong between these brackets, not {len(value)}"
            raise wrong_value(value, problem, repair)
        if not isinstance(value, list) or len(value) != len(tidiers):
            return value
        items = [tidy_item(item) for tidy_item, item in zip(tidiers, value, strict=True)]
        return LocatedList.at(span_of(value), items)

    return tidy


def _is_a_name(annotation: Any) -> bool:
    """Whether a comma in such a value can only part two of them."""
    if get_origin(annotation) is Annotated:
        return _is_a_name(get_args(annotation)[0])
    if isinstance(annotation, type):
        return issubclass(annotation, Word | Id | Ref | Enum)
    return get_origin(annotation) is Literal


def _sequence(item_type: Any) -> Tidier:
    tidy_item, item_shape = tidier_for(item_type), _shape(item_type)
    # In a cell, commas part words but belong to prose.
    separator = re.compile(r"\n" if item_type in (Text, str) else r"[\n,;]")

    takes_names = _is_a_name(item_type)

    def tidy(value: Any) -> Any:
        is_prose = (
            item_type in (Text, str) and isinstance(value, Cell) and not value.startswith("[")
        )
        value = value if is_prose else _structured(value)
        is_bare = takes_names and isinstance(value, Scalar) and not value.style and "," in value
        if isinstance(value, Cell) or is_bare:
            parts = filter(None, map(str.strip, separator.split(value)))
            value = LocatedList.at(value.span, [Scalar.like(value, part) for part in parts])
        if isinstance(value, tuple | frozenset):
            return value
        is_one_item = not isinstance(value, list) or (
            item_shape == "list" and value and not any(isinstance(item, list) for item in value)
        )
        items = [value] if is_one_item else value
        if len(items) > limits.ITEMS_IN_A_LIST:
            limit = f"{limits.ITEMS_IN_A_LIST:,} items"
            over = codes.OVER_LIMIT.at(span_of(value), what="this list", limit=limit, repair="")
            raise refusal(over)
        return LocatedList.at(span_of(value), [tidy_item(item) for item in items])

    return tidy


def _mapping(tidy_key: Tidier, tidy_item: Tidier) -> Tidier:
    def tidy(value: Any) -> Any:
        value = _structured(value)
        if not isinstance(value, dict):
            return value
        tidied = LocatedDict.at(span_of(value))
        seen = set()
        for key, item in value.items():
            if fold(str(key)) in seen:
                raise refusal(codes.DUPLICATE_KEY.at(span_of(key), key=key))
            if item == "" and ":" in str(key):
                raise wrong_value(key, "this colon has no space after it", "write `key: value`")
            seen.add(fold(str(key)))
            tidied[tidy_key(key)] = tidy_item(item)
        return tidied

    return tidy


def _union(members: list[Any]) -> Tidier:
    if len(members) == 1:
        return tidier_for(members[0])
    by_shape: dict[str, list[Tidier]] = {}
    for member in members:
        by_shape.setdefault(_shape(member), []).append(tidier_for(member))

    def tidy(value: Any) -> Any:
        if isinstance(value, Cell) and value.lstrip().startswith(("[", "{")):
            value = value.structured()
        shape = (
            "list"
            if isinstance(value, list)
            else "mapping"
            if isinstance(value, dict)
            else "scalar"
        )
        for tidy_member in by_shape.get(shape) or by_shape.get("list", [])[:1]:
            value = tidy_member(value)
        return value

    return tidy
