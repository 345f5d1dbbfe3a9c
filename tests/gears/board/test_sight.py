"""Sight (`rule-line-of-sight`), by hand and against a brute force that shares no code with it."""

from fractions import Fraction
from itertools import combinations, pairwise, product
from random import Random

import pytest

from deckwright.gears.board.board import Board, Sight
from deckwright.gears.board.grid import HEADINGS, Barrier, Edge
from deckwright.gears.board.placement import overlap
from tests.gears.board.plans import random_plan, shape

YARD = """
    +---+-X-+---+
    | a   b*  c |
    +   .===.   +
    | d   e   f |
    +---+   +---+
    | g   h   i |
    +---+-E-+---+
"""


def sight(board, viewer, target):
    def spot(name):
        cover = board.cover_named(name)
        return (board.area_named(name), None) if cover is None else (board.cover_area[cover], cover)

    return board.sight(*spot(viewer), *spot(target))


@pytest.mark.parametrize(
    ("viewer", "target", "expected"),
    [
        ("g", "c", Sight.SEEN),  # through the gap
        ("g", "a", Sight.NONE),
        ("g", "d", Sight.NONE),  # a wall between neighbours
        ("h", "b1", Sight.FULL_COVER),
        ("e", "b1", Sight.FULL_COVER),
        ("a", "b1", Sight.SEEN),  # from the side
        ("d", "b1", Sight.SEEN),  # some lines cross the cover, and some pass it
        ("b", "b1", Sight.SEEN),
        ("b1", "h", Sight.SEEN),  # the attacker's own cover is nothing to the target
    ],
)
def test_sight_on_one_tile(viewer, target, expected):
    assert sight(Board().with_level([shape(YARD)]), viewer, target) is expected


def test_a_cover_space_sees_less_than_its_area():
    board = Board().with_level([shape(YARD.replace("| a   b*  c |", "| a*= b*  c |"))])
    assert sight(board, "a", "h")
    assert sight(board, "b", "i")
    assert not sight(board, "a1", "g")
    assert sight(board, "a1", "b1") is Sight.FULL_COVER


def test_no_line_squeezes_between_two_walls_that_meet_at_a_corner():
    plan = """
        +-E-+-X-+
        | a | b |
        +---+---+
        | c | d |
        +---+---+
    """
    assert not sight(Board().with_level([shape(plan)]), "a", "d")


def test_elevation_does_not_block_sight():
    assert sight(Board().with_level([shape("+---+---+\nE a ~ b X\n+---+---+")]), "a", "b")


def test_sight_runs_down_a_straight_chain_but_not_round_two_bends():
    hall = shape("+---+---+\nE a   b X\n+---+---+", "hall")
    bend = shape("+---+-X-+\nE a   b |\n+---+---+", "bend")
    straight = Board().with_level([hall] * 6)
    assert straight.sight(0, None, 11, None)
    bent = Board().with_level([hall, bend, hall, bend, hall])
    assert bent.sight(0, None, 4, None)
    assert not bent.sight(0, None, 9, None)


def test_a_wide_doorway_meets_a_narrow_one_at_its_middle():
    wide = shape("+-X-+-X-+\n| a   a |\n+-E-+-E-+", "wide")
    narrow = shape("+---+-X-+---+\n| b | a | c |\n+---+-E-+---+", "narrow")
    board = Board().with_level([wide, narrow, wide])
    assert board.sight(0, None, 4, None)
    assert not board.sight(0, None, board.area_named("narrow.b"), None)


class Table:
    """A board as plain segments, in half squares."""

    def __init__(self, board):
        self.squares, self.walls, self.spaces = {}, [], {}
        for index, (laid, place) in enumerate(zip(board.tiles, board.placements, strict=True)):
            grid = laid.shape.grid
            open_edges = [*grid.entrance.edges] if index else []
            open_edges += grid.exit.edges if laid is not board.tiles[-1] else []
            if len(grid.exit.squares) == 2:  # the next entrance leaves only the middle of it open
                x, y = grid.exit.middle
                self.walls += [[place.point((x + n * far, y)) for far in (1, 2)] for n in (-1, 1)]
            for square in grid.floor:
                centre = place.point((2 * square[0] + 1, 2 * square[1] + 1))
                self.squares[centre] = laid.areas[laid.shape.area_at(square)]
                covers = []
                for heading in HEADINGS:
                    edge, barrier = Edge.of(square, heading), grid.barrier(square, heading)
                    ends = [place.point((2 * x, 2 * y)) for x, y in edge.ends]
                    if barrier is Barrier.WALL and edge not in open_edges:
                        self.walls.append(ends)
                    elif barrier is Barrier.COVER:
                        covers.append(ends)
                if square in laid.shape.spaces:
                    self.spaces[laid.spaces[laid.shape.spaces.index(square)]] = centre, covers
        self.corners = {
            (x + dx, y + dy) for x, y in self.squares for dx in (-1, 1) for dy in (-1, 1)
        }

    def slopes(self):
        """One slope between each two that join corners or centres."""
        points = self.corners | {centre for centre, _ in self.spaces.values()}
        critical = sorted(
            {Fraction(b[1] - a[1], b[0] - a[0]) for a, b in combinations(points, 2) if a[0] != b[0]}
        )
        between = [(low + high) / 2 for low, high in pairwise(critical)]
        return [float(slope) for slope in (critical[0] - 1, *between, critical[-1] + 1)]

    def crossings(self, segments, slope, height):
        for (x1, y1), (x2, y2) in segments:
            if (y1 > slope * x1 + height) != (y2 > slope * x2 + height):
                yield x1 if x1 == x2 else (y1 - height) / slope

    def along(self, slope, height):
        """The areas on a line, each with an x inside its square."""
        for (x, y), area in self.squares.items():
            low, high = sorted(((y - 1 - height) / slope, (y + 1 - height) / slope))
            if max(low, x - 1) < min(high, x + 1):
                yield area, (max(low, x - 1) + min(high, x + 1)) / 2

    def areas_in_sight(self):
        pairs = set()
        for slope in self.slopes():
            heights = sorted(y - slope * x for x, y in self.corners)
            for height in ((low + high) / 2 for low, high in pairwise(heights)):
                walls = list(self.crossings(self.walls, slope, height))
                rooms = [(a, sum(wall < x for wall in walls)) for a, x in self.along(slope, height)]
                pairs |= {(a, b) for (a, i), (b, j) in product(rooms, rooms) if i == j}
        return pairs

    def views_of(self, space):
        (x0, y0), covers = self.spaces[space]
        views = {}
        for slope in self.slopes():
            height = y0 - slope * x0
            for area, x in self.along(slope, height):
                low, high = sorted((x, x0))
                if not any(low < at < high for at in self.crossings(self.walls, slope, height)):
                    full = any(low < at < high for at in self.crossings(covers, slope, height))
                    view = Sight.FULL_COVER if full else Sight.SEEN
                    views[area] = min(view, views.get(area, view))
        return views


def random_board(seed):
    random = Random(seed)
    while True:
        plans = [random_plan(random, random.randint(2, 3), random.randint(1, 3)) for _ in range(3)]
        board = Board().with_level(shape(plan, f"t{n}") for n, plan in enumerate(plans))
        laid = zip(board.tiles, board.placements, strict=True)
        boxes = [place.box(tile.shape.grid) for tile, place in laid]
        if not any(overlap(*pair) for pair in combinations(boxes, 2)):
            return board


@pytest.mark.parametrize("seed", range(20))
def test_sight_agrees_with_every_line_that_can_be_drawn(seed):
    board = random_board(seed)
    table = Table(board)
    seen = {
        pair for pair in product(board.areas, repeat=2) if board.sight(pair[0], None, pair[1], None)
    }
    assert seen == table.areas_in_sight()
    for space, area in enumerate(board.cover_area):
        views = {other: board.sight(other, None, area, space) for other in board.areas}
        assert {other: view for other, view in views.items() if view} == table.views_of(space)


@pytest.mark.parametrize("seed", range(40))
def test_sight_is_mutual(seed):
    board = random_board(seed)
    spots = [(area, cover) for area in board.areas for cover in (None, *board.covers[area])]
    for one, other in combinations(spots, 2):
        assert bool(board.sight(*one, *other)) == bool(board.sight(*other, *one))
