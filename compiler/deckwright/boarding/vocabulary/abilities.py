"""Continuous effects that give and take away the abilities of units and weapons."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from deckwright.boarding.documents.characteristics import CoreAbility, Needed, WeaponAbility
from deckwright.boarding.vocabulary.amounts import Plus
from deckwright.boarding.vocabulary.modifiers import (
    Against,
    Attacks,
    NotedWeapon,
    OfAttacks,
    WithWeapons,
    check_ability_is_allowed,
)
from deckwright.boarding.vocabulary.touches import (
    ChangesAttacks,
    ChangesUnit,
    GivesAbility,
    Permits,
    RemovesAbility,
)
from deckwright.core.fields import Word
from deckwright.core.rich import Rich
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.terms import Modifier
from deckwright.core.rules.touches import Touch

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords


class HasCoreAbility(Modifier):
    """Gives core abilities. Of two that differ in their figure, the better one counts."""

    has: tuple[CoreAbility, ...] = Field(
        min_length=1, description="Such as `Stealth` or `Feel No Pain 5+`."
    )

    def touches(self) -> Iterable[Touch]:
        return (GivesAbility(ability.name) for ability in self.has)

    def check(self, scope: Scope) -> None:
        for ability in self.has:
            check_ability_is_allowed(Word.like(ability, ability.name), scope)
            if ability.name == "leader":
                problem = "a Leader needs units to lead"
                scope.malformed(ability.span, problem, "give it `leads` on its datasheet")

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.effect("has", words.subject, abilities=words.traits(self.has))


class LosesAbility(Modifier):
    """Takes core abilities away, whatever gives them. Fights First goes for a charger too."""

    loses: tuple[
        Literal[
            "benefit-of-cover",
            "deadly-demise",
            "deep-strike",
            "feel-no-pain",
            "fights-first",
            "hold-steady",
            "infiltrators",
            "lone-operative",
            "stealth",
        ],
        ...,
    ] = Field(min_length=1, description="The abilities.")

    def touches(self) -> Iterable[Touch]:
        return map(RemovesAbility, self.loses)

    def phrase(self, words: "BoardingWords") -> Rich:
        abilities = [words.say(f"ability.{name}") for name in self.loses]
        return words.effect("loses", words.subject, abilities=abilities)


class Invulnerable(Modifier):
    """Gives an invulnerable save. A model uses its best."""

    invulnerable: Needed = Field(ge=2, le=6, description="Such as `4+`.")

    def touches(self) -> Iterable[Touch]:
        yield ChangesUnit("invulnerable", 7 - self.invulnerable)

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.effect("invulnerable", words.subject, roll=self.invulnerable)


class WeaponsHave(OfAttacks):
    """Gives weapons abilities. Of two that differ in their figure, the better one counts."""

    weapons_have: tuple[WeaponAbility, ...] = Field(
        min_length=1, description="Such as `Lethal Hits` or `Anti-Infantry 4+`."
    )
    attacks: Attacks = "any"
    against: Against = False
    noted_weapon: NotedWeapon = False
    weapons: WithWeapons = None

    def touches(self) -> Iterable[Touch]:
        for ability in self.weapons_have:
            yield self.of_its_attacks(ChangesAttacks(ability.name, "grant"))

    def check(self, scope: Scope) -> None:
        super().check(scope)
        for ability in self.weapons_have:
            check_ability_is_allowed(Word.like(ability, ability.name), scope)

    def phrase(self, words: "BoardingWords") -> Rich:
        it = self.attacks_noun(words, as_weapons=True)
        return words.effect("has", it, abilities=words.traits(self.weapons_have))


class WeaponsLose(OfAttacks):
    """Takes abilities away from weapons, whatever their figure and whatever gives them."""

    weapons_lose: tuple[WeaponAbility, ...] = Field(min_length=1, description="Such as `Blast`.")
    attacks: Attacks = "any"
    against: Against = False
    noted_weapon: NotedWeapon = False
    weapons: WithWeapons = None

    def touches(self) -> Iterable[Touch]:
        for ability in self.weapons_lose:
            yield self.of_its_attacks(ChangesAttacks(ability.name, "remove"))

    def phrase(self, words: "BoardingWords") -> Rich:
        it = self.attacks_noun(words, as_weapons=True)
        return words.effect("weapons-lose", it, abilities=words.traits(self.weapons_lose))


class FightsOnDeath(Modifier):
    """A model that an attack destroys, in a phase in which its unit has not fought, may stay to
    fight once the attacking unit has finished."""

    fights_on_death: Needed = Field(ge=1, le=6, description="The D6 roll needed; 1 for none.")
    plus: Plus = ()
    killed_by: Literal["ranged", "melee", "any"] = Field(
        default="any", description="The attacks that it answers."
    )
    or_shoots: bool = Field(
        default=False, description="It may shoot instead, and its unit must not have shot either."
    )

    def scope_of(self, field: str, scope: Scope) -> Scope:
        return replace(scope, timings=())

    def touches(self) -> Iterable[Touch]:
        yield Permits("fight-on-death")

    def phrase(self, words: "BoardingWords") -> Rich:
        return words.say(
            "modifier.fights-on-death",
            model=words.a_model,
            sort=self.killed_by,
            roll=self.fights_on_death,
            plus=words.plus(self.plus),
            shoots=self.or_shoots,
        )
