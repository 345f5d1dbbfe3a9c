"""Public: the rules' questions about a battlefield with some hatchways open."""

from deckwright.boarding.board.geometry.space import Space, space_of

__all__ = ["Space", "space_of"]
