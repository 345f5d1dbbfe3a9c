"""What the stage's objective asks of one COG: where to go, and what to do there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from deckwright.core.rules.touches import Touch
from deckwright.gears.board.board import FAR
from deckwright.gears.bots.ways import levels_needed, levels_through
from deckwright.gears.engine import doors, effects, horde, triggers
from deckwright.gears.engine.doors import Door
from deckwright.gears.engine.game import Game
from deckwright.gears.engine.kit import LocationCard, WeaponCard
from deckwright.gears.engine.pieces import Cog, Locust
from deckwright.gears.vocabulary import needs
from deckwright.gears.vocabulary.filters import EnemyFilter
from deckwright.gears.vocabulary.needs import Need
from deckwright.gears.vocabulary.places import Place
from deckwright.gears.vocabulary.touches import (
    ChangesAmmo,
    GainsTokens,
    GivesGrenades,
    GivesWeapon,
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
    doors: Sequence[int] = ()  # the areas of those to explore
    escort_to: Sequence[int] = ()
    guarded: int | None = None  # the area of an escort that can be attacked
    weapons: Sequence[WeaponCard] = ()  # where only these wound the prey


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
    if state.escort and state.escort.full_health:
        aims.guarded = state.escort.area
    if fallen := _to_revive(game, cog):
        aims.areas, aims.keep_off = fallen, 0
    return aims


def _to_revive(game: Game, cog: Cog) -> list[int]:
    """The areas of the fallen, if this COG is one of the two nearest to any."""
    moves = game.state.board.moves
    standing = [one for one in game.state.cogs if not one.bleeding]
    if cog.bleeding:
        return [one.area for one in standing if moves[cog.area][one.area] < FAR]
    return [
        ally.area
        for ally in game.state.cogs
        if ally.bleeding
        and moves[cog.area][ally.area] < FAR
        and sum(moves[one.area][ally.area] < moves[cog.area][ally.area] for one in standing) < 2
    ]


class _Reader:
    def __init__(self, game: Game, cog: Cog, aims: Aims) -> None:
        self._game, self._cog, self._aims = game, cog, aims
        self._need = Need()

    def read(self, need: Need) -> None:
        game, self._need = self._game, need
        match need:
            case needs.DoorExplored() | needs.LevelBuilt():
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
        """With nowhere to go yet, what is wanted must lie beyond a door."""
        if areas := self._within_reach(areas):
            self._aims.areas, self._aims.keep_off = areas, keep_off
        else:
            self._press_on()

    def _within_reach(self, areas: Iterable[int]) -> list[int]:
        moves = self._game.state.board.moves[self._cog.area]
        return [area for area in areas if moves[area] < FAR]

    def _press_on(self) -> None:
        game, aims = self._game, self._aims
        if found := self._within_reach(door.area for door in self._best_doors()):
            aims.areas, aims.keep_off, aims.doors = found, 0, found
        elif keys := self._within_reach(self._equipment_that(Unlocks)):
            self._use(keys)
        else:
            aims.areas, aims.keep_off = self._within_reach(one.area for one in game.enemies), 1

    def _best_doors(self) -> list[Door]:
        """Of those within reach, the ones towards what is needed; else any that leads on."""
        kit, state, need = self._game.kit, self._game.state, self._need
        found = [door for door in doors.explorable(kit, state) if self._within_reach([door.area])]
        if len(found) < 2:
            return found
        if isinstance(need, needs.DoorExplored) and (
            own := [one for one in found if one.ends == need.level]
        ):
            return own
        wanted = levels_needed(kit, [need])
        towards = [
            door
            for door in found
            if any(wanted & levels_through(kit, level) for level in door.unlocked(state))
        ]
        return towards or [door for door in found if door.leads_to] or found

    def _hunt(self, prey: Sequence[Locust]) -> None:
        """Where only some weapons wound the prey, one of them comes first."""
        self._aims.prey += prey
        needed = [_weapons_for(self._game, enemy) for enemy in prey]
        self._aims.weapons = [card for cards in needed for card in cards]
        can_wound = not all(needed) or not needed or has_loaded(self._cog, self._aims.weapons)
        if can_wound or not self._arm():
            self._go([enemy.area for enemy in prey], keep_off=1)

    def _arm(self) -> bool:
        """Makes for a weapon that is needed, or for its ammo. Whether there is a way to one."""
        state, wanted = self._game.state, self._aims.weapons
        at_hand = [card for card in wanted if state.supply[card]]
        carried = [one.card for one in self._cog.weapons if one.card in wanted]
        lying = [drop.area for drop in state.dropped if drop.weapon in (*at_hand, *carried)]
        sorts = {"grenade" if card.document.grenade else "ammo" for card in carried}
        sorts |= {"grenade" if card.document.grenade else "weapon" for card in at_hand}
        stores = [
            area for area, card in state.equipment.items() if card.document.equipment in sorts
        ]
        stores += self._equipment_that(GivesWeapon) if at_hand or carried else []
        stores += self._equipment_that(ChangesAmmo) if carried else []
        if self._within_reach([*lying, *stores]):
            self._aims.equipment += stores
            self._go([*lying, *stores])
        elif not any(has_loaded(cog, wanted) for cog in state.cogs):
            self._press_on()
        else:
            return False
        return True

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
        game, escort = self._game, self._game.world.escort
        self._go(goal)
        self._aims.escort_to = self._aims.areas
        self._aims.prey += [enemy for enemy in game.state.enemies if enemy.area == escort]
        if escort is not None and (self._cog.area != escort or self._aims.prey):
            self._go([escort])


def _helps_to_seal(card: LocationCard) -> bool:
    plain_grenades = card.document.equipment == "grenade" and not card.document.use
    return plain_grenades or card.can(GivesGrenades) or card.can(SealsHoles)


def has_loaded(cog: Cog, cards: Sequence[WeaponCard]) -> bool:
    return any(weapon.ammo and weapon.card in cards for weapon in cog.weapons)


def _weapons_for(game: Game, enemy: Locust) -> list[WeaponCard]:
    """The only ones that wound it; none if any will do."""
    if not effects.is_in_play(game, "immune") or "immune" not in effects.on(game, enemy, "defence"):
        return []
    weapons = game.kit.weapons
    return [card for card in weapons if "immune" not in effects.on(game, enemy, "defence", card)]
