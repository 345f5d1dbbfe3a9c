"""What a build keeps for the next. test_building.py holds its results equal to a cold build's."""

import json
import shutil
import zipfile
from dataclasses import replace
from functools import partial

import pytest
from PIL.ImageFile import ImageFile

from deckwright.core.bitmaps import _scaled
from deckwright.core.game import Games
from deckwright.core.located import Span
from deckwright.core.rich import Asset, Run
from deckwright.core.scene import Group, Layer
from deckwright.output.pdf.typesetter import Typesetter
from deckwright.output.svg import inline_svg, printed_svg, standalone_svg
from deckwright.output.tracing import lettering_of
from deckwright.pipeline import cache_file, publishing
from deckwright.pipeline.part_tables import table_of, value_of
from tests.output.test_svg import EVERYTHING
from tests.pipeline.test_building import BOOK, PACK, RAID, aid, card, mission, rule
from tests.pipeline.test_output_folder import tree

AID = {"mine/aid.yaml": aid("Go.")}


@pytest.fixture
def work(monkeypatch):
    """The documents that are worded, and the templates that Typst is given."""
    done = []

    def note(owner, name, describe):
        function = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *a: done.append(describe(*a)) or function(*a))

    note(publishing, "_parts", lambda source, *_: source.id)
    note(Typesetter, "_compiler", lambda _, template, given: f"{template}.typ")
    return done


def test_only_what_an_edit_touches_is_made_again(deckwright, work):
    deckwright("build", "mine", "--only", "maps,sheets", files=RAID)
    assert {"raid", "hall", "sheet.typ", "booklet.typ"} <= set(work)
    work.clear()
    deckwright("build", "mine", "--only", "maps,sheets", files={"mine/a.yaml": rule("a")})
    assert {"a", "booklet.typ"} <= set(work)
    assert not {"raid", "hall", "sheet.typ"} & set(work)


def test_an_edit_to_a_small_pack_looks_into_no_other_kind(deckwright, monkeypatch):
    deckwright("build", "mine", "--only", "maps", files=RAID | {"mine/b.yaml": card("b")})
    asked, kind = set(), Games.kind
    monkeypatch.setattr(Games, "kind", lambda games, name: asked.add(name) or kind(games, name))
    deckwright("build", "mine", "--only", "maps", files={"mine/a.yaml": rule("a")})
    assert "common/rule" in asked
    assert not asked & {"boarding/mission", "boarding/layout", "boarding/enhancement"}


def test_a_check_of_several_documents_sees_an_edit_to_any_of_them(deckwright):
    def ai(number, text):
        card = f"kind: gears/ai\nid: ai-{number}\nnumber: {number}\ntext: {text}\n"
        return {f"mine/{number}.yaml": card}

    files = {"mine/deckwright.yaml": "format: 1\nid: mine\nuses: [gears-core]\n"}
    files |= ai(51, "Wait.") | ai(52, "Fire.")
    assert deckwright("build", "mine", "--only", "maps", files=files).codes == []
    twins = deckwright("build", "mine", "--only", "maps", files=ai(51, "Fire."))
    assert twins.codes == ["twin-ai-cards"]


def test_moved_text_is_not_typeset_again(deckwright, work):
    deckwright("build", "mine", "--only", "sheets", files=RAID)
    work.clear()
    deckwright("build", "mine", "--only", "sheets", files={"mine/raid.yaml": "#\n" + mission()})
    assert set(work) == {"raid", "hall"}


def test_a_photo_is_unpacked_and_scaled_only_once(deckwright, monkeypatch):
    deckwright("build", "mine", "--only", "cards,site", files=PACK)
    _scaled.cache_clear()
    monkeypatch.setattr(ImageFile, "load", lambda _: pytest.fail("it was unpacked again"))
    edit = {"mine/p.yaml": PACK["mine/p.yaml"] + "flavour: New.\n"}
    assert deckwright("build", "mine", "--only", "cards,site", files=edit).codes == []


def test_a_narrow_build_does_not_cost_a_whole_one_its_cache(deckwright, work):
    deckwright("build", "mine", files=BOOK | AID)
    deckwright("build", "mine", "--only", "cards", "--select", "a")
    work.clear()
    assert deckwright("build", "mine").status == 0
    assert not {"aid", "sheet.typ", "booklet.typ"} & set(work)


def test_another_version_of_the_program_reuses_nothing(deckwright, work, monkeypatch):
    deckwright("build", "mine", "--only", "sheets", files=BOOK | AID)
    for module in ("stamp", "cache_file"):
        monkeypatch.setattr(f"deckwright.pipeline.{module}.program", lambda: "another")
    work.clear()
    deckwright("build", "mine", "--only", "sheets")
    assert {"aid", "booklet.typ"} <= set(work)


def test_a_problem_in_a_kept_part_is_reported_at_its_line_in_a_moved_pack(deckwright, write, work):
    folder = write(BOOK | {"mine/aid.yaml": "# a note\n\n" + aid("A \u2603.")})
    deckwright("build", "mine", "--only", "site")
    (folder / "moved").mkdir()
    for name in ("mine", "base"):
        shutil.move(folder / name, folder / "moved" / name)
    work.clear()
    (found,) = deckwright("build", "moved/mine", "--only", "sheets").diagnostics
    assert "aid" not in work
    assert (found["code"], found["file"], found["line"]) == (
        "missing-glyph",
        "moved/mine/aid.yaml",
        6,
    )


def flipped(file):
    data = bytearray(file.read_bytes())
    data[100:-200:997] = bytes(byte ^ 1 for byte in data[100:-200:997])
    file.write_bytes(data)


def with_strange_records(file):
    with zipfile.ZipFile(file) as archive:
        comment, entries = archive.comment, {one: archive.read(one) for one in archive.namelist()}
    with zipfile.ZipFile(file, "w") as archive:
        archive.comment = comment
        for name, data in entries.items():
            if data.startswith(b'{"queries"'):
                data = json.dumps(json.loads(data) | {"value": ["x", ["print", 0]]})
            archive.writestr(name, data)


@pytest.mark.parametrize(
    "damage",
    [
        flipped,
        with_strange_records,
        lambda file: file.write_bytes(b""),
        lambda file: file.write_bytes(file.read_bytes()[:-30]),
        lambda file: file.write_bytes(file.read_bytes()[500:]),
    ],
)
def test_a_damaged_cache_is_rebuilt(deckwright, tmp_path, damage):
    deckwright("build", "mine", "--only", "sheets", files=BOOK | AID)
    damage(tmp_path / "build" / cache_file.FILE)
    edit = {"mine/c.yaml": rule("c")}
    assert deckwright("build", "mine", "--only", "sheets", files=edit).codes == []
    deckwright("build", "mine", "--only", "sheets", "-o", "cold")
    assert tree(tmp_path / "build") == tree(tmp_path / "cold")


def test_a_folder_in_the_caches_place_does_not_stop_a_build(deckwright, tmp_path):
    (tmp_path / "build" / cache_file.FILE).mkdir(parents=True)
    assert deckwright("build", "mine", "--only", "maps", files=PACK).codes == []


def test_the_cache_is_bounded(deckwright, tmp_path, monkeypatch):
    monkeypatch.setattr(cache_file, "MOST_BYTES", 40_000)
    for paper in ("a4", "letter"):
        for text in ("One.", "Two."):
            files = PACK | {"mine/b.yaml": card("b", text=text)}
            assert (
                deckwright(
                    "build", "mine", "--only", "maps,cards", "--paper", paper, files=files
                ).codes
                == []
            )
            assert 0 < (tmp_path / "build" / cache_file.FILE).stat().st_size <= 40_000


def test_the_cache_is_outside_the_site_and_names_no_folder_of_the_authors(deckwright, tmp_path):
    files = deckwright("build", "mine", files=BOOK).json["files"]
    assert not [name for name in files if cache_file.FILE in name]
    assert tmp_path.name.encode() not in (tmp_path / "build" / cache_file.FILE).read_bytes()


def test_a_table_gives_back_its_parts():
    icon = Asset.of(b"<svg/>", "image/svg+xml")
    span = Span("a.yaml", 1, 2, 3, 4)
    whole = (Run("x", icon=icon), (1, 1.0), span, True, None)
    table = json.loads(json.dumps(table_of(whole, str.upper, {})))
    again = value_of(table, str.lower, {})
    assert repr(again) == repr(whole)
    assert again[0].icon.data == b"<svg/>"


def test_a_scene_from_a_table_is_drawn_the_same_everywhere():
    hidden = Group(EVERYTHING.shapes[:3], layer="codes", offset=(5, 5))
    layers = (Layer("codes", (), shown=False),)
    scene = replace(EVERYTHING, shapes=(*EVERYTHING.shapes, hidden), layers=layers)
    again = value_of(json.loads(json.dumps(table_of(scene, str, {}))), str, {})
    for svg in (standalone_svg, printed_svg, partial(inline_svg, prefix="map")):
        assert svg(again) == svg(scene)
    assert lettering_of(again) == lettering_of(scene)
