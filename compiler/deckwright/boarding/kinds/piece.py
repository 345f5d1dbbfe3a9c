"""`boarding/piece`: a part of the terrain kit."""

from deckwright.boarding.documents.terrain import TerrainPiece
from deckwright.boarding.terrain.check import check_piece
from deckwright.core.game import Kind

KIND = Kind(TerrainPiece, check=check_piece)
