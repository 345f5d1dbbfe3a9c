"""What the stage's objective asks of one COG: where to go, and what to do there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from deckwright.core.model import walk
from deckwright.core.rules.rule import Either, Not
from deckwright.core.rules.terms import Condition
from deckwright.gears.engine.game import Game
from deckwright.gears.engine.kit import Card, LocationCard
from deckwright.gears.engine.pieces import Cog, Locust
from deckwright.gears.vocabulary import conditions, objectives
from deckwright.gears.vocabulary.flow_actions import Unlock
from deckwright.gears.vocabulary.map_actions import GainTokens, SealHole
from deckwright.gears.vocabulary.places import Place
from deckwright.gears.vocabulary.supply_actions import GainGrenades

# These are left until last, or the COGs would come and go for ever.
_UNDONE_BY_LEAVING = (objectives.Reached, objectives.Gathered, objectives.Lured, conditions.SomeCog)
_STEPS: "WeakKeyDictionary[object, dict[type, bool]]" = WeakKeyDictionary()


def has_step(card: Card[Any], step: type) -> bool:
    """Whether a card holds a sort of step, at any depth."""
    known = _STEPS.setdefault(card, {})
    if step not in known:
        known[step] = any(True for _ in walk(card.document, step))
    return known[step]


@dataclass
class Aims:
    areas: Sequence[int] = ()  # the COG should get to one of these
    keep_off: int = 0  # or to within so many moves of one
    prey: list[Locust] = field(default_factory=list)
    spared: list[Locust] = field(default_factory=list)
    equipment: list[int] = field(default_factory=list)  # areas where using it serves
    sealing: bool = False
    exploring: bool = False
    escort_to: Sequence[int] = ()


def aims_of(game: Game, cog: Cog) -> Aims:
    """Works on the first part of the objective that is not met; but a comrade comes first."""
    aims = Aims()
    tests = game.stages.current.objective if game.stages.current else ()
    bound = {"you": cog}
    unmet = [test for test in tests if not test.holds(game, bound)]
    unmet.sort(key=lambda test: isinstance(test, _UNDONE_BY_LEAVING))
    for test in reversed(unmet):
        _Reader(game, cog, aims).read(test)
    for test in tests:
        if isinstance(test, objectives.Lured):
            aims.spared += game.locust.of_type(test.lured)
    if fallen := _to_revive(game, cog):
        aims.areas, aims.keep_off = fallen, 0
    return aims


def _to_revive(game: Game, cog: Cog) -> list[int]:
    """The areas of the fallen, if this COG is one of the two nearest to any."""
    moves = game.board.moves
    standing = [one for one in game.cogs if not one.bleeding]
    if cog.bleeding:
        return [one.area for one in standing]
    return [
        ally.area
        for ally in game.cogs
        if ally.bleeding
        and sum(moves[one.area][ally.area] < moves[cog.area][ally.area] for one in standing) < 2
    ]


class _Reader:
    def __init__(self, game: Game, cog: Cog, aims: Aims) -> None:
        self._game, self._cog, self._aims = game, cog, aims

    def read(self, test: Condition) -> None:
        game = self._game
        match test:
            case objectives.Explored():
                self._press_on()
            case objectives.Reached(reached=place) | objectives.Gathered(gathered=place):
                self._go(self._areas(place))
            case objectives.Cleared(cleared=name) | objectives.Killed(killed=name):
                self._hunt(game.locust.of_type(name))
            case objectives.Lured():
                self._go(self._areas(test.to))
            case objectives.AllSealed() | objectives.Sealed():
                self._seal()
            case objectives.Used():
                wanted = test.location and game.kit.location(test.location)
                self._use(
                    area
                    for area, card in game.map.equipment.items()
                    if card.document.equipment == test.used and wanted in (None, card)
                )
            case objectives.Collected():
                self._collect()
            case objectives.Escorted():
                self._escort(self._areas(test.escorted))
            case objectives.Outlasted() | objectives.Survived():
                pass
            case Either():
                self.read(test.either[0])
            case Not(not_=conditions.SomeEnemy(enemy=description)):
                self._hunt(description.found(game, {"you": self._cog}))
            case Not(not_=conditions.Hole()):
                self._seal()
            case _:
                places = [area for place in walk(test, Place) for area in self._areas(place)]
                self._go(places)

    def _areas(self, place: Place) -> tuple[int, ...]:
        return place.areas(self._game, {"you": self._cog})

    def _go(self, areas: Sequence[int], keep_off: int = 0) -> None:
        """With nowhere to go yet, what is wanted must lie beyond the door."""
        if areas:
            self._aims.areas, self._aims.keep_off = areas, keep_off
        else:
            self._press_on()

    def _press_on(self) -> None:
        game, aims = self._game, self._aims
        if game.map.can_explore():
            aims.areas, aims.keep_off, aims.exploring = [game.board.door], 0, True
        elif self._equipment_that(Unlock):
            self._use(self._equipment_that(Unlock))
        else:
            aims.areas, aims.keep_off = [enemy.area for enemy in game.locust.figures], 1

    def _hunt(self, prey: Sequence[Locust]) -> None:
        self._aims.prey += prey
        self._go([enemy.area for enemy in prey], keep_off=1)

    def _use(self, areas: Iterable[int]) -> None:
        found = list(areas)
        self._aims.equipment += found
        self._go(found)

    def _equipment_that(self, step: type) -> list[int]:
        """The areas where using the equipment takes a sort of step."""
        by_a_rule = any(walk(self._game.stages.rules.triggers.get("use-equipment", []), step))
        return [
            area
            for area, card in self._game.map.equipment.items()
            if has_step(card, step) or (by_a_rule and card.document.equipment == "special")
        ]

    def _seal(self) -> None:
        game, cog = self._game, self._cog
        self._aims.sealing = True
        armed = any(one.ammo and has_step(one.card, SealHole) for one in cog.weapons)
        if armed or any(has_step(card, SealHole) for card in cog.hand):
            self._go(game.map.holes)
        elif stores := [area for area, card in game.map.equipment.items() if _helps_to_seal(card)]:
            self._use(stores)
        else:
            self._go(game.map.holes, keep_off=1)

    def _collect(self) -> None:
        game = self._game
        if game.map.tokens:
            self._go(list(game.map.tokens))
        elif sources := self._equipment_that(GainTokens):
            self._use(sources)
        else:
            self._hunt(game.locust.figures)

    def _escort(self, goal: Sequence[int]) -> None:
        game, escort = self._game, self._game.map.escort
        self._go(goal)
        self._aims.escort_to = self._aims.areas
        self._aims.prey += [enemy for enemy in game.locust.figures if enemy.area == escort]
        if escort is not None and (self._cog.area != escort or self._aims.prey):
            self._go([escort])


def _helps_to_seal(card: LocationCard) -> bool:
    plain_grenades = card.document.equipment == "grenade" and not card.document.use
    return plain_grenades or has_step(card, GainGrenades) or has_step(card, SealHole)
