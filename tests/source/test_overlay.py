import ast
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from deckwright.cli.excerpts import as_text
from deckwright.core import limits
from deckwright.core.resources import PACKAGE
from deckwright.pipeline.live_preview import LivePreview
from deckwright.pipeline.project import Project
from deckwright.source.files import DISK, kind_of
from deckwright.source.overlay import Overlay
from tests.output.helpers import block_font, square

MANIFEST = "format: 1\nid: {}\nlanguages: [en]\nuses: [{}]\n"
TERM = "kind: common/term\nid: {}\nname: {}\ntext: {}\n"
SAVED = {
    "pack/deckwright.yaml": MANIFEST.format("pack", ""),
    "pack/terms/ammo.yaml": TERM.format("ammo", "Ammo", "Spend [[bolt]] to fire."),
    "pack/bolt.yaml": "kind: common/icon\nid: bolt\nname: Bolt\nfile: art/bolt.svg\n",
    "pack/art/bolt.svg": square("red"),
}
EDITS = {
    "text": {"pack/terms/ammo.yaml": TERM.format("ammo", "Munitions", "Déjà [[bolt]].")},
    "broken text": {"pack/terms/ammo.yaml": "kind: common/term\nid: ammo\nnmae: Ammo\n"},
    "new folder": {"pack/a/b/heat.yaml": TERM.format("ammo", "Heat", "A second ammo.")},
    "spreadsheet": {"pack/more.csv": "kind,id,name,text\ncommon/term,heat,Heat,It builds.\n"},
    "deleted file": {"pack/bolt.yaml": None},
    "deleted folder": {"pack/art": None},
    "picture": {"pack/art/bolt.svg": square("blue")},
    "renamed picture": {"pack/art/bolt.svg": None, "pack/art/bolts.svg": square("red")},
    "font for a picture": {"pack/art/bolt.svg": block_font("Blocks", "a")},
    "manifest": {"pack/deckwright.yaml": SAVED["pack/deckwright.yaml"] + "exclude: [terms]\n"},
    "deleted manifest": {"pack/deckwright.yaml": None},
    "new used pack": {
        "pack/deckwright.yaml": MANIFEST.format("pack", "../shared"),
        "shared/deckwright.yaml": MANIFEST.format("shared", ""),
        "shared/heat.yaml": TERM.format("heat", "Heat", "It builds."),
        "pack/terms/ammo.yaml": TERM.format("ammo", "Ammo", "Makes [[heat]]."),
    },
    "oversized": {"pack/big.yaml": b"#" * (limits.FILE_BYTES + 1)},
}


def overlay(root, changes):
    return Overlay({root / name: new for name, new in changes.items()})


def save(root, changes):
    """Deletions first, as an overlay takes them."""
    for path in (root / name for name, new in changes.items() if new is None):
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    for name, new in changes.items():
        if new is not None:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(new.encode() if isinstance(new, str) else new)


def seen(preview):
    shown = preview.show("pack:ammo", "en")
    problems = [as_text(one, preview.project.files) for one in shown.diagnostics]
    return shown.html, [str(entry.address) for entry in shown.listed], problems


@pytest.mark.parametrize("edit", EDITS)
def test_unsaved_changes_are_checked_and_shown_as_if_saved(write, edit):
    root = write(SAVED)
    unsaved, saved = LivePreview(root / "pack"), LivePreview(root / "pack")
    before = seen(unsaved)
    assert before == seen(saved)
    assert "Ammo" in before[0]
    assert not before[2]

    unsaved.reload(files=overlay(root, EDITS[edit]))
    overlaid = seen(unsaved)
    cold = seen(LivePreview(root / "pack", overlay(root, EDITS[edit])))
    assert overlaid != before
    unsaved.reload(files=DISK)
    assert seen(unsaved) == before

    save(root, EDITS[edit])
    saved.reload()
    assert overlaid == seen(saved)
    assert cold == seen(LivePreview(root / "pack"))


def test_a_pack_needs_no_file_on_the_disk(write, tmp_path):
    unsaved = seen(LivePreview(tmp_path / "pack", overlay(tmp_path, SAVED)))
    assert list(tmp_path.iterdir()) == []
    assert unsaved == seen(LivePreview(write(SAVED) / "pack"))


def test_a_reload_reads_again_only_what_the_overlay_changed(write):
    root = write(SAVED)
    first = Project(root / "pack")
    second = first.reloaded(overlay(root, EDITS["text"]))
    old, new = (one.loaded.packs["pack"].by_id for one in (first, second))
    assert new["bolt"] is old["bolt"]
    assert new["ammo"].given("name") == "Munitions"
    assert second.reloaded().loaded.packs["pack"].by_id["ammo"] is new["ammo"]


def test_changes_reach_through_links_as_they_would_on_the_disk(write, symlink):
    root = write({"real/a.txt": "old", "real/b.txt": "kept"})
    symlink(root / "linked", root / "real")
    symlink(root / "real/b-link.txt", root / "real/b.txt")
    files = overlay(root, {"linked/a.txt": "new", "linked/b-link.txt": None})
    assert files.read(root / "real/a.txt") == b"new"
    assert files.read(root / "real/b.txt") == b"kept"
    assert kind_of(files, root / "real/b-link.txt") is None
    assert [entry.name for entry in files.entries(root / "linked")] == ["a.txt", "b.txt"]


FILES = ["x.txt", "a/x.txt", "a/y.txt", "a/b/x.txt", "c/d/x.txt"]
FOLDERS = ["a", "a/b", "c", "c/d"]


def answers(files, root):
    def answer(question, path):
        try:
            return question(path)
        except FileNotFoundError:
            return None

    return (
        [answer(files.status, root / name) for name in FILES + FOLDERS],
        [answer(files.read, root / name) for name in FILES],
        [answer(files.entries, root / name) for name in ["", *FOLDERS]],
    )


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.dictionaries(st.sampled_from(FILES), st.binary(max_size=3)),
    st.dictionaries(st.sampled_from(FILES), st.none() | st.text("aé", max_size=3)),
    st.dictionaries(st.sampled_from(FOLDERS), st.none(), max_size=2),
)
def test_an_overlay_answers_as_the_disk_does_once_it_is_saved(
    tmp_path_factory, saved, edits, removed
):
    root = tmp_path_factory.mktemp("files")
    save(root, saved)
    unsaved = answers(overlay(root, edits | removed), root)
    save(root, edits | removed)
    assert unsaved == answers(DISK, root)


def test_nothing_else_in_source_touches_the_disk():
    touching = {
        *("open", "read_bytes", "read_text", "stat", "lstat", "exists", "lexists", "getsize"),
        *("is_file", "is_dir", "is_symlink", "isfile", "isdir", "islink", "samefile"),
        *("iterdir", "scandir", "listdir", "walk", "glob", "rglob"),
        *("resolve", "realpath", "readlink"),
    }
    found = set()
    saving = set((PACKAGE / "source/edits").glob("*.py"))
    for file in set((PACKAGE / "source").rglob("*.py")) - saving:
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Attribute(attr=name) if name in touching:
                    found.add((file.name, name))
                case ast.Name(id="open" | "DISK" as name):
                    found.add((file.name, name))
    outside = {one for one in found if one[0] != "files.py"}
    assert outside == {
        ("overlay.py", "DISK"),
        ("raster.py", "open"),  # Pillow's, on bytes
        ("tasks.py", "DISK"),  # for a pack that ships inside the package
    }
