"""The colours of one card, chosen so that its text can be read whatever the theme says."""

from functools import cache
from typing import NamedTuple

from deckwright.core.rich import Asset
from deckwright.core.theme import Frame, Theme
from deckwright.output.themes import INK, WHITE, ink_on, mixed, readable


class Palette(NamedTuple):
    frame: Frame
    save_ink: bool
    dark: str
    accent: str
    paper: str
    symbol: Asset | None

    def on(self, ground: str) -> str:
        """The colour of text on a band, which is left white to save ink."""
        return readable(ground, WHITE) if self.save_ink else ink_on(ground)

    @property
    def ink(self) -> str:
        return ink_on(self.paper)

    @property
    def label(self) -> str:
        return readable(self.accent, self.paper)

    def tint(self, share: float) -> str:
        return mixed(self.paper, self.accent, share)


def palette_of(theme: Theme, accent: str, *, save_ink: bool) -> Palette:
    return Palette(
        frame=theme.frame or "plain",
        save_ink=save_ink,
        dark=readable(theme.dark, WHITE) if save_ink else theme.dark,
        accent=dict(theme.accents).get(accent, theme.highlight),
        paper=WHITE if save_ink else theme.paper,
        symbol=dict(theme.symbols).get(accent),
    )


@cache
def body_colours(palette: Palette) -> dict[str, str]:
    """What card.typ needs for labels, markers and bands."""
    paper, ink = palette.paper, palette.ink
    return {
        "label": palette.label,
        "paper": paper,
        "rule": mixed(paper, ink, 0.3),
        "soft": mixed(ink, paper, 0.2),
        "test": paper if palette.save_ink else mixed(paper, INK, 0.1),
        "then": paper if palette.save_ink else palette.tint(0.13),
    }
