"""The four sorts of term that a game's vocabulary is made of.

A term is one record: its fields, where it is valid, what it does and how it is said. Its first
field is its verb: `{move: 2, towards: nearest-cog}` is the term whose first field is `move`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Protocol, TypeVar

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import core_schema

from deckwright.core.fields import Word
from deckwright.core.model import Model, walk
from deckwright.core.reading import Reading
from deckwright.core.rich import Rich
from deckwright.core.rules.touches import Anything, Touch

if TYPE_CHECKING:
    from deckwright.core.rules.checking import Scope
    from deckwright.core.rules.wording import RuleWords
    from deckwright.core.words import Noun

T = TypeVar("T", bound=Touch)

Bound = Mapping[str, Any]
"""The things of the game that a rule's names stand for, while it runs."""


class World(Protocol):
    """The game in play. The grammar needs this much; a game's terms take its own class."""

    def choose(self, name: str, candidates: Sequence[Any], bound: Bound) -> Any | None:
        """The player's pick for a name under `choose`; None ends the rule."""

    def in_order(self, candidates: Sequence[Any], bound: Bound) -> Iterable[Any]:
        """The candidates of a `for_each`, in the order of play. It may skip those that are gone."""

    def is_cut_short(self, bound: Bound) -> bool:
        """Whether the steps still to come for these things are dropped."""


class Name(Word):
    """A name bound by `choose`, `for_each` or the game. Annotate it with `Typed`."""

    __slots__ = ("types",)
    types: tuple[str, ...]


class Typed:
    """Says what a name must stand for: `Annotated[Name, Typed("unit")]`."""

    def __init__(self, *types: str) -> None:
        self.types = types

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        def mark(name: Name) -> Name:
            name.types = self.types
            return name

        return core_schema.no_info_after_validator_function(mark, handler(source))


class Term(Model):
    """Its docstring and its fields' descriptions are its entry in the manual."""

    role: ClassVar[str]
    timings: ClassVar[frozenset[str] | None] = None
    """The only timings at which it can work; None for any."""

    @classmethod
    def verb(cls) -> str:
        name, field = next(iter(cls.__pydantic_fields__.items()))
        return field.alias or name

    def check(self, scope: "Scope") -> None:
        """Reports what only this term can know. Names and timings are checked for it."""

    def gives_names(self) -> Mapping[str, str]:
        """The names, with their types, that it binds for the tests and steps after it."""
        return {}

    def scope_of(self, field: str, scope: "Scope") -> "Scope":
        """Where the terms under one of its fields stand. A step's own `while` is continuous."""
        return replace(scope, timings=()) if field == "while_" else scope

    def touches(self) -> Iterable[Touch]:
        """All that it can change, apart from what the terms inside it do."""
        return (Anything(),) if self.role in ("action", "modifier") else ()

    def phrase(self, words: Any) -> Rich:
        """A clause with no capital or full stop: by default the phrase `GAME.ROLE.VERB`.

        `words` is a `RuleWords`, or the game's own subclass of it.
        """
        clause: Rich = words.say(f"{self.role}.{self.verb()}", **dict(self))
        return clause


class Selector(Term):
    """Says which things a name may stand for. Its phrase is a bare noun phrase, "enemy unit
    within 6″", which the grammar puts after "one" or "each"."""

    role = "selector"
    type: ClassVar[str]

    def select(self, world: Any, bound: Bound) -> Sequence[Any]:
        raise NotImplementedError

    def is_twin_of(self, other: "Selector") -> bool:
        """Whether the two are said as one, "two friendly units", and so pick different things."""
        return False

    def noun(self, words: "RuleWords") -> "Noun":
        """What later sentences call the thing: by default the noun `GAME.TYPE`."""
        return words.noun(self.type)


class Condition(Term):
    """A test, under `if` or `while`."""

    role = "condition"

    def holds(self, world: Any, bound: Bound) -> bool:
        raise NotImplementedError


class Action(Term):
    """A step under `do` or `otherwise`: it happens once."""

    role = "action"

    def run(self, world: Any, bound: Bound) -> None:
        raise NotImplementedError


class Modifier(Term):
    """An effect under `apply`: it holds for as long as `while` does. The engine asks for it."""

    role = "modifier"


def touches_in(value: object, wanted: type[T]) -> Iterator[T]:
    """The changes of one sort that the terms in a value declare, at any depth."""
    for term in walk(value, Term):
        yield from (touch for touch in term.touches() if isinstance(touch, wanted))


class _AnyOf:
    """Reads whichever term of one role the document's game has for the verb written."""

    def __init__(self, role: str) -> None:
        self.role = role

    def __get_pydantic_core_schema__(
        self, _source: Any, _handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        def validate(value: object, info: core_schema.ValidationInfo) -> Term:
            if isinstance(value, Term):
                return value
            reading = Reading.of(info)
            if reading.game is None:
                raise TypeError("a rule is read with a `Reading` that names its game")
            return reading.game.vocabulary.read(self.role, value, reading)

        return core_schema.with_info_plain_validator_function(validate)

    def __get_pydantic_json_schema__(
        self, _schema: core_schema.CoreSchema, _handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return {"x-shared": self.role}


AnySelector = Annotated[Selector, _AnyOf("selector")]
AnyCondition = Annotated[Condition, _AnyOf("condition")]
AnyAction = Annotated[Action, _AnyOf("action")]
AnyModifier = Annotated[Modifier, _AnyOf("modifier")]
