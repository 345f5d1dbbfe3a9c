import re

import pytest

from tests.boarding.board.layouts import CASES, listed, only, plan_rows, planned

SMALL = "terrain: {gallowdark-set: 1}\n"
STUBS = {(2, 4): "+---+   +---+   +---+"}
FIRST_DRAFT = (CASES / "first-draft.yaml").read_text(encoding="utf-8")


@pytest.fixture
def fit(deckwright):
    def run(text, *flags):
        data = text.encode() if isinstance(text, str) else text
        return deckwright("fit", "it.yaml", *flags, files={"it.yaml": data})

    return run


def changes(result):
    found = result.json["layouts"]["it"]["changes"]
    return {tuple(change["at"]): change["to"] for change in found}


def test_without_write_it_only_shows(fit, deckwright, tmp_path):
    text = planned(STUBS, SMALL)
    result = fit(text)
    assert (result.status, result.codes, result.json["files"]) == (1, ["short-of-pieces"], [])
    assert list(changes(result).values()) == ["closed"]
    assert "make the wall a hatchway" in deckwright("fit", "it.yaml", text=True).out
    assert (tmp_path / "it.yaml").read_text(encoding="utf-8") == text


def test_a_first_draft_gets_one_repair_from_check_and_fit(fit, check, tmp_path):
    error = only(check(FIRST_DRAFT))
    assert "12 more A4 (long wall with hatchway and pillars)" in error["message"]
    result = fit(FIRST_DRAFT, "--write")
    made = result.json["layouts"]["breach-deck"]["changes"]
    offered = re.findall(r"\[([\d.]+), ([\d.]+)\]", error["hint"])
    assert {(float(x), float(y)) for x, y in offered} == {
        tuple(one["at"]) for one in made if one["at"][1] < 7
    }
    assert not any(one["opens_a_room"] for one in made)
    assert (result.status, result.diagnostics, result.json["files"]) == (0, [], ["it.yaml"])
    assert fit((tmp_path / "it.yaml").read_text(encoding="utf-8"), "--write").json["files"] == []


@pytest.mark.parametrize(
    ("encoding", "line_end", "indent"),
    [
        ("utf-8", "\n", "  "),
        ("utf-8-sig", "\r\n", "      "),
        ("utf-16", "\r\n", " "),
        ("cp1252", "\r\n", "    "),
        ("utf-8", "\r", "  "),
    ],
)
def test_nothing_else_in_the_file_is_touched(fit, tmp_path, encoding, line_end, indent):
    def saved(marks):
        rows = "".join(f"{indent}{row}  \n" for row in plan_rows(marks))
        head = "# Pont d’été\nkind:   'boarding/layout'\nid: it # à garder\nplan: |+ # ici\n"
        pins = "\npinned: [[1.5, 1], [3.5, 1]]\nterrain:\n    gallowdark-set: 1"
        return (head + rows + pins).replace("\n", line_end).encode(encoding)

    fit(saved(STUBS), "--write")
    assert (tmp_path / "it.yaml").read_bytes() == saved(STUBS | {(2, 22): "H"})


def test_pasted_marks_keep_their_dashes_and_invisible_characters(fit, tmp_path):
    text = planned(STUBS, SMALL + "pinned: [[1.5, 1], [3.5, 1]]").replace("---", "\u200b–––")
    fit(text, "--write")
    assert (tmp_path / "it.yaml").read_text(encoding="utf-8") == "–H–".join(text.rsplit("–––", 1))


def test_every_plan_of_a_file_is_mended(fit):
    second = planned(STUBS, SMALL).replace("id: it", "id: other")
    ends = planned(STUBS | {(2, 6): "H"}, SMALL + "wall_ends:\n- [3, 1]\n- [4, 1]\n- [5, 1]\n")
    result = fit(f"{ends}---\n{second}", "--write")
    assert (result.diagnostics, list(changes(result).values())) == ([], ["pillar"])


def test_pinned_and_named_walls_stay(fit):
    more = SMALL + "pinned: [[1.5, 1]]\nwalls: {weak: [5.5, 1]}\n"
    assert changes(fit(planned(STUBS, more))) == {(3.5, 1): "closed"}


def test_a_pinned_wall_can_be_lengthened_unless_the_gap_is_pinned_too(fit, tmp_path):
    walls = "[1.5, 1], [3.5, 1], [5.5, 1]"
    assert list(changes(fit(planned(STUBS, f"{SMALL}pinned: [{walls}]"))).values()) in (
        ["wall"],
        ["closed"],
    )
    text = planned(STUBS, f"{SMALL}pinned: [{walls}, [0.5, 1], [2.5, 1], [4.5, 1], [6.5, 1]]")
    result = fit(text, "--write")
    assert (result.status, result.json["layouts"]["it"]) == (1, {"fits": False, "changes": []})
    assert (tmp_path / "it.yaml").read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("pin", "code"), [("[1, 1]", "nothing-there"), ("[9.5, 1]", "off-the-grid")]
)
def test_a_pin_is_on_an_edge(check, pin, code):
    assert check(planned(more=f"pinned: [{pin}]")).codes == [code]


def test_nothing_is_built_on_a_marker(fit):
    marks = {(2, 4): "+---+ 1 +---+ 2 +-3-+"}
    more = SMALL + "markers: {m: [0.5, 1], n: [6.5, 1]}\npinned: [[1.5, 1], [3.5, 1]]"
    assert changes(fit(planned(marks, more))) == {(5.5, 1): "nothing"}


@pytest.mark.parametrize("declared", ["", "symmetry: mirror"])
def test_two_boards_drawn_alike_stay_alike(fit, declared):
    result = fit(planned(STUBS | {(24, 4): STUBS[2, 4]}, declared, down=2), "--write")
    (x, y), twin = changes(result)
    assert (twin, result.diagnostics) == ((x, 13 - y), [])


@pytest.mark.parametrize(("pins", "opens"), [("[]", False), ("[[1.5, 3]]", True)])
def test_one_more_change_is_made_to_keep_a_room_closed(fit, pins, opens):
    """A pillar is short. One is saved by opening the corner, or by removing all the long wall."""
    more = f"terrain: {{box: 1}}\npinned: {pins}\n---\nkind: boarding/terrain-set\nid: box\n"
    more += "stock: {A1: 1, B1: 1, B2: 1, pillar-half: 8}\n"
    result = fit(planned({(1, 4): "|", (2, 0): "+-H-+", (6, 4): "+---+---+"}, more))
    found = [one["opens_a_room"] for one in result.json["layouts"]["it"]["changes"]]
    assert found == ([True] if opens else [False, False])


def test_listed_pieces_are_left_alone(fit):
    result = fit(listed("A1 0,1 2,1", "A1 0,2 2,2", "A1 0,3 2,3", more=SMALL), "--write")
    assert (result.codes, result.json["files"]) == (["short-of-pieces"], [])


def test_a_plan_in_a_spreadsheet_is_refused_with_the_reason(deckwright):
    plan = "\n".join(plan_rows(STUBS))
    sheet = f'kind,id,terrain.gallowdark-set,plan\nboarding/layout,it,1,"{plan}"\n'
    result = deckwright("fit", "it.csv", "--write", files={"it.csv": sheet})
    assert (result.status, sorted(result.codes)) == (1, ["short-of-pieces", "stopped"])
