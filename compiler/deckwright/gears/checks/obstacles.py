"""Why an objective cannot be met, where that can be proven."""

from typing import NamedTuple

from deckwright.core.fields import Ref
from deckwright.core.model import walk
from deckwright.core.rich import Address
from deckwright.core.rules.rule import Either, Not
from deckwright.core.rules.terms import Condition
from deckwright.gears.checks.outline import spawned
from deckwright.gears.checks.reach import Reach
from deckwright.gears.documents.box import base_of, figure_stock
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.fields import for_players
from deckwright.gears.documents.location import Location
from deckwright.gears.vocabulary import objectives as goals
from deckwright.gears.vocabulary.conditions import Players
from deckwright.gears.vocabulary.figure_actions import ReviveFromWeapon
from deckwright.gears.vocabulary.flow_actions import GoTo, SwapEnemy
from deckwright.gears.vocabulary.map_actions import (
    GainTokens,
    PlaceEscort,
    PlaceHole,
    PlaceTokens,
    SealHole,
    Spawn,
)
from deckwright.gears.vocabulary.places import Place


class Obstacle(NamedTuple):
    reason: str
    repair: str
    unless_short: bool = False  # a substitute for a missing figure could get round it


def obstacle_to(test: Condition, reach: Reach) -> Obstacle | None:
    match test:
        case Either():
            obstacles = [obstacle_to(inner, reach) for inner in test.either]
            found = [obstacle for obstacle in obstacles if obstacle]
            if len(found) < len(obstacles):
                return None
            return max(found, key=lambda obstacle: obstacle.unless_short)
        case Players() if reach.players not in test.players:
            return _OTHER_PLAYERS
        case Not(not_=Players() as players) if reach.players in players.players:
            return _OTHER_PLAYERS
        case goals.AllSealed():
            has_holes = any(s.shape and s.shape.holes for s in reach.outline.levels[0])
            return _no_way_to_seal(reach) if has_holes else None
        case goals.Sealed():
            return _too_few_holes(for_players(test.sealed, reach.players), reach)
        case goals.Killed():
            return _too_few_enemies(test.killed, for_players(test.count, reach.players), reach)
        case goals.Lured():
            return _too_few_enemies(test.lured, 1, reach) or _off_the_table(test.to, reach)
        case goals.Used():
            return _too_little_equipment(test, reach)
        case goals.Explored():
            is_shut = reach.open_levels < min(test.explored + 1, len(reach.mission.levels))
            return _locked(reach) if is_shut else None
        case goals.Reached(reached=place) | goals.Gathered(gathered=place):
            return _off_the_table(place, reach)
        case goals.Escorted():
            if not any(reach.steps(PlaceEscort)):
                return Obstacle("the escort is not on the map by then", "use `place_escort` first")
            return _off_the_table(test.escorted, reach)
        case goals.Collected():
            return _too_few_tokens(for_players(test.collected, reach.players), reach)
    return None


_OTHER_PLAYERS = Obstacle("this test is for other numbers of players", "offer a choice by `either`")


def _locked(reach: Reach) -> Obstacle:
    level = reach.open_levels + 1
    return Obstacle(f"level {level} is still locked then", "unlock it in an earlier stage")


def _off_the_table(place: Place | Ref, reach: Reach) -> Obstacle | None:
    """A Location that the mission lacks altogether has a diagnostic of its own."""
    ref = place.location if isinstance(place, Place) else place
    location = ref and reach.context.get(ref, Location)
    if any(site.location is location for site in reach.sites):
        return None
    if any(site.location is location for level in reach.outline.levels for site in level):
        return _locked(reach)
    if any(site.location is location for site in reach.outline.placed):
        return Obstacle(f"`{ref}` is not placed by then", "use `place_tile` in an earlier stage")
    return None


def _no_way_to_seal(reach: Reach) -> Obstacle | None:
    if reach.cards.unknown or any(reach.steps(SealHole)):
        return None
    return Obstacle("nothing seals a hole", "give a grenade `omen: [{seal_hole: target-area}]`")


def _too_few_holes(needed: int, reach: Reach) -> Obstacle | None:
    if not needed:
        return None
    most = sum(len(site.shape.holes) if site.shape else 2 for site in reach.sites)
    if needed > most and not any(reach.steps(PlaceHole)) and not reach.cards.unknown:
        return Obstacle(f"the map has too few emergence holes, only {most}", "ask for fewer")
    return _no_way_to_seal(reach)


def _too_little_equipment(test: goals.Used, reach: Reach) -> Obstacle | None:
    def fits(location: Location) -> bool:
        named = test.location and reach.context.get(test.location, Location)
        return location.equipment == test.used and (not named or named is location)

    listed = [site for site in reach.outline.sites if fits(site.location)]
    at_hand = [site for site in reach.sites if fits(site.location)]
    needed = for_players(test.count, reach.players)
    if listed and needed and not at_hand:
        return _off_the_table(listed[0].ref, reach)
    if listed and test.used != "special" and needed > len(at_hand):
        reason = f"{test.used} equipment works once, and the map has only {len(at_hand)}"
        return Obstacle(reason, "ask for fewer uses, or add a Location that has it")
    return None


def _too_few_enemies(wanted: str, needed: int, reach: Reach) -> Obstacle | None:
    context = reach.context
    meanings = {letter: [enemy] for letter, enemy in reach.mission.enemies.by_letter.items()}
    for swap in reach.steps(SwapEnemy):
        meanings.setdefault(swap.swap_enemy, []).append(swap.for_)

    def bases(name: str) -> set[Address]:
        refs = [name] if isinstance(name, Ref) else meanings.get(name, [])
        return {base_of(ref, context).address for ref in refs}

    def counts(name: str) -> bool:
        return wanted == "any" or bool(bases(name) & bases(wanted))

    spawns = [step for step in reach.steps(Spawn) if for_players(step.count, reach.players)]
    if any(counts(step.spawn) for step in spawns):
        return None
    # Cards that are not written down spawn the mission's enemies, and no others.
    is_in_mission = any(counts(letter) for letter in meanings)
    if is_in_mission and reach.cards.unknown:
        return None
    figures = spawned(reach.sites, reach.players)
    most = sum(count for letter, count in figures.items() if counts(letter))
    if needed <= most or (most and any(reach.steps(ReviveFromWeapon))):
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
    sources: list[PlaceTokens | GainTokens] = [*reach.steps(PlaceTokens), *reach.steps(GainTokens)]
    if needed and not sources:
        return Obstacle("no token is in play by then", "use `place_tokens` or `gain_tokens` first")
    mission = reach.mission
    goes_back = any(mission.stage_after(index) <= index for index in range(len(mission.stages)))
    if goes_back or any(walk(mission, GoTo)):
        return None
    once = [step for stage in reach.ended for step in stage.then]
    for stage in reach.stages(reach.entered):
        at_start = (rule for rule in stage.rules if rule.when == ("start-of-stage",))
        once += [step for rule in at_start if not rule.for_each for step in rule.do]
    most = 0
    for source in sources:
        if all(source is not step for step in once):
            return None
        if isinstance(source, GainTokens):
            most += source.gain_tokens
        elif source.at_.spot == "each-hole":
            return None
        else:
            most += for_players(source.place_tokens, reach.players)
    if needed <= most:
        return None
    return Obstacle(
        f"there are too few tokens by then, only {most}", "place more, or ask for fewer"
    )
