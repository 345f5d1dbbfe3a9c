"""Whom a rule's sentence is about: its holder, its targets, or their attacks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from deckwright.boarding.vocabulary.needs import AnAttack, needed
from deckwright.boarding.vocabulary.nouns import Nouns
from deckwright.boarding.vocabulary.setting import Setting
from deckwright.boarding.vocabulary.weapons import Weapons
from deckwright.core.context import Context
from deckwright.core.rich import Rich, plain
from deckwright.core.rules.terms import Condition
from deckwright.core.words import Noun, Words

# Rolls that even a bearer makes with its whole unit.
_OF_A_UNIT = ("overwatch", "advance", "charge", "battle-shock", "leadership", "desperate-escape")


class Subjects(Nouns):
    """`holder` names whoever has the rule: a unit, `bearer`, a side, or None for everyone."""

    def __init__(
        self, words: Words, setting: Setting | None, context: Context | None, holder: str | None
    ) -> None:
        super().__init__(words, setting, context)
        self._holder = holder
        self._attack: str | None = None  # the sort of attack that `while` is about
        self._last_subject = ""
        self._antecedent: Sequence[str] = ()
        self._is_that_attack = False  # the sentence has brought up one attack
        self._any: dict[str, Noun] = {}  # "a unit", for a name that is called "each unit"
        self._says_each_subject = False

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

    @property
    def a_model(self) -> Noun:
        if self._holder == "bearer":
            return self.subject
        return self.as_noun(self.say("name.a-model-of", unit=self.any_subject), self.noun("model"))

    @property
    def any_subject(self) -> Noun:
        """The subject after "each time", where "each unit" becomes "a unit"."""
        if not self._holder:
            return self.words.form(self.noun("unit"), "a")
        if self.types[self._holder] == "side":
            text = self.say("name.a-unit-of", **self.side(self._holder))
            return self.as_noun(text, self.noun("unit"))
        return self._any.get(self._holder) or self.subject

    @property
    def any_unit(self) -> Noun:
        return self.subject_unit if self._holder == "bearer" else self.any_subject

    def attacks(
        self,
        attacks: str,
        *,
        against: bool = False,
        noted_weapon: bool = False,
        weapons: Weapons | None = None,
        as_weapons: bool = False,
    ) -> Noun:
        """The attacks that an effect changes, or the weapons that make them."""
        is_one = self._is_that_attack or (self._attack and not self._holder)
        if is_one and attacks in ("any", self._attack) and not (self._holder and noted_weapon):
            it = self.words.form(self.noun("attack"), "that")
            if as_weapons:
                it = self.as_noun(self.say("name.its-weapon"), self.noun("weapon"))
            key = "name.if-among" if as_weapons else "name.if-made-with"
            if weapons and weapons.model_fields_set == {"except_"}:
                key = "name.unless-among" if as_weapons else "name.unless-made-with"
                weapons = Weapons.model_construct(named=weapons.except_)
            return (
                self.as_noun(self.say(key, it=it, weapons=weapons.phrase(self)), it)
                if weapons
                else it
            )
        if as_weapons and not (against or noted_weapon or self._attack):
            text = (weapons or Weapons()).phrase(self, attacks, self.holder and self.subject)
            return self.words.form(self.as_noun(text, self.noun("weapon").counted(2)), "generic")
        it = self._attacks(attacks, against=against, noted_weapon=noted_weapon)
        if not weapons:
            return it
        return self.as_noun(self.say("name.made-with", it=it, weapons=weapons.phrase(self)), it)

    def _attacks(self, attacks: str, *, against: bool, noted_weapon: bool) -> Noun:
        attack = self.noun("attack")
        some = self.say("name.attacks", sort=attacks, those=bool(self._attack))
        if noted_weapon:
            text = self.say("name.attacks-with-weapon", sort=attacks, who=self.subject)
        elif self._holder:
            key = "name.attacks-against" if against else "name.attacks-by"
            text = self.say(key, attacks=some, who=self.subject)
        else:
            text = some
        return self.as_noun(text, attack.counted(2))

    def effect(self, key: str, it: Noun, **arguments: object) -> Rich:
        """A modifier's phrase that starts with its subject, which is not said twice running."""
        subject = plain(it.text)
        if subject == self._last_subject and not self._says_each_subject:
            first, *rest = self.say(f"modifier.{key}", it=self.as_noun((), it), **arguments)
            return (first.saying(first.text.lstrip()), *rest)
        self._last_subject = subject
        return self.say(f"modifier.{key}", it=it, **arguments)

    def as_subject(self, names: Sequence[str]) -> Noun:
        """The subject of a step: "it", if the test before has just ended on that thing."""
        it, antecedent = self.things(names), self._antecedent
        self._antecedent = ()
        return (
            self.as_noun(self.say("name.pronoun", it=it), it) if tuple(names) == antecedent else it
        )
