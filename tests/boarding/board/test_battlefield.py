import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.boarding.board.grid import Box, Grid
from tests.boarding.board.layouts import SIZES, built, listed, only, planned

NAMED = """
hatchways: {lock: {at: [2.5, 1], name: Airlock}}
walls: {weak: [3.5, 1]}
"""


def test_boards_and_the_seam_in_millimetres():
    grid = Grid(2, 2, SIZES)
    assert grid.boards[0] == Box(0, 0, 704, 607)
    assert grid.table == Box(0, 0, 1408, 1214)
    assert grid.to_mm((3.5, 6.5)) == (352, 607)
    assert grid.to_mm((8, 7)) == (716.5, 619.5)
    assert len(list(grid.zones())) == 4 * 42


def test_boards_apart_have_nothing_between_them():
    grid = Grid(1, 2, SIZES, apart=True)
    assert grid.boards[1].top > grid.boards[0].bottom
    assert [grid.board_at((1, y)) for y in (6, 6.5, 7)] == [0, None, 1]


@given(st.floats(0, 23), st.floats(0, 20), st.booleans())
def test_millimetres_convert_back(x, y, apart):
    grid = Grid(3, 3, SIZES, apart)
    assert grid.to_grid(grid.to_mm((x, y))) == pytest.approx((x, y), abs=1e-9)


def test_solids_are_true_to_size(load):
    field = built(load(listed("A3 2,1 4,1", more="wall_ends: [[4, 1]]")))
    assert [(solid.kind, solid.box) for solid in field.solids] == [
        ("wall", Box(206.5, 106.75, 238.5, 112.25)),
        ("wall", Box(271.5, 106.75, 303.5, 112.25)),
        ("wall", Box(303.5, 106.75, 400.5, 112.25)),
        ("pillar", Box(194, 97, 219, 122)),
        ("wall-end", Box(393.5, 97, 407.5, 122)),
    ]
    assert [door.opening for door in field.hatchways] == [Box(238.5, 106.75, 271.5, 112.25)]


def test_a_long_walls_hatchway_is_in_its_from_half(load):
    assert built(load(listed("A4 4,3 4,1"))).hatchways[0].middle == (4, 2.5)


def test_a_named_wall_can_become_a_breach(load):
    field = built(load(listed("A3 2,1 4,1", more=NAMED)))
    breached = field.with_breaches(wall.edge for wall in field.named_walls)
    assert [(door.name, door.breach) for door in breached.hatchways] == [
        ("lock", False),
        ("weak", True),
    ]
    assert breached.bill == field.bill
    assert breached != field


def test_a_battlefield_survives_pickling(load):
    field = built(load(listed("A3 2,1 4,1", more=NAMED)))
    assert {field: "found"}[pickle.loads(pickle.dumps(field))] == "found"


def test_regions_by_coordinates_add_to_the_plan_and_skip_the_seam(load):
    more = "regions: {a: {from: [2, 8], to: [1, 5], zones: [[6.5, 0.5]]}, hold: [0, 0]}"
    field = built(load(planned({(1, 2): "a"}, more, down=2)))
    assert field.region("a").zones == {(0, 0), (6, 0), (1, 5), (1, 7)}
    assert field.region("hold").zones == {(0, 0)}


@pytest.mark.parametrize(
    ("pieces", "more", "code", "line", "words"),
    [
        (["A1 2,1 3,1"], "", "piece-length", 4, "would reach [4, 1]"),
        (["A1 2,1 3,2"], "", "piece-length", 4, "one line"),
        (["B1 2,1 2,1"], "", "piece-length", 4, "0 apart"),
        (["A1 2,5 2,7"], "", "on-the-seam", 4, "seam"),
        (["B1 7,1 8,1"], "", "off-the-grid", 4, "[7, 13]"),
        (["A9 2,1 4,1"], "", "unknown-reference", 4, "a9"),
        (["wall-end 2,1 3,1"], "", "wrong-value", 4, "wall_ends"),
        (["A1 2,1 4,1", "A1 3,1 5,1"], "", "pieces-overlap", 5, "[3.5, 1]"),
        (["A1 2,1 4,1", "A1 3,0 3,2"], "", "pieces-overlap", 5, "crosses"),
        (["A1 2,1 4,1", "B3 3,1 3,2"], "", "no-room-for-pillar", 5, "middle"),
        (["B3 2,1 3,1", "B3 3,1 4,1", "B3 3,1 3,2"], "", "no-room-for-pillar", 6, "two other"),
        (["B3 2,1 3,1"], "wall_ends: [[3, 1]]", "misplaced-wall-end", 5, "own half"),
        (["A3 2,1 4,1"], "hatchways: {lock: [3.5, 1]}", "nothing-there", 5, "[2.5, 1]"),
        (["A3 2,1 4,1"], "walls: {weak: [2.5, 1]}", "nothing-there", 5, "[3.5, 1]"),
        (["B2 2,1 3,1"], "hatchways: {a: [2.5, 1], b: [2.5, 1]}", "name-taken", 5, "`a`"),
        ([], "markers: {1: [9, 1]}", "off-the-grid", 4, "[9, 1]"),
        ([], "boards: {apart: true}\nmarkers: {1: [1, 6.5]}", "on-the-seam", 5, "apart"),
        ([], "regions: {a: [[1, 6]]}", "nothing-there", 4, "zone"),
        ([], "regions: {a: {from: [1, 1]}}", "missing-key", 4, "`to`"),
        ([], "regions: {a: {name: Hold}}", "unplaced-name", 4, "letter"),
        ([], "markers: {a: [1, 1]}\nregions: {a: [1, 1]}", "name-taken", 5, "both"),
    ],
)
def test_one_mistake_in_a_list_gives_one_error(check, pieces, more, code, line, words):
    error = only(check(listed(*pieces, more=more)))
    assert (error["code"], error["line"]) == (code, line)
    assert words in error["message"] + error["hint"]
