"""Shapes that frames and backs share."""

import math

from deckwright.core.scene import Point, Polygon, Rect, Style
from deckwright.output.pdf.cards.slots import Box


def rectangle(box: Box, style: Style, radius: float = 0.0) -> Rect:
    return Rect(*box, style, radius)


def chamfered(box: Box, cut: float, style: Style) -> Polygon:
    """A box with its corners cut off."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    corners = (
        (left + cut, top),
        (right - cut, top),
        (right, top + cut),
        (right, bottom - cut),
        (right - cut, bottom),
        (left + cut, bottom),
        (left, bottom - cut),
        (left, top + cut),
    )
    return Polygon(corners, style)


def toothed(centre: Point, radius: float, teeth: int, style: Style) -> Polygon:
    """A gear wheel."""
    points = []
    for tooth in range(teeth):
        for turn, reach in ((-0.32, 0.84), (-0.2, 1.0), (0.2, 1.0), (0.32, 0.84)):
            angle = math.tau * (tooth + turn) / teeth
            x, y = math.sin(angle), -math.cos(angle)
            points.append((centre[0] + radius * reach * x, centre[1] + radius * reach * y))
    return Polygon(tuple(points), style)


def stripes(box: Box, count: int, style: Style) -> Polygon:
    """Slanting warning stripes."""
    step = (box.width - box.height) / (count - 0.5)
    first, *others = (
        (
            (left + box.height, box.y),
            (left + box.height + step / 2, box.y),
            (left + step / 2, box.bottom),
            (left, box.bottom),
        )
        for left in (box.x + number * step for number in range(count))
    )
    return Polygon(first, style, tuple(others))
