"""`boarding/mustering-list`: the units that a faction may field."""

from deckwright.boarding.checks.forces.unit import check_list
from deckwright.boarding.documents.forces import MusteringList
from deckwright.boarding.publish.forces.pages import publish_list
from deckwright.core.game import Kind

KIND = Kind(MusteringList, check=check_list, publish=publish_list)
