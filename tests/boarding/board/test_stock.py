import re

import pytest

from tests.boarding.board.layouts import built, listed, only, planned

SMALL = "terrain: {gallowdark-set: 1}\n"
THREE_STUBS = {(2, 4): "+---+   +---+   +---+"}
OWN_PIECE = """
---
kind: boarding/piece
id: gantry
code: C1
length: 3
hatchways: [2]
---
kind: boarding/terrain-set
id: mine
includes: {gallowdark-set: 2}
stock: {gantry: 1, A1: 1}
"""


def test_the_bundled_sets(load):
    one = built(load(listed())).kit
    assert dict(one.stock) == dict.fromkeys(["A1", "A2", "A3", "A4", "B1", "B2"], 4) | {
        "B3": 8,
        "pillar-half": 32,
        "wall-end": 4,
    }
    assert built(load(listed(more="terrain: {gallowdark-set: 2}"))).kit == one


def test_a_shortage_points_at_a_wall_and_names_the_piece_and_a_change(check):
    error = only(check(planned(THREE_STUBS, SMALL)))
    assert error["message"] == "this plan needs one more B1 (short wall) than the box holds"
    assert (error["line"], error["end_column"] - error["column"]) == (6, 3)
    change = f"a hatchway at [{(error['column'] - 2) / 4}, 1] would fit"
    assert error["hint"].startswith(f"{change}: `deckwright fit --write` does that")
    assert error["hint"].endswith("or set `terrain: {gallowdark-set: 2}`")
    assert check(planned(THREE_STUBS | {(2, error["column"] - 3): "-H-"}, SMALL)).codes == []


def test_a_symmetric_plan_is_mended_in_the_half_that_is_drawn(check):
    error = only(check(planned(THREE_STUBS, "symmetry: half-turn")))
    assert ".5, 1] would fit" in error["hint"]


def test_the_fewest_sets_are_suggested_though_other_pieces_are_then_chosen(deckwright, bundled):
    spine = bundled.path / "boarding-core/terrain/cargo-spine.yaml"
    error = only(deckwright("pieces", spine, "--terrain", "gallowdark-set"))
    assert error["hint"].endswith("`terrain: {gallowdark-set: 2}`")


def test_listed_pieces_are_offered_others_for_the_same_walls(check):
    error = only(check(listed("A1 0,1 2,1", "A1 0,2 2,2", "A1 0,3 2,3", more=SMALL)))
    assert error["line"] == 6
    assert "would build the same walls" in error["hint"]


def test_too_few_wall_ends_is_an_error(check):
    error = only(check(planned({(2, 4): "x---x   x-H-+"}, SMALL)))
    assert error["message"] == "this plan needs one more wall end than the box holds"


def test_too_few_halves_is_a_warning_and_a_wall_end_never_goes_on_the_rim(check):
    marks = {(2, 0): "+---+   +-H-+   +-H-+", (6, 4): "+-H-+   +-H-+   +-H-+", (10, 5): "---+---"}
    result = check(planned(marks, SMALL))
    warning = only(result)
    assert (result.status, warning["code"]) == (0, "short-of-pillars")
    assert warning["hint"].startswith("a wall end at")
    assert "[0, 1]" not in warning["hint"]


def test_too_few_halves_points_at_the_vertices_that_go_without(check):
    rows = {(line, 4): "+-H-+   +-H-+" for line in (2, 6)} | {(10, 4): "+---+   +---+   +-H-+"}
    warning = only(check(planned(rows, SMALL)))
    bare = re.findall(r"\[(\d), (\d)\]", warning["message"])
    lacking = [one for one in warning["related"] if one["message"] == "no pillar is left for this"]
    assert [(one["line"], one["column"]) for one in (warning, *lacking)] == [
        (4 + 2 * int(y), 3 + 4 * int(x)) for x, y in bare
    ]
    assert len(bare) == 3  # it needs 22 halves, and has 16


def test_a_shortage_does_not_stop_questions(deckwright):
    situation = """
---
kind: boarding/situation
id: here
layout: it
models:
  - {id: A, side: attacker, unit: a, base: 25, at: [1, 4]}
  - {id: B, side: defender, unit: b, base: 25, at: [1, 4.5]}
questions: [{engaged: [A, B]}]
"""
    result = deckwright("ask", ".", files={"it.yaml": planned(THREE_STUBS, SMALL + situation)})
    assert (result.codes, result.json["answers"]) == (["short-of-pieces"], {"here": [True]})


def test_a_pack_adds_its_own_piece(load):
    field = built(load(planned({(2, 5): "---+-H-+---"}, "terrain: {mine: 1}" + OWN_PIECE)))
    assert field.bill == {"C1": 1, "pillar-half": 4}
    assert (field.kit.count("A1"), field.kit.count("C1")) == (5, 1)


def test_a_pack_replaces_the_standard_set_and_its_sizes(load):
    replacement = """
---
kind: boarding/terrain-set
id: printed
replaces: boarding-core:boarding-set
stock: {B1: 9, pillar-half: 40}
sizes: {zone: 100, margin: 10, wall: 4, pillar: 20, opening: 40, wall_end_along: 10,
        wall_end_across: 20, marker: 30}
"""
    field = built(load(planned({(2, 5): "---+---"}, replacement)))
    assert field.bill == {"B1": 2, "pillar-half": 6}
    assert field.grid.table.width == 720


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("kind: boarding/piece\nid: c1\n", "missing-key"),
        ("kind: boarding/piece\nid: c1\nlength: 1\nhatchways: 2\n", "wrong-value"),
        ("kind: boarding/piece\nid: gantry\nlength: 1\n", "wrong-value"),
        ("kind: boarding/piece\nid: c1\nlength: 1\ncode: far too long\n", "wrong-value"),
        ("kind: boarding/terrain-set\nid: it\nincludes: {it: 1}\n", "reference-cycle"),
        ("kind: boarding/terrain-set\nid: it\nstock: {Z9: 1}\n", "unknown-reference"),
        ("kind: boarding/terrain-set\nid: it\nreplaces: boarding-core:boarding-set", "missing-key"),
        (OWN_PIECE.replace("C1", "A1"), "name-taken"),
    ],
)
def test_wrong_pieces_and_sets(check, text, code):
    assert check(text).codes == [code]
