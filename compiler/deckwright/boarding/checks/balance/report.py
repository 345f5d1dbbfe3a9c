"""A mission's balance report, as figures."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from deckwright.boarding.checks.balance.access import Ground, ground_of
from deckwright.boarding.checks.balance.chokepoints import Chokepoint, chokepoints, gates_of
from deckwright.boarding.checks.balance.lanes import Lane, ZoneSight, lines_of_fire
from deckwright.boarding.checks.balance.routes import Route, Routes
from deckwright.boarding.checks.mission.bounds import most_vp
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, Mission, other
from deckwright.core.context import Context

if TYPE_CHECKING:
    from deckwright.boarding.checks.balance.landing import Landing

USUAL_MOVE = 6  # inches


@dataclass(frozen=True, kw_only=True)
class Survey:
    """All that follows from the map. It is kept, so that an edit to the story costs nothing."""

    routes: Mapping[Side, Mapping[str, Route]]  # by marker; none where there is no way
    lanes: tuple[Lane, ...]
    sights: tuple[ZoneSight, ...]
    chokepoints: tuple[Chokepoint, ...]
    landings: "Mapping[Side, Landing]"


@dataclass(frozen=True, kw_only=True)
class Report:
    ground: Ground
    move: float
    survey: Survey
    most_vp: Mapping[Side, int | None]


def report_of(mission: Mission, context: Context, move: float = USUAL_MOVE) -> Report:
    ground = context.derive(ground_of, mission)
    survey = _survey(ground, move)
    return Report(ground=ground, move=move, survey=survey, most_vp=most_vp(mission, context))


@lru_cache(maxsize=16)
def graph_of(ground: Ground, side: Side) -> Routes:
    return Routes(ground.battlefield, ground.of(side), gates_of(ground.battlefield))


@lru_cache(maxsize=32)
def _survey(ground: Ground, move: float) -> Survey:
    from deckwright.boarding.checks.balance.landing import landing

    field, attacker, defender = ground.battlefield, ground.attacker, ground.defender
    graphs = {side: graph_of(ground, side) for side in SIDES}
    routes = {side: graph.quickest(move) for side, graph in graphs.items()}
    lanes, sights = lines_of_fire(field, attacker.locked, attacker.entries, defender.entries)
    return Survey(
        routes=routes,
        lanes=lanes,
        sights=sights,
        chokepoints=chokepoints(graphs, routes, move),
        landings={s: landing(field, ground.of(s), ground.of(other(s)).starts) for s in SIDES},
    )
