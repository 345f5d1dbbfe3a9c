"""`boarding/stratagem`: a rule that costs CP."""

from deckwright.boarding.checks.card import check
from deckwright.boarding.documents.cards import Stratagem
from deckwright.boarding.publish.card import publish
from deckwright.core.game import Kind

KIND = Kind(Stratagem, check=check, publish=publish)
