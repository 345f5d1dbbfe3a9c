"""Says Boarding rules: their timings, and whom their continuous effects are about."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Literal

from deckwright.boarding.documents.ranges import Range
from deckwright.boarding.vocabulary.conditions import Controls
from deckwright.boarding.vocabulary.filters import Filter
from deckwright.boarding.vocabulary.needs import AnAttack, OfSide, needed, rounds_meant
from deckwright.boarding.vocabulary.nouns import Nouns
from deckwright.boarding.vocabulary.setting import Setting, subject_name
from deckwright.boarding.vocabulary.timings import MOMENTS, Moment
from deckwright.boarding.vocabulary.units import LeaderAbilities
from deckwright.core.context import Context
from deckwright.core.rich import Rich, plain
from deckwright.core.rules.rule import Rule, Steps
from deckwright.core.rules.terms import Condition, Modifier, Selector
from deckwright.core.rules.wording import Wording
from deckwright.core.words import Noun, Words

_OF_A_UNIT = ("advance", "charge")  # rolls that even a bearer makes with its whole unit


def ability_text(rule: Rule, words: Words, context: Context | None = None) -> Rich:
    """An ability of a datasheet, in whole sentences."""
    speaker = BoardingWords(words, None, context, holder="unit")
    speaker.call("unit", speaker.as_noun(speaker.say("name.this-unit"), speaker.noun("unit")))
    return speaker.rule(rule).whole


class BoardingWords(Nouns):
    """The words of one rule.

    `holder` is the name of whoever has it: a unit, `bearer`, a side, or None for everyone. An
    `optional` rule is one that a player chooses to use.
    """

    def __init__(
        self,
        words: Words,
        setting: Setting | None,
        context: Context | None,
        *,
        holder: str | None = None,
        optional: bool = False,
    ) -> None:
        super().__init__(words, setting, context)
        self._holder = holder
        self._optional = optional
        self._attack: str | None = None  # the sort of attack that `while` is about
        self._last_subject = ""
        self._antecedent: Sequence[str] = ()
        self._rounds: Sequence[Range] = ()  # those to which the rule's moment is limited
        self.picks_from_both_sides = False
        self.first_targets: list[Noun] = []

    @contextmanager
    def affirming(self) -> Iterator[None]:
        """For the words inside a test, which its negation does not reach."""
        negated, self.negated = self.negated, False
        yield
        self.negated = negated

    @contextmanager
    def about(self, holder: str | None, tests: Sequence[Condition]) -> Iterator[None]:
        before = self._holder, self._attack
        self._holder, self._last_subject = holder, ""
        self._attack = next((need.sort for test in tests for need in needed(test, AnAttack)), None)
        yield
        self._holder, self._attack = before

    @property
    def holder(self) -> Noun | None:
        return self.subject_unit if self._holder else None

    @property
    def subject(self) -> Noun:
        """Whom continuous effects are about."""
        if self._holder and self.types[self._holder] != "side":
            return self.named(self._holder)
        if self._attack and not self._holder:
            return self.as_noun(self.say("name.its-target"), self.noun("unit"))
        units = self.noun("unit").counted(2)
        whose = self.side(self._holder) if self._holder else {"side": None, "who": None}
        return self.as_noun(self.say("name.units-of", **whose), units)

    @property
    def subject_unit(self) -> Noun:
        return self.named("unit") if self._holder == "bearer" else self.subject

    def subject_of(self, stat: str) -> Noun:
        return self.subject_unit if stat in _OF_A_UNIT else self.subject

    def attacks(self, attacks: str, *, against: bool = False, noted_weapon: bool = False) -> Noun:
        """The attacks that an effect changes."""
        attack = self.noun("attack")
        if self._attack and not self._holder and attacks in ("any", self._attack):
            return self.words.form(attack, "that")
        some = self.say("name.attacks", sort=attacks, those=bool(self._attack))
        if noted_weapon:
            text = self.say("name.attacks-with-weapon", sort=attacks, who=self.subject)
        elif self._holder:
            key = "name.attacks-against" if against else "name.attacks-by"
            text = self.say(key, attacks=some, who=self.subject_unit if against else self.subject)
        else:
            text = some
        return self.as_noun(text, attack.counted(2))

    def effect(self, key: str, it: Noun, **arguments: object) -> Rich:
        """A modifier's phrase that starts with its subject, which is not said twice running."""
        subject = plain(it.text)
        if subject == self._last_subject:
            first, *rest = self.say(f"modifier.{key}", it=self.as_noun((), it), **arguments)
            return (replace(first, text=first.text.lstrip()), *rest)
        self._last_subject = subject
        return self.say(f"modifier.{key}", it=it, **arguments)

    def as_subject(self, names: Sequence[str]) -> Noun:
        """The subject of a step: "it", if the test before has just ended on that thing."""
        it, antecedent = self.things(names), self._antecedent
        self._antecedent = ()
        return (
            self.as_noun(self.say("name.pronoun", it=it), it) if tuple(names) == antecedent else it
        )

    def continuous(self, effects: Sequence[Modifier], tests: Sequence[Condition]) -> Rich:
        clauses = [effect.phrase(self) for effect in effects]
        are_long = any("," in plain(clause) for clause in clauses)
        clause = self.series(clauses) if are_long else self.words.listed(clauses)
        if not (clause and tests):
            return clause
        return self.say(
            "rule.each-attack" if self._attack else "rule.while",
            test=self.tests(tests),
            apply=clause,
        )

    def rule(self, rule: Rule) -> Wording:
        """A test of the round is said with the moment: "at the start of battle round 3"."""
        rounds = [test for test in rule.if_ if rounds_meant(test)]
        if len(rounds) == 1 and rule.when and not rule.otherwise:
            self._rounds = rounds_meant(rounds[0])
            rule = rule.model_copy(update={"if_": tuple(t for t in rule.if_ if t is not rounds[0])})
        if rule.if_ and len(rule.do) == 1 and isinstance(rule.if_[-1], Controls):
            self._antecedent = rule.if_[-1].control
        return super().rule(rule)

    def lasting(self, rule: Rule, each: list[Noun]) -> Rich:
        name = subject_name(rule)
        if name and len(each) == len(rule.apply) == 1 and not rule.while_:
            # "Each unit in region L has ..." reads better than "for each unit: that unit has ...".
            self.call(name, each[0])
            each = []
        with self.about(name or self._holder, rule.while_):
            clause = self.continuous(rule.apply, rule.while_)
        return self.say("rule.for-each", things=each, clause=clause) if clause and each else clause

    def moments(self, timings: Sequence[str]) -> Rich:
        """What one owner's units do is said in one clause. Names that unit, too."""
        moments = [MOMENTS[timing] for timing in dict.fromkeys(timings)]
        deeds = [moment for moment in moments if moment.is_about_a_unit]
        clauses = [self._moment(moment) for moment in moments if not moment.is_about_a_unit]
        owners = list(dict.fromkeys(moment.whose for moment in deeds))
        clauses += [self._deeds([one for one in deeds if one.whose == whose]) for whose in owners]
        if deeds and "unit" not in self._nouns:
            text = self.say("name.that-unit", whose=owners[0] if len(owners) == 1 else "any")
            self.call("unit", self.as_noun(text, self.noun("unit")))
        moment = self.words.listed(clauses, "or")
        if not self._rounds:
            return moment
        edge, _, period = timings[0].partition("-of-")
        if len(timings) == 1 and period == "round":
            return self.say("when.edge-of-rounds", edge=edge, rounds=self.rounds(self._rounds))
        return self.say("when.in-rounds", rounds=self.rounds(self._rounds), moment=moment)

    def introduced(self, selector: Selector, form: Literal["one", "each"]) -> Noun:
        if isinstance(selector, Filter):
            return selector.introduced(self, form)
        if isinstance(selector, LeaderAbilities):
            text = self.say("selector.leader-abilities", form=form, of=selector.leader_ability_of)
            return self.as_noun(text, self.noun("ability"))
        return super().introduced(selector, form)

    def targets(self, chosen: Sequence[Noun]) -> Rich:
        texts = [noun.text for noun in (*self.first_targets, *chosen)]
        return self.series(texts) if texts else ()

    def bind(self, steps: Steps) -> tuple[list[Noun], list[Noun]]:
        for name, selector in (*steps.choose.items(), *steps.for_each.items()):
            self.types[name] = selector.type
        selectors = (*steps.choose.values(), *steps.for_each.values())
        sides = {need.whose for selector in selectors for need in needed(selector, OfSide)}
        self.picks_from_both_sides = {"friendly", "enemy"} <= sides
        return super().bind(steps)

    def _moment(self, moment: Moment) -> Rich:
        edge, _, period = moment.event.rpartition("-of-")
        if moment.event in ("any-phase", "roll"):
            return self.say(f"when.{moment.event}", optional=self._optional)
        if period == "any-phase":
            span = self.say("period.any-phase", optional=self._optional)
            return self.say("when.period", edge=edge, period=span)
        phase = self.say(f"phase.{moment.phases[0]}") if moment.phases else None
        whose = "the" if moment.whose == "any" and self._optional else moment.whose
        span = self.say(f"period.{'phase' if phase else period}", phase=phase, whose=whose)
        return self.say("when.period", edge=edge or None, period=span)

    def _deeds(self, moments: Sequence[Moment]) -> Rich:
        deeds = [self.say(f"event.{moment.event}") for moment in moments]
        clause = self.say("when.unit", whose=moments[0].whose, deeds=deeds, optional=self._optional)
        phases = {phase for moment in moments for phase in moment.phases}
        if not self._optional or len(phases) > 1:
            return clause
        during = self._moment(Moment("phase", moments[0].turn, moments[0].phases))
        return self.say("when.during", during=during, clause=clause)
