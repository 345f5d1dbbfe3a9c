"""`common/theme`: how cards and sheets look."""

from collections.abc import Callable, Iterator

from deckwright.common.documents.theme import PLAIN_DESIGN, Colours, Fonts, ThemeDocument
from deckwright.common.pictures import font, picture
from deckwright.common.theme_names import unused_names
from deckwright.core import codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, suggest
from deckwright.core.fields import File
from deckwright.core.game import Kind
from deckwright.core.model import walk
from deckwright.core.rich import Asset
from deckwright.core.theme import Theme
from deckwright.core.words import Words


def check(theme: ThemeDocument, context: Context) -> None:
    others = context.all("common/theme", ThemeDocument)
    designs = {PLAIN_DESIGN, *(one.design for one in others if one.design and one.frame)}
    if theme.design and theme.design not in designs:
        hint = f"to start a new design, give its `frame` too; else {suggest(theme.design, designs)}"
        context.report(
            codes.UNKNOWN_REFERENCE.at(
                theme.design.span, what="design", id=theme.design, suggestion=hint
            )
        )
    elif theme.accents or theme.backs:
        context.report(*unused_names(theme, context))
    fonts = list(walk(theme.fonts, File))
    for file in walk(theme, File):
        read: Callable[[File, Context], Asset] = font if file in fonts else picture
        try:
            read(file, context)
        except ContentError as error:
            context.report(*error.diagnostics)


def publish(theme: ThemeDocument, context: Context, _words: Words) -> Iterator[Theme]:
    colours, fonts = theme.colours or Colours(), theme.fonts or Fonts()
    accents = [(str(name), accent) for name, accent in theme.accents.items()]
    backs = {"": theme.back} | {str(deck): file for deck, file in theme.backs.items()}
    yield Theme(
        design=str(theme.design or ""),
        frame=theme.frame,
        dark=colours.dark or "",
        paper=colours.paper or "",
        highlight=colours.highlight or "",
        accents=tuple((name, one.colour) for name, one in accents if one.colour),
        symbols=tuple((name, picture(one.symbol, context)) for name, one in accents if one.symbol),
        emblem=picture(theme.emblem, context) if theme.emblem else None,
        backs=tuple((deck, picture(file, context)) for deck, file in backs.items() if file),
        text_fonts=tuple(font(file, context) for file in fonts.text),
        title_fonts=tuple(font(file, context) for file in fonts.title),
        extra_fonts=tuple(font(file, context) for file in fonts.extra),
    )


KIND = Kind(ThemeDocument, check=check, publish=publish)
