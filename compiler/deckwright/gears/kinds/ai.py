"""`gears/ai`: an AI card."""

from deckwright.core.game import Kind
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.vocabulary.checking import check_ai

KIND = Kind(AiCard, check=check_ai)
