"""Authors' text as a field: one string, or one string a language."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import core_schema

from deckwright.core import codes, limits
from deckwright.core.diagnostics import suggest
from deckwright.core.fields import Ref
from deckwright.core.located import NOWHERE, Cell, Scalar, Span, span_of
from deckwright.core.markup import Piece, parse_markup
from deckwright.core.reading import Home, Reading, refusal, wrong_value
from deckwright.core.spelling import FLAGS, LANGUAGE_PATTERN, fold, is_language

_LANGUAGE_WITHOUT_SPACE = re.compile(r"[a-z]{2}:[^\s/]")
_GENDERS = {"m": "m", "masculine": "m", "f": "f", "feminine": "f", "n": "n", "neuter": "n"}
_GRAMMAR = {
    "text": {"type": "string", "description": "The words."},
    "gender": {"enum": list(_GENDERS), "description": "Its gender, where it is a noun."},
    "plural": {"type": "string", "description": "Its plural, where adding `s` is wrong."},
    "elision": {"type": "boolean", "description": "Whether it starts with a vowel sound."},
}


@dataclass(frozen=True)
class Version:
    """A text in one language, with what a sentence needs to know of it as a noun."""

    language: str
    source: Scalar
    gender: str | None = None
    plural: str | None = None
    elision: bool | None = None

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        return parse_markup(self.source)

    @property
    def without_markup(self) -> str:
        return "".join(piece.text for piece in self.pieces)


@dataclass(frozen=True)
class Text:
    """Text in one or more languages. `Words.text` makes it ready to render."""

    versions: tuple[Version, ...]
    home: Home = field(default_factory=Home)
    field_name: str = field(default="", compare=False)
    span: Span = field(default=NOWHERE, compare=False)
    is_proper_name: bool = False  # it may stand untranslated

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(version.language for version in self.versions)

    def version(self, language: str) -> Version:
        """The text in `language`, else in the language that it is a variety of, else the first."""
        if len(self.versions) == 1:
            return self.versions[0]
        for wanted in (language, language.partition("-")[0]):
            for version in self.versions:
                if version.language == wanted:
                    return version
        return self.versions[0]

    def serves(self, language: str) -> bool:
        """Whether it needs no translating: it has the language, or no letter, as `3+` has not."""
        version = self.version(language)
        if self.is_proper_name or version.language in (language, language.partition("-")[0]):
            return True
        return not any(letter.isalpha() for piece in version.pieces for letter in piece.text)

    def reference(self, version: Version, name: str) -> Ref:
        """What `[[name]]` in this text refers to."""
        return Ref.written(name, version.source.find_span(f"[[{name}"), self.home)

    def references(self) -> list[Ref]:
        return [
            self.reference(version, name)
            for version in self.versions
            if "[[" in version.source
            for name in dict.fromkeys(piece.reference for piece in version.pieces)
            if name is not None
        ]

    @classmethod
    def read(cls, value: object, reading: Reading, field_name: str = "") -> "Text":
        if isinstance(value, Text):
            return value
        if isinstance(value, str):
            if _LANGUAGE_WITHOUT_SPACE.match(value) and _starts_its_line(value):
                problem = "this colon has no space after it"
                raise wrong_value(value, problem, f"write `{value[:3]} ` and then the text")
            versions = [_read_version(reading.language, value)]
        elif isinstance(value, dict) and value:
            versions = _read_versions(value, reading)
        else:
            cause = "text that starts with `[`, `{` or `- ` is read as a list or a mapping"
            if isinstance(value, list) and len(value) == 1 and isinstance(value[0], list):
                cause = "text that starts with `[[` is read as a list"
            raise refusal(codes.NEEDS_QUOTES.at(span_of(value), cause=cause))
        return cls(tuple(versions), reading.home, field_name, span_of(value))

    @classmethod
    def __get_pydantic_core_schema__(
        cls, _source: Any, _handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.with_info_plain_validator_function(
            lambda value, info: cls.read(value, Reading.of(info), info.field_name or "")
        )

    @classmethod
    def __get_pydantic_json_schema__(
        cls, _schema: core_schema.CoreSchema, _handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return {"x-shared": "Text"}


def text_schema() -> dict[str, Any]:
    words = {"type": ["string", "number", "boolean"]}
    noun = {"type": "object", "properties": _GRAMMAR, "additionalProperties": False}
    by_language = {
        "type": "object",
        "propertyNames": {"pattern": f"^{LANGUAGE_PATTERN}$"},
        "additionalProperties": {"anyOf": [words, noun]},
    }
    return {
        "description": "One string, or one string a language.",
        "anyOf": [words, by_language, noun],
    }


def read_language(value: str) -> str:
    """A language's code in its usual form; refuses anything else."""
    language = fold(value)
    if not is_language(language):
        repair = "use a code such as `en`, `fr` or `pt-br`"
        raise wrong_value(value, f"`{value[:60]}` is not a language", repair)
    return language


def _read_versions(value: dict[Any, Any], reading: Reading) -> list[Version]:
    if any(fold(key) == "text" for key in value):
        return [_read_version(reading.language, value)]
    versions: dict[str, Version] = {}
    for key, text in value.items():
        if text == "" and not _is_on_its_own_line(key):
            cause = f"between `{{` and `}}` a comma ends the text, so `{key[:60]}` is cut off"
            if key is next(iter(value)):
                cause = "text that starts with `{` is read as a mapping"
            raise refusal(codes.NEEDS_QUOTES.at(span_of(key), cause=cause))
        if _is_a_word(key, reading):
            cause = "a colon followed by a space turns this text into a field"
            raise refusal(codes.NEEDS_QUOTES.at(span_of(key), cause=cause))
        language = read_language(key)
        if language in versions:
            raise refusal(codes.DUPLICATE_KEY.at(span_of(key), key=language))
        if text != "":
            versions[language] = _read_version(language, text)
    if not versions:
        raise wrong_value(value, "this text is empty in every language", "write it, or remove it")
    return sorted(versions.values(), key=lambda version: version.language != reading.language)


def _is_a_word(key: str, reading: Reading) -> bool:
    """Whether it opens a sentence, as in `Aim: roll again`, and does not name a language."""
    if span_of(key).cell:
        return False
    if not is_language(fold(key)):
        return " " in key or (key.istitle() and not fold(key).endswith(("ish", "ench", "ais")))
    return len(key) == 3 and key.istitle() and fold(key) != reading.language


def _starts_its_line(value: str) -> bool:
    if not isinstance(value, Scalar) or value.style or not value.lines:
        return False
    return value.lines[value.span.line - 1][: value.span.column - 1].isspace()


def _is_on_its_own_line(key: object) -> bool:
    if not isinstance(key, Scalar) or not key.lines:
        return True
    return key.lines[key.span.line - 1].lstrip().startswith(f"{key}:")


def _read_version(language: str, value: object) -> Version:
    if isinstance(value, dict):
        return _read_noun(language, value)
    if not isinstance(value, str):
        cause = "text that starts with `[` is read as a list"
        raise refusal(codes.NEEDS_QUOTES.at(span_of(value), cause=cause))
    if len(value) > limits.TEXT_CHARACTERS:
        limit = f"{limits.TEXT_CHARACTERS:,} characters"
        over = codes.OVER_LIMIT.at(span_of(value), what="this text", limit=limit, repair="split it")
        raise refusal(over)
    text = value.shown if isinstance(value, Cell) else value
    return Version(language, Scalar.like(value, text.strip()))


def _read_noun(language: str, value: dict[Any, Any]) -> Version:
    given = {fold(key): item for key, item in value.items()}
    for key, item in value.items():
        if fold(key) not in _GRAMMAR:
            hint = suggest(key, _GRAMMAR)
            raise refusal(codes.UNKNOWN_KEY.at(span_of(key), key=key, suggestion=hint))
        if not isinstance(item, str):
            raise wrong_value(item, f"`{key}` takes a single value")
    if "text" not in given:
        raise refusal(codes.MISSING_KEY.at(span_of(value), key="text", about="give the words"))
    version = _read_version(language, given["text"])
    return Version(
        language,
        version.source,
        gender=_choice(given.get("gender"), _GENDERS),
        plural=given.get("plural"),
        elision=_choice(given.get("elision"), FLAGS),
    )


def _choice(value: str | None, choices: dict[str, Any]) -> Any:
    if value is None:
        return None
    if fold(value) not in choices:
        raise wrong_value(value, f"`{value}` is not one of the choices", suggest(value, choices))
    return choices[fold(value)]
