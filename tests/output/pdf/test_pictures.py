import random
from io import BytesIO

import pytest
from PIL import Image

from tests.output.helpers import card, extent, photo

BANDS = {"top": (255, 0, 0), "middle": (0, 255, 0), "bottom": (0, 0, 255)}


def tower(form, height=2400):
    """800 pixels wide, with a tenth of its height in a colour of its own at each end."""
    if form == "svg":
        bands = (("lime", 0, 1), ("red", 0, 0.1), ("blue", 0.9, 0.1))
        shapes = "".join(
            f'<rect y="{y * height}" width="800" height="{high * height}" fill="{colour}"/>'
            for colour, y, high in bands
        )
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 {height}">{shapes}</svg>'
    image = Image.new("RGB", (800, height), BANDS["middle"])
    image.paste(BANDS["top"], (0, 0, 800, height // 10))
    image.paste(BANDS["bottom"], (0, height - height // 10, 800, height))
    image.save(data := BytesIO(), form)
    return data.getvalue()


def seen(pdf):
    """The bands that are printed, and how wide the picture is in millimetres."""
    pixels = pdf.pixels(each_mm=4)
    masks = {name: (abs(pixels - colour) < 30).all(axis=2) for name, colour in BANDS.items()}
    left, right = extent(masks["middle"].any(axis=0), 4)
    return [name for name, mask in masks.items() if mask.sum() > 300], right - left


@pytest.mark.parametrize("form", ["png", "svg"])
@pytest.mark.parametrize(
    ("settings", "bands", "width"),
    [
        ({}, ["top", "middle", "bottom"], 13),
        ({"fit": "fill"}, ["middle"], 55),
        ({"focus": "top"}, ["top", "middle"], 55),
        ({"focus": [50, 95]}, ["middle", "bottom"], 55),
    ],
)
def test_art_is_whole_unless_its_author_crops_it(printed, form, settings, bands, width):
    pdf = printed({"it.yaml": card(art={"file": "art", **settings}), "art": tower(form)})
    assert seen(pdf) == (bands, pytest.approx(width, abs=1.5))


def test_art_that_nearly_fits_fills_its_frame(printed):
    files = {"it.yaml": card(art="art"), "art": tower("png", 640)}
    assert seen(printed(files))[1] == pytest.approx(55, abs=1)
    files["it.yaml"] = card(art={"file": "art", "fit": "whole"})
    assert seen(printed(files))[1] < 50


def test_a_spreadsheet_gives_the_settings_in_columns(deckwright):
    rows = "kind,id,text,art,art.focus\nboarding/enhancement,a,Go.,[old] #2,top\n"
    rows += "kind,id,text,art\nboarding/enhancement,b,Go.,[old] #2\n"
    shown = deckwright("show", "it.csv", files={"it.csv": rows, "[old] #2": tower("svg")}).json
    arts = [document["art"] for document in shown["documents"].values()]
    assert arts == [{"file": "[old] #2", "focus": "top"}, "[old] #2"]


@pytest.mark.parametrize(("form", "mode"), [("jpeg", "RGB"), ("tiff", "RGBA")])
def test_a_photo_is_scaled_to_its_size_in_print(printed, form, mode):
    whole_card = "kind: boarding/enhancement\nid: it\nart: art\n"
    pdf = printed({"it.yaml": whole_card, "art": photo(1800, 2100, form, mode)})
    assert pdf.path.stat().st_size < 300_000


def test_a_photo_that_is_all_fine_detail_prints(printed):
    gravel = Image.frombytes("RGB", (700, 900), random.Random(1).randbytes(700 * 900 * 3))
    gravel.save(file := BytesIO(), "bmp")
    whole_card = "kind: boarding/enhancement\nid: it\nart: art\n"
    assert printed({"it.yaml": whole_card, "art": file.getvalue()}).path.stat().st_size < 300_000


def test_coarse_art_is_a_warning_at_its_line(deckwright):
    files = {"it.yaml": card(art="art"), "art": photo(200, 150)}
    (found,) = deckwright("check", "it.yaml", "--print", files=files).diagnostics
    assert (found["code"], found["severity"], found["line"]) == ("coarse-picture", "warning", 5)
    assert "200 x 150" in found["message"]
    assert deckwright("check", "it.yaml", "--print", files={"art": photo(400, 300)}).codes == []


def test_no_copies_leaves_a_card_out(printed, deckwright):
    text = printed(card(name="Spare", id="a", copies=0) + "---\n" + card(name="Wanted")).text()
    assert ("Wanted" in text, "Spare" in text) == (True, False)
    alone = deckwright("build", "alone.yaml", files={"alone.yaml": card(copies=0)})
    assert (alone.codes, [file for file in alone.json["files"] if "63x88" in file]) == ([], [])
