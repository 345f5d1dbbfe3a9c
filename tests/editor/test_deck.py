"""Drawing a Boarding map."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.boarding.board.plans.canvas import Deck
from deckwright.boarding.publish import canvas as deck_canvas
from deckwright.core.canvas import Stroke
from deckwright.core.edits import EditError
from deckwright.editor.state import canvas_of

EMPTY = "  .   .   .   .   .   .   .   .\n\n" * 6 + "  .   .   .   .   .   .   .   .\n"
HALF = f"kind: boarding/layout\nid: it\nsymmetry: half-turn # ours\nplan: |\n{EMPTY}"
WHOLE = f"kind: boarding/layout\nid: it\nplan: |\n{EMPTY}  ~~~\n{EMPTY}"
LISTED = f"""{HALF.replace("half-turn # ours", "{by: mirror, swap: {hold: bay, core: twin}}")}\
markers:
  core: {{at: [1.25, 1], name: Core}}
  lone: [6, 9]
regions:
  hold: {{from: [0, 0], to: [2, 2]}}
  vent: [[3, 3]]
"""
PIECES = """\
kind: boarding/layout
id: it
pieces:
  - {code: A3, from: [1, 1], to: [3, 1], open: true}
markers: {1: [2, 9]}
"""


def text(editor):
    return (editor.folder / "it.yaml").read_text()


def walls(editor):
    return {tuple(wall["at"]): wall["is"] for wall in editor.subject["canvas"]["walls"]}


def test_a_wall_drawn_in_the_second_half_is_written_in_the_first(pack):
    editor = pack({"it.yaml": HALF})
    editor.draw("wall", [6.5, 12], [5.5, 12])
    editor.draw("open", [5.5, 12])
    lines = HALF.split("\n")
    lines[6] = "  +---+-O-+   .   .   .   .   ."
    assert text(editor) == "\n".join(lines)
    assert walls(editor) == {
        (0.5, 1): "wall", (6.5, 12): "wall", (1.5, 1): "open", (5.5, 12): "open",
    }  # fmt: skip


def test_erasing_a_wall_takes_its_end_and_its_name(pack):
    editor = pack({"it.yaml": HALF})
    editor.draw("closed", [2, 1.5])
    editor.draw("wall-end", [2, 1])
    editor.draw("name", [2, 1.5], name="fore", twin="aft")
    assert "hatchways:" in text(editor)
    assert editor.subject["canvas"]["wall_ends"] == [[2, 1], [5, 12]]
    editor.draw("erase", [5, 11.5])
    assert text(editor) == HALF.replace("half-turn", "{by: half-turn}")


def test_a_wall_end_needs_a_free_end(pack):
    assert pack({"it.yaml": HALF}).draw("wall-end", [2, 1])["refusal"] == "not-a-free-end"


def test_a_marker_keeps_its_name_and_its_twin(pack):
    editor = pack({"it.yaml": HALF})

    def markers():
        return {one["name"]: one["at"] for one in editor.subject["canvas"]["markers"]}

    editor.draw("marker", [1.5, 1.5])
    editor.draw("marker", [3.5, 6.5])
    editor.draw("marker", [2, 2.5], name="2")
    assert markers() == {"1": [5, 10.5], "2": [2, 2.5], "3": [3.5, 6.5]}
    editor.draw("wall", [2, 2.5])  # the plan has no room for both
    assert markers() == {"1": [5, 10.5], "2": [2, 2.5], "3": [3.5, 6.5]}
    assert walls(editor)[2, 2.5] == "wall"


def test_entry_zones_can_be_wiped_and_painted_again(new):
    editor = new("boarding/mission")
    attacker, defender = editor.subject["canvas"]["regions"][:2]
    editor.draw("unpaint", *attacker["zones"], name="a")
    assert "unknown-name" in editor.codes
    editor.draw("paint", *defender["zones"], name="d", twin=defender["twin"])
    assert editor.codes == []
    assert editor.subject["canvas"]["regions"][:2] == [attacker, defender]


def test_the_box_runs_short_and_fit_mends_it_as_shown(new):
    editor = new("boarding/mission")
    editor.draw("wall", *([x + 0.5, y] for x in range(6) for y in (1, 2)))
    assert min(part["left"] for part in editor.subject["canvas"]["box"]) < 0
    before, drawn = editor.files(), walls(editor)
    changes = editor.do("answer", stroke={"tool": "fit"})["changes"]
    assert editor.files() == before
    assert editor.draw("fit", [0, 0.5])["refusal"] == "fit-changed"
    editor.draw("fit", *(change["at"] for change in changes))
    assert min(part["left"] for part in editor.subject["canvas"]["box"]) >= 0
    differing = {at for at, _ in drawn.items() ^ walls(editor).items()}
    assert differing == {tuple(one["at"]) for one in changes if sum(one["at"]) % 1}


def test_arrivals_are_those_of_analyse(new, deckwright):
    editor = new("boarding/mission")
    markers = editor.do("answer", stroke={"tool": "arrivals", "sizes": [6]})["markers"]
    (analysed,) = deckwright("analyse", editor.folder).json["missions"].values()
    assert {one["name"]: one["attacker"]["round"] for one in markers} == {
        name: sides["attacker"]["round"] for name, sides in analysed["markers"].items()
    }


def test_the_ruler_goes_round_a_wall(pack):
    editor = pack({"it.yaml": HALF})
    ruler = {"tool": "ruler", "at": [[1.5, 1.5], [1.5, 2.5]], "sizes": [32, 32]}
    clear = editor.do("answer", stroke=ruler)
    editor.draw("wall", [1.5, 2])
    walled = editor.do("answer", stroke=ruler)
    assert (clear["sight"], walled["sight"]) == ("full", "none")
    assert walled["inches"] > walled["straight"] == pytest.approx(clear["inches"])


def test_a_list_of_pieces_becomes_the_same_drawing(pack):
    editor = pack({"it.yaml": PIECES})
    before = walls(editor)
    editor.draw("table", sizes=[1, 2])
    assert (walls(editor), editor.codes) == (before, [])
    assert "pieces" not in text(editor)


def test_a_random_deck_serves_a_new_mission(new):
    editor = new("boarding/mission")
    before = walls(editor)
    editor.draw("random", name="7")
    assert walls(editor) != before
    assert editor.codes == []


HALVES = st.tuples(st.integers(0, 14), st.integers(0, 26)).map(lambda at: (at[0] / 2, at[1] / 2))
NEARBY = st.sampled_from([(1, 1.5), (1.5, 1), (1, 1), (1.5, 1.5), (6, 11.5), (3.5, 6.5), (1, 6.5)])
TOOLS = ["wall", "closed", "open", "wall-end", "pin", "name", "marker", "paint", "unpaint", "erase"]
STROKES = st.builds(
    Stroke,
    tool=st.sampled_from(TOOLS),
    at=st.lists(HALVES | NEARBY, min_size=1, max_size=3).map(tuple),
    name=st.sampled_from(["", "", "1", "2", "a", "b", "hold", "bay", "vent", "core", "lone"]),
    twin=st.sampled_from(["", "b", "other"]),
) | st.builds(
    Stroke,
    tool=st.just("table"),
    name=st.sampled_from(["", "mirror", "half-turn"]),
    sizes=st.sampled_from([(1, 2), (1, 2), (2, 1), (2, 2), (1, 1)]),
)


@pytest.mark.parametrize("start", [HALF, WHOLE, LISTED])
@settings(max_examples=10)
@given(strokes=st.lists(STROKES, min_size=4, max_size=10))
def test_what_is_drawn_is_what_is_read_back(lasting, start, strokes):
    editor = lasting.start_again(start)

    def canvas():
        edition = editor.session.desk.edition
        return canvas_of(edition, edition.subject("mine:it"))

    def things(deck: Deck):
        return deck.walls, deck.wall_ends, deck.pins, deck.markers, deck.regions, deck.named_edges

    for stroke in strokes:
        try:
            if stroke.tool == "table":
                meant = canvas()._on_other_table(stroke)
            else:
                deck_canvas._apply(stroke, meant := canvas()._deck())
        except EditError:
            continue
        refusal = editor.ask("draw", stroke=stroke.model_dump()).get("refusal")
        if refusal != "zone-full":
            assert (refusal, things(canvas()._deck())) == (None, things(meant)), text(editor)
