"""Pattern fills as plain lines. Viewers and printers tile a real pattern each in their own way."""

import math
from collections.abc import Iterator

from deckwright.core.scene import Circle, Point, Polygon, Rect, Style

_MOST_LINES = 2000  # each way, in one shape


def pattern_lines(shape: Rect | Circle | Polygon) -> tuple[list[tuple[Point, Point]], Style]:
    """Lines that cover a shape and line up with its neighbours', and how to stroke them."""
    (left, top), (right, bottom) = _bounds(shape)
    width, height, pattern = right - left, bottom - top, shape.style.pattern
    step = max(shape.style.pattern_size, (width + height) / _MOST_LINES, 0.01)
    colour, opacity = shape.style.fill or "#000000", shape.style.opacity
    if pattern == "dots":
        start = (math.floor(left / step) - 0.5) * step
        rows = [((start, y), (right + step, y)) for y in _marks(top, bottom, step)]
        dash = (0.001, step - 0.001)
        return rows, Style(stroke=colour, opacity=opacity, width=step / 3, dash=dash, rounded=True)
    lines: list[tuple[Point, Point]] = []
    top, bottom = top - step, bottom + step
    if pattern == "rows":
        lines += (((left, y), (right, y)) for y in _marks(top, bottom, step))
    if pattern == "columns":
        lines += (((x, top), (x, bottom)) for x in _marks(left, right, step))
    if pattern in ("hatch", "crosshatch"):
        sums = _marks(left + top, right + bottom, step)
        lines += (((total - top, top), (total - bottom, bottom)) for total in sums)
    if pattern in ("backhatch", "crosshatch"):
        gaps = _marks(left - bottom, right - top, step)
        lines += (((gap + top, top), (gap + bottom, bottom)) for gap in gaps)
    return lines, Style(stroke=colour, opacity=opacity, width=step / 7)


def _marks(low: float, high: float, step: float) -> Iterator[float]:
    return ((n + 0.5) * step for n in range(math.floor(low / step), math.ceil(high / step)))


def _bounds(shape: Rect | Circle | Polygon) -> tuple[Point, Point]:
    match shape:
        case Rect(x, y, width, height):
            return (x, y), (x + width, y + height)
        case Circle((x, y), radius):
            return (x - radius, y - radius), (x + radius, y + radius)
        case Polygon(points):
            xs, ys = zip(*(points or [(0.0, 0.0)]), strict=True)
            return (min(xs), min(ys)), (max(xs), max(ys))
