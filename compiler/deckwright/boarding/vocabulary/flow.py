"""Steps that hold other steps: options, outcomes of a roll or a test, and what comes later."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from deckwright.boarding.documents.cards import Period, Until
from deckwright.boarding.documents.ranges import Range
from deckwright.boarding.vocabulary.amounts import Plus, plus_of
from deckwright.boarding.vocabulary.filters import Filter
from deckwright.boarding.vocabulary.lookup import unit_named, victims_named
from deckwright.boarding.vocabulary.names import Always, UnitName, Victims
from deckwright.boarding.vocabulary.needs import Need, Player, WithNeeds
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.boarding.vocabulary.touches import Cancels, Shocks
from deckwright.boarding.vocabulary.world import BoardingWorld
from deckwright.core.diagnostics import suggest
from deckwright.core.model import walk
from deckwright.core.rich import Rich
from deckwright.core.rules import codes
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.rule import Branch, Rule, Steps, TimingName
from deckwright.core.rules.terms import Action, AnyAction, AnyCondition, Bound
from deckwright.core.rules.touches import Touch

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords


Then = Annotated[tuple[AnyAction, ...], Field(max_length=20)]


def _take(steps: Sequence[Action], world: BoardingWorld, bound: Bound) -> None:
    for step in steps:
        step.run(world, bound)


class Compound(WithNeeds, Action):
    """A step whose words end with those of other steps."""

    def touches(self) -> Iterable[Touch]:
        return ()

    def needs(self) -> Iterable[Need]:
        return ()


class May(Compound):
    """The player decides whether some steps happen. A script answers `may` with `yes` or `no`."""

    may: Then = Field(min_length=1, description="The steps.")
    once_a: Period | None = Field(
        default=None, description="How often. All the rules of one card count together."
    )

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        is_spent = self.once_a and world.was_used(self.once_a, bound)
        if not is_spent and self._has_a_target(world, bound) and world.is_wanted(bound):
            if self.once_a:
                world.note_use(bound)
            _take(self.may, world, bound)

    def _has_a_target(self, world: BoardingWorld, bound: Bound) -> bool:
        """A player is not asked about a lone step that has nothing to pick."""
        step = self.may[0]
        picks = step.choose.values() if isinstance(step, Steps) and len(self.may) == 1 else ()
        first = next(iter(picks), None)
        return not isinstance(first, Filter) or bool(first.candidates(world, bound))

    def needs(self) -> Iterable[Need]:
        yield Player()

    def scope_of(self, field: str, scope: Scope) -> Scope:
        return replace(scope, nested=False)

    def phrase(self, words: "BoardingWords") -> Rich:
        step, *others = self.may
        if isinstance(step, Branch) and step.choose and not others:
            return words.branch(step, "action.may-choose", period=self.once_a)
        return words.say("action.may", period=self.once_a, steps=words.steps(self.may))


class FirstTime(Compound):
    """Steps that happen only the first time in a phase, a turn, a round or the battle."""

    first_time: Period = Field(description="The span.")
    do: Then = Field(min_length=1, description="The steps.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        if not world.was_used(self.first_time, bound):
            world.note_use(bound)
            _take(self.do, world, bound)

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("action.first-time", period=self.first_time, steps=words.steps(self.do))


def limited_steps(rules: object) -> list[Action]:
    """Those that happen only once in a while. On one card, they share that one use."""
    return [*(step for step in walk(rules, May) if step.once_a), *walk(rules, FirstTime)]


class RollOutcomes(Compound):
    """One roll, with steps for each of several results."""

    roll: dict[Range, Then] = Field(
        min_length=1, max_length=12, description="Results and their steps: `{2-4: ..., 5+: ...}`."
    )
    dice: int = Field(default=1, ge=1, le=10, description="How many D6 are rolled.")
    plus: Plus = ()

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        total = max(1, world.roll_test(self.dice) + plus_of(self.plus, world, bound))
        _take(
            next((steps for face, steps in self.roll.items() if face.has(total)), ()), world, bound
        )

    def check(self, scope: Scope) -> None:
        least = self.dice + sum(bonus.by for bonus in self.plus if bonus.by < 0)
        most = 6 * self.dice + sum(bonus.by for bonus in self.plus if bonus.by > 0)
        left = set(range(max(1, least), most + 1))
        for face, steps in self.roll.items():
            totals = set(filter(face.has, range(max(1, least), most + 1)))
            if not totals:
                problem = f"this roll can never give `{face}`"
                scope.malformed(face.span, problem, f"ask for {max(1, least)} to {most}")
            elif not totals <= left:
                problem = f"a result of {min(totals - left)} already has an outcome"
                scope.malformed(face.span, problem, "give each result one")
            elif not steps:
                scope.malformed(face.span, "this outcome is empty", "give it a step, or remove it")
            left -= totals

    def phrase(self, words: "BoardingWords") -> Rich:
        rows = [
            words.say("action.outcome", face=words.faces(face), steps=words.steps(steps))
            for face, steps in self.roll.items()
        ]
        plus = words.plus(self.plus)
        return words.say("action.roll", dice=self.dice, plus=plus, rows=words.series(rows))


class ShockTest(Compound):
    """Units take a Battle-shock test."""

    shock_test: tuple[Victims, ...] = Field(
        min_length=1, description="Units; or regions or states, for each unit there."
    )
    plus: Plus = ()
    once: bool = Field(
        default=False,
        description="It is the unit's only test in the phase: none is taken if it has had one, "
        "and it stands for that of the Battle-shock step.",
    )
    failed: Then = Field(default=(), description="Steps that follow each failure.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        for unit in victims_named(world, self.shock_test, bound):
            if not world.test_battle_shock(unit, plus_of(self.plus, world, bound), once=self.once):
                _take(self.failed, world, bound)

    def touches(self) -> Iterable[Touch]:
        yield Shocks(self.shock_test)

    def phrase(self, words: "BoardingWords") -> Rich:
        test = words.say("action.shock-test", it=words.victims(self.shock_test))
        return words.test(test, self.plus, once=self.once, failed=self.failed)


class LeadershipTest(Compound):
    """A unit takes a Leadership test: 2D6, at least its best Leadership."""

    leadership_test: UnitName = Field(description="The unit.")
    plus: Plus = ()
    passed: Then = Field(default=(), description="Steps that follow a pass.")
    failed: Then = Field(default=(), description="Steps that follow a failure.")

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        unit = unit_named(self.leadership_test, bound)
        if not unit.is_destroyed:
            passes = world.test_leadership(unit, plus_of(self.plus, world, bound))
            _take(self.passed if passes else self.failed, world, bound)

    def check(self, scope: Scope) -> None:
        if not (self.passed or self.failed):
            problem = "nothing comes of this test"
            scope.malformed(self.key_at("leadership_test"), problem, "add `passed` or `failed`")

    def phrase(self, words: "BoardingWords") -> Rich:
        test = words.say("action.leadership-test", it=self.leadership_test)
        return words.test(test, self.plus, passed=self.passed, failed=self.failed)


class Later(Compound):
    """Starts a triggered rule that lasts for a while. In it, names such as `that-unit` are those
    of its own timing."""

    each_time: tuple[TimingName, ...] = Field(min_length=1, description="Its timings.")
    of: UnitName | None = Field(
        default=None, description="The unit that has it, for timings such as `this-unit-moves`."
    )
    if_: tuple[AnyCondition, ...] = Field(
        default=(), alias="if", description="Tests that must all hold then."
    )
    do: Then = Field(min_length=1, description="Its steps.")
    once: bool = Field(default=False, description="It ends once its timing has come.")
    until: Until = Field(description="When it ends.")

    @property
    def rule(self) -> Rule:
        return Rule.model_construct(when=self.each_time, if_=self.if_, do=self.do)

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        unit = unit_named(self.of, bound) if self.of else None
        world.postpone(self.rule, unit, self.until, bound, once=self.once)

    def needs(self) -> Iterable[Need]:
        owners = {MOMENTS[timing].whose for timing in self.each_time if timing in MOMENTS}
        if "next" in self.until or owners & {"your", "opponents"}:
            yield Player()

    def scope_of(self, field: str, scope: Scope) -> Scope:
        timings = tuple(timing for timing in self.each_time if timing in MOMENTS)
        if field == "of" or not timings:
            return scope
        first, *others = (MOMENTS[timing].names for timing in timings)
        given = {name: first[name] for name in first if all(name in other for other in others)}
        if "unit" in scope.names:
            given.pop("unit", None)
        return replace(scope, timings=timings, names={**scope.names, **given}, nested=False)

    def check(self, scope: Scope) -> None:
        for timing in self.each_time:
            if timing not in MOMENTS:
                hint = suggest(timing, MOMENTS) or "use one such as `this-unit-moves`"
                scope.context.report(
                    codes.UNKNOWN_TIMING.at(timing.span, timing=timing, suggestion=hint)
                )
            elif MOMENTS[timing].whose == "this" and not self.of:
                problem = f"nothing says which unit `{timing}` is about"
                scope.malformed(timing.span, problem, "add `of`, with a unit")
        if inner := next(walk(self.do, Later), None):
            scope.malformed(inner.at(), "an `each_time` cannot hold another", "use two rules")

    def phrase(self, words: "BoardingWords") -> Rich:
        if next_phase := self._only_phase():
            moment = words.say("at", moment=words.moment(next_phase))
            return words.later(self.rule, self.of, once=True, moment=moment)
        clause = words.later(self.rule, self.of, once=self.once)
        return words.say("action.later", until=words.until(self.until), clause=clause)

    def _only_phase(self) -> str | None:
        """Such as `your-next-fight-phase`, if it waits for the start of that and nothing else."""
        phase = self.until.removeprefix("end-of-")
        timings = {timing.removeprefix("start-of-") for timing in self.each_time}
        is_only = timings == {phase.replace("-next-", "-")} and "-next-" in phase
        return phase if is_only and phase != self.until and phase.endswith("phase") else None


class Cancel(Action):
    """What is being tried fails, and what it cost stays spent. Write it as the bare word."""

    timings = frozenset(name for name, moment in MOMENTS.items() if moment.is_attempt)

    cancel: Always

    def run(self, world: BoardingWorld, bound: Bound) -> None:
        world.cancel()

    def touches(self) -> Iterable[Touch]:
        yield Cancels()

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("action.cancel", what=words.attempt)
