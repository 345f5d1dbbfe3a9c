from io import BytesIO

import pytest
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image

from tests.output.helpers import block_font, card

NARROW = block_font("Blocks Narrow", "xz", width=400, stretch=3)
LIGHT = block_font("Blocks Light", "xz", width=500, weight=300)
REGULAR = block_font("Blocks", "xz", width=600)
BOLD = block_font("Blocks", "xz", width=900, weight=700)


def theme(**fonts):
    keys = ", ".join(f"{key}: {key}.ttf" for key in fonts)
    files = {f"{key}.ttf": font for key, font in fonts.items()}
    return files | {"theme.yaml": f"kind: common/theme\nid: look\nfonts: {{{keys}}}\n"}


def width(pdf, text, points):
    """Of one letter, in thousandths of its size."""
    word = pdf.word(text)
    return round((word.right - word.left) / len(text) / (points * 25.4 / 72) * 1000, -2)


@pytest.mark.parametrize(
    ("text", "title", "widths"),
    [
        (NARROW, BOLD, (400, 400, 900)),
        (LIGHT, REGULAR, (500, 500, 600)),
        (REGULAR, LIGHT, (600, 600, 500)),
        (REGULAR, BOLD, (600, 900, 900)),
    ],
    ids=range(4),
)
def test_fonts_of_one_family_keep_to_their_keys(printed, text, title, widths):
    pdf = printed(theme(text=text, title=title) | {"it.yaml": card("xxx **xzx**", "zzz")})
    assert (width(pdf, "xxx", 10), width(pdf, "xzx", 10), width(pdf, "zzz", 14)) == widths


def test_a_font_of_colour_pictures_prints(printed):
    font = TTFont(BytesIO(block_font("Emoji", "🎲")), recalcBBoxes=False)
    Image.new("RGB", (64, 64), "lime").save(picture := BytesIO(), "png")
    strike = Strike(ppem=64)
    strike.glyphs["u1F3B2"] = Glyph("u1F3B2", graphicType="png ", imageData=picture.getvalue())
    font["sbix"] = newTable("sbix")
    font["sbix"].strikes = {64: strike}
    del font["glyf"], font["loca"]
    font.save(data := BytesIO())
    pdf = printed(theme(extra=data.getvalue()) | {"it.yaml": card("Roll 🎲.")})
    assert (pdf.pixels() == (0, 255, 0)).all(axis=2).sum() > 500
