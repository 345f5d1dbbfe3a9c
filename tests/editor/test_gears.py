"""Drawing a Gears tile, and arranging a mission's levels."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.editor.forms.shapes import keys_of
from deckwright.gears.documents.fields import NAMES_A_LEVEL
from deckwright.gears.vocabulary import VOCABULARY

TILE = """\
kind: gears/tile
id: it
plan: |
  +---+-X-+---+
  |@a   a   a |
  +   .   .   +
  | a   a   a │
  +---+-E-+---+
"""


def text(editor):
    return (editor.folder / "it.yaml").read_text()


def test_a_stroke_changes_only_its_own_characters(pack):
    editor = pack({"it.yaml": TILE})
    editor.draw("area", [1.5, 1.5], [2.5, 1.5], name="b")
    editor.draw("cover", [1.5, 1])
    assert editor.codes == ["cover-without-space"]
    editor.draw("space", [1.5, 0.5])
    editor.draw("arrow", [2.5, 1])
    assert text(editor).split("\n")[3:8] == [
        "  +---+-X-+---+",
        "  |@a   a*  a |",
        "  +   .===.~^~+",
        "  | a   b   b │",
        "  +---+-E-+---+",
    ]
    assert editor.codes == []
    assert editor.do("answer", stroke={"tool": "areas"})["areas"]["b"]["sees"] == ["a"]


def test_a_doorway_moves_and_stays_on_the_rim(pack):
    editor = pack({"it.yaml": TILE})
    assert editor.draw("exit", [1, 0.5])["refusal"] == "needs-rim"
    editor.draw("exit", [3, 0.5])
    editor.draw("size", sizes=[4, 3])
    edges = editor.subject["canvas"]["plan"]["edges"]
    doorways = {edge["is"]: edge["at"] for edge in edges if edge["is"] != "wall"}
    assert (doorways, editor.codes) == ({"exit": [4, 0.5], "entrance": [1.5, 3]}, [])


def test_a_printed_tile_can_be_given_a_drawing(pack):
    editor = pack({"it.yaml": "kind: gears/tile\nid: it\nnumber: 90\n"})
    editor.draw("start")
    assert (editor.subject["canvas"]["plan"]["across"], editor.codes) == (5, [])


TOOLS = "area solid wall cover elevation arrow entrance exit space hole equipment erase size"
POINTS = st.tuples(st.integers(0, 6), st.integers(0, 4)).map(lambda at: [at[0] / 2, at[1] / 2])


@settings(max_examples=10)
@given(
    st.lists(st.tuples(st.sampled_from(TOOLS.split()), st.lists(POINTS, max_size=4)), min_size=5)
)
def test_no_strokes_make_a_tile_that_cannot_be_drawn_on(lasting, strokes):
    editor = lasting.start_again(TILE)
    for tool, points in strokes:
        editor.draw(tool, *points, name="b", sizes=[len(points) + 1, 2])
        assert "canvas" in editor.subject, text(editor)


def test_arranging_a_level_leaves_its_other_fields(new):
    editor = new("gears/mission")
    editor.open("mine:it", "form")
    editor.edit("set", "levels", 1, "after", value=[1])
    editor.draw("move", [0, 0], [1, 0])
    editor.draw("lock", [1, 0])
    assert "after: [1]" in text(editor)
    assert "locked" not in text(editor)


def test_a_level_written_as_a_bare_list_stays_one_while_it_can(new):
    editor = new("gears/mission")
    editor.start_again(text(editor).replace("locations: [1a, 4a]", "[1a, 4a]"))
    editor.draw("move", [0, 0], [0, 1])
    assert "- [4a, 1a]" in text(editor)
    editor.draw("fix", [0, 0])
    assert "- {locations: [4a, 1a], fixed: {1: 4a}}" in text(editor)


def test_levels_are_arranged_and_a_pinned_location_keeps_its_place(new):
    editor = new("gears/mission")
    editor.draw("move", [0, 0], [1, 0])
    editor.draw("add", [2, 0], name="5a")
    editor.draw("move", [0, 0], [2, 1])  # the first level is left empty
    assert editor.subject["canvas"]["levels"] == [
        {
            "cards": [
                {"id": "1a", "fixed": False},
                {"id": "10a", "fixed": False},
                {"id": "14a", "fixed": True},
            ],
            "locked": True,
        },
        {"cards": [{"id": "5a", "fixed": False}, {"id": "4a", "fixed": False}], "locked": False},
    ]
    assert "fixed: {3: 14a} # this one is always second" in text(editor)


NUMBERED = """\
kind: gears/mission
id: it
enemies: {{a: wretch, b: drone, c: boomer}}
levels:
{}
stages:
  - objective: {{either: [{{explored: 1}}, {{built: {vault}}}]}}
    then:
      - unlock: {vault} # the vault
      - {{if: {{built: 1}}, do: {{Explore: {annex}}}}}
  - objective: {{killed: any}}
"""
HALL, ANNEX, VAULT = "  - [1a]", "  - [4a]", "  - {locations: [10a], locked: true}"


@pytest.mark.parametrize(
    "move",
    [
        lambda editor: editor.draw("move-level", [2, 0], [1, 0]),
        lambda editor: editor.edit("move", "levels", 2, value=1),
    ],
    ids=["drawn", "in the form"],
)
def test_what_names_a_level_follows_it(lasting, move):
    last = "  - {{locations: [14a], after: [{}]}}"
    before = NUMBERED.format("\n".join([HALL, ANNEX, VAULT, last.format(3)]), annex=2, vault=3)
    after = NUMBERED.format("\n".join([HALL, VAULT, ANNEX, last.format(2)]), annex=3, vault=2)
    move(lasting.start_again(before))
    assert text(lasting) == after


def test_what_names_a_removed_level_is_a_problem_and_does_not_pass_to_the_next(lasting):
    editor = lasting.start_again(NUMBERED.format(f"{HALL}\n{ANNEX}\n{VAULT}", annex=2, vault=3))
    editor.draw("remove", [1, 0])
    assert text(editor) == NUMBERED.format(f"{HALL}\n{VAULT}", annex=3, vault=2)
    assert "there is no level 3" in [one["message"] for one in editor.state["problems"]]


def test_each_term_that_takes_a_level_is_renumbered():
    terms = (one for role in ("action", "condition") for one in VOCABULARY.of_role(role))
    takers = {one for one in terms if keys_of(one)[one.verb()].help.startswith("The level")}
    assert all(NAMES_A_LEVEL in term.model_fields[term.verb()].metadata for term in takers)
    assert len(takers) >= 4
