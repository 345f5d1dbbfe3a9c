"""`gears/dice`: the faces of the two dice."""

from deckwright.core.game import Kind
from deckwright.gears.documents.dice import Dice

KIND = Kind(Dice)
