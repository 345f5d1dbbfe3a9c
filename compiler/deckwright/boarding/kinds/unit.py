"""`boarding/unit`: a datasheet."""

from deckwright.boarding.checks.forces.unit import check_unit
from deckwright.boarding.documents.unit import Unit
from deckwright.boarding.publish.forces.pages import publish_unit
from deckwright.core.game import Kind

KIND = Kind(Unit, check=check_unit, publish=publish_unit)
