"""`gears/cog`: a COG card."""

from deckwright.core.game import Kind
from deckwright.gears.documents.cog import Cog
from deckwright.gears.vocabulary.checking import check_abilities

KIND = Kind(Cog, check=check_abilities)
