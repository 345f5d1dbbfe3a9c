"""Cuts fonts down to the letters that a drawing needs, to embed them in its file."""

from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache, partial
from io import BytesIO
from pathlib import Path

from deckwright.core import fonts
from deckwright.core.cache import NO_CACHE, Cache
from deckwright.core.rich import Asset, Run

# Nearly every map needs only these, so one cut serves them all.
_USUAL = frozenset(map(chr, range(0x20, 0x7F))) | frozenset(
    "àâçéèêëîïôùûœÀÇÉÈÊŒ’«»“”–−×·°″…\xa0\u202f"
)
_read = lru_cache(maxsize=4)(Path.read_bytes)


def embedded_fonts(
    runs: Sequence[Run], extra_fonts: Sequence[Asset], cache: Cache = NO_CACHE
) -> tuple[list[str], str]:
    """Font families that have these runs' letters, and the CSS that carries them."""

    def cut(name: str, data: bytes, letters: frozenset[str], *, shaped: bool) -> str:
        make = partial(_cut, data, letters, shaped=shaped)
        return cache.made(make, "font", name, "".join(sorted(letters))).decode()

    needed: dict[tuple[bool, bool], set[str]] = {}
    for run in runs:
        if not run.icon:
            needed.setdefault((run.bold, run.italic), set()).update(run.text)
    families, rules, lacking = ["Labels"], [], set()
    for (bold, italic), letters in sorted(needed.items()):
        font = fonts.font_file(bold=bold, italic=italic)
        woff = cut(font.name, _read(font), _USUAL | letters, shaped=False)
        rules.append(_rule("Labels", woff, bold=bold, italic=italic))
        lacking |= letters - fonts.advances(bold=bold, italic=italic).keys()
    for number, extra in enumerate(extra_fonts):
        if letters := lacking & fonts.read_font(extra).advances.keys():
            families.append(f"Extra {number}")
            woff = cut(extra.name, extra.data, frozenset(letters), shaped=True)
            rules.append(_rule(families[-1], woff))
            lacking -= letters
    return families, "".join(rules)


def _rule(family: str, woff: str, *, bold: bool = False, italic: bool = False) -> str:
    return (
        f"@font-face{{font-family:'{family}';font-weight:{700 if bold else 400};"
        f"font-style:{'italic' if italic else 'normal'};src:url(data:font/woff;base64,{woff})}}"
    )


@lru_cache(maxsize=32)
def _cut(data: bytes, letters: frozenset[str], *, shaped: bool) -> bytes:
    """`shaped` keeps the tables by which some scripts join their letters."""
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    options = Options(hinting=False, notdef_outline=True, name_IDs=[0, 1, 2, 13, 14])
    options.drop_tables += ["FFTM", "SVG ", *([] if shaped else ["GSUB", "GPOS", "GDEF", "BASE"])]
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=sorted(map(ord, letters)))
    woff = BytesIO()
    with TTFont(BytesIO(data), recalcTimestamp=False, recalcBBoxes=False, lazy=True) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(woff)
    return b64encode(woff.getvalue())
