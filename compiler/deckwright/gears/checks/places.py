"""Checks that the tiles, areas, equipment and enemies that a mission's rules name are in it."""

from collections.abc import Iterator

from deckwright.core import codes as core_codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic, one_of
from deckwright.core.fields import Ref
from deckwright.core.model import walk
from deckwright.core.rules.rule import Rule
from deckwright.gears.checks import codes
from deckwright.gears.checks.outline import Outline, Site
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Mission
from deckwright.gears.vocabulary.flow_actions import SwapEnemy
from deckwright.gears.vocabulary.map_actions import Spawn
from deckwright.gears.vocabulary.objectives import Used
from deckwright.gears.vocabulary.places import Place


def check_places(mission: Mission, outline: Outline, context: Context) -> None:
    sites = {site.location.address: site for site in outline.sites}

    def site_of(ref: Ref) -> Site | None:
        site = sites.get(context.get(ref, Location).address)
        if site is None:
            problem = f"no level has the Location `{ref}`"
            repair = "add it to a level, or bring it in with `place_tile`"
            context.report(codes.NOT_IN_MISSION.at(ref.span, problem=problem, repair=repair))
        return site

    for place in walk(mission, Place):
        if place.location and (site := site_of(place.location)):
            context.report(*_not_on_the_tile(place, site))
    context.report(*_spawns_of_no_enemy(mission))
    sorts = {site.location.equipment for site in sites.values()}
    uses = list(walk(mission, Used))
    for used in uses:
        if not used.location and used.used not in sorts:
            context.report(_no_equipment(used.used, used, "used", context))
        elif used.location and (site := site_of(used.location)):
            context.report(*_other_equipment(used, site))
    if "special" not in sorts and all(used.used != "special" for used in uses):
        rules = (rule for rule in walk(mission, Rule) if "use-equipment" in rule.when)
        context.report(*(_no_equipment("special", rule, "when", context) for rule in rules))


def _spawns_of_no_enemy(mission: Mission) -> Iterator[Diagnostic]:
    letters = {*mission.enemies.by_letter, *(swap.swap_enemy for swap in walk(mission, SwapEnemy))}
    for step in walk(mission, Spawn):
        if not isinstance(step.spawn, Ref) and step.spawn not in letters:
            problem = f"this spawns nothing, since the mission has no enemy {step.spawn.upper()}"
            repair = f"add `{step.spawn}` under `enemies`, or name another"
            yield codes.NOT_IN_MISSION.at(step.at("spawn"), problem=problem, repair=repair)


def _other_equipment(used: Used, site: Site) -> Iterator[Diagnostic]:
    if (has := site.location.equipment) != used.used:
        problem = f"`{site.ref}` has no {used.used} equipment"
        repair = f"its equipment is `{has}`" if has else "it has none at all"
        yield codes.MISSING_EQUIPMENT.at(used.at("location"), problem=problem, repair=repair)


def _not_on_the_tile(place: Place, site: Site) -> Iterator[Diagnostic]:
    if place.spot == "equipment" and not site.location.equipment:
        problem, repair = f"`{site.ref}` has no equipment", "name another spot, or another Location"
        yield codes.MISSING_EQUIPMENT.at(place.at("spot"), problem=problem, repair=repair)
    if place.area and site.shape and place.area not in site.shape.letters:
        yield core_codes.UNKNOWN_REFERENCE.at(
            place.area.span,
            what=f"area of the tile `{site.tile.id}` called",
            id=place.area,
            suggestion=f"use {one_of(site.shape.letters)}",
        )


def _no_equipment(sort: str, term: Used | Rule, key: str, context: Context) -> Diagnostic:
    locations = context.all("gears/location", Location)
    having = [location.id for location in reversed(locations) if location.equipment == sort]
    repair = f"add one that has, such as {one_of(having[:4][::-1])}" if having else "add one"
    problem = f"no Location of this mission has {sort} equipment"
    return codes.MISSING_EQUIPMENT.at(term.at(key), problem=problem, repair=repair)
