"""Gives Typst the project's fonts and a pack's, so that it uses the files that a theme names.

Typst knows a font only by family, and takes Liberation Sans and Liberation Sans Narrow for one.
So each of a theme's lists gets copies of its files, under family names that no other list has.
"""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count
from pathlib import Path

import typst

from deckwright.core import fonts
from deckwright.core.rich import Asset

FontList = tuple[Asset, ...]

_FAMILY_NAMES = (1, 16, 21)  # in a font's table of names
_NORMAL_WIDTH = 5


class Typefaces:
    def __init__(self, lists: Sequence[FontList], folder: Path) -> None:
        self._folders = (folder / f"font-{number}" for number in count())
        everyone = tuple(dict.fromkeys(font for files in lists for font in files))
        originals = {font: self._stored(font.data) for font in everyone}
        kin = _families(_loaded(list(originals.values()))) if lists else {}
        self._copies: dict[FontList, list[Path]] = {}
        for number, files in enumerate(lists):
            members = (*files, *_other_styles(files, everyone))
            names = {font: kin.get(originals[font].parent.name) for font in members}
            self._copies[files] = [
                self._stored(_renamed(font, f"List {number} {name} Copy"))
                for font, name in names.items()
                if name
            ]
        ours = (fonts.font_file(bold=bold, italic=italic) for bold, italic in fonts.STYLES)
        copies = (copy for files in self._copies.values() for copy in files)
        self.fonts = _loaded([*(self._stored(file.read_bytes()) for file in ours), *copies])
        self._families = _families(self.fonts)

    def families(self, files: FontList) -> list[str]:
        return [self._families[copy.parent.name] for copy in self._copies[files]]

    def _stored(self, data: bytes) -> Path:
        # A folder each: the order of the folders is fixed, that of a folder's files is not.
        (folder := next(self._folders)).mkdir()
        (folder / "font.ttf").write_bytes(data)
        return folder / "font.ttf"


def _loaded(files: list[Path]) -> typst.Fonts:
    return typst.Fonts(False, False, [file.parent for file in files])


def _families(loaded: typst.Fonts) -> dict[str, str]:
    """By the name of each font's folder."""
    return {Path(font.path or "").parent.name: font.family for font in loaded.fonts()}


def _other_styles(files: FontList, everyone: FontList) -> Iterator[Asset]:
    """A regular font's own bold and italics serve it, under whichever key they are given."""
    given = {_style(font) for font in files}
    for font in everyone:
        family, *_ = style = _style(font)
        if (family, False, False) in given and style not in given:
            yield font


def _style(asset: Asset) -> tuple[str, bool, bool]:
    font = fonts.read_font(asset)
    return font.family, font.bold, font.italic


def _renamed(asset: Asset, family: str) -> bytes:
    from fontTools.ttLib import TTFont

    renamed = BytesIO()
    with TTFont(BytesIO(asset.data), recalcBBoxes=False, recalcTimestamp=False) as font:
        for number in _FAMILY_NAMES:
            font["name"].removeNames(nameID=number)
        font["name"].setName(family, 1, 3, 1, 0x409)
        if "OS/2" in font:  # or else a wide bold would be chosen over a narrow regular
            font["OS/2"].usWidthClass = _NORMAL_WIDTH
        font.save(renamed)
    return renamed.getvalue()
