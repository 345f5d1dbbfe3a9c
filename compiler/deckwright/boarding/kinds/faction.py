"""`boarding/faction`: an army's faction."""

from deckwright.boarding.documents.forces import Faction
from deckwright.core.game import Kind

KIND = Kind(Faction)
