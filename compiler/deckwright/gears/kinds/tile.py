"""`gears/tile`: a piece of the map."""

from deckwright.core.game import Kind
from deckwright.gears.checks.tiles import check_tile
from deckwright.gears.documents.tile import Tile
from deckwright.gears.publish.tile import publish

KIND = Kind(Tile, check=check_tile, publish=publish)
