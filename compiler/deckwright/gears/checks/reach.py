"""All that could happen in a mission, up to some point.

Every test is taken to pass and every choice to go the players' way, so this claims too much and
never too little: what it rules out is impossible.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TypeVar

from deckwright.core.context import Context
from deckwright.core.fields import Ref
from deckwright.core.model import Model
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Term, touches_in
from deckwright.core.rules.touches import Anything, Touch
from deckwright.gears.checks.outline import Outline, Site, enemies_in, outline_of
from deckwright.gears.documents.abilities import AbleCard
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.decks import ai_deck
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.fields import for_players
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Difficulty, Mission, Stage
from deckwright.gears.documents.order import Order
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.vocabulary.touches import (
    BuildsLevel,
    GoesTo,
    PlacesFigure,
    PlacesTile,
    RebuildsAiDeck,
    Unlocks,
    declared,
    declares,
)

T = TypeVar("T", bound=Touch)


@dataclass(frozen=True)
class Cards:
    """What the cards that a mission is played with can change."""

    touches: tuple[tuple[Term, Touch], ...]
    unknown: bool  # some are words only, or not written down at all


def cards_in(mission: Mission, context: Context) -> Cards:
    general = [*mission.general_ai]
    general += [number for deck in touches_in(mission, RebuildsAiDeck) for number in deck.general]
    enemies = enemies_in(mission, context)
    weapons, orders = context.all("gears/weapon", Weapon), context.all("gears/order", Order)
    able: list[AbleCard] = [*weapons, *context.all("gears/cog", AbleCard)]
    able += context.all("gears/enemy", Enemy)
    ai: list[AiCard] = ai_deck(general, enemies, context)
    rules: list[Rule] = [*ai, *orders, *(rule for card in able for rule in card.rules)]
    return Cards(
        touches=tuple(declared(tuple(rules), Touch)),
        unknown=not (orders and weapons)
        or not all(rule.has_data for rule in rules)
        or not all(weapon.has_statistics for weapon in weapons)
        or not all(context.get(enemy, Enemy).has_statistics for enemy in enemies),
    )


def may_do_anything(mission: Mission, context: Context) -> bool:
    """Whether it is played with a term that does not say what it touches."""
    locations = tuple(site.location for site in outline_of(mission, context).sites)
    on_cards = tuple(term for term, _ in context.derive(cards_in, mission).touches)
    return declares((mission, locations, on_cards), Anything)


@dataclass
class Reach:
    mission: Mission
    outline: Outline
    cards: Cards
    players: int
    context: Context
    difficulty: Difficulty | None = None
    entered: set[int] = field(default_factory=lambda: {0})  # stages; past the last for victory
    finished: set[int] = field(default_factory=set)
    taken_as_unlocked: set[int] = field(default_factory=set)  # levels, from 1

    def up_to(self, index: int, order: list[int]) -> "Reach":
        """Until a stage's objective is met, where the stages come in one order."""
        before = order[: order.index(index)]
        return replace(self, entered={*before, index}, finished=set(before))

    def stages(self, indexes: set[int]) -> list[Stage]:
        return [stage for index, stage in enumerate(self.mission.stages) if index in indexes]

    @property
    def ended(self) -> list[Stage]:
        """The stages whose effects may have happened, with the game going on."""
        last = len(self.mission.stages)
        return [
            stage
            for index, stage in enumerate(self.mission.stages)
            if index in self.finished
            and (self.mission.stage_after(index) < last or declares(stage.then, GoesTo, Anything))
        ]

    @property
    def rules(self) -> list[Rule]:
        """The mission's own rules and effects that may have applied."""
        special = (rule for stage in self.stages(self.entered) for rule in stage.rules)
        common = self.mission.rules_at(self.difficulty)
        return [self.set_up, *common, *special, *(stage.effects for stage in self.ended)]

    @property
    def set_up(self) -> Rule:
        return self.mission.set_up_at(self.difficulty)

    @property
    def is_unknown(self) -> bool:
        """A rule in words only may do anything, and so may a term that declares nothing."""
        return (
            any(rule.text and not rule.has_data for rule in self.rules)
            or any(site.location.text and not site.location.use for site in self.outline.sites)
            or bool(self.mission.set_up_text and not self.mission.set_up)
            or any(self.touches(Anything))
        )

    def declared(self, wanted: type[T]) -> Iterator[tuple[Term, T]]:
        """The changes of one sort that may have been made, by any card, each with its term."""
        holders: tuple[Model, ...] = (*self.rules, *(s.location for s in self.outline.sites))
        yield from declared(holders, wanted)
        yield from (
            (term, touch) for term, touch in self.cards.touches if isinstance(touch, wanted)
        )

    def touches(self, wanted: type[T]) -> Iterator[T]:
        return (touch for _, touch in self.declared(wanted))

    @property
    def open_levels(self) -> set[int]:
        """Those that can have been built, from 1. Both ways of a choice count."""
        mission, placed = self.mission, self._placed
        unlocked = {unlock.level for unlock in self.touches(Unlocks)} | self.taken_as_unlocked
        found, laid = set(mission.first_levels), {site.location.address for site in placed}
        for number, level in enumerate(mission.levels, 1):
            has_a_door = not found.isdisjoint(mission.levels_before(number)) or (
                level.door and self.context.get(level.door.location, Location).address in laid
            )
            if number in found or (has_a_door and (not level.locked or number in unlocked)):
                found.add(number)
                laid.update(site.location.address for site in self.outline.levels[number - 1])
        return found

    @property
    def cut_off(self) -> set[int]:
        """The levels that no COG can enter: a map on which none starts, and what lies behind it."""
        mission = self.mission
        if len(mission.first_levels) == 1 or self._has_short_cuts:
            return set()
        waiting, starting = self.players, {}
        for number in mission.first_levels[1:]:
            starting[number] = min(
                waiting, for_players(mission.levels[number - 1].cogs, self.players)
            )
            waiting -= starting[number]
        found = {number for number, cogs in {1: waiting, **starting}.items() if not cogs}
        for number, level in enumerate(mission.levels, 1):
            door = level.door
            ways = self.levels_with(door.location) if door else mission.levels_before(number)
            if ways and found.issuperset(ways):
                found.add(number)
        return found

    def levels_with(self, location: Ref) -> list[int]:
        wanted = self.context.get(location, Location)
        levels = enumerate(self.outline.levels, 1)
        return [number for number, level in levels if any(s.location is wanted for s in level)]

    @property
    def _has_short_cuts(self) -> bool:
        """Whether a figure or a tile can get somewhere by no door."""
        return any(any(self.touches(sort)) for sort in (BuildsLevel, PlacesFigure, PlacesTile))

    @property
    def sites(self) -> tuple[Site, ...]:
        """The tiles that can be on the table."""
        levels = (self.outline.levels[number - 1] for number in sorted(self.open_levels))
        return *(site for level in levels for site in level), *self._placed

    @property
    def _placed(self) -> list[Site]:
        placed = {
            self.context.get(one.location, Location).address for one in self.touches(PlacesTile)
        }
        return [site for site in self.outline.placed if site.location.address in placed]
