"""`boarding/blank-roster`: a roster to fill in by hand."""

from deckwright.boarding.documents.forces import BlankRoster
from deckwright.boarding.publish.forces.roster_sheet import publish_blank
from deckwright.core.game import Kind

KIND = Kind(BlankRoster, publish=publish_blank)
