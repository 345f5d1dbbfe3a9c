"""`boarding/stratagem`: a rule that costs CP."""

from deckwright.boarding.documents.cards import Stratagem
from deckwright.boarding.kinds._rule_card import check, publish
from deckwright.core.game import Kind

KIND = Kind(Stratagem, check=check, publish=publish)
