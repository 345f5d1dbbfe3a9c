"""`gears/tile`."""

from deckwright.core.game import Kind
from deckwright.gears.documents.tile import Tile

KIND = Kind(Tile)
