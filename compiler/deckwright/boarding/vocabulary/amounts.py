"""Amounts that are counted, and what is added to a roll."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import Field, ValidationInfo, WrapValidator

from deckwright.boarding.documents.characteristics import Dice
from deckwright.boarding.documents.ranges import Range
from deckwright.boarding.vocabulary.lookup import regions_named, unit_named
from deckwright.boarding.vocabulary.names import RegionName, UnitName
from deckwright.boarding.vocabulary.world import BoardingWorld, UnitInPlay
from deckwright.core.model import Model
from deckwright.core.reading import Reading
from deckwright.core.rich import Rich
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.rule import all_hold
from deckwright.core.rules.terms import AnyCondition, AnySelector, Bound

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords


class Bonus(Model):
    """What is added to a roll."""

    shorthand: ClassVar[str] = "by"

    by: int = Field(ge=-9, le=9, description="How much; below zero to subtract.")
    if_: tuple[AnyCondition, ...] = Field(
        default=(), alias="if", description="Tests that must all hold for it to count."
    )


Plus = Annotated[tuple[Bonus, ...], Field(max_length=6, description="What is added to the roll.")]


def plus_of(bonuses: Sequence[Bonus], world: BoardingWorld, bound: Bound) -> int:
    return sum(bonus.by for bonus in bonuses if all_hold(bonus.if_, world, bound))


class Count(Model):
    """One for each model, or for each thing that a selector finds; perhaps only on a roll."""

    per_model: UnitName | None = Field(
        default=None,
        description="The unit whose models count. Without it or `per`, the unit that is affected.",
    )
    per: AnySelector | None = Field(default=None, description="Instead, the things that count.")
    in_: tuple[RegionName, ...] = Field(
        default=(), alias="in", description="Only models in one of these regions count."
    )
    on: Range | None = Field(default=None, description="A D6 is rolled for each, and needs this.")
    most: int | None = Field(default=None, ge=1, le=99, description="The most that it comes to.")

    def total(self, unit: UnitInPlay, world: BoardingWorld, bound: Bound) -> int:
        if self.per:
            count = len(self.per.select(world, bound))
        else:
            bases = (unit_named(self.per_model, bound) if self.per_model else unit).bases
            regions = regions_named(world, self.in_, bound)
            count = sum(
                not self.in_ or any(world.table.is_in([base], region) for region in regions)
                for base in bases
            )
        if self.on:
            count = sum(self.on.has(world.roll_test(1)) for _ in range(count))
        return min(count, self.most or count)

    def check(self, scope: Scope) -> None:
        if self.per and (self.per_model or self.in_):
            problem = "this counts both models and what `per` finds"
            scope.malformed(self.key_at("per"), problem, "keep one of the two")
        elif self.on and self.on.low > 6:
            scope.malformed(self.on.span, f"a D6 can never give `{self.on}`", "ask for 1 to 6")

    def phrase(self, words: "BoardingWords") -> Rich:
        """What follows an amount of one: "for each of its models"."""
        regions = words.things(self.in_, "or") if self.in_ else None
        each: object = words.say("count.models", unit=self.per_model, regions=regions)
        if self.per:
            each = words.introduced(self.per, "each")
        face = words.faces(self.on) if self.on else None
        return words.say("count", each=each, face=face, most=self.most)


def _by_shape(value: Any, _handler: object, info: ValidationInfo) -> Dice | Count:
    if isinstance(value, str | int):
        return Dice.read(value if isinstance(value, str) else str(value), Reading.of(info))
    return Count.model_validate(value, context=info.context)


Amount = Annotated[Dice | Count, WrapValidator(_by_shape)]


def amount_for(amount: Dice | Count, unit: UnitInPlay, world: BoardingWorld, bound: Bound) -> int:
    return (
        world.roll_amount(amount) if isinstance(amount, Dice) else amount.total(unit, world, bound)
    )


def about(amount: Dice | Count) -> Dice:
    """A figure that stands for it, for those who weigh a rule without running it."""
    return amount if isinstance(amount, Dice) else Dice.of(min(amount.most or 3, 3))


def amount_words(amount: Dice | Count, words: "BoardingWords") -> dict[str, object]:
    """The arguments of a phrase: `amount` to print, `count` to agree with, and `each`."""
    if isinstance(amount, Count):
        return {"amount": 1, "count": 1, "each": amount.phrase(words)}
    return {"amount": str(amount), "count": 2 if amount.dice else amount.plus, "each": None}
