"""What a mission adds to the map of its layout."""

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.build import build_battlefield
from deckwright.boarding.checks.mission.ways import ways_of
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.drawing.map import MapOptions
from deckwright.boarding.drawing.places import Entry
from deckwright.core.context import Context


def battlefield_of(mission: Mission, context: Context) -> Battlefield:
    return context.derive(build_battlefield, context.get(mission.layout, Layout))


def mission_options(mission: Mission, context: Context) -> MapOptions:
    """Its entry zones, its links, and the regions that neither side may enter."""
    battlefield = battlefield_of(mission, context)
    entries = tuple(
        Entry(side, region, zones.only, zones.underdog, zones.at("region"))
        for side in SIDES
        for zones in mission.entry_zones.of(side)
        if (region := battlefield.region(zones.region))
    )
    attacker, defender = (ways_of(mission, side, context) for side in SIDES)
    closed_off = set(attacker.inaccessible).intersection(defender.inaccessible)
    return MapOptions(
        entries=entries,
        closed_off=frozenset(region.name for region in closed_off),
        links=tuple(dict.fromkeys(attacker.links + defender.links)),
    )
