"""`gears/ai`: an AI card."""

from deckwright.core.game import Kind
from deckwright.gears.checks.cards import check_twins
from deckwright.gears.checks.rules import check_ai
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.publish.cards import publish_ai

KIND = Kind(AiCard, check=check_ai, check_together=check_twins, publish=publish_ai)
