import pytest

from deckwright.boarding.board.fitting.enclosures import enclosures
from deckwright.pipeline.project import Project
from tests.boarding.board.layouts import built

MISSION = """
kind: boarding/mission
id: raid
layout: deck
symmetric: true
entry_zones: {attacker: a, defender: d}
"""


@pytest.mark.parametrize("seed", range(4))
def test_a_deck_fits_is_connected_and_carries_a_symmetric_mission(deckwright, tmp_path, seed):
    assert deckwright("new", "layout", "deck", "--random", "--seed", seed).json["seed"] == seed
    result = deckwright("check", ".", "--strict", files={"raid.yaml": MISSION})
    assert (result.status, result.diagnostics) == (0, [])
    field = built(Project(tmp_path))
    plain = field.walls.keys() - {hatchway.edge for hatchway in field.hatchways}
    assert len(set(enclosures(field.grid, plain).values())) == 1
    assert (len(field.markers), len(field.region("d").zones)) == (5, 4)
    assert len(field.walls) >= 40


def test_the_seed_that_is_reported_draws_the_same_deck(deckwright, tmp_path):
    seed = deckwright("new", "layout", "one/deck.yaml", "--random").json["seed"]
    deckwright("new", "layout", "two/deck.yaml", "--seed", seed)
    assert (tmp_path / "one/deck.yaml").read_text() == (tmp_path / "two/deck.yaml").read_text()


@pytest.mark.parametrize("kind", ["pack", "stratagem"])
def test_only_a_layout_is_drawn_at_random(deckwright, tmp_path, kind):
    assert deckwright("new", kind, "--random").status == 2
    assert not any(tmp_path.iterdir())


def test_a_pack_whose_box_has_no_walls_is_told_so(deckwright, tmp_path):
    box = """
    kind: boarding/terrain-set
    id: box
    replaces: boarding-core:boarding-set
    stock: {pillar-half: 4}
    sizes: {zone: 100, margin: 10, wall: 4, pillar: 20, opening: 40, wall_end_along: 10,
            wall_end_across: 20, marker: 30}
    """
    manifest = "format: 1\nid: mine\nname: Mine\nuses: [boarding-core]\n"
    files = {"deckwright.yaml": manifest, "box.yaml": box}
    assert deckwright("new", "layout", "deck", "--random", files=files).codes == ["short-of-pieces"]
    assert not (tmp_path / "deck.yaml").exists()
