"""Reads each side's zones and ways out of a mission."""

from collections.abc import Iterable
from dataclasses import dataclass

from deckwright.boarding.board.battlefield import Battlefield, Region
from deckwright.boarding.board.grid import Edge
from deckwright.boarding.checks.balance.ground import Access, Zones
from deckwright.boarding.checks.mission.ways import Ways, hatchways_named, ways_of
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.vocabulary.needs import InRegions, OfSide, Player, meaning_of, rounds_meant
from deckwright.boarding.vocabulary.setting import setting_of
from deckwright.boarding.vocabulary.touches import Forbids, Opens, own_touches
from deckwright.core.context import Context
from deckwright.core.rules.terms import Selector

# How many rounds after its own a rule of each timing first helps a move.
_LAG = {"start-of-battle": 0, "start-of-round": 0, "end-of-round": 1}


@dataclass(frozen=True)
class Ground:
    """A mission's map, on which walls that can be breached are closed hatchways."""

    battlefield: Battlefield
    attacker: Access
    defender: Access

    def of(self, side: Side) -> Access:
        return self.attacker if side == "attacker" else self.defender


def ground_of(mission: Mission, context: Context) -> Ground:
    ways = {side: ways_of(mission, side, context) for side in SIDES}
    battlefield = setting_of(mission, context).battlefield
    battlefield = battlefield.with_breaches(
        edge for own in ways.values() for edge in own.breachable
    )
    attacker, defender = (_access(mission, side, ways[side], battlefield) for side in SIDES)
    return Ground(battlefield, attacker, defender)


def zones_named(names: Iterable[str], battlefield: Battlefield) -> Zones:
    return _zones(filter(None, map(battlefield.region, names)))


def _access(mission: Mission, side: Side, ways: Ways, battlefield: Battlefield) -> Access:
    garrisons = [garrison.region for garrison in mission.must_start if garrison.side == side]
    deployment = mission.entry_regions(side, "deployment", underdog=False)
    timed = _timed(mission, battlefield)
    return Access(
        entries=zones_named(mission.entry_regions(side, underdog=False), battlefield),
        starts=zones_named([*deployment, *garrisons], battlefield),
        underdogs=zones_named(mission.entry_regions(side), battlefield),
        locked=ways.sealed,
        enemys=(ways.locked - ways.sealed) | (battlefield.breaches - ways.breachable),
        timed=tuple(sorted(timed.items())),
        waited_for=ways.barred.intersection(timed),
        barred=_zones(ways.inaccessible),
        no_deep_strike=_no_deep_strike(mission, side, battlefield),
        links=tuple((_zones([near]), _zones([far])) for near, far in ways.links),
        uncertain=ways.uncertain,
    )


def _timed(mission: Mission, battlefield: Battlefield) -> dict[Edge, int]:
    """The hatchways that open by the clock, each with the first round that finds it open."""
    rounds: dict[Edge, int] = {}
    for rule in mission.rules:
        limits = [rounds_meant(test) for test in rule.if_]
        lags = [_LAG[timing] for timing in rule.when if timing in _LAG]
        if not lags or not all(limits):
            continue
        first = max([1, *(min(run.low for run in limit) for limit in limits)]) + min(lags)
        names = [
            name
            for touch in own_touches(rule.do, Opens)
            if touch.surely
            for name in touch.hatchways
        ]
        for edge in hatchways_named(names, battlefield):
            rounds[edge] = min(first, rounds.get(edge, first))
    return rounds


def _no_deep_strike(mission: Mission, side: Side, battlefield: Battlefield) -> Zones:
    """Where rules forbid it to all the side's units, for the whole battle."""
    regions: list[str] = []
    for rule in mission.rules:
        bans = own_touches(rule.apply, Forbids)
        if rule.while_ or not any("deep-strike" in ban.deeds for ban in bans):
            continue
        if rule.side not in (None, side):
            continue
        if not rule.for_each:
            return tuple(battlefield.grid.zones())
        for units in rule.for_each.values():
            regions += _regions_meant(units, side)
    return zones_named(regions, battlefield)


def _regions_meant(units: Selector, side: Side) -> list[str]:
    """The regions in which a selector finds every unit of a side."""
    meaning = [need for need in meaning_of(units) or () if need != Player()]
    match meaning:
        case [OfSide(whose), InRegions(regions)] if whose in ("any", "friendly", side):
            return list(regions)
    return []


def _zones(regions: Iterable[Region]) -> Zones:
    return tuple(sorted({zone for region in regions for zone in region.zones}))
