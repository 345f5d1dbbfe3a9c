"""`gears/dice`: the faces of the two dice."""

from deckwright.core.game import Kind
from deckwright.gears.documents.dice import Dice
from deckwright.gears.publish.odds import publish_dice

KIND = Kind(Dice, publish=publish_dice)
