"""`boarding/stratagem`: a rule that costs CP."""

from deckwright.boarding.cards.check import check
from deckwright.boarding.cards.publish import publish
from deckwright.boarding.documents.cards import Stratagem
from deckwright.core.game import Kind

KIND = Kind(Stratagem, check=check, publish=publish)
