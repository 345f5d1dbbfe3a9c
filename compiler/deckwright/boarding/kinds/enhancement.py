"""`boarding/enhancement`: a rule that a Warlord carries."""

from deckwright.boarding.documents.cards import Enhancement
from deckwright.boarding.kinds._rule_card import check, publish
from deckwright.core.game import Kind

KIND = Kind(Enhancement, check=check, publish=publish)
