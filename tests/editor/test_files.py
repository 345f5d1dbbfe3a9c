"""The YAML stays the truth: undoing, other programs' saves, and broken files."""

import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.editor.merge import merged
from deckwright.games import GAMES
from tests.editor.editing import Editor
from tests.editor.test_forms import STRATAGEM, nodes

SAVED_AS = {
    "plain": lambda text: text.encode(),
    "windows": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "mixed": lambda text: text.replace("\n", "\r\n", 7).rstrip().encode(),
    "utf-16": lambda text: text.encode("utf-16"),
}
WORDS = st.sampled_from(["", "1", "x", "No", "a: b", '6" #1', " - é ", "[x", "one\ntwo", "*a", "'"])
VALUES = st.recursive(
    WORDS | st.text("aé ,:#'\"\n-{[", max_size=8) | st.integers(-2, 9) | st.booleans(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(WORDS.filter(bool), inner, max_size=2)
    ),
    max_leaves=4,
)


def starter(kind):
    text = GAMES.game_of(kind).starter(kind.partition("/")[2]).read_text("utf-8")
    return text.replace("$id", "it").replace("$name", "'Été'")


@pytest.mark.parametrize("kind", ["boarding/mission", "gears/mission"])
@settings(max_examples=10)
@given(saved_as=st.sampled_from(list(SAVED_AS)), data=st.data())
def test_any_edits_and_their_undoing_restore_the_bytes(lasting, kind, saved_as, data):
    editor = lasting.start_again(SAVED_AS[saved_as](starter(kind)))
    versions = [editor.files()]
    for _ in range(data.draw(st.integers(1, 6))):
        subject = editor.open("mine:it", "form")
        node = data.draw(st.sampled_from(list(nodes(subject["form"]))[1:]))
        do = data.draw(
            st.sampled_from(["set", "say", "insert", "remove", "rename", "move", "draw"])
        )
        if do == "draw":
            editor.draw("wall" if kind.startswith("boarding") else "lock", [1, 0.5])
        else:
            value = data.draw({"move": st.integers(0, 2), "say": WORDS}.get(do, VALUES))
            reply = editor.edit(do, *node["path"], value=value, language="fr")
            assert do != "set" or "refusal" not in reply
        assert editor.subject["lock"] == ""
        if editor.files() != versions[-1]:
            versions.append(editor.files())
    for version in reversed(versions[:-1]):
        editor.do("undo")
        assert editor.files() == version
    assert not editor.state["undo"]
    for version in versions[1:]:
        editor.do("redo")
        assert editor.files() == version


def test_a_run_of_typing_is_undone_at_once(pack):
    editor = pack({"it.yaml": STRATAGEM})
    for typed in ("B", "Bo", "Bold"):
        change = {"do": "say", "path": ["name"], "language": "en", "value": typed}
        version = editor.subject["version"]
        editor.do("edit", document="mine:it", version=version, change=change, run="typing")
    editor.do("undo")
    assert (editor.folder / "it.yaml").read_text() == STRATAGEM


def test_another_programs_save_is_joined_with_an_edit_and_outlives_its_undoing(pack):
    editor = pack({"it.yaml": STRATAGEM})
    file = editor.folder / "it.yaml"
    file.write_text(theirs := f"# Theirs.\n{STRATAGEM}cost: 2\n")
    editor.edit("say", "name", language="en", value="Mine")
    assert file.read_text() == theirs.replace("Brace", "Mine")
    file.write_text(file.read_text().replace("cost: 2", "cost: 3"))
    editor.do("undo")
    assert file.read_text() == theirs.replace("cost: 2", "cost: 3")


@pytest.mark.parametrize("theirs", [STRATAGEM.replace("Brace", "Theirs"), f"{STRATAGEM}x: [\n"])
def test_a_clash_loses_neither_side(pack, theirs):
    editor = pack({"it.yaml": STRATAGEM})
    file, mine = editor.folder / "it.yaml", STRATAGEM.replace("Brace", "Mine")
    file.write_text(theirs)
    clash = editor.edit("say", "name", language="en", value="Mine")["clash"]
    assert (file.read_text(), clash["mine"], clash["theirs"]) == (theirs, mine, theirs)
    editor.do("save-text", file="it.yaml", version=clash["version"], text=clash["mine"])
    assert file.read_text() == mine
    copies = (editor.folder / clash["copies"]).iterdir()
    assert sorted(copy.read_text() for copy in copies) == sorted([mine, theirs])
    assert editor.codes == []


def test_text_typed_into_a_file_that_has_been_deleted_is_kept(pack):
    editor = pack({"it.yaml": STRATAGEM})
    (editor.folder / "it.yaml").unlink()
    typed = {"file": "it.yaml", "text": f"{STRATAGEM}cost: 2\n"}
    clash = editor.ask("save-text", version=editor.subject["version"], **typed)["clash"]
    editor.do("save-text", version=clash["version"], **typed)
    assert (editor.folder / "it.yaml").read_text() == typed["text"]


def test_changes_to_neighbouring_lines_are_joined():
    assert merged("a\nb\nc", "A\nb\nc", "a\nB\nc") == "A\nB\nc"
    assert merged("a\nb", "a\nx\nb", "a\ny\nb") is None


def test_a_broken_file_is_shown_with_its_error_and_left_alone(pack):
    editor = pack({"it.yaml": f"{STRATAGEM}---\nkind: [\n"})
    before = editor.files()
    assert (editor.subject["tabs"], editor.subject["lock"]) == (["text"], "broken")
    assert editor.state["problems"][0]["file"] == "it.yaml"
    assert editor.edit("set", "cost", value=2)["refusal"] == "broken"
    assert editor.ask("reshape", how="delete", document="mine:it")["refusal"] == "broken"
    assert editor.files() == before
    editor.do("save-text", file="it.yaml", version=editor.subject["version"], text=STRATAGEM)
    assert (editor.subject["tabs"], editor.codes) == (["form", "text"], [])


def test_a_broken_manifest_is_shown(pack):
    editor = pack({"deckwright.yaml": "format: 1\nid: [\n", "it.yaml": STRATAGEM})
    assert (editor.subject["key"], editor.subject["tabs"]) == ("pack", ["text"])
    assert editor.state["errors"] == 1


def test_nothing_outside_the_pack_is_written(write, pack):
    editor = pack({})
    outside = editor.folder.with_name(f"{editor.folder.name}-outside")
    outside.mkdir()
    (editor.folder / "art").symlink_to(outside)
    (editor.folder / "build").symlink_to(outside)
    editor.do("new", kind="boarding/stratagem", name="../It")
    assert editor.subject["file"] == "it.yaml"
    upload = {"document": "mine:it", "path": ["art"], "name": "a.png", "data": ""}
    assert editor.ask("upload", **upload)["refusal"] == "outside"
    assert editor.ask("build")["refusal"] == "outside"
    escape = {"file": f"../{outside.name}/x.yaml", "version": "", "text": "x"}
    assert editor.ask("save-text", **escape)["refusal"] == "outside"
    editor.open("boarding-core:boarding-set")
    assert editor.edit("set", "name", value="Mine")["refusal"] == "other-pack"
    assert list(outside.iterdir()) == []


def test_a_spreadsheets_row_is_shown_and_never_written(pack):
    rows = "kind,id,name,when,do\nboarding/stratagem,it,Brace,any-phase,{cp: 1}\n"
    editor = pack({"cards.csv": rows})
    assert (editor.subject["title"], editor.subject["lock"]) == ("Brace", "spreadsheet")
    assert editor.edit("set", "cost", value=2)["refusal"] == "spreadsheet"
    assert editor.do("proof", language="en")["pages"]
    assert editor.open("mine:it", "text")["text"] == rows


def test_files_in_no_pack_can_be_edited(write):
    editor = Editor(write({"it.yaml": STRATAGEM}))
    editor.edit("set", "cost", value=2)
    editor.do("new", kind="gears/tile", name="Yard")
    assert (sorted(editor.files()), editor.codes) == (["it.yaml", "yard.yaml"], [])
    assert editor.files()["it.yaml"].endswith(b"cost: 2\n")
