"""`boarding/unit`: a datasheet."""

from deckwright.boarding.documents.unit import Unit
from deckwright.core.game import Kind

KIND = Kind(Unit)
