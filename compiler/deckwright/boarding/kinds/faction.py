"""`boarding/faction`: an army's faction."""

from deckwright.boarding.documents.forces import Faction
from deckwright.boarding.publish.forces.pages import publish_faction
from deckwright.core.game import Kind

KIND = Kind(Faction, publish=publish_faction)
