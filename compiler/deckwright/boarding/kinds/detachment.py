"""`boarding/detachment`: the rules, cards and list that a patrol takes together."""

from deckwright.boarding.checks.forces.detachment import check_detachment
from deckwright.boarding.documents.detachment import Detachment
from deckwright.boarding.publish.forces.detachment import publish_detachment
from deckwright.core.game import Kind

KIND = Kind(Detachment, check=check_detachment, publish=publish_detachment)
