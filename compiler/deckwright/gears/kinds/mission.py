"""`gears/mission`: a mission's set-up and stages."""

from deckwright.core.game import Kind
from deckwright.gears.documents.mission import Mission
from deckwright.gears.vocabulary.checking import check_mission_rules

KIND = Kind(Mission, check=check_mission_rules)
