"""`boarding/mustering-list`: the units that a faction may field."""

from deckwright.boarding.documents.forces import MusteringList
from deckwright.core.game import Kind

KIND = Kind(MusteringList)
