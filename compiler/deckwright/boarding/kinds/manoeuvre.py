"""`boarding/manoeuvre`: a Tactical Manoeuvre, or an action."""

from deckwright.boarding.cards.check import check
from deckwright.boarding.cards.publish import publish
from deckwright.boarding.documents.cards import Manoeuvre
from deckwright.core.game import Kind

KIND = Kind(Manoeuvre, check=check, publish=publish)
