"""`boarding/armoury`: weapons and abilities that several units share."""

from deckwright.boarding.checks.forces.unit import check_armoury
from deckwright.boarding.documents.unit import Armoury
from deckwright.core.game import Kind

KIND = Kind(Armoury, check=check_armoury)
