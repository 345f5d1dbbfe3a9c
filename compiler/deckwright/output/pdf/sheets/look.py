"""A theme as the colours, fonts and emblem that paper.typ takes."""

from deckwright.core.theme import Theme
from deckwright.output.pdf.typesetter import Data, Typesetter
from deckwright.output.themes import INK, WHITE, ink_on, mixed, readable, tinted

_EMBLEM_SIZE = (62.0, 62.0)  # on the booklet's cover


def look_data(theme: Theme, setter: Typesetter, *, save_ink: bool) -> Data:
    dark, highlight = readable(theme.dark, WHITE), readable(theme.highlight, WHITE)
    band = WHITE if save_ink else theme.dark
    emblem = highlight if save_ink else mixed(theme.highlight, ink_on(band), 0.2)
    return {
        "save_ink": save_ink,
        "colours": {
            "ink": INK,
            "dark": dark,
            "highlight": highlight,
            "band": band,
            "on_band": dark if save_ink else ink_on(band),
            "tint": WHITE if save_ink else mixed(WHITE, highlight, 0.08),
            "rule": mixed(WHITE, dark, 0.35),
            "soft": mixed(INK, WHITE, 0.3),
        },
        "emblem": theme.emblem and setter.picture(tinted(theme.emblem, emblem), _EMBLEM_SIZE),
        "text_font": setter.families(theme.text_fonts),
        "title_font": setter.families(theme.title_fonts, theme.text_fonts),
    }
