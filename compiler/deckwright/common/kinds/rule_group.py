"""`common/rule-group`: a heading under which rules are listed."""

from deckwright.common.documents.rulebook import RuleGroup
from deckwright.core.game import Kind

KIND = Kind(RuleGroup)
