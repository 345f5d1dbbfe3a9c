import pytest

from deckwright.boarding.board.build import build_battlefield
from deckwright.boarding.documents.layout import Layout
from deckwright.pipeline.project import Project
from tests.boarding.board.layouts import built, planned
from tests.boarding.board.test_stock import OWN_PIECE, SMALL, THREE_STUBS


def pieces(deckwright, layout, *flags, **options):
    return deckwright("pieces", ".", *flags, files={"it.yaml": layout}, **options)


def test_the_bill_as_json_and_as_a_table(deckwright):
    layout = planned({(2, 4): "x---+-O-"})
    assert pieces(deckwright, layout).json["layouts"] == {
        "it": {
            "pieces": [{"code": "A3", "from": [3, 1], "to": [1, 1], "open": True}],
            "wall_ends": [[1, 1]],
            "bill": {"A3": 1, "pillar-half": 2, "wall-end": 1},
            "missing": {},
            "left": dict.fromkeys(["A1", "A2", "A4", "B1", "B2"], 4)
            | {"A3": 3, "B3": 8, "pillar-half": 30, "wall-end": 3},
            "bare": [],
        }
    }
    table = pieces(deckwright, layout, text=True).out.splitlines()
    assert table[0] == "it: 1 board, from 1 × boarding-set"
    assert table[2].split() == ["A3", "1", "4", "[3,1]-[1,1]"]


def test_a_short_layout_is_answered_beside_a_broken_one(deckwright):
    broken = planned({(2, 4): "?"}).replace("id: it", "id: broken")
    result = pieces(deckwright, f"{planned(THREE_STUBS, SMALL)}---\n{broken}")
    assert result.codes == ["short-of-pieces", "plan-unknown-mark"]
    assert {key: one["missing"] for key, one in result.json["layouts"].items()} == {"it": {"B1": 1}}


@pytest.mark.parametrize("terrain", ["boarding-set", "gallowdark-set=2", "{Gallowdark-set: 2}"])
def test_a_larger_stock_lifts_the_layouts_own_shortage(deckwright, terrain):
    result = pieces(deckwright, planned(THREE_STUBS, SMALL), "--terrain", terrain)
    assert (result.status, result.json["layouts"]["it"]["missing"]) == (0, {})


def test_a_smaller_stock_is_short(deckwright):
    result = pieces(deckwright, planned(THREE_STUBS), "--terrain", "gallowdark-set")
    assert (result.status, result.codes) == (1, ["short-of-pieces"])


@pytest.mark.parametrize("terrain", ["galowdark-set", "boarding-set=0", "boarding-set=many"])
def test_a_wrong_stock_is_a_wrong_call(deckwright, terrain):
    result = pieces(deckwright, planned(), "--terrain", terrain, text=True)
    assert result.status == 2
    assert "gallowdark-set" in result.err


def test_every_bundled_layout_freezes_to_the_same_table(deckwright, bundled, write):
    frozen = deckwright("pieces", "--freeze", text=True).out
    manifest = "format: 1\nid: copy\nlanguages: [en, fr]\nuses: [boarding-core]\n"
    copy = Project(write({"deckwright.yaml": manifest, "all.yaml": frozen}))
    assert "plan:" not in frozen

    def tables(project):
        fields = (project.apply(build_battlefield, one) for one in project.documents(Layout))
        return [
            (
                (field.grid, field.pieces, field.solids, field.open_edges, field.symmetry),
                [(marker.name, marker.at) for marker in field.markers],
                [(region.name, region.zones) for region in field.regions],
                [(door.name, door.edge) for door in (*field.hatchways, *field.named_walls)],
                [thing.title and thing.title.versions for thing in field.named.values()],
            )
            for field in fields
        ]

    assert tables(copy) == tables(bundled)


def test_a_packs_own_piece_freezes_by_its_id(deckwright, load):
    layout = planned({(2, 5): "---+-H-+---"}, "terrain: {mine: 1}" + OWN_PIECE)
    frozen = pieces(deckwright, layout, "--freeze").json["layouts"]["it"]["frozen"]
    assert built(load(frozen + OWN_PIECE)) == built(load(layout))
