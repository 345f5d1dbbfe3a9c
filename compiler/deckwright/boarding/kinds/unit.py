"""`boarding/unit`: a datasheet."""

from deckwright.boarding.documents.unit import Unit
from deckwright.boarding.forces.check_unit import check_unit
from deckwright.boarding.forces.pages import publish_unit
from deckwright.core.game import Kind

KIND = Kind(Unit, check=check_unit, publish=publish_unit)
