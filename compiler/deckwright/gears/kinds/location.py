"""`gears/location`: a Location card."""

from deckwright.core.game import Kind
from deckwright.gears.checks.tiles import check_location
from deckwright.gears.documents.location import Location
from deckwright.gears.publish.small_cards import publish_location

KIND = Kind(Location, check=check_location, publish=publish_location)
