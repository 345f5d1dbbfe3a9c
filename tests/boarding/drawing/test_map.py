from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from deckwright.boarding.board.grid import Box
from deckwright.boarding.drawing.map import MapOptions, draw_map, map_scene
from deckwright.boarding.drawing.terrain import piece_id
from deckwright.core.rich import plain
from deckwright.core.scene import Circle, Group, Label, Rect
from tests.boarding.board.layouts import PLENTY, all_edges, built, listed, planned
from tests.boarding.drawing.scenes import flattened, label_boxes, overlapping_labels, texts


@pytest.fixture(scope="module")
def words(bundled):
    return bundled.context(bundled.views["boarding-core"]).words("en")


def group(scene, id):
    return next(shape for shape in scene.shapes if isinstance(shape, Group) and shape.id == id)


def crowded(seed):
    """Walls on most edges, with markers and named regions wherever they fall."""
    random = Random(seed)
    walls = {
        edge: random.choice("--HO") for edge in all_edges() if random.random() < 0.4 + seed / 10
    }
    zones = [(2 * y + 1, 4 * x + 1) for x in range(7) for y in range(6)]
    marks = {zone: "".join(random.sample("abc   ", 2)) + " " for zone in zones}
    for digit, zone in zip("123456789", random.sample(zones, 9), strict=True):
        marks[zone] = marks[zone][:2] + digit
    names = "regions: {a: {name: Aft cargo hold}}\nmarkers: {1: {name: Auxiliary reactor}}\n"
    return planned(marks, PLENTY + names, walls=walls)


@pytest.mark.parametrize("seed", range(7))
def test_on_a_crowded_map_every_piece_has_its_code_beside_it_and_nothing_overlaps(
    load, words, seed
):
    field = built(load(crowded(seed)))
    scene = map_scene(field, words)
    assert overlapping_labels(scene) == []
    (codes,) = (one for one in scene.shapes if isinstance(one, Group) and one.layer == "codes")
    labels = {one.id: one.shapes for one in codes.shapes}
    for piece in field.pieces:
        (label,) = labels[piece_id(piece)]
        line = field.grid.box(min(piece.start, piece.end), max(piece.start, piece.end))
        assert plain(label.text) == piece.code
        assert line.grown(25).holds(label.at)
        assert label.size >= 14
    for text, box in label_boxes(scene):
        for marker in field.markers:
            disc = Box.around(marker.centre, 40, 40)
            assert text == marker.name or not box.overlaps(disc)
        assert not any(box.overlaps(solid.box) for solid in field.solids)


def test_terrain_and_markers_are_true_to_scale(load, words):
    field = built(load(listed("A1 2,1 4,1", more="markers: {1: [3.5, 6.5]}")))
    scene = map_scene(field, words)
    walls = group(scene, piece_id(field.pieces[0])).shapes
    assert [(one.x, one.width, one.height) for one in walls] == [(206.5, 97, 5.5), (303.5, 97, 5.5)]
    assert group(scene, "vertex-2-1").shapes[0].width == 25
    ring = group(scene, "marker-1").shapes[0]
    assert isinstance(ring, Circle)
    assert (ring.centre, ring.radius + ring.style.width / 2) == ((352, 607), 20)
    boards = [one for one in group(scene, "boards").shapes if isinstance(one, Rect)]
    assert [(one.y, one.height) for one in boards if one.width == 704] == [(0, 607), (607, 607)]


def test_the_grid_is_numbered_as_authors_write_it(load, words):
    numbers = texts(map_scene(built(load(listed())), words))
    assert sorted(map(int, numbers)) == sorted([*range(8), *range(14)])


def test_open_closed_and_breachable_differ_by_shape(load, words):
    door = built(load(listed("B2 2,1 3,1")))
    weak = built(load(listed("B1 2,1 3,1", more="walls: {w: [2.5, 1]}")))
    scenes = [
        map_scene(door, words),
        map_scene(door, words, MapOptions(open_edges=frozenset(door.walls))),
        map_scene(weak, words),
    ]
    outlines = [[type(one) for one in group(scene, "piece-2-1-across").shapes] for scene in scenes]
    assert all(first != second for first, second in combinations(outlines, 2))


def test_a_window_crops_and_takes_overlays(load, words):
    field = built(load(listed("B1 1,1 2,1", "A1 4,10 6,10")))
    mine = Label((50, 50), (), 10)
    options = MapOptions(window=Box(0, 0, 300, 200), coordinates=False, over=(mine,))
    scene = map_scene(field, words, options)
    assert (scene.origin, scene.width, scene.height) == ((0, 0), 300, 200)
    assert texts(scene) == ["B1", ""]
    assert texts(map_scene(field, words, replace(options, codes=False, over=()))) == []


def test_a_name_with_no_room_goes_by_its_tag(load, words):
    names = (
        "regions: {hold: {zones: [0, 0], name: Unpronounceableness}, b: {zones: [3, 3], name: Bay}}"
    )
    drawn = draw_map(built(load(listed(more=names))), words, MapOptions(coordinates=False))
    assert drawn.tagged == {"hold"}
    assert sorted(texts(drawn.scene)) == ["Bay", "H"]


def test_overlapping_regions_keep_their_own_outlines(load, words):
    scene = map_scene(built(load(planned({(1, 1): "abc"}))), words)
    styled = (shape for shape, _, _ in flattened(scene.shapes) if hasattr(shape, "holes"))
    outlines = {(one.points, one.style.dash) for one in styled if one.style.stroke}
    assert len({points for points, _ in outlines}) == len({dash for _, dash in outlines}) == 3
