"""Drawings as data, in millimetres, with y growing downwards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from deckwright.core.located import Span
from deckwright.core.rich import Asset, Rich

Point = tuple[float, float]
Pattern = Literal["hatch", "backhatch", "crosshatch", "dots", "rows", "columns"]


@dataclass(frozen=True, kw_only=True)
class Style:
    """Colours are `#rrggbb`. A pattern fills with lines or dots of the `fill` colour."""

    fill: str | None = None
    stroke: str | None = None
    width: float = 1.0
    dash: tuple[float, ...] = ()
    opacity: float = 1.0
    pattern: Pattern | None = None
    pattern_size: float = 10.0
    rounded: bool = False  # the ends and corners of lines


@dataclass(frozen=True)
class _Drawn:
    """`span` is the text that a shape stands for, so that an editor can go from a click to it.
    A shape with none has that of the nearest group around it.

    It is no part of a shape's equality, hash or `repr`: a drawing is the same wherever its text
    has moved to. So a cache that is keyed on shapes must not hand back their spans.
    """

    span: Span | None = field(default=None, kw_only=True, compare=False, repr=False)


@dataclass(frozen=True)
class Rect(_Drawn):
    x: float
    y: float
    width: float
    height: float
    style: Style
    radius: float = 0.0


@dataclass(frozen=True)
class Circle(_Drawn):
    centre: Point
    radius: float
    style: Style


@dataclass(frozen=True)
class Line(_Drawn):
    """Through two or more points."""

    points: tuple[Point, ...]
    style: Style
    arrow: bool = False  # a head at the last point


@dataclass(frozen=True)
class Polygon(_Drawn):
    points: tuple[Point, ...]
    style: Style
    holes: tuple[tuple[Point, ...], ...] = ()


@dataclass(frozen=True)
class Label(_Drawn):
    """One line of text. `at` is halfway up its capitals; `core.fonts` measures it."""

    at: Point
    text: Rich
    size: float
    colour: str = "#000000"
    anchor: Literal["start", "middle", "end"] = "middle"
    angle: float = 0.0  # degrees clockwise
    halo: str | None = None  # a colour round the letters, to part them from what lies behind


@dataclass(frozen=True)
class Picture(_Drawn):
    asset: Asset
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Group(_Drawn):
    """Shapes that a checklist can light by `id`, or that belong to a `Layer`."""

    shapes: "tuple[Shape, ...]"
    id: str | None = None
    layer: str | None = None
    offset: Point = (0.0, 0.0)
    scale: float = 1.0


Shape = Rect | Circle | Line | Polygon | Label | Picture | Group


@dataclass(frozen=True)
class Layer:
    """Groups that a reader can turn on and off. Paper and SVG files have only those `shown`."""

    id: str
    name: Rich
    shown: bool = True


class Tracing(NamedTuple):
    """A scene's shapes as SVG elements."""

    on_paper: str
    on_screen: str  # with the hidden layers


class Lettering(NamedTuple):
    """What a scene's labels say, and the usual size of their text."""

    runs: Rich
    size: float | None


@dataclass(frozen=True, kw_only=True)
class Scene:
    """The shapes seen through a window `width` by `height` whose top-left corner is `origin`."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    origin: Point = (0.0, 0.0)
    layers: tuple[Layer, ...] = ()
    description: Rich = ()  # for a reader who cannot see it
    # What stands for the shapes in a part that is kept from one build to the next.
    tracing: Tracing | None = None
    lettering: Lettering | None = None


def written_at(span: Span | None, shapes: Iterable[Shape]) -> Iterator[Shape]:
    """The shapes, with that span where they have none of their own."""
    return (shape if shape.span or not span else replace(shape, span=span) for shape in shapes)


def cross(centre: Point, arm: float, colour: str, width: float) -> Iterator[Line]:
    """The two strokes of an X, each reaching `arm` across and down from its centre."""
    x, y = centre
    style = Style(stroke=colour, width=width, rounded=True)
    yield Line(((x - arm, y - arm), (x + arm, y + arm)), style)
    yield Line(((x - arm, y + arm), (x + arm, y - arm)), style)
