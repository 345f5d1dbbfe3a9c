"""Continuous effects on units and their attacks.

Each holds for the unit that `give` or `for_each` names; else for the unit or bearer that has the
rule; else for all the units of the player who has it; else for every unit.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from pydantic import Field

from deckwright.boarding.vocabulary import codes
from deckwright.boarding.vocabulary.keywords import check_keywords
from deckwright.boarding.vocabulary.names import BANNED_ABILITIES, AbilityName, Distance
from deckwright.boarding.vocabulary.touches import (
    ChangesAttacks,
    ChangesCost,
    ChangesUnit,
    Forbids,
    GivesAbility,
    GivesKeyword,
    Permits,
    Rerolls,
)
from deckwright.boarding.vocabulary.weapons import Weapons
from deckwright.core.fields import Ref, To, Word
from deckwright.core.rich import Rich
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.terms import Modifier
from deckwright.core.rules.touches import Touch
from deckwright.core.spelling import fold
from deckwright.core.words import Noun

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords

AttackStat = Literal["hit", "wound", "strength", "damage", "ap", "attacks", "skill", "range"]
UnitStat = Literal[
    "move",
    "toughness",
    "save",
    "armour-save",
    "objective-control",
    "advance",
    "charge",
    "battle-shock",
    "leadership",
    "desperate-escape",
]
ATTACK_STATS: tuple[str, ...] = get_args(AttackStat)
Deed = Literal[
    "move",
    "advance",
    "fall-back",
    "shoot",
    "charge",
    "manoeuvre",
    "operate",
    "deep-strike",
    "overwatch",
    "pile-in",
    "consolidate",
    "be-charged",
    "be-shot-on-overwatch",
]
Trigger = Literal["set-up", "opens-hatchway", "declares-charge", "moves", "closes-hatchway"]

_BANNED = {"scouts": "Scouts", "fly": "FLY", "indirect-fire": "Indirect Fire"}


def check_ability_is_allowed(ability: Word, scope: Scope) -> None:
    if fold(ability) in BANNED_ABILITIES:
        problem = f"nothing can have {_BANNED[fold(ability)]} in Boarding Actions"
        repair = "remove it"
        if fold(ability) == "scouts":
            repair = "for a move before the battle, use `move` at `start-of-battle`"
        scope.context.report(codes.BANNED_EFFECT.at(ability.span, problem=problem, repair=repair))


class OfAttacks(Modifier):
    """Its subclasses have `attacks`, `against`, `noted_weapon` and `weapons`."""

    @property
    def picks_attacks(self) -> bool:
        term: Any = self
        return bool(term.attacks != "any" or term.against or term.noted_weapon or term.weapons)

    def of_its_attacks(self, change: ChangesAttacks) -> ChangesAttacks:
        term: Any = self
        return replace(
            change, sort=term.attacks, against=term.against, noted_weapon=term.noted_weapon
        )

    def attacks_noun(self, words: "BoardingWords", *, as_weapons: bool = False) -> Noun:
        which = {name: getattr(self, name) for name in _WHICH_ATTACKS}
        return words.attacks(**which, as_weapons=as_weapons)

    def check(self, scope: Scope) -> None:
        term: Any = self
        if term.weapons:
            term.weapons.check(scope.context)
        if term.noted_weapon and "bearer" not in scope.names:
            problem = "only an enhancement has a weapon noted on the roster"
            scope.malformed(self.key_at("noted_weapon"), problem, "remove `noted_weapon`")
        elif term.noted_weapon and term.against:
            problem = "the bearer's weapon makes no attacks against the bearer"
            scope.malformed(self.key_at("against"), problem, "remove one of the two")


_WHICH_ATTACKS = ("attacks", "against", "noted_weapon", "weapons")
WithWeapons = Annotated[Weapons | None, Field(description="Only attacks with these weapons.")]
Attacks = Annotated[
    Literal["ranged", "melee", "any"], Field(description="Which attacks it changes.")
]
Against = Annotated[
    bool, Field(description="Changes the attacks that target the unit, not those that it makes.")
]
NotedWeapon = Annotated[
    bool, Field(description="In an enhancement: only the weapon noted on the roster.")
]


class Modify(OfAttacks):
    """Adds to rolls or characteristics. A positive number is always better for whoever has it."""

    modify: tuple[Literal[AttackStat, UnitStat], ...] = Field(
        min_length=1, description="The rolls or characteristics."
    )
    by: int = Field(ge=-9, le=9, description="By how much.")
    least: int | None = Field(
        default=None, ge=1, le=20, description="It takes Move or Objective Control no lower."
    )
    on_critical_wound: bool = Field(
        default=False, description="For `ap`: only where the attack scores a Critical Wound."
    )
    attacks: Attacks = "any"
    against: Against = False
    noted_weapon: NotedWeapon = False
    weapons: WithWeapons = None

    def touches(self) -> Iterable[Touch]:
        for stat in self.modify:
            if stat in ATTACK_STATS:
                yield self.of_its_attacks(ChangesAttacks(stat, "add", self.by))
            else:
                yield ChangesUnit(stat, self.by)

    def check(self, scope: Scope) -> None:
        super().check(scope)
        stray = next((stat for stat in self.modify if stat not in ATTACK_STATS), None)
        if stray and self.picks_attacks:
            problem = f"`{stray}` belongs to a unit, not to an attack"
            repair = "remove the field that picks attacks, or test `attack` under `while`"
            scope.malformed(self.at("modify"), problem, repair)
        elif self.least and not {"move", "objective-control"}.issuperset(self.modify):
            problem = "only `move` and `objective-control` take a `least`"
            scope.malformed(self.key_at("least"), problem, "remove it")
        elif self.on_critical_wound and set(self.modify) != {"ap"}:
            problem = "only `ap` can change on a Critical Wound"
            scope.malformed(self.key_at("on_critical_wound"), problem, "remove it")

    def phrase(self, words: "BoardingWords") -> Rich:
        clauses = []
        for of_attacks in (True, False):
            stats = [stat for stat in self.modify if (stat in ATTACK_STATS) == of_attacks]
            if stats:
                it = self.attacks_noun(words) if of_attacks else words.subject_of(stats[0])
                changes = [
                    words.say(f"stat.{stat}", by=self.by, size=abs(self.by), better=self.by > 0)
                    for stat in stats
                ]
                clauses.append(words.effect("modify", it, changes=changes, better=self.by > 0))
        return words.say(
            "modifier.modify-terms",
            clause=words.words.listed(clauses),
            least=self.least,
            critical=self.on_critical_wound,
        )


class MayReroll(OfAttacks):
    """Lets rolls be re-rolled."""

    reroll: tuple[
        Literal[
            "hit", "wound", "damage", "save", "advance", "charge", "battle-shock", "leadership"
        ],
        ...,
    ] = Field(min_length=1, description="The rolls.")
    only_ones: bool = Field(default=False, description="Only a roll of 1.")
    attacks: Attacks = "any"
    against: Against = False
    noted_weapon: NotedWeapon = False
    weapons: WithWeapons = None

    def touches(self) -> Iterable[Touch]:
        for roll in self.reroll:
            if roll in ATTACK_STATS:
                change = ChangesAttacks(roll, "reroll-ones" if self.only_ones else "reroll")
                yield self.of_its_attacks(change)
            else:
                yield Rerolls(roll, self.only_ones)

    def check(self, scope: Scope) -> None:
        super().check(scope)
        stray = next((roll for roll in self.reroll if roll not in ATTACK_STATS), None)
        if stray and self.picks_attacks:
            problem = f"the `{stray}` roll is no part of an attack"
            scope.malformed(self.at("reroll"), problem, "give it a `reroll` of its own")
        elif self.only_ones and not {"battle-shock", "leadership"}.isdisjoint(self.reroll):
            problem = "a test on two dice never totals 1"
            scope.malformed(self.key_at("only_ones"), problem, "remove `only_ones`")

    def phrase(self, words: "BoardingWords") -> Rich:
        of_attacks = all(roll in ATTACK_STATS for roll in self.reroll)
        it = self.attacks_noun(words) if of_attacks else words.subject_unit
        rolls = [words.say(f"roll-name.{roll}") for roll in self.reroll]
        return words.say("modifier.reroll", it=it, rolls=rolls, only_ones=self.only_ones)


class SustainedHits(OfAttacks):
    """Each Critical Hit scores more hits."""

    sustained_hits: int = Field(ge=1, le=6, description="How many more.")
    attacks: Attacks = "any"
    against: Against = False
    noted_weapon: NotedWeapon = False
    weapons: WithWeapons = None

    def touches(self) -> Iterable[Touch]:
        yield self.of_its_attacks(ChangesAttacks("hit", "more-on-critical", self.sustained_hits))

    def phrase(self, words: "BoardingWords") -> Rich:
        it = self.attacks_noun(words)
        return words.effect("sustained-hits", it, hits=self.sustained_hits)


class LimitRange(Modifier):
    """Ranged attacks reach no farther than this."""

    limit_range: Distance = Field(description="The greatest range, in inches.")
    against: Against = False

    def touches(self) -> Iterable[Touch]:
        yield ChangesAttacks("range", "limit", self.limit_range.inches, "ranged", self.against)

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.attacks("ranged", against=self.against)
        return words.effect("limit-range", it, inches=self.limit_range.inches)


class BlastsUnseen(Modifier):
    """Each time the unit shoots, the Blast weapons of some of its models count the target's
    unseen models, and their attacks may be allocated to them."""

    blasts_unseen: int = Field(ge=1, le=9, description="How many models' Blast weapons do.")

    def touches(self) -> Iterable[Touch]:
        yield Permits("blast-unseen")

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("modifier.blasts-unseen", it=words.subject_unit, n=self.blasts_unseen)


class HasAbility(Modifier):
    """Gives `deep-strike`, `hold-steady`, `benefit-of-cover` or `fights-first`."""

    grant: AbilityName = Field(description="The ability.")

    def touches(self) -> Iterable[Touch]:
        yield GivesAbility(self.grant)

    def check(self, scope: Scope) -> None:
        check_ability_is_allowed(self.grant, scope)
        if self.grant in scope.selectors:
            problem = "a Leader's ability is given by a step, not by a continuous effect"
            scope.malformed(
                self.grant.span, problem, "move `grant` under `do`, with `to` and `until`"
            )

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.effect("grant", words.subject, ability=self.grant)


class HasKeyword(Modifier):
    """Gives a keyword."""

    keyword: Word = Field(description="The keyword.")

    def touches(self) -> Iterable[Touch]:
        yield GivesKeyword(self.keyword)

    def check(self, scope: Scope) -> None:
        if fold(self.keyword) in BANNED_ABILITIES:
            check_ability_is_allowed(self.keyword, scope)
        else:
            check_keywords([self.keyword], scope.context)

    def phrase(self, words: "BoardingWords") -> Rich:
        keyword = words.keywords([self.keyword])
        return words.effect("keyword", words.subject_unit, keyword=keyword)


class Cannot(Modifier):
    """Forbids a unit to do some things."""

    cannot: tuple[Deed, ...] = Field(min_length=1, description="What it cannot do.")

    def touches(self) -> Iterable[Touch]:
        yield Forbids(self.cannot)

    def phrase(self, words: "BoardingWords") -> Rich:
        it = words.subject_unit
        deeds = [words.say(f"deed.{deed}", it=it) for deed in self.cannot]
        return words.effect("cannot", it, deeds=deeds, neither=words.neither(deeds))


class Overwatch(Modifier):
    """Lets a unit shoot in the enemy's turn, at a unit that has just done something."""

    overwatch: int = Field(ge=2, le=6, description="The lowest unmodified Hit roll that hits.")
    after: tuple[Trigger, ...] = Field(
        default=("set-up", "opens-hatchway", "declares-charge", "moves"),
        min_length=1,
        description="What the enemy unit must do.",
    )
    shots: int = Field(default=1, ge=1, le=9, description="How many times a turn.")

    def touches(self) -> Iterable[Touch]:
        yield Permits("overwatch")

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say(
            "modifier.overwatch",
            it=words.subject_unit,
            deeds=[words.say(f"event.unit-{deed}") for deed in self.after],
            shots=self.shots,
            roll=self.overwatch,
        )


class OperatesEarly(Modifier):
    """Lets a unit operate a hatchway before units move."""

    operate_early: Literal["instead", "also"] = Field(
        description="Whether that replaces operating one after they move, or comes on top."
    )

    def touches(self) -> Iterable[Touch]:
        yield Permits("operate-early")

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("modifier.operate-early", it=words.subject_unit, how=self.operate_early)


class Discount(Modifier):
    """Changes what a stratagem costs when it targets the unit."""

    stratagem: Annotated[Ref, To("boarding/stratagem")] = Field(description="The stratagem.")
    costs: int = Field(ge=0, le=9, description="Its cost in CP.")
    once_a: Literal["phase", "turn", "round", "battle"] = Field(
        default="phase", description="How often."
    )
    even_if_used: bool = Field(
        default=False, description="Also when it has been used on another unit in that phase."
    )

    def touches(self) -> Iterable[Touch]:
        yield ChangesCost(self.stratagem, self.costs)

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say("modifier.stratagem", it=words.subject, **dict(self))
