from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.boarding.board.fitting import solver
from deckwright.boarding.board.plans.plan import read_plan
from deckwright.boarding.board.plans.plan_text import read_text
from deckwright.core.diagnostics import ContentError
from deckwright.core.located import Scalar, Span
from tests.boarding.board.layouts import (
    PLENTY,
    all_edges,
    built,
    only,
    plan_rows,
    planned,
    with_plan,
)

ROOM = {(2, 8): "+-H-+---x", (3, 8): "O ab", (4, 12): "1"}
STRETCHES = {"-": "wall", "H": "closed", "O": "open"}
walls = st.dictionaries(st.sampled_from(all_edges(2, 2)), st.sampled_from("-HO"), max_size=60)


def read(rows):
    lines = ["plan: |", *(f"  {row}" for row in rows)]
    plan = Scalar.at("\n".join(rows) + "\n", Span("it", 1, 7, len(lines), 1), "|", lines)
    return read_plan(read_text(plan, Span("it", 1, 1, 1, 5)))


def test_every_mark(load):
    marks = {(2, 8): "+-h-+-o-+", (3, 5): "ab1|", (6, 6): "2", (7, 20): "3", (8, 4): "4"}
    marks |= {(13, 0): "~~~~5~~~~~6~~", (3, 29): "~7~", (13, 30): "8", (4, 8): "x", (15, 34): "z"}
    field = built(load(planned(marks, across=2, down=2)))
    assert {marker.name: marker.at for marker in field.markers} == {
        "1": (1.5, 1.5),
        "2": (1.5, 3),
        "3": (5, 3.5),
        "4": (1, 4),
        "5": (1, 6.5),
        "6": (2.5, 6.5),
        "7": (7.5, 1.5),
        "8": (7.5, 6.5),
    }
    regions = {region.name: set(region.zones) for region in field.regions}
    assert regions == {"a": {(1, 1)}, "b": {(1, 1)}, "z": {(8, 7)}}
    doors = [(hatchway.middle, hatchway.starts_open) for hatchway in field.hatchways]
    assert doors == [((2.5, 1), False), ((3.5, 1), True)]
    assert field.wall_ends == ((2, 2),)
    assert (field.grid.across, field.grid.down) == (2, 2)


@pytest.mark.parametrize(
    "paste",
    [
        lambda row: row.replace(" ", "\u00a0"),
        lambda row: row.replace("-", "–"),
        lambda row: row.replace("-", "−"),
        lambda row: row.replace("+", "+\u200b"),
        lambda row: row.ljust(40),
        lambda row: row + "\t",
        lambda row: row + "\r",
    ],
)
def test_a_pasted_plan_reads_the_same(load, paste):
    rows = plan_rows(ROOM)
    assert built(load(with_plan(map(paste, rows)))) == built(load(with_plan(rows)))


def test_empty_lines_round_a_plan_do_not_count(load):
    rows = plan_rows(ROOM)
    assert built(load(with_plan(["", *rows, "", ""]))) == built(load(with_plan(rows)))


@pytest.mark.parametrize(
    ("line", "row", "code", "column", "words"),
    [
        (2, ".\t.\t+---+", "plan-tab", 2, "spaces"),
        (2, ".   .   +—+   .   .   .   .", "plan-misplaced-mark", 10, "word processor"),
        (2, ".   .   +-?-+   .   .   .   .", "plan-unknown-mark", 11, "`?`"),
        (2, ".   .   +───+   .   .   .   .", "plan-unknown-mark", 10, "did you mean `---`"),
        (2, ".\u200b   .   +-?-+   .   .   .   .", "plan-unknown-mark", 12, "`?`"),
        (2, ".   .   +-- +   .   .   .   .", "plan-misplaced-mark", 10, "`---`"),
        (2, ".   .   +-------+   .   .   .", "plan-misplaced-mark", 13, "on a vertex"),
        (2, ".   .    +---+   .   .   .   .", "plan-misplaced-mark", 10, "to the left"),
        (3, "       |   |   |", "plan-misplaced-mark", 8, "to the right"),
        (3, "    a", "plan-misplaced-mark", 5, "inside a zone"),
        (3, "  A", "plan-unknown-mark", 3, "lower case"),
        (3, "  1   1", "name-taken", 7, "twice"),
        (3, " " * 30 + "a", "plan-misplaced-mark", 31, "beyond"),
        (13, "~~~~|~~~", "plan-misplaced-mark", 5, "seam"),
        (13, "~~a~~~~~", "plan-misplaced-mark", 3, "seam"),
        (2, ".   x   .   .   .   .   .   .", "misplaced-wall-end", 5, "no wall ends"),
    ],
)
def test_one_slip_gives_one_error_at_its_character(check, line, row, code, column, words):
    rows = plan_rows(down=2)
    rows[line] = row
    error = only(check(with_plan(rows)))
    assert (error["code"], error["line"], error["column"]) == (code, line + 4, column + 2)
    assert words in error["message"] + error["hint"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (with_plan(filter(None, plan_rows())), "must come before line 5"),
        (with_plan(plan_rows()[:9]), "one board takes 13"),
        (with_plan(row[:-4] for row in plan_rows()), "25 characters wide"),
        (planned().replace("plan: |", "plan: >"), "`plan: |`"),
        (planned().replace("plan: |", "plan:"), "`plan: |`"),
        (planned(more="boards: {down: 2}"), "`boards` says"),
        (with_plan([]), "0 lines"),
    ],
)
def test_a_plan_of_the_wrong_size(check, text, words):
    error = only(check(text))
    assert error["code"] == "plan-size"
    assert words in error["message"] + error["hint"]


@pytest.mark.parametrize("boards", [{"across": 5}, {"down": 5}, {"across": 200}])
def test_too_many_boards(check, boards):
    assert check(planned(**boards)).codes == ["over-limit"]


def test_the_largest_table(load):
    random = Random(1)
    drawn = {edge: random.choice("--H") for edge in all_edges(4, 4) if random.random() < 0.3}
    field = built(load(planned(walls=drawn, more=PLENTY, across=4, down=4)))
    assert list(field.walls) == list(drawn)


def test_a_maze_that_uses_up_the_solvers_effort_is_refused(check, monkeypatch):
    monkeypatch.setattr(solver, "MOST_ITERATIONS", 10)
    random = Random(1)
    maze = {edge: random.choice("--H") for edge in all_edges()}
    error = only(check(planned(walls=maze, more="terrain: {boarding-set: 2}")))
    assert error["code"] == "over-limit"
    assert "`pieces`" in error["hint"]


@given(walls)
def test_what_is_drawn_is_read(drawn):
    sketch = read(plan_rows(walls=drawn, across=2, down=2))
    assert {edge: how for edge, (how, _) in sketch.walls.items()} == {
        edge: STRETCHES[mark] for edge, mark in drawn.items()
    }


slips = st.tuples(
    st.integers(0, 26),
    st.integers(0, 64),
    st.integers(0, 3),
    st.text(" .+-|~xHOha19\t\u00a0—\u200b\n", max_size=3) | st.text(max_size=2),
)


@settings(max_examples=200)
@given(walls, st.lists(slips, min_size=1, max_size=4))
def test_a_damaged_plan_is_refused_at_a_real_place_or_every_wall_read_is_drawn(drawn, damage):
    rows = plan_rows(walls=drawn, across=2, down=2)
    for line, column, removed, typed in damage:
        rows[line] = rows[line][:column] + typed + rows[line][column + removed :]
    rows = "\n".join(rows).split("\n")
    try:
        sketch = read(rows)
    except ContentError as error:
        assert error.diagnostics
        for diagnostic in error.diagnostics:
            line, column = diagnostic.span.line, diagnostic.span.column
            assert diagnostic.message
            assert line == 1 or column - 3 < len(rows[line - 2])
    else:
        for edge, (_, span) in sketch.walls.items():
            typed = rows[span.line - 2][span.column - 3 : span.end_column - 3]
            assert typed in ("|", "H", "O", "h", "o") if edge.down else typed[0] in "-—"


@pytest.mark.parametrize(
    ("marks", "found"),
    [
        ({(1, 2): "1   r", (3, 2): "r"}, ["hole-in-region"]),
        ({(1, 2): "r   1   r", (2, 4): "+---+"}, ["hole-in-region"]),
        ({(1, 2): "r   1   r"}, []),
        ({(1, 2): "r1  r", (3, 2): "r"}, []),
        ({(1, 2): "s1  r", (3, 2): "r"}, []),
    ],
)
def test_a_digit_typed_over_a_letter_is_noticed(check, marks, found):
    assert check(planned(marks)).codes == found
