"""Why an objective cannot be met, where that can be proven."""

from collections.abc import Sequence
from typing import NamedTuple

from deckwright.core.fields import Ref
from deckwright.core.rich import Address
from deckwright.core.rules.terms import Term
from deckwright.gears.checks.outline import spawned
from deckwright.gears.checks.reach import Reach
from deckwright.gears.documents.box import base_of, figure_stock
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.fields import for_players
from deckwright.gears.documents.location import Location
from deckwright.gears.vocabulary import needs
from deckwright.gears.vocabulary.places import Place
from deckwright.gears.vocabulary.touches import (
    GainsTokens,
    GoesTo,
    OpensHole,
    PlacesEscort,
    PlacesTokens,
    RaisesEnemy,
    RefreshesEquipment,
    SealsHoles,
    Spawns,
    SwapsEnemy,
    declares,
)


class Obstacle(NamedTuple):
    reason: str
    repair: str
    unless_short: bool = False  # a substitute for a missing figure could get round it


def obstacle_to(need: needs.Need, reach: Reach) -> Obstacle | None:
    match need:
        case needs.AnyOf():
            obstacles = [obstacle_to(inner, reach) for inner in need.needs]
            found = [obstacle for obstacle in obstacles if obstacle]
            if len(found) < len(obstacles):
                return None
            return max(found, key=lambda obstacle: obstacle.unless_short)
        case needs.PlayerCount() if reach.players not in need.counts:
            return _OTHER_PLAYERS
        case needs.NoHoleLeft(place=None):
            has_holes = any(s.shape and s.shape.holes for s in reach.outline.levels[0])
            return _no_way_to_seal(reach) if has_holes else None
        case needs.Seals():
            return _too_few_holes(for_players(need.count, reach.players), reach)
        case needs.Kills():
            return _too_few_enemies(need.enemy, for_players(need.count, reach.players), reach)
        case needs.EnemyIn():
            return _too_few_enemies(need.enemy, 1, reach) or _off_the_table(need.place, reach)
        case needs.Uses():
            return _too_little_equipment(need, reach) or _cut_off(need.location, reach)
        case needs.DoorExplored():
            behind = reach.mission.levels_behind(need.level)
            locked = _locked(reach, [need.level]) or (_locked(reach, behind) if behind else None)
            return locked or _cut_off(need.level, reach)
        case needs.LevelBuilt():
            is_there = need.level in reach.mission.first_levels
            return None if is_there else _locked(reach, [need.level]) or _cut_off(need.level, reach)
        case needs.CogsIn():
            return _off_the_table(need.place, reach) or _cut_off(need.place.location, reach)
        case needs.EscortIn():
            if not any(reach.touches(PlacesEscort)):
                return Obstacle("the escort is not on the map by then", "use `place_escort` first")
            return _off_the_table(need.place, reach)
        case needs.Tokens():
            return _too_few_tokens(for_players(need.count, reach.players), reach)
    return None


_OTHER_PLAYERS = Obstacle("this test is for other numbers of players", "offer a choice by `either`")


def _locked(reach: Reach, levels: Sequence[int]) -> Obstacle | None:
    """What keeps all of some levels from being built."""
    built, mission = reach.open_levels, reach.mission
    if not built.isdisjoint(levels) or levels[0] > len(mission.levels):
        return None
    level = levels[0]
    while (before := mission.levels_before(level)) and built.isdisjoint(before):
        level = before[0]
    if (door := mission.levels[level - 1].door) and (far := _off_the_table(door.location, reach)):
        return far
    return Obstacle(f"level {level} is still locked then", "unlock it in an earlier stage")


def _cut_off(where: int | Ref | None, reach: Reach) -> Obstacle | None:
    """A level, or a Location."""
    levels = [where] if isinstance(where, int) else reach.levels_with(where) if where else []
    if not levels or not reach.cut_off.issuperset(levels):
        return None
    reason = f"no COG starts where it can get to level {levels[0]}"
    return Obstacle(reason, "change `cogs` on the level that is `apart`, or raise `min_players`")


def _off_the_table(place: Place | Ref, reach: Reach) -> Obstacle | None:
    """A Location that the mission lacks altogether has a diagnostic of its own."""
    ref = place.location if isinstance(place, Place) else place
    location = ref and reach.context.get(ref, Location)
    if any(site.location is location for site in reach.sites):
        return None
    if ref and (having := reach.levels_with(ref)):
        return _locked(reach, having)
    if any(site.location is location for site in reach.outline.placed):
        return Obstacle(f"`{ref}` is not placed by then", "use `place_tile` in an earlier stage")
    return None


def _no_way_to_seal(reach: Reach) -> Obstacle | None:
    if reach.cards.unknown or any(reach.touches(SealsHoles)):
        return None
    return Obstacle("nothing seals a hole", "give a grenade `omen: [{seal_hole: target-area}]`")


def _too_few_holes(needed: int, reach: Reach) -> Obstacle | None:
    if not needed:
        return None
    most = sum(len(site.shape.holes) if site.shape else 2 for site in reach.sites)
    if needed > most and not any(reach.touches(OpensHole)) and not reach.cards.unknown:
        return Obstacle(f"the map has too few emergence holes, only {most}", "ask for fewer")
    return _no_way_to_seal(reach)


def _too_little_equipment(uses: needs.Uses, reach: Reach) -> Obstacle | None:
    def fits(location: Location) -> bool:
        named = uses.location and reach.context.get(uses.location, Location)
        return location.equipment == uses.equipment and (not named or named is location)

    listed = [site for site in reach.outline.sites if fits(site.location)]
    at_hand = [site for site in reach.sites if fits(site.location)]
    needed = for_players(uses.count, reach.players)
    if listed and needed and not at_hand:
        return _off_the_table(listed[0].ref, reach)
    if listed and uses.equipment != "special" and needed > len(at_hand):
        if any(reach.touches(RefreshesEquipment)):
            return None
        reason = f"{uses.equipment} equipment works once, and the map has only {len(at_hand)}"
        return Obstacle(reason, "ask for fewer uses, or add a Location that has it")
    return None


def _too_few_enemies(wanted: str, needed: int, reach: Reach) -> Obstacle | None:
    context = reach.context
    meanings = {letter: [enemy] for letter, enemy in reach.mission.enemies.by_letter.items()}
    for swap in reach.touches(SwapsEnemy):
        meanings.setdefault(swap.letter, []).append(swap.enemy)

    def bases(name: str) -> set[Address]:
        refs = [name] if isinstance(name, Ref) else meanings.get(name, [])
        return {base_of(ref, context).address for ref in refs}

    def counts(name: str) -> bool:
        return wanted == "any" or bool(bases(name) & bases(wanted))

    spawns = [one for one in reach.touches(Spawns) if for_players(one.count, reach.players)]
    if any(counts(spawn.enemy) for spawn in spawns):
        return None
    # Cards that are not written down spawn the mission's enemies, and no others.
    is_in_mission = any(counts(letter) for letter in meanings)
    if is_in_mission and reach.cards.unknown:
        return None
    figures = spawned(reach.sites, reach.players)
    most = sum(count for letter, count in figures.items() if counts(letter))
    if needed <= most or (most and any(reach.touches(RaisesEnemy))):
        return None
    stock = figure_stock(context)
    may_run_short = any(
        bool(spawns) or figures.total() > stock[base]
        for letter in meanings
        for base in bases(letter)
        if base in stock
    )
    name = "enemies" if wanted == "any" else f"enemy {wanted.upper()}"
    if isinstance(wanted, Ref):
        name = f"`{context.get(wanted, Enemy).id}`"
    reason = f"only {most} of {name} can spawn" if most else f"nothing spawns {name} by then"
    return Obstacle(reason, "add a `spawn` step before it", is_in_mission and may_run_short)


def _too_few_tokens(needed: int, reach: Reach) -> Obstacle | None:
    sources: list[tuple[Term, PlacesTokens | GainsTokens]] = [
        *reach.declared(PlacesTokens),
        *reach.declared(GainsTokens),
    ]
    if needed and not sources:
        return Obstacle("no token is in play by then", "use `place_tokens` or `gain_tokens` first")
    mission = reach.mission
    goes_back = any(mission.stage_after(index) <= index for index in range(len(mission.stages)))
    if goes_back or declares(mission, GoesTo):
        return None
    once = [*reach.set_up.do, *(step for stage in reach.ended for step in stage.then)]
    for stage in reach.stages(reach.entered):
        at_start = (rule for rule in stage.rules if rule.when == ("start-of-stage",))
        once += [step for rule in at_start if not rule.for_each for step in rule.do]
    most = 0
    for term, source in sources:
        if all(term is not step for step in once):
            return None
        if isinstance(source, GainsTokens):
            most += source.tokens
        elif source.place.spot == "each-hole":
            return None
        else:
            most += for_players(source.count, reach.players)
    if needed <= most:
        return None
    return Obstacle(
        f"there are too few tokens by then, only {most}", "place more, or ask for fewer"
    )
