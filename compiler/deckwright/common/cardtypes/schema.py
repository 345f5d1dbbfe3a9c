"""Reads a card type's JSON Schema from YAML, whose every scalar arrives as a string."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pydantic_core import SchemaError, SchemaValidator, core_schema

from deckwright.common.documents.card_type import CardType, OwnCard
from deckwright.core import codes, limits
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, nearest
from deckwright.core.located import Scalar, span_of
from deckwright.core.model import keys_of
from deckwright.core.spelling import fold

Schema = dict[str, Any]
Form = Literal["text", "choice", "integer", "number", "boolean"]

_TYPES = ("string", "integer", "number", "boolean", "array", "object")
_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")
_COUNTS = ("minLength", "maxLength", "minItems", "maxItems")
_ONE_SCHEMA = ("items", "contains", "not", "if", "then", "else")
_SCHEMAS = ("allOf", "anyOf", "oneOf")
_WORDS = ("type", "title", "description", "pattern")
_VALUES = ("enum", "const", "default")
_IGNORED = ("$schema", "$comment", "$defs", "definitions", "examples", "additionalProperties")
_OTHERS = ("properties", "required", "dependentRequired", "uniqueItems", "$ref")
_KEYWORDS = (*_BOUNDS, *_COUNTS, *_ONE_SCHEMA, *_SCHEMAS, *_WORDS, *_VALUES, *_IGNORED, *_OTHERS)
_BY_SPELLING = {fold(keyword): keyword for keyword in _KEYWORDS}
_LOCAL = re.compile(r"#/(\$defs|definitions)/([^/]+)")
_NUMBER = re.compile(rf"[+-]?\d{{1,{limits.DIGITS}}}(\.\d{{1,{limits.DIGITS}}})?")
_MOST_PARTS = 2000


@dataclass(frozen=True)
class OwnField:
    name: str
    form: Form  # of each item, in a list
    is_list: bool
    schema: Schema
    choices: tuple[Any, ...] = ()


@dataclass(frozen=True)
class Fields:
    schema: Schema  # with no `$ref` left in it
    by_spelling: dict[str, OwnField]


def fields_of(card_type: CardType, _context: Context) -> Fields:
    written = card_type.fields
    _refuse_bare_fields(written)
    schema = _Reader(written).schema(written, 0)
    if not schema.get("properties"):
        raise wrong(written, "this schema has no fields", "list them under `properties`")
    names = next(value for key, value in written.items() if fold(key) in ("properties", "$ref"))
    fields: dict[str, OwnField] = {}
    for name, one in schema["properties"].items():
        key = next((key for key in names if key == name), names)
        if fold(name) in (*keys_of(OwnCard), *fields):
            raise wrong(key, f"a card already has a field `{name}`", "give this one another name")
        fields[fold(name)] = _field(key, name, one)
    for name in schema.get("required", ()):
        if name not in schema["properties"]:
            span = card_type.at("fields", "required")
            hint = (
                f"did you mean `{match}`?" if (match := nearest(name, schema["properties"])) else ""
            )
            raise ContentError(
                codes.UNKNOWN_REFERENCE.at(span, what="field", id=name, suggestion=hint)
            )
    return Fields(schema, fields)


def _refuse_bare_fields(written: Any) -> None:
    """The usual first try lists the fields straight below `fields`."""
    keys = {fold(key).replace("-", ""): key for key in _mapping(written)}
    if "properties" in keys or "$ref" in keys or any(nearest(key, ["properties"]) for key in keys):
        return
    if stray := next((key for word, key in keys.items() if word not in _BY_SPELLING), None):
        hint = f"a card's fields go under `properties`, such as `{stray[:80]}: {{type: string}}`"
        raise ContentError(codes.UNKNOWN_KEY.at(span_of(stray), key=stray[:80], suggestion=hint))


def _field(key: object, name: str, schema: Schema) -> OwnField:
    is_list = schema.get("type") == "array"
    item = schema.get("items", {}) if is_list else schema
    kind = item.get("type", "string")
    if kind in ("array", "object"):
        repair = "a field is a string, a number, a boolean, an `enum`, or an array of one of those"
        raise wrong(key, f"`{name}` has parts that a card cannot print", repair)
    choices = item.get("enum") or ([item["const"]] if "const" in item else [])
    form: Form = "choice" if choices else "text" if kind == "string" else kind
    return OwnField(name, form, is_list, schema, tuple(choices))


@cache
def matcher(pattern: str) -> SchemaValidator:
    """Unlike `re`, it takes linear time whatever the pattern."""
    return SchemaValidator(core_schema.str_schema(pattern=pattern, regex_engine="rust-regex"))


def wrong(value: object, problem: str, repair: str = "") -> ContentError:
    return ContentError(codes.wrong_at(span_of(value), problem, repair))


class _Reader:
    def __init__(self, root: Any) -> None:
        self._root = root
        self._parts = 0

    def schema(self, written: Any, depth: int) -> Schema:
        self._parts += 1
        if depth > limits.NESTING or self._parts > _MOST_PARTS:
            limit = f"{_MOST_PARTS:,} parts, nested {limits.NESTING} deep"
            repair = "see that no `$ref` leads back to itself"
            span = span_of(self._root)
            raise ContentError(
                codes.OVER_LIMIT.at(span, what="this schema", limit=limit, repair=repair)
            )
        given = {self._keyword(key): value for key, value in _mapping(written).items()}
        schema = self.schema(self._target(given.pop("$ref")), depth + 1) if "$ref" in given else {}
        for keyword in sorted(given, key=lambda keyword: keyword != "type"):
            if keyword not in _IGNORED:
                schema[keyword] = self._value(keyword, given[keyword], schema, depth + 1)
        return schema

    def _keyword(self, key: str) -> str:
        if keyword := _BY_SPELLING.get(fold(key).replace("-", "")):
            return keyword
        match = nearest(key, _BY_SPELLING)
        hint = (
            f"did you mean `{_BY_SPELLING[match]}`?"
            if match
            else "a card's fields go under `properties`"
        )
        raise ContentError(codes.UNKNOWN_KEY.at(span_of(key), key=key[:80], suggestion=hint))

    def _target(self, reference: Any) -> Any:
        local = _LOCAL.fullmatch(_word(reference))
        target = local and _mapping(self._root.get(local[1], {})).get(local[2])
        if target is None:
            repair = 'define it under `$defs` in this schema, and write `"#/$defs/NAME"` in quotes'
            raise wrong(reference, f"`{reference[:80]}` is not a part of this schema", repair)
        return target

    def _value(self, keyword: str, value: Any, schema: Schema, depth: int) -> Any:
        if keyword in _ONE_SCHEMA:
            return self.schema(value, depth)
        if keyword in _SCHEMAS:
            return [self.schema(one, depth) for one in _listed(value)]
        if keyword in _BOUNDS + _COUNTS:
            return _number(keyword, value)
        match keyword:
            case "properties":
                return {str(key): self.schema(one, depth) for key, one in _mapping(value).items()}
            case "required":
                return _names(value)
            case "dependentRequired":
                return {str(key): _names(names) for key, names in _mapping(value).items()}
            case "uniqueItems":
                return _literal(value) is True
            case "enum":
                return [_literal(one, schema.get("type")) for one in _listed(value)]
            case "const":
                return _literal(value, schema.get("type"))
            case "type":
                return _type(value)
            case "pattern":
                return _pattern(value)
            case "default":  # read for each card, like a value of its own
                return value
        return _word(value)


def _mapping(value: Any) -> dict[Any, Any]:
    if not isinstance(value, dict):
        kind = fold(value) if isinstance(value, str) and fold(value) in _TYPES else "string"
        example = "{enum: [...]}" if isinstance(value, list) else f"{{type: {kind}}}"
        raise wrong(value, "this takes fields, as in `{key: value}`", f"write it like `{example}`")
    return value


def _listed(value: Any) -> list[Any]:
    if value == []:
        raise wrong(value, "this list is empty", "fill it, or remove it")
    return value if isinstance(value, list) else [value]


def _word(value: Any) -> Scalar:
    if not isinstance(value, str):
        raise wrong(value, "this must be a single value", "words by language go under `labels`")
    return Scalar.like(value, value)


def _names(value: Any) -> list[str]:
    return [str(_word(name)) for name in (value if isinstance(value, list) else [value])]


def _literal(value: Any, kind: str | None = None) -> Any:
    word = _word(value)
    if kind == "string" or word.style:
        return word
    if _NUMBER.fullmatch(word):
        return float(word) if "." in word else int(word)
    return {"true": True, "false": False}.get(word.lower(), word)


def _number(keyword: str, value: Any) -> float:
    number = _literal(str(_word(value)))
    if isinstance(number, str | bool) or (keyword in _COUNTS and (number < 0 or number % 1)):
        raise wrong(value, f"`{keyword}` takes a {'whole ' * (keyword in _COUNTS)}number")
    if keyword == "multipleOf" and number <= 0:
        raise wrong(value, "`multipleOf` takes a number above 0")
    return int(number) if number == int(number) else float(number)


def _type(value: Any) -> str:
    if (name := fold(_word(value))) not in _TYPES:
        repair = "use `string`, `integer`, `number`, `boolean` or `array`"
        raise wrong(value, f"`{name[:80]}` is not a type", repair)
    return name


def _pattern(value: Any) -> str:
    try:
        matcher(str(_word(value)))
    except SchemaError as error:
        repair = "check its brackets; it cannot look ahead or refer back"
        raise wrong(value, "this pattern cannot be read", repair) from error
    return str(value)
