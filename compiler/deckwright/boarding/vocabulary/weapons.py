"""Picking weapons, for effects that change only some."""

from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from deckwright.boarding.documents.characteristics import WeaponAbility
from deckwright.boarding.documents.unit import Armoury, Unit
from deckwright.boarding.documents.weapon import Weapon, WeaponProfiles
from deckwright.boarding.vocabulary import codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import suggest
from deckwright.core.fields import Id
from deckwright.core.model import Model
from deckwright.core.rich import Rich

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.nouns import Nouns


def known_weapons(context: Context) -> dict[str, Weapon | WeaponProfiles]:
    holders: list[Unit | Armoury] = [
        *context.all("boarding/unit", Unit),
        *context.all("boarding/armoury", Armoury),
    ]
    return {str(key): weapon for holder in holders for key, weapon in holder.weapons.items()}


class Weapons(Model):
    """Some weapons. Their abilities are those on the datasheet, whatever a rule adds."""

    shorthand: ClassVar[str] = "named"

    named: tuple[Id, ...] = Field(default=(), description="Only these, by their keys.")
    except_: tuple[Id, ...] = Field(default=(), alias="except", description="Not these.")
    with_: tuple[WeaponAbility, ...] = Field(
        default=(), alias="with", description="Only those with one of these, whatever its figure."
    )
    without: tuple[WeaponAbility, ...] = Field(
        default=(), description="Only those with none of these."
    )

    def admits(self, key: str, weapon: Weapon) -> bool:
        return (
            (not self.named or key in self.named)
            and key not in self.except_
            and (not self.with_ or any(weapon.ability(one.name) for one in self.with_))
            and not any(weapon.ability(one.name) for one in self.without)
        )

    def check(self, context: Context) -> None:
        known = known_weapons(context) if self.named or self.except_ else {}
        for key in (*self.named, *self.except_):
            if key not in known:
                hint = suggest(key, known) or "use its key under a unit's `weapons`"
                context.report(codes.UNCARRIED_WEAPON.at(key.span, weapon=key, suggestion=hint))

    def phrase(self, words: "Nouns", sort: str = "any", who: object = None) -> Rich:
        """Such as "ranged weapons carried by your unit that have Pistol"."""
        return words.say(
            "name.weapons",
            sort=sort,
            who=who,
            named=words.weapon_names(self.named),
            others=words.weapon_names(self.except_),
            having=words.traits(self.with_),
            lacking=words.traits(self.without),
        )
