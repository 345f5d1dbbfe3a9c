import pytest

from tests.boarding.board.layouts import built, listed, only, plan_rows, planned, with_plan

HALF = {(2, 4): "x---+-O-", (1, 2): "a", (5, 2): "m", (6, 8): "1"}


@pytest.mark.parametrize(
    ("by", "door", "end", "zone", "marker"),
    [
        ("mirror", (2.5, 12), (1, 12), (0, 12), (2, 10)),
        ("half-turn", (4.5, 12), (6, 12), (6, 12), (5, 10)),
    ],
)
def test_one_board_makes_two(load, by, door, end, zone, marker):
    more = f"""
        symmetry: {{by: {by}, swap: {{a: d, 1: 5, fore: aft}}}}
        hatchways: {{fore: [2.5, 1], aft: {{name: Aft lock}}}}
    """
    field = built(load(planned(HALF, more)))
    assert (field.hatchway("aft").middle, field.hatchway("aft").starts_open) == (door, True)
    assert field.hatchway("aft").title
    assert field.wall_ends == ((1, 1), end)
    assert field.region("d").zones == {zone}
    assert len(field.region("m").zones) == 2
    assert field.marker("5").at == marker
    assert field.symmetry.twin("d") == "a"


def test_markers_without_a_swap_get_the_next_numbers_and_the_centre_has_no_twin(load):
    rows = [*plan_rows({(6, 8): "1"}), "~~~~2~~~~~~~~~3~~"]
    field = built(load(with_plan(rows, "symmetry: half-turn")))
    assert {marker.name: marker.at for marker in field.markers} == {
        "1": (2, 3),
        "2": (1, 6.5),
        "3": (3.5, 6.5),
        "4": (5, 10),
        "5": (6, 6.5),
    }
    assert [field.symmetry.twin(name) for name in "123"] == ["4", "5", "3"]


def test_what_is_given_by_coordinates_has_a_twin_only_if_swapped(load):
    more = "symmetry: {by: mirror, swap: {p: q}}\nmarkers: {p: [1, 1], goal: [3, 3]}"
    field = built(load(planned(more=more)))
    assert {one.name: one.at for one in field.markers} == {
        "p": (1, 1),
        "q": (1, 12),
        "goal": (3, 3),
    }


def test_boards_side_by_side_mirror_sideways(load):
    field = built(load(planned({(2, 5): "-H-"}, "symmetry: mirror\nboards: {across: 2}")))
    assert [door.middle for door in field.hatchways] == [(1.5, 1), (13.5, 1)]


def test_listed_pieces_are_turned_too(load):
    field = built(load(listed("A3 1,1 3,1", more="symmetry: half-turn")))
    assert [(one.start, one.end) for one in field.pieces] == [((1, 1), (3, 1)), ((6, 12), (4, 12))]


def test_an_empty_second_board_is_filled_in_and_a_matching_one_is_kept(load):
    half = built(load(planned({(2, 5): "-H-"}, "symmetry: mirror")))
    assert built(load(planned({(2, 5): "-H-"}, "symmetry: mirror", down=2))) == half
    both = {(2, 5): "-H-", (24, 5): "-H-"}
    assert built(load(planned(both, "symmetry: mirror", down=2))) == half


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (
            planned({(2, 5): "-H-", (24, 5): "-O-"}, "symmetry: mirror", down=2),
            "layout-not-symmetric",
            "[1.5, 12]",
        ),
        (
            listed("A1 1,1 3,1", "A2 1,12 3,12", more="symmetry: mirror"),
            "layout-not-symmetric",
            "A1",
        ),
        (
            planned({(2, 4): "1", (4, 4): "2"}, "symmetry: {by: mirror, swap: {1: 2}}"),
            "layout-not-symmetric",
            "image",
        ),
        (planned(HALF, "symmetry: {by: mirror, swap: {a: d, m: d}}"), "name-taken", "both"),
        (planned(HALF, "symmetry: {by: mirror, swap: {y: z}}"), "unplaced-name", "`y`"),
    ],
)
def test_halves_that_do_not_agree(check, text, code, words):
    error = only(check(text))
    assert error["code"] == code
    assert words in error["message"]
