"""`boarding/terrain-set`: a box of terrain."""

from deckwright.boarding.documents.terrain import TerrainSet
from deckwright.boarding.terrain.check import check_set
from deckwright.core.game import Kind

KIND = Kind(TerrainSet, check=check_set)
