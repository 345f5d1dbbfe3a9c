"""`boarding/roster`: a Boarding Patrol."""

from deckwright.boarding.documents.forces import Roster
from deckwright.core.game import Kind

KIND = Kind(Roster)
