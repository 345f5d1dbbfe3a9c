"""`gears/tile`: a piece of the map."""

from typing import TYPE_CHECKING

from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.gears.checks.tiles import check_tile
from deckwright.gears.documents.tile import Tile
from deckwright.gears.publish.tile import publish

if TYPE_CHECKING:
    from deckwright.core.canvas import Canvas


def canvas(tile: Tile, context: Context) -> "Canvas":
    from deckwright.gears.publish.canvas_tile import TileCanvas

    return TileCanvas(tile, context)


KIND = Kind(Tile, check=check_tile, publish=publish, canvas=canvas)
