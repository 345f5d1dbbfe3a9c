"""`boarding/manoeuvre`: a Tactical Manoeuvre, or an action."""

from deckwright.boarding.checks.card import check
from deckwright.boarding.documents.cards import Manoeuvre
from deckwright.boarding.publish.card import publish
from deckwright.core.game import Kind

KIND = Kind(Manoeuvre, check=check, publish=publish)
