"""Field types that many terms share."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import core_schema

from deckwright.core.fields import Ref, To, Word
from deckwright.core.reading import Reading, wrong_value
from deckwright.core.rules.terms import Name, Typed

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

    def __init__(self, *words: str) -> None:
        self.words = words

    def __get_pydantic_core_schema__(
        self, _source: Any, _handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        def validate(value: object, info: core_schema.ValidationInfo) -> str:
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
        return {"type": "string", "examples": list(self.words)}


OneEnemy = Annotated[str, _EnemyOr(*LETTERS)]
"""A `Ref` to an enemy, or the letter that the mission gives it."""

AnyEnemy = Annotated[str, _EnemyOr(*LETTERS, "any")]


def _one_or_four(numbers: tuple[int, ...]) -> tuple[int, ...]:
    if len(numbers) not in (1, MOST_PLAYERS):
        raise ValueError("give one number, or four: for 1, 2, 3 and 4 players")
    return numbers[:1] if len(set(numbers)) == 1 else numbers


Count = Annotated[tuple[Annotated[int, Field(ge=0, le=99)], ...], AfterValidator(_one_or_four)]
"""One number, or one for each player count."""


def for_players(count: tuple[int, ...], players: int) -> int:
    return count[0] if len(count) == 1 else count[players - 1]
