"""The rules in force in a mission: its own, and those of the cards, detachments and units."""

from dataclasses import dataclass
from typing import TypeVar

from deckwright.boarding.documents.cards import RuleCard, Side
from deckwright.boarding.documents.detachment import Detachment, DetachmentRule
from deckwright.boarding.documents.mission import Mission, MissionRule
from deckwright.boarding.documents.unit import Ability, Armoury, Unit
from deckwright.boarding.vocabulary.touches import is_unknown
from deckwright.core.context import Context
from deckwright.core.model import walk
from deckwright.core.rules.terms import touches_in
from deckwright.core.rules.touches import Touch

T = TypeVar("T", bound=Touch)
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

    declared: tuple[tuple[Touch, "Holder"], ...]
    has_text: bool  # one of the mission's own rules is text only
    has_unknown: bool  # a term does not say what it touches, or the provers do not allow for it

    @property
    def is_uncertain(self) -> bool:
        """Whether more can happen than is declared, so that nothing is ruled out."""
        return self.has_text or self.has_unknown

    def touches(self, wanted: type[T], side: Side | None = None) -> list[tuple[T, "Holder"]]:
        """Each change of one sort, with its rule; only those that `side` may make, if given."""
        return [
            (touch, rule)
            for touch, rule in self.declared
            if isinstance(touch, wanted)
            and (side is None or getattr(rule, "side", None) in (None, side, "underdog"))
        ]


Holder = MissionRule | RuleCard | DetachmentRule | Ability


def in_force(mission: Mission, context: Context) -> InForce:
    own: list[Holder] = [*mission.rules, *own_cards(mission, context)]
    general = [card for card in _cards(context, "") if not card.is_plain]
    armies = [
        *context.all("boarding/detachment", Detachment),
        *context.all("boarding/unit", Unit),
        *context.all("boarding/armoury", Armoury),
    ]
    rules = (*own, *general, *walk(armies, DetachmentRule), *walk(armies, Ability))
    declared = tuple((touch, rule) for rule in rules for touch in touches_in(rule, Touch))
    return InForce(
        declared,
        has_text=any(not rule.has_data for rule in own),
        has_unknown=any(is_unknown(touch) for touch, _ in declared),
    )
