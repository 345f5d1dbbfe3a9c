"""A rule as data, and how it runs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self

from pydantic import Field, GetJsonSchemaHandler
from pydantic_core import core_schema

from deckwright.core.fields import Id, Word
from deckwright.core.model import Model
from deckwright.core.reading import Reading
from deckwright.core.rich import Rich
from deckwright.core.rules.terms import (
    Action,
    AnyAction,
    AnyCondition,
    AnyModifier,
    AnySelector,
    Bound,
    Condition,
    Selector,
    World,
)
from deckwright.core.rules.touches import Touch
from deckwright.core.spelling import fold
from deckwright.core.text import Text

if TYPE_CHECKING:
    from deckwright.core.rules.wording import RuleWords


class TimingName(Word):
    """One of the game's timings."""

    __slots__ = ()

    @classmethod
    def read(cls, value: str, reading: Reading) -> Self:
        return cls.like(value, fold(value))

    @classmethod
    def __get_pydantic_json_schema__(
        cls, _schema: core_schema.CoreSchema, _handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return {"x-shared": "timing"}


class Steps(Model):
    """Picks things, tests, and takes exactly one of two branches."""

    choose: dict[Id, AnySelector] = Field(
        default={}, description="Things that the player picks, each under a name of your own."
    )
    for_each: dict[Id, AnySelector] = Field(
        default={}, description="Repeats the test and the steps for every such thing."
    )
    if_: tuple[AnyCondition, ...] = Field(
        default=(), alias="if", description="Tests that must all hold for `do` to happen."
    )
    do: tuple[AnyAction, ...] = Field(default=(), description="Steps that happen once, in order.")
    otherwise: tuple[AnyAction, ...] = Field(
        default=(), description="Steps that happen instead when a test fails."
    )

    @property
    def own_names(self) -> set[str]:
        """Those that it binds, itself or in a step."""
        inner = (step for step in (*self.do, *self.otherwise) if isinstance(step, Steps))
        return {*self.choose, *self.for_each, *(name for one in inner for name in one.own_names)}

    def options(self, name: Id, found: Sequence[Any], chosen: Bound) -> Sequence[Any]:
        """Of what a name's selector finds, all but what a twin of that selector has picked."""
        selector = self.choose[name]
        twins = (key for key, other in self.choose.items() if selector.is_twin_of(other))
        taken = [chosen[key] for key in twins if key != name and key in chosen]
        return [one for one in found if one not in taken] if taken else found

    def run(self, world: World, bound: Bound) -> None:
        """Asks for the choices that `bound` does not hold yet, and takes the steps."""
        chosen = dict(bound)
        for name, selector in self.choose.items():
            if name not in chosen:
                found = self.options(name, selector.select(world, chosen), chosen)
                chosen[name] = world.choose(name, found, chosen)
            if chosen[name] is None:
                return
        for each in bindings(self.for_each, world, chosen):
            for action in self.do if all_hold(self.if_, world, each) else self.otherwise:
                if world.is_cut_short(each):
                    break
                action.run(world, each)


class Rule(Steps):
    """A rule: triggered (`when` ... `do`), continuous (`while` ... `apply`), or plain `text`."""

    when: tuple[TimingName, ...] = Field(
        default=(), description="The moment, or moments, at which the rule is triggered."
    )
    while_: tuple[AnyCondition, ...] = Field(
        default=(), alias="while", description="Tests that must all hold for `apply` to count."
    )
    apply: tuple[AnyModifier, ...] = Field(default=(), description="Continuous effects.")
    text: Text | None = Field(
        default=None,
        description="Your own words, printed instead of the generated ones. They are not checked.",
    )

    @property
    def has_data(self) -> bool:
        """Whether the engine has anything to run. If not, the rule is text only."""
        return bool(self.do or self.otherwise or self.apply)

    def applies(self, world: World, bound: Bound) -> bool:
        """Whether the modifiers under `apply` count now."""
        return all_hold(self.while_, world, bound)


class Branch(Steps, Action):
    """A test, choice or loop inside a rule's steps. It cannot hold another."""

    @classmethod
    def verb(cls) -> str:
        return "do"

    def touches(self) -> Iterable[Touch]:
        return ()

    def phrase(self, words: "RuleWords") -> Rich:
        return words.branch(self)


class Not(Condition):
    """Holds when the test inside it does not."""

    not_: AnyCondition = Field(alias="not", description="The test that must fail.")

    def holds(self, world: Any, bound: Bound) -> bool:
        return not self.not_.holds(world, bound)

    def phrase(self, words: "RuleWords") -> Rich:
        return words.negation(self.not_)


class Either(Condition):
    """Holds when at least one of the tests inside it does."""

    either: tuple[AnyCondition, ...] = Field(min_length=2, description="The tests.")

    def holds(self, world: Any, bound: Bound) -> bool:
        return any(condition.holds(world, bound) for condition in self.either)

    def phrase(self, words: "RuleWords") -> Rich:
        return words.words.listed([condition.phrase(words) for condition in self.either], "or")


def all_hold(conditions: Sequence[Condition], world: World, bound: Bound) -> bool:
    # Bots call this in their inner loop, where `all` takes twice as long.
    for condition in conditions:  # noqa: SIM110
        if not condition.holds(world, bound):
            return False
    return True


def bindings(selectors: Mapping[Id, Selector], world: World, bound: Bound) -> Iterator[Bound]:
    """`bound` with each combination of what the selectors find; once if there is none."""
    if not selectors:
        yield bound
        return
    (name, selector), *others = selectors.items()
    for candidate in world.in_order(selector.select(world, bound), bound):
        yield from bindings(dict(others), world, {**bound, name: candidate})
