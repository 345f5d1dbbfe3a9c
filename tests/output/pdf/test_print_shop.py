"""Bleed and safe area, as a card printer asks for them."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.output.helpers import SENTENCE, card

CARD = card(SENTENCE * 12, name="A title that runs all the way across")


@pytest.mark.parametrize("typed", ["3.175", "3,175 mm", "1/8in", '0.125"'])
def test_the_bleed_is_as_typed(printed, typed):
    pdf = printed(CARD, "--print-shop", "--bleed", typed)
    assert pdf.box("TrimBox") == pytest.approx([3.175, 3.175, 66.175, 91.175], abs=0.01)
    assert pdf.box() == pytest.approx([0, 0, 69.35, 94.35], abs=0.01)


def test_text_keeps_to_the_safe_area_and_the_ground_fills_the_bleed(printed):
    pdf = printed(CARD, "--print-shop", "--bleed", 6, "--safe-area", 7)
    for page in (1, 2):
        words = pdf.words(page)
        assert min(min(one.left, one.top) for one in words) >= 6 + 7 - 0.3
        assert max(one.right for one in words) <= 6 + 63 - 7
        assert max(one.bottom for one in words) <= 6 + 88 - 7 + 0.3
        pixels = pdf.pixels(page, each_mm=4)[1:-1, 1:-1]
        edge = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
        assert edge.max() < 100


def test_pictures_have_bleed_only_when_asked(deckwright):
    def pictures(*flags):
        result = deckwright("export", "it.yaml", "--only", "png", *flags, files={"it.yaml": CARD})
        return [np.array(Image.open(Path("export", name))) for name in result.json["files"]]

    assert {one.shape[:2] for one in pictures("--print-shop")} == {(1039, 744)}
    back, front = pictures("--bleed", "3.175")
    for picture in (back, front):
        assert picture.shape[:2] == (1114, 819)
        assert (picture[1, 1] == picture[-2, -2]).all()
        assert picture[1, 1, :3].max() < 100


def test_text_that_a_safe_area_squeezes_out_is_reported(deckwright):
    files = {"it.yaml": card(SENTENCE * 38)}
    assert deckwright("build", "it.yaml", "--only", "cards", files=files).status == 0
    (problem,) = deckwright("build", "it.yaml", "--only", "cards", "--safe-area", 8).diagnostics
    assert "--safe-area" in problem["hint"]


@pytest.mark.parametrize(
    "call",
    [
        "build --bleed 3",
        "build --print-shop --bleed -1",
        "build --print-shop --bleed 1/8",
        "build --safe-area 1in",
        "export --only tabletop --bleed 3",
    ],
)
def test_an_edge_that_cannot_be_had_is_a_wrong_call(deckwright, call):
    result = deckwright(*call.split())
    assert result.status == 2
    assert "No such option" not in result.err
