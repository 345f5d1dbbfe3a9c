"""Says when a rule triggers, and names those who take part."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckwright.boarding.documents.ranges import Range
from deckwright.boarding.vocabulary.conditions import PhaseIs
from deckwright.boarding.vocabulary.filters import Filter
from deckwright.boarding.vocabulary.needs import rounds_meant, turn_meant
from deckwright.boarding.vocabulary.timings import (
    MOMENTS,
    PARTICIPANTS,
    STEPS,
    THAT_UNIT,
    Moment,
    turn_of,
)
from deckwright.boarding.vocabulary.units import UnitIs, Units
from deckwright.core.model import walk
from deckwright.core.rich import Rich
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Condition, Name

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords

_OWNERS = {"your": "friendly", "opponents": "enemy", "any": "any"}


class TriggerWords:
    """The moment of one rule. `this` is the name of the unit that has it."""

    def __init__(self, words: "BoardingWords", *, optional: bool, this: str = "unit") -> None:
        self._words, self._optional, self._this = words, optional, this
        self._rounds: Sequence[Range] = ()  # those to which the moment is limited
        self._during: Rich = ()  # the phases to which it is
        self._doer: Filter | None = None  # the units whose deeds count

    def folded(self, rule: Rule) -> Rule:
        """Without the tests that are said with its moment: of the round, and for a deed, of the
        phase, the turn and the unit that does it."""
        if not rule.when or rule.otherwise:
            return rule
        said: list[Condition] = [test for test in rule.if_ if rounds_meant(test)]
        if len(said) == 1:
            self._rounds = rounds_meant(said[0])
        else:
            said = []
        moments = [MOMENTS[timing] for timing in rule.when]
        if all(moment.is_about_a_unit for moment in moments):
            said += self._fold_period(rule, moments)
            said += self._fold_doer(rule, moments)
        return rule.model_copy(
            update={"if_": tuple(t for t in rule.if_ if not any(t is s for s in said))}
        )

    def said(self, timings: Sequence[str], *, once: bool = False) -> Rich:
        """What one owner's units do is said in one clause. Names those who take part, too."""
        moments = [MOMENTS[timing] for timing in dict.fromkeys(timings)]
        if not self._words.has_name(self._this) and any(one.whose == "this" for one in moments):
            self._words.call(
                self._this,
                self._words.as_noun(self._words.say("name.this-unit"), self._words.noun("unit")),
            )
        deeds = [moment for moment in moments if moment.is_about_a_unit]
        clauses = [self._moment(one, once=once) for one in moments if not one.is_about_a_unit]
        owners = list(dict.fromkeys(moment.whose for moment in deeds))
        for whose in owners:
            clauses.append(self._deeds([one for one in deeds if one.whose == whose], once=once))
        self._name_participants(moments)
        moment = self._words.words.listed(clauses, "or")
        if self._during:
            moment = self._words.say("when.during", during=self._during, clause=moment)
        if not self._rounds:
            return moment
        edge, _, period = timings[0].partition("-of-")
        if len(timings) == 1 and period == "round":
            return self._words.say(
                "when.edge-of-rounds", edge=edge, rounds=self._words.rounds(self._rounds)
            )
        return self._words.say(
            "when.in-rounds", rounds=self._words.rounds(self._rounds), moment=moment
        )

    def _fold_period(self, rule: Rule, moments: Sequence[Moment]) -> list[Condition]:
        phases = next((test for test in rule.if_ if isinstance(test, PhaseIs)), None)
        turns = [test for test in rule.if_ if turn_meant(test)][:1]
        whose = turn_meant(turns[0]) if turns else None
        possible = {phase for moment in moments for phase in moment.phases}
        if phases is None and not (whose and self._optional and len(possible) == 1):
            return []
        periods = (
            Moment("phase", whose or turn_of(moments, phase), (phase,))
            for phase in dict.fromkeys(phases.phase if phases else possible)
        )
        self._during = self._words.words.listed(
            [self._moment(one, the=True) for one in periods], "or"
        )
        return [phases, *turns] if phases else turns

    def _fold_doer(self, rule: Rule, moments: Sequence[Moment]) -> list[Condition]:
        owners = {moment.whose for moment in moments}
        names = {THAT_UNIT, *(() if self._words.has_name("unit") else ("unit",))} - rule.own_names
        for test in rule.if_ if len(owners) == 1 and owners != {"this"} else ():
            if isinstance(test, UnitIs) and test.unit in names:
                others = [name for name in walk(test, Name) if name is not test.unit]
                if all(name in self._words.types and name not in PARTICIPANTS for name in others):
                    self._doer = test.as_selector(_OWNERS[moments[0].whose])
                    return [test]
        return []

    def _name_participants(self, moments: Sequence[Moment]) -> None:
        owners = {moment.whose for moment in moments if moment.is_about_a_unit}
        events = {moment.event for moment in moments}
        self._words.attempt = next(iter(events)) if len(events) == 1 else self._words.attempt
        if owners == {"this"}:
            self._words.call(THAT_UNIT, self._words.named(self._this))
        elif owners:
            whose = next(iter(owners)) if len(owners) == 1 else "any"
            key = (
                "that-friendly-unit"
                if whose == "your" and self._words.has_many_units
                else "that-unit"
            )
            if events == {"unit-destroyed"} and self._words.has_many_units:
                key = "victim"
            it = self._words.as_noun(
                self._words.say(f"name.{key}", whose=whose), self._words.noun("unit")
            )
            for name in (THAT_UNIT, *(() if self._words.has_name("unit") else ("unit",))):
                self._words.call(name, it)
        others = {moment.other for moment in moments}
        if len(others) == 1 and (name := others.pop()):
            type_ = PARTICIPANTS[name]
            self._words.call(
                name,
                self._words.as_noun(self._words.say(f"name.{name}"), self._words.noun(type_)),
                type_,
            )

    def _moment(self, moment: Moment, *, the: bool = False, once: bool = False) -> Rich:
        edge, _, period = moment.event.rpartition("-of-")
        optional = self._optional or the
        if moment.event in ("any-phase", "roll", "securing"):
            clause = self._words.say(f"when.{moment.event}", optional=optional, whose=moment.whose)
        elif period == "any-phase":
            span = self._words.say("period.any-phase", optional=optional)
            clause = self._words.say("when.period", edge=edge, period=span)
        else:
            phase = self._words.say(f"phase.{moment.phases[0]}") if moment.phases else None
            whose = "the" if moment.whose == "any" and optional else moment.whose
            span = self._words.say(
                f"period.{'phase' if phase else period}", phase=phase, whose=whose
            )
            if moment.event in STEPS:
                edge, span = "start", self._words.say(f"period.{moment.event}", phase=span)
            clause = self._words.say("when.period", edge=edge or None, period=span)
        return self._words.say("when.once", moment=clause) if once else clause

    def _deeds(self, moments: Sequence[Moment], *, once: bool) -> Rich:
        whose = moments[0].whose
        deeds = [self._words.say(f"event.{moment.event}") for moment in moments]
        if whose == "this" or self._doer or once:
            doer = self._doer or Units.model_construct(unit=_OWNERS.get(whose, "any"))
            who = self._words.named(self._this) if whose == "this" else self._words.whom(doer)
            how = "next" if once else "after" if self._optional else "each"
            clause = self._words.say("when.some-unit", who=who, deeds=deeds, how=how)
        else:
            clause = self._words.say("when.unit", whose=whose, deeds=deeds, optional=self._optional)
        phases = {phase for moment in moments for phase in moment.phases}
        if not self._optional or len(phases) > 1 or self._during:
            return clause
        during = self._moment(Moment("phase", moments[0].turn, moments[0].phases))
        return self._words.say("when.during", during=during, clause=clause)
