"""`boarding/roster`: a Boarding Patrol."""

from deckwright.boarding.checks.forces.roster import check_roster
from deckwright.boarding.documents.forces import Roster
from deckwright.boarding.publish.forces.roster_sheet import publish_roster
from deckwright.core.game import Kind

KIND = Kind(Roster, check=check_roster, publish=publish_roster)
