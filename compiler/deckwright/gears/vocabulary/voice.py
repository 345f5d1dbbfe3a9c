"""Who a sentence is about: the reader, the acting enemy ("it"), or a named figure."""

from collections.abc import Sequence
from dataclasses import replace

from deckwright.core.context import Context
from deckwright.core.fields import Ref
from deckwright.core.model import Document
from deckwright.core.rich import Rich
from deckwright.core.rules.rule import Branch, Rule, Steps
from deckwright.core.rules.terms import Action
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
        self._acted: str | None = None  # the subject of the step being said
        self._acted_before: str | None = None  # and of the one before it
        # Whom modifiers affect; None for the weapon whose card this is.
        self.bearer = {"enemy": "self", "weapon": None}.get(holder.sort, "you")

    def say(self, key: str, /, **arguments: object) -> Rich:
        return super().say(key, **{"holder": self.holder.sort, **arguments})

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
        self.enemies, self._acted = outer, None
        return clause

    def bind(self, steps: Steps) -> tuple[list[Noun], list[Noun]]:
        things = super().bind(steps)
        selectors = {**steps.choose, **steps.for_each}
        named = [name for name, selector in selectors.items() if selector.type == "enemy"]
        self.enemies = self.enemies + named
        return things

    def steps(self, actions: Sequence[Action]) -> Rich:
        """An enemy is named once for its steps: it moves, takes cover, then attacks."""
        clause: Rich = ()
        self._acted = None
        for number, action in enumerate(actions):
            self._acted_before, self._acted = self._acted, None
            first, *rest = action.phrase(self)
            phrase = (replace(first, text=first.text.lstrip()), *rest)
            if not clause:
                clause = phrase
                continue
            before = actions[number - 1]
            key = "rule.then" if number == len(actions) - 1 else "rule.next"
            if isinstance(before, Branch) or hasattr(before, "until"):
                key = "rule.then-after-branch" if isinstance(before, Branch) else "rule.also"
            clause = self.say(key, first=clause, second=phrase)
        self._acted = self._acted_before = None
        return clause

    def about(self, name: str | None) -> dict[str, object]:
        """A phrase's `who`; its `person`: you, it or other; and the pronouns, where it is "it"."""
        name = name or "you"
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
        self._acted = name or self.enemies[-1]
        about = self.about(self._acted)
        return about | {"subject": ""} if self._acted == self._acted_before else about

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
        key = "count" if len(count) == 1 else "count-by-players"
        text = self.say(key, number="/".join(map(str, count)), noun=noun)
        return replace(noun, text=text, plural=text, elision=False)

    def mission_noun(self, thing: str) -> Noun:
        """What the mission calls its `token` or its `escort`."""
        own = getattr(self.holder.mission, thing, None)
        return self.words.noun(own) if own else self.noun(thing)
