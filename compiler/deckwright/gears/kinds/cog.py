"""`gears/cog`: a COG card."""

from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.gears.checks.cards import check_loadout
from deckwright.gears.checks.rules import check_abilities
from deckwright.gears.documents.cog import Cog
from deckwright.gears.publish.cards import publish_cog


def check(cog: Cog, context: Context) -> None:
    check_abilities(cog, context)
    check_loadout(cog, context)


KIND = Kind(Cog, check=check, publish=publish_cog)
