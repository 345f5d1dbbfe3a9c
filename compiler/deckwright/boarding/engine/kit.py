"""All that never changes in a battle."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import TypeVar

from deckwright.boarding.board.features import Table
from deckwright.boarding.documents.cards import Manoeuvre, RuleCard, Side, Stratagem
from deckwright.boarding.documents.detachment import Detachment
from deckwright.boarding.documents.mission import SIDES, Mission, Score
from deckwright.boarding.documents.ruleset import Ruleset
from deckwright.boarding.engine.forces import Muster
from deckwright.boarding.engine.held import Held, Names, sides, unit_key
from deckwright.boarding.engine.log import Source
from deckwright.boarding.vocabulary.scores import scores_of
from deckwright.boarding.vocabulary.setting import speaks_of_you
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.core.fields import Id, Ref
from deckwright.core.reading import Home
from deckwright.core.rich import Address
from deckwright.core.text import Text

C = TypeVar("C", bound=RuleCard)
STANDARD_ROUNDS = 5
ANY_PHASE = "any-phase"


def by_shortest_name(cards: Mapping[str, C]) -> dict[str, C]:
    """Each card once."""
    names = {card.address: name for name, card in sorted(cards.items(), key=lambda c: -len(c[0]))}
    return {name: card for name, card in cards.items() if names[card.address] == name}


@dataclass(frozen=True, eq=False, kw_only=True)
class Kit:
    table: Table
    mission: Mission | None
    ruleset: Ruleset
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

    @cached_property
    def triggered(self) -> dict[str, list[Held]]:
        """The standing rules, by the event that triggers them."""
        by_event: dict[str, list[Held]] = {}
        for held in self.standing_rules:
            for event in held.events:
                by_event.setdefault(event, []).append(held)
        return by_event

    @cached_property
    def continuous(self) -> dict[tuple[type, str | None], list[Held]]:
        """The standing rules, by the class of an effect and a unit that it may be for."""
        units = [(None, None), *((muster.id, muster.side) for muster in self.musters)]
        by_class: dict[tuple[type, str | None], list[Held]] = {}
        for held in self.standing_rules:
            for effect, (unit, side) in product(held.effects, units):
                if held.may_reach(unit, side):
                    by_class.setdefault((effect, unit), []).append(held)
        return by_class

    @cached_property
    def effect_classes(self) -> frozenset[type]:
        return frozenset(effect for held in self.standing_rules for effect in held.effects)

    @cached_property
    def scored_at(self) -> frozenset[str]:
        """The events at which a line may score."""
        events = {MOMENTS[score.when].event for score in self.scoring if score.when}
        return frozenset({*events, "end-of-turn"})

    @cached_property
    def stratagems_at(self) -> dict[str, dict[str, Stratagem]]:
        """Those that the referee can run, by the event that they answer and their shortest name."""
        by_event: dict[str, dict[str, Stratagem]] = {}
        for name, card in by_shortest_name(self.stratagems).items():
            for timing in card.when or (ANY_PHASE,):
                if card.has_data and timing in MOMENTS:
                    by_event.setdefault(MOMENTS[timing].event, {})[name] = card
        return by_event

    @cached_property
    def playable_manoeuvres(self) -> dict[str, Manoeuvre]:
        """Those that do something, or that a line of the scoring asks for."""
        scored = {self.address(score.completed) for score in self.scoring if score.completed}
        cards = by_shortest_name(self.manoeuvres)
        return {
            name: card for name, card in cards.items() if card.has_data or card.address in scored
        }

    @cached_property
    def states(self) -> dict[Id, Text]:
        """All that rules can set, with their words. The mission's words come before others'."""
        enhancements = (muster.enhancement for muster in self.musters)
        cards = (*self.stratagems.values(), *self.manoeuvres.values(), *enhancements)
        holders = (*map(self.detachment_of, SIDES), *cards, self.mission)
        return {key: text for one in holders if one for key, text in one.states.items()}

    @cached_property
    def owners(self) -> dict[str, str]:
        """The unit of each model."""
        return {model.id: one.id for one in reversed(self.musters) for model in one.models}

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
        for index, rule in enumerate(self.mission.rules if self.mission else ()):
            source = Source("mission", str(index))
            if rule.side or speaks_of_you(rule):
                holders = (side for side in SIDES if self._is_side(rule.side, side))
                yield from (Held(rule, source, sides(side), side) for side in holders)
            else:
                yield Held(rule, source, {})

    def _detachment_rules(self) -> Iterator[Held]:
        for side in SIDES:
            if detachment := self.detachment_of(side):
                for key, rule in detachment.rules.items():
                    source = Source("detachment", str(key))
                    yield from (Held(one, source, sides(side), side) for one in (rule, *rule.also))

    def _rules_of(self, muster: Muster) -> Iterator[Held]:
        side, unit = muster.side, muster.id
        names: Names = {**sides(side), "unit": unit_key(unit)}
        for key, ability in muster.sheet.abilities.items():
            yield Held(ability, Source("ability", str(key)), names, side, unit)
        for key, ability in muster.sheet.wargear.items():
            yield Held(ability, Source("ability", str(key)), names, side, unit, wargear=key)
        if (card := muster.enhancement) and not self.why_not_for(card, side):
            faction = self.faction_of(card)
            army = (one for one in self.musters if one.side == side)
            if not faction or all(faction in one.keywords for one in army):
                source = Source("enhancement", str(card.id))
                names = {**names, "bearer": unit_key(unit)}
                for rule in (card, *card.also):
                    yield Held(rule, source, names, side, unit, bearer=True)
