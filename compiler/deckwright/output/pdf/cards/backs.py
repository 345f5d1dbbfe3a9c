"""The back that the cards of a deck share."""

from collections.abc import Container, Iterator

from deckwright.core.cards import Card
from deckwright.core.scene import Circle, Line, Picture, Scene, Shape, Style
from deckwright.core.theme import Theme, names_of_deck
from deckwright.output.pdf.cards.art import filling
from deckwright.output.pdf.cards.outlines import chamfered, rectangle, stripes
from deckwright.output.pdf.cards.palette import Palette, palette_of
from deckwright.output.pdf.cards.slots import TRACKING, Box, Face, Image, Slot, Stanza
from deckwright.output.pdf.line_counts import capitals
from deckwright.output.themes import WHITE, mixed, tinted


def deck_back(card: Card, theme: Theme, bleed: float, *, save_ink: bool) -> Face:
    """It depends on the deck alone, so it gives no card away. Its edge is all one colour, so a
    back that the printer shifts a little does not show it."""
    trim = Box(0, 0, *card.size)
    whole, palette = (
        trim.grown(bleed),
        palette_of(theme, _as_named(card.deck, dict(theme.accents)), save_ink=save_ink),
    )
    ground = WHITE if save_ink else palette.dark
    pictures = dict(theme.backs)
    if picture := pictures.get(_as_named(card.deck, pictures), pictures.get("")):
        images = [filling(picture, whole)]
        return Face(images=images, slots=[], design=card.design, ground=ground)
    panel = trim.grown(-4)
    top = 0.7 if theme.emblem or palette.symbol else 0.43
    plate = Box(panel.x, top * trim.height, panel.width, max(7.5, 0.13 * trim.height))
    shapes = (*_panel(whole, panel, plate, palette), *_emblem(panel, plate, palette, theme))
    scene = Scene(width=whole.width, height=whole.height, origin=whole[:2], shapes=shapes)
    name = Slot(
        what="the deck's name",
        box=Box(plate.x + 1.5, plate.y + 0.9, plate.width - 3, plate.height - 1.8),
        stanzas=(Stanza(capitals(card.deck_name)),),
        size=max(8, min(16, round(trim.width / 4.6))),
        colour=palette.on(palette.accent),
        align="centre",
        is_title=True,
        tracking=TRACKING,
    )
    images = [Image(scene, whole, "stretch")]
    return Face(images=images, slots=[name], design=card.design, ground=ground)


def _as_named(deck: str, names: Container[str]) -> str:
    return next((name for name in names_of_deck(deck) if name in names), deck)


def _panel(whole: Box, panel: Box, plate: Box, palette: Palette) -> Iterator[Shape]:
    def outline(box: Box, style: Style) -> Shape:
        return chamfered(box, 3, style) if palette.frame == "bulkhead" else rectangle(box, style, 2)

    if palette.save_ink:
        thin = Style(stroke=palette.label, width=0.3)
        yield outline(panel, thin)
        yield from (Line(((plate.x, y), (plate.right, y)), thin) for y in (plate.y, plate.bottom))
        return
    steel, bright = mixed(palette.dark, WHITE, 0.07), mixed(palette.accent, WHITE, 0.2)
    pattern = Style(fill=steel, pattern="crosshatch", pattern_size=4)
    yield rectangle(whole.grown(1), Style(fill=palette.dark))
    yield outline(panel, pattern if palette.frame == "armour" else Style(fill=steel))
    yield outline(panel, Style(stroke=bright, width=0.4))
    yield rectangle(plate, Style(fill=palette.accent))
    if palette.frame == "bulkhead":
        tread = Box(
            panel.x + panel.width / 4, (plate.bottom + panel.bottom) / 2 - 1, panel.width / 2, 2
        )
        yield stripes(tread, 7, Style(fill=bright))
    if palette.frame == "armour":
        rivets = panel.grown(-2.4)
        for x in (rivets.x, rivets.right):
            for y in (rivets.y, rivets.bottom):
                yield Circle((x, y), 0.7, Style(fill=mixed(palette.dark, WHITE, 0.35)))


def _emblem(panel: Box, plate: Box, palette: Palette, theme: Theme) -> Iterator[Shape]:
    """The theme's emblem, round the deck's symbol."""
    side = min(panel.width * 0.8, (plate.y - panel.y) * 0.8) * (0.5 if palette.save_ink else 1)
    x, y = panel.x + panel.width / 2, (panel.y + plate.y) / 2 + 0.5
    light = palette.on(palette.dark)
    ring = palette.label if palette.save_ink else mixed(palette.accent, light, 0.2)
    for picture, colour, size in ((theme.emblem, ring, side), (palette.symbol, light, side * 0.4)):
        if picture:
            yield Picture(tinted(picture, colour), x - size / 2, y - size / 2, size, size)
