"""The base of every document and of every mapping inside one."""

import re
from collections.abc import Callable, Iterator, Mapping, Reversible
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError, core_schema

from deckwright.core import codes
from deckwright.core.diagnostics import Diagnostic, nearest
from deckwright.core.fields import File, Id, Ref, Verbatim
from deckwright.core.located import LocatedDict, Scalar, Span, span_of
from deckwright.core.reading import Reading, refusal
from deckwright.core.rich import Address, Framing
from deckwright.core.spelling import fold
from deckwright.core.text import Text
from deckwright.core.tidy import Tidier, tidier_for

T = TypeVar("T")

_LANGUAGES = ("en", "fr")
_NOTES = re.compile(r"(note|comment|commentaire|remark|remarque)s?")
_TRANSLATED = re.compile(r"(\w+?)[ ._(\[-]+([a-z]{2})[)\]]?")
_MOST_UNKNOWN_KEYS = 50  # in one mapping; past that it is not a document of ours at all
_nearest = lru_cache(maxsize=256)(nearest)


class Model(BaseModel):
    """An immutable mapping that an author writes, which knows where each value stands.

    Reading is tolerant, for plain annotations too: keys and `Literal`s ignore case and US
    spelling, numbers may have a decimal comma, one item stands for a list of one, and an empty
    value for an absent one.
    """

    __slots__ = ("_source",)
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    shorthand: ClassVar[str | None] = None
    """The field that a bare value fills, if the mapping may be written as one."""

    def at(self, *path: str | int) -> Span:
        """Where a value was written, by YAML keys and indexes; else where its parent was."""
        value = getattr(self, "_source", None)
        span = span_of(value)
        for step in path:
            if isinstance(value, dict):
                value = next((v for k, v in value.items() if fold(k) == fold(str(step))), None)
            elif isinstance(value, list) and isinstance(step, int) and step < len(value):
                value = value[step]
            elif step != 0:
                break
            span = span_of(value, span)
        return span

    def key_at(self, key: str) -> Span:
        """Where a key was written: a short span, for a problem with a long value."""
        keys = getattr(self, "_source", ())
        return next((span_of(given) for given in keys if fold(given) == fold(key)), self.at())

    def path_to(self, inner: "Model") -> tuple[str | int, ...] | None:
        """The keys and indexes under which a mapping inside this one was written, if it was."""
        pending: list[tuple[tuple[str | int, ...], Any]] = [((), getattr(self, "_source", None))]
        for path, value in pending:  # it grows
            if isinstance(value, dict) and span_of(value) == inner.at():
                return path
            if isinstance(value, dict):
                pending += (((*path, str(key)), item) for key, item in value.items())
            elif isinstance(value, list):
                pending += (((*path, index), item) for index, item in enumerate(value))
        return None

    def but(self, **fields: Any) -> Self:
        """A copy with other values in some fields, which still knows where it was written."""
        state = self.__getstate__()
        copy = type(self).__new__(type(self))
        copy.__setstate__({**state, "__dict__": {**state["__dict__"], **fields}})
        return copy

    def __getstate__(self) -> dict[Any, Any]:
        # pydantic knows nothing of our slots, and an engine tells rules apart by them.
        slots = {name: getattr(self, name) for name in ("_source", "_pack") if hasattr(self, name)}
        return {**super().__getstate__(), "slots": slots}

    def __setstate__(self, state: dict[Any, Any]) -> None:
        super().__setstate__(state)
        for name, value in state["slots"].items():
            object.__setattr__(self, name, value)

    @model_validator(mode="wrap")
    @classmethod
    def _read(
        cls,
        value: Any,
        validate: core_schema.ValidatorFunctionWrapHandler,
        _info: core_schema.ValidationInfo,
    ) -> Any:
        if cls.shorthand and isinstance(value, str | int | list):
            short, value = value, LocatedDict.at(span_of(value))
            value[Scalar.like(short, cls.shorthand)] = short
        if not isinstance(value, dict):
            return validate(value)
        tidied, problems, excused = _tidy(cls, value)
        if problems:
            raise _with_other_problems(problems, excused, tidied, validate)
        model = validate(tidied)
        object.__setattr__(model, "_source", value)
        return model


class Document(Model):
    """What every document has."""

    __slots__ = ("_pack",)

    kind: str = Field(description="What the document is, as `game/thing`.")
    id: Id = Field(description="Its name in references: lower-case ASCII, unique in its pack.")
    name: Text | None = Field(default=None, description="Its printed name; the id by default.")
    replaces: Ref | None = Field(
        default=None, description="A document of a used pack, as `pack:id`, that this one replaces."
    )
    silence: dict[Id, Verbatim] = Field(
        default={},
        description="Warnings not to report for this document: each code, with a reason.",
    )

    @property
    def address(self) -> Address:
        return Address(getattr(self, "_pack", ""), str(self.id))

    @property
    def game(self) -> str:
        return self.kind.partition("/")[0]

    @classmethod
    def read(cls, value: Mapping[Any, Any], reading: Reading) -> Self:
        document = cls.model_validate(value, context=reading)
        object.__setattr__(document, "_pack", reading.pack)
        return document


_Percent = Annotated[float, Field(ge=0, le=100)]
_Place = Literal[
    "centre", "top", "bottom", "left", "right",
    "top-left", "top-right", "bottom-left", "bottom-right",
]  # fmt: skip


class Art(Model):
    """A card's picture, and how it meets a frame of another shape."""

    shorthand = "file"

    file: File = Field(description="A PNG, JPEG, WebP or SVG picture in the pack.")
    fit: Literal["whole", "fill"] | None = Field(
        default=None,
        description="`whole` shows all of it; `fill` crops it to the frame. By default it fills "
        "the frame if it has a `focus` or would lose a fifth at most.",
    )
    focus: _Place | tuple[_Percent, _Percent] | None = Field(
        default=None,
        description="What a crop must keep: a side, a corner, or a point as percentages across "
        "and down, such as `[50, 20]`.",
    )

    @property
    def framing(self) -> Framing:
        if isinstance(self.focus, str):
            across = 0 if "left" in self.focus else 1 if "right" in self.focus else 0.5
            down = 0 if "top" in self.focus else 1 if "bottom" in self.focus else 0.5
            return Framing(self.fit, (across, down))
        return Framing(self.fit, self.focus and (self.focus[0] / 100, self.focus[1] / 100))


class CardDocument(Document):
    """What every document that prints as a card has."""

    flavour: Text | None = Field(default=None, description="A line of story, printed in italics.")
    art: Art | None = Field(default=None, description="Its picture: a file in the pack.")
    copies: int = Field(default=1, ge=0, le=99, description="How many to print; 0 leaves it out.")
    overflow: Literal["fail", "back", "card"] = Field(
        default="fail",
        description="Where text that does not fit goes: nowhere, the back, or a second card.",
    )


def walk(value: object, wanted: type[T] | tuple[type[T], ...]) -> Iterator[T]:
    """Every value of the wanted type in a model, at any depth, itself included."""
    waiting: list[Any] = [value]
    way_through: Callable[..., Any] = _way_through  # mypy takes no class for hashable
    while waiting:
        one = waiting.pop()
        is_wanted, children_of = way_through(type(one), wanted)
        if is_wanted:
            yield one
        if children_of:
            waiting += filter(None, reversed(children_of(one)))


@cache
def _way_through(
    form: type, wanted: type | tuple[type, ...]
) -> tuple[bool, Callable[[Any], Reversible[Any]] | None]:
    """By type, since `isinstance` is slow to say that a value is no model."""
    is_wanted = issubclass(form, wanted)
    if issubclass(form, Model):
        return is_wanted, lambda model: model.__dict__.values()
    if issubclass(form, dict):
        return is_wanted, lambda mapping: (*mapping, *mapping.values())
    return is_wanted, tuple if issubclass(form, tuple | list | frozenset) else None


class _Key(NamedTuple):
    name: str
    tidy: Tidier


@cache
def keys_of(model: type[Model]) -> dict[str, _Key]:
    """A model's YAML keys, by their folded spelling."""
    keys = {}
    for name, field in model.model_fields.items():
        key = field.alias or name
        keys[fold(key)] = _Key(key, tidier_for(field.annotation))
    return keys


def _tidy(
    model: type[Model], value: dict[Any, Any]
) -> tuple[LocatedDict, list[Diagnostic], set[str]]:
    """The mapping under the model's own keys; its problems; and the keys that those explain."""
    keys = keys_of(model)
    tidied = LocatedDict.at(span_of(value))
    problems: list[Diagnostic] = []
    excused: set[str] = set()
    previous = ""
    for given, item in value.items():
        key = keys.get(fold(str(given)))
        if key is None:
            if stray := _strayed_from(previous, given, item):
                problems += [] if previous in excused else [stray]
                excused.add(previous)
            elif len(problems) < _MOST_UNKNOWN_KEYS and not _is_notes_column(given):
                names = tuple(key.name for key in keys.values())
                excused.add(_nearest(given.partition(":")[0], names) or "")
                problems.append(_unknown_key(given, item, names))
            continue
        previous = key.name
        if key.name in tidied:
            problems.append(codes.DUPLICATE_KEY.at(span_of(given), key=key.name))
        elif not _is_blank(item):
            try:
                tidied[key.name] = key.tidy(item)
            except PydanticCustomError as error:
                excused.add(key.name)
                problems += (error.context or {})["diagnostics"]
    return tidied, problems, excused


def _is_blank(value: object) -> bool:
    return isinstance(value, Scalar) and not value and not value.style


def _is_notes_column(key: str) -> bool:
    return span_of(key).cell is not None and _NOTES.fullmatch(fold(key)) is not None


def _strayed_from(previous: str, key: str, value: object) -> Diagnostic | None:
    """The mistake, if a key was meant as part of the value of the field before it."""
    if not previous or span_of(key).cell:
        return None
    if fold(key) in _LANGUAGES:
        hint = f"indent each language under `{previous}:`, with nothing after that colon"
        return codes.UNKNOWN_KEY.at(span_of(key), key=key, suggestion=hint)
    if _is_blank(value) and key.isdigit():
        problem = f"between `{{` and `}}` a comma ends a value, so `{key[:60]}` is cut off"
        repair = "write a decimal with a point, and a list between `[` and `]`"
        return codes.wrong_at(span_of(key), problem, repair)
    if _is_blank(value) and key.endswith(")") and "(" not in key:
        problem = "round brackets do not hold a value together"
        return codes.WRONG_VALUE.at(span_of(key), problem=problem, repair="use `[ ]`, or quotes")
    return None


def _unknown_key(key: str, value: object, names: tuple[str, ...]) -> Diagnostic:
    meant = _nearest(str(key), names)
    if _is_blank(value) and " " in key and not meant:
        cause = f"between `{{` and `}}` a comma ends a value, so `{key[:60]}` is cut off"
        return codes.NEEDS_QUOTES.at(span_of(key), cause=cause)
    if _is_blank(value) and fold(key.partition(":")[0]) in map(fold, names):
        problem, repair = "this colon has no space after it", "write `key: value`"
        return codes.wrong_at(span_of(key), problem, repair)
    is_heading = span_of(key).cell is not None
    translated = _TRANSLATED.fullmatch(key[:80].lower())
    if translated and translated[1] in names and translated[2] == "id":
        hint = f"write `{translated[1]}`"
    elif translated and translated[1] in names:
        name, language = translated.groups()
        under = f"put `{language}:` on a line of its own, indented under `{name}:`"
        hint = f"write `{name}.{language}`" if is_heading else under
    elif meant:
        hint = f"did you mean `{meant}`?"
    else:
        hint = f"the fields are {', '.join(f'`{name}`' for name in names)}"
        hint += "; to keep a column of notes, start its heading with `_`" if is_heading else ""
    return codes.UNKNOWN_KEY.at(span_of(key), key=key[:80], suggestion=hint)


def _with_other_problems(
    problems: list[Diagnostic],
    excused: set[str],
    tidied: LocatedDict,
    validate: core_schema.ValidatorFunctionWrapHandler,
) -> ValidationError:
    """One run reports everything, but a misspelt key is not reported again as a missing one."""
    details = [InitErrorDetails(type=refusal(*problems), input=tidied)]
    try:
        validate(tidied)
    except ValidationError as error:
        for other in error.errors(include_url=False):
            about_the_whole = not other["loc"]
            if about_the_whole or (len(other["loc"]) == 1 and other["loc"][0] in excused):
                continue
            same = PydanticCustomError(other["type"], other["msg"], other.get("ctx"))
            details.append(InitErrorDetails(type=same, loc=other["loc"], input=other["input"]))
    return ValidationError.from_exception_data("document", details)
