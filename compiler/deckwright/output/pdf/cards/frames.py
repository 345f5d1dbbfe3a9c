"""What is drawn under a card's text: one drawing for each frame that a theme may choose."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from deckwright.core.scene import Circle, Line, Picture, Polygon, Scene, Shape, Style
from deckwright.core.theme import Frame
from deckwright.output.pdf.cards.outlines import BLEED, chamfered, rectangle, stripes, toothed
from deckwright.output.pdf.cards.palette import Palette
from deckwright.output.pdf.cards.slots import Box
from deckwright.output.themes import WHITE, mixed, tinted

BORDER = 2.2  # of the frame `armour`, in millimetres


class Plan(NamedTuple):
    """Where a face's parts lie. Cards with the same plan and palette share one drawing."""

    width: float
    height: float
    head: float  # where the title's band ends
    band: float  # where the type line's band ends
    foot: float  # where the footer's band starts
    symbol: Box | None
    badge: Box | None
    cells: tuple[Box, ...]  # of the stats


@lru_cache(maxsize=512)
def frame(plan: Plan, palette: Palette, bleed: float) -> Scene:
    shapes = list(
        _outlined(plan, palette) if palette.save_ink else _FRAMES[palette.frame](plan, palette)
    )
    rule = Style(stroke=palette.tint(0.45), width=0.18)
    for cell in plan.cells:
        ground = rule if palette.save_ink else Style(fill=palette.tint(0.13))
        shapes.append(chamfered(cell.grown(-0.3), 0.8, ground))
    if plan.symbol and palette.symbol:
        shapes.append(Picture(tinted(palette.symbol, palette.on(palette.accent)), *plan.symbol))
    window = Box(0, 0, plan.width, plan.height).grown(bleed)
    return Scene(width=window.width, height=window.height, origin=window[:2], shapes=tuple(shapes))


def _across(plan: Plan, top: float, bottom: float, colour: str) -> Shape:
    return rectangle(Box(-BLEED, top, plan.width + 2 * BLEED, bottom - top), Style(fill=colour))


def _ground(plan: Plan, colour: str) -> list[Shape]:
    return [] if colour == WHITE else [_across(plan, -BLEED, plan.height + BLEED, colour)]


def _plain(plan: Plan, palette: Palette) -> Iterator[Shape]:
    yield from _ground(plan, palette.paper)
    yield _across(plan, -BLEED, plan.head + 0.1, palette.dark)
    yield _across(plan, plan.head, plan.band, palette.accent)
    yield _across(plan, plan.foot, plan.height + BLEED, palette.dark)
    if plan.badge:
        style = Style(fill=palette.accent, stroke=WHITE, width=0.35)
        yield rectangle(plan.badge, style, plan.badge.height / 2)


def _bulkhead(plan: Plan, palette: Palette) -> Iterator[Shape]:
    """A lit hatchway in a dark wall, with a painted lintel."""
    width, cut, rail = plan.width, 2.0, 1.5
    wall = Box(0, 0, width, plan.height).grown(BLEED)
    opening = Box(rail, plan.head - cut, width - 2 * rail, plan.foot - plan.head + cut)
    yield rectangle(wall, Style(fill=palette.dark))
    yield chamfered(
        opening._replace(y=plan.head, height=plan.foot - plan.head), cut, Style(fill=palette.paper)
    )
    yield _across(plan, plan.head - 0.05, plan.band, palette.accent)
    height = plan.band - plan.head
    notch = (
        (width - 19, plan.band - 0.1),
        (width - 17.8, plan.band + 1),
        (width + BLEED, plan.band + 1),
        (width + BLEED, plan.band - height),
    )
    yield Polygon(notch, Style(fill=palette.accent))
    tread = Box(width / 2 - 7, plan.foot - 0.9, 14, 1.8)
    yield chamfered(
        tread.grown(0.0)._replace(x=tread.x - 2, width=tread.width + 4),
        0.9,
        Style(fill=palette.dark),
    )
    yield stripes(
        tread._replace(y=plan.foot - 0.45, height=0.9),
        6,
        Style(fill=mixed(palette.accent, WHITE, 0.3)),
    )
    if plan.badge:
        yield chamfered(plan.badge, 2.2, Style(fill=palette.accent, stroke=WHITE, width=0.35))


def _armour(plan: Plan, palette: Palette) -> Iterator[Shape]:
    """A riveted plate."""
    steel = mixed(palette.dark, WHITE, 0.3)
    plate = Box(BORDER, plan.head, plan.width - 2 * BORDER, plan.foot - plan.head)
    yield from _ground(plan, palette.dark)
    yield rectangle(plate, Style(fill=palette.paper), 1.2)
    left, right, middle = plate.x - 0.8, plate.right + 0.8, (plan.head + plan.band) / 2
    banner = (
        (left + 1, plan.head - 0.05),
        (right - 1, plan.head - 0.05),
        (right, middle),
        (right - 1, plan.band),
        (left + 1, plan.band),
        (left, middle),
    )
    yield Polygon(banner, Style(fill=palette.accent))
    for x in (plate.x, plate.right):
        for y in (plan.band + (plan.foot - plan.band) * share for share in (0.25, 0.5, 0.75)):
            yield Circle((x, y), 0.75, Style(fill=steel, stroke=palette.dark, width=0.5))
    if badge := plan.badge:
        style = Style(fill=palette.accent, stroke=mixed(palette.accent, WHITE, 0.55), width=0.25)
        if badge.width > badge.height:
            yield chamfered(badge, 1.5, style)
        else:
            centre = (badge.x + badge.width / 2, badge.y + badge.height / 2)
            yield toothed(centre, badge.height / 2 + 0.5, 10, style)


def _outlined(plan: Plan, palette: Palette) -> Iterator[Shape]:
    """Any frame, in as little ink as still tells the parts apart."""
    edge = Box(0, 0, plan.width, plan.height).grown(-2)
    thin, accent = Style(stroke=palette.dark, width=0.2), Style(stroke=palette.label, width=0.4)
    yield chamfered(edge, 1.5, thin) if palette.frame == "bulkhead" else rectangle(edge, thin, 1.5)
    for y in (plan.head, plan.band):
        yield Line(((edge.x, y), (edge.right, y)), accent)
    if plan.badge:
        yield chamfered(plan.badge, 2.2, accent)


_FRAMES: dict[Frame, Callable[[Plan, Palette], Iterator[Shape]]] = {
    "plain": _plain,
    "bulkhead": _bulkhead,
    "armour": _armour,
}
