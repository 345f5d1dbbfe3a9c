"""A balance report as JSON values. Places are on the grid, and lengths in inches."""

from typing import Any

from deckwright.boarding.board.grid import Grid, Point, Zone
from deckwright.boarding.checks.balance.chokepoints import Chokepoint
from deckwright.boarding.checks.balance.lanes import Lane
from deckwright.boarding.checks.balance.report import Report
from deckwright.boarding.checks.balance.routes import Route
from deckwright.boarding.documents.mission import SIDES

Record = dict[str, Any]


def record_of(report: Report) -> Record:
    battlefield, survey = report.ground.battlefield, report.survey
    return {
        "move": report.move,
        "markers": {
            marker.name: {side: _route(survey.routes[side].get(marker.name)) for side in SIDES}
            for marker in battlefield.markers
        },
        "entry_sight": [
            {
                "attacker": _middle(sight.attacker),
                "defender": _middle(sight.defender),
                **_lane(sight.lane, battlefield.grid),
            }
            for sight in survey.sights
        ],
        "fire_lanes": [_lane(lane, battlefield.grid) for lane in survey.lanes],
        "chokepoints": [_chokepoint(chokepoint) for chokepoint in survey.chokepoints],
        "deep_strike": {
            side: {"share": round(landing.share, 3), "markers": list(landing.markers)}
            for side, landing in survey.landings.items()
        },
        "most_vp": dict(report.most_vp),
        "text_only_rules": report.ground.attacker.uncertain,
    }


def _route(route: Route | None) -> Record | None:
    if route is None:
        return None
    return {
        "round": route.round,
        "inches": round(route.inches, 2),
        "hatchways": [
            {"at": list(gate.edge.middle), "closed": gate.starts_closed} for gate in route.hatchways
        ],
        "links": route.links,
    }


def _lane(lane: Lane, grid: Grid) -> Record:
    start, end = (_rounded(grid.to_grid(point)) for point in lane.line)
    return {
        "from": start,
        "to": end,
        "inches": round(lane.inches, 2),
        "closed_hatchways": [list(edge.middle) for edge in lane.doors],
    }


def _chokepoint(chokepoint: Chokepoint) -> Record:
    return {
        "at": list(chokepoint.gate.edge.middle),
        "hatchway": chokepoint.gate.is_hatchway,
        "delays": [
            {"side": delay.side, "marker": delay.marker, "rounds": delay.rounds}
            for delay in chokepoint.delays
        ],
    }


def _middle(zone: Zone) -> list[float]:
    return [zone[0] + 0.5, zone[1] + 0.5]


def _rounded(point: Point) -> list[float]:
    return [round(value, 2) + 0.0 for value in point]
