"""`gears/box`: a pack's figures and other components."""

from deckwright.core.game import Kind
from deckwright.gears.documents.box import Box
from deckwright.gears.publish.box import publish

KIND = Kind(Box, publish=publish)
