"""Field types whose values keep their place: ids, references, file names and plans."""

import re
from dataclasses import dataclass
from typing import Any, Self

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import PydanticKnownError, core_schema

from deckwright.core.located import Scalar, Span, span_of
from deckwright.core.reading import Home, Reading, wrong_value
from deckwright.core.spelling import plain_typing

ID_PATTERN = r"[a-z0-9][a-z0-9_-]{0,79}"
_ID = re.compile(ID_PATTERN)
_REFERENCE = re.compile(rf"(?:{ID_PATTERN}:)?{ID_PATTERN}")


class Verbatim(Scalar):
    """A string exactly as typed, such as a plan. It has `span` and `at_character`."""

    __slots__ = ()

    @classmethod
    def read(cls, value: str, reading: Reading) -> Self:
        return cls.like(value, value)

    @classmethod
    def __get_pydantic_core_schema__(
        cls, _source: Any, _handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        def validate(value: object, info: core_schema.ValidationInfo) -> Verbatim:
            if isinstance(value, int) and not isinstance(value, bool):
                value = str(value)
            if not isinstance(value, str):
                raise PydanticKnownError("string_type")
            return cls.read(value, Reading.of(info))

        return core_schema.with_info_plain_validator_function(validate)

    @classmethod
    def __get_pydantic_json_schema__(
        cls, _schema: core_schema.CoreSchema, _handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        # An editor's YAML reader takes `1` for a number.
        return {"type": ["string", "number"]}


class Word(Verbatim):
    """A name that ignores case, such as a keyword. It is kept in lower case."""

    __slots__ = ()

    @classmethod
    def read(cls, value: str, reading: Reading) -> Self:
        return cls.like(value, plain_typing(value).lower())


class Id(Verbatim):
    """A name that the author coins: lower-case ASCII."""

    __slots__ = ()

    @classmethod
    def read(cls, value: str, reading: Reading) -> Self:
        name = plain_typing(value)
        if not _ID.fullmatch(name):
            repair = "use lower-case letters without accents, digits and `-`"
            example = as_id(name)
            raise wrong_value(
                value,
                f"`{name[:80]}` cannot be an id",
                f"{repair}: `{example}`" if example else repair,
            )
        return cls.like(value, name)


class Ref(Verbatim):
    """The id of another document: `id` or `pack:id`. Annotate it with `To`."""

    __slots__ = ("home", "kinds")
    home: Home  # where it was written, and so where the search starts
    kinds: tuple[str, ...]  # empty for any

    @classmethod
    def written(cls, name: str, span: Span, home: Home) -> Self:
        ref = cls.at(plain_typing(name).lower(), span)
        ref.home = home
        ref.kinds = ()
        return ref

    @classmethod
    def read(cls, value: str, reading: Reading) -> Self:
        name = plain_typing(value).lower()
        if not _REFERENCE.fullmatch(name):
            repair = f"did you mean `{as_id(name)}`?" if as_id(name) else "write `id` or `pack:id`"
            raise wrong_value(value, f"`{value.strip()[:80]}` is not an id", repair)
        return cls.written(name, span_of(value), reading.home)


class To:
    """Says which kinds a reference may name: `Annotated[Ref, To("boarding/layout")]`."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        def mark(ref: Ref) -> Ref:
            ref.kinds = self.kinds
            return ref

        return core_schema.no_info_after_validator_function(mark, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: core_schema.CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return {**handler(schema), "$comment": f"id of a {' or '.join(self.kinds) or 'document'}"}


class File(Verbatim):
    """A file's path, from the folder of the document that names it. See `Context.asset`."""

    __slots__ = ("pack",)
    pack: str

    @classmethod
    def read(cls, value: str, reading: Reading) -> Self:
        file = cls.like(value, value.strip().replace("\\", "/"))
        file.pack = reading.pack
        return file


@dataclass(frozen=True)
class AlsoWritten:
    """Adds to a field's schema a short form that its `BeforeValidator` accepts."""

    json_type: str

    def __get_pydantic_json_schema__(
        self, schema: core_schema.CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return {"anyOf": [handler(schema), {"type": self.json_type}]}


def as_id(text: str) -> str:
    """The id nearest to any text."""
    import unicodedata

    letters = unicodedata.normalize("NFKD", text.lower().replace("œ", "oe").replace("æ", "ae"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[^a-z0-9]+", "-", bare).strip("-")[:80]


def short_id(name: str) -> str:
    """The id for a new document of that name, with room for the endings that starters add."""
    return as_id(name)[:60].rstrip("-")
