import yaml

from deckwright.core.cards import Card
from deckwright.core.rich import plain
from deckwright.pipeline.project import Project
from deckwright.pipeline.publishing import publish

PACK = {
    "deckwright.yaml": "format: 1\nid: mine\nlanguages: [de, fr]\nuses: [boarding-core]\n",
    "a.yaml": "kind: boarding/enhancement\nid: a\nname: {de: Wille, fr: Volonté}\ntext: Los.\n",
}


def test_it_lists_what_each_language_lacks(deckwright):
    lacking = deckwright("translations", files=PACK).json["translations"]
    assert lacking["fr"] == {
        "texts": [{"document": "a", "field": "text", "file": "a.yaml", "line": 4}],
        "phrases": [],
    }
    assert lacking["de"]["texts"] == []
    assert "rule.then" in lacking["de"]["phrases"]


def test_a_third_language_needs_only_data(deckwright, tmp_path):
    deckwright("translations", "--lang", "de", "--phrasebook", "de.yaml", files=PACK)
    book = yaml.safe_load((tmp_path / "de.yaml").read_text(encoding="utf-8"))
    for key, phrase in book["phrases"].items():
        book["phrases"][key] = phrase.replace("Enhancement", "Verbesserung")
    for noun in book["nouns"].values():
        noun["text"] = noun["text"].replace("Enhancement", "Verbesserung")
    (tmp_path / "de.yaml").write_text(yaml.safe_dump(book), encoding="utf-8")

    assert deckwright("check").codes == ["missing-translation"]
    ((_, card),) = publish(Project(tmp_path), "de").parts(Card)
    assert plain(card.type_line) == "Verbesserung"
    assert deckwright("build", "--lang", "de").status == 0
    assert deckwright("translations", "--lang", "de", "--phrasebook", "de.yaml").status == 2


def test_a_packs_name_may_stand_untranslated(load):
    project = load(PACK | {"deckwright.yaml": PACK["deckwright.yaml"] + "name: Meins\n"})
    publication = publish(project, "fr")
    assert plain(publication.words.text(publication.packs[-1].name)) == "Meins"


def test_the_bundled_content_is_complete_in_both_languages(deckwright):
    nothing = {"texts": [], "phrases": []}
    assert deckwright("translations").json["translations"] == {"en": nothing, "fr": nothing}
