"""The rules in force in a mission: its own, and those of the cards that can be used in it."""

from dataclasses import dataclass
from typing import TypeVar

from deckwright.boarding.documents.cards import RuleCard, Side
from deckwright.boarding.documents.mission import Mission, MissionRule
from deckwright.core.context import Context
from deckwright.core.model import walk
from deckwright.core.rules.terms import Term

T = TypeVar("T", bound=Term)
CARD_KINDS = ("boarding/stratagem", "boarding/manoeuvre", "boarding/enhancement")


def is_for(card: RuleCard, mission: Mission, context: Context) -> bool:
    """Whether a card is limited to this mission."""
    own = card.mission and context.find(card.mission, Mission)
    return isinstance(own, Mission) and own.address == mission.address


def own_cards(mission: Mission, context: Context) -> list[RuleCard]:
    cards = (card for kind in CARD_KINDS for card in context.all(kind, RuleCard))
    return [card for card in cards if is_for(card, mission, context)]


@dataclass(frozen=True)
class InForce:
    """Whatever can happen in a mission by one of its rules or by a card."""

    rules: tuple[MissionRule | RuleCard, ...]
    has_text: bool  # one of the mission's own is text only, so nothing is ruled out

    def terms(self, wanted: type[T], side: Side | None = None) -> list[tuple[T, "Holder"]]:
        """Each term of one type, with its rule; only those that `side` may have, if given."""
        return [
            (term, rule)
            for rule in self.rules
            if side is None or rule.side in (None, side, "underdog")
            for term in walk((rule.do, rule.otherwise, rule.apply), wanted)
        ]


Holder = MissionRule | RuleCard


def in_force(mission: Mission, context: Context) -> InForce:
    own: list[Holder] = [*mission.rules, *own_cards(mission, context)]
    cards = (card for kind in CARD_KINDS for card in context.all(kind, RuleCard))
    general = [card for card in cards if card.has_data and not card.mission]
    return InForce((*own, *general), any(not rule.has_data for rule in own))
