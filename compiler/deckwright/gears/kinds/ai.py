"""`gears/ai`: an AI card."""

from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.gears.checks.cards import check_twins
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.publish.cards import publish_ai
from deckwright.gears.vocabulary.checking import check_ai


def check(card: AiCard, context: Context) -> None:
    check_ai(card, context)
    check_twins(card, context)


KIND = Kind(AiCard, check=check, publish=publish_ai)
