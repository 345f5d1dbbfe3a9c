"""`gears/weapon`: a Weapon card."""

from deckwright.core.game import Kind
from deckwright.gears.checks.rules import check_weapon
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.publish.combatants import publish_weapon

KIND = Kind(Weapon, check=check_weapon, publish=publish_weapon)
