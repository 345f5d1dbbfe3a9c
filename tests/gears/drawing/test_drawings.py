"""A diagram never draws what the board denies, and a level map holds any mission."""

from collections import Counter
from itertools import combinations, permutations

import pytest

from deckwright.core.cards import Card
from deckwright.core.fonts import rich_width
from deckwright.core.parts import Page
from deckwright.core.rich import plain, rich
from deckwright.core.scene import Label
from deckwright.gears.board.board import FAR
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.drawing.floor_plan import FloorPlan
from deckwright.gears.drawing.labels import stacked
from deckwright.gears.drawing.levels import WIDTH, MapLevel, MapTile, level_map
from deckwright.pipeline.publishing import publish
from tests.gears.board.plans import shape, tile_yaml
from tests.gears.board.test_sight import random_board
from tests.gears.checks.missions import MANIFEST, mission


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


CROWD = """
kind: gears/situation
id: after-{card}
tiles: [checkpoint-location, depot-location]
cogs:
  - {{id: A, at: checkpoint.d1, card: anvil}}
  - {{id: B, at: checkpoint.b, card: fuse, hand: 0}}
enemies:
  - {{id: G, at: depot.a, card: gnawer}}
  - {{id: H, at: depot.a, card: gnawer}}
  - {{id: S, at: depot.b1, card: stalker}}
  - {{id: M, at: depot.c, card: mender}}
  - {{id: K, at: checkpoint.b, card: breaker}}
steps: [{{ai: {card}}}, {{wound: G, wounds: 9}}]
questions: [{{sight: [A, S]}}, {{movement: [checkpoint.a, depot.d]}}, {{cover: [M, A]}}]
"""


def test_every_ai_card_can_be_drawn_with_all_its_figures(load, bundled):
    cards = [card.id for card in bundled.documents(AiCard) if not card.is_blank]
    situations = "---".join(CROWD.format(card=card) for card in cards)
    project = load({"deckwright.yaml": MANIFEST, "it.yaml": situations})
    pages = [page for _, page in publish(project, "en").parts(Page)]
    assert (project.diagnostics(), len(pages)) == ([], len(cards))
    for page in pages:
        (group,) = page.blocks[0].scene.shapes
        labels = {plain(shape.text) for shape in group.shapes if isinstance(shape, Label)}
        assert labels >= set("ABGHSMK")


def test_a_wordy_location_gives_up_its_picture_and_still_names_its_tile(load):
    location = "---\nkind: gears/location\nid: here\nname: Here\ntile: yard\nequipment: special\n"
    tile = tile_yaml("+---+\nE@a$X\n+---+", "yard")
    for text, has_picture in (("Draw 1 card.", True), ("Draw 1 card. " * 9, False)):
        ((_, card),) = publish(load(f"{tile}{location}text: {text}"), "en").parts(Card)
        assert (bool(card.figure), plain(card.type_line)) == (has_picture, "Tile · yard")
