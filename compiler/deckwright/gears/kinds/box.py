"""`gears/box`."""

from deckwright.core.game import Kind
from deckwright.gears.documents.box import Box

KIND = Kind(Box)
