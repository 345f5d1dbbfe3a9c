"""Who a sentence is about: the reader, the acting enemy ("it"), or a named figure."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from deckwright.core.context import Context
from deckwright.core.fields import Ref
from deckwright.core.model import Document
from deckwright.core.rich import Rich
from deckwright.core.rules.rule import Branch, Rule, Steps
from deckwright.core.rules.wording import RuleWords, Wording
from deckwright.core.words import Noun, Words
from deckwright.gears.vocabulary.timings import Holder


class Voice(RuleWords):
    """`RuleWords` that follows which figures are named, to tell who acts and to use pronouns."""

    def __init__(self, holder: Holder, context: Context, words: Words) -> None:
        super().__init__(words, "gears", setting=holder)
        self.holder = holder
        self._context = context
        self.enemies: list[str] = []  # the names of enemies, the one that acts last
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
        with self._naming(rule):
            return super().rule(rule)

    def branch(self, branch: Branch) -> Rich:
        with self._naming(branch):
            return super().branch(branch)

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
        """As `about`, but by default the acting enemy."""
        return self.about(name or self.enemies[-1])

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

    @contextmanager
    def _naming(self, steps: Steps) -> Iterator[None]:
        before = self.enemies
        selectors = {**steps.choose, **steps.for_each}
        self.enemies = before + [name for name, one in selectors.items() if one.type == "enemy"]
        yield
        self.enemies = before
