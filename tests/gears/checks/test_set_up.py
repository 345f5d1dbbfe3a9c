"""Figures, tiles and the AI deck of a mission."""

from itertools import combinations, permutations
from random import Random

import pytest

from deckwright.gears.board.placement import chained, overlap
from deckwright.gears.checks.outline import Site
from deckwright.gears.checks.overlap import overlapping_order
from tests.gears.board.plans import random_plan, shape
from tests.gears.checks.missions import RETAIL, mission, said, underlined, with_starter


def test_a_sound_mission_has_no_diagnostic(check):
    assert said(check(mission())) == []


def test_the_known_shortage_of_wretches(check):
    result = check(mission(levels=[["2A", "6A", "9A", "12A", "16A"]]))
    assert result.status == 0
    assert sorted(said(result)) == [
        "short-of-figures: level 1 needs 4 Boomers with 4 players; the box has 3",
        "short-of-figures: level 1 needs 7 Wretches with 3 players; the box has 6",
    ]


def test_figures_are_counted_level_by_level(check):
    assert said(check(mission(levels=[["2a", "6a", "9a"], ["12a", "16a"]]))) == []


def test_letters_and_variants_share_the_figures_that_they_borrow(check):
    variant = {"kind": "gears/enemy", "id": "queen", "variant_of": "berserker"}
    enemies = {"a": "wretch", "b": "berserker", "c": "queen"}
    assert said(check(mission(RETAIL, variant, enemies=enemies, levels=[["1a"]]))) == [
        "short-of-figures: level 1 needs 2 Berserkers with 4 players; the box has 1"
    ]


def test_a_second_box_adds_its_figures(check):
    box = {"kind": "gears/box", "id": "extras", "figures": {"wretch": 1, "boomer": 1}}
    assert said(check(mission(RETAIL, box, levels=[["2a", "6a", "9a", "12a", "16a"]]))) == []


def test_a_step_that_spawns_more_than_the_box_holds(check):
    spawn = {"spawn": "c", "count": [1, 2, 4, 4], "at": "exit"}
    stages = [{"objective": {"used": "ammo"}, "then": spawn}, *RETAIL["stages"]]
    assert said(check(mission(stages=stages))) == [
        "short-of-figures: this step needs 4 Boomers with 3 or 4 players; the box has 3"
    ]


def test_a_swapped_letter_proves_no_shortage_in_a_later_level(check):
    swap = {"swap_enemy": "c", "for": "ticker"}
    stages = [{"objective": {"used": "ammo"}, "then": swap}, *RETAIL["stages"]]
    levels = [["1a"], ["12a", "13a"]]
    assert check(mission(levels=levels)).codes == ["short-of-figures"]
    assert check(mission(levels=levels, stages=stages)).codes == []


@pytest.mark.parametrize(
    ("fields", "code", "at"),
    [
        ({"levels": [["1a", "1b"]]}, "both-sides-of-tile", "1b"),
        ({"levels": [["17b"], ["4a", "17a"]]}, "both-sides-of-tile", "17a"),
        ({"levels": [["1a", "4a"], ["4a"]]}, "repeated-tile", "4a"),
        ({"levels": [["1a", "4a"], ["4a", "1a"]]}, "repeated-level", None),
        ({"levels": [{"locations": ["1a"], "fixed": {2: "1a"}}]}, "wrong-value", "1a"),
        ({"levels": [{"locations": ["1a"], "fixed": {1: "4a"}}]}, "wrong-value", "4a"),
        (
            {"levels": [{"locations": ["1a", "4a"], "fixed": {1: "4a", 2: "4a"}}]},
            "wrong-value",
            "4a",
        ),
        ({"levels": [{"locations": ["1a"], "locked": True}]}, "wrong-value", "true"),
        ({"enemies": {"a": "wretch", "b": "drone"}}, "unassigned-letter", "1a"),
        (
            {"rules": [{"when": "explore", "do": {"spawn": "kantus", "at": "exit"}}]},
            "enemy-without-ai",
            "kantus",
        ),
        ({"general_ai": [1, 9]}, "ai-deck-mismatch", "9"),
        ({"general_ai": [1, 99]}, "ai-deck-mismatch", "99"),
        ({"general_ai": [3, 3]}, "ai-deck-mismatch", "3"),
        ({"ai_deck": [*range(8, 20), 24]}, "ai-deck-mismatch", "24"),
        ({"ai_deck": [*range(8, 20), 8]}, "ai-deck-mismatch", "8"),
        ({"ai_deck": [*range(8, 19)]}, "ai-deck-mismatch", "ai_deck"),
    ],
)
def test_one_mistake_in_the_set_up_gives_one_diagnostic(check, fields, code, at):
    text = mission(**fields)
    (found,) = check(text).diagnostics
    assert found["code"] == code
    assert at is None or underlined(text, found) == at


def test_an_ai_deck_that_matches_its_set_up_card(check):
    assert said(check(mission(general_ai=[2, 5], ai_deck=[5, 2, *range(8, 20)]))) == []


def test_a_drawn_side_still_shares_its_card_with_the_other(check):
    drawn = {"kind": "gears/tile", "id": "mine", "replaces": "gears-core:tile-5a", "number": 5}
    drawn |= {"side": "a", "plan": "+---+\nE a@X\n+---+\n"}
    assert check(mission(RETAIL, drawn, levels=[["5a", "5b"]])).codes == ["both-sides-of-tile"]


def test_another_packs_tile_of_the_same_number_is_another_tile(check):
    tile = {"kind": "gears/tile", "id": "mine", "number": 1, "side": "b"}
    location = {"kind": "gears/location", "id": "here", "tile": "mine"}
    assert said(check(mission(RETAIL, tile, location, levels=[["1a", "here"]]))) == []


def bends(count):
    plan = "+---+\n| a@X\n+-E-+\n"
    for number in range(count):
        yield {"kind": "gears/tile", "id": f"t{number}", "plan": plan}
        yield {"kind": "gears/location", "id": f"bend-{number}", "tile": f"t{number}"}


def test_five_bends_overlap_and_four_do_not(deckwright):
    names = [f"bend-{number}" for number in range(5)]
    assert deckwright("check", files=with_starter(*bends(5), levels=[names[:4]])).codes == []
    result = deckwright("check", files=with_starter(*bends(5), levels=[names[:2], names[2:]]))
    assert said(result) == [
        "tiles-overlap: `bend-4` would lie on top of `bend-0` when the tiles come in the order "
        + ", ".join(names)
    ]


@pytest.mark.parametrize("seed", range(60))
def test_an_overlap_is_found_exactly_when_some_shuffle_has_one(seed):
    random = Random(seed)
    plans = [random_plan(random, random.randint(1, 3), random.randint(1, 3)) for _ in range(4)]
    place = random.choice([None, 2])
    sites = [
        Site("", None, None, shape(plan), place if n == 1 else None) for n, plan in enumerate(plans)
    ]

    def overlaps(order):
        grids = [site.shape.grid for site in order]
        boxes = [placement.box(grid) for placement, grid in zip(chained(grids), grids, strict=True)]
        return any(overlap(*pair) for pair in combinations(boxes, 2))

    shuffles = [order for order in permutations(sites[:3]) if not place or order[1] is sites[1]]
    found = overlapping_order([sites[:3], sites[3:]])
    assert bool(found) == any(overlaps([*order, sites[3]]) for order in shuffles)
    assert not found or overlaps(found)


def test_a_card_cannot_share_its_number_with_a_used_packs_card_in_the_deck(deckwright):
    card = {"kind": "gears/ai", "id": "bite", "number": 101, "enemy": "gnawer", "do": "draw_again"}
    assert deckwright("check", files=with_starter(card, general_ai=[102])).codes == []
    (clash,) = deckwright("check", files=with_starter(card, general_ai=[101])).diagnostics
    assert clash["message"].endswith("and `bite` are both AI card 101")
