"""`boarding/enhancement`: a rule that a Warlord carries."""

from deckwright.boarding.cards.check import check
from deckwright.boarding.cards.publish import publish
from deckwright.boarding.documents.cards import Enhancement
from deckwright.core.game import Kind

KIND = Kind(Enhancement, check=check, publish=publish)
