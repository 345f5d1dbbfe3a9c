"""Steps that a rule takes once. Those that change the battlefield are in `terrain`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from deckwright.boarding.documents.cards import Until
from deckwright.boarding.documents.characteristics import Dice
from deckwright.boarding.vocabulary import codes
from deckwright.boarding.vocabulary.lookup import (
    side_named,
    things_named,
    unit_named,
    victims_named,
)
from deckwright.boarding.vocabulary.modifiers import HasAbility, check_ability_is_allowed
from deckwright.boarding.vocabulary.names import (
    YOU,
    AbilityName,
    Distance,
    SideName,
    StateName,
    ThingName,
    UnitName,
)
from deckwright.boarding.vocabulary.needs import Need, Player, WithNeeds
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.boarding.vocabulary.touches import (
    ChangesFightOrder,
    ClearsState,
    GainsCp,
    GivesEffects,
    LendsAbility,
    MovesUnit,
    Rallies,
    Rerolls,
    ReturnsModels,
    SetsState,
    Shocks,
    Wounds,
)
from deckwright.boarding.vocabulary.world import BoardingWorld
from deckwright.core.fields import Id
from deckwright.core.model import walk
from deckwright.core.rich import Rich
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import (
    Action,
    AnyAction,
    AnyCondition,
    AnyModifier,
    Bound,
    Name,
    Typed,
)
from deckwright.core.rules.touches import Touch

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords

# A region stands for the units in it, and a state for the units in the regions that have it.
Victims = Annotated[Name, Typed("unit", "region", "state")]


def _needs_to_end(until: Until) -> Iterable[Need]:
    """Only a player has a next turn."""
    return (Player(),) if "next" in until else ()


class SetState(WithNeeds, Action):
    """Puts things in one of the mission's states."""

    set: StateName = Field(description="The state.")
    of: tuple[ThingName, ...] = Field(default=(), description="The things; else the battlefield.")
    until: Until = Field(default="end-of-battle", description="When it ends, unless cleared.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        for thing in things_named(world, self.of, bound) if self.of else [None]:
            world.set_state(thing, self.set, self.until, bound)

    def touches(self) -> Iterable[Touch]:
        yield SetsState(self.set, self.of, self.until)

    def needs(self) -> Iterable[Need]:
        return _needs_to_end(self.until)

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.as_subject(self.of or ["battlefield"])
        until = None if self.until == "end-of-battle" else words.until(self.until)
        return words.say("action.set", it=it, state=words.state(self.set), until=until)


class ClearState(Action):
    """Takes things out of one of the mission's states."""

    clear: StateName = Field(description="The state.")
    of: tuple[ThingName, ...] = Field(default=(), description="The things; else the battlefield.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        for thing in things_named(world, self.of, bound) if self.of else [None]:
            world.clear_state(thing, self.clear)

    def touches(self) -> Iterable[Touch]:
        yield ClearsState(self.clear, self.of)

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.as_subject(self.of or ["battlefield"])
        return words.say("action.clear", it=it, state=words.state(self.clear))


class Give(WithNeeds, Action):
    """Makes continuous effects hold for a while."""

    give: tuple[AnyModifier, ...] = Field(min_length=1, description="The effects.")
    to: Annotated[Name, Typed("unit", "side")] | None = Field(
        default=None, description="A unit, or a player for all their units; else every unit."
    )
    while_: tuple[AnyCondition, ...] = Field(
        default=(), alias="while", description="Tests that must hold for the effects to count."
    )
    until: Until = Field(description="When they end.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        rule = Rule.model_construct(apply=self.give, while_=self.while_)
        holder = bound.get(self.to, str(self.to)) if self.to else None
        world.hold(rule, holder, self.until, bound)

    def touches(self) -> Iterable[Touch]:
        yield GivesEffects(self.give, self.while_, self.to, self.until)

    def needs(self) -> Iterable[Need]:
        return _needs_to_end(self.until)

    def phrase(self, words: "BoardingWords") -> Rich:
        with words.about(self.to, self.while_):
            effects = words.continuous(self.give, self.while_)
        return words.say("action.give", effects=effects, until=words.until(self.until))


class Grant(WithNeeds, Action):
    """Gives a unit an ability for a while: a Leader's, or `deep-strike`, `hold-steady`,
    `benefit-of-cover` or `fights-first`."""

    grant: AbilityName = Field(description="The ability.")
    to: UnitName = Field(description="The unit.")
    as_led: bool = Field(default=False, description="The unit counts as led, for that ability.")
    until: Until = Field(description="When it ends.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        unit = unit_named(self.to, bound)
        if self.grant not in bound:
            rule = Rule.model_construct(apply=(HasAbility.model_construct(grant=self.grant),))
            world.hold(rule, unit, self.until, bound)
        elif self.as_led:
            world.lend(bound[self.grant], unit, self.until, bound)

    def touches(self) -> Iterable[Touch]:
        yield LendsAbility(self.grant, self.to, self.until)

    def needs(self) -> Iterable[Need]:
        return _needs_to_end(self.until)

    def check(self, scope: Scope) -> None:
        check_ability_is_allowed(self.grant, scope)
        selector = scope.selectors.get(self.grant)
        if selector and selector.type == "ability" and not self.as_led:
            problem = "a Leader's ability does nothing for a unit that does not count as led"
            scope.malformed(self.grant.span, problem, "add `as_led: true`")

    def phrase(self, words: "BoardingWords") -> Rich:
        until = words.until(self.until)
        return words.say(
            "action.grant", ability=self.grant, it=self.to, as_led=self.as_led, until=until
        )


class Attach(Action):
    """Would attach a Leader to a unit. This ruleset bans it, and `check` says what to write."""

    attach: UnitName = Field(description="The Leader.")
    to: UnitName | None = Field(default=None, description="The unit.")

    def touches(self) -> Iterable[Touch]:
        return ()

    def check(self, scope: Scope) -> None:
        problem = "a Leader never attaches to a unit in Boarding Actions"
        repair = "`grant` the unit one of its abilities, as `battlefield-command` does"
        span = self.key_at("attach")
        scope.context.report(codes.BANNED_EFFECT.at(span, problem=problem, repair=repair))


class GainCp(Action):
    """A player gains CP, or loses some."""

    cp: int = Field(ge=-9, le=9, description="How many; below zero to lose them.")
    to: SideName = Field(default=YOU, description="The player.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        world.gain_cp(side_named(self.to, bound), self.cp)

    def touches(self) -> Iterable[Touch]:
        yield GainsCp(self.to, self.cp)

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("action.cp", cp=abs(self.cp), loses=self.cp < 0, **words.side(self.to))


class MortalWounds(Action):
    """Units suffer mortal wounds, rolled for each."""

    mortal_wounds: Dice = Field(description="How many, such as `1` or `D3`.")
    to: tuple[Victims, ...] = Field(
        min_length=1, description="Units; or regions or states, for each unit there."
    )

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        for unit in victims_named(world, self.to, bound):
            world.deal_mortal_wounds(unit, world.roll_amount(self.mortal_wounds))

    def touches(self) -> Iterable[Touch]:
        yield Wounds(self.to, self.mortal_wounds)

    def phrase(self, words: "BoardingWords") -> Rich:
        amount = self.mortal_wounds
        count = 2 if amount.dice else amount.plus
        it = words.victims(self.to)
        return words.say("action.mortal-wounds", it=it, amount=str(amount), count=count)


class ShockTest(Action):
    """Units take a Battle-shock test."""

    shock_test: tuple[Victims, ...] = Field(
        min_length=1, description="Units; or regions or states, for each unit there."
    )

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        for unit in victims_named(world, self.shock_test, bound):
            world.test_battle_shock(unit)

    def touches(self) -> Iterable[Touch]:
        yield Shocks(self.shock_test)

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("action.shock-test", it=words.victims(self.shock_test))


class FreeMove(Action):
    """A unit that is not engaged may make a Normal move at once."""

    move: Distance = Field(description="How far, at most, in inches.")
    unit: UnitName = Field(description="The unit.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        world.allow_move(unit_named(self.unit, bound), self.move.inches)

    def touches(self) -> Iterable[Touch]:
        yield MovesUnit(self.unit, self.move.inches)

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("action.move", it=self.unit, inches=self.move.inches)


class ReturnModels(Action):
    """A unit may get destroyed models back at once, unhurt and in coherency."""

    bring_back: Dice = Field(description="How many, at most, such as `1` or `D3`.")
    to: UnitName = Field(description="The unit.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        world.allow_return(unit_named(self.to, bound), world.roll_amount(self.bring_back))

    def touches(self) -> Iterable[Touch]:
        yield ReturnsModels(self.to, self.bring_back)

    def phrase(self, words: "BoardingWords") -> Rich:
        amount = self.bring_back
        count = 2 if amount.dice else amount.plus
        return words.say("action.bring-back", it=self.to, amount=str(amount), count=count)


class RollAgain(Action):
    """Re-rolls the roll just made. Write it as the bare word `reroll`."""

    timings = frozenset({"your-roll"})

    reroll: bool = Field(description="Always true.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        if self.reroll:
            world.reroll()

    def touches(self) -> Iterable[Touch]:
        yield Rerolls()


class PassTest(Action):
    """Turns the Battle-shock test just failed into a pass."""

    timings = frozenset(n for n, at in MOMENTS.items() if at.event == "unit-fails-battle-shock")

    pass_test: UnitName = Field(description="The unit that failed: `unit`.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        world.pass_battle_shock(unit_named(self.pass_test, bound))

    def touches(self) -> Iterable[Touch]:
        yield Rallies(self.pass_test)


class FightNext(Action):
    """A unit is the next to fight."""

    timings = frozenset(
        name
        for name, at in MOMENTS.items()
        if at.phases == ("fight",) and not at.event.startswith("end-")
    )

    fight_next: UnitName = Field(description="The unit.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        world.fight_next(unit_named(self.fight_next, bound))

    def touches(self) -> Iterable[Touch]:
        yield ChangesFightOrder(self.fight_next)


class Pick(WithNeeds, Action):
    """The player picks one of several effects."""

    pick: dict[Id, tuple[AnyAction, ...]] = Field(
        min_length=2, description="The steps of each effect, under a name that scripts use."
    )
    once: bool = Field(default=False, description="Each can be picked only once in the battle.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        picked = world.pick_effect(self, list(self.pick), bound, once=self.once)
        for key, steps in self.pick.items():
            for step in steps if key == picked else ():
                step.run(world, bound)

    def touches(self) -> Iterable[Touch]:
        return ()

    def needs(self) -> Iterable[Need]:
        yield Player()

    def check(self, scope: Scope) -> None:
        inner = next(walk(self.pick, Pick), None)
        if inner:
            scope.malformed(inner.at(), "a `pick` cannot hold another", "split it into two rules")
        elif not all(self.pick.values()):
            scope.malformed(self.key_at("pick"), "one of these effects is empty", "give it a step")

    def phrase(self, words: "BoardingWords") -> Rich:
        options = [
            words.say("action.pick-option", number=number, steps=words.steps(steps))
            for number, steps in enumerate(self.pick.values(), 1)
        ]
        return words.say("action.pick", once=self.once, options=words.series(options))
