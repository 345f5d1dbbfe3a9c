"""A mission with its references followed: the Locations, tiles and enemies that it lists."""

from collections import Counter
from dataclasses import dataclass, replace

from deckwright.core.context import Context
from deckwright.core.fields import Ref
from deckwright.core.rich import Address
from deckwright.core.rules.terms import touches_in
from deckwright.gears.board.shapes import Shape, shape_of
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Level, Mission
from deckwright.gears.documents.tile import Tile
from deckwright.gears.vocabulary.touches import PlacesTile, Spawns, SwapsEnemy


@dataclass(frozen=True)
class Site:
    """A Location where a mission lists it."""

    ref: Ref
    location: Location
    tile: Tile
    shape: Shape | None  # None for a tile that is not drawn
    place: int | None = None  # its fixed place in its level, from 1
    spawns: bool = True

    def figures(self, players: int) -> tuple[str, ...]:
        return self.location.figures(players) if self.spawns else ()


@dataclass(frozen=True)
class Outline:
    levels: tuple[tuple[Site, ...], ...]  # as listed, but with fixed Locations in their places
    placed: tuple[Site, ...]  # by stage effects and rules

    @property
    def sites(self) -> list[Site]:
        return [*(site for level in self.levels for site in level), *self.placed]


def outline_of(mission: Mission, context: Context) -> Outline:
    return context.derive(_outline, mission)


def enemies_in(mission: Mission, context: Context) -> list[Ref]:
    """Where each enemy is first named: by its letter, or by a step that brings it in."""
    named = [*mission.enemies.by_letter.values()]
    named += [swap.enemy for swap in touches_in(mission, SwapsEnemy)]
    named += [spawn.enemy for spawn in touches_in(mission, Spawns) if isinstance(spawn.enemy, Ref)]
    first: dict[Address, Ref] = {}
    for ref in named:
        first.setdefault(context.get(ref, Enemy).address, ref)
    return list(first.values())


def spawned(sites: tuple[Site, ...], players: int) -> Counter[str]:
    """How many figures some Locations spawn, by letter."""
    return Counter(letter for site in sites for letter in site.figures(players))


def _outline(mission: Mission, context: Context) -> Outline:
    tiles = list(touches_in(mission, PlacesTile))
    spawning = {context.get(tile.location, Location).address for tile in tiles if tile.spawns}
    sites = (_site(tile.location, context) for tile in tiles)
    placed = (replace(site, spawns=site.location.address in spawning) for site in sites)
    return Outline(
        levels=tuple(_level(level, context) for level in mission.levels),
        placed=tuple({site.location.address: site for site in placed}.values()),
    )


def _level(level: Level, context: Context) -> tuple[Site, ...]:
    loose = list(level.locations)
    fixed = {}
    for place, ref in level.fixed.items():
        wanted = context.get(ref, Location)
        listed = next((one for one in loose if context.get(one, Location) is wanted), None)
        if listed and place <= len(level.locations):
            loose.remove(listed)
            fixed[place] = _site(listed, context, place)
    places = range(1, len(level.locations) + 1)
    sites = (fixed.get(place) or _site(loose.pop(0), context) for place in places)
    return tuple(replace(site, spawns=level.spawns) for site in sites)


def _site(ref: Ref, context: Context, place: int | None = None) -> Site:
    location = context.get(ref, Location)
    tile = context.get(location.tile, Tile)
    return Site(ref, location, tile, shape_of(tile, context) if tile.plan else None, place)
