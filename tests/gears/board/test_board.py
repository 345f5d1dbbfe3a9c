"""Areas, distances and levels (`rule-tiles`, `rule-range-and-movement`, `rule-levels`)."""

import pickle
from itertools import combinations, permutations

from deckwright.gears.board.board import FAR, Board
from deckwright.gears.board.placement import chained, overlap
from deckwright.gears.board.shapes import shape_of
from deckwright.gears.documents.tile import Tile
from tests.gears.board.plans import shape

TERRACE = shape(
    """
    +---+---+-X-+
    | c@  c > d@|
    +~~~.   +   +
    | a | b | d$|
    +   .===+---+
    | a   b*| # |
    +-E-+---+---+
    """,
    "terrace",
)
A, B, C, D = range(4)


def test_an_elevation_border_counts_for_range_but_not_for_movement():
    board = Board().with_level([TERRACE])
    assert (board.ranges[A][C], board.moves[A][C]) == (1, 2)
    assert C not in board.steps[A]


def test_an_arrow_lets_figures_cross_one_way():
    board = Board().with_level([TERRACE])
    assert (board.moves[C][D], board.moves[D][C], board.ranges[D][C]) == (1, FAR, 1)


def test_a_wall_blocks_both_distances():
    board = Board().with_level([TERRACE])
    assert (board.ranges[B][D], board.moves[B][D]) == (2, 2)


def test_a_tile_knows_its_features():
    (laid,) = Board().with_level([TERRACE]).tiles
    assert (laid.entrance, laid.exit, laid.equipment) == (A, D, D)
    assert [laid.spawn_area(figure) for figure in range(3)] == [D, C, D]


def test_a_new_level_lies_behind_the_door_and_keeps_the_old_numbers():
    first = Board().with_level([TERRACE])
    second = first.with_level([TERRACE])
    assert (first.door, second.door, second.start) == (D, 4 + D, A)
    assert 4 + A in second.steps[D] and 4 + A not in first.steps[D]
    assert [row[:4] for row in second.moves[:4]] == list(first.moves)
    assert [laid.level for laid in second.with_chain([TERRACE], 1, 1).tiles] == [0, 1, 1]


def test_distances_across_tiles_are_those_of_a_search(bundled):
    shapes = [bundled.apply(shape_of, tile) for tile in bundled.documents(Tile) if tile.plan]
    board = Board().with_level([*shapes[:3], TERRACE]).with_level(shapes[3:6])
    for start in board.areas:
        found = {start: 0}
        queue = [start]
        for area in queue:
            queue += [other for other in board.steps[area] if other not in found]
            found |= {other: found[area] + 1 for other in queue if other not in found}
        assert board.moves[start] == tuple(found.get(area, FAR) for area in board.areas)


def test_areas_and_cover_spaces_have_names():
    board = Board().with_level([shape("+---+\nE a X\n+---+", "hall"), TERRACE])
    assert (board.area_name(2), board.cover_name(0)) == ("terrace.b", "terrace.b1")
    assert (board.area_named("a"), board.area_named("terrace.a")) == (0, 1)
    assert (board.cover_named("terrace.b1"), board.cover_named("b1")) == (0, None)


def test_a_board_can_be_pickled():
    board = Board().with_level([TERRACE, TERRACE])
    board.sight(A, None, 4 + A, None)
    copy = pickle.loads(pickle.dumps(board))
    assert (copy.moves, copy.covers) == (board.moves, board.covers)
    assert copy.sight(D, None, 4 + A, None) == board.sight(D, None, 4 + A, None)


def test_a_tile_is_turned_so_that_its_entrance_meets_the_exit_before():
    bend = shape("+---+---+\n| a   a X\n+-E-+---+").grid
    first, second = chained([bend, bend])
    assert second.turns == 1
    assert second.point(bend.entrance.middle) == first.point(bend.exit.middle)
    assert second.box(bend) == (4, 0, 6, 4)


def test_the_starter_tiles_never_overlap_in_any_order(bundled):
    tiles = [tile for tile in bundled.documents(Tile) if tile.address.pack == "gears-starter"]
    grids = [bundled.apply(shape_of, tile).grid for tile in tiles]
    outlines = [(g.across, g.down, g.entrance.middle, g.exit.middle) for g in grids]
    alike = dict(zip(outlines, grids, strict=True))
    assert len(tiles) == 8
    for order in set(permutations(outlines)):
        chain = [alike[outline] for outline in order]
        boxes = [place.box(grid) for place, grid in zip(chained(chain), chain, strict=True)]
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
