import pytest

from deckwright.core.cards import Card
from deckwright.core.model import Document
from deckwright.core.rich import plain
from deckwright.games import GAMES
from deckwright.pipeline.project import Project
from deckwright.pipeline.publishing import publish
from deckwright.source.documents import read_documents
from deckwright.source.skimming import skim_documents


def manifest(name, uses="boarding-core", more=""):
    return f"format: 1\nid: {name}\nuses: [{uses}]\n{more}"


def card(name, text="Go.", more=""):
    return f"kind: boarding/enhancement\nid: {name}\ntext: {text}\n{more}"


def printed(project, language="en"):
    cards = publish(project, language).parts(Card)
    return {card.id: plain(card.sections[-1].text) for _, card in cards}


def test_a_pack_skips_what_is_not_its_content(deckwright):
    files = {
        "deckwright.yaml": manifest("mine", more="exclude: [drafts, '*.old.yaml']"),
        "deep/er/a.YML": card("a"),
        "drafts/b.yaml": "?",
        "deep/c.old.yaml": "?",
        ".hidden/d.yaml": "?",
        "~$e.xlsx": "?",
        "nested/deckwright.yaml": manifest("nested"),
        "nested/f.yaml": "?",
        "out/.deckwright-build.json": "{}",
        "out/g.yaml": "?",
    }
    result = deckwright("show", files=files)
    assert (result.diagnostics, list(result.json["documents"])) == ([], ["a"])


def test_keys_name_the_pack_when_there_are_several(deckwright):
    files = {f"{name}/deckwright.yaml": manifest(name) for name in ("red", "blue")}
    files |= {"red/a.yaml": card("a"), "blue/a.yaml": card("a")}
    assert set(deckwright("show", ".", files=files).json["documents"]) == {"red:a", "blue:a"}


def test_loose_files_do_not_hide_a_pack_called_local(deckwright):
    files = {"p/deckwright.yaml": manifest("local"), "p/a.yaml": card("a"), "b.yaml": card("b")}
    documents = deckwright("show", ".", files=files).json["documents"]
    assert set(documents) == {"local:a", "local-files:b"}


def test_keys_stay_the_same_when_one_of_the_packs_does_not_open(deckwright):
    files = {"red/deckwright.yaml": manifest("red"), "blue/deckwright.yaml": "?"}
    files["red/a.yaml"] = card("a")
    assert list(deckwright("show", ".", files=files).json["documents"]) == ["red:a"]


@pytest.mark.parametrize("pattern", ["/old/b.yaml", "old/**/b.yaml", "**/b.yaml", "old\\", "./old"])
def test_exclude_takes_the_usual_patterns(deckwright, pattern):
    files = {"deckwright.yaml": manifest("mine", more=f"exclude: ['{pattern}']"), "old/b.yaml": "?"}
    assert deckwright("check", files=files).codes == []
    assert deckwright("check", "old/b.yaml").codes == ["file-skipped"]


def test_a_file_that_was_meant_to_be_read_is_not_skipped_in_silence(deckwright):
    files = {"a.yaml.txt": card("a"), "b.ods": "?", "c.ods": "?", "notes.txt": "?"}
    files["c.csv"] = "kind,id,text\nboarding/enhancement,c,Go"
    found = deckwright("check", ".", files=files).diagnostics
    assert [one["file"] for one in found] == ["a.yaml.txt", "b.ods"]


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("format: 1\nid: mine\nuses: boarding-core, gears-core\nlanguages: en, fr", []),
        ("format: 2.0\nid: mine", ["newer-format"]),
        ("format: 1\nid: mine\nname: Pack #2", ["hash-in-text"]),
        ("format: 1\nid: mine\nname: After [[nothing]]", ["unknown-reference"]),
    ],
)
def test_a_manifest_is_read_like_any_document(deckwright, text, codes):
    assert deckwright("check", files={"deckwright.yaml": text}).codes == codes


@pytest.mark.parametrize("file", ["a.yaml", "b.yaml"])
def test_an_id_taken_twice_is_reported_from_either_file(deckwright, file):
    files = {"deckwright.yaml": manifest("mine"), "a.yaml": card("a"), "b.yaml": card("a")}
    assert deckwright("check", file, files=files).codes == ["duplicate-id"]


def test_one_file_is_read_with_its_pack_and_reports_only_what_it_leans_on(deckwright):
    files = {
        "deckwright.yaml": manifest("mine"),
        "a.yaml": card("a", "See [[b]]."),
        "b.yaml": card("b"),
        "c.yaml": card("c", more="sise: 1"),
    }
    assert deckwright("check", "a.yaml", files=files).codes == []
    (found,) = deckwright("check", "a.yaml", files={"a.yaml": card("a", "See [[c]].")}).diagnostics
    assert (found["code"], found["file"]) == ("unknown-key", "c.yaml")


def test_an_authors_id_wins_over_a_bundled_one(load):
    project = load(
        {
            "deckwright.yaml": manifest("mine"),
            "a.yaml": card("a", "See [[secure-site]] and [[boarding-core:secure-site]]."),
            "b.yaml": card("secure-site", more="name: Mine"),
        }
    )
    assert project.check() == []
    assert printed(project)["a"] == "See Mine and Secure Site."


def test_a_bare_id_is_not_found_in_the_other_games_packs(check):
    assert check(card("a", "Roll an [[omen]].")).codes == ["unknown-reference"]
    assert check(card("a", "Roll an [[gears-core:omen]].")).codes == []


def test_a_replacement_stands_in_everywhere(write):
    folder = write(
        {
            "base/deckwright.yaml": manifest("base"),
            "base/a.yaml": card("a", "See [[b]].") + "---\n" + card("b", more="name: Old"),
            "mine/deckwright.yaml": manifest("mine", "../base"),
            "mine/c.yaml": card("c", more="name: New\nreplaces: base:b"),
        }
    )
    cards = publish(Project(folder / "mine"), "en", with_used=True).parts(Card, everywhere=True)
    texts = {card.id: plain(card.sections[-1].text) for _, card in cards}
    assert texts["a"] == "See New."
    assert "b" not in texts


def test_a_newer_format_is_refused_before_anything_else_is_read(deckwright):
    files = {"deckwright.yaml": "format: 2\nid: mine\nnovelty: 1\n", "a.yaml": "kind: new/thing"}
    assert deckwright("check", files=files).codes == ["newer-format"]


def test_a_missing_translation_falls_back_visibly(load):
    project = load(
        {"deckwright.yaml": manifest("mine", more="languages: [en, fr]"), "a.yaml": card("a")}
    )
    assert [found.code.name for found in project.check()] == ["missing-translation"]
    assert printed(project, "fr") == {"a": "Go.\u00a0[en]"}


@pytest.mark.parametrize("target", ["../outside.yaml", "link.yaml", "gone.yaml"])
def test_a_link_out_of_the_pack_or_to_nothing_is_refused(deckwright, write, symlink, target):
    folder = write({"mine/deckwright.yaml": manifest("mine"), "outside.yaml": card("secret")})
    symlink(folder / "mine/link.yaml", target)
    symlink(folder / "mine/loop", ".")
    result = deckwright("show", "mine")
    assert (result.codes, result.json["documents"]) == (["unreadable-file"], {})


def test_an_unreadable_file_is_one_line(deckwright, monkeypatch, write):
    write(
        {
            "deckwright.yaml": manifest("mine"),
            "a.yaml": card("a"),
            "b.yaml": card("b", "See [[a]]."),
        }
    )

    def refusing(file, *arguments):
        if file.endswith("a.yaml"):
            raise PermissionError(13, "Permission denied")
        return open(file, *arguments)  # noqa: PTH123

    monkeypatch.setattr("deckwright.source.files.open", refusing, raising=False)
    (found,) = deckwright("check").diagnostics
    assert (found["file"], found["message"]) == ("a.yaml", "this cannot be read: permission denied")


def test_skimming_a_bundled_pack_gives_what_reading_it_does(bundled):
    def summary(sources):
        return [
            (one.id, one.kind, one.id_span, one.given("language"), one.written) for one in sources
        ]

    for file, data in bundled.loaded.contents.items():
        if not file.endswith("deckwright.yaml"):
            skimmed, read = (
                reader(data, file, "it", "en", GAMES) for reader in (skim_documents, read_documents)
            )
            assert summary(skimmed) == summary(read)


def test_reloading_reuses_what_an_edit_left_alone(load, write):
    project = load({"a.yaml": card("a", "See [[b]]."), "b.yaml": card("b"), "c.yaml": card("c")})
    before = {entry.address.id: entry.parts for entry in publish(project, "en").entries}
    write({"b.yaml": card("b", more="name: Renamed")})
    project = project.reloaded()
    after = {entry.address.id: entry.parts for entry in publish(project, "en").entries}
    assert after["c"] is before["c"]
    assert printed(project)["a"] == "See Renamed."


def test_a_used_packs_document_is_started_as_its_user_sees_it(write):
    files = {"base/deckwright.yaml": manifest("base"), "base/a.yaml": card("theirs")}
    folder = write(files | {"mine/deckwright.yaml": "format: 1\nid: mine\nuses: [../base]"})
    seen = Project(folder / "mine").start("theirs", Document, lambda _, context: context.pack.id)
    assert seen == "mine"
