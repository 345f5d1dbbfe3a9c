"""`gears/enemy`: an Enemy card."""

from deckwright.core.game import Kind
from deckwright.gears.checks.rules import check_enemy
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.publish.combatants import publish_enemy

KIND = Kind(Enemy, check=check_enemy, publish=publish_enemy)
