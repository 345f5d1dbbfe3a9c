"""`boarding/manoeuvre`: a Tactical Manoeuvre, or an action."""

from deckwright.boarding.documents.cards import Manoeuvre
from deckwright.boarding.kinds._rule_card import check, publish
from deckwright.core.game import Kind

KIND = Kind(Manoeuvre, check=check, publish=publish)
