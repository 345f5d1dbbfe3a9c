"""Who a sentence is about: the reader, the acting enemy ("it"), or a named figure."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from deckwright.core.context import Context
from deckwright.core.fields import Ref
from deckwright.core.model import Document
from deckwright.core.rich import Rich
from deckwright.core.rules.rule import Branch, Rule, Steps
from deckwright.core.rules.terms import Action, Term
from deckwright.core.rules.wording import RuleWords, Wording
from deckwright.core.words import Noun, Words
from deckwright.gears.vocabulary.timings import Holder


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
        self.is_between_stages = False  # on the back of a stage card
        # Whom modifiers affect; None for the weapon whose card this is.
        self.bearer = {"enemy": "self", "weapon": None}.get(holder.sort, "you")

    def say(self, key: str, /, **arguments: object) -> Rich:
        return super().say(key, **{"holder": self.holder.sort, **arguments})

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
        clause = super().branch(branch)
        self.enemies = outer
        return clause

    def bind(self, steps: Steps) -> tuple[list[Noun], list[Noun]]:
        chosen, each = super().bind(steps)
        selectors = {**steps.choose, **steps.for_each}
        named = [name for name, selector in selectors.items() if selector.type == "enemy"]
        self.enemies = self.enemies + named
        if self._reads_as_one_clause(steps):
            self._introducing = dict.fromkeys(steps.for_each, each[0])
            return chosen, []
        return chosen, each

    def steps(self, actions: Sequence[Action]) -> Rich:
        """An enemy is named once for its steps: it moves, takes cover, then attacks."""
        clause: Rich = ()
        subjects = [self._subject_of(action) for action in actions]
        for number, action in enumerate(actions):
            goes_on = number > 0 and subjects[number] == subjects[number - 1]
            self._unsaid = (
                subjects[number] if goes_on and subjects[number] in self.enemies else None
            )
            first, *rest = action.phrase(self)
            phrase = (replace(first, text=first.text.lstrip()), *rest)
            if number:
                key = _link(actions[number - 1], action, goes_on, number == len(actions) - 1)
                phrase = self.say(key, first=clause, second=phrase)
            clause = phrase
        self._unsaid = None
        return clause

    def about(self, name: str | None) -> dict[str, object]:
        """A phrase's `who`; its `person`: you, it or other; and the pronouns, where it is "it"."""
        name = name or "you"
        if each := self._introducing.pop(name, None):
            return {"who": each, "subject": each, "stressed": each, "person": "other"}
        who = self.named(name)
        alone = [enemy for enemy in self.enemies if enemy != "target"] == [name]
        person = "you" if name == "you" else "it" if alone else "other"
        about = {"who": who, "subject": who, "stressed": who, "person": person}
        if person == "it":
            about["subject"] = Noun(self.say("it", who=who), gender=who.gender)
            about["stressed"] = Noun(self.say("stressed", who=who), gender=who.gender)
        return about

    def about_enemy(self, name: str | None) -> dict[str, object]:
        """As `about` for the enemy that takes a step: by default the one named last."""
        name = name or self.enemies[-1]
        return self.about(name) | ({"subject": ""} if name == self._unsaid else {})

    def enemy(self, enemy: str) -> Noun:
        """An enemy type by its reference, its letter, or `any`."""
        if isinstance(enemy, Ref):
            return self.words.noun(self._context.get(enemy, Document))
        noun = self.noun("enemy")
        if enemy == "any":
            return noun
        one, many = (
            self.say("lettered", enemy=noun.counted(count), letter=enemy.upper())
            for count in (1, 2)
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


def _link(before: Action, after: Action, same_subject: bool, is_last: bool) -> str:
    """The phrase that joins two steps."""
    if isinstance(before, Branch):
        return "rule.then-after-branch"
    if hasattr(before, "until"):
        return "rule.also"
    if isinstance(after, Branch) or not same_subject:
        return "rule.and-then"
    return "rule.then" if is_last else "rule.next"
