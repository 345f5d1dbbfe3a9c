"""Says Boarding rules: joins the clauses of their tests, steps and continuous effects."""

from collections.abc import Sequence
from copy import copy
from itertools import pairwise
from typing import Literal

from deckwright.boarding.vocabulary.actions import EACH
from deckwright.boarding.vocabulary.amounts import Bonus
from deckwright.boarding.vocabulary.attacks import AttackIs
from deckwright.boarding.vocabulary.conditions import Controls
from deckwright.boarding.vocabulary.filters import Filter
from deckwright.boarding.vocabulary.names import Within
from deckwright.boarding.vocabulary.needs import OfSide, needed
from deckwright.boarding.vocabulary.setting import Setting, subject_name
from deckwright.boarding.vocabulary.subjects import Subjects
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.boarding.vocabulary.touches import ChangesAttacks, Secures, own_touches
from deckwright.boarding.vocabulary.trigger_wording import TriggerWords
from deckwright.boarding.vocabulary.units import LeaderAbilities, Units
from deckwright.core.context import Context
from deckwright.core.located import Span
from deckwright.core.model import walk
from deckwright.core.rich import Rich, plain
from deckwright.core.rules.rule import Branch, Either, Rule, Steps
from deckwright.core.rules.terms import Action, Condition, Modifier, Name, Selector
from deckwright.core.rules.touches import Touch
from deckwright.core.rules.wording import Wording
from deckwright.core.words import Noun, Words

_DONE_TO_EACH = ("shock_test", "mortal_wounds", "open", "close", "remove", "rally", "destroy")
_UNTIL_FIRST = ("give", "grant", "each_time")  # steps whose words start with how long they last
Tables = dict[Span, list[tuple[Rich, Rich]]]  # the rows of each, by where it is written
_SHORT = 72  # characters, of a clause that can be joined to another by "and"


def ability_text(rule: Rule, words: Words, context: Context | None = None) -> Rich:
    """An ability of a datasheet, in whole sentences."""
    speaker = BoardingWords(words, None, context, holder="unit")
    speaker.call("unit", speaker.as_noun(speaker.say("name.this-unit"), speaker.noun("unit")))
    return speaker.rule(rule).whole


class BoardingWords(Subjects):
    """The words of one rule. An `optional` rule is one that a player chooses to use."""

    def __init__(
        self,
        words: Words,
        setting: Setting | None,
        context: Context | None,
        *,
        holder: str | None = None,
        optional: bool = False,
    ) -> None:
        super().__init__(words, setting, context, holder)
        self._trigger = TriggerWords(self, optional=optional)
        self._top: Sequence[Action] = ()  # steps that no test governs
        self.has_many_units = False  # so "that unit" would not do
        self.attempt = "any"  # the event that `cancel` stops
        self.tables: Tables | None = None  # filled in, where tables can be printed
        self.first_targets: list[Noun] = []

    def holder_named(self, to: Name | Selector | None, models: str | None) -> str | None:
        """A name by which to speak of whoever a step gives effects to."""
        if isinstance(to, Selector):
            self.call(EACH, self.introduced(to, "each"))
            self._any[EACH] = self.whom(to)
        elif models:
            self._any.pop(EACH, None)
            self.call(
                EACH, self.words.form(self.noun("model").counted(1 + (models == "some")), "that")
            )
        else:
            return to
        return EACH

    def whom(self, whom: Name | Selector, count: int = 1) -> Noun:
        """A name's thing; or "an enemy unit", or "enemy units", for a selector."""
        if not isinstance(whom, Filter):
            return self.described(whom) if isinstance(whom, Selector) else self.named(whom)
        with self.affirming():
            is_one = isinstance(whom, Units) and whom.closest_to
            return self.words.form(whom.described(self, 1 if is_one else count), "a")

    def closest(self, whom: Name | Selector) -> Noun:
        if not isinstance(whom, Selector):
            return self.named(whom)
        it = self.described(whom)
        return self.as_noun(self.say("name.closest", it=it), it)

    def within(self, within: Within) -> Rich:
        near = self.say("place.within", inches=within.inches, of=self.whom(within.of))
        return self.say("place.straight", near=near) if within.straight else near

    def plus(self, bonuses: Sequence[Bonus]) -> Rich:
        """Such as "subtracting 1 from the result"."""
        changes = [
            self.say("plus", better=one.by >= 0, size=abs(one.by), test=self._bonus_tests(one))
            for one in bonuses
        ]
        return self.words.listed(changes)

    def _bonus_tests(self, bonus: Bonus) -> Rich:
        """A test of an attack is about the one that the sentence has brought up."""
        match bonus.if_:
            case [AttackIs(attack="ranged" | "melee", from_=(), target_in=()) as test]:
                return self.all_of([self.say("attack.sort", sort=test.attack), *test.details(self)])
        return self.tests(bonus.if_)

    def test(
        self,
        test: Rich,
        plus: Sequence[Bonus],
        *,
        once: bool = False,
        passed: Sequence[Action] = (),
        failed: Sequence[Action] = (),
    ) -> Rich:
        """A test that a unit takes, with all that comes of it."""
        outcomes = [
            self.say(f"action.test-{key}", steps=self.steps(steps))
            for key, steps in (("passed", passed), ("failed", failed))
            if steps
        ]
        then = self.series(outcomes) if outcomes else None
        return self.say("action.test", test=test, plus=self.plus(plus), once=once, then=then)

    def later(self, rule: Rule, of: Name | None, *, once: bool, moment: Rich = ()) -> Rich:
        """A rule that a step starts, as a clause. A `moment` is said in place of its timings."""
        inner = copy(self)
        inner._nouns, inner.types = dict(self._nouns), dict(self.types)
        trigger = TriggerWords(inner, optional=False, this=of or "unit")
        if not moment:
            rule = trigger.folded(rule)
            moment = trigger.said(rule.when, once=once)
        return self.say("rule.when", when=moment, clause=inner._outcome(rule, [], ""))

    def continuous(self, effects: Sequence[Modifier], tests: Sequence[Condition]) -> Rich:
        if clause := self._of_each_attack(effects, tests):
            return clause
        clause = self._effects(effects)
        if not (clause and tests):
            return clause
        return self.say(
            "rule.each-attack" if self._attack else "rule.while",
            test=self.tests(tests),
            apply=clause,
        )

    def _effects(self, effects: Sequence[Modifier]) -> Rich:
        """Two short ones share a subject and an "and". Others each have their own."""
        clauses = [effect.phrase(self) for effect in effects]
        are_long = any("," in plain(one) or len(plain(one)) > _SHORT for one in clauses)
        if len(clauses) < 2 or (len(clauses) == 2 and not are_long):
            return self.words.listed(clauses)
        self._says_each_subject = True
        clauses = [effect.phrase(self) for effect in effects]
        self._says_each_subject = False
        return self.series(clauses)

    def _of_each_attack(self, effects: Sequence[Modifier], tests: Sequence[Condition]) -> Rich:
        """As "each time an attack targets your unit, if ..., that attack has ...", if it can be."""
        attack = next((test for test in tests if isinstance(test, AttackIs)), None)
        changes = own_touches(effects, Touch)
        ways = {not isinstance(one, ChangesAttacks) or one.against for one in changes}
        if not (attack and self._holder and len(ways) == 1) or attack.from_ or attack.target_in:
            return ()
        others = [test for test in tests if test is not attack]
        test = self.all_of([*attack.details(self), *([self.tests(others)] if others else [])])
        against = ways.pop()
        who = self.any_subject
        if self.types[self._holder] == "side" or self._holder in self._any:
            self.call(EACH, self.words.form(self.noun("unit"), "that"))
            self._any.pop(EACH, None)
            self._holder = EACH
        self._is_that_attack = True
        clause = self._effects(effects)
        self._is_that_attack = False
        return self.say(
            "rule.of-each-attack",
            against=against,
            who=who,
            sort=attack.attack,
            test=test,
            apply=clause,
        )

    def rule(self, rule: Rule) -> Wording:
        units = [one for one in walk(rule, Selector) if one.type == "unit"]
        is_about_a_unit = any(MOMENTS[timing].is_about_a_unit for timing in rule.when)
        has_own = self._holder in ("unit", "bearer")
        has_enemy = any(need.whose == "enemy" for one in units for need in needed(one, OfSide))
        self.has_many_units = (is_about_a_unit or has_enemy) and len(
            units
        ) + is_about_a_unit + has_own > 1
        rule = self._trigger.folded(rule)
        if rule.if_ and len(rule.do) == 1 and isinstance(rule.if_[-1], Controls):
            self._antecedent = rule.if_[-1].control
        self._top = () if rule.if_ or rule.for_each else rule.do
        return super().rule(rule)

    def tests(self, conditions: Sequence[Condition]) -> Rich:
        """A choice among other tests comes last, and starts with "either"."""
        conditions = sorted(conditions, key=lambda test: isinstance(test, Either))
        return self.all_of(
            [
                self._either(test)
                if isinstance(test, Either) and len(conditions) > 1
                else test.phrase(self)
                for test in conditions
            ]
        )

    def _either(self, test: Either) -> Rich:
        whole, *others = (inner.phrase(self) for inner in test.either)
        for other in others:
            whole = self.say("rule.or-else", first=whole, second=other)
        return self.say("rule.either", clause=whole)

    def steps(self, actions: Sequence[Action]) -> Rich:
        """What follows a lasting effect does not wait for its end."""
        clause = actions[0].phrase(self) if actions else ()
        for before, action in pairwise(actions):
            key = "rule.then"
            if _is_compound(before):
                key = "rule.then-after-branch" if actions is self._top else "rule.then-regardless"
            elif _lasts(action):
                key = "rule.also"
            elif _lasts(before):
                key = "rule.meanwhile"
            clause = self.say(key, first=clause, second=action.phrase(self))
        return clause

    def branch(self, branch: Branch, key: str = "rule.nested-choose", **arguments: object) -> Rich:
        """Its names mean nothing after it. `key` is the phrase that says its picks."""
        nouns = dict(self._nouns)
        chosen, each = self.bind(branch)
        clause = self._outcome(branch, each, "rule.nested-if-otherwise")
        if chosen:
            starts_with_until = any(step.verb() in _UNTIL_FIRST for step in branch.do[:1])
            is_set_off = bool(branch.if_) or starts_with_until
            things = self.picks(chosen)
            clause = self.say(key, things=things, clause=clause, comma=is_set_off, **arguments)
        self._nouns = nouns
        return clause

    def _outcome(self, steps: Steps, each: list[Noun], two_ways: str) -> Rich:
        """As "each enemy unit within 3″ must take a test", where that says it all."""
        name = _only_recipient(steps)
        if name is None:
            return super()._outcome(steps, each, two_ways)
        called, self._nouns[name] = self._nouns[name], each[0]
        clause = self.steps(steps.do)
        self._nouns[name] = called
        return clause

    def lasting(self, rule: Rule, each: list[Noun]) -> Rich:
        name = subject_name(rule)
        tests = rule.while_
        is_of_attacks = any(
            isinstance(test, AttackIs) and not (test.from_ or test.target_in) for test in tests
        )
        is_said_once = not tests or (is_of_attacks and name not in set(walk(tests, Name)))
        if name and len(each) == len(rule.apply) == 1 and is_said_once:
            # "Each unit in region L has ..." reads better than "for each unit: that unit has ...".
            self.call(name, each[0])
            self._any[name] = self.whom(next(iter(rule.for_each.values())))
            each = []
        with self.about(name or self._holder, rule.while_):
            clause = self.continuous(rule.apply, rule.while_)
        return self.say("rule.for-each", things=each, clause=clause) if clause and each else clause

    def moments(self, timings: Sequence[str]) -> Rich:
        return self._trigger.said(timings)

    def introduced(self, selector: Selector, form: Literal["one", "each"]) -> Noun:
        if isinstance(selector, Filter):
            return selector.introduced(self, form)
        if isinstance(selector, LeaderAbilities):
            text = self.say("selector.leader-abilities", form=form, of=selector.leader_ability_of)
            return self.as_noun(text, self.noun("ability"))
        return super().introduced(selector, form)

    def picks(self, chosen: Sequence[Noun]) -> Rich:
        """Long ones are kept apart, since each may have an "and" of its own."""
        if all(len(plain(noun.text)) <= _SHORT // 2 for noun in chosen[:-1]):
            return super().picks(chosen)
        whole = chosen[0].text
        for noun in chosen[1:]:
            whole = self.say("rule.then", first=whole, second=noun)
        return whole

    def targets(self, chosen: Sequence[Noun]) -> Rich:
        texts = [noun.text for noun in (*self.first_targets, *chosen)]
        return self.series(texts) if texts else ()

    def bind(self, steps: Steps) -> tuple[list[Noun], list[Noun]]:
        for name, selector in (*steps.choose.items(), *steps.for_each.items()):
            self.types[name] = selector.type
        selectors = (*steps.choose.values(), *steps.for_each.values())
        sides = {need.whose for selector in selectors for need in needed(selector, OfSide)}
        self.has_many_units |= {"friendly", "enemy"} <= sides
        earlier = dict(self._nouns)
        chosen, each = super().bind(steps)
        # Once a second has been brought up, a reader would take "that unit" for the second.
        for noun in (selector.noun(self) for selector in selectors):
            for old, called in earlier.items():
                is_alike = plain(called.text) == plain(self.words.form(noun, "that").text)
                if is_alike and old not in (*steps.choose, *steps.for_each):
                    self._nouns[old] = self.words.form(noun, "first")
        picks, said = list(steps.choose.values()), []
        for selector, noun in zip(picks, chosen, strict=True):
            twins = [one for one in picks if selector.is_twin_of(one)]
            if len(twins) < 2 or not isinstance(selector, Filter):
                said.append(noun)
            elif selector is twins[0]:
                things = selector.described(self, len(twins))
                said.append(self.as_noun(self.say("several", n=len(twins), it=things), things))
        return said, each


def _only_recipient(steps: Steps) -> str | None:
    """The name of a loop that only does one thing to each of its things."""
    if len(steps.for_each) != 1 or len(steps.do) != 1 or steps.if_ or _is_compound(steps.do[0]):
        return None
    (name,), (step,) = steps.for_each, steps.do
    is_direct = step.verb() in _DONE_TO_EACH and list(map(str, walk(step, Name))) == [name]
    return name if is_direct and steps.for_each[name].type != "region" else None


def _is_compound(step: Action) -> bool:
    """Whether it ends on steps of its own, to which what follows might seem to belong."""
    return any(inner is not step for inner in walk(step, Action))


def _lasts(step: Action) -> bool:
    until = getattr(step, "until", None)
    return "until" in step.model_fields_set if until else any(own_touches([step], Secures))
