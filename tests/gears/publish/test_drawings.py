"""A diagram never draws what the board denies, and a level map holds any mission."""

from collections import Counter
from itertools import combinations, permutations

import pytest

from deckwright.core.fonts import rich_width
from deckwright.core.rich import rich
from deckwright.gears.board.board import FAR
from deckwright.gears.drawing.floor_plan import FloorPlan
from deckwright.gears.drawing.labels import stacked
from deckwright.gears.drawing.levels import WIDTH, MapLevel, MapTile, level_map
from tests.gears.board.plans import shape
from tests.gears.board.test_sight import random_board
from tests.gears.checks.missions import mission


@pytest.mark.parametrize("seed", range(6))
def test_lines_and_routes_agree_with_the_board(seed):
    board = random_board(seed)
    plan = FloorPlan(board, Counter())
    stands = [plan.stand(area, None) for area in board.areas]
    for one, other in combinations(stands[::2], 2):
        if not board.sight(one.area, None, other.area, None):
            assert plan.line_of_sight(one, other, past_cover=False) is None
            assert plan.first_wall((one.at, other.at))
    for one, other in permutations(stands, 2):
        moves = board.moves[one.area][other.area]
        assert len(plan.route(one, other, walking=True)) == (0 if moves == FAR else moves + 1)


@pytest.mark.parametrize("grid", [None, shape("+---+---+---+\nE a   b   c X\n+---+---+---+").grid])
def test_the_longest_mission_keeps_to_the_width_of_a_page(grid):
    tiles = (MapTile(rich("A very long name for a tile"), (), grid, (2, 2)),) * 20
    scene = level_map([MapLevel(f"l{n}", rich("Level"), tiles) for n in range(10)], (), ())
    assert scene.width <= WIDTH + 2


def test_a_long_name_is_broken_and_shrunk_to_fit():
    labels = stacked((0, 0), rich("Grand Matriarch of the Hollow"), 4, 20)
    assert len(labels) == 2
    assert all(rich_width(label.text, label.size) <= 20 + 1e-9 for label in labels)


def test_a_wordy_mission_prints_on_more_cards_and_pages(check):
    stage = {"objective_text": "Hold. " * 20, "story": "They keep coming. " * 40}
    levels = [[f"{number}a"] for number in range(1, 11)]
    result = check(mission(levels=levels, story="Long ago. " * 80, stages=[stage] * 6), "--print")
    assert result.diagnostics == []
