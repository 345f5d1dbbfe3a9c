import random
import shutil

import pytest

from deckwright.core.diagnostics import has_errors
from deckwright.pipeline.building import BuildOptions, render
from deckwright.pipeline.project import Project
from tests.output.helpers import photo
from tests.pipeline.test_output_folder import tree

MANIFEST = "format: 1\nid: mine\nuses: [boarding-core]\n"
PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="{}"/></svg>'
)
PHRASEBOOK = "kind: common/phrasebook\nid: w\nlanguage: en\nforms: {the: 'ye {noun}'}\n"


def card(name, title="It", text="Go."):
    return f"kind: boarding/enhancement\nid: {name}\nname: {title}\ntext: {text}\n"


def layout(x):
    return (
        f"kind: boarding/layout\nid: deck\npieces: [{{code: B1, from: [{x}, 1], to: [{x}, 2]}}]\n"
    )


def mission(points=5):
    return f"""kind: boarding/mission
id: raid
layout: hall
entry_zones: {{attacker: a, defender: d}}
scoring: [{{when: end-of-battle, if: {{points_lost: 100+, by: opponent}}, vp: {points}}}]
---
kind: boarding/layout
id: hall
pieces: []
markers: {{1: [1.5, 1.5], 2: [3.5, 3.5]}}
regions: {{a: [[0, 0]], d: [[5, 5]]}}
"""


def rule(name, text="Go.", title="Rule", more=""):
    return f"kind: common/rule\nid: {name}\nname: {title}\nsummary: '{text}'\n{more}"


def aid(text, more=""):
    return f"kind: common/quick-reference\nid: aid\nname: Aid\nbody: ['{text}'{more}]\n"


PACK = {
    "mine/deckwright.yaml": MANIFEST,
    "mine/a.yaml": card("a", text="See [[b]] [[dot]]."),
    "mine/b.yaml": card("b"),
    "mine/dot.yaml": "kind: common/icon\nid: dot\nfile: dot.svg\n",
    "mine/dot.svg": PICTURE.format(4),
    "mine/deck.yaml": layout(1),
    "mine/p.yaml": card("p") + "art: art.jpg\n",
    "mine/art.jpg": photo(720, 960),
}
EDITS = [
    {"mine/b.yaml": card("b", "Renamed")},
    {"mine/b.yaml": None},
    {"mine/b.yaml": None, "mine/moved/b.yaml": card("b", "Moved")},
    {"mine/moved/b.yaml": None, "mine/b.yaml": "# a note\n" + card("b", text="Go #1")},
    {"mine/c.yaml": card("c")},
    {"mine/c.yaml": "text: a: b"},
    {"mine/c.yaml": None},
    {"mine/deck.yaml": layout(3)},
    {"mine/deck.yaml": None},
    {"mine/dot.svg": PICTURE.format(2)},
    {"mine/art.jpg": photo(800, 600)},
    {"mine/p.yaml": card("p") + "art: {file: art.jpg, focus: top}\n"},
    {"mine/deckwright.yaml": MANIFEST + "languages: [fr]\n"},
    {"mine/deckwright.yaml": MANIFEST + "exclude: [deck.yaml]\n"},
    {"mine/w.yaml": PHRASEBOOK},
    PACK | {"mine/moved/b.yaml": None, "mine/c.yaml": None},
]
# Each of these changes a PDF or a page that is made from another file.
BOOK = {
    "mine/deckwright.yaml": "format: 1\nid: mine\nuses: [../base]\n",
    "base/deckwright.yaml": "format: 1\nid: base\n",
    "base/b.yaml": rule("b"),
    "mine/a.yaml": rule("a", "See [[b]] [[dot]].", more="body: [{summaries: [b]}]\n"),
    "mine/aid.yaml": aid("See [[b]] [[dot]].", ", {summaries: [b]}"),
    "mine/dot.yaml": PACK["mine/dot.yaml"],
    "mine/dot.svg": PICTURE.format(4),
}
BOOK_EDITS = [
    {"base/b.yaml": rule("b", title="Renamed")},
    {"base/b.yaml": "# a note\n" + rule("b", "Stop.")},
    {"mine/c.yaml": rule("c", "Mine.") + "replaces: base:b\n"},
    {"mine/dot.svg": PICTURE.format(2)},
    {
        "mine/dot.yaml": PACK["mine/dot.yaml"].replace("dot.svg", "o.svg"),
        "mine/o.svg": PICTURE.format(1),
    },
    {"mine/look.yaml": "kind: common/theme\nid: look\ncolours: {highlight: '#aa2200'}\n"},
    {"mine/w.yaml": PHRASEBOOK + "phrases: {print.booklet.contents: Inside}\n"},
    {"mine/deckwright.yaml": BOOK["mine/deckwright.yaml"] + "name: Ours\n"},
    {"mine/a.yaml": rule("a", "A \u2603.")},
    BOOK | {"mine/c.yaml": None},
]
RAID = {"mine/deckwright.yaml": MANIFEST, "mine/raid.yaml": mission()}
RAID_EDITS = [
    {"mine/raid.yaml": mission(7)},
    {"mine/raid.yaml": "# a note\n" + mission().replace("[3.5, 3.5]", "[2.5, 3.5]")},
    {"mine/w.yaml": PHRASEBOOK},
]


@pytest.fixture
def build(deckwright):
    return lambda *flags, **more: deckwright(
        "build", "mine", "--only", "maps,cards", *flags, **more
    )


@pytest.mark.parametrize(
    ("files", "edits", "only", "seed"),
    [
        (PACK, EDITS, "maps,cards", 0),
        (PACK, EDITS, "maps,cards", 1),
        (BOOK, BOOK_EDITS, "sheets,site", 0),
        (RAID, RAID_EDITS, "maps,sheets", 0),
    ],
)
def test_after_any_edits_an_incremental_build_equals_a_cold_one(
    deckwright, write, files, edits, only, seed
):
    def build(*flags):
        return deckwright("build", "mine", "--only", only, *flags)

    folder = write(files)
    options = BuildOptions(only=tuple(only.split(",")))
    project = Project(folder / "mine")
    assert build("-o", "warm").status == 0
    for edit in random.Random(seed).sample(edits, len(edits)):
        write({name: text for name, text in edit.items() if text})
        for name in (name for name, text in edit.items() if not text):
            (folder / name).unlink(missing_ok=True)
        shutil.rmtree(folder / "cold", ignore_errors=True)
        cold, warm = build("-o", "cold"), build("-o", "warm")
        project = project.reloaded()
        reused = render(project, options)

        assert warm.json == cold.json
        assert [found.message for found in reused.diagnostics] == [
            found["message"] for found in cold.diagnostics
        ]
        if not has_errors(reused.diagnostics):
            assert tree(folder / "warm") == tree(folder / "cold")
            assert reused.files == {
                name: (folder / "cold" / name).read_bytes() for name in cold.json["files"]
            }


def test_an_unchanged_build_does_no_work_and_still_warns(build, monkeypatch):
    first = build(files=PACK | {"mine/b.yaml": card("b", text="Go #1")})
    monkeypatch.setattr("deckwright.pipeline.building.render", None)
    assert build().json == first.json
    assert first.codes == ["hash-in-text"]


@pytest.mark.parametrize(
    "damaged", [".deckwright-stamp.json", ".deckwright-build.json", "maps/en/deck.svg"]
)
@pytest.mark.parametrize("content", [b"", b"[]", b'{"key": 1}'])
def test_whatever_is_damaged_is_rebuilt(build, tmp_path, damaged, content):
    build("--only", "maps", files=PACK)
    before = tree(tmp_path / "build")
    (tmp_path / "build" / damaged).write_bytes(content)
    assert build("--only", "maps").codes == ([] if damaged[0] == "." else ["output-edited"])
    shutil.rmtree(tmp_path / "build/edited", ignore_errors=True)
    assert tree(tmp_path / "build") == before
    assert build("--only", "maps").codes == []


def test_a_failed_build_leaves_the_last_output(build, tmp_path):
    build(files=PACK)
    before = tree(tmp_path / "build")
    assert build(files={"mine/b.yaml": card("b", text="word " * 900)}).status == 1
    assert tree(tmp_path / "build") == before


def test_the_output_does_not_depend_on_where_the_pack_is(deckwright, write):
    folder = write(
        PACK | {name.replace("mine", "là bas/mine"): text for name, text in PACK.items()}
    )
    deckwright("build", "mine", "-o", "one")
    deckwright("build", "là bas/mine", "-o", "two")
    assert (folder / "one/site/index.html").exists()
    assert tree(folder / "one") == tree(folder / "two")


def test_a_selection_is_written_beside_the_whole_deck(build, tmp_path):
    whole = build(files=PACK).json["files"]
    (part,) = build("--select", "b").json["files"]
    assert "/selected-" in part
    assert all((tmp_path / "build" / name).exists() for name in [*whole, part])


@pytest.mark.parametrize(
    ("flags", "code"),
    [(["-o", "mine"], "bad-output-folder"), (["--select", "zz"], "nothing-selected")],
)
def test_a_wrong_call_exits_with_2(build, flags, code):
    result = build(*flags, files=PACK)
    assert (result.status, result.codes) == (2, [code])


def test_ids_that_windows_keeps_for_devices_work(deckwright, monkeypatch):
    monkeypatch.setattr("deckwright.core.file_names._HAS_DEVICES", True)
    files = {
        "mine/deckwright.yaml": MANIFEST.replace("mine", "con"),
        "mine/a.yaml": card("aux", text="See [[nul]]."),
        "mine/b.yaml": layout(1).replace("deck", "nul"),
    }
    built = deckwright("build", "mine", files=files)
    exported = deckwright("export", "mine", "--only", "png,tabletop,json")
    assert built.codes == exported.codes == []
    paths = built.json["files"] + exported.json["files"]
    assert {"maps/en/id.nul.svg", "site/en/id.con/id.aux.html"} <= set(paths)
    stems = {name.partition(".")[0] for path in paths for name in path.split("/")}
    assert not stems & {"aux", "con", "nul"}
