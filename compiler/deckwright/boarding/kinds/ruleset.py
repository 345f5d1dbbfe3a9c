"""`boarding/ruleset`: the edition that a pack plays by."""

from deckwright.boarding.documents.ruleset import Ruleset
from deckwright.core.game import Kind

KIND = Kind(Ruleset)
