"""The project's typeface, and how wide text is in it."""

from functools import cache
from pathlib import Path

FAMILY = "Source Sans Pro"
_STYLES = {
    (False, False): "Regular",
    (True, False): "Bold",
    (False, True): "It",
    (True, True): "BoldIt",
}


def font_file(*, bold: bool = False, italic: bool = False) -> Path:
    from font_source_sans_pro import font_directory

    return Path(font_directory, f"SourceSansPro-{_STYLES[bold, italic]}.ttf")


def text_width(text: str, size: float, *, bold: bool = False, italic: bool = False) -> float:
    """The width of one line, in the unit of `size`. Kerning is left out."""
    advances = _advances(bold, italic)
    return size * sum(advances.get(ord(character), 1.0) for character in text)


@cache
def _advances(bold: bool, italic: bool) -> dict[int, float]:
    from fontTools.ttLib import TTFont

    with TTFont(font_file(bold=bold, italic=italic), lazy=True) as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"].metrics
        return {code: metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
