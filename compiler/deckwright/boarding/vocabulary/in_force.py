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
    # Ids are compared first, so that a mission does not come to depend on every other.
    if card.mission is None or card.mission.rpartition(":")[2] not in _ids(mission):
        return False
    own = context.find(card.mission, Mission)
    return own is not None and own.address == mission.address


def own_cards(mission: Mission, context: Context) -> list[RuleCard]:
    return [card for card in _cards(context, *_ids(mission)) if is_for(card, mission, context)]


def _ids(mission: Mission) -> list[str]:
    return [name.rpartition(":")[2] for name in (mission.id, mission.replaces) if name]


def _cards(context: Context, *missions: str) -> list[RuleCard]:
    found = (context.naming(kind, RuleCard, "mission", *missions) for kind in CARD_KINDS)
    return [card for cards in found for card in cards]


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
    general = [card for card in _cards(context, "") if card.has_data]
    return InForce((*own, *general), any(not rule.has_data for rule in own))
