"""Checks that the tiles, areas, equipment and enemies that a mission's rules name are in it."""

from collections.abc import Iterator

from deckwright.core import codes as core_codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic, one_of
from deckwright.core.fields import Ref
from deckwright.core.model import walk
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Term, touches_in
from deckwright.gears.checks import codes
from deckwright.gears.checks.outline import Outline, Site
from deckwright.gears.checks.reach import may_do_anything
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Mission
from deckwright.gears.vocabulary.needs import Uses, needs_in
from deckwright.gears.vocabulary.places import Place
from deckwright.gears.vocabulary.touches import EnemyAttacks, Spawns, SwapsEnemy, declared


def check_places(mission: Mission, outline: Outline, context: Context) -> None:
    sites = {site.location.address: site for site in outline.sites}
    is_complete = not may_do_anything(mission, context)  # else more may be brought in

    def site_of(ref: Ref) -> Site | None:
        site = sites.get(context.get(ref, Location).address)
        if site is None and is_complete:
            problem = f"no level has the Location `{ref}`"
            repair = "add it to a level, or bring it in with `place_tile`"
            context.report(codes.NOT_IN_MISSION.at(ref.span, problem=problem, repair=repair))
        return site

    for place in walk(mission, Place):
        if place.location and (site := site_of(place.location)):
            context.report(*_not_on_the_tile(place, site))
    if is_complete:
        context.report(*_spawns_of_no_enemy(mission))
    context.report(*_escort_not_exposed(mission))
    sorts = {site.location.equipment for site in sites.values()}
    uses = list(needs_in(mission, Uses))
    for test, used in uses:
        if not used.location and used.equipment not in sorts and is_complete:
            context.report(_no_equipment(used.equipment, test, test.verb(), context))
        elif used.location and (site := site_of(used.location)):
            context.report(*_other_equipment(test, used, site))
    if is_complete and "special" not in sorts.union(used.equipment for _, used in uses):
        rules = (rule for rule in walk(mission, Rule) if "use-equipment" in rule.when)
        context.report(*(_no_equipment("special", rule, "when", context) for rule in rules))


def _spawns_of_no_enemy(mission: Mission) -> Iterator[Diagnostic]:
    letters = {*mission.enemies.by_letter, *(one.letter for one in touches_in(mission, SwapsEnemy))}
    for step, spawn in declared(mission, Spawns):
        if not isinstance(spawn.enemy, Ref) and spawn.enemy not in letters:
            problem = f"this spawns nothing, since the mission has no enemy {spawn.enemy.upper()}"
            repair = f"add `{spawn.enemy}` under `enemies`, or name another"
            yield codes.NOT_IN_MISSION.at(step.at(step.verb()), problem=problem, repair=repair)


def _escort_not_exposed(mission: Mission) -> Iterator[Diagnostic]:
    for step, attack in declared(mission, EnemyAttacks):
        if attack.assault.target == "the-escort" and not mission.escort_health:
            problem, repair = "the escort cannot be attacked", "give the mission an `escort_health`"
            yield codes.NOT_IN_MISSION.at(step.at(step.verb()), problem=problem, repair=repair)


def _other_equipment(test: Term, used: Uses, site: Site) -> Iterator[Diagnostic]:
    if (has := site.location.equipment) != used.equipment:
        problem = f"`{site.ref}` has no {used.equipment} equipment"
        repair = f"its equipment is `{has}`" if has else "it has none at all"
        yield codes.MISSING_EQUIPMENT.at(test.at("location"), problem=problem, repair=repair)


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


def _no_equipment(sort: str, term: Term | Rule, key: str, context: Context) -> Diagnostic:
    locations = context.all("gears/location", Location)
    having = [location.id for location in reversed(locations) if location.equipment == sort]
    repair = f"add one that has, such as {one_of(having[:4][::-1])}" if having else "add one"
    problem = f"no Location of this mission has {sort} equipment"
    return codes.MISSING_EQUIPMENT.at(term.at(key), problem=problem, repair=repair)
