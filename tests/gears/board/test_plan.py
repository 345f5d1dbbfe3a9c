"""A plan as people type and paste it is read rightly, or refused at its character."""

from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.core.diagnostics import ContentError
from deckwright.gears.board.board import Board
from deckwright.gears.drawing.tile import tile_scene
from tests.gears.board.plans import shape, tile_yaml

PLAN = dedent("""\
    +---+-X-+---+
    | c@  c   c$|
    +~v~.===.   +
    | a   b*  b |
    +   .   +---+
    | a   a | # |
    +---+-E-+---+
""")


@pytest.mark.parametrize(
    "typed",
    [
        PLAN.upper(),
        PLAN.lower(),
        PLAN.replace(" ", "\u00a0"),
        PLAN.replace("-", "–"),
        PLAN.replace("-", "─").replace("|", "│").replace("+", "┼"),
        PLAN.replace("\n", "  \n"),
        PLAN.replace("\n", "\r\n"),
        PLAN.replace(".", " "),
        PLAN.replace(" # ", "###"),
        PLAN.replace(" b*", "*b ").replace(" c@", "c @"),
        PLAN.replace("-X-", " X ").replace("~v~", " v "),
        f"\n\n{PLAN}\n\n",
    ],
)
def test_other_ways_of_typing_a_plan_mean_the_same(typed):
    assert shape(typed).grid == shape(PLAN).grid


def test_the_rim_is_a_wall_even_where_it_is_not_drawn():
    bare = shape(PLAN.replace("| a   b*  b |", "  a   b*  b"))
    assert (bare.moves, bare.ranges) == (shape(PLAN).moves, shape(PLAN).ranges)


def test_a_sound_plan_has_no_diagnostic(check):
    assert check(tile_yaml(PLAN)).codes == []


@pytest.mark.parametrize(
    ("right", "wrong", "code", "row", "column"),
    [
        (" b*", " b?", "unknown-tile-mark", 3, 7),
        ("===", "=-=", "unknown-tile-mark", 2, 5),
        ("| a   b*", "| a   é*", "unknown-tile-mark", 3, 6),
        ("| a   b*  b |", "| a b*  b   |", "unknown-tile-mark", 3, 4),
        ("+   .   +", "+   x   +", "unknown-tile-mark", 4, 4),
        ("| a   a |", "| a     |", "square-without-area", 5, 5),
        ("| a   a |", "| a   ab|", "square-without-area", 5, 5),
        ("| a   a |", "| a\t  a |", "tile-plan-shape", 5, 3),
        ("b |\n", "b   b |\n", "tile-plan-shape", 3, 13),
        ("+   .   +---+\n", "", "tile-plan-shape", 4, 0),
        ("-X-", "---", "bad-doorway", 0, 0),
        ("+---+-X-", "+-E-+-X-", "bad-doorway", 6, 5),
        ("-E-+---", "---+-E-", "bad-doorway", 6, 9),
        (
            "+   .   +---+\n| a   a | # |\n+---+-E-",
            "+-E-.   +---+\n| a   a | # |\n+---+---",
            "bad-doorway",
            4,
            1,
        ),
        ("| a   a |", "| a | a |", "split-area", 5, 6),
        ("| a   a |", "| a*  a |", "misplaced-tile-mark", 5, 3),
        ("| a   a |", "| a ~ a |", "misplaced-tile-mark", 5, 4),
        ("| a   a |", "| a   a =", "misplaced-tile-mark", 5, 8),
        ("| a   a |", "| a$  a |", "misplaced-tile-mark", 5, 3),
        ("+~v~.===.   +\n| a   b*", "+~v~.---.---+\n| a   b ", "exit-cut-off", 0, 5),
        ("| # |", "| d |", "area-cut-off", 5, 10),
        ("+---+\n| a   a | # |", "+~v~+\n| a   a | d |", "area-cut-off", 5, 10),
        (" b*", " b ", "cover-without-space", 2, 5),
        ("b*  b |\n+   .   +---+\n| a ", "b*  b@|\n+   .   +---+\n| a@", "hole-count", 5, 3),
    ],
)
def test_one_mistake_gives_one_diagnostic_at_its_character(check, right, wrong, code, row, column):
    assert right in PLAN
    (found,) = check(tile_yaml(PLAN.replace(right, wrong))).diagnostics
    assert (found["code"], found["line"], found["column"]) == (code, 4 + row, 3 + column)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (tile_yaml(PLAN).replace("plan: |", "plan: >"), "several lines"),
        (tile_yaml(PLAN.replace("#", "a")).replace("plan: |", "plan:"), "several lines"),
        (tile_yaml(PLAN.replace("\n", "\n\n")), "blank line"),
        (tile_yaml(PLAN.replace("---", "--").replace("-X-", "-X")), "whole line of corners"),
        (tile_yaml("\n".join(["+---" * 5000 + "+"] * 3)), "over the limit"),
        ("kind: gears/tile\nid: t\n", "`plan` is missing"),
        ("kind: gears/tile\nid: t\nside: a\n", "`number` is missing"),
    ],
    ids=range(7),
)
def test_a_plan_that_lost_its_shape_is_refused_whole(check, text, words):
    (found,) = check(text).diagnostics
    assert words in found["message"]


EDITS = st.tuples(
    st.integers(0, len(PLAN) - 1),
    st.sampled_from([0, 1, 1, 1]),
    st.text(" abcd#*@$|=~<>^vEX-+.\n\t\u200bé", max_size=1),
)


@settings(max_examples=400)
@given(st.lists(EDITS, max_size=4))
def test_a_damaged_plan_is_refused_or_can_be_played_and_drawn(edits):
    plan = PLAN
    for at, removed, typed in edits:
        plan = plan[:at] + typed + plan[at + removed :]
    try:
        tile = shape(plan)
    except ContentError as error:
        assert error.diagnostics and all(one.message and one.hint for one in error.diagnostics)
        return
    assert len(tile.grid.cover_spaces) == plan.count("*")
    assert len(tile.grid.holes) == plan.count("@")
    board = Board().with_level([tile, tile])
    assert board.ranges[board.tiles[0].exit][board.tiles[1].entrance] == 1
    assert board.sight(board.tiles[0].exit, None, board.tiles[1].entrance, None)
    assert tile_scene(tile, (), ()).shapes


@pytest.mark.parametrize(("line", "repair"), [("| a   b* b |", "add"), (" | a   b*  b|", "remove")])
def test_a_line_that_has_slipped_is_told_which_way_to_go(line, repair):
    with pytest.raises(ContentError) as refused:
        shape(PLAN.replace("| a   b*  b |", line))
    assert f"{repair} a space before it" in refused.value.diagnostics[0].hint
