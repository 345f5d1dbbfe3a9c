"""What a rule's things are called in a sentence."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from deckwright.boarding.documents.characteristics import Trait
from deckwright.boarding.documents.ranges import Range
from deckwright.boarding.documents.ruleset import Ruleset, ruleset_of
from deckwright.boarding.vocabulary.articles import agreed, without_article
from deckwright.boarding.vocabulary.keywords import keyword_name, trait_name
from deckwright.boarding.vocabulary.names import GIVEN, NEWER_STATUSES, STATUSES
from deckwright.boarding.vocabulary.setting import Setting
from deckwright.boarding.vocabulary.weapons import known_weapons
from deckwright.core.context import Context
from deckwright.core.fields import Id
from deckwright.core.rich import Rich, joined, plain, rich
from deckwright.core.rules.wording import RuleWords
from deckwright.core.text import Text
from deckwright.core.words import Noun, Words

Style = Literal["and", "or"]
# Said by a clause of their own, not after "is".
_CLAUSES = {"charged", "yet-to-shoot", "yet-to-fight", "commanded", *NEWER_STATUSES} - {
    "on-battlefield",
    "below-starting-strength",
}
_NUMBERED = re.compile(r"\s(\d+\w?|[A-Z]|[IVX]+)$")  # "Bay 1" takes no article
_STATUSES = {status for statuses in STATUSES.values() for status in statuses}


class Nouns(RuleWords):
    """Names the game's, the layout's and the mission's things, alone and in lists."""

    setting: Setting | None

    def __init__(self, words: Words, setting: Setting | None, context: Context | None) -> None:
        super().__init__(words, "boarding", setting=setting)
        self._context = context
        self.types: dict[str, str] = {**GIVEN, **(setting.names if setting else {})}
        self._states: dict[str, Text] = {}
        self.learn_states(setting.mission.states if setting else {})

    def learn_states(self, states: Mapping[Id, Text]) -> None:
        self._states |= {str(key): text for key, text in states.items()}
        self.types |= dict.fromkeys(self._states, "state")

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_of(self._context) if self._context else Ruleset.model_construct()

    def call(self, name: str, noun: Noun, type_: str = "unit") -> None:
        self._nouns[name] = noun
        self.types[name] = type_

    def has_name(self, name: str) -> bool:
        return name in self._nouns

    def the(self, key: str, count: int = 1) -> Noun:
        return self.words.form(self.noun(key).counted(count), "the")

    def as_noun(self, text: Rich, like: Noun) -> Noun:
        """Words that agree as another noun does."""
        return replace(like, text=text, plural=text, elision=None)

    def named(self, name: str) -> Noun:
        if name in self._nouns:
            return self._nouns[name]
        type_ = self.types.get(name)
        if type_ == "ability":
            return Noun(self.say(f"ability.{name}"))
        if name in ("you", "opponent"):
            return Noun(self.say(f"name.{name}"))
        if name in ("attacker", "defender", "battlefield"):
            return self.the(name)
        if name == "all":
            every = self.noun("hatchway").counted(2)
            return self.as_noun(self.say("name.all", it=every), every)
        if type_ == "state":
            region = self.noun("region")
            return self.as_noun(
                self.say("name.region-in-state", state=self.state(name, region)), region
            )
        return self._of_layout([name], "and")

    def things(self, names: Sequence[str], style: Style = "and") -> Noun:
        """Several names as one noun: "objective markers 1 and 2"."""
        if len(names) == 1:
            return self.named(names[0])
        if len({self.types[name] for name in names}) == 1 and all(map(self._is_bare, names)):
            return self._of_layout(names, style)
        return self._together([self.named(name) for name in names], style)

    def hatchways(self, names: Sequence[str]) -> Noun:
        """A region stands for the hatchways in and round it."""
        return self._with_regions(names, "hatchway", 2, "name.hatchways-of")

    def victims(self, names: Sequence[str]) -> Noun:
        """A region, or a state, stands for each unit there."""
        return self._with_regions(names, "unit", 1, "name.units-in")

    def have_titles(self, names: Sequence[str]) -> bool:
        """Whether any of some things of the layout has a printed name."""
        return not all(map(self._is_bare, names))

    def label(self, name: str) -> Rich:
        """What the map calls a thing of the layout."""
        thing = self.setting.battlefield.named.get(name) if self.setting else None
        if thing and thing.title:
            return self.words.text(thing.title)
        if name in self._nouns:
            return self._nouns[name].text
        return rich(name.upper() if len(name) == 1 else str(name))

    def state(self, name: str, it: Noun) -> Rich:
        text = self._states.get(name)
        return agreed(text, it, self.words) if text else rich(name.replace("-", " "))

    def status(self, it: Noun, state: str, *, negated: bool) -> Rich:
        """A state or a status as a predicate: "is not engaged"."""
        if state in _CLAUSES and self.types.get(state) != "state":
            return self.say(f"status.{state}", it=it, negated=negated)
        is_status = state in _STATUSES and self.types.get(state) != "state"
        what = self.say(f"status.{state}", it=it) if is_status else self.state(state, it)
        return self.say("status.is", it=it, what=what, negated=negated)

    def keywords(self, keywords: Sequence[str]) -> Rich:
        return joined(keyword_name(keyword, self.words, self._context) for keyword in keywords)

    def side(self, name: str) -> dict[str, object]:
        """The arguments of a phrase about a player: `side` to choose by, and `who` to print."""
        return {"side": str(name), "who": self.named(name)}

    def until(self, until: str) -> Rich:
        moment = self.moment(until)
        return self.say("until", moment=moment, at_moment=self.say("at", moment=moment))

    def moment(self, until: str) -> Rich:
        if self.words.knows(f"boarding.moment.{until}"):
            return self.say(f"moment.{until}")
        whose, _, phase = until.removesuffix("-phase").partition("-next-")
        return self.say(
            "moment.next-phase",
            end=whose.startswith("end-of"),
            yours=whose.endswith("your"),
            phase=self.say(f"phase.{phase}"),
        )

    def each_keyword(self, keywords: Sequence[str]) -> list[Rich]:
        return [self.keywords([keyword]) for keyword in keywords]

    def traits(self, traits: Sequence[Trait]) -> list[Rich]:
        return [trait_name(one.name, one.amount, self._context, self.words) for one in traits]

    def weapon_names(self, keys: Sequence[str]) -> list[Rich]:
        known = known_weapons(self._context) if self._context and keys else {}
        names = (known[key].name if key in known else None for key in keys)
        return [
            self.say("name.weapon", name=self.words.text(name) or rich(key.replace("-", " ")))
            for key, name in zip(keys, names, strict=True)
        ]

    def faces(self, numbers: Range) -> Rich:
        """Results of a roll: "4+", "2 to 4"."""
        return self.say("faces", **self.numbers(numbers))

    def neither(self, items: Sequence[Rich]) -> Rich:
        """Several things that are all denied, for a language that marks each one."""
        whole = items[0]
        for item in items[1:]:
            whole = self.say("neither", first=whole, second=item)
        return whole

    def all_of(self, clauses: list[Rich]) -> Rich:
        """Clauses that follow "if"."""
        return self._clauses(clauses, "and")

    def numbers(self, numbers: Range) -> dict[str, object]:
        return {"shape": numbers.shape, "low": numbers.low, "high": numbers.high}

    def amount(self, numbers: Range, things: Noun) -> Noun:
        """So many things: "at least 2 objective markers"."""
        it = things.counted(numbers.low if numbers.high is None else numbers.high)
        return self.as_noun(self.say("amount", it=it, **self.numbers(numbers)), it)

    def rounds(self, rounds: Sequence[Range], style: Style = "and") -> Rich:
        """Such as "battle round 3" or "battle rounds 2 to 4"."""
        if len(rounds) > 1 and all(one.shape == "exactly" for one in rounds):
            numbers = self.words.listed([one.low for one in rounds], style)
            return self.say("rounds-listed", numbers=numbers, style=style)
        runs = [self.say("rounds", style=style, **self.numbers(one)) for one in rounds]
        return self.words.listed(runs, style)

    def series(self, items: Sequence[Rich]) -> Rich:
        """Long items, kept apart by semicolons."""
        whole = items[0]
        for item in items[1:]:
            whole = self.say("series", first=whole, second=item)
        return whole

    def _is_bare(self, name: str) -> bool:
        """Whether it is a thing of the layout that has no printed name."""
        thing = self.setting.battlefield.named.get(name) if self.setting else None
        return thing is not None and thing.title is None

    def _of_layout(self, names: Sequence[str], style: Style) -> Noun:
        type_ = self.types[names[0]]
        kind = self.noun(type_).counted(len(names) if style == "and" else 1)
        thing = self.setting.battlefield.named[names[0]] if self.setting else None
        if thing and thing.title:
            title, gendered = without_article(self.words.noun(thing.title), self.words)
            gendered |= thing.title.version(self.words.language).gender is not None
            numbered = bool(_NUMBERED.search(plain(title.text)))
            text = self.say(
                "name.titled", kind=kind, title=title, gendered=gendered, numbered=numbered
            )
            return self.as_noun(text, title if gendered else kind)
        labels = self.words.listed([self.label(name) for name in names], style)
        return self.as_noun(self.say("name.labelled", kind=kind, labels=labels), kind)

    def _with_regions(self, names: Sequence[str], type_: str, count: int, key: str) -> Noun:
        own = [name for name in names if self.types[name] == type_]
        regions = [name for name in names if name not in own]
        nouns = [self.things(own)] if own else []
        if regions:
            places = self.things(regions, "and" if count > 1 else "or")
            nouns.append(
                self.as_noun(self.say(key, regions=places), self.noun(type_).counted(count))
            )
        return self._together(nouns, "and")

    def _together(self, nouns: Sequence[Noun], style: Style) -> Noun:
        if len(nouns) == 1:
            return nouns[0]
        text = self.words.listed(nouns, style)
        gender = "f" if all(noun.gender == "f" for noun in nouns) else "m"
        return Noun(text, text, gender, count=len(nouns) if style == "and" else 1)
