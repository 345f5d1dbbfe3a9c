"""The project's typeface and those that packs add, and how wide text is in them."""

import json
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from deckwright.core.rich import Asset, Rich

FAMILY = "Source Sans Pro"
CAP_HEIGHT = 0.66  # of the size
ICON_WIDTH = 1.1
WIDTHS_FILE = Path(__file__).with_name("font_widths.json")
STYLES = {
    (False, False): "Regular",
    (True, False): "Bold",
    (False, True): "It",
    (True, True): "BoldIt",
}


@dataclass(frozen=True)
class Font:
    family: str
    bold: bool
    italic: bool
    advances: dict[str, float]  # of each character that it has, at size 1


def font_file(*, bold: bool = False, italic: bool = False) -> Path:
    from font_source_sans_pro import font_directory

    return Path(font_directory, f"SourceSansPro-{STYLES[bold, italic]}.ttf")


def text_width(text: str, size: float, *, bold: bool = False, italic: bool = False) -> float:
    """The width of one line, in the unit of `size`. Kerning is left out."""
    return size * _width(text, bold, italic)


@lru_cache(maxsize=4096)
def _width(text: str, bold: bool, italic: bool) -> float:
    widths = advances(bold=bold, italic=italic)
    return sum(widths.get(character, 1.0) for character in text)


def rich_width(text: Rich, size: float) -> float:
    """As `text_width`, for runs of any style, icons included."""
    return size * sum(
        ICON_WIDTH if run.icon else _width(run.text, run.bold, run.italic) for run in text
    )


@cache
def advances(*, bold: bool = False, italic: bool = False) -> dict[str, float]:
    """The width of each character of the project's typeface, at size 1."""
    by_width = _stored_widths()[STYLES[bold, italic]]
    return {one: int(width) / 1000 for width, alike in by_width.items() for one in alike}


@cache
def _stored_widths() -> dict[str, dict[str, str]]:
    """Stored, because reading the fonts would take longer than typesetting a hundred cards."""
    widths: dict[str, dict[str, str]] = json.loads(WIDTHS_FILE.read_bytes())
    return widths


@lru_cache(maxsize=32)
def read_font(asset: Asset) -> Font:
    from fontTools.ttLib import TTFont

    with TTFont(BytesIO(asset.data), lazy=True) as font:
        head, metrics = font["head"], font["hmtx"].metrics
        widths = {
            chr(code): metrics[glyph][0] / head.unitsPerEm
            for code, glyph in font.getBestCmap().items()
        }
        family = font["name"].getDebugName(1)
        return Font(family, bool(head.macStyle & 1), bool(head.macStyle & 2), widths)
