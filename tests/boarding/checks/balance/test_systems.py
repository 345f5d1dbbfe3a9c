"""A report is the same on every system, whose mathematics may differ in the last digit."""

import numpy as np
import pytest
import shapely

from deckwright.boarding.checks.balance import landing, routes
from deckwright.boarding.checks.balance.access import ground_of
from deckwright.boarding.checks.balance.chokepoints import gates_of
from deckwright.boarding.documents.mission import SIDES, Mission


@pytest.fixture(scope="module")
def ground(bundled):
    return bundled.start("salvage-rights", Mission, ground_of)


def ways(ground):
    routes._corner_graph.cache_clear()
    field = ground.battlefield
    graphs = (routes.Routes(field, ground.of(side), gates_of(field)) for side in SIDES)
    found = (route for graph in graphs for route in graph.quickest(6).values())
    return [np.round(route.legs, 3).tolist() for route in found]


@pytest.mark.parametrize("seed", range(3))
def test_the_choice_between_equal_routes(ground, monkeypatch, seed):
    chance, hypot = np.random.default_rng(seed), np.hypot

    def nudged(x, y):
        exact = hypot(x, y)
        return exact + np.spacing(exact) * chance.integers(-1, 2, np.shape(exact))

    with monkeypatch.context() as other_system:
        other_system.setattr(np, "hypot", nudged)
        theirs = ways(ground)
    assert theirs == ways(ground)


def test_where_the_outline_of_a_landing_starts():
    ours = shapely.Polygon([(1, 1), (9, 1), (9, 9), (1, 9)])
    theirs = shapely.Polygon([(9, 9), (1 - 1e-13, 9), (1, 1), (9, 1)])
    assert landing._rings(ours) == landing._rings(theirs)
