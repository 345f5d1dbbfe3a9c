"""Each rule of measuring, sight and movement, at its edge."""

from math import hypot, inf

import numpy as np
import pytest

from deckwright.boarding.board.battlefield import Marker
from deckwright.boarding.board.geometry.floor import Floor
from deckwright.boarding.board.geometry.paths import Paths
from deckwright.boarding.board.geometry.shapes import INCH, Disc, is_wholly_within, is_within
from deckwright.boarding.board.geometry.sight import View
from deckwright.boarding.board.grid import Box
from tests.boarding.board.geometry.tables import (
    DOOR,
    LONG_WALL,
    WALL,
    as_built,
    base_at,
    opened,
    table,
)

BOARD = Box(0, 0, 1000, 1000)
ONE_DOOR = table((DOOR, (3, 3), (4, 3)))
DOOR_X, DOOR_Y = ONE_DOOR.hatchways[0].centre


def walls_along(y):
    return [(WALL, (x, y), (x + 1, y)) for x in range(7)]


def at_door(across, down, radius=16):
    return Disc((DOOR_X + across, DOOR_Y + down), radius)


def test_distance_runs_from_edge_to_edge_round_the_pillar():
    field = table((LONG_WALL, (2, 0), (2, 2)))
    a, b = base_at(field, 1.5, 1), base_at(field, 2.5, 1)
    expected = 2 * hypot(48.5 - 12.5, 97 + 12.5) + 25 - 32
    assert as_built(field).distance(a, b) == pytest.approx(expected / INCH)


def test_nothing_passes_between_a_pillar_and_the_rim():
    field = table(*walls_along(3))
    a, b = base_at(field, 0.3, 2.5), base_at(field, 0.3, 3.5)
    assert as_built(field).distance(a, b) == inf
    assert not as_built(field).floor.is_clear((0, 250), (0, 350))


def test_nothing_passes_between_two_pillars_across_a_seam():
    field = table((WALL, (3, 5), (3, 6)), (WALL, (3, 7), (3, 8)), down=2)
    assert not as_built(field).floor.is_clear((250, 607), (350, 607))
    assert as_built(field).floor.is_clear((250, 607), (291, 607))


def test_nothing_passes_between_solids_that_touch_at_a_corner():
    floor = Floor([BOARD], [Box(0, 0, 500, 500), Box(500, 500, 1000, 1000)])
    a, b = Disc((600, 400), 16), Disc((400, 600), 16)
    assert Paths(floor).between(a, b) is None
    assert View(floor, a, b, ()).visibility == "none"


def test_a_line_passes_the_sliver_between_a_wall_end_and_the_rim():
    field = table(*walls_along(3), wall_ends=((0, 3),))
    assert as_built(field).distance(base_at(field, 0.3, 2.5), base_at(field, 0.3, 3.5)) < 5


def test_boards_set_apart_are_infinitely_far_even_for_deep_strike():
    field = table(down=2, apart=True)
    space, a, b = as_built(field), base_at(field, 3, 5.5), base_at(field, 3, 7.5)
    assert (space.distance(a, b), space.sight(a, b)) == (inf, "none")
    assert space.may_deep_strike(a, [b])


@pytest.mark.parametrize(("gap", "engaged"), [(25.4, True), (25.5, False)])
def test_engagement_range_is_an_inch(gap, engaged):
    assert as_built(table()).engaged(Disc((100, 100), 16), Disc((132 + gap, 100), 16)) == engaged


@pytest.mark.parametrize(("gap", "engaged"), [(50.8, True), (50.9, False)])
def test_engagement_range_is_two_inches_through_an_open_hatchway(gap, engaged):
    a, b = at_door(0, -40), at_door(0, gap - 8)
    assert opened(ONE_DOOR).engaged(a, b) == engaged
    assert not as_built(ONE_DOOR).engaged(a, b)


def test_a_base_that_touches_the_grid_line_is_still_through_the_hatchway():
    assert opened(ONE_DOOR).engaged(at_door(0, -12.5, 12.5), at_door(0, 60))


def test_being_beside_a_hatchway_does_not_stretch_engagement_range():
    assert not opened(ONE_DOOR).engaged(at_door(-35, -32), at_door(35, -32))


@pytest.mark.parametrize(("slit", "seen"), [(0.001, "partial"), (0, "partial"), (-0.001, "none")])
def test_a_line_of_no_width_between_two_corners_is_found(slit, seen):
    solids = [Box(400, 0, 410, 507), Box(600, 507 + slit, 610, 1000)]
    viewer, target = Disc((100, 491), 16), Disc((900, 491), 16)
    assert View(Floor([BOARD], solids), viewer, target, ()).visibility == seen


def test_no_line_passes_between_models_in_base_contact():
    floor, viewer, target = Floor([BOARD], []), Disc((100, 500), 12.5), Disc((300, 500), 12.5)
    touching = [Disc((200, 484), 16), Disc((200, 516), 16)]
    parted = [Disc((200, 484), 16), Disc((200, 516.01), 16)]
    assert View(floor, viewer, target, touching).visibility == "none"
    assert View(floor, viewer, target, parted).visibility == "partial"


def test_different_points_of_the_viewer_may_make_a_base_fully_visible():
    view = View(
        Floor([BOARD], []), Disc((100, 500), 30), Disc((700, 500), 16), [Disc((200, 500), 12.5)]
    )
    assert not view.clear(np.array([view.viewer.centre]), np.array([view.target.centre]))[0]
    assert view.visibility == "full"


def test_a_shadow_that_lies_wholly_within_the_base_denies_full_visibility():
    # Three thin posts, none of which hides anything alone, and whose shadows meet at one spot.
    viewer, target = Disc((100, 500), 100), Disc((700, 500), 100)
    posts = [
        Disc((700 - away * np.cos(angle), 500 - away * np.sin(angle)), away * np.sin(0.058))
        for away, angle in ((330, -0.113), (450, 0), (270, 0.113))
    ]
    view = View(Floor([BOARD], []), viewer, target, posts)
    angles = np.linspace(0, 2 * np.pi, 3600)
    assert view.sees(target.centre + 100 * np.column_stack([np.cos(angles), np.sin(angles)])).all()
    assert view.visibility == "partial"
    shifted = View(Floor([BOARD], []), viewer, Disc((700, 530), 100), posts)
    assert shifted.sees(np.array([shifted.target.centre]))[0]
    assert shifted.visibility == "partial"


@pytest.mark.parametrize(("gap", "allowed"), [(228.6, False), (228.7, True)])
def test_deep_strike_measures_through_walls(gap, allowed):
    space = as_built(table(*walls_along(3)))
    assert space.may_deep_strike(Disc((300, 200), 16), [Disc((300, 232 + gap), 16)]) == allowed


@pytest.mark.parametrize(("away", "in_range"), [(0, True), (61.4, True), (61.5, False)])
def test_marker_range_is_an_inch_from_its_edge(away, in_range):
    marker = Marker(name="1", at=(0, 0), centre=(300, 300), radius=20)
    assert as_built(table()).in_marker_range(Disc((300 + away, 300), 16), marker) == in_range


def test_a_wall_keeps_a_model_out_of_marker_range():
    marker = Marker(name="1", at=(0, 0), centre=(DOOR_X, DOOR_Y - 23), radius=20)
    assert not as_built(ONE_DOOR).in_marker_range(at_door(0, 20), marker)
    assert opened(ONE_DOOR).in_marker_range(at_door(0, 20), marker)


@pytest.mark.parametrize("space", [as_built(ONE_DOOR), opened(ONE_DOOR)])
@pytest.mark.parametrize(("down", "in_range"), [(44.15, True), (-44.15, True), (44.25, False)])
def test_hatchway_range_is_an_inch_from_its_opening(space, down, in_range):
    assert space.in_hatchway_range(at_door(10, down), ONE_DOOR.hatchways[0]) == in_range


@pytest.mark.parametrize(
    ("base", "obstacle"),
    [
        (at_door(0, 18.75), None),
        (at_door(0, 18.7), "closed-hatchway"),
        (at_door(-48.5, 28), "pillar"),
        (Disc((15.9, 100), 16), "rim"),
        (Disc((-500, 100), 16), "rim"),
        (Disc((131.9, 100), 16), "model"),
        (Disc((132, 100), 16), None),
    ],
)
def test_a_base_may_touch_a_solid_or_a_base_but_not_overlap_it(base, obstacle):
    found = as_built(ONE_DOOR).obstruction(base, {"A": Disc((100, 100), 16)})
    assert (found and found.obstacle) == obstacle


@pytest.mark.parametrize("radius", [12.5, 16, 30, 50, 80])
def test_any_base_fits_through_an_open_hatchway(radius):
    start, end = at_door(0, -120, radius), at_door(0, 120).centre
    assert opened(ONE_DOOR).move_obstruction(start, [end]) is None
    assert opened(ONE_DOOR).move_obstruction(start, [(DOOR_X, DOOR_Y), end]) is None
    assert as_built(ONE_DOOR).move_obstruction(start, [end])


@pytest.mark.parametrize(
    ("waypoints", "obstacle"),
    [
        ([(0, 5)], "astride"),
        ([(20, -60), (20, 60)], "wall"),  # its centre would miss the opening
        ([(0, 5), (200, 5)], "wall"),  # through the hatchway, then along the wall
        ([(10, -5), (0, -60)], "wall"),  # into the opening and back is not through it
        ([(0, 60), (0, -60)], None),
    ],
)
def test_a_hatchway_excuses_no_more_than_passing_through_it(waypoints, obstacle):
    route = [at_door(*point).centre for point in waypoints]
    found = opened(ONE_DOOR).move_obstruction(at_door(0, -60, 12.5), route)
    assert (found and found.obstacle) == obstacle


def test_a_model_blocks_a_move_even_in_a_hatchway():
    found = opened(ONE_DOOR).move_obstruction(
        at_door(0, -60), [at_door(0, 120).centre], {"B": at_door(0, 25)}
    )
    assert (found.model, str(found)) == ("B", "the base of `B`")
    assert found.at == pytest.approx(at_door(0, -7).centre, abs=1e-3)


def test_a_base_is_wholly_within_zones_that_only_together_hold_it():
    zones = [Box(0, 0, 97, 97), Box(97, 0, 194, 97), Box(0, 97, 97, 194)]
    assert is_wholly_within(Disc((97, 50), 16), zones)
    assert not is_wholly_within(Disc((97, 50), 16), zones[:1])
    assert not is_wholly_within(Disc((90, 90), 16), zones)
    assert is_wholly_within(Disc((85, 85), 16), zones)
    assert is_within(Disc((209, 50), 16), zones) and not is_within(Disc((210, 50), 16), zones)


@pytest.mark.parametrize(("lower", "seen"), [(0, "full"), (0.01, "partial")])
def test_a_shadow_that_only_touches_a_base_hides_none_of_it(lower, seen):
    viewer, target = Disc((100, 500), 16), Disc((300, 532), 16)
    blocker = Disc((200, 500 + lower), 16)
    assert View(Floor([BOARD], []), viewer, target, [blocker]).visibility == seen
