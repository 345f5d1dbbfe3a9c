"""The card part: what is on a card, and nothing of how it looks."""

from dataclasses import dataclass
from typing import Literal

from deckwright.core.rich import Asset, Rich
from deckwright.core.scene import Scene


@dataclass(frozen=True)
class Stat:
    """A figure in the strip below the title, such as a range."""

    label: Rich
    value: Rich
    icon: Asset | None = None


@dataclass(frozen=True)
class Section:
    """A passage of the body. Its role says how it must stand out from its neighbours."""

    label: Rich
    text: Rich
    role: Literal["plain", "step", "test", "then", "otherwise", "note"] = "plain"
    icon: Asset | None = None


@dataclass(frozen=True)
class Facet:
    """One value by which a reader may filter cards, such as the phase. A key may repeat."""

    key: str
    label: Rich
    value: str  # the same in every language; choices are listed in its order
    text: Rich


@dataclass(frozen=True, kw_only=True)
class Card:
    id: str  # the document's, with a suffix if it makes several cards
    deck: str  # cards of one deck share a back, such as "stratagems"
    deck_name: Rich
    design: str  # a design of the theme: a game's name
    size: tuple[float, float]  # millimetres
    title: Rich
    type_line: Rich = ()
    cost: Rich = ()  # the badge by the title: a cost or a number
    # Before the title, where a fanned hand shows it: a picture, or the symbol of the accent.
    corner: Asset | Literal["symbol"] | None = None
    accent: str = ""  # a colour of the theme, such as "movement"; the words must say it too
    stats: tuple[Stat, ...] = ()
    figure: Scene | None = None
    art: Asset | None = None
    sections: tuple[Section, ...] = ()
    flavour: Rich = ()
    footer: Rich = ()
    footer_may_go: bool = False  # it is left out where the body needs its room
    back: "Card | None" = None  # printed instead of the deck's back
    copies: int = 1
    overflow: Literal["fail", "back", "card"] = "fail"
    facets: tuple[Facet, ...] = ()
