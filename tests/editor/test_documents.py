"""New, duplicate, rename and delete."""

from base64 import b64encode

from tests.editor.editing import Editor
from tests.editor.test_forms import STRATAGEM

USER = """\
kind: boarding/stratagem
id: user
mission: it # not it-layout
when: any-phase
text: {en: "See [[it]], [[mine:it|it]] and [[it-layout]]: it is it."}
"""


def test_a_new_document_takes_a_free_name(new):
    editor = new("boarding/mission")
    editor.do("new", kind="boarding/stratagem", name="It layout")
    assert (editor.subject["key"], editor.codes) == ("mine:it-layout-2", [])


def test_files_avoid_the_names_that_windows_keeps_for_devices(pack, monkeypatch):
    monkeypatch.setattr("deckwright.core.file_names._HAS_DEVICES", True)
    editor = pack({})
    editor.do("new", kind="boarding/stratagem", name="Aux")
    editor.do("reshape", how="duplicate", document="mine:aux", name="Con")
    editor.do("reshape", how="rename", document="mine:aux", name="nul")
    assert [one["file"] for one in editor.state["documents"]] == ["id.con.yaml", "id.nul.yaml"]


def test_renaming_follows_each_reference_and_no_other_word(new):
    editor = new("boarding/mission")
    (editor.folder / "user.yaml").write_text(USER)
    before = editor.files()
    editor.do("reshape", how="rename", document="mine:it", name="raid")
    assert (editor.folder / "user.yaml").read_text() == (
        USER.replace("mission: it", "mission: raid")
        .replace("[[it]]", "[[raid]]")
        .replace("mine:it|", "mine:raid|")
    )
    assert (editor.subject["file"], editor.codes) == ("raid.yaml", [])
    editor.do("undo")
    assert (editor.files(), editor.subject["key"]) == (before, "mine:it")


def test_renaming_changes_the_printed_name_that_was_shown_in_the_same_step(pack):
    before = STRATAGEM.replace("Brace", "{en: Brace, fr: Parade}")
    editor = pack({"it.yaml": before})
    editor.looking["language"] = "fr"
    editor.do("reshape", how="rename", document="mine:it", name="it", title="Esquive")
    assert editor.files()["it.yaml"].decode() == before.replace("Parade", "Esquive")
    editor.do("reshape", how="rename", document="mine:it", name="duck", title="À terre")
    assert (editor.subject["id"], editor.subject["title"]) == ("duck", "À terre")
    editor.do("undo")
    assert (editor.subject["id"], editor.subject["title"]) == ("it", "Esquive")


def test_renaming_is_refused_where_a_reference_could_be_missed(new):
    editor = new("boarding/mission")
    for name, text, refusal in (
        (
            "a.csv",
            "kind,id,mission,when,text\nboarding/stratagem,a,it,any-phase,Hi\n",
            "in-spreadsheet",
        ),
        ("b.yaml", f"{USER}cost: much\n", "mend-first"),
    ):
        (editor.folder / name).write_text(text)
        reply = editor.ask("reshape", how="rename", document="mine:it", name="raid")
        assert (reply["refusal"], reply["files"]) == (refusal, [name])


def test_the_packs_nearby_that_a_rename_would_break_are_named(write):
    manifest = "format: 1\nid: {}\nuses: [boarding-core, {}]\n".format
    linking = f"{STRATAGEM.replace('id: it', 'id: link')}flavour: See [[it]].\n"
    folder = write(
        {
            "mine/deckwright.yaml": manifest("mine", "gears-core"),
            "mine/it.yaml": STRATAGEM,
            "mine/inner/deckwright.yaml": manifest("inner", ".."),
            "mine/inner/a.yaml": f"{STRATAGEM.replace('Brace', 'Duck')}replaces: mine:it\n",
            "beside/deckwright.yaml": manifest("beside", "../mine"),
            "beside/a.yaml": linking,
            "namesake/deckwright.yaml": manifest("namesake", "../mine"),
            "namesake/a.yaml": f"{STRATAGEM}---\n{linking}",
            "broken/deckwright.yaml": "uses: [../mine",
        }
    )
    reply = Editor(folder / "mine").do("users")
    assert reply == {"users": [], "outsiders": ["Brace (beside)", "Duck (inner)"]}


def test_a_missions_copy_has_its_own_map(new):
    editor = new("boarding/mission")
    original = (editor.folder / "it.yaml").read_bytes()
    editor.do("reshape", how="duplicate", document="mine:it", name="Again")
    editor.draw("closed", [1.5, 1])
    assert editor.subject["drawn"]["key"] == "mine:again-layout"
    assert (editor.folder / "it.yaml").read_bytes() == original
    assert b"# each square of a region" in (editor.folder / "again.yaml").read_bytes()


def test_a_used_packs_document_is_copied_into_this_one(new):
    editor = new("boarding/stratagem", ["en", "fr"])
    key = next(one["key"] for one in editor.do("others")["documents"] if "stratagem" in one["kind"])
    assert editor.open(key)["lock"] == "other-pack"
    editor.do("reshape", how="duplicate", document=key, name="Ours")
    assert (editor.subject["lock"], editor.state["errors"]) == ("", 0)


def test_a_file_goes_with_its_last_document(pack):
    other = STRATAGEM.replace("id: it", "id: other")
    editor = pack({"it.yaml": f"{STRATAGEM}---\n{other}"})
    editor.do("reshape", how="delete", document="mine:it")
    assert (editor.folder / "it.yaml").read_text() == other
    editor.do("reshape", how="delete", document="mine:other")
    assert list(editor.files()) == ["deckwright.yaml"]


def test_a_picture_is_copied_into_the_pack(pack):
    editor = pack({"it.yaml": STRATAGEM})
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'
    data = b64encode(svg).decode()
    editor.do("upload", document="mine:it", path=["art"], name="My Art.SVG", data=data)
    assert (editor.files()["art/my-art.svg"], editor.codes) == (svg, [])


def test_text_too_long_for_its_card_is_a_problem_before_the_build(pack):
    editor = pack({"it.yaml": f"{STRATAGEM}flavour: {'Far too long. ' * 200}\n"})
    assert editor.codes == []
    assert [one["document"] for one in editor.do("misfits")["problems"]] == ["mine:it"]
