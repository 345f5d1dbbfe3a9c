"""`boarding/enhancement`: a rule that a Warlord carries."""

from deckwright.boarding.checks.card import check
from deckwright.boarding.documents.cards import Enhancement
from deckwright.boarding.publish.card import publish
from deckwright.core.game import Kind

KIND = Kind(Enhancement, check=check, publish=publish)
