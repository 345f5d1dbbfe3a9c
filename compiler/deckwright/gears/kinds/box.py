"""`gears/box`: a pack's figures and other components."""

from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.gears.documents.box import Box
from deckwright.gears.publish.box import publish


def skeleton(box: Box, context: Context) -> dict[str, str]:
    from deckwright.gears.publish.skeleton import skeleton

    return skeleton(box, context)


KIND = Kind(Box, publish=publish, skeleton=skeleton)
