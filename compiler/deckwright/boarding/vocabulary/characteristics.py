"""Continuous effects that replace or halve a figure, or change how a die is read."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from deckwright.boarding.documents.characteristics import Needed
from deckwright.boarding.vocabulary.modifiers import (
    ATTACK_STATS,
    Against,
    Attacks,
    AttackStat,
    NotedWeapon,
    OfAttacks,
    WithWeapons,
)
from deckwright.boarding.vocabulary.names import Always
from deckwright.boarding.vocabulary.touches import ChangesAttacks, ChangesUnit
from deckwright.core.rich import Rich
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.terms import Modifier
from deckwright.core.rules.touches import Touch

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords


_OF_WEAPONS = ("attacks", "strength", "damage", "range")


class Recasts(Modifier):
    """An effect that does more to a figure than add to it."""


class Fix(Recasts, OfAttacks):
    """Sets a characteristic or a roll to a figure, before anything is added to it."""

    fix: Literal[
        "attacks",
        "strength",
        "damage",
        "range",
        "move",
        "toughness",
        "objective-control",
        "advance",
        "overwatch",
    ] = Field(
        description="The characteristic; `advance`, which is then not rolled; or `overwatch`, the "
        "unmodified roll on which that hits."
    )
    figure: int = Field(alias="at", ge=0, le=120, description="The figure.")
    attacks: Attacks = "any"
    against: Against = False
    noted_weapon: NotedWeapon = False
    weapons: WithWeapons = None

    def touches(self) -> Iterable[Touch]:
        if self.fix in _OF_WEAPONS:
            yield self.of_its_attacks(ChangesAttacks(self.fix, "fix", self.figure))
        elif self.fix == "overwatch":
            yield ChangesAttacks("overwatch", "fix", self.figure, "ranged")
        else:
            yield ChangesUnit(self.fix, self.figure - _USUAL[self.fix])

    def check(self, scope: Scope) -> None:
        super().check(scope)
        if self.fix not in _OF_WEAPONS and self.picks_attacks:
            problem = f"`{self.fix}` belongs to a unit, not to an attack"
            scope.malformed(self.at("fix"), problem, "remove the field that picks attacks")
        elif self.fix == "overwatch" and not 2 <= self.figure <= 6:
            scope.malformed(self.at("at"), f"no D6 needs {self.figure}", "give 2 to 6")
        elif not (self.figure or self.fix in ("objective-control", "damage")) or (
            self.figure > 30 and self.fix != "range"
        ):
            scope.malformed(self.at("at"), f"`{self.fix}` cannot be {self.figure}", "give 1 to 30")

    def phrase(self, words: "BoardingWords") -> Rich:
        is_of_weapons = self.fix in _OF_WEAPONS
        it = (
            self.attacks_noun(words, as_weapons=True)
            if is_of_weapons
            else words.subject_of(self.fix)
        )
        if self.fix in ("advance", "overwatch"):
            return words.effect(f"fix-{self.fix}", it, figure=self.figure)
        stat = words.say(f"characteristic.{self.fix}", figure=self.figure)
        return words.effect("fix", it, stat=stat)


# What a fixed figure is weighed against, by those who do not know the unit.
_USUAL = {"move": 6, "toughness": 4, "objective-control": 1, "advance": 3}


class Halve(Recasts):
    """Halves characteristics or rolls, rounding up, before anything is added to them."""

    halve: tuple[Literal["move", "objective-control", "advance", "charge"], ...] = Field(
        min_length=1, description="The characteristics or rolls."
    )

    def touches(self) -> Iterable[Touch]:
        return (ChangesUnit(stat, -3 if stat in ("move", "charge") else -1) for stat in self.halve)

    def phrase(self, words: "BoardingWords") -> Rich:
        stats = [words.say(f"halved.{stat}") for stat in self.halve]
        return words.say("modifier.halve", it=words.subject_unit, stats=stats)


class Critical(OfAttacks):
    """Lowers the unmodified roll that makes a Critical Hit or a Critical Wound."""

    critical: Literal["hit", "wound"] = Field(description="The roll.")
    on: Needed = Field(ge=2, le=6, description="Such as `5+`.")
    attacks: Attacks = "any"
    against: Against = False
    noted_weapon: NotedWeapon = False
    weapons: WithWeapons = None

    def touches(self) -> Iterable[Touch]:
        yield self.of_its_attacks(ChangesAttacks(self.critical, "critical", self.on))

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.effect("critical", self.attacks_noun(words), roll=self.critical, on=self.on)


class IgnoresPenalties(Recasts, OfAttacks):
    """Leaves out whatever would worsen some rolls or characteristics."""

    ignore_penalties: tuple[
        Literal[AttackStat, "move", "objective-control", "advance", "charge"], ...
    ] = Field(min_length=1, description="The rolls or characteristics.")
    attacks: Attacks = "any"
    against: Against = False
    noted_weapon: NotedWeapon = False
    weapons: WithWeapons = None

    def touches(self) -> Iterable[Touch]:
        for stat in self.ignore_penalties:
            if stat in ATTACK_STATS:
                yield self.of_its_attacks(ChangesAttacks(stat, "remove"))
            else:
                yield ChangesUnit(stat, 0)

    def check(self, scope: Scope) -> None:
        super().check(scope)
        stray = next((stat for stat in self.ignore_penalties if stat not in ATTACK_STATS), None)
        if stray and self.picks_attacks:
            problem = f"`{stray}` belongs to a unit, not to an attack"
            scope.malformed(self.at("ignore_penalties"), problem, "give it an effect of its own")

    def phrase(self, words: "BoardingWords") -> Rich:
        of_attacks = all(stat in ATTACK_STATS for stat in self.ignore_penalties)
        it = self.attacks_noun(words) if of_attacks else words.subject_unit
        stats = [words.say(f"penalty.{stat}") for stat in self.ignore_penalties]
        return words.effect("ignore-penalties", it, stats=stats)


class Passes(Modifier):
    """Some tests are passed without a roll."""

    passes: tuple[Literal["desperate-escape", "battle-shock", "leadership", "hazardous"], ...] = (
        Field(min_length=1, description="The tests.")
    )

    def touches(self) -> Iterable[Touch]:
        return (ChangesUnit(test, 6) for test in self.passes)

    def phrase(self, words: "BoardingWords") -> Rich:
        tests = [words.say(f"test.{test}") for test in self.passes]
        return words.effect("passes", words.subject_unit, tests=tests)


class MustEscape(Modifier):
    """A unit that Falls Back takes Desperate Escape tests, as if it were Battle-shocked. Write it
    as the bare word `desperate_escape`."""

    desperate_escape: Always

    def touches(self) -> Iterable[Touch]:
        yield ChangesUnit("desperate-escape", -2)

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.effect("desperate-escape", words.subject_unit)
