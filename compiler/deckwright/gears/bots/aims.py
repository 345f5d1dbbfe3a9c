"""What the stage's objective asks of one COG: where to go, and what to do there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from deckwright.core.rules.touches import Touch
from deckwright.gears.engine import horde, maps, triggers
from deckwright.gears.engine.game import Game
from deckwright.gears.engine.kit import LocationCard
from deckwright.gears.engine.pieces import Cog, Locust
from deckwright.gears.vocabulary import needs
from deckwright.gears.vocabulary.filters import EnemyFilter
from deckwright.gears.vocabulary.needs import Need
from deckwright.gears.vocabulary.places import Place
from deckwright.gears.vocabulary.touches import (
    GainsTokens,
    GivesGrenades,
    SealsHoles,
    Unlocks,
    declares,
)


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
    state = game.state
    tests = game.kit.stages[state.stage].objective if state.stage_side else ()
    wanted = game.kit.needs[state.stage] if state.stage_side else []
    unmet = [
        need
        for test, need in zip(tests, wanted, strict=True)
        if not test.holds(game.world, {"you": cog})
    ]
    # What leaving undoes is left until last, or the COGs would come and go for ever.
    unmet.sort(key=lambda need: need.is_undone_by_leaving)
    for need in reversed(unmet):
        _Reader(game, cog, aims).read(need)
    for need in wanted:
        if isinstance(need, needs.EnemyIn):
            aims.spared += horde.of_type(game.kit, state, need.enemy)
    if fallen := _to_revive(game, cog):
        aims.areas, aims.keep_off = fallen, 0
    return aims


def _to_revive(game: Game, cog: Cog) -> list[int]:
    """The areas of the fallen, if this COG is one of the two nearest to any."""
    moves = game.state.board.moves
    standing = [one for one in game.state.cogs if not one.bleeding]
    if cog.bleeding:
        return [one.area for one in standing]
    return [
        ally.area
        for ally in game.state.cogs
        if ally.bleeding
        and sum(moves[one.area][ally.area] < moves[cog.area][ally.area] for one in standing) < 2
    ]


class _Reader:
    def __init__(self, game: Game, cog: Cog, aims: Aims) -> None:
        self._game, self._cog, self._aims = game, cog, aims

    def read(self, need: Need) -> None:
        game = self._game
        match need:
            case needs.DoorExplored():
                self._press_on()
            case needs.CogsIn() | needs.EnemyIn():
                self._go(self._areas(need.place))
            case needs.NoEnemyLeft(description=EnemyFilter() as description):
                found = description.found(game.world, {"you": self._cog})
                self._hunt([enemy for enemy in game.state.enemies if enemy in found])
            case needs.NoEnemyLeft() | needs.Kills():
                self._hunt(horde.of_type(game.kit, game.state, need.enemy))
            case needs.NoHoleLeft() | needs.Seals():
                self._seal()
            case needs.Uses():
                wanted = need.location and game.kit.location(need.location)
                self._use(
                    area
                    for area, card in game.state.equipment.items()
                    if card.document.equipment == need.equipment and wanted in (None, card)
                )
            case needs.Tokens():
                self._collect()
            case needs.EscortIn():
                self._escort(self._areas(need.place))
            case needs.Time():
                pass
            case needs.AnyOf():
                self.read(need.needs[0])
            case needs.Unstated():
                self._go([area for place in need.places for area in self._areas(place)])
            case _:
                self._press_on()

    def _areas(self, place: Place) -> tuple[int, ...]:
        return place.areas(self._game.world, {"you": self._cog})

    def _go(self, areas: Sequence[int], keep_off: int = 0) -> None:
        """With nowhere to go yet, what is wanted must lie beyond the door."""
        if areas:
            self._aims.areas, self._aims.keep_off = areas, keep_off
        else:
            self._press_on()

    def _press_on(self) -> None:
        game, aims = self._game, self._aims
        if maps.can_explore(game.kit, game.state):
            aims.areas, aims.keep_off, aims.exploring = [game.state.board.door], 0, True
        elif self._equipment_that(Unlocks):
            self._use(self._equipment_that(Unlocks))
        else:
            aims.areas, aims.keep_off = [enemy.area for enemy in game.state.enemies], 1

    def _hunt(self, prey: Sequence[Locust]) -> None:
        self._aims.prey += prey
        self._go([enemy.area for enemy in prey], keep_off=1)

    def _use(self, areas: Iterable[int]) -> None:
        found = list(areas)
        self._aims.equipment += found
        self._go(found)

    def _equipment_that(self, sort: type[Touch]) -> list[int]:
        """The areas where using the equipment makes a sort of change."""
        rules = triggers.in_force(self._game.kit, self._game.state)
        by_a_rule = declares(rules.triggers.get("use-equipment", ()), sort)
        return [
            area
            for area, card in self._game.state.equipment.items()
            if card.can(sort) or (by_a_rule and card.document.equipment == "special")
        ]

    def _seal(self) -> None:
        game, cog = self._game, self._cog
        self._aims.sealing = True
        armed = any(one.ammo and one.card.can(SealsHoles) for one in cog.weapons)
        if armed or any(card.can(SealsHoles) for card in cog.hand):
            self._go(game.state.holes)
        elif stores := [
            area for area, card in game.state.equipment.items() if _helps_to_seal(card)
        ]:
            self._use(stores)
        else:
            self._go(game.state.holes, keep_off=1)

    def _collect(self) -> None:
        game = self._game
        if game.state.tokens:
            self._go(list(game.state.tokens))
        elif sources := self._equipment_that(GainsTokens):
            self._use(sources)
        else:
            self._hunt(game.state.enemies)

    def _escort(self, goal: Sequence[int]) -> None:
        game, escort = self._game, self._game.state.escort
        self._go(goal)
        self._aims.escort_to = self._aims.areas
        self._aims.prey += [enemy for enemy in game.state.enemies if enemy.area == escort]
        if escort is not None and (self._cog.area != escort or self._aims.prey):
            self._go([escort])


def _helps_to_seal(card: LocationCard) -> bool:
    plain_grenades = card.document.equipment == "grenade" and not card.document.use
    return plain_grenades or card.can(GivesGrenades) or card.can(SealsHoles)
