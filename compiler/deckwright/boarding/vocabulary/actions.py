"""Steps that a rule takes once. Those that change the battlefield are in `terrain`."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, cast

from pydantic import Field

from deckwright.boarding.documents.cards import Until
from deckwright.boarding.documents.characteristics import Dice
from deckwright.boarding.vocabulary import codes
from deckwright.boarding.vocabulary.amounts import Amount, Count, about, amount_for, amount_words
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
    SideName,
    StateName,
    ThingName,
    UnitName,
    Victims,
    WhichHolder,
)
from deckwright.boarding.vocabulary.needs import Need, Player, WithNeeds
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.boarding.vocabulary.touches import (
    ChangesFightOrder,
    ClearsState,
    Destroys,
    GainsCp,
    GivesEffects,
    Heals,
    LendsAbility,
    Rallies,
    Rerolls,
    ReturnsModels,
    SetsState,
    Wounds,
)
from deckwright.boarding.vocabulary.world import BoardingWorld
from deckwright.core.fields import Id
from deckwright.core.model import walk
from deckwright.core.rich import Rich, joined
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import (
    Action,
    AnyAction,
    AnyCondition,
    AnyModifier,
    Bound,
    Name,
    Selector,
)
from deckwright.core.rules.touches import Touch

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords

EACH = "@each"  # stands for each unit that a selector under `to` finds


def _needs_to_end(until: Until) -> Iterable[Need]:
    """Only a player has a next turn."""
    return (Player(),) if "next" in until else ()


class SetState(WithNeeds, Action):
    """Puts things in one of the `states` of the mission, the card or its detachment."""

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
        return words.say("action.set", it=it, state=words.state(self.set, it), until=until)


class ClearState(Action):
    """Takes things out of a state."""

    clear: StateName = Field(description="The state.")
    of: tuple[ThingName, ...] = Field(default=(), description="The things; else the battlefield.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        for thing in things_named(world, self.of, bound) if self.of else [None]:
            world.clear_state(thing, self.clear)

    def touches(self) -> Iterable[Touch]:
        yield ClearsState(self.clear, self.of)

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.as_subject(self.of or ["battlefield"])
        return words.say("action.clear", it=it, state=words.state(self.clear, it))


class Give(WithNeeds, Action):
    """Makes continuous effects hold for a while."""

    give: tuple[AnyModifier, ...] = Field(min_length=1, description="The effects.")
    to: WhichHolder | None = Field(
        default=None,
        description="A unit; a player, for all their units; or a selector, for whichever units it "
        "finds at the time; else every unit.",
    )
    models: Literal["one", "some"] | None = Field(
        default=None, description="Only one, or any number, of the unit's models, picked now."
    )
    while_: tuple[AnyCondition, ...] = Field(
        default=(), alias="while", description="Tests that must hold for the effects to count."
    )
    until: Until = Field(description="When they end.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        rule = Rule.model_construct(apply=self.give, while_=self.while_)
        if isinstance(self.to, Selector):
            world.hold(
                rule.model_copy(update={"for_each": {EACH: self.to}}), None, self.until, bound
            )
            return
        holder = bound.get(self.to, str(self.to)) if self.to else None
        models: frozenset[str] = frozenset()
        if self.to == "bearer":
            models = frozenset([unit_named("bearer", bound).first_model_id])
        elif self.to and self.models:
            unit = unit_named(self.to, bound)
            models = world.pick_models(unit, bound, only_one=self.models == "one")
        world.hold(rule, holder, self.until, bound, models)

    def touches(self) -> Iterable[Touch]:
        to = self.to if isinstance(self.to, Name) else None
        yield GivesEffects(self.give, self.while_, to, self.until)

    def scope_of(self, field: str, scope: Scope) -> Scope:
        return replace(scope, timings=()) if field in ("while_", "to") else scope

    def check(self, scope: Scope) -> None:
        is_a_unit = isinstance(self.to, Name) and scope.names.get(self.to) != "side"
        if self.models and (self.to == "bearer" or not is_a_unit):
            problem = "models are picked from one unit"
            scope.malformed(self.key_at("models"), problem, "name that unit under `to`")

    def needs(self) -> Iterable[Need]:
        return _needs_to_end(self.until)

    def phrase(self, words: "BoardingWords") -> Rich:
        with words.about(words.holder_named(self.to, self.models), self.while_):
            effects = words.continuous(self.give, self.while_)
        clause = words.say("action.give", effects=effects, until=words.until(self.until))
        if not self.models:
            return clause
        return words.say("action.give-models", models=self.models, unit=self.to, clause=clause)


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

    mortal_wounds: Amount = Field(
        description="How many: `1`, `D3`, or a count such as `{on: 5+, most: 3}`, a die a model."
    )
    to: tuple[Victims, ...] = Field(
        min_length=1, description="Units; or regions or states, for each unit there."
    )

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        for unit in victims_named(world, self.to, bound):
            world.deal_mortal_wounds(unit, amount_for(self.mortal_wounds, unit, world, bound))

    def touches(self) -> Iterable[Touch]:
        yield Wounds(self.to, about(self.mortal_wounds))

    def check(self, scope: Scope) -> None:
        if isinstance(self.mortal_wounds, Count):
            self.mortal_wounds.check(scope)

    def phrase(self, words: "BoardingWords") -> Rich:
        amount = amount_words(self.mortal_wounds, words)
        clause = words.say("action.mortal-wounds", it=words.victims(self.to), **amount)
        return joined([clause, cast("Rich", amount["each"] or ())])


class Heal(Action):
    """A unit's most wounded model regains lost wounds."""

    heal: Dice = Field(description="How many, at most, such as `3` or `D3`.")
    to: UnitName = Field(description="The unit.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        world.heal(unit_named(self.to, bound), world.roll_amount(self.heal))

    def touches(self) -> Iterable[Touch]:
        yield Heals(self.to, self.heal)

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("action.heal", it=self.to, **amount_words(self.heal, words))


class Destroy(Action):
    """A unit is destroyed outright, on the battlefield or in reserve."""

    destroy: UnitName = Field(description="The unit.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        world.destroy(unit_named(self.destroy, bound))

    def touches(self) -> Iterable[Touch]:
        yield Destroys(self.destroy)


class Rally(Action):
    """A unit is no longer Battle-shocked."""

    rally: UnitName = Field(description="The unit.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        world.pass_battle_shock(unit_named(self.rally, bound))

    def touches(self) -> Iterable[Touch]:
        yield Rallies(self.rally)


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
