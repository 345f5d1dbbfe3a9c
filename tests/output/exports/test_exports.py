import json
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

import pytest
from jsonschema import Draft202012Validator

from deckwright.output.exports import pictures, tabletop
from tests.output.helpers import SENTENCE, card, cards, manifest, png_size

LAYOUT = """
kind: boarding/layout
id: corner
pieces: [{code: B1, from: [4, 1], to: [4, 2]}]
"""


@pytest.fixture
def export(deckwright):
    def run(text, form, *flags):
        files = {"pack/deckwright.yaml": manifest("en"), "pack/it.yaml": text}
        result = deckwright("export", "pack", "--only", form, *flags, files=files)
        assert result.status == 0, result.out
        return {path: Path("export", path).read_bytes() for path in result.json["files"]}

    return run


def saved_objects(files):
    return json.loads(files["tabletop/en/pack.json"])["ObjectStates"]


def test_pictures_of_cards_backs_and_maps(export):
    files = export(
        card(SENTENCE * 50, overflow="back") + "---\n" + cards(1) + "---" + LAYOUT, "png"
    )
    faces = ["backs/pack-enhancements", "cards/card-0", "cards/it.back", "cards/it"]
    assert list(files) == [f"png/en/{name}.png" for name in (*faces, "maps/corner")]
    assert {png_size(files[f"png/en/{name}.png"]) for name in faces} == {(744, 1039)}
    assert max(png_size(files["png/en/maps/corner.png"])) == pictures.MOST_PIXELS


@pytest.mark.parametrize(("count", "sheets"), [(1, 1), (69, 1), (70, 1), (71, 2)])
def test_tabletop_sheets(export, count, sheets):
    files = export(cards(count), "tabletop", "--url", "https://example.org/decks/")
    (deck,) = saved_objects(files)
    each = deck.get("ContainedObjects", [deck])
    assert deck["Name"] == ("Card" if count == 1 else "DeckCustom")
    assert [one["Nickname"] for one in each] == [f"Card{number}" for number in range(count)]
    assert len({one["CardID"] for one in each}) == count
    assert count == 1 or deck["DeckIDs"] == [one["CardID"] for one in each]
    assert len(deck["CustomDeck"]) == sheets
    for one in each:
        number, cell = divmod(one["CardID"], 100)
        sheet = deck["CustomDeck"][str(number)]
        assert cell < sheet["NumWidth"] * sheet["NumHeight"] - (not sheet["BackIsHidden"])
    for sheet in deck["CustomDeck"].values():
        assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
        path = sheet["FaceURL"].replace("https://example.org/decks/", "tabletop/")
        width, height = png_size(files[path])
        assert Path(path).stem == sha256(files[path]).hexdigest()[:16]
        assert max(width, height) <= 4096
        shape = (width / sheet["NumWidth"]) / (height / sheet["NumHeight"])
        assert shape == pytest.approx(63 / 88, rel=0.002)


def test_every_count_has_a_grid():
    for count in range(1, 71):
        across, down = tabletop.grid_for(count)
        assert count <= across * down and across <= 10 and down <= 7


def test_tabletop_copies_share_a_cell_and_own_backs_get_a_sheet(export):
    files = export(card(SENTENCE * 50, name="[b]Long", overflow="back", copies=3), "tabletop")
    (deck,) = saved_objects(files)
    sheet = deck["CustomDeck"]["1"]
    assert (deck["DeckIDs"], sheet["UniqueBack"]) == ([100] * 3, True)
    assert deck["ContainedObjects"][0]["Nickname"] == "(b)Long"
    front, back = (Path(sheet[key].removeprefix("file://")) for key in ("FaceURL", "BackURL"))
    assert png_size(front.read_bytes()) == png_size(back.read_bytes())


def test_the_json_meets_its_schema_and_keeps_text_as_text(export):
    files = export(card('Say "<b>" **twice**.') + "---" + LAYOUT, "json")
    data, schema = (json.loads(files[f"json/{name}.json"]) for name in ("pack", "export.schema"))
    Draft202012Validator.check_schema(schema)
    Draft202012Validator(schema).validate(data)
    assert list(data["documents"]) == ["it", "corner"]
    runs = [{"text": 'Say "<b>" '}, {"text": "twice", "bold": True}, {"text": "."}]
    assert data["cards"]["en"][0]["sections"][0]["text"] == runs


def test_the_zip_has_the_site_and_each_pdf_once(export):
    assert export(card(), "zip") == export(card(), "zip")
    names = ZipFile("export/zip/pack.zip").namelist()
    assert "pack/index.html" in names
    pdfs = sorted(Path(name).name for name in names if name.endswith(".pdf"))
    assert pdfs == ["pack-63x88.pdf", "pack-booklet.pdf"]


def test_an_error_leaves_the_last_export_alone(export, deckwright):
    before = export(card(), "png")
    files = {"pack/it.yaml": card(SENTENCE * 200)}
    assert deckwright("export", "pack", "--only", "png", files=files).codes == ["text-too-long"]
    assert all(Path("export", path).read_bytes() == data for path, data in before.items())


def test_a_removed_card_loses_its_picture_and_other_forms_stay(export):
    export(cards(2), "png,json")
    export(cards(1), "png")
    assert not Path("export/png/en/cards/card-1.png").exists()
    assert Path("export/json/pack.json").exists()
