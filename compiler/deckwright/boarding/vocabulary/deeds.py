"""Steps by which a unit does something at once, out of its turn."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, ValidationInfo, WrapValidator

from deckwright.boarding.documents.characteristics import Dice
from deckwright.boarding.vocabulary.lookup import feature_named, unit_named, units_meant
from deckwright.boarding.vocabulary.names import Distance, UnitName, WhichUnit
from deckwright.boarding.vocabulary.touches import Attacks, MovesUnit, Operates, Withdraws
from deckwright.boarding.vocabulary.world import BoardingWorld, MoveTerms, UnitInPlay
from deckwright.core.fields import Verbatim
from deckwright.core.reading import Reading
from deckwright.core.rich import Rich
from deckwright.core.rules.terms import Action, Bound, Name, Typed
from deckwright.core.rules.touches import Touch
from deckwright.core.spelling import fold

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords


_OWN_MOVES = ("its-move", "advance")


def _by_shape(value: Any, _handler: object, info: ValidationInfo) -> Any:
    if isinstance(value, str) and fold(value) in _OWN_MOVES:
        return fold(value)
    if isinstance(value, str) and "d" in value.lower():
        return Dice.read(Verbatim.like(value, value.rstrip('"″” ')), Reading.of(info))
    return Distance.model_validate(value, context=info.context)


Reach = Annotated[Distance | Dice | Literal["its-move", "advance"], WrapValidator(_by_shape)]


class FreeMove(Action):
    """A unit that is not engaged may move at once. It is a Normal move, which Overwatch can answer,
    unless it has `into` or is an Advance."""

    move: Reach = Field(
        description="How far, at most: inches, a roll such as `D6`, `its-move`, or `advance`."
    )
    unit: UnitName = Field(description="The unit.")
    towards: WhichUnit | None = Field(
        default=None, description="It must end as close as it can to the closest of these units."
    )
    into: WhichUnit | None = Field(
        default=None, description="Enemy units into whose Engagement Range it may move."
    )
    through: Annotated[Name, Typed("hatchway")] | None = Field(
        default=None, description="A hatchway on whose far side one of its models must end."
    )

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        unit = unit_named(self.unit, bound)
        if unit.is_destroyed:
            return
        towards, into = (
            tuple(one.id for one in units_meant(world, whom, bound)) if whom else ()
            for whom in (self.towards, self.into)
        )
        door = feature_named(world, self.through, bound) if self.through else None
        if towards or not self.towards:
            terms = MoveTerms(towards, into, door, self.move == "advance")
            world.allow_move(unit, self._inches(unit, world), terms)

    def _inches(self, unit: UnitInPlay, world: BoardingWorld) -> int:
        if isinstance(self.move, Distance):
            return self.move.inches
        if isinstance(self.move, Dice):
            return world.roll_amount(self.move)
        return world.characteristic(unit, "move")

    def touches(self) -> Iterable[Touch]:
        yield MovesUnit(self.unit, self.move.inches if isinstance(self.move, Distance) else 6)

    def phrase(self, words: "BoardingWords") -> Rich:
        inches = self.move.inches if isinstance(self.move, Distance) else self.move
        is_own = self.move in _OWN_MOVES
        if not (is_own or self.towards or self.into or self.through):
            return words.say("action.move", it=self.unit, inches=inches)
        return words.say(
            "action.special-move",
            it=self.unit,
            kind="advance" if self.move == "advance" else "special" if self.into else "normal",
            inches=None if is_own else inches,
            towards=words.closest(self.towards) if self.towards else None,
            into=words.whom(self.into, 2) if self.into else None,
            alone=isinstance(self.into, Name),
            through=self.through,
        )


class OperateNow(Action):
    """A unit tries to operate a hatchway at once, if it could in its Movement phase."""

    operate: Annotated[Name, Typed("hatchway")] = Field(description="The hatchway.")
    unit: UnitName = Field(description="The unit.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        world.operate(unit_named(self.unit, bound), feature_named(world, self.operate, bound))

    def touches(self) -> Iterable[Touch]:
        yield Operates(self.unit, self.operate)


class AttackNow(Action):
    """A unit shoots or fights at once, against one enemy unit, with its best weapons. It is not
    picked to shoot or fight, and may still be."""

    attack_with: UnitName = Field(description="The unit.")
    attacks: Literal["ranged", "melee"] = Field(description="The sort of attacks.")
    target: WhichUnit | None = Field(default=None, description="The only units that it may target.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        targets = units_meant(world, self.target, bound) if self.target else world.units
        world.attack(unit_named(self.attack_with, bound), targets, ranged=self.attacks == "ranged")

    def touches(self) -> Iterable[Touch]:
        yield Attacks(self.attack_with)

    def phrase(self, words: "BoardingWords") -> Rich:
        target = words.whom(self.target) if self.target else None
        return words.say("action.attack", it=self.attack_with, sort=self.attacks, target=target)


class Withdraw(Action):
    """A unit leaves the battlefield, and is in reserve again."""

    withdraw: UnitName = Field(description="The unit.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        world.withdraw(unit_named(self.withdraw, bound))

    def touches(self) -> Iterable[Touch]:
        yield Withdraws(self.withdraw)
