"""`boarding/mission`: a battle, with its rules and scoring."""

from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.missions.checks import check_rules
from deckwright.core.context import Context
from deckwright.core.game import Kind


def check(mission: Mission, context: Context) -> None:
    if check_rules(mission, context):
        pass


KIND = Kind(Mission, check=check)
