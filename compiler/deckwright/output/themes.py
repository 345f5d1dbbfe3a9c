"""Finds the look of each pack's cards and sheets, and colours that are readable with it."""

from dataclasses import replace
from functools import cache

from deckwright.core.parts import Publication
from deckwright.core.rich import Asset
from deckwright.core.theme import Theme, merged

WHITE, INK = "#ffffff", "#16181c"
_READABLE = 4.5  # WCAG's contrast for small text


class Themes:
    def __init__(self, publication: Publication) -> None:
        self._uses = {pack.id: pack.uses for pack in publication.packs}
        self._all = [
            (entry.address.pack, theme)
            for entry, theme in publication.parts(Theme, everywhere=True)
        ]
        self._merged: dict[tuple[str, str], Theme] = {}

    def of(self, pack: str, design: str) -> Theme:
        """A design as one pack sees it: its own themes over those of the packs that it uses."""
        if (pack, design) not in self._merged:
            self._merged[pack, design] = merged(design, self._seen_by(pack))
        return self._merged[pack, design]

    def fonts(self, pack: str) -> tuple[Asset, ...]:
        """Every font that a pack's themes add."""
        return tuple(dict.fromkeys(font for files in self.font_lists(pack) for font in files))

    def font_lists(self, pack: str) -> list[tuple[Asset, ...]]:
        """The files that they give under each key."""
        themes = self._seen_by(pack)
        lists = ((one.text_fonts, one.title_fonts, one.extra_fonts) for one in themes)
        return list(dict.fromkeys(files for three in lists for files in three if files))

    def _seen_by(self, pack: str) -> list[Theme]:
        seen = (pack, *self._uses.get(pack, ()))
        return [theme for owner, theme in self._all if owner in seen]


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` with a share of `other`."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + "".join(f"{round(one + (two - one) * share):02x}" for one, two in pairs)


def ink_on(ground: str) -> str:
    return WHITE if contrast(WHITE, ground) >= contrast(INK, ground) else INK


@cache
def readable(colour: str, ground: str) -> str:
    """The colour, darkened or lightened until text in it can be read on `ground`."""
    shades = (mixed(colour, ink_on(ground), step / 10) for step in range(10))
    return next((one for one in shades if contrast(one, ground) >= _READABLE), ink_on(ground))


@cache
def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def tinted(symbol: Asset, colour: str) -> Asset:
    """An SVG whose `currentColor` is `colour`. Other pictures keep their own colours."""
    if symbol.media_type != "image/svg+xml":
        return symbol
    data = symbol.data.replace(b"currentColor", colour.encode())
    return replace(symbol, name=f"{colour[1:]}-{symbol.name}", data=data)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _luminance(colour: str) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else float(((value + 0.055) / 1.055) ** 2.4)
        for value in (channel / 255 for channel in _channels(colour))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
