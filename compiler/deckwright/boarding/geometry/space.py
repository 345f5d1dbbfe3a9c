"""Public: the rules' questions about a battlefield with some hatchways open."""

from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.geometry.space import Space, space_of

__all__ = ["Disc", "Space", "space_of"]
