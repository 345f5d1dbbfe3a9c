"""`gears/location`."""

from deckwright.core.game import Kind
from deckwright.gears.documents.location import Location

KIND = Kind(Location)
