"""All that never changes in a battle."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from deckwright.boarding.board.features import Table
from deckwright.boarding.documents.cards import Manoeuvre, RuleCard, Side, Stratagem
from deckwright.boarding.documents.detachment import Detachment
from deckwright.boarding.documents.mission import SIDES, Mission, Score
from deckwright.boarding.engine.forces import Muster
from deckwright.boarding.engine.held import Held, Names, sides, unit_key
from deckwright.boarding.vocabulary.scores import scores_of
from deckwright.boarding.vocabulary.setting import speaks_of_you
from deckwright.core.fields import Ref
from deckwright.core.reading import Home
from deckwright.core.rich import Address

STANDARD_ROUNDS = 5


@dataclass(frozen=True, eq=False, kw_only=True)
class Kit:
    table: Table
    mission: Mission | None
    musters: tuple[Muster, ...]  # the Attacker's first
    painted: frozenset[Side]
    underdog: Side | None
    # Cards go by each name that a player may call them.
    stratagems: Mapping[str, Stratagem]
    manoeuvres: Mapping[str, Manoeuvre]
    mission_cards: frozenset[Address]  # those that are limited to this mission
    addresses: Mapping[tuple[str, Home], Address]  # of all that its rules refer to

    @property
    def rounds(self) -> int:
        return self.mission.rounds if self.mission else STANDARD_ROUNDS

    @cached_property
    def scoring(self) -> tuple[Score, ...]:
        return tuple(scores_of(self.mission)) if self.mission else ()

    @cached_property
    def standing_rules(self) -> tuple[Held, ...]:
        """The mission's rules and the units' own. A Leader's abilities are not among them."""
        own = (held for muster in self.musters for held in self._rules_of(muster))
        return (*self._mission_rules(), *self._detachment_rules(), *own)

    def address(self, ref: Ref) -> Address | None:
        return self.addresses.get((ref, ref.home))

    def faction_of(self, card: RuleCard) -> str | None:
        """The keyword that every unit of a side needs for it to have the card."""
        address = self.address(card.faction) if card.faction else None
        return address.id if address else card.faction

    def detachment_of(self, side: Side) -> Detachment | None:
        return next((one.detachment for one in self.musters if one.side == side), None)

    def why_not_for(self, card: RuleCard, side: Side) -> str | None:
        """Why a side does not have a card, whatever its faction."""
        if card.mission and card.address not in self.mission_cards:
            return f"`{card.id}` is only for the mission `{card.mission}`"
        own = self.detachment_of(side)
        if card.detachment and (own is None or own.address != self.address(card.detachment)):
            return f"`{card.id}` is only for the detachment `{card.detachment}`"
        if not self._is_side(card.side, side):
            return f"`{card.id}` is only for the {card.side}"
        return None

    def _is_side(self, wanted: str | None, side: Side) -> bool:
        return wanted in (None, side) or (wanted == "underdog" and self.underdog == side)

    def _mission_rules(self) -> Iterator[Held]:
        for rule in self.mission.rules if self.mission else ():
            if rule.side or speaks_of_you(rule):
                holders = (side for side in SIDES if self._is_side(rule.side, side))
                yield from (Held(rule, sides(side), side) for side in holders)
            else:
                yield Held(rule, {})

    def _detachment_rules(self) -> Iterator[Held]:
        for side in SIDES:
            if detachment := self.detachment_of(side):
                yield from (Held(rule, sides(side), side) for rule in detachment.rules.values())

    def _rules_of(self, muster: Muster) -> Iterator[Held]:
        side, unit = muster.side, muster.id
        names: Names = {**sides(side), "unit": unit_key(unit)}
        for ability in muster.sheet.abilities.values():
            yield Held(ability, names, side, unit)
        for key, ability in muster.sheet.wargear.items():
            yield Held(ability, names, side, unit, wargear=key)
        if (card := muster.enhancement) and not self.why_not_for(card, side):
            faction = self.faction_of(card)
            army = (one for one in self.musters if one.side == side)
            if not faction or all(faction in one.keywords for one in army):
                yield Held(card, {**names, "bearer": unit_key(unit)}, side, unit, bearer=True)
