"""What must hold on any table, tried on seeded random ones."""

from itertools import combinations, permutations
from math import dist, inf
from random import Random

import numpy as np
import pytest
import shapely

from deckwright.boarding.board.geometry.chords import chords, lines_between
from deckwright.boarding.board.geometry.rooms import Rooms
from deckwright.boarding.board.geometry.shapes import INCH, Disc, length
from deckwright.boarding.board.geometry.space import Space
from deckwright.boarding.board.grid import Box
from tests.boarding.board.geometry import brute_force
from tests.boarding.board.geometry.tables import as_built, mirrored, random_bases, random_table

SEEDS = pytest.mark.parametrize("seed", range(8))
BOARDS = [(1, 1), (1, 2), (2, 1), (2, 2)]


def scene(seed, bases=7, pieces=16):
    random = Random(seed)
    across, down = BOARDS[seed % len(BOARDS)]
    battlefield = random_table(random, across, down, pieces + 6 * (across + down - 2))
    return battlefield, random_bases(random, battlefield, bases)


def crowd(seed):
    """Bases close enough together to hide one another."""
    random = Random(seed)
    battlefield = random_table(random, pieces=12)
    return battlefield, random_bases(random, battlefield, 7, Box(150, 150, 480, 420))


def others(bases, *pair):
    return [base for base in bases if base not in pair]


@SEEDS
def test_distance_engagement_and_seeing_are_the_same_both_ways(seed):
    battlefield, bases = crowd(seed)
    space = as_built(battlefield)
    for a, b in combinations(bases, 2):
        assert space.distance(a, b) == pytest.approx(space.distance(b, a))
        assert space.engaged(a, b) == space.engaged(b, a)
        assert space.sees(a, b, others(bases, a, b)) == space.sees(b, a, others(bases, a, b))


@SEEDS
def test_no_base_sees_one_from_which_a_wall_parts_it(seed):
    battlefield, bases = scene(seed, bases=30, pieces=24)
    space = as_built(battlefield)
    parted = [(a, b) for a, b in combinations(bases, 2) if space.floor.parts(a.square, b.square)]
    assert len(parted) > 20
    assert {space.view(a, b).visibility for a, b in parted} == {"none"}


@SEEDS
def test_no_way_through_a_third_base_is_shorter(seed):
    battlefield, bases = scene(seed)
    space = as_built(battlefield)
    far = {pair: space.distance(*pair) for pair in permutations(bases, 2)}
    for a, via, b in permutations(bases, 3):
        assert far[a, b] <= far[a, via] + 2 * via.radius / INCH + far[via, b] + 1e-9
        assert far[a, b] >= space.straight_distance(a, b) - 1e-9


@SEEDS
def test_a_mirrored_table_gives_the_same_answers(seed):
    battlefield, bases = crowd(seed) if seed % 2 else scene(seed)
    image, carry = mirrored(battlefield)
    space, twin = as_built(battlefield), as_built(image)
    for a, b in permutations(bases, 2):
        blockers = others(bases, a, b)
        assert twin.distance(carry(a), carry(b)) == pytest.approx(space.distance(a, b))
        assert twin.engaged(carry(a), carry(b)) == space.engaged(a, b)
        assert twin.sight(carry(a), carry(b), map(carry, blockers)) == space.sight(a, b, blockers)


@SEEDS
def test_opening_a_hatchway_never_lengthens_a_path_or_hides_a_base(seed):
    battlefield, bases = scene(seed, bases=5)
    rank = ["none", "partial", "full"].index
    edges = [door.edge for door in battlefield.hatchways]
    spaces = [Space(battlefield, frozenset(edges[:count])) for count in range(len(edges) + 1)]
    for a, b in combinations(bases, 2):
        distances = [round(space.distance(a, b), 9) for space in spaces]
        sights = [rank(space.sight(a, b)) for space in spaces]
        assert distances == sorted(distances, reverse=True)
        assert sights == sorted(sights)


@SEEDS
def test_distances_and_rooms_agree_with_brute_force(seed):
    battlefield, bases = scene(seed, pieces=14)
    space = as_built(battlefield)
    floor = brute_force.free_floor(battlefield, battlefield.open_edges)
    centres = brute_force.distances(floor, np.array([base.centre for base in bases]))
    rooms = Rooms(space.floor)
    for (i, a), (j, b) in combinations(enumerate(bases), 2):
        expected = (centres[i, j] - a.radius - b.radius) / INCH
        assert space.distance(a, b) == pytest.approx(expected, abs=1e-5)
        assert (rooms.under(a) == rooms.under(b)) == (expected < inf)


@pytest.mark.parametrize("seed", range(4))
def test_distance_to_a_marker_that_walls_cut_agrees_with_brute_force(seed):
    random = Random(seed)
    battlefield = random_table(random, pieces=10)
    space, bases = as_built(battlefield), random_bases(random, battlefield, 4)
    floor = brute_force.free_floor(battlefield, battlefield.open_edges)
    x, y = random.choice(battlefield.solids).box.centre
    marker = Disc((x + random.uniform(-15, 15), y + random.uniform(-15, 15)), 20)
    edge = brute_force.rim(marker, 180)
    far = brute_force.distances(floor, np.concatenate([[base.centre for base in bases], edge]))
    for index, base in enumerate(bases):
        sampled = far[index, len(bases) :].min() - base.radius
        assert sampled - 0.8 <= space.distance(base, marker) * INCH <= sampled + 1e-4


@SEEDS
def test_sight_agrees_with_brute_force(seed):
    battlefield, bases = crowd(seed)
    space = as_built(battlefield)
    floor = brute_force.free_floor(battlefield, battlefield.open_edges)
    roomy = floor.buffer(1e-4, join_style="mitre")
    shapely.prepare(roomy)
    for a, b in Random(seed).sample(list(permutations(bases, 2)), 14):
        blockers = others(bases, a, b)
        view = space.view(a, b, blockers)
        if view.visibility == "none":
            lines = brute_force.rim(a, 36)[:, None], brute_force.rim(b, 36)
            assert not brute_force.unblocked(floor, *lines, blockers).any()
            continue
        assert brute_force.unblocked(roomy, *view.line, blockers)
        assert dist(view.line[0], a.centre) <= a.radius + 1e-5
        assert dist(view.line[1], b.centre) <= b.radius + 1e-5
        if view.visibility == "partial":
            assert dist(view.hidden_point, b.centre) <= b.radius
            eyes = brute_force.rim(a, 720)
            assert not brute_force.unblocked(floor, eyes, view.hidden_point, blockers).any()
        else:
            points = np.concatenate([brute_force.rim(b, 60, share) for share in (0.3, 0.7, 1)])
            assert view.sees(points).all()
            eyes = brute_force.rim(a, 240)[:, None]
            assert brute_force.unblocked(floor, eyes, points[::15], blockers).any(0).all()


@SEEDS
def test_a_straight_move_is_legal_when_the_swept_base_stays_on_the_floor(seed):
    battlefield, bases = crowd(seed)
    shut = Space(battlefield, frozenset())
    edge = brute_force.free_floor(battlefield, ()).boundary
    for mover, goal in permutations(bases, 2):
        line = shapely.LineString([mover.centre, goal.centre])
        in_the_way = {str(base): base for base in others(bases, mover, goal)}
        gaps = [line.distance(shapely.Point(b.centre)) - b.radius for b in in_the_way.values()]
        is_legal = min(line.distance(edge), *gaps) >= mover.radius
        assert (shut.move_obstruction(mover, [goal.centre], in_the_way) is None) == is_legal


@pytest.mark.parametrize("seed", range(4))
def test_chords_find_every_line_that_sampling_does(seed):
    random = Random(seed)
    battlefield = random_table(random, pieces=20)
    floor = brute_force.free_floor(battlefield, battlefield.open_edges)
    roomy = floor.buffer(1e-4, join_style="mitre")
    zones = random.sample(list(battlefield.grid.zones()), 8)
    boxes = [battlefield.grid.zone_box(zone).grown(-1e-3) for zone in zones]
    lines = chords(as_built(battlefield).floor, boxes)
    assert brute_force.on_floor(roomy, lines[:, 0], lines[:, 1]).all()

    generator = np.random.default_rng(seed)
    starts, ends = generator.uniform(0, battlefield.grid.table[2:], (2, 20_000, 2))
    clear = brute_force.on_floor(floor, starts, ends)
    assert np.hypot(*(starts - ends)[clear].T).max() <= max(map(length, lines.tolist()))

    found = lines_between(lines, boxes[:4], boxes[4:])
    points = [generator.uniform(box[:2], box[2:], (400, 2)) for box in boxes]
    for first in range(4):
        for second in range(4):
            if brute_force.on_floor(floor, points[first], points[4 + second]).any():
                assert (first, second) in found
    for (first, second), (start, end) in found.items():
        assert boxes[first].grown(1e-3).holds(start) and boxes[4 + second].grown(1e-3).holds(end)


@SEEDS
def test_a_glance_gives_the_answer_of_the_whole_view(seed):
    random = Random(seed)
    battlefield = random_table(random, pieces=22)
    bases = random_bases(random, battlefield, 12, Box(150, 150, 520, 450))
    space = as_built(battlefield)
    for a, b in permutations(bases, 2):
        blockers = others(bases, a, b)
        assert space.sight(a, b, blockers) == space.view(a, b, blockers).visibility


@SEEDS
def test_a_search_nearby_finds_the_shortest_path_of_the_whole_floor(seed):
    battlefield, bases = crowd(seed)
    space = as_built(battlefield)
    cut = [Disc(solid.box.centre, 20) for solid in battlefield.solids[:4]]
    for a in bases:
        for b in (*others(bases, a), *cut, *(door.opening for door in battlefield.hatchways)):
            if path := space.path(a, b):
                assert space.within(a, b, path.inches)
                assert not space.within(a, b, path.inches - 1e-4)
            else:
                assert not space.within(a, b, 40)
