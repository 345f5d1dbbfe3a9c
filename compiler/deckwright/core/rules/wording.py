"""Says a rule in words, from the same data that the engine runs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from deckwright.core.rich import Rich, Run, capitalised, joined, plain
from deckwright.core.rules.rule import Branch, Either, Rule, Steps
from deckwright.core.rules.terms import Action, Condition, Name, Selector, Term
from deckwright.core.words import Noun, Words


@dataclass(frozen=True)
class Wording:
    """A rule in whole sentences, cut three ways. A part that the rule lacks is empty."""

    whole: Rich
    # For a card with When, Target and Effect.
    when: Rich = ()
    target: Rich = ()
    effect: Rich = ()
    # For a card that lays the effect out.
    for_each: Rich = ()
    test: Rich = ()
    do: Rich = ()
    otherwise: Rich = ()
    # The test and the steps as a bare clause, for a sentence of the game's own.
    outcome: Rich = ()


class RuleWords:
    """`Words` for one rule of one game: it knows what each bound name is called.

    `say("action.move")` is the phrase `GAME.action.move`, or the common `action.move` where the
    game has none. A condition's phrase is also given `negated`.
    """

    def __init__(
        self, words: Words, game: str, nouns: Mapping[str, Noun] | None = None, setting: Any = None
    ) -> None:
        self.words = words
        self.game = game
        self.setting = setting  # the game's own, such as the mission that the rule belongs to
        self.negated = False
        self._nouns = dict(nouns or {})

    def say(self, key: str, /, **arguments: object) -> Rich:
        """As `Words.say`; arguments may also be names, terms, and tuples of those."""
        own = f"{self.game}.{key}"
        given = {name: self._argument(value) for name, value in arguments.items()}
        given.setdefault("negated", self.negated)
        return self.words.say(
            own if self.words.knows(own) or not self.words.knows(key) else key, **given
        )

    def noun(self, key: str) -> Noun:
        return self.words.noun(f"{self.game}.{key}")

    def named(self, name: str) -> Noun:
        """What a name is called in a sentence: "that unit"."""
        return self._nouns.get(name) or self.noun(f"name.{name}")

    def described(self, selector: Selector) -> Noun:
        """A selector's noun phrase, which agrees as its noun does."""
        negated, self.negated = self.negated, False
        phrase = selector.phrase(self)
        self.negated = negated
        return replace(selector.noun(self), text=phrase, plural=phrase)

    def moments(self, timings: Sequence[str]) -> Rich:
        """When a rule triggers, as a clause."""
        return self.words.listed([self.say(f"when.{timing}") for timing in timings], "or")

    def introduced(self, selector: Selector, form: Literal["one", "each"]) -> Noun:
        """A selector as it is first met: "one enemy unit"."""
        return self.words.form(self.described(selector), form)

    def picks(self, chosen: Sequence[Noun]) -> Rich:
        """What follows "select"."""
        return self.words.listed(chosen)

    def targets(self, chosen: Sequence[Noun]) -> Rich:
        """What a card lists as its Target."""
        return self.words.listed(chosen)

    def tests(self, conditions: Sequence[Condition]) -> Rich:
        """Tests that must all hold, to follow "if" or "while"."""
        clauses = [condition.phrase(self) for condition in conditions]
        if len(conditions) > 1:
            # Without brackets, "A and B or C" can be read two ways.
            clauses = [
                self.say("rule.grouped", clause=clause) if isinstance(test, Either) else clause
                for test, clause in zip(conditions, clauses, strict=True)
            ]
        return self._clauses(clauses, "and")

    def negation(self, condition: Condition) -> Rich:
        """A condition's phrase is said with `negated` true, and must then say the opposite."""
        if isinstance(condition, Either):
            return self.words.listed([self.negation(inner) for inner in condition.either])
        self.negated = not self.negated
        phrase = condition.phrase(self)
        self.negated = not self.negated
        return phrase

    def steps(self, actions: Sequence[Action]) -> Rich:
        """Steps as one clause: "move 2 areas, then attack"."""
        phrases = [action.phrase(self) for action in actions]
        clause = phrases[0] if phrases else ()
        for number, phrase in enumerate(phrases[1:]):
            key = "rule.then-after-branch" if isinstance(actions[number], Branch) else "rule.then"
            clause = self.say(key, first=clause, second=phrase)
        return clause

    def branch(self, branch: Branch) -> Rich:
        chosen, each = self.bind(branch)
        clause = self._outcome(branch, each, "rule.nested-if-otherwise")
        return (
            self.say("rule.nested-choose", things=self.picks(chosen), clause=clause)
            if chosen
            else clause
        )

    def rule(self, rule: Rule) -> Wording:
        """The author's own `text`, if there is one, stands for the effect."""
        own_words = self.words.text(rule.text)
        moments = self.moments(rule.when)
        if self.has_heading(own_words, "when") or _repeats(own_words, moments):
            moments = ()
        if not rule.has_data and not rule.choose:
            whole = joined([self.sentence(moments), own_words])
            return Wording(whole, when=self.sentence(moments), effect=own_words)
        chosen, each = self.bind(rule)
        outcome = (
            self._outcome(rule, each, "rule.if-otherwise") if rule.do or rule.otherwise else ()
        )
        lasting = self.sentence(self.lasting(rule, each))
        clauses = [self.say("rule.choose", things=self.picks(chosen))] if chosen else []
        clauses += [outcome] if outcome else []
        if moments and clauses:
            clauses[0] = self.say("rule.when", when=moments, clause=clauses[0])
        return Wording(
            whole=own_words or joined([*map(self.sentence, clauses), lasting]),
            when=self.sentence(moments),
            target=()
            if self.has_heading(own_words, "target")
            else self.sentence(self.targets(chosen)),
            effect=own_words or joined([self.sentence(outcome), lasting]),
            for_each=capitalised(self.say("rule.each", things=each)) if each else (),
            test=capitalised(self.words.listed([test.phrase(self) for test in rule.if_])),
            do=self.sentence(self.steps(rule.do)),
            otherwise=self.sentence(self.steps(rule.otherwise)),
            outcome=outcome,
        )

    def has_heading(self, own_words: Rich, section: str) -> bool:
        """Whether an author's text has its own "WHEN:" or "TARGET:", which is not said twice."""
        key = f"{self.game}.card.{section}"
        if not (own_words and self.words.knows(key)):
            return False
        headings = "|".join(map(re.escape, (section, plain(self.words.say(key)))))
        return bool(re.search(rf"(?i)(^|[.\n]\s*)({headings})\s*:", plain(own_words)))

    def sentence(self, clause: Rich) -> Rich:
        return capitalised(self.say("rule.sentence", clause=clause)) if clause else ()

    def bind(self, steps: Steps) -> tuple[list[Noun], list[Noun]]:
        """Names what the steps pick. Two things with one noun are the first and the second."""
        selectors = {**steps.choose, **steps.for_each}
        chosen, each = [], []
        nouns = {name: selector.noun(self) for name, selector in selectors.items()}
        for name, selector in selectors.items():
            if name in steps.choose:
                chosen.append(self.introduced(selector, "one"))
            else:
                each.append(self.introduced(selector, "each"))
            noun = nouns[name]
            alike = [other for other in nouns if plain(nouns[other].text) == plain(noun.text)]
            taken = {plain(other.text) for key, other in self._nouns.items() if key != name}
            called = self.words.form(noun, "that")
            if len(alike) > 1:
                called = self.words.form(noun, _ORDINALS[min(alike.index(name), 3)])
            elif plain(called.text) in taken:
                called = self.words.form(noun, "other")
            self._nouns[name] = called
        return chosen, each

    def _outcome(self, steps: Steps, each: list[Noun], two_ways: str) -> Rich:
        do, otherwise = self.steps(steps.do), self.steps(steps.otherwise)
        if not steps.if_:
            clause = do
        elif do and otherwise:
            clause = self.say(two_ways, test=self.tests(steps.if_), do=do, otherwise=otherwise)
        elif do:
            clause = self.say("rule.if", test=self.tests(steps.if_), do=do)
        else:
            failed = self._clauses([self.negation(test) for test in steps.if_], "or")
            clause = self.say("rule.if", test=failed, do=otherwise)
        return self.say("rule.for-each", things=each, clause=clause) if each else clause

    def lasting(self, rule: Rule, each: list[Noun]) -> Rich:
        """A rule's `while` and `apply`, as a clause."""
        clause = self.words.listed([modifier.phrase(self) for modifier in rule.apply])
        if clause and rule.while_:
            clause = self.say("rule.while", test=self.tests(rule.while_), apply=clause)
        return self.say("rule.for-each", things=each, clause=clause) if clause and each else clause

    def _clauses(self, clauses: list[Rich], style: Literal["and", "or"]) -> Rich:
        whole = clauses[0] if clauses else ()
        for clause in clauses[1:]:
            whole = self.say(f"rule.{style}-test", first=whole, second=clause)
        return whole

    def _argument(self, value: object) -> object:
        if isinstance(value, Name):
            return self.named(value)
        if isinstance(value, Selector):
            return self.described(value)
        if isinstance(value, Term):
            return value.phrase(self)
        if isinstance(value, list | tuple) and not (value and isinstance(value[0], Run)):
            return [self._argument(item) for item in value]
        return value


def _repeats(own_words: Rich, moments: Rich) -> bool:
    """Whether an author's text starts with the very words of its timing."""
    said, moment = (plain(text).casefold().replace("'", "’") for text in (own_words, moments))
    return bool(moment) and said.startswith(moment)


_ORDINALS = ("first", "second", "third", "last")
