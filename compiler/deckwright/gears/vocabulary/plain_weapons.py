"""The rules of a weapon that a situation gives by its figures, with no card."""

from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Action
from deckwright.gears.documents.abilities import Omen
from deckwright.gears.documents.position import HeldWeapon
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.vocabulary.attack_actions import AddWounds
from deckwright.gears.vocabulary.map_actions import SealHole
from deckwright.gears.vocabulary.modifiers import FireWhenEmpty
from deckwright.gears.vocabulary.places import Place


def plain_weapon(held: HeldWeapon) -> Weapon:
    omen: list[Action] = [AddWounds.model_construct(add_wounds=held.omen)] if held.omen else []
    if held.grenade:
        omen.append(SealHole.model_construct(seal_hole=Place(spot="target-area")))
    constant = Rule.model_construct(apply=(FireWhenEmpty(fire_when_empty=True),))
    figures = {key: value for key, value in held if key in Weapon.model_fields}
    figures["omen"] = Omen.model_construct(do=tuple(omen)) if omen else None
    figures["abilities"] = (constant,) if held.fire_when_empty else ()
    return Weapon.model_construct(**figures)
