"""The theme part: how a pack's cards and sheets look."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Literal

from deckwright.core.rich import Asset

Frame = Literal["plain", "bulkhead", "armour"]


@dataclass(frozen=True, kw_only=True)
class Theme:
    """Some or all of a design's look. What it leaves empty comes from the themes before it."""

    design: str  # empty for every design
    accents: tuple[tuple[str, str], ...] = ()  # name and colour
    symbols: tuple[tuple[str, Asset], ...] = ()  # an accent's name and its picture
    frame: Frame | None = None
    dark: str = ""  # of title bands and backs
    paper: str = ""  # behind a card's text
    highlight: str = ""  # where no accent applies
    emblem: Asset | None = None
    backs: tuple[tuple[str, Asset], ...] = ()  # a deck's name, or "" for all, and its picture
    text_fonts: tuple[Asset, ...] = ()
    title_fonts: tuple[Asset, ...] = ()
    extra_fonts: tuple[Asset, ...] = ()  # for characters that the others lack


_DEFAULT = Theme(design="", frame="plain", dark="#23272e", paper="#ffffff", highlight="#4a5a70")
_ADDED_UP = ("accents", "symbols", "backs", "extra_fonts")


def names_of_deck(deck: str) -> tuple[str, ...]:
    """A theme may name a deck in the singular or the plural. Its own name comes first."""
    if deck.endswith("s"):
        return deck, deck.removesuffix("s"), deck.removesuffix("ies") + "y"
    return deck, deck + "s", deck.removesuffix("y") + "ies"


def merged(design: str, themes: Iterable[Theme]) -> Theme:
    """A design's whole look. Later themes win, and so do later entries of one name."""
    whole = replace(_DEFAULT, design=design)
    for theme in themes:
        if theme.design in (design, ""):
            given = {field.name: getattr(theme, field.name) for field in fields(theme)}
            given |= {name: getattr(whole, name) + given[name] for name in _ADDED_UP}
            whole = replace(whole, **{name: value for name, value in given.items() if value})
    return whole
