"""`gears/reference`: a Reference card."""

from deckwright.core.game import Kind
from deckwright.gears.documents.reference import Reference
from deckwright.gears.publish.small_cards import publish_reference

KIND = Kind(Reference, publish=publish_reference)
