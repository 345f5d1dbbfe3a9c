"""Who a sentence is about: the reader, the acting enemy ("it"), or a named figure."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol, cast

from deckwright.core.context import Context
from deckwright.core.fields import Ref
from deckwright.core.model import Document
from deckwright.core.rich import Rich, plain, rich
from deckwright.core.rules.rule import Branch, Rule, Steps
from deckwright.core.rules.terms import Action, Term
from deckwright.core.rules.wording import RuleWords, Wording
from deckwright.core.words import Noun, Words
from deckwright.gears.vocabulary.timings import Holder


class Naming(Protocol):
    """A term that gives a name."""

    def noun(self, voice: "Voice") -> Noun: ...


class Voice(RuleWords):
    """`RuleWords` that follows which figures are named, to tell who acts and to use pronouns."""

    def __init__(self, holder: Holder, context: Context, words: Words) -> None:
        owner = {"self": words.noun("gears.name.self")} if holder.sort == "enemy" else None
        super().__init__(words, "gears", owner, setting=holder)
        self.holder = holder
        self._context = context
        self.enemies: list[str] = []  # the names of enemies, the one that acts last
        self._unsaid: str | None = None  # the subject that goes without saying
        self._introducing: dict[str, Noun] = {}  # "each Drone", until its first mention
        self._has_explained_counts = False
        self._has_found_one = False  # a test has named a figure
        self._depth = 0  # of the steps being worded
        self.has_named_another = False  # since the acting enemy, so that "it" would be unclear
        self.is_between_stages = False  # on the back of a stage card
        # Whom modifiers affect; None for the weapon whose card this is.
        self.bearer = {"enemy": "self", "weapon": None}.get(holder.sort, "you")

    def say(self, key: str, /, **arguments: object) -> Rich:
        return super().say(key, **{"holder": self.holder.sort, **arguments})

    @property
    def actor(self) -> str:
        """The name of the enemy that takes a step by default."""
        return self.enemies[-1] if self.enemies else ""

    def until(self, moment: str) -> Rich:
        is_next = self.is_between_stages and moment == "end-of-stage"
        return self.say("until.end-of-next-stage" if is_next else f"until.{moment}")

    def rule(self, rule: Rule) -> Wording:
        given = self.holder.names(rule.when)
        if {"spawned", "killed"} & set(rule.when):
            given["self"] = "enemy"
        self.enemies = [name for name, type_ in given.items() if type_ == "enemy"]
        self.bearer = next(reversed(rule.for_each), self.bearer)
        return super().rule(rule)

    def branch(self, branch: Branch) -> Rich:
        outer = self.enemies
        if branch.for_each or branch.choose:
            self.has_named_another = False
        clause = super().branch(branch)
        self.enemies = outer
        return clause

    def bind(self, steps: Steps) -> tuple[list[Noun], list[Noun]]:
        chosen, each = super().bind(steps)
        selectors = {**steps.choose, **steps.for_each}
        named = [name for name, selector in selectors.items() if selector.type == "enemy"]
        self.enemies = self.enemies + named
        for test in steps.if_:
            self.enemies = self._name_what_it_finds(test, "that") + self.enemies
            self._has_found_one |= bool(test.gives_names())
        if self._reads_as_one_clause(steps):
            self._introducing = dict.fromkeys(steps.for_each, each[0])
            return chosen, []
        return chosen, each

    def _outcome(self, steps: Steps, each: list[Noun], two_ways: str) -> Rich:
        """As the grammar's, but worded in the order read, which decides the pronouns."""
        if not steps.if_ or not steps.do:
            return super()._outcome(steps, each, two_ways)
        test = self.tests(steps.if_)
        self.has_named_another |= any(one.gives_names() for one in steps.if_)
        do = self.steps(steps.do)
        otherwise = self.steps(steps.otherwise)
        clause = self.say(
            two_ways if otherwise else "rule.if", test=test, do=do, otherwise=otherwise
        )
        return self.say("rule.for-each", things=each, clause=clause) if each else clause

    def steps(self, actions: Sequence[Action]) -> Rich:
        """An enemy is named once for its steps: it moves, takes cover, then attacks."""
        clause: Rich = ()
        outer, before = self.enemies, None
        if not self._depth:
            self.has_named_another = self._has_found_one
        self._depth += 1
        for number, action in enumerate(actions):
            subject = self._subject_of(action)
            goes_on = number > 0 and subject == before and not _ends_a_sentence(actions[number - 1])
            self._unsaid = subject if goes_on and subject in self.enemies else None
            phrase = self.step(action)
            if number:
                following = [self._subject_of(one) for one in actions[number + 1 : number + 2]]
                key = _link(actions[number - 1], action, goes_on, following != [subject])
                phrase = self.say(key, first=clause, second=phrase)
            clause, before = phrase, subject
        self._depth -= 1
        self.enemies, self._unsaid = outer, None
        self.has_named_another &= self._depth > 0
        return clause

    def step(self, action: Action) -> Rich:
        """One step, after which any name that it gives is known."""
        first, *rest = action.phrase(self)
        if spawned := self._name_what_it_finds(action, "new"):
            self.enemies = self.enemies + spawned
            self.has_named_another = True
        return first.saying(first.text.lstrip()), *rest

    def about(self, name: str | None) -> dict[str, object]:
        """A phrase's `who`; its `person`: you, it or other; and the pronouns, where it is "it"."""
        name = name or "you"
        if each := self._introducing.pop(name, None):
            return {"who": each, "subject": each, "stressed": each, "person": "other"}
        who = self.named(name)
        alone = [enemy for enemy in self.enemies if enemy != "target"] == [name]
        is_clear = alone and not self.has_named_another
        person = "you" if name == "you" else "it" if is_clear else "other"
        about = {"who": who, "subject": who, "stressed": who, "person": person}
        if person == "it":
            about["subject"] = Noun(self.say("it", who=who), gender=who.gender)
            about["stressed"] = Noun(self.say("stressed", who=who), gender=who.gender)
        elif alone:
            self.has_named_another = False
        return about

    def about_enemy(self, name: str | None) -> dict[str, object]:
        """As `about` for the enemy that takes a step: by default the one named last."""
        name = name or self.actor
        if name == self._unsaid:
            return {"subject": "", "who": self.named(name)}
        return self.about(name)

    def target(self, key: str, **arguments: object) -> Rich:
        """A fixed word for whom an enemy makes for or attacks."""
        return self.say(key, escort=self.mission_noun("escort"), **arguments)

    def the(self, card: Ref) -> Noun:
        return self.words.form(self.words.noun(self._context.get(card, Document)), "the")

    def difficulty(self, name: str) -> Rich:
        listed = self.holder.mission.difficulties if self.holder.mission else ()
        named = next((one.name for one in listed if one.id == name), None)
        return self.words.text(named) or rich(str(name))

    def enemy(self, enemy: str | tuple[str, ...]) -> Noun:
        """An enemy type by its reference, its letter, or `any`; or several, joined by "or"."""
        if isinstance(enemy, tuple):
            if not any(isinstance(one, Ref) for one in enemy):
                return self._lettered(self.words.listed([one.upper() for one in enemy], "or"))
            nouns = [self.enemy(one) for one in enemy]
            return Noun(self.say("one-of-several", types=nouns))
        if isinstance(enemy, Ref):
            return self.words.noun(self._context.get(enemy, Document))
        return self.noun("enemy") if enemy == "any" else self._lettered(enemy.upper())

    def _lettered(self, letter: str | Rich) -> Noun:
        noun = self.noun("enemy")
        one, many = (
            self.say("lettered", enemy=noun.counted(count), letter=letter) for count in (1, 2)
        )
        return replace(noun, text=one, plural=many)

    def counted(self, count: tuple[int, ...], noun: Noun) -> Noun:
        """So many of a thing: "2 Drones", or "1/1/2/3 Drones (by player count)"."""
        noun = noun.counted(max(count))
        key = "count" if len(count) == 1 or self._has_explained_counts else "count-by-players"
        # The parts of an AI card are read alone, so each says it.
        self._has_explained_counts |= len(count) > 1 and self.holder.sort != "ai"
        text = self.say(key, number="/".join(map(str, count)), noun=noun)
        return replace(noun, text=text, plural=text, elision=False)

    def mission_noun(self, thing: str) -> Noun:
        """What the mission calls its `token` or its `escort`."""
        own = getattr(self.holder.mission, thing, None)
        return self.words.noun(own) if own else self.noun(thing)

    def _name_what_it_finds(self, term: Term, how: str) -> list[str]:
        """Gives a noun to each name that a term binds. Returns those of enemies."""
        names = term.gives_names()
        for name in names:
            noun = cast(Naming, term).noun(self)
            called = self.words.form(noun, "that")
            others = {plain(one.text) for key, one in self._nouns.items() if key != name}
            if how == "new" or plain(called.text) in others:
                called = Noun(self.say(f"named.{how}", noun=noun), gender=noun.gender)
            self._nouns[name] = called
        return [name for name, type_ in names.items() if type_ == "enemy"]

    def _subject_of(self, term: Term) -> str | None:
        """The name that a term's clause starts with; None for an order to the reader."""
        subject: Callable[[Voice], str | None] | None = getattr(term, "subject", None)
        return subject(self) if subject else None

    def _reads_as_one_clause(self, steps: Steps) -> bool:
        """Whether "for each Drone: it moves" can be "each Drone moves"."""
        has_a_heading = self.holder.sort == "ai" and not isinstance(steps, Branch)
        if has_a_heading or len(steps.for_each) != 1 or steps.if_ or getattr(steps, "while_", ()):
            return False
        terms = (*steps.do, *getattr(steps, "apply", ()))
        are_moves = all(term.verb() in ("move", "attack") for term in terms)
        subjects = {self._subject_of(term) for term in terms}
        return subjects == set(steps.for_each) and (
            len(terms) == 1 or (are_moves and bool(self.enemies))
        )


def _ends_a_sentence(step: Action) -> bool:
    """Whether it has steps of its own, which the next must not be taken for one of."""
    return isinstance(step, Branch) or bool(getattr(step, "in_each_area", ()))


def _link(before: Action, after: Action, same_subject: bool, is_last: bool) -> str:
    """The phrase that joins two steps. `is_last` is of those with one subject."""
    if isinstance(before, Branch) and before.if_ and not before.for_each:
        return "rule.then-either-way"
    if isinstance(before, Branch) and before.if_:
        return "rule.after-that"
    if getattr(before, "in_each_area", ()):
        return "rule.after-the-move"
    if isinstance(before, Branch) or hasattr(before, "until"):
        return "rule.also"
    if isinstance(after, Branch) or not same_subject:
        return "rule.and-then"
    return "rule.then" if is_last else "rule.next"
