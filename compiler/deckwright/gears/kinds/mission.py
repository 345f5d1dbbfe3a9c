"""`gears/mission`: a mission's set-up and stages."""

from deckwright.core.game import Kind
from deckwright.gears.checks.mission import check
from deckwright.gears.documents.mission import Mission
from deckwright.gears.publish.mission import publish

KIND = Kind(Mission, check=check, publish=publish)
