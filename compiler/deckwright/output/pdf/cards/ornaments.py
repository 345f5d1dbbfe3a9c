"""Frames and crop marks as Typst's own shapes. To import the SVG writer for them alone would take
a twentieth of the time of a large deck."""

from collections.abc import Iterable

from deckwright.core.scene import Circle, Line, Picture, Polygon, Rect, Style
from deckwright.output.pdf.cards.slots import PlainShape
from deckwright.output.pdf.typesetter import Data, Typesetter


def shapes_data(shapes: Iterable[PlainShape], setter: Typesetter) -> list[Data]:
    return [_shape_data(shape, setter) for shape in shapes]


def _shape_data(shape: PlainShape, setter: Typesetter) -> Data:
    match shape:
        case Picture(asset, x, y, width, height):
            file = setter.picture(asset, (width, height))
            return {"file": file, "box": (x, y, width, height), "fit": "contain"}
        case Rect(x, y, width, height, style, radius):
            return {"box": (x, y, width, height), "radius": radius, **_paint(style)}
        case Circle((x, y), radius, style):
            box = (x - radius, y - radius, 2 * radius, 2 * radius)
            return {"box": box, "radius": radius, **_paint(style)}
        case Polygon(points, style, holes):
            return {"paths": (points, *holes), "closed": True, **_paint(style)}
        case Line(points, style):
            return {"paths": (points,), "closed": False, **_paint(style)}


def _paint(style: Style) -> Data:
    return {"fill": style.fill, "stroke": style.stroke, "width": style.width, "dash": style.dash}
