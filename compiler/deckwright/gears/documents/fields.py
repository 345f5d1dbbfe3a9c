"""Field types that many terms share."""

from typing import Annotated, Any, get_args

from pydantic import AfterValidator, Field, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import core_schema

from deckwright.core.diagnostics import nearest
from deckwright.core.fields import Ref, To, Word
from deckwright.core.model import Model
from deckwright.core.reading import Reading, wrong_value
from deckwright.core.rules.terms import Name, Typed
from deckwright.core.spelling import fold

LETTERS = ("a", "b", "c")
MOST_PLAYERS = 4

CogName = Annotated[Name, Typed("cog")]
EnemyName = Annotated[Name, Typed("enemy")]
FigureName = Annotated[Name, Typed("cog", "enemy")]
EnemyRef = Annotated[Ref, To("gears/enemy")]
WeaponRef = Annotated[Ref, To("gears/weapon")]
LocationRef = Annotated[Ref, To("gears/location")]
AiNumber = Annotated[int, Field(ge=1, le=9999)]


class _EnemyOr:
    """Reads an enemy's id as a reference, and a few words as themselves."""

    def __init__(self, *words: str, several: bool = False) -> None:
        self.words = words
        self.several = several

    def __get_pydantic_core_schema__(
        self, _source: Any, _handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        def validate(value: object, info: core_schema.ValidationInfo) -> str | tuple[str, ...]:
            if self.several and isinstance(value, list) and value:
                types = tuple(dict.fromkeys(one(item, info) for item in value))
                return "any" if "any" in types else types if types[1:] else types[0]
            return one(value, info)

        def one(value: object, info: core_schema.ValidationInfo) -> str:
            if not isinstance(value, str):
                raise wrong_value(value, "one enemy is needed here", "write its id or its letter")
            reading = Reading.of(info)
            if (word := Word.read(value, reading)) in self.words:
                return word
            ref = Ref.read(value, reading)
            ref.kinds = ("gears/enemy",)
            return ref

        return core_schema.with_info_plain_validator_function(validate)

    def __get_pydantic_json_schema__(
        self, _schema: core_schema.CoreSchema, _handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        one = {"type": "string", "examples": list(self.words)}
        return {"anyOf": [one, {"type": "array", "items": one}]} if self.several else one


class OrWord:
    """Lets a field hold one fixed word in place of its usual value."""

    def __init__(self, word: str) -> None:
        self.word = word

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        def validate(value: object, usual: core_schema.ValidatorFunctionWrapHandler) -> object:
            is_the_word = isinstance(value, str) and fold(value) == fold(self.word)
            return self.word if is_the_word else usual(value)

        return core_schema.no_info_wrap_validator_function(validate, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: core_schema.CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return {"anyOf": [handler(schema), {"type": "string", "enum": [self.word]}]}


class OrName:
    """Lets a field of fixed words hold the name of a figure of these types instead."""

    def __init__(self, *types: str) -> None:
        self.types = types

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        words = get_args(source)

        def validate(
            value: object,
            usual: core_schema.ValidatorFunctionWrapHandler,
            info: core_schema.ValidationInfo,
        ) -> object:
            if not isinstance(value, str) or value in words:
                return usual(value)
            if not value.isalnum() and nearest(value, words):  # a slip in a fixed word
                return usual(value)
            name = Name.read(value, Reading.of(info))
            name.types = self.types
            return name

        return core_schema.with_info_wrap_validator_function(validate, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: core_schema.CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return {"anyOf": [handler(schema), {"type": "string"}]}


OneEnemy = Annotated[str, _EnemyOr(*LETTERS)]
"""A `Ref` to an enemy, or the letter that the mission gives it."""

AnyEnemy = Annotated[str, _EnemyOr(*LETTERS, "any")]
EnemyTypes = Annotated[str | tuple[str, ...], _EnemyOr(*LETTERS, "any", several=True)]
"""As `AnyEnemy`, or a list of two or more."""
NAMES_A_LEVEL = object()  # so that the editor can renumber it
LevelNumber = Annotated[int, Field(ge=1, le=99), NAMES_A_LEVEL]


def _one_or_four(numbers: tuple[int, ...]) -> tuple[int, ...]:
    if len(numbers) not in (1, MOST_PLAYERS):
        raise ValueError("give one number, or four: for 1, 2, 3 and 4 players")
    return numbers[:1] if len(set(numbers)) == 1 else numbers


Count = Annotated[tuple[Annotated[int, Field(ge=0, le=99)], ...], AfterValidator(_one_or_four)]
"""One number, or one for each player count."""


def for_players(count: tuple[int, ...], players: int) -> int:
    return count[0] if len(count) == 1 else count[players - 1]


def levels_named(model: Model) -> dict[str, int]:
    """Its `LevelNumber` fields, by their keys."""
    fields = type(model).model_fields.items()
    return {
        field.alias or name: getattr(model, name)
        for name, field in fields
        if NAMES_A_LEVEL in field.metadata
    }
