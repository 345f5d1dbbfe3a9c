"""What is drawn under a card's text: one drawing for each frame that a theme may choose."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from deckwright.core.scene import Circle, Line, Picture, Polygon, Style
from deckwright.core.theme import Frame
from deckwright.output.pdf.cards.outlines import chamfered, rectangle, stripes, toothed
from deckwright.output.pdf.cards.palette import Palette
from deckwright.output.pdf.cards.slots import Box, PlainShape
from deckwright.output.themes import WHITE, mixed, tinted


class Plan(NamedTuple):
    """Where a face's parts lie. Cards with the same plan and palette share one frame."""

    width: float
    height: float
    head: float  # where the title's band ends
    band: float  # where the type line's band ends
    foot: float  # where the footer's band starts
    symbol: Box | None
    badge: Box | None
    cells: tuple[Box, ...]  # of the stats


@lru_cache(maxsize=512)
def frame(plan: Plan, palette: Palette, bleed: float) -> tuple[PlainShape, ...]:
    if palette.save_ink:
        shapes = list(_outlined(plan, palette))
    else:
        # The whole edge is one colour, so a cut that strays into the next card does not show.
        wall = rectangle(Box(0, 0, plan.width, plan.height).grown(bleed), Style(fill=palette.dark))
        shapes = [wall, *_FRAMES[palette.frame](plan, palette)]
    rule = Style(stroke=palette.tint(0.45), width=0.18)
    for cell in plan.cells:
        ground = rule if palette.save_ink else Style(fill=palette.tint(0.13))
        shapes.append(chamfered(cell.grown(-0.3), 0.8, ground))
    if plan.symbol and palette.symbol:
        shapes.append(Picture(tinted(palette.symbol, palette.on(palette.accent)), *plan.symbol))
    return tuple(shapes)


def _opening(plan: Plan, border: float) -> Box:
    """The ground of the text. It starts under the type line's band, so that no seam shows."""
    top = (plan.head + plan.band) / 2
    return Box(border, top, plan.width - 2 * border, plan.foot - top)


def _plain(plan: Plan, palette: Palette) -> Iterator[PlainShape]:
    opening = _opening(plan, 1.8)
    band = opening._replace(y=plan.head, height=plan.band - plan.head)
    yield rectangle(opening, Style(fill=palette.paper), min(1.5, band.height / 2))
    yield rectangle(band, Style(fill=palette.accent))
    if plan.badge:
        style = Style(fill=palette.accent, stroke=WHITE, width=0.35)
        yield rectangle(plan.badge, style, plan.badge.height / 2)


def _bulkhead(plan: Plan, palette: Palette) -> Iterator[PlainShape]:
    """A lit hatchway in a dark wall, with a painted lintel and a striped sill."""
    opening, middle = _opening(plan, 1.6), plan.width / 2
    left, right, top, bottom = opening.x, opening.right, opening.y, opening.bottom
    hatchway = (
        *((left, top), (right, top), (right, bottom - 2), (right - 2, bottom)),
        *((middle + 9, bottom), (middle + 8.1, bottom - 0.9)),
        *((middle - 8.1, bottom - 0.9), (middle - 9, bottom)),
        *((left + 2, bottom), (left, bottom - 2)),
    )
    lintel = (
        *((left, plan.head + 1.2), (left + 1.2, plan.head)),
        *((right - 1.2, plan.head), (right, plan.head + 1.2), (right, plan.band + 0.9)),
        *((right - 15, plan.band + 0.9), (right - 15.9, plan.band), (left, plan.band)),
    )
    yield Polygon(hatchway, Style(fill=palette.paper))
    yield Polygon(lintel, Style(fill=palette.accent))
    sill = Box(middle - 7, bottom - 0.4, 14, 0.9)
    yield stripes(sill, 6, Style(fill=mixed(palette.accent, WHITE, 0.3)))
    if plan.badge:
        yield chamfered(plan.badge, 2.2, Style(fill=palette.accent, stroke=WHITE, width=0.35))


def _armour(plan: Plan, palette: Palette) -> Iterator[PlainShape]:
    """A riveted plate under a banner."""
    plate = _opening(plan, 2.0)
    left, right = plate.x, plate.right
    banner = (
        *((left - 0.8, plate.y), (left, plan.head), (right, plan.head)),
        *((right + 0.8, plate.y), (right, plan.band), (left, plan.band)),
    )
    yield rectangle(plate, Style(fill=palette.paper))
    yield Polygon(banner, Style(fill=palette.accent))
    for x in (left + 0.2, right - 0.2):
        corner = (x, plate.bottom - 0.2)
        yield Circle(corner, 1.5, Style(fill=palette.dark))
        yield Circle(corner, 0.6, Style(fill=mixed(palette.dark, WHITE, 0.45)))
    if badge := plan.badge:
        style = Style(fill=palette.accent, stroke=mixed(palette.accent, WHITE, 0.55), width=0.25)
        if badge.width > badge.height:
            yield chamfered(badge, 1.5, style)
        else:
            centre = (badge.x + badge.width / 2, badge.y + badge.height / 2)
            yield toothed(centre, badge.height / 2 + 0.4, 10, style)


def _outlined(plan: Plan, palette: Palette) -> Iterator[PlainShape]:
    """Any frame, in as little ink as still tells the parts apart."""
    edge = Box(0, 0, plan.width, plan.height).grown(-2)
    thin, accent = Style(stroke=palette.dark, width=0.2), Style(stroke=palette.label, width=0.4)
    yield chamfered(edge, 1.5, thin) if palette.frame == "bulkhead" else rectangle(edge, thin, 1.5)
    for y in (plan.head, plan.band):
        yield Line(((edge.x, y), (edge.right, y)), accent)
    if plan.badge:
        yield chamfered(plan.badge, 2.2, accent)


_FRAMES: dict[Frame, Callable[[Plan, Palette], Iterator[PlainShape]]] = {
    "plain": _plain,
    "bulkhead": _bulkhead,
    "armour": _armour,
}
