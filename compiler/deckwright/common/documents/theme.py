"""The theme document: a pack's colours, fonts and card backs."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from deckwright.core.fields import AlsoWritten, File, Id
from deckwright.core.model import Document, Model
from deckwright.core.reading import wrong_value
from deckwright.core.theme import Frame

PLAIN_DESIGN = "plain"  # it needs no theme
_COLOUR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")


def _read_colour(value: object) -> str:
    match = _COLOUR.fullmatch(value.strip().lower()) if isinstance(value, str) else None
    if not match:
        repair = 'write its red, green and blue in hexadecimal, in quotes: `"#a4262c"`'
        raise wrong_value(value, f"`{str(value)[:40]}` is not a colour", repair)
    return "#" + "".join(digit * (6 // len(match[1])) for digit in match[1])


Colour = Annotated[str, BeforeValidator(_read_colour)]


class Colours(Model):
    """The colours that all of a design's cards and sheets share."""

    dark: Colour | None = Field(default=None, description="Title bands, borders and backs.")
    paper: Colour | None = Field(default=None, description="The ground of a card's text.")
    highlight: Colour | None = Field(
        default=None, description="Headings of sheets, and cards that have no accent."
    )


class Accent(Model):
    """What tells one phase or type of card from another. A bare value is its colour."""

    shorthand = "colour"

    colour: Colour | None = Field(default=None, description="The colour of the type line's band.")
    symbol: File | None = Field(
        default=None,
        description="A square picture for the type line. An SVG's `currentColor` is set to suit.",
    )


class Fonts(Model):
    """TTF or OTF files of the pack. Give each style of a family as its own file."""

    text: tuple[File, ...] = Field(default=(), max_length=8, description="For all text.")
    title: tuple[File, ...] = Field(default=(), max_length=8, description="For titles.")
    extra: tuple[File, ...] = Field(
        default=(), max_length=16, description="For characters that the other fonts lack."
    )


class ThemeDocument(Document):
    """How cards and sheets look. It changes only what it names, in its own pack and in the packs
    that use it."""

    design: Id | None = Field(
        default=None,
        description="The design to change or to start, such as `boarding`; all of them by default.",
    )
    frame: Frame | None = Field(default=None, description="The shape of the cards' frames.")
    colours: Colours | None = Field(default=None, description="The design's main colours.")
    accents: dict[Id, Annotated[Accent, AlsoWritten("string")]] = Field(
        default={},
        description="Accents by name. One named after a deck also colours that deck's back.",
    )
    emblem: File | None = Field(default=None, description="A square picture for backs and covers.")
    back: File | None = Field(default=None, description="A picture that fills every deck's back.")
    backs: dict[Id, File] = Field(default={}, description="Pictures for backs, by deck.")
    fonts: Fonts | None = Field(default=None, description="The pack's own fonts.")
