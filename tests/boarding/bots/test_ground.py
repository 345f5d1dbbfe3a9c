"""The bots' own map, held to the referee's geometry."""

from random import Random

import numpy as np
import pytest

import deckwright
from deckwright.boarding.board.geometry.shapes import Disc, length
from deckwright.boarding.bots.ground.atlas import atlas_of
from deckwright.boarding.bots.ground.lattice import Lattice, cells_of
from deckwright.boarding.bots.play import play
from deckwright.boarding.engine import log
from deckwright.core.resources import bundled
from tests.boarding.board.geometry.tables import as_built, random_table
from tests.boarding.bots.skirmish import kit_of

AIRLOCK = """\
+---+---+   .   .   .   .   .
  a     |                 d
+   .   +   .   .   .   .   .
  a     O                 d
+---+---+   1   .   .   .   .
"""


@pytest.mark.parametrize("seed", range(6))
def test_a_way_on_the_lattice_is_a_legal_move_and_no_longer_than_its_cost(seed):
    random = Random(seed)
    battlefield = random_table(random, 1, 1 + seed % 2, pieces=24)
    lattice, space = Lattice(battlefield), as_built(battlefield)
    radius, doors = random.choice([12.5, 16, 20]), battlefield.open_edges
    free, room = lattice.passable(radius, doors), lattice.standable(radius, doors)
    for start in random.sample(list(cells_of(room)), 6):
        layers = lattice.flood({0: 1 << start}, free, lattice.cost(250))
        for end in random.choices(list(cells_of(layers[-1] & room)), k=10):
            first, *route = map(lattice.point, lattice.way(layers, free, end))
            assert space.move_obstruction(Disc(first, radius), route or [first]) is None
            assert length([first, *route]) <= 251


@pytest.mark.parametrize(("base", "models"), [(25, 10), (40, 3)])
def test_a_whole_unit_is_packed_into_its_zone_and_files_out_through_a_hatchway(write, base, models):
    kit = kit_of(write, plan=AIRLOCK, base=base, models=models)
    record = play(kit, 1, ("sensible", "random"))
    wall = kit.table.grid.to_mm((2, 0))[0]
    moves = [one for one in record.battle.state.log if isinstance(one, log.Moved)]
    out = {
        one.model for one in moves if one.model.startswith("guards.") and one.route[-1][0] > wall
    }
    fallen = {one.model for one in record.battle.state.log if isinstance(one, log.Slain)}
    assert len(out) > models / 2
    assert out | fallen >= {model.id for model in kit.musters[0].models}


def test_the_coarse_map_leans_to_neither_side_of_a_symmetric_table():
    rosters = {"attacker": "barons-welcome", "defender": "barons-welcome"}
    content = deckwright.load(bundled("content") / "boarding-missions")
    atlas = atlas_of(content.battle("salvage-rights", **rosters).kit.table)
    grid = atlas.table.grid
    # Halfway between two stations, where reading order would settle the tie.
    for x, y in ((x + 0.5, y + 0.25) for x, y in grid.zones() if x < 3 and y < 5):
        twin = grid.last[0] - x, grid.last[1] - y
        one, other = (atlas.point(atlas.station(grid.to_mm(at))) for at in ((x, y), twin))
        assert np.mean([one, other], axis=0) == pytest.approx(grid.table.centre)
